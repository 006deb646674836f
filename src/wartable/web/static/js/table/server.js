// This table's calls to the server.

import { addressOf, call } from "../api.js";
import { attempt, insisting } from "../dialogs.js";
import { root, state, update, watch } from "./state.js";

/** @import { Route, Values } from "../api.js" */
/** @import { Replies, Sheet } from "../server-types.js" */

const LONGEST_WAIT_MS = 4000;

/** What goes in the address of each of this table's routes. */
const usual = () => ({ key: root.dataset.key ?? "", ...(state.eyes ? { eyes: state.eyes } : {}) });

/** @type {(path: string, values: Values) => string} The address of one of this table's routes. */
export const addressAt = (path, values) => addressOf(path, { ...usual(), ...values });

/** @type {typeof call} Call one of this table's routes. */
export const ask = (route, values, body, signal) => call(route, { ...usual(), ...values }, body, signal);

/**
 * Change something that does not hang on the position, and show any refusal.
 * @param {Parameters<typeof ask>} given
 */
export const arrange = (...given) => attempt(() => ask(...given));

/** @type {Promise<unknown>} */
let sending = Promise.resolve();
/** @type {Promise<unknown>} */
let loading = Promise.resolve();
let wanted = "";
let latest = 0;
let moved = () => {};
let isSending = false;
let awaited = 0;

/**
 * Mark the table as busy until something has come.
 * @template T
 * @param {Promise<T>} work
 */
export function busyWith(work) {
  awaited += 1;
  root.ariaBusy = "true";
  return work.finally(() => (root.ariaBusy = String(--awaited > 0)));
}

/** Once the screen has caught up with what it last sent or asked for. */
export const caughtUp = () => sending.then(() => loading);

/**
 * Change the game as it now stands. A second click while the first is on its way does nothing.
 * @template {Route} R
 * @param {R} route
 * @param {object} body
 * @returns {Promise<Replies[R] | boolean>} The server's answer or true, and false if nothing was done.
 */
export async function send(route, body = {}) {
  if (isSending) return false;
  isSending = true;
  const { revision } = state.scene;
  /** @type {Replies[R] | boolean} */
  let answer = false;
  sending = attempt(async () => {
    answer = (await insisting("Go ahead", (insist) => ask(route, {}, { revision, ...body, ...(insist && { insist }) }))) ?? true;
    // The feed brings the new position, and may already have.
    if (answer && state.scene.revision === revision) {
      await new Promise((resolve) => setTimeout((moved = () => resolve(null)), LONGEST_WAIT_MS));
    }
    await loading;
  });
  await busyWith(sending.finally(() => (isSending = false)));
  return answer;
}

/**
 * Take a unit in hand, or with no id put it down.
 * @param {string} id
 */
export function select(id) {
  wanted = id;
  update({ aim: null, ...(id ? {} : { sheet: null }) });
  return fetchSheet(id);
}

/** @param {string} id */
function fetchSheet(id) {
  if (!id) return Promise.resolve();
  const asked = ++latest;
  const show = (/** @type {Sheet | null} */ sheet) => asked === latest && wanted === id && update({ sheet });
  return (loading = busyWith(ask("GET /table/{key}/unit", { id }).then(show, () => show(null))));
}

let turn = "";

watch(
  () => [state.scene.revision, state.eyes],
  () => {
    const { round, turn: side, units } = state.scene.position;
    const sameTurn = turn === `${round}/${side}`;
    turn = `${round}/${side}`;
    const stays = sameTurn && ["turn", "deploy"].includes(state.scene.prompt.kind) && (!wanted || units.some(({ id }) => id === wanted));
    if (!stays) select("");
    else if (state.aim?.pinned) fetchSheet(wanted);
    else select(wanted);
    moved();
  },
);
