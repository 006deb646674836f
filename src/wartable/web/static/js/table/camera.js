// Which part of the map is shown: panning, zooming, and telling a tap from a drag.

import { find } from "../dom.js";
import { board } from "./state.js";

/** @import { Point } from "./types.js" */

/** In pixels for each unit of the map, of which a hex is 100. */
const SCALE = { most: 3, mostUnasked: 1.5, legible: 0.45, finger: 0.7 };
const DRAG_PIXELS = 8;

export const frame = find("#board", HTMLElement);
const view = { x: 0, y: 0, scale: 1 };
/** Whether the whole map is meant to be shown, as it then stays when the window changes. */
let whole = true;

function fittingScale() {
  const [, , width, height] = board().box;
  return Math.min(frame.clientWidth / (width + 20), frame.clientHeight / (height + 20), SCALE.mostUnasked);
}

function show() {
  if (!board() || !frame.clientWidth || !frame.clientHeight) return;
  const [left, top, width, height] = board().box;
  if (whole) Object.assign(view, { x: left + width / 2, y: top + height / 2, scale: fittingScale() });
  const [across, down] = [frame.clientWidth / view.scale, frame.clientHeight / view.scale];
  view.x = within(view.x, left, width, across);
  view.y = within(view.y, top, height, down);
  for (const layer of frame.children) {
    layer.setAttribute("viewBox", `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`);
  }
}

/**
 * A centre that keeps the map in the frame, with some slack to bring its edge out from under a panel.
 * @param {number} centre
 * @param {number} start
 * @param {number} length
 * @param {number} shown
 */
function within(centre, start, length, shown) {
  const play = Math.max(length - shown, 0) / 2 + shown / 4;
  return Math.min(Math.max(centre, start + length / 2 - play), start + length / 2 + play);
}

export function fit() {
  whole = true;
  show();
}

/**
 * The whole map where its counters can be read, or else a close look at one place.
 * @param {Point | undefined} place
 */
export function open(place) {
  fit();
  if (!place || view.scale >= SCALE.legible) return;
  const [left, top, width, height] = board().box;
  const scale = SCALE.finger;
  /** @type {(at: number, start: number, length: number, pixels: number) => number} */
  const inside = (at, start, length, pixels) => {
    const half = Math.min(pixels / scale, length) / 2;
    return Math.min(Math.max(at, start + half), start + length - half);
  };
  whole = false;
  view.scale = scale;
  view.x = inside(place.x, left, width, frame.clientWidth);
  view.y = inside(place.y, top, height, frame.clientHeight);
  show();
}

/**
 * @param {number} factor
 * @param {Point} about The point of the map that stays still.
 */
export function zoom(factor, about = view) {
  const scale = Math.min(Math.max(view.scale * factor, fittingScale() * 0.8), SCALE.most);
  const kept = view.scale / scale;
  whole = false;
  Object.assign(view, { x: about.x + (view.x - about.x) * kept, y: about.y + (view.y - about.y) * kept, scale });
  show();
}

/**
 * Pan as little as will bring a place well into view.
 * @param {Point} place
 */
export function reveal(place) {
  if (whole || pointers.size) return;
  const [across, down] = [frame.clientWidth, frame.clientHeight].map((size) => Math.max(size / view.scale / 2 - 110, 0));
  view.x = Math.min(Math.max(view.x, place.x - across), place.x + across);
  view.y = Math.min(Math.max(view.y, place.y - down), place.y + down);
  show();
}

/**
 * Whether a panel on the left would be further from these places than one on the right.
 * @param {Point[]} places
 */
export function hasRoomOnLeft(places) {
  const across = places.map(({ x }) => x - view.x);
  return Math.min(...across) + Math.max(...across) > 0;
}

/** @param {{clientX: number, clientY: number}} pointer */
function mapPoint({ clientX, clientY }) {
  const { left, top, width, height } = frame.getBoundingClientRect();
  return { x: view.x + (clientX - left - width / 2) / view.scale, y: view.y + (clientY - top - height / 2) / view.scale };
}

/** @type {Map<number, PointerEvent>} Where each finger or button that is down was last seen. */
const pointers = new Map();

/**
 * @param {(place: Point, byFinger: boolean) => void} tapped
 * @param {(place: Point | null) => void} pointed
 */
export function listen(tapped, pointed) {
  let dragged = false;
  frame.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    dragged = pointers.size > 0;
    pointers.set(event.pointerId, event);
    frame.setPointerCapture(event.pointerId);
  });
  frame.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return void (event.pointerType === "mouse" && pointed(mapPoint(event)));
    if (!dragged && apart(last, event) < DRAG_PIXELS) return;
    dragged = true;
    drag(last, event);
    pointers.set(event.pointerId, event);
  });
  frame.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !dragged) tapped(mapPoint(event), event.pointerType !== "mouse");
  });
  // Otherwise the click that follows a tap could land on whatever the tap has just opened.
  frame.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  frame.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  frame.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pointed(null));
  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode ? event.deltaY * 30 : event.deltaY;
    zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), mapPoint(event));
  }, { passive: false });
  new ResizeObserver(show).observe(frame);
}

/**
 * @param {PointerEvent} from
 * @param {PointerEvent} to
 */
function drag(from, to) {
  const other = [...pointers.values()].find((each) => each.pointerId !== to.pointerId);
  if (other) return zoom(apart(other, to) / Math.max(apart(other, from), 1), mapPoint(other));
  whole = false;
  view.x -= (to.clientX - from.clientX) / view.scale;
  view.y -= (to.clientY - from.clientY) / view.scale;
  show();
}

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
