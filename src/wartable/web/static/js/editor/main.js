// The scenario editor: its bar and its tabs.

import { attempt } from "../dialogs.js";
import { button, fill, find } from "../dom.js";
import { ACTIONS } from "./actions.js";
import { draft, hand, history, hold, isKept, NO_TOOL, on, tell, travel, typed } from "./draft.js";
import "./input.js";
import { inspector } from "./inspector.js";
import { mapPanel } from "./map-panel.js";
import { missionPanel } from "./mission/panel.js";
import { problemList } from "./problems.js";
import { rulesPanel } from "./rules-panel.js";
import { sidesPanel } from "./sides-panel.js";
import { unitsPanel } from "./units-panel.js";

/** @type {Record<string, () => import("../dom.js").Child[]>} */
const TABS = { map: mapPanel, units: unitsPanel, sides: sidesPanel, mission: missionPanel, rules: rulesPanel };

const name = find("#name", HTMLInputElement);
const panel = find("#panel", HTMLElement);
let tab = Object.hasOwn(TABS, location.hash.slice(1)) ? location.hash.slice(1) : "map";

/** @param {string} wanted */
function open(wanted) {
  tab = wanted;
  window.history.replaceState(null, "", `#${tab}`);
  panel.scrollTop = 0;
  hold({ tool: NO_TOOL });
}

const controls = () => [...document.querySelectorAll("aside :is(select, input, textarea)")];

const stops = () => [...document.querySelectorAll("aside :is(select, input, textarea, button, summary, a)")];

/** Notes the focus and the caret, to put them back if the panels are drawn again with the same controls. */
function focusKeeper() {
  const [held, before] = [document.activeElement, stops()];
  const isBox = (/** @type {unknown} */ each) => each instanceof HTMLInputElement || each instanceof HTMLTextAreaElement;
  const [from, to] = isBox(held) ? [held.selectionStart, held.selectionEnd] : [null, null];
  return () => {
    const after = stops();
    const same = after[before.findIndex((each) => each === held)];
    if (document.activeElement !== document.body || after.length !== before.length || !(same instanceof HTMLElement) || same.tagName !== held?.tagName) return;
    same.focus({ preventScroll: true });
    // A number box tells nothing of its caret, and Tab selects all of it.
    if (isBox(same)) from === null ? same.select() : same.setSelectionRange(from, to);
  };
}

function arrange() {
  const refocus = focusKeeper();
  const focused = document.activeElement instanceof HTMLElement && document.activeElement.dataset.focus;
  const place = controls().findIndex((each) => each === document.activeElement);
  const label = document.activeElement instanceof HTMLSelectElement && document.activeElement.ariaLabel;
  const scrolled = panel.querySelector("[data-scroll]")?.scrollTop ?? 0;
  const tabs = Object.keys(TABS).map((each) =>
    button(each[0].toUpperCase() + each.slice(1), () => open(each), "quiet", { "aria-pressed": String(each === tab), "data-focus": each }),
  );
  find("#editor", HTMLElement).classList.toggle("armed", hand.tool.kind !== "select");
  find("#editor", HTMLElement).dataset.tab = tab;
  name.value = draft.scenario.name ?? "";
  fill(find("#tabs", HTMLElement), tabs);
  fill(panel, TABS[tab]()).querySelector("[data-scroll]")?.scrollTo(0, scrolled);
  fill(find("#inspector", HTMLElement), inspector());
  // The button that was pressed has been made anew.
  if (focused) [...document.querySelectorAll("button")].find((each) => each.dataset.focus === focused)?.focus();
  // So has a menu, though it may have moved along its sentence.
  const near = controls().map((each, index) => ({ each, gap: Math.abs(index - place) })).filter(({ each }) => each.ariaLabel === label);
  if (place >= 0 && label) /** @type {HTMLElement | undefined} */ (near.sort((one, other) => one.gap - other.gap)[0]?.each)?.focus({ preventScroll: true });
  refocus();
}

function showStatus() {
  const { unsaved, scenario } = draft.status;
  const status = !isKept() ? "Keeping…" : unsaved ? "Draft kept" : `Saved as ${scenario}`;
  fill(find("#standing", HTMLElement), draft.trouble || status).classList.toggle("problem", Boolean(draft.trouble));
  find("#undo", HTMLButtonElement).disabled = !history.undo.length;
  find("#redo", HTMLButtonElement).disabled = !history.redo.length;
  find("[data-action=copy]", HTMLElement).hidden = !scenario;
}

name.addEventListener("input", () => ((draft.scenario.name = name.value.trim()), typed()));
find("#undo", HTMLElement).addEventListener("click", () => travel("undo"));
find("#redo", HTMLElement).addEventListener("click", () => travel("redo"));
for (const each of document.querySelectorAll("button")) {
  const { action } = each.dataset;
  if (!action) continue;
  each.addEventListener("click", () => attempt(ACTIONS[action]));
  each.disabled = false;
}
name.disabled = false;
on("rearrange", arrange);
on("change", showStatus);
on("review", showStatus);
on("review", () => fill(find("#problems", HTMLElement), problemList(open)));
tell("rearrange", "review");
