// The draft: changing it, undoing that, and keeping the server's copy up to date.

import { call, Refusal } from "../api.js";
import { find } from "../dom.js";
import { inTurn } from "../workshop/page.js";

/** @import { DraftStatus } from "../server-types.js" */
/** @import { Scenario, Tool, Unit } from "./types.js" */

const MOST_UNDONE = 200;
const RETRY_MS = 3000;

const { draft: id = "", ruleset = "" } = find("#editor", HTMLElement).dataset;
const opened = await call("GET /drafts/{id}", { id });

/** What this page calls itself, so that the server can tell a reply that it missed from another tab's change. */
const editor = crypto.getRandomValues(new Uint32Array(2)).join("-");
/** The server's last drawings, of which it sends only the differences, and their checksums. */
const [drawings, held] = [/** @type {Record<string, any>} */ ({ ...opened.review }), opened.held];

export const draft = {
  id,
  ruleset,
  scenario: /** @type {Scenario} */ (opened.document),
  palette: opened.palette,
  review: opened.review,
  /** @type {DraftStatus} */ status: opened,
  /** Why the latest change has not reached the server. */
  trouble: "",
};

/** @type {Tool} */
export const NO_TOOL = { kind: "select", name: "" };

/** What the game master has in hand. None of it is part of the scenario. */
export const hand = {
  tool: NO_TOOL,
  /** How far the brush reaches from its hex. At Infinity it fills. */
  reach: 0,
  side: 0,
  /** Whose wall is painted. With none, it is the side’s whose wall it joins. */
  owner: /** @type {number | null} */ (null),
  /** @type {Unit | null} */ unit: null,
  /** Units are added with no hex, for their side to deploy. */
  deploying: false,
  /** The goal or event that is open, as `goals 2`. */
  card: "",
};

/**
 * `change` follows every change, and `review` the server's answer to it.
 * `rearrange` says that the panels are out of date, which they are not after typing in one.
 * `pick` says that a unit on the map was clicked or tapped.
 * `reorder` comes before units change their order, and with it their automatic ids.
 * @typedef {"change" | "review" | "rearrange" | "pick" | "reorder"} News
 */
const news = new EventTarget();
/** @type {(name: News, listener: () => void) => void} */
export const on = (name, listener) => news.addEventListener(name, listener);
/** @param {News[]} names */
export const tell = (...names) => names.forEach((name) => news.dispatchEvent(new Event(name)));

/** @type {Record<"undo" | "redo", string[]>} */
export const history = { undo: [], redo: [] };
let current = JSON.stringify(draft.scenario);
/** What the server has. Empty while that is not known. */
let kept = current;
/** @type {unknown} */
let lastSource = null;

export const isKept = () => kept === current;

/**
 * Call it after changing `draft.scenario`.
 * @param {unknown} [source] Changes in a row from one source, such as a text box, are undone as one.
 */
export function commit(source) {
  const now = JSON.stringify(draft.scenario);
  if (now !== current) {
    if (!source || source !== lastSource) history.undo = [...history.undo.slice(-MOST_UNDONE), current];
    [history.redo, current, lastSource] = [[], now, source];
    send();
  }
  tell("change");
  if (!source) tell("rearrange");
}

/** For a form's changes. */
export const typed = () => commit(document.activeElement);

/** @param {"undo" | "redo"} way */
export function travel(way) {
  const wanted = history[way].pop();
  if (!wanted) return;
  history[way === "undo" ? "redo" : "undo"].push(current);
  [current, lastSource, draft.scenario, hand.unit] = [wanted, null, JSON.parse(wanted), null];
  hand.side = Math.max(0, Math.min(hand.side, draft.scenario.sides.length - 1));
  send();
  tell("change", "rearrange");
}

/** Forget whatever has been changed since the last commit. */
export function abandon() {
  [draft.scenario, hand.unit] = [JSON.parse(current), null];
}

/** @param {Partial<typeof hand>} changes */
export function hold(changes) {
  Object.assign(hand, changes);
  tell("change", "rearrange");
}

/** @param {string} sent */
function changeTo(sent) {
  const [before, document] = [JSON.parse(kept || "{}"), JSON.parse(sent)];
  const same = Object.keys(document).filter((key) => JSON.stringify(document[key]) === JSON.stringify(before[key]));
  for (const key of same) delete document[key];
  return { revision: draft.status.revision, document, same, editor, held, drawn: draft.review.ground };
}

/** @param {import("../server-types.js").RedrawnDraft} answer */
function redrawn(answer) {
  for (const [key, parts] of Object.entries(answer.redrawn)) {
    drawings[key] = parts.map((part) => (typeof part === "string" ? part : drawings[key].slice(...part))).join("");
    Object.assign(answer.review, { [key]: drawings[key] });
  }
  Object.assign(held, answer.held);
  return answer.review;
}

/** Once it is done, the server has every change so far, or `draft.trouble` says why not. */
export const send = inTurn(async () => {
  if (isKept()) return tell("review");
  const sent = current;
  try {
    const answer = await call("PATCH /drafts/{id}", { id }, changeTo(sent));
    if (!answer) throw new Refusal("The table’s reply was cut short.", 0);
    [draft.status, draft.review, draft.trouble, kept] = [answer, redrawn(answer), "", sent];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The change may have arrived, and only the reply been lost.
    [draft.trouble, kept] = [error.message, ""];
    if (!error.status || error.status >= 500) setTimeout(send, RETRY_MS);
  }
  tell("review");
});

addEventListener("beforeunload", (event) => isKept() || event.preventDefault());
// A page that comes back from the browser's cache may be behind the draft, or the library.
addEventListener("pageshow", (event) => event.persisted && location.reload());
