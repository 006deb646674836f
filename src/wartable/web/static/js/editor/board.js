// The map. The server draws it, and this adds what the server cannot: the cursor, wet paint and unsound pieces.

import { fill, find, svg } from "../dom.js";
import { badgeAddress } from "../workshop/cards.js";
import { draft, hand, isKept, on } from "./draft.js";
import { centre, named, OUTLINE } from "./hexes.js";
import { directions, fixturesOf, kindOf, objectives, units } from "./pieces.js";

/** @import { Hex } from "./hexes.js" */
/** @import { Child } from "../dom.js" */

const ZOOMS = [1, 1.5, 2.2, 3.3, 5, 8, 12];

export const board = find("#map", SVGSVGElement);
export const frame = find("#frame", HTMLElement);
const layer = (/** @type {string} */ name) => find(`#map > .${name}`, SVGGElement);
let zoom = 0;
let painting = false;

/** @type {(art: string, side: number) => string} */
export const markerAddress = (art, side) => `/art/marker.svg?art=${encodeURIComponent(art)}&side=${side}`;

/**
 * @param {Hex | null} hex
 * @param {string} looks
 * @param {Child[]} children
 */
function onHex(hex, looks, ...children) {
  return hex && svg("g", { class: looks, transform: `translate(${centre(hex)})` }, svg("polygon", { points: OUTLINE }), children);
}

/** @type {(href: string, size: number) => SVGElement} */
const image = (href, size) => svg("image", { href, x: -size / 2, y: -size / 2, width: size, height: size });

/** @param {Hex[]} hexes */
export function showCursor(hexes) {
  const { kind, name } = hand.tool;
  const icon = kind === "unit" && draft.palette.units.find((each) => each.name === name)?.icon;
  fill(layer("cursors"), hexes.map((hex) => onHex(hex, "cursor", icon && image(badgeAddress(icon, hand.side), 60))));
}

/**
 * Show a stroke until the server has drawn it. With no hexes, the stroke is over.
 * @param {Hex[]} hexes
 */
export function showPaint(hexes) {
  const lands = hand.tool.kind === "terrain" ? draft.palette.terrain : draft.palette.features;
  const picture = lands.find(({ symbol }) => symbol === hand.tool.name)?.picture;
  painting = hexes.length > 0;
  for (const hex of hexes.slice(0, 400)) layer("wet").append(onHex(hex, "paint", picture && image(picture, 128)) ?? "");
}

/** @param {number} steps In, or out if it is below 0. */
export function magnify(steps) {
  const [x, y] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
  const before = ZOOMS[zoom];
  zoom = Math.min(Math.max(zoom + steps, 0), ZOOMS.length - 1);
  board.style.setProperty("--zoom", String(ZOOMS[zoom]));
  frame.scrollTo((x * ZOOMS[zoom]) / before - frame.clientWidth / 2, (y * ZOOMS[zoom]) / before - frame.clientHeight / 2);
}

function drawSelection() {
  const handles = directions().map((direction, index) =>
    svg("path", { d: "M-13-50 0-68 13-50Z", transform: `rotate(${60 * index})`, "data-facing": direction }, svg("title", {}, `Face ${direction}`)),
  );
  fill(layer("selection"), hand.unit && onHex(named(hand.unit.at), "selected", ...handles));
}

/** Units that arrive later, and whatever the server left out because something is wrong. */
function ghosts() {
  const { problems, pieces } = draft.review;
  const faulty = new Set(problems.filter(({ grave }) => grave).map(({ path }) => path.slice(0, 4).join()));
  const found = units().map(({ unit, side, index }) => {
    const wrong = faulty.has(["sides", side, "units", index].join());
    if (pieces && !wrong && !unit.arrives) return null;
    const round = unit.arrives && svg("text", { y: 36 }, `Round ${unit.arrives}`);
    return onHex(named(unit.at), wrong ? "ghost wrong" : "ghost", image(badgeAddress(kindOf(unit)?.icon ?? "", side), 56), round);
  });
  const built = draft.scenario.sides.flatMap((each, side) =>
    fixturesOf(each).map(({ fixture, text, at }) => {
      const place = fixture.single ? [] : [[each[fixture.key]].flat().indexOf(text)];
      const wrong = faulty.has(["sides", side, fixture.key, ...place].join());
      return (wrong || !pieces) && onHex(named(at), wrong ? "ghost wrong" : "ghost", image(markerAddress(fixture.art, side), 56));
    }),
  );
  return [...(pieces ? [] : objectives().map((at) => onHex(named(at), "goal"))), ...built, ...found];
}

let ground = 0;

function drawReview() {
  const { terrain, box, pieces } = draft.review;
  // The server has escaped all of the users' words in what it draws.
  if (terrain && box && ground !== draft.review.ground) {
    ground = draft.review.ground;
    layer("land").innerHTML = terrain;
    board.setAttribute("viewBox", box.join(" "));
  }
  layer("standing").innerHTML = pieces ?? "";
  if (!isKept()) return;
  if (!painting) fill(layer("wet"));
  fill(layer("ghosts"), ghosts());
}

on("change", drawSelection);
on("review", drawReview);
