// Lining the hexes up with a picture, by dragging the first hex and the last. The picture stays still.

import { call, Refusal } from "../api.js";
import { hexIn, OUTLINE } from "../board/hexes.js";
import { attempt, openDialog } from "../dialogs.js";
import { button, fill, html, svg } from "../dom.js";
import { checkbox, labelled } from "../fields.js";
import { pictureAddress } from "../pictures.js";
import { commit, draft } from "./draft.js";
import { units } from "./pieces.js";
import { ARROWS, MOST_ACROSS, resize, size } from "./terrain.js";

/** @import { Point } from "../board/hexes.js" */
/** @typedef {{file: string, left?: number, top?: number, width?: number, height?: number, tint?: boolean}} Keys */

/** A scenario places its picture in widths of a hex, each of which is this many of the map's units. */
const HEX = 100;
const FIRST = hexIn(0, 0);
/** In pixels of the screen. */
const [GRIP, CLOSEST] = [22, 30];

/** @returns {Keys} */
export function pictureKeys() {
  const { picture } = draft.scenario;
  return typeof picture === "string" ? { file: picture } : picture;
}

/** @param {string} name */
async function loaded(name) {
  const image = html("img", { src: name ? pictureAddress(name, "screen") : null });
  await image.decode().catch(() => {
    throw new Refusal("The picture is not on this computer. Replace it or remove it.", 404);
  });
  return image;
}

/** @type {(columns: number, rows: number) => {left: number, top: number, width: number, height: number}} What hexes just fill. */
const filled = (columns, rows) => ({ left: 0, top: 0, width: (hexIn(columns - 1, 0).x + FIRST.x) / HEX, height: (hexIn(1, rows - 1).y + FIRST.y) / HEX });

/**
 * @param {string} name The stored picture.
 * @param {Keys} keys What the scenario says of it.
 */
