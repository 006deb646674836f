// Casting from the card: a unit's powers, their range and area on the map, and the odds for each unit caught.

import * as camera from "../board/camera.js";
import { addLayer, onHex, outline } from "../board/layers.js";
import { notify } from "../dialogs.js";
import { button, fill, html } from "../dom.js";
import { ruleLink } from "../rules.js";
import { aimAt, choices } from "./picking.js";
import { hexesAt, state, unitOn, update, watch } from "./state.js";
import { forecast } from "./view-models.js";

/** @import { Choice, Forecast, Power, Sheet } from "../server-types.js" */

const [range, area] = [addLayer("under"), addLayer("over")];

/** The power that is being aimed, if any. */
export const powerInHand = () => state.sheet?.powers.find(({ name }) => name === state.placing);

/** @param {Power} power */
function takePower({ name, hindrance, reach }) {
  if (state.placing === name) return update({ placing: "", aim: null });
  const casts = choices().filter(({ power }) => power === name);
  if (!casts.length) return notify(hindrance || `${name} cannot be cast now.`);
  update({ placing: name, aim: null });
  if (casts.length === 1) return aimAt(casts, true);
  // Whatever stands in range is what there is to aim at.
  camera.include(hexesAt(reach.filter(unitOn)));
}

/** @param {Sheet} sheet */
export function powerRows({ powers, choices: open }) {
  const buttons = powers.map((power) => {
    const { name, left, uses, summary } = power;
    const count = html("span", { class: "uses" }, left === null ? "no limit" : `${left} of ${uses}`);
    const castable = open.some((choice) => choice.power === name);
    const attributes = { "aria-pressed": String(state.placing === name), title: summary };
    return button([name, " ", count], () => takePower(power), `power ${castable ? "" : "dim"}`, attributes);
  });
  const held = powerInHand();
  return [
    buttons.length > 0 && html("div", { class: "group powers", role: "group", "aria-label": "Powers" }, buttons),
    held && html("p", { class: "small" }, ruleLink({ text: held.summary, rule: held.rule })),
  ];
}

/** @param {number} chance Only what is certain is shown as 0% or 100%. */
const percent = (chance) => `${chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

/**
 * A line for each unit that a cast would harm, which opens to its dice.
 * @param {Choice} cast
 * @param {Forecast[]} forecasts
 */
export function castOdds(cast, forecasts) {
  const lines = forecasts.map((each) => {
    const harm = html("span", { class: "harmed" }, html("b", {}, percent(1 - each.losses[0].chance)), ` to lose ${each.measure}`);
    const line = html("summary", {}, html("span", {}, each.title), harm);
    return html("details", { class: `caught ${each.friendly ? "friend" : ""}` }, line, forecast(each));
  });
  if (lines.length) return lines;
  const empty = !cast.area?.some(unitOn) && " Nobody in sight is there.";
  return [html("p", { class: "small" }, powerInHand()?.summary, empty)];
}

watch(
  () => [powerInHand(), state.past],
  () => fill(range, hexesAt(state.past ? [] : (powerInHand()?.reach ?? [])).map((hex) => onHex(hex, "in-range", outline()))),
);
watch(
  () => [state.aim],
  () => fill(area, hexesAt(state.aim?.chosen.area ?? []).map((hex) => onHex(hex, "area", outline()))),
);
