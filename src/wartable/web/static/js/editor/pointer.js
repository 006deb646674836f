// What the mouse, a finger and the keys do on the map.

import { fill, find } from "../dom.js";
import { board, frame, showCursor, showPaint } from "./board.js";
import { abandon, commit, draft, hand, hold, send, tell, travel } from "./draft.js";
import { described, paint, symbolAt, underBrush } from "./ground.js";
import { hexAt, nameOf } from "./hexes.js";
import { clear, dismiss, enlist, toggleFixture, toggleObjective, turn, unitsAt } from "./pieces.js";

/** @import { Hex } from "./hexes.js" */

/** @type {Record<string, Hex>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @type {Hex} */
let cursor = [0, 0];
/** @type {((hex: Hex) => void) | null} What moving to another hex does, while the pointer is down. */
let drag = null;
/** Where the pointer last was on the screen, for dragging the map itself. */
let seen = { clientX: 0, clientY: 0 };

const paints = () => ["terrain", "feature"].includes(hand.tool.kind);

/** @param {MouseEvent} event */
function hexUnder(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const hex = hexAt(x, y);
  return symbolAt(hex) ? hex : null;
}

/** @param {Hex} hex */
function point(hex) {
  cursor = hex;
  showCursor(paints() && hand.reach !== Infinity ? underBrush(hex) : [hex]);
  const here = unitsAt(nameOf(hex)).map((unit) => unit.unit);
  fill(find("#where", HTMLElement), [nameOf(hex), described(hex), ...here].join(" · "));
}

/** @param {Hex} hex */
function daub(hex) {
  const hexes = underBrush(hex);
  paint(hexes);
  showPaint(hexes);
}

/**
 * @param {Hex} hex
 * @param {boolean} crowd Place a unit even where one stands, as a hero who joins it.
 */
function press(hex, crowd) {
  const { kind, name } = hand.tool;
  const [at, here] = [nameOf(hex), unitsAt(nameOf(hex))];
  const fixture = draft.palette.fixtures.find((each) => each.name === name);
  drag = () => {};
  if (paints()) {
    daub(hex);
    if (hand.reach !== Infinity) drag = daub;
  } else if (kind === "objective") toggleObjective(at);
  else if (kind === "fixture" && fixture) toggleFixture(fixture, at);
  else {
    if (kind === "unit" && (crowd || !here.length)) enlist({ unit: name, at }, hand.side);
    // Each click takes the next of those that share a hex.
    else hand.unit = here[(here.findIndex((unit) => unit === hand.unit) + 1) % here.length] ?? null;
    drag = (next) => {
      if (hand.unit) hand.unit.at = nameOf(next);
      tell("change");
    };
    tell("change");
  }
}

function release() {
  if (!drag) return;
  drag = null;
  showPaint([]);
  commit();
  point(cursor);
  // Paint that changed nothing is wiped off too.
  send();
}

board.addEventListener("pointerdown", (event) => {
  const facing = event.target instanceof SVGElement && event.target.dataset.facing;
  const hex = hexUnder(event);
  if (event.button !== 0 || !event.isPrimary) return;
  seen = event;
  if (facing && hand.unit) {
    hand.unit.facing = facing;
    commit();
  } else if (hex) {
    board.setPointerCapture(event.pointerId);
    point(hex);
    press(hex, event.shiftKey);
  }
});
board.addEventListener("pointermove", (event) => {
  if (!event.isPrimary) return;
  if (drag && hand.tool.kind === "select" && !hand.unit) frame.scrollBy(seen.clientX - event.clientX, seen.clientY - event.clientY);
  seen = event;
  // A quick stroke passes several hexes between two frames.
  for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
    const hex = hexUnder(each);
    if (!hex) continue;
    if (String(hex) !== String(cursor)) drag?.(hex);
    cursor = hex;
  }
  if (hexUnder(event)) point(cursor);
});
board.addEventListener("pointerup", release);
// A second finger has made it a pinch, so the first one meant nothing.
board.addEventListener("pointercancel", () => {
  if (drag) abandon();
  release();
});
board.addEventListener("pointerleave", () => showCursor([]));
board.addEventListener("contextmenu", (event) => {
  const hex = hexUnder(event);
  event.preventDefault();
  if (hex) clear(nameOf(hex));
  commit();
});
board.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (step) {
    /** @type {Hex} */
    const next = [cursor[0] + step[0], cursor[1] + step[1]];
    point(symbolAt(next) ? next : cursor);
  } else if (event.key === "Enter" && symbolAt(cursor)) {
    press(cursor, event.shiftKey);
    release();
  } else return;
  event.preventDefault();
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (drag || (event.target instanceof Element && event.target.closest("input, select, textarea, dialog"))) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (key === "escape") hold({ tool: { kind: "select", name: "" }, unit: null });
  else if (hand.unit && (key === "q" || key === "e")) turn(hand.unit, key === "e" ? 1 : -1);
  else if (hand.unit && (key === "delete" || key === "backspace")) {
    dismiss(hand.unit);
    commit();
  } else return;
  event.preventDefault();
});
