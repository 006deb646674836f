// The Rules tab: the story, the objectives and the house rules.

import { button, html } from "../dom.js";
import { field, liveForm } from "../forms.js";
import { commit, draft, typed } from "./draft.js";
import { objectives, toggleObjective } from "./pieces.js";
import { toolButton } from "./tools.js";

export function rulesPanel() {
  const { scenario } = draft;
  const rules = { ...scenario.house_rules };
  const changed = () => {
    if (Object.keys(rules).length) scenario.house_rules = rules;
    else delete scenario.house_rules;
    typed();
  };
  const known = draft.palette.house_rules;
  // A misspelt rule from a file gets a box too, so that it can be emptied.
  const strange = Object.keys(rules).filter((key) => !known.some((each) => each.key === key));
  const each = [...strange.map((key) => field(key, key)), ...known].map((rule) =>
    html("div", { class: "house-rule" }, liveForm([rule], rules, changed), html("p", { class: "faint small" }, rule.help.replaceAll("`", ""))),
  );
  const marked = objectives().map((at) => button(`${at} ×`, () => (toggleObjective(at), commit()), "small"));
  return [
    liveForm([field("description", "The story so far")], scenario, typed),
    html("h4", {}, "Objectives"),
    html("div", { class: "row" }, toolButton({ kind: "objective", name: "" }, ["Mark objectives"], "small"), marked),
    html("h4", {}, "House rules"),
    ...each,
  ];
}
