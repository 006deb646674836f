// The home page's buttons.

import { call } from "./api.js";
import "./campaign/founding.js";
import { attempt, openDialog } from "./dialogs.js";
import { find, html } from "./dom.js";
import { labelled } from "./fields.js";
import "./files.js";
import "./lessons.js";
import "./starting.js";

for (const each of document.querySelectorAll("button")) {
  const { rename, name = "" } = each.dataset;
  if (rename) each.addEventListener("click", () => renameScenario(rename, name));
}

find("#open", HTMLButtonElement).addEventListener("click", () => find("#upload", HTMLInputElement).click());

/**
 * @param {string} key
 * @param {string} name
 */
function renameScenario(key, name) {
  const box = html("input", { value: name, required: true, maxlength: 80, autocomplete: "off" });
  async function rename() {
    await call("PATCH /scenarios/{name}", { name: key }, { name: box.value });
    location.reload();
  }
  openDialog("Rename the scenario", [labelled("Name", box)], { label: "Rename", action: () => attempt(rename) });
  box.select();
}
