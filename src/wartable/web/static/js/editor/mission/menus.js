// The menus and boxes that stand in a sentence for its words.

import { notify } from "../../dialogs.js";
import { button, html } from "../../dom.js";
import { plain } from "../../fields.js";
import { commit, draft, typed } from "../draft.js";
import { idOf, listed, units } from "../pieces.js";
import { fold, isEntry, newcomers, pinIds, places, sideNames, tags, teamNames } from "./names.js";
import { beginPlace } from "./places.js";

/** @import { Child } from "../../dom.js" */
/** @import { Entry } from "./names.js" */
/** @typedef {string[][]} Options Each is a value and its words. */

const EDGES = ["north", "east", "south", "west"];
/** Choices that are not names. No name has a line break. */
const [MORE, FEWER, PAINT, SHAPE] = ["\nmore", "\nfewer", "\npaint", "\nshape "];

/** @type {(...words: (Child | Child[])[]) => HTMLElement} */
export const sentence = (...words) => html("div", { class: "sentence" }, words.flat().map((word) => (typeof word === "string" ? html("span", {}, word) : word)));

/** @type {(label: string, remove: () => unknown) => HTMLElement} */
export const cross = (label, remove) => button("×", () => (remove(), commit()), "quiet small cross", { "aria-label": label, title: label });

/**
 * A value that is not among the options is shown all the same, as a mistake.
 * @param {string} label
 * @param {Options | Record<string, Options>} options Perhaps under headings.
 * @param {unknown} value
 * @param {(value: string) => unknown} set
 */
export function choose(label, options, value, set, looks = "") {
  const groups = Object.entries(Array.isArray(options) ? { "": options } : options).filter(([, each]) => each.length);
  const all = groups.flatMap(([, each]) => each);
  const chosen = all.find(([each]) => each === value) ?? all.find(([each]) => fold(each) === fold(value ?? ""));
  /** @type {(each: Options) => HTMLElement[]} */
  const drawn = (each) => each.map((option) => html("option", { value: option[0], selected: option === chosen }, option[1]));
  const select = html(
    "select",
    { "aria-label": label, class: chosen ? looks : "unknown" },
    !chosen && html("option", { selected: true, disabled: true }, `${value ?? ""}?`),
    ...groups.map(([heading, each]) => (heading ? html("optgroup", { label: heading }, drawn(each)) : drawn(each))),
  );
  select.addEventListener("change", () => (set(select.value), pinIds(), commit()));
  return select;
}

/**
 * An emptied box keeps its number.
 * @param {string} label
 * @param {unknown} value
 * @param {(value: number) => unknown} set
 */
export function number(label, value, set, min = 1) {
  const box = html("input", { type: "number", "aria-label": label, min, value: String(value) });
  box.addEventListener("input", () => Number.isInteger(box.valueAsNumber) && (set((value = box.valueAsNumber)), typed()));
  box.addEventListener("blur", () => (box.value = String(value)));
  return box;
}

/**
 * A box that renames something once it is left, and refuses a name that is empty or taken.
 * @param {string} what
 * @param {string} name
 * @param {() => string[]} taken
 * @param {(before: string, now: string) => void} rename
 */
export function nameBox(what, name, taken, rename) {
  const box = html("input", { value: name, "aria-label": `The ${what}’s name`, maxlength: 80, autocomplete: "off" });
  box.addEventListener("change", () => {
    const now = box.value.trim();
    const clashes = taken().some((each) => each !== name && fold(each) === fold(now));
    if (clashes) notify(`There is a ${what} named “${now}” already.`);
    if (clashes || !now) return void (box.value = name);
    rename(name, now);
    name = now;
    // The panel is drawn again only after the click that left the box, which would otherwise hit nothing.
    commit(box);
    const again = () => setTimeout(commit);
    if (document.querySelector(":active")) addEventListener("click", again, { once: true, capture: true });
    else again();
  });
  return box;
}

/** @type {(holder: Entry, key: string, label: string, unsaid?: string) => HTMLElement} A side, or with `unsaid` none. */
export function sideMenu(holder, key, label, unsaid) {
  const teams = teamNames().filter((team) => !sideNames().includes(team));
  const options = { "": [...(unsaid ? [["", unsaid]] : []), ...plain(sideNames())], Teams: plain(teams) };
  return choose(label, options, holder[key] ?? "", (name) => put(holder, key, name));
}

/** @type {(holder: Entry, key: string, value: unknown) => void} What is empty is left out of the file. */
export function put(holder, key, value) {
  if (value === "" || value === false || value === undefined) delete holder[key];
  else holder[key] = value;
}

/** @type {(holder: Entry, now: Entry) => void} In place, since a list or a form may hold it. */
export function become(holder, now) {
  for (const key of Object.keys(holder)) delete holder[key];
  Object.assign(holder, now);
}

/** @returns {Options} */
export function unitOptions() {
  const all = [...units().map(({ unit }) => unit), ...newcomers()].filter(idOf);
  return all.map((unit) => [idOf(unit), unit.name ? `${unit.name} (${idOf(unit)})` : idOf(unit)]);
}

