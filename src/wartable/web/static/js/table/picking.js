// What pointing at a hex, and picking it, does. The server lists the choices; this only finds the one meant.

import { reveal } from "../board/camera.js";
import { attempt, dropNotice, notify, refuse } from "../dialogs.js";
import { powerInHand } from "./powers.js";
import { ask, busyWith, caughtUp, select, send } from "./server.js";
import { takesPick } from "./stances.js";
import { hexes, isToMove, NOWHERE, state, teamOf, unitNamed, unitOn, update, watch } from "./state.js";

/** @import { Choice } from "../server-types.js" */
/** @import { MapHex } from "./state.js" */

/** The hex that a rule has just been given against. Picked again, it is taken as meant for itself. */
let refused = NOWHERE;

/** The choices of the unit in hand, or else of the side. */
export function choices() {
  if (state.past || state.tool) return [];
  const { sheet, scene } = state;
  if (!sheet) return scene.prompt.choices;
  return sheet.revision === scene.revision ? sheet.choices : [];
}

/** @param {Choice} choice */
export const isAimed = (choice) => choice.kind === "attack" || choice.kind === "aid";

/** @type {(one: Choice, other: Choice) => boolean} */
export const isSame = (one, other) => one.orders.join() === other.orders.join();

/**
 * The hex by which a choice is picked.
 * @param {Choice} choice
 */
export function hexOf(choice) {
  if (!choice.target || choice.kind === "move" || choice.kind === "place") return choice.at;
  const named = () => [...hexes().values()].find((hex) => hex.name === choice.target);
  return (unitNamed(choice.target) ?? named() ?? choice).at;
}

/** The choices that the board offers now. */
export function onBoard() {
  if (state.stance || state.picked.length) return [];
  if (state.placing) return choices().filter(({ kind, group, power }) => (power ?? (kind === "place" && group)) === state.placing);
  // A power is chosen on the card first, so that no tap on a friend or a foe spends one.
  return choices().filter((choice) => !choice.power && (choice.kind === "move" || isAimed(choice)));
}

/** @param {number} at */
function choicesAt(at) {
  const here = onBoard().filter((choice) => hexOf(choice) === at);
  // An empty hex may be both somewhere to go and something to attack, as a bridge is.
  return here.some(isAimed) && unitOn(at) ? here.filter(isAimed) : here;
}

/** @param {Choice} choice */
export function take(choice) {
  update({ aim: null, ...(choice.power && { placing: "" }) });
  return send("POST /table/{key}/orders", { orders: choice.orders });
}

/**
 * Show what a choice would do. Until it is pinned, it goes when the pointer does.
 * @param {Choice[]} options
 * @param {boolean} pinned
 * @param {Choice} chosen
 */
export function aimAt(options, pinned, chosen = options[0]) {
  if (!pinned && (state.aim?.pinned || state.aim?.chosen === chosen)) return;
  update({ aim: chosen ? { choices: options, chosen, pinned } : null });
}

/** @param {number} at */
export function point(at) {
  if (at === state.cursor) return;
  update({ cursor: at === NOWHERE && state.aim?.pinned ? state.cursor : at });
  aimAt(at === NOWHERE ? [] : choicesAt(at), false);
}

/**
 * @param {MapHex | undefined} hex
 * @param {boolean} byFinger A finger cannot point first, so its first tap only shows what a second would do.
 */
export async function pick(hex, byFinger) {
  await caughtUp();
  const again = hex?.at === refused;
  refused = NOWHERE;
  dropNotice();
  if (!hex) return putDown();
  update({ cursor: hex.at });
  if (state.past) return;
  if (state.tool) return state.tool(hex);
  if (takesPick(hex)) return;
  const options = choicesAt(hex.at);
  const { aim } = state;
  if (aim?.pinned && options.includes(aim.chosen)) return take(aim.chosen);
  const unit = unitOn(hex.at);
  // Deploying costs nothing and can be done again, so one tap will do.
  const unsure = byFinger && state.scene.prompt.kind !== "deploy";
  if (options.length === 1 && !isAimed(options[0]) && !options[0].power && !unsure && !unit) return take(options[0]);
  if (options.length) return aimAt(options, true);
  const power = powerInHand();
  if (power) return notify(power.reach.includes(hex.at) ? `${power.name} cannot be cast there.` : `${hex.name} is out of ${power.name}’s reach.`);
  if (!again && (await object(hex))) return;
  const held = unitNamed(state.sheet?.id ?? "");
  const { kind, yours } = state.scene.prompt;
  if (kind === "deploy" && yours && !unit && held?.orderable && held.status !== "deploying") notify(`The scenario has placed ${held.label}. Pick another unit to deploy.`);
  return unit && unit.id !== state.sheet?.id ? takeUp(unit.id) : putDown();
}

/**
 * Say which rule keeps the unit in hand from a hex or an enemy. False where nothing was being asked of it.
 * @param {MapHex} hex
 */
async function object({ at }) {
  const [mine, other] = [unitNamed(state.sheet?.id ?? ""), unitOn(at)];
  if (!mine || !isToMove(mine) || (mine.spent && !mine.active) || state.placing || (other && (teamOf(other) === teamOf(mine) || state.scene.prompt.kind === "deploy"))) return false;
  await attempt(async () => {
    const objection = await busyWith(ask("GET /table/{key}/objection", { id: mine.id, at }));
    if (!objection) return;
    refused = at;
    update({ aim: null });
    refuse(objection);
  });
  return refused === at;
}

/** @param {string} id */
export function takeUp(id) {
  const hex = hexes().get(unitNamed(id)?.at ?? NOWHERE);
  if (hex) reveal(hex);
  update({ placing: "", cursor: hex?.at ?? state.cursor });
  return select(id);
}

export function putDown() {
  if (state.aim?.pinned) return update({ aim: null, ...(state.aim.chosen.power && onBoard().length < 2 && { placing: "" }) });
  if (state.stance) return update({ stance: "" });
  if (powerInHand()) return update({ placing: "" });
  update({ placing: onlyPlacing(), picked: [] });
  return select("");
}

/** A question that is answered by a hex lights its hexes at once. */
function onlyPlacing() {
  const { kind, choices } = state.scene.prompt;
  const groups = new Set(choices.filter((choice) => choice.kind === "place").map(({ group }) => group));
  return kind === "question" && groups.size === 1 ? [...groups][0] : "";
}

/** An order that is waiting to be confirmed outlasts a teammate's, if it can still be given. */
function aimAgain() {
  const { aim, sheet, scene } = state;
  if (!aim?.pinned || (sheet && sheet.revision !== scene.revision) || choices().includes(aim.chosen)) return;
  const asNow = (/** @type {Choice} */ old) => choices().find((each) => isSame(each, old));
  const chosen = asNow(aim.chosen);
  update({ aim: chosen ? { choices: aim.choices.flatMap((each) => asNow(each) ?? []), chosen, pinned: true } : null });
  if (!chosen) notify(`The game has moved on, and “${aim.chosen.label}” can no longer be done.`);
}

watch(
  () => [state.scene.revision],
  () => update({ placing: state.aim?.pinned || powerInHand() ? state.placing : onlyPlacing() }),
);
// A power stays in hand through a teammate's order, for as long as it can be cast.
watch(
  () => [state.sheet],
  () => {
    const offered = (state.sheet ?? state.scene.prompt).choices.some(({ group, power }) => (power ?? group) === state.placing);
    if (state.placing && !offered) update({ placing: onlyPlacing() });
  },
);
watch(() => [state.scene, state.sheet], aimAgain);
