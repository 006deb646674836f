// What the table draws on the board: the hexes to pick from, the way there and the cursor.

import * as camera from "../board/camera.js";
import { addLayer, caption, onHex, outline, showPieces, showTerrain } from "../board/layers.js";
import { listen } from "../board/pointer.js";
import { fill, html, svg } from "../dom.js";
import { ruleLink } from "../rules.js";
import { hexOf, isAimed, onBoard, pick, point } from "./picking.js";
import { ping } from "./pings.js";
import { lasso } from "./stances.js";
import { board, hexes, hexesAt, hexesOf, isToMove, NOWHERE, onMap, position, state, unitNamed, unitOn, unitsToOrder, watch } from "./state.js";

/** @import { Point } from "../board/hexes.js" */
/** @import { Choice } from "../server-types.js" */

const COUNTER_RADIUS = 34;
const SIGHTS = "M0-60V-44M0 60V44M-60 0H-44M60 0H44M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0";

const [lit, cursor, drafts, way] = [addLayer("under"), addLayer("under"), addLayer("over"), addLayer("over")];

/** @type {(at: number, looks: string, ...shapes: SVGElement[]) => SVGElement | undefined} */
const mark = (at, looks, ...shapes) => onHex(hexes().get(at), looks, ...shapes);

/** @param {number | string | null} text */
const label = (text) => (text === null ? [] : [svg("circle", { r: 15 }), svg("text", {}, text)]);

function drawChoices() {
  const { prompt } = state.scene;
  const offered = new Map(onBoard().reverse().map((choice) => [hexOf(choice), choice]));
  const places = [...offered].filter(([, choice]) => !isAimed(choice) && !choice.power);
  const targets = new Map(onBoard().filter(isAimed).map((choice) => [hexOf(choice), choice.kind]));
  const asked = state.past ? [] : prompt.units;
  const inHand = state.sheet && !state.past ? unitNamed(state.sheet.id) : null;
  fill(
    lit,
    places.map(([at, { kind, cost }]) => mark(at, `reach ${kind}`, outline(), ...label(kind === "move" ? cost : "+"))),
    (inHand || state.tool || state.placing || state.picked.length ? [] : unitsToOrder()).map(({ at }) => mark(at, "able", outline())),
    asked.map((id) => mark(unitNamed(id)?.at ?? NOWHERE, "asked", outline())),
    [...targets].map(([at, kind]) => mark(at, `target ${kind}`, svg("circle", { r: 46, class: "edge" }), svg("circle", { r: 46 }))),
    inHand && mark(inHand.at, "chosen", outline()),
  );
  fill(drafts, state.drafted.map((at) => mark(at, "drafted", outline())));
}

/**
 * Where a line from one counter towards a place leaves it.
 * @param {Point} from
 * @param {Point} to
 */
function rimOf(from, to) {
  const part = COUNTER_RADIUS / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** @param {Choice} choice */
function drawWay(choice) {
  const start = state.sheet && choice.kind !== "place" ? unitNamed(state.sheet.id)?.at : undefined;
  const steps = hexesAt([start ?? NOWHERE, ...choice.path]);
  /** @type {(places: Point[], looks: string) => SVGElement} */
  const line = (places, looks) => svg("polyline", { points: places.map(({ x, y }) => `${x},${y}`).join(" "), class: looks });
  const [end, target] = [steps.at(-1), isAimed(choice) && hexes().get(hexOf(choice))];
  const stops = choice.path.length > 0 || (choice.kind === "place" && !choice.power);
  return svg(
    "g",
    { class: "way" },
    steps.length > 1 && ["edge", "core"].map((looks) => line([rimOf(steps[0], steps[1]), ...steps.slice(1)], looks)),
    end && target && end !== target && line([rimOf(end, target), rimOf(target, end)], "blow"),
    target && mark(target.at, "sights", svg("path", { d: SIGHTS, class: "edge" }), svg("path", { d: SIGHTS })),
    stops && mark(choice.at, "", svg("circle", { r: 18 }), svg("text", {}, choice.kind === "place" ? "" : choice.cost)),
  );
}

function drawCursor() {
  const hex = hexes().get(state.cursor);
  const markers = position().markers.filter(({ at }) => at === state.cursor);
  const unit = unitOn(state.cursor);
  fill(cursor, mark(state.cursor, "", outline("cursor lit"), outline("cursor")));
  caption(hex, [
    ...(hex?.lands ?? []).map((land) => ruleLink(land)),
    ...markers.map(({ label }) => html("span", {}, label)),
    unit && html("span", { class: "faint" }, unit.name),
  ]);
  camera.frame.classList.toggle("pointing", Boolean(hex && (unit || state.aim || state.tool)));
}

/** The middle of the units that this person is to move now, if any. */
function home() {
  const places = hexesOf(position().units.filter(isToMove).map(({ id }) => id));
  const mean = (/** @type {"x" | "y"} */ axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return places.length ? { x: mean("x"), y: mean("y") } : undefined;
}

/** Bring into view whatever this person is now asked about. */
function lookWhereAsked() {
  const { prompt } = state.scene;
  if (state.past || !prompt.yours) return;
  if (prompt.kind !== "turn" && prompt.kind !== "deploy") {
    const concerned = hexesOf(prompt.units);
    if (state.placing && camera.awaitsPlace()) camera.open(concerned[0]);
    return camera.include(concerned);
  }
  if (camera.awaitsPlace()) return camera.open(home());
  const able = hexesOf(prompt.able);
  if (able.length && !able.some(camera.isShown)) camera.reveal(able[0]);
}

watch(() => [board().svg], () => showTerrain(board().svg, board().box));
watch(() => [position().pieces], () => showPieces(position().pieces));
watch(() => [state.scene, state.past, state.sheet, state.placing, state.tool, state.drafted, state.stance, state.picked], drawChoices);
watch(() => [state.aim], () => fill(way, state.aim && drawWay(state.aim.chosen)));
watch(() => [state.cursor, state.aim, position()], drawCursor);
watch(
  () => [],
  () => {
    listen({
      tapped: (hex, byFinger) => pick(onMap(hex), byFinger),
      pointed: (hex) => point(onMap(hex)?.at ?? NOWHERE),
      pressed: lasso,
      dwelt: (hex) => ping(onMap(hex)),
    });
    requestAnimationFrame(() => camera.open(home()));
  },
);
watch(
  () => {
    const { kind, side, text, yours } = state.scene.prompt;
    return [kind, side, text, yours, Boolean(state.past)];
  },
  // Once the panel of answers has taken its room.
  () => requestAnimationFrame(lookWhereAsked),
);