/**
 * A menu for each name in a group.
 * @param {Entry} holder
 * @param {string} key
 * @returns {Child[]}
 */
export function groupMenus(holder, key, label = "Who") {
  const names = holder[key] == null ? [""] : listed(holder[key]);
  /** @type {Record<string, Options>} */
  const groups = {
    Tags: tags().map((tag) => [tag, `the ${tag}`]),
    Units: unitOptions(),
    Heroes: plain(draft.review.mission.heroes),
    Sides: plain([...new Set([...sideNames(), ...teamNames()])]),
  };
  const another = Object.values(groups).flat().find(([name]) => !names.includes(name))?.[0];
  groups.More = /** @type {Options} */ ([another && [MORE, "and another…"], names.length > 1 && [FEWER, "leave this one out"]].filter(Boolean));
  /** @type {(index: number) => (name: string) => void} */
  const set = (index) => (name) => {
    const now = name === MORE ? [...names, another] : name === FEWER ? names.toSpliced(index, 1) : names.with(index, name);
    holder[key] = now.length > 1 ? now : now[0];
  };
  return names.flatMap((name, index) => [index > 0 && "and", choose(label, groups, name, set(index))]);
}

/** @param {any} place One that has no name. */
export function shapeWords(place) {
  if (!isEntry(place)) return listed(place).length > 3 ? `${place.length} hexes` : listed(place).join(" or ");
  return place.hexes ? listed(place.hexes).join(" or ") : place.around ? `the ground round ${place.around}` : `${place.from} to ${place.to}`;
}

/** @type {Options} */
export const EDGE_OPTIONS = EDGES.map((edge) => [SHAPE + edge, `the ${edge} edge`]);
/** @type {(place: any) => string | undefined} */
export const edgeChoice = (place) => place?.edge && SHAPE + fold(place.edge);
/** @type {(choice: string, before: any, depth?: number) => Entry} */
export const edgeChosen = (choice, before, depth) => ({ edge: choice.slice(SHAPE.length), depth: before?.edge ? before.depth : depth });
/** @type {(place: any) => Child[]} */
export const edgeDepth = (place) => (place?.edge ? [number("Depth", place.depth ?? 1, (depth) => (place.depth = depth)), "deep"] : []);

/**
 * A named place, an edge, or a new place to paint.
 * @param {Entry} holder
 * @param {string} key
 * @param {{label?: string, unsaid?: string, stem?: string, depth?: number}} how With `unsaid`, there may be none.
 * @returns {Child[]}
 */
export function placeMenu(holder, key, { label = "Where", unsaid, stem = "new place", depth } = {}) {
  const place = holder[key] ?? "";
  const isShape = place !== "" && !place.edge && (typeof place === "object" || /^[a-z]+ ?\d+$/i.test(place)) && !Object.hasOwn(places(), place);
  const options = {
    "": [...(unsaid ? [["", unsaid]] : []), ...(isShape ? [[SHAPE, shapeWords(place)]] : []), ...plain(Object.keys(places()))],
    Edges: EDGE_OPTIONS,
    More: [[PAINT, "paint a new place…"]],
  };
  /** @param {string} choice */
  function set(choice) {
    if (choice === PAINT) beginPlace(stem, (name) => (holder[key] = name));
    else put(holder, key, choice.startsWith(SHAPE) ? edgeChosen(choice, place, depth) : choice);
  }
  const menu = choose(label, options, isShape ? SHAPE : (edgeChoice(place) ?? place), set);
  return [menu, ...(depth || place.depth ? edgeDepth(place) : [])];
}

/** What a new sentence starts with, so that it is sound from the first. */
export const anyPlace = () => Object.keys(places()).at(-1) ?? { edge: "east" };
export const anyGroup = () => tags()[0] ?? sideNames().at(-1);

/** @type {Options} */
const STANCES = [["", "play for its side’s goals"], ["attack", "attack"], ["hold", "hold"], ["go", "go to"], ["guard", "guard"], ["hunt", "hunt"], ["flee", "flee"]];

/**
 * @param {Entry} holder A unit, or an edit.
 * @param {string} none How to write that there is no stance.
 * @returns {Child[]}
 */
export function stanceMenus(holder, none = "") {
  const { stance } = holder;
  const kind = isEntry(stance) ? Object.keys(stance)[0] : fold(stance ?? "").replace("none", "");
  const named = (/** @type {string} */ now) =>
    ["hold", "go"].includes(now) ? (stance?.hold ?? stance?.go ?? anyPlace()) : ["guard", "hunt"].includes(now) && (stance?.guard ?? stance?.hunt ?? anyGroup());
  const menu = choose("Stance", STANCES, kind, (now) => put(holder, "stance", named(now) ? { [now]: named(now) } : now || none), "verb");
  if (!isEntry(stance)) return [menu];
  return [menu, ...(["hold", "go"].includes(kind) ? placeMenu(stance, kind) : groupMenus(stance, kind, "Whom"))];
}
