// What this screen knows, and redrawing whatever depends on it.

import { hexIn } from "../board/hexes.js";
import { find } from "../dom.js";
import { recall } from "../memory.js";

/** @import { Hex } from "../board/hexes.js" */
/** @import { Board, Choice, Line, LogEvent, LogSection, Past, Scene, Sheet, Unit } from "../server-types.js" */
/** @typedef {Hex & {at: number, lands: Line[]}} MapHex `at` is the number that the server knows it by. */

export const NOWHERE = -1;
export const root = find("#table", HTMLElement);
/** What this browser remembers the game under. In a campaign, one link leads to many. */
export const memoryKey = location.pathname + (root.dataset.war ? `:${root.dataset.depth?.split("/")[0]}` : "");

export const state = {
  /** Nothing is drawn or heard until the first scene has come. */
  scene: /** @type {Scene} */ (/** @type {unknown} */ (null)),
  board: /** @type {Board} */ (/** @type {unknown} */ (null)),
  /** @type {LogEvent[]} */
  log: [],
  /** @type {LogSection[]} The log's events as people read them. */
  sections: [],
  /** @type {Past & {step: number, board: Board} | null} An earlier moment that is being looked at. */
  past: null,
  /** The team whose sight the game master has borrowed, if any. */
  eyes: recall(`eyes:${memoryKey}`) ?? root.dataset.eyes ?? "",
  /** @type {Sheet | null} The unit in hand. */
  sheet: null,
  /** What is being pointed at. */
  aim: /** @type {{choices: Choice[], chosen: Choice, pinned: boolean} | null} */ (null),
  /** The group of `place` choices whose hexes are lit. */
  placing: "",
  /** @type {string[]} Several units that are picked together, in place of one in hand. */
  picked: [],
  /** The kind of stance that is waiting for a hex or a unit to be picked. */
  stance: "",
  /** The hex under the pointer or the keyboard's cursor. */
  cursor: NOWHERE,
  /** @type {((hex: MapHex) => unknown) | null} Takes the board's clicks, while the game master's hand is out. */
  tool: null,
  /** @type {number[]} The hexes that the hand's unfinished changes touch. */
  drafted: [],
  tab: "Log",
  /** Whether the desk is beside the map. */
  desk: true,
};

/** @type {{inputs: () => unknown[], draw: () => void, last?: unknown[]}[]} */
const watchers = [];

/**
 * Draw something whenever its inputs change, and only then, so that typing and focus survive other news.
 * @param {() => unknown[]} inputs Compared by identity: use `JSON.stringify` for parts of a scene.
 * @param {() => void} draw
 */
export function watch(inputs, draw) {
  watchers.push({ inputs, draw });
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (!state.scene) return;
  for (const watcher of watchers) {
    const now = watcher.inputs();
    if (watcher.last && now.every((input, place) => input === watcher.last?.[place])) continue;
    watcher.last = now;
    watcher.draw();
  }
}

export const position = () => (state.past ?? state.scene).position;
export const board = () => (state.past ?? state).board;

/** @param {string} id */
export const unitNamed = (id) => position().units.find((unit) => unit.id === id);

/** @param {string} id What a person reads in its place. */
export const labelOf = (id) => unitNamed(id)?.label ?? id;

/** @param {number} at */
export const unitOn = (at) => position().units.find((unit) => at !== NOWHERE && unit.at === at);

/** @type {WeakMap<Board, Map<number, MapHex>>} */
const indexes = new WeakMap();

/** The map's hexes, by number. */
export function hexes() {
  const shown = board();
  const { width, grounds } = shown;
  const index =
    indexes.get(shown) ??
    new Map(shown.hexes.map(([at, , , , ground]) => [at, { ...hexIn(at % width, Math.floor(at / width)), at, lands: grounds[ground] }]));
  indexes.set(shown, index);
  return index;
}

/** @param {Hex | undefined} hex */
export function onMap(hex) {
  const found = hex && hexes().get(hex.row * board().width + hex.column);
  return found?.column === hex?.column ? found : undefined;
}

/** @param {number[]} places */
export const hexesAt = (places) => places.flatMap((at) => hexes().get(at) ?? []);

/** @param {string[]} ids */
export const hexesOf = (ids) => hexesAt(ids.map((id) => unitNamed(id)?.where ?? NOWHERE));

/** The units that this person could pick to give an order to now. */
export function unitsToOrder() {
  if (state.past) return [];
  const { units } = position();
  // A hero that has joined a unit is picked by that unit's counter.
  const places = new Set(units.filter(({ id }) => state.scene.prompt.able.includes(id)).map(({ where }) => where));
  return units.filter(({ at }) => at !== NOWHERE && places.has(at));
}

/**
 * Whether a unit is this person's, and it is its turn.
 * @param {Unit} unit
 */
export function isToMove({ id, side }) {
  const { prompt, you } = state.scene;
  if (prompt.kind === "deploy") return !state.past && prompt.able.includes(id);
  return !state.past && prompt.kind === "turn" && prompt.yours && side === prompt.side && (!you.share.length || you.share.includes(id));
}

/** @param {string} id */
export const holdersOf = (id) => state.scene.sharers.filter(({ units }) => units.includes(id)).map(({ name }) => name).join(", ");

/** @param {{side: number} | undefined} unit */
export const teamOf = (unit) => unit && position().sides[unit.side].team;