export async function lineUp(name, keys) {
  let image = await loaded(name);
  const [columns, rows] = Object.values(size()).map((value) =>
    html("input", { type: "number", min: 2, max: MOST_ACROSS, required: true, value: Math.max(value, 2), oninput: recount }),
  );
  const [sheet, shape] = [svg("svg"), html("p", { class: "faint small", role: "status" })];
  const [picture, grid] = [svg("image"), svg("path", { class: "grid" })];
  const grips = [0, 1].map(grip);
  const count = { columns: columns.valueAsNumber, rows: rows.valueAsNumber };
  const last = () => hexIn(count.columns - 1, count.rows - 1);
  /** @type {Point[]} The centres of the first hex and the last, in the picture's pixels. */
  let ends = [];
  /** Until a handle is moved, the hexes go on filling the picture whatever their number. */
  let fitted = !keys.width;
  /** A new scenario's generated terrain has nothing to do with its first picture. */
  let clearing = !draft.scenario.picture && !units().length;

  function place() {
    const { left = 0, top = 0, width = 1, height = 1 } = fitted ? filled(count.columns, count.rows) : keys;
    ends = [FIRST, last()].map(({ x, y }) => ({ x: ((x / HEX - left) / width) * image.width, y: ((y / HEX - top) / height) * image.height }));
  }

  /** The picture's pixels to each of the map's units. */
  const scale = () => ({ x: (ends[1].x - ends[0].x) / (last().x - FIRST.x), y: (ends[1].y - ends[0].y) / (last().y - FIRST.y) });
  /** The picture's pixels to each of the screen's. */
  const pixel = () => 1 / (sheet.getScreenCTM()?.a || 1);

  function draw() {
    const { x, y } = scale();
    sheet.setAttribute("viewBox", `${-image.width / 25} ${-image.height / 25} ${image.width * 1.08} ${image.height * 1.08}`);
    picture.setAttribute("href", image.src);
    grid.setAttribute("transform", `translate(${ends[0].x} ${ends[0].y})scale(${x} ${y})translate(${-FIRST.x} ${-FIRST.y})`);
    grips.forEach((each, end) => each.setAttribute("transform", `translate(${ends[end].x} ${ends[end].y})scale(${pixel()})`));
    grips.forEach((each, end) => (each.ariaLabel = `The middle of ${[FIRST, last()][end].name}`));
    const stretch = Math.round(100 * (Math.max(x / y, y / x) - 1));
    const better = Math.max(Math.round(((count.rows + 0.5) * y) / x - 0.5), 2);
    const advice = better === count.rows ? "" : ` With ${better} rows it would keep its shape.`;
    fill(shape, stretch > 3 ? `The picture will be stretched by ${stretch}%.${advice}` : "The picture keeps its shape.");
  }

  function recount() {
    if (!columns.validity.valid || !rows.validity.valid) return;
    Object.assign(count, { columns: columns.valueAsNumber, rows: rows.valueAsNumber });
    const corners = OUTLINE.split(" ").map((corner) => corner.split(",").map(Number));
    const outlines = Array.from({ length: count.columns * count.rows }, (_, at) => {
      const { x, y } = hexIn(at % count.columns, Math.floor(at / count.columns));
      return `M${corners.map(([across, down]) => `${x + across} ${(y + down).toFixed(1)}`).join(" ")}Z`;
    });
    grid.setAttribute("d", outlines.join(""));
    if (fitted || !ends.length) place();
    draw();
  }

  /** @param {number} end */
  function grip(end) {
    const each = svg("g", { class: "grip", tabindex: 0, role: "button" }, svg("circle", { r: GRIP }), svg("path", { d: "M-9 0H9M0-9V9" }));
    /** @type {(across: number, down: number) => void} By pixels of the screen. It stays on the sheet, and on its own side of the other. */
    const move = (across, down) => {
      const [other, gap] = [ends[1 - end], CLOSEST * pixel()];
      /** @type {(at: number, rival: number, most: number) => number} */
      const kept = (at, rival, most) => (end ? Math.max(Math.min(at, most), rival + gap) : Math.min(Math.max(at, 0), rival - gap));
      ends[end] = { x: kept(ends[end].x + across * pixel(), other.x, image.width), y: kept(ends[end].y + down * pixel(), other.y, image.height) };
      fitted = false;
      draw();
    };
    let from = { clientX: 0, clientY: 0 };
    each.addEventListener("pointerdown", (event) => (each.setPointerCapture(event.pointerId), (from = event)));
    each.addEventListener("pointermove", (event) => {
      if (!each.hasPointerCapture(event.pointerId)) return;
      move(event.clientX - from.clientX, event.clientY - from.clientY);
      from = event;
    });
    each.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const [across, down] = ARROWS[event.key].map((step) => step * (event.shiftKey ? 10 : 0.5));
      move(across, down);
    });
    return each;
  }

  function fit() {
    fitted = true;
    recount();
  }

  async function turn() {
    ({ name } = await call("POST /pictures/{name}/turned", { name }));
    [image, keys] = [await loaded(name), { ...keys, file: name }];
    fit();
  }

  function done() {
    const { x, y } = scale();
    const lengths = { left: FIRST.x - ends[0].x / x, top: FIRST.y - ends[0].y / y, width: image.width / x, height: image.height / y };
    const rounded = Object.entries(lengths).map(([key, length]) => [key, Number((length / HEX).toFixed(3))]);
    draft.scenario.picture = { ...keys, ...Object.fromEntries(rounded) };
    if (clearing) resize(count.columns, count.rows, []);
    else if (count.columns !== size().width || count.rows !== size().height) resize(count.columns, count.rows);
    commit();
    return true;
  }

  const help = "Give the columns and rows. Then drag the two handles to the middles of the first hex and the last, or nudge them with the arrow keys.";
  const controls = html(
    "div",
    { class: "row" },
    labelled("Columns", columns),
    labelled("Rows", rows),
    button("Fill the picture", fit, "small"),
    button("Turn", () => attempt(turn), "small", { title: "A quarter turn, for a map whose hexes have pointed tops" }),
    checkbox("Clear the terrain", clearing, (now) => (clearing = now)),
  );
  const content = [html("p", { class: "faint small" }, help), controls, fill(sheet, picture, grid, grips), shape];
  openDialog("Line up the hexes", content, { label: "Done", action: done }).classList.add("line-up");
  recount();
  new ResizeObserver(draw).observe(sheet);
}
