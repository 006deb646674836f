// What the mouse, a finger and the keys do on the map.

import { frame, reveal, ZOOM_KEYS } from "../board/camera.js";
import { hexIn } from "../board/hexes.js";
import { caption } from "../board/layers.js";
import { hexUnder, listen } from "../board/pointer.js";
import { html } from "../dom.js";
import { abandon, commit, draft, hand, hold, NO_TOOL, send, tell, travel } from "./draft.js";
import { places } from "./mission/names.js";
import { hexesOf, paintPlace } from "./mission/places.js";
import { showCursor, showPaint } from "./overlays.js";
import { clear, dismiss, enlist, toggleFixture, toggleObjective, turn, unitsAt } from "./pieces.js";
import { ARROWS, landNames, paint, symbolAt, underBrush } from "./terrain.js";
import { claimWalls } from "./walls.js";

/** @import { Hex } from "../board/hexes.js" */
/** @import { Stroke } from "../board/pointer.js" */

let cursor = hexIn(0, 0);
let inStroke = false;
/** @type {Hex[]} What this stroke has painted. */
let daubed = [];

const paints = () => ["terrain", "feature", "place"].includes(hand.tool.kind);

/** @param {Hex | undefined} hex */
function point(hex) {
  if (!hex || !symbolAt(hex)) return showCursor([]);
  cursor = hex;
  showCursor(paints() && hand.reach !== Infinity ? underBrush(hex) : [hex]);
  caption(hex, [
    html("span", {}, landNames(hex).join(", ")),
    ...Object.keys(places()).filter((name) => hexesOf(name).includes(hex.name)).map((name) => html("span", {}, name)),
    ...unitsAt(hex.name).map(({ unit, name }) => html("span", { class: "faint" }, name ?? unit)),
  ]);
}

/** @param {Hex} hex */
function daub(hex) {
  const hexes = underBrush(hex);
  paint(hexes);
  daubed = daubed.concat(hexes);
  showPaint(hexes);
}

/** @param {Hex} hex */
function carry(hex) {
  if (hand.unit) hand.unit.at = hex.name;
  tell("change");
}

/**
 * Use the tool in hand. With nothing there to work on there is no stroke, and a drag pans.
 * @param {Hex} hex
 * @param {boolean} crowd Place a unit even where one stands, as a hero who joins it.
 */
function press(hex, crowd) {
  const { kind, name } = hand.tool;
  const here = unitsAt(hex.name);
  const fixture = draft.palette.fixtures.find((each) => each.name === name);
  if (!symbolAt(hex) || (kind === "select" && !here.length)) return undefined;
  point(hex);
  if (kind === "place") {
    // A stroke that begins inside the place rubs out.
    const erasing = hexesOf(name).includes(hex.name);
    const mark = (/** @type {Hex} */ next) => (paintPlace(underBrush(next), erasing), tell("change"));
    mark(hex);
    return stroke(hand.reach === Infinity ? undefined : mark);
  }
  if (paints()) {
    daub(hex);
    return stroke(hand.reach === Infinity ? undefined : daub);
  }
  if (kind === "unit" && hand.deploying && draft.scenario.sides[hand.side].deploy) enlist({ unit: name }, hand.side);
  else if (kind === "objective") toggleObjective(hex.name);
  else if (kind === "fixture" && fixture) toggleFixture(fixture, hex.name);
  else {
    const placing = kind === "unit" && (crowd || !here.length);
    if (placing) enlist({ unit: name, at: hex.name }, hand.side);
    // Each click takes the next of those that share a hex.
    else hand.unit = here[(here.findIndex((unit) => unit === hand.unit) + 1) % here.length] ?? null;
    if (placing && hand.tool.once) hand.tool = NO_TOOL;
    tell("change");
    return stroke(carry, () => !placing && unitsAt(hex.name).length === here.length && tell("pick"));
  }
  return stroke();
}

/**
 * All that is changed until it finishes is undone as one.
 * @param {(hex: Hex) => void} [work] What to do on each further hex.
 * @param {() => unknown} [finished]
 * @returns {Stroke}
 */
function stroke(work, finished) {
  inStroke = true;
  function finish() {
    [inStroke, daubed] = [false, []];
    showPaint([]);
    commit();
    point(cursor);
    // Paint that changed nothing is wiped off too.
    send();
  }
  return {
    enter(hex) {
      if (symbolAt(hex)) work?.(hex);
      point(hex);
    },
    finish() {
      if (daubed.length) claimWalls(daubed);
      finish();
      finished?.();
    },
    cancel() {
      abandon();
      finish();
    },
  };
}

/** @param {Hex} hex */
function pickNothing(hex) {
  point(hex);
  if (symbolAt(hex)) hold({ unit: null });
}

listen({
  pointed: point,
  tapped: pickNothing,
  pressed(hex, { target, shiftKey }) {
    // A finger on the board takes no focus, so a phone's keyboard would stay up.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const facing = target instanceof SVGElement && target.dataset.facing;
    if (!facing || !hand.unit) return press(hex, shiftKey);
    hand.unit.facing = facing;
    return stroke();
  },
});
frame.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  clear(hexUnder(event).name);
  commit();
});
frame.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (step) {
    const next = hexIn(cursor.column + step[0], cursor.row + step[1]);
    point(symbolAt(next) ? next : cursor);
    reveal(cursor);
  } else if (event.key === "Enter") {
    const taken = press(cursor, event.shiftKey);
    if (taken) taken.finish();
    else pickNothing(cursor);
  } else return;
  event.preventDefault();
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (inStroke || (event.target instanceof Element && event.target.closest("input, select, textarea, dialog"))) return;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return;
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (key in ZOOM_KEYS) ZOOM_KEYS[key]();
  else if (key === "escape") hold({ tool: NO_TOOL, unit: null });
  else if (hand.unit && (key === "q" || key === "e")) turn(hand.unit, key === "e" ? 1 : -1);
  else if (hand.unit && (key === "delete" || key === "backspace")) {
    dismiss(hand.unit);
    commit();
  } else return;
  event.preventDefault();
});
