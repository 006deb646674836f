// Starting a scenario.

import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { find } from "../dom.js";
import "../files.js";
import { leaveFor } from "../presses.js";

const form = find("#begin", HTMLFormElement);
const typed = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

function showMap() {
  const { name, ...landscape } = typed();
  for (const each of form.querySelectorAll("section")) if (each.dataset.ruleset) each.hidden = each.dataset.ruleset !== landscape.ruleset;
  if (form.querySelector("[type=number]:invalid")) return;
  find("#landscape", HTMLImageElement).src = `/art/landscape.svg?${new URLSearchParams(landscape)}`;
}

form.addEventListener("change", showMap);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { theme, seed } = typed();
  attempt(async () => leaveFor(`${(await call("POST /drafts", {}, typed())).address}?${new URLSearchParams({ theme, seed })}`));
});
for (const each of form.querySelectorAll("button")) {
  const { template } = each.dataset;
  if (!template) continue;
  each.addEventListener("click", () => {
    const { name, ruleset } = typed();
    attempt(async () => leaveFor(`${(await call("POST /drafts/template", {}, { name: name.trim(), ruleset, template })).address}#mission`));
  });
}
find("#another", HTMLElement).addEventListener("click", () => {
  find("[name=seed]", HTMLInputElement).valueAsNumber += 1;
  showMap();
});
showMap();
