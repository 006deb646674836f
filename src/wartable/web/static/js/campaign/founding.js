// The home page's button for a new campaign.

import { call } from "../api.js";
import { attempt, openDialog } from "../dialogs.js";
import { find, html } from "../dom.js";
import { labelled, menu, plain } from "../fields.js";
import { leaveFor } from "../presses.js";

const maker = find("#new-campaign", HTMLButtonElement);

maker.addEventListener("click", () => {
  const name = html("input", { required: true, maxlength: 80, autocomplete: "off" });
  const sides = ["The party", "The enemy"].map((value) => html("input", { value, required: true, maxlength: 80 }));
  const ruleset = menu(plain(String(maker.dataset.rulesets).split(" ")), "");
  const found = async () => leaveFor((await call("POST /campaigns/new", {}, { name: name.value, ruleset: ruleset.value, sides: sides.map(({ value }) => value) })).address);
  const fields = [labelled("Name", name), labelled("The players’ side", sides[0]), labelled("Their enemy", sides[1]), labelled("The rules of its armies", ruleset)];
  const note = html("p", { class: "faint small" }, "Or begin with the survivors of a finished battle, from its Aftermath.");
  openDialog("A new campaign", [...fields, note], { label: "Prepare it", action: () => attempt(found) });
});
