// Hexes by name, and where render/geometry.py draws them.

/** @typedef {[column: number, row: number]} Hex */

const RADIUS = 50;
const APOTHEM = (RADIUS * Math.sqrt(3)) / 2;

export const OUTLINE = [[-0.5, -1], [0.5, -1], [1, 0], [0.5, 1], [-0.5, 1], [-1, 0]]
  .map(([x, y]) => `${x * RADIUS},${y * APOTHEM}`)
  .join(" ");

/** @type {(column: number) => string} */
const letters = (column) => (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** @param {Hex} hex */
export const nameOf = ([column, row]) => `${letters(column)}${row + 1}`;

/** @param {unknown} name As a file may have it. */
export const tidy = (name) => String(name).replaceAll(" ", "").toUpperCase();

/**
 * @param {unknown} name
 * @returns {Hex | null}
 */
export function named(name) {
  const [, column, row] = /^([A-Z]+)(\d+)$/.exec(tidy(name)) ?? [];
  if (!column) return null;
  return [[...column].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, Number(row) - 1];
}

/** @param {Hex} hex */
export const centre = ([column, row]) => [RADIUS * (1 + 1.5 * column), APOTHEM * (1 + 2 * row + (column & 1))];

/**
 * Clockwise from north.
 * @param {Hex} hex
 * @returns {Hex[]}
 */
export function around([column, row]) {
  const low = row + (column & 1);
  return [[column, row - 1], [column + 1, low - 1], [column + 1, low], [column, row + 1], [column - 1, low], [column - 1, low - 1]];
}

/**
 * @param {number} x
 * @param {number} y
 */
export function hexAt(x, y) {
  /** @type {Hex} */
  const near = [Math.round((x / RADIUS - 1) / 1.5), Math.floor(y / (2 * APOTHEM))];
  const gap = (/** @type {Hex} */ hex) => Math.hypot(centre(hex)[0] - x, centre(hex)[1] - y);
  return around(near).reduce((best, hex) => (gap(hex) < gap(best) ? hex : best), near);
}

/**
 * The hexes within `reach` steps, going only where `open` allows.
 * @param {Hex} start
 * @param {number} reach
 * @param {(hex: Hex) => boolean} open
 */
export function spread(start, reach, open) {
  const found = new Map([[String(start), { hex: start, steps: 0 }]]);
  for (const { hex, steps } of found.values()) {
    for (const next of steps < reach ? around(hex) : []) {
      if (!found.has(String(next)) && open(next)) found.set(String(next), { hex: next, steps: steps + 1 });
    }
  }
  return [...found.values()].map(({ hex }) => hex);
}
