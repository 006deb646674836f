// Small things that several panels show.

import { button, html } from "../dom.js";
import { ruleLink } from "../rules.js";
import { aimAt, isAimed, hexOf, take } from "./picking.js";
import { labelOf, position, state, unitNamed, update } from "./state.js";

/** @import { Choice, Forecast, Pool, Stat } from "../server-types.js" */

/** A row of more buttons is folded away, as every trait that a wizard could cancel is. */
const LONGEST_ROW = 14;

/**
 * A drawing of the server's as an image, so that its ids do not meet the board's.
 * @param {string} drawing
 * @param {string} looks
 */
export const picture = (drawing, looks) =>
  html("img", { class: looks, alt: "", src: `data:image/svg+xml,${encodeURIComponent(drawing)}` });

/** @param {number} side */
export const emblem = (side) => side >= 0 && picture(position().sides[side].emblem, "emblem");

/** @param {number} side */
export const colours = (side) => (side >= 0 ? `--side: ${position().sides[side].colour}` : "");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {Stat[]} all */
export function stats(all) {
  const boxes = all.map(({ label, value, rule }) =>
    html("button", { class: "stat", "data-rule": rule || null }, html("b", {}, value), html("span", {}, label)),
  );
  return all.length > 0 && html("div", { class: "stats" }, boxes);
}

/** @param {Pool} pool */
function pool({ name, total, lines }) {
  const items = lines.map((line) => html("li", {}, ruleLink(line)));
  return html("div", { class: "pool" }, html("header", {}, name, html("b", {}, total)), html("ul", {}, items));
}

/** @param {Forecast} forecast */
export function forecast({ title, pools, measure, losses, mean, notes }) {
  const tallest = Math.max(...losses.map(({ chance }) => chance));
  const bars = losses.map(({ loss, chance, text }, place) => {
    const bar = html("i", { style: `--chance: ${chance / tallest}` });
    return chance > 0 && html("div", { class: place ? "" : "none" }, text, bar, html("span", {}, place ? `−${loss}` : "none"));
  });
  return html(
    "div",
    { class: "forecast" },
    html("b", {}, title),
    html("div", { class: "pools" }, pools.map(pool)),
    measure && html("div", { class: "chances", role: "group", "aria-label": `Chances of ${measure} lost` }, bars),
    html("p", { class: "faint small" }, [measure && `Costs ${mean.toFixed(1)} ${measure} on average.`, ...notes].join(" ").trim()),
  );
}

/** @param {Choice} choice A unit's label, or a hex with what stands there, such as `gate J5`. */
function targetName(choice) {
  const work = choice.target && !unitNamed(choice.target) && position().markers.find(({ at }) => at === hexOf(choice));
  return work ? `${work.kind} ${choice.target}` : labelOf(choice.target) || choice.label;
}

/**
 * Buttons for the choices that are not moves, a row to each group.
 * @param {Choice[]} choices
 * @param {string} looks
 */
export function choiceRows(choices, looks = "small") {
  /** @type {Map<string, HTMLElement[]>} */
  const rows = new Map();
  /** @type {(row: string, control: HTMLElement) => void} */
  const add = (row, control) => void rows.set(row, [...(rows.get(row) ?? []), control]);
  const placed = new Set();
  const targeted = new Set();
  for (const choice of choices.filter(({ power }) => !power)) {
    if (choice.kind === "option") add(choice.group, optionButton(choice, looks));
    else if (choice.kind === "place" && !placed.has(choice.group)) {
      placed.add(choice.group);
      add("", placeButton(choice, looks));
    } else if (isAimed(choice) && !targeted.has(`${choice.group} ${choice.target}`)) {
      targeted.add(`${choice.group} ${choice.target}`);
      const ways = choices.filter((other) => isAimed(other) && !other.power && hexOf(other) === hexOf(choice));
      const aim = button(targetName(choice), () => aimAt(ways, true, choice), `${looks} ${choice.kind}`);
      add(choice.group || (choice.kind === "aid" ? "Aid" : "Attack"), aim);
    }
  }
  return [...rows].map(([name, controls]) =>
    name && controls.length > LONGEST_ROW
      ? html("details", {}, html("summary", {}, `${name}…`), html("div", { class: "group" }, controls))
      : html("div", { class: "group" }, name && html("h4", {}, name), controls),
  );
}

/**
 * @param {Choice} choice
 * @param {string} looks
 */
function optionButton(choice, looks) {
  return button(choice.label, () => take(choice), looks, {
    // Some options set off attacks, whose odds are worth a look first.
    onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && aimAt([choice], false),
    onpointerleave: () => aimAt([], false),
  });
}

/**
 * @param {Choice} choice
 * @param {string} looks
 */
function placeButton({ group }, looks) {
  const toggle = () => update({ placing: state.placing === group ? "" : group, aim: null });
  return button(`${group}…`, toggle, looks, { "aria-pressed": String(state.placing === group) });
}
