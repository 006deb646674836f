// The unit that is picked, with all that a scenario can say of it.

import { button, html } from "../dom.js";
import { labelled, menu } from "../fields.js";
import { badge, stats } from "../workshop/cards.js";
import { field, liveForm } from "../workshop/forms.js";
import { commit, draft, hand, typed } from "./draft.js";
import { directions, dismiss, enlist, kindOf, sideOf, turn } from "./pieces.js";

const HINTS = {
  select: "Click a unit to change it, and drag it to move it. Or pick something on the left to put on the map.",
  terrain: "Click or drag to paint.",
  feature: "Click or drag to paint it over the terrain.",
  unit: "Click a hex to place it. With Shift, it shares the hex, as one that joins another or arrives later may.",
  fixture: "Click a hex to put it there.",
  objective: "Click a hex to make it an objective, and again to undo that.",
};

const OWN = [field("id", "Id", { help: "One word, for orders and the log.", default: "automatic" }), field("at", "Hex")];
const LOCKED = field("locked", "Locked", { kind: "flag", help: "Balancing leaves it alone." });

export function inspector() {
  const { unit } = hand;
  if (!unit) {
    const keys = "Right-click takes something off a hex. Esc puts the tool down, and Ctrl+Z undoes.";
    return [html("p", {}, HINTS[hand.tool.kind]), html("p", { class: "faint small" }, keys)];
  }
  const [kind, side] = [kindOf(unit), sideOf(unit)];
  const sides = menu(draft.scenario.sides.map(({ name }, index) => [String(index), name]), String(side), (index) => {
    dismiss(unit);
    enlist(unit, Number(index));
    commit();
  });
  const form = liveForm([...OWN, ...draft.palette.unit_fields, LOCKED], unit, typed);
  form.prepend(labelled("Side", sides));
  const turners = [button("↶ Turn", () => turn(unit, -1), "small", { title: "Q" }), button("Turn ↷", () => turn(unit, 1), "small", { title: "E" })];
  const remove = button("Remove", () => (dismiss(unit), commit()), "danger small", { title: "Delete" });
  return [
    html("header", { class: "titled" }, badge(kind?.icon ?? "", side), html("h3", {}, unit.unit)),
    kind && stats(kind),
    kind && html("div", { class: "row" }, kind.traits.map(([label, text]) => html("span", { class: "tag", title: text }, label))),
    html("div", { class: "row" }, directions().length > 0 && turners, remove),
    form,
  ];
}
