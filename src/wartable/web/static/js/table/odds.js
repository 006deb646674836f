// The odds of what the unit in hand is pointed at, and the other ways to go at it.

import { hasRoomOnLeft } from "../board/camera.js";
import { button, fill, find, html } from "../dom.js";
import { aimAt, hexOf, isAimed, putDown, take } from "./picking.js";
import { castOdds } from "./powers.js";
import { ask } from "./server.js";
import { hexesAt, state, unitNamed, watch } from "./state.js";
import { forecast } from "./view-models.js";

/** @import { Choice, Forecast } from "../server-types.js" */

const odds = find("#forecast", HTMLElement);

/** @type {WeakMap<Choice, Promise<Forecast[]>>} */
const asked = new WeakMap();

/** @param {Choice} choice */
function forecastsOf(choice) {
  if (choice.kind === "move" || (choice.kind === "place" && !choice.power)) return Promise.resolve([]);
  const found = asked.get(choice) ?? ask("POST /table/{key}/forecast", {}, { orders: choice.orders }).catch(() => []);
  asked.set(choice, found);
  return found;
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
    const average = look.appendChild(html("b", { class: "average" }));
    forecastsOf(choice).then(([own]) => {
      if (own?.measure) fill(average, `−${own.mean.toFixed(1)}`).title = `The ${own.measure} that it costs, on average`;
    });
  }
  return html("span", { class: "twin" }, look, go);
}

async function drawOdds() {
  const { aim } = state;
  const forecasts = aim ? await forecastsOf(aim.chosen) : [];
  if (aim !== state.aim) return;
  // A lone move is confirmed from the prompt, which leaves the map clear.
  const pinned = Boolean(aim?.pinned && (isAimed(aim.chosen) || aim.chosen.power || aim.choices.length > 1));
  odds.hidden = !aim || !(pinned || forecasts.length);
  if (!aim || odds.hidden) return;
  const { choices, chosen } = aim;
  const ends = hexesAt([hexOf(chosen), unitNamed(state.sheet?.id ?? "")?.at ?? -1]);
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
    chosen.power ? castOdds(chosen, forecasts) : forecasts.map(forecast),
  );
}

watch(() => [state.aim], drawOdds);
