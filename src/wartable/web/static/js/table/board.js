// The map: the server's drawing, with this screen's highlights under and over its counters.

import { fill, find, html, svg } from "../dom.js";
import { ruleLink } from "../rules.js";
import * as camera from "./camera.js";
import { hexOf, isAimed, onBoard, pick, point } from "./picking.js";
import { board, hexes, NOWHERE, position, state, unitNamed, unitOn, unitsToOrder, watch } from "./state.js";

/** @import { Choice, Point } from "./types.js" */

const HEX_RADIUS = 50;
const COUNTER_RADIUS = 34;
const SIGHTS = "M0-60V-44M0 60V44M-60 0H-44M60 0H44M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0";

const [terrain, pieces, under, over] = ["#terrain", "#pieces", "#under", "#over"].map((id) => find(id, SVGElement));
const [lit, drafts, way, cursor] = [svg("g"), svg("g"), svg("g"), svg("g")];
fill(under, lit, cursor);
fill(over, drafts, way);

/** @param {Point | null} place */
function hexAt(place) {
  let nearest;
  let least = HEX_RADIUS;
  for (const hex of place ? hexes().values() : []) {
    const distance = Math.hypot(hex.x - (place?.x ?? 0), hex.y - (place?.y ?? 0));
    if (distance < least) [nearest, least] = [hex, distance];
  }
  return nearest;
}

/**
 * @param {number} at
 * @param {string} looks
 * @param {(SVGElement | false)[]} shapes
 */
function onHex(at, looks, ...shapes) {
  const hex = hexes().get(at);
  return hex && svg("g", { class: looks, transform: `translate(${hex.x} ${hex.y})`, "data-on": hex.name }, shapes);
}

const outline = (looks = "") => svg("polygon", { points: board().outline, class: looks });

/** @param {number | string | null} text */
const label = (text) => (text === null ? [] : [svg("circle", { r: 15 }), svg("text", {}, text)]);

function drawChoices() {
  const { prompt } = state.scene;
  const offered = new Map(onBoard().reverse().map((choice) => [hexOf(choice), choice]));
  const places = [...offered].filter(([, choice]) => !isAimed(choice));
  const targets = new Map(onBoard().filter(isAimed).map((choice) => [hexOf(choice), choice.kind]));
  const asked = state.past ? [] : prompt.units;
  const inHand = state.sheet && !state.past ? unitNamed(state.sheet.id) : null;
  fill(
    lit,
    places.map(([at, { kind, cost }]) => onHex(at, `reach ${kind}`, outline(), ...label(kind === "move" ? cost : "+"))),
    (inHand || state.tool || state.placing ? [] : unitsToOrder()).map(({ at }) => onHex(at, "able", outline())),
    asked.map((id) => onHex(unitNamed(id)?.at ?? NOWHERE, "asked", outline())),
    [...targets].map(([at, kind]) => onHex(at, `target ${kind}`, svg("circle", { r: 46, class: "edge" }), svg("circle", { r: 46 }))),
    inHand && onHex(inHand.at, "chosen", outline()),
  );
  fill(drafts, state.drafted.map((at) => onHex(at, "drafted", outline())));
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
  const steps = [start ?? NOWHERE, ...choice.path].flatMap((at) => hexes().get(at) ?? []);
  /** @type {(places: Point[], looks: string) => SVGElement} */
  const line = (places, looks) => svg("polyline", { points: places.map(({ x, y }) => `${x},${y}`).join(" "), class: looks });
  const [end, target] = [steps.at(-1), isAimed(choice) && hexes().get(hexOf(choice))];
  const stops = choice.path.length > 0 || choice.kind === "place";
  return svg(
    "g",
    { class: "way" },
    steps.length > 1 && ["edge", "core"].map((looks) => line([rimOf(steps[0], steps[1]), ...steps.slice(1)], looks)),
    end && target && end !== target && line([rimOf(end, target), rimOf(target, end)], "blow"),
    target && onHex(target.at, "sights", svg("path", { d: SIGHTS, class: "edge" }), svg("path", { d: SIGHTS })),
    stops && onHex(choice.at, "", svg("circle", { r: 18 }), svg("text", {}, choice.kind === "place" ? "" : choice.cost)),
  );
}

function drawCursor() {
  const hex = hexes().get(state.cursor);
  const markers = position().markers.filter(({ at }) => at === state.cursor);
  const unit = unitOn(state.cursor);
  fill(cursor, onHex(state.cursor, "", outline("cursor lit"), outline("cursor")));
  fill(
    find("#ground", HTMLElement),
    hex && [html("b", {}, hex.name), ...hex.lands.map((land) => ruleLink(land))],
    markers.map(({ label }) => html("span", {}, label)),
    unit && html("span", { class: "faint" }, unit.name),
  );
  camera.frame.classList.toggle("pointing", Boolean(hex && (unit || state.aim || state.tool)));
}

/** The middle of this person's own units. */
function home() {
  const { you, settings } = state.scene;
  const side = you.side < 0 ? settings.findIndex(({ bot }) => !bot) : you.side;
  const own = position().units.filter((unit) => unit.side === side && (!you.share.length || you.share.includes(unit.id)));
  const places = own.flatMap(({ where }) => hexes().get(where) ?? []);
  const mean = (/** @type {"x" | "y"} */ axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return places.length && (you.side >= 0 || state.scene.master) ? { x: mean("x"), y: mean("y") } : undefined;
}

// The server has escaped every word in its drawings.
watch(() => [board().svg], () => (terrain.innerHTML = board().svg));
watch(() => [position().pieces], () => (pieces.innerHTML = position().pieces));
watch(() => [state.scene, state.past, state.sheet, state.placing, state.tool, state.drafted], drawChoices);
watch(() => [state.aim], () => fill(way, state.aim && drawWay(state.aim.chosen)));
watch(() => [state.cursor, state.aim, position()], drawCursor);
watch(
  () => [],
  () => {
    camera.listen(
      (place, byFinger) => pick(hexAt(place), byFinger),
      (place) => point(hexAt(place)?.at ?? NOWHERE),
    );
    requestAnimationFrame(() => camera.open(home()));
    find("#zoom-in", HTMLElement).addEventListener("click", () => camera.zoom(1.4));
    find("#zoom-out", HTMLElement).addEventListener("click", () => camera.zoom(1 / 1.4));
    find("#zoom-fit", HTMLElement).addEventListener("click", camera.fit);
  },
);
