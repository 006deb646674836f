// The scenario editor: its bar, its tabs and its list of problems.

import { attempt } from "../dialogs.js";
import { button, fill, find, html } from "../dom.js";
import { ACTIONS } from "./actions.js";
import { magnify } from "./board.js";
import { draft, history, hold, isKept, on, tell, travel, typed } from "./draft.js";
import { inspector } from "./inspector.js";
import { mapPanel } from "./map-panel.js";
import "./pointer.js";
import { rulesPanel } from "./rules-panel.js";
import { sidesPanel } from "./sides-panel.js";
import { unitsPanel } from "./units-panel.js";

/** @type {Record<string, () => import("../dom.js").Child[]>} */
const TABS = { map: mapPanel, units: unitsPanel, sides: sidesPanel, rules: rulesPanel };
/** @type {Record<string, string>} The tab on which each part of a scenario is mended. */
const TAB_OF = { map: "map", sides: "sides", initiative: "sides" };

const name = find("#name", HTMLInputElement);
const panel = find("#panel", HTMLElement);
let tab = Object.hasOwn(TABS, location.hash.slice(1)) ? location.hash.slice(1) : "map";

/** @param {string} wanted */
function open(wanted) {
  tab = wanted;
  window.history.replaceState(null, "", `#${tab}`);
  panel.scrollTop = 0;
  hold({ tool: { kind: "select", name: "" } });
}

function arrange() {
  const focused = document.activeElement instanceof HTMLElement && document.activeElement.dataset.focus;
  const scrolled = panel.querySelector("[data-scroll]")?.scrollTop ?? 0;
  const tabs = Object.keys(TABS).map((each) =>
    button(each[0].toUpperCase() + each.slice(1), () => open(each), "quiet", { "aria-pressed": String(each === tab), "data-focus": each }),
  );
  name.value = draft.scenario.name ?? "";
  fill(find("#tabs", HTMLElement), tabs);
  fill(panel, TABS[tab]()).querySelector("[data-scroll]")?.scrollTo(0, scrolled);
  fill(find("#inspector", HTMLElement), inspector());
  // The button that was pressed has been made anew.
  if (focused) [...document.querySelectorAll("button")].find((each) => each.dataset.focus === focused)?.focus();
}

function showStanding() {
  const { unsaved, scenario } = draft.standing;
  const standing = !isKept() ? "Keeping…" : unsaved ? "Draft kept" : `Saved as ${scenario}`;
  fill(find("#standing", HTMLElement), draft.trouble || standing).classList.toggle("problem", Boolean(draft.trouble));
  find("#undo", HTMLButtonElement).disabled = !history.undo.length;
  find("#redo", HTMLButtonElement).disabled = !history.redo.length;
  find("[data-action=copy]", HTMLElement).hidden = !scenario;
}

/** @param {import("./types.js").Problem} problem */
function problemButton({ message, path, grave }) {
  const [part, side, list, index] = path;
  const unit = part === "sides" && list === "units" && draft.scenario.sides[Number(side)]?.units?.[Number(index)];
  const go = () => {
    if (unit) hold({ unit });
    else if (part === "name") name.focus();
    else open(part === "sides" && !grave ? "units" : (TAB_OF[part] ?? "rules"));
  };
  return html("button", { class: grave ? "fault grave" : "fault", onclick: go }, unit && html("b", {}, `${unit.at ?? ""} `), message);
}

function showProblems() {
  const { problems, newer } = draft.review;
  const refresh = button("Use the packs’ versions", () => attempt(ACTIONS.refresh), "small");
  fill(
    find("#problems", HTMLElement),
    problems.map(problemButton),
    !problems.length && html("p", { class: "sound" }, "None. It is ready to play."),
    newer.length > 0 && [html("p", { class: "small" }, `Your packs differ from this scenario’s ${newer.join(", ")}.`), refresh],
  );
}

name.addEventListener("input", () => ((draft.scenario.name = name.value.trim()), typed()));
find("#undo", HTMLElement).addEventListener("click", () => travel("undo"));
find("#redo", HTMLElement).addEventListener("click", () => travel("redo"));
for (const each of document.querySelectorAll("button")) {
  const { action, zoom } = each.dataset;
  if (action) each.addEventListener("click", () => attempt(ACTIONS[action]));
  if (zoom) each.addEventListener("click", () => magnify(Number(zoom)));
}
on("rearrange", arrange);
on("change", showStanding);
on("review", showStanding);
on("review", showProblems);
tell("rearrange", "review");
