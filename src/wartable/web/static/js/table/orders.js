// The unit in hand with its card and orders, and the odds of what it is pointed at.

import { call } from "../api.js";
import { button, fill, find, html } from "../dom.js";
import { ruleLink } from "../rules.js";
import { hasRoomOnLeft } from "./camera.js";
import { choiceRows, colours, emblem, forecast, picture, stats } from "./exhibits.js";
import { aimAt, hexOf, isAimed, putDown, take } from "./picking.js";
import { address, select } from "./server.js";
import { hexes, position, state, unitNamed, watch } from "./state.js";

/** @import { Choice, Forecast, Sheet } from "./types.js" */

const desk = find("#orders", HTMLElement);
const odds = find("#forecast", HTMLElement);

/** @param {Choice} choice */
export const endsTurn = (choice) => choice.orders.join() === "end";

/** What a side can order that is for no one unit, such as recruiting. */
function sideChoices() {
  const { kind, choices } = state.scene.prompt;
  return kind === "turn" ? choices.filter((choice) => !endsTurn(choice)) : [];
}

/** @param {Sheet} sheet */
function unitCard({ id, art, card, badges, choices, idle }) {
  const unit = unitNamed(id);
  const whose = [id, unit && position().sides[unit.side].name, unit && unit.at < 0 && unit.status];
  const traits = card.traits.filter(({ text }) => !badges.some((badge) => badge.text === text));
  const tags = [...badges.map((line) => ruleLink(line, "tag now")), ...traits.map((line) => ruleLink(line, "tag"))];
  return [
    html(
      "div",
      { class: "heading" },
      picture(art, "art"),
      html("div", {}, html("h3", {}, card.name), html("p", { class: "faint small" }, whose.filter(Boolean).join(" · "))),
      button("×", () => select(""), "quiet small", { "aria-label": "Put it down" }),
    ),
    stats(card.stats),
    tags.length > 0 && html("div", { class: "row traits" }, tags),
    idle && html("p", { class: "hint small" }, ruleLink(idle)),
    ...choiceRows(choices),
    card.notes.length > 0 && html("p", { class: "faint small" }, card.notes.join(" ")),
  ];
}

function drawDesk() {
  const { sheet, scene } = state;
  const side = sheet ? (unitNamed(sheet.id)?.side ?? -1) : scene.prompt.side;
  const shown = !state.past && !state.tool && (sheet || (sideChoices().length > 0 && state.tab === "Log"));
  desk.hidden = !shown;
  if (!shown) return;
  desk.className = sheet ? "of-unit" : "of-side";
  desk.style.cssText = colours(side);
  if (sheet) return void fill(desk, unitCard(sheet));
  const { name, stats: figures } = position().sides[side];
  fill(desk, html("div", { class: "heading" }, emblem(side), html("h3", {}, name)), stats(figures), choiceRows(sideChoices()));
}

/** @type {WeakMap<Choice, Promise<Forecast[]>>} */
const asked = new WeakMap();

/** @param {Choice} choice */
function forecastsOf(choice) {
  if (choice.kind === "move" || choice.kind === "place") return Promise.resolve([]);
  const found = asked.get(choice) ?? call("POST", address("/forecast"), { orders: choice.orders }).catch(() => []);
  asked.set(choice, found);
  return /** @type {Promise<Forecast[]>} */ (found);
}

/**
 * Another way at the same target, with enough of its odds to be taken at once.
 * @param {Choice} choice
 * @param {Choice[]} choices
 */
function otherWay(choice, choices) {
  const look = button(choice.label, () => aimAt(choices, true, choice), "small", { title: "See its odds" });
  const go = button("Go", () => take(choice), "small", { "aria-label": `Go: ${choice.label}` });
  if (choice.kind === "attack") {
    // Its room is kept from the start, so that no button moves when the figure comes.
    const harm = look.appendChild(html("b", { class: "harm" }));
    forecastsOf(choice).then(([own]) => {
      if (own) fill(harm, `−${own.mean.toFixed(1)}`).title = `The ${own.measure} that it costs, on average`;
    });
  }
  return html("span", { class: "twin" }, look, go);
}

async function drawOdds() {
  const { aim } = state;
  const forecasts = aim ? await forecastsOf(aim.chosen) : [];
  if (aim !== state.aim) return;
  // A lone move is confirmed from the prompt, which leaves the map clear.
  const pinned = Boolean(aim?.pinned && (isAimed(aim.chosen) || aim.choices.length > 1));
  odds.hidden = !aim || !(pinned || forecasts.length);
  if (!aim || odds.hidden) return;
  const { choices, chosen } = aim;
  const ends = [hexOf(chosen), unitNamed(state.sheet?.id ?? "")?.at ?? -1].flatMap((at) => hexes().get(at) ?? []);
  odds.className = `${pinned ? "pinned" : ""} ${hasRoomOnLeft(ends) ? "" : "right"}`;
  const ways = choices.filter((choice) => choice !== chosen).map((choice) => otherWay(choice, choices));
  fill(
    odds,
    pinned &&
      html(
        "div",
        { class: "row" },
        button(chosen.label, () => take(chosen), "primary go"),
        html("button", { class: "button quiet", "data-rule": chosen.rule, "aria-label": "The rule" }, "?"),
        button("×", putDown, "quiet", { "aria-label": "Cancel" }),
      ),
    ways.length > 0 && html("div", { class: "group ways" }, ways),
    forecasts.map(forecast),
  );
}

watch(
  () => [state.sheet, state.past, state.tool, state.placing, state.tab, state.sheet ? "" : state.scene.revision, state.scene.prompt.yours],
  drawDesk,
);
watch(() => [state.aim], drawOdds);
