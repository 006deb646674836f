// The draft's places: their hexes, and painting, renaming and trimming them.

import { hexNamed, tidy } from "../../board/hexes.js";
import { notify } from "../../dialogs.js";
import { draft, hand, hold, NO_TOOL } from "../draft.js";
import { listed } from "../pieces.js";
import { symbolAt } from "../terrain.js";
import { follower, freshName, isEntry, places } from "./names.js";

/** @import { Hex } from "../../board/hexes.js" */

/** @param {unknown} place */
const isPainted = (place) => !isEntry(place) && listed(place).every((name) => hexNamed(name));

/** @param {string} name */
function isOnMap(name) {
  const hex = hexNamed(name);
  return Boolean(hex && symbolAt(hex));
}

/**
 * Only the server works out a shape, such as an edge.
 * @param {string} name
 */
export function hexesOf(name) {
  if (!Object.hasOwn(places(), name)) return [];
  return isPainted(places()[name]) ? listed(places()[name]).map(tidy) : (draft.review.mission.places[name] ?? []);
}

/**
 * Takes up the brush for a place that will be there from its first hex on.
 * @param {string} stem What to call it.
 * @param {(name: string) => void} [made]
 */
export function beginPlace(stem, made) {
  hold({ tool: { kind: "place", name: freshName(stem, Object.keys(places())), made }, reach: hand.reach === Infinity ? 0 : hand.reach });
}

/**
 * A place keeps at least one hex.
 * @param {Hex[]} hexes
 * @param {boolean} erasing
 */
export function paintPlace(hexes, erasing) {
  const { name, made } = hand.tool;
  const [had, touched] = [hexesOf(name).filter(isOnMap), new Set(hexes.map((hex) => hex.name))];
  const now = erasing ? had.filter((at) => !touched.has(at)) : [...new Set([...had, ...touched])];
  if (!now.length) return;
  const isNew = !Object.hasOwn(places(), name);
  draft.scenario.places = Object.assign(places(), { [name]: now });
  if (isNew) made?.(name);
}

/**
 * It keeps its place in the list, since those below may be made of it.
 * @param {string} name
 * @param {string} now
 */
export function renamePlace(name, now) {
  follower("place", name)(now);
  draft.scenario.places = Object.fromEntries(Object.entries(places()).map(([key, place]) => [key === name ? now : key, place]));
  if (hand.tool.kind === "place" && hand.tool.name === name) hand.tool.name = now;
}

/** @param {string} name */
export function deletePlace(name) {
  delete places()[name];
  if (!Object.keys(places()).length) delete draft.scenario.places;
  if (hand.tool.kind === "place") hand.tool = NO_TOOL;
}

/** After the map has shrunk. A place with no hex left stays as it was, for Problems to point at. */
export function trimPlaces() {
  const trimmed = Object.keys(places()).filter((name) => {
    const kept = hexesOf(name).filter(isOnMap);
    const shrinks = isPainted(places()[name]) && kept.length > 0 && kept.length < hexesOf(name).length;
    if (shrinks) places()[name] = kept;
    return shrinks;
  });
  if (trimmed.length) notify(`The map is smaller, and so these places are too: ${trimmed.join(", ")}.`);
}
