// Downloading what a form asks for, so that a mistake is shown on the form and what was typed stays.

import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { fill, find, html, queryOf } from "../dom.js";
import { download } from "../download.js";

for (const form of document.querySelectorAll("form")) {
  const status = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  /** @type {(textContent: string, className: string) => unknown} */
  const say = (textContent, className) => Object.assign(status, { textContent, className, hidden: !textContent });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const action = event.submitter?.getAttribute("formaction") ?? form.action;
    const typed = queryOf(form);
    attempt(async () => {
      say("Making it…", "faint");
      const problem = await download(`${action}?${typed}`).then(() => "", (error) => error.message);
      say(problem, "problem");
    });
  });
}

const pixels = find("#export [name=pixels]", HTMLInputElement);

async function showGridSettings() {
  const [name, asked] = [find("#export", HTMLFormElement).dataset.scenario ?? "", pixels.value];
  const grids = pixels.validity.valid ? await call("GET /scenarios/{name}/grid", { name, pixels: asked }).catch(() => []) : [];
  if (asked !== pixels.value) return;
  const lines = (/** @type {Record<string, string>} */ settings) =>
    Object.entries(settings).map(([label, value]) => html("p", { class: "small" }, html("span", { class: "faint" }, `${label}: `), value));
  fill(find("#grids", HTMLElement), grids.map(({ tabletop, settings }) => html("div", {}, html("h3", {}, tabletop), lines(settings))));
}

pixels.addEventListener("input", showGridSettings);
showGridSettings();
