// The draft's map as rows of symbols: painting it and resizing it.

import { find } from "../dom.js";
import { draft, hand } from "./draft.js";
import { hexNamed, spread } from "../board/hexes.js";
import { listed, setList } from "./pieces.js";

/** @import { Hex } from "../board/hexes.js" */

export const GAP = "-";
export const MOST_ACROSS = find("#editor", HTMLElement).dataset.mapSide;
/** @type {Record<string, [across: number, down: number]>} */
export const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

let read = { text: "", rows: /** @type {string[][]} */ ([]) };

const openGround = () => draft.palette.terrain[0].symbol;

export function rows() {
  const text = draft.scenario.map;
  if (text !== read.text) read = { text, rows: text.split("\n").filter((line) => line.trim()).map((line) => line.trim().split(/\s+/)) };
  return read.rows;
}

export const size = () => ({ width: Math.max(0, ...rows().map((row) => row.length)), height: rows().length });

/**
 * @param {Hex} hex
 * @returns {string | undefined} Nothing for a hex off the map.
 */
export const symbolAt = ({ column, row }) => rows()[row]?.[column];

/** @param {string[][]} symbols */
function write(symbols) {
  const widths = symbols[0].map((_, column) => Math.max(...symbols.map((row) => row[column]?.length ?? 0)));
  const line = (/** @type {string[]} */ row) => row.map((symbol, column) => symbol.padEnd(widths[column] ?? 0)).join(" ");
  draft.scenario.map = symbols.map((row) => `${line(row).trimEnd()}\n`).join("");
  read = { text: draft.scenario.map, rows: symbols };
}

/** @param {Hex} hex */
export function underBrush(hex) {
  const fills = hand.reach === Infinity;
  return spread(hex, hand.reach, (next) => (fills ? symbolAt(next) === symbolAt(hex) : Boolean(symbolAt(next))));
}

/**
 * Terrain goes under a hex's features, and a feature joins them. The feature with no symbol clears them.
 * @param {Hex[]} hexes
 */
export function paint(hexes) {
  const { kind, name } = hand.tool;
  const symbols = rows().map((row) => [...row]);
  const painted = kind === "feature" ? featureOf(name) : undefined;
  for (const { column, row } of hexes) {
    const [terrain, ...there] = symbols[row][column].split("+");
    const features = there.filter((each) => !(painted?.structure && featureOf(each)?.structure));
    if (kind === "terrain") symbols[row][column] = name === GAP ? GAP : [name, ...features].join("+");
    else if (terrain !== GAP) symbols[row][column] = [terrain, ...(name ? new Set([...features, name]) : [])].join("+");
  }
  write(symbols);
  trimClaims();
}

/** @param {string} symbol */
export const featureOf = (symbol) => draft.palette.features.find((each) => each.symbol.toLowerCase() === symbol.toLowerCase());

/** @type {(key: string, hex: Hex | undefined) => boolean} Whether a hex has something that sides claim under this key. */
export const isClaimable = (key, hex) => Boolean(hex && symbolAt(hex)?.split("+").slice(1).some((each) => featureOf(each)?.claim === key));

/** No side goes on claiming a hex whose wall has gone. */
export function trimClaims() {
  for (const key of new Set(draft.palette.features.flatMap((each) => each.claim || []))) {
    for (const side of draft.scenario.sides) {
      const left = listed(side[key]).filter((at) => isClaimable(key, hexNamed(at)));
      if (left.length < listed(side[key]).length) setList(side, key, left);
    }
  }
}

/**
 * It grows or shrinks at the east and the south, so that every hex keeps its name.
 * @param {number} width
 * @param {number} height
 * @param {string[][]} kept The symbols that stay. With none, it is all open ground.
 */
export function resize(width, height, kept = rows()) {
  const line = (/** @type {number} */ row) => Array.from({ length: width }, (_, column) => kept[row]?.[column] ?? openGround());
  write(Array.from({ length: height }, (_, row) => line(row)));
}

/** @param {Hex} hex */
export function landNames(hex) {
  const [terrain, ...features] = (symbolAt(hex) ?? GAP).split("+");
  /** @type {(lands: import("../server-types.js").PaletteLand[], symbol: string) => string} */
  const name = (lands, symbol) => lands.find((land) => land.symbol.toLowerCase() === symbol.toLowerCase())?.name ?? symbol;
  if (terrain === GAP) return ["no hex"];
  return [name(draft.palette.terrain, terrain), ...features.map((each) => name(draft.palette.features, each))];
}
