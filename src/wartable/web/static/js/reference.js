// Searching the bestiary and the rules, and working out odds as the form changes.

import { find, html, queryOf } from "./dom.js";
import "./rules.js";

const search = document.querySelector("#search");
const trait = document.querySelector("#trait");
const question = document.querySelector("#question");

function filter() {
  const words = search instanceof HTMLInputElement ? search.value.toLowerCase().split(" ") : [];
  const wanted = trait instanceof HTMLSelectElement ? trait.value : "";
  const entries = [...document.querySelectorAll("article")];
  for (const entry of entries) {
    const text = entry.textContent.toLowerCase();
    const hasTrait = !wanted || entry.dataset.traits?.split(" ").includes(wanted);
    entry.hidden = !(hasTrait && words.every((word) => text.includes(word)));
  }
  const found = entries.filter((entry) => !entry.hidden).length;
  find("#found", HTMLElement).textContent = found < entries.length ? `${found} of ${entries.length}` : "";
}

/** @param {HTMLFormElement} form */
async function workOut(form) {
  const query = `?${queryOf(form)}`;
  history.replaceState(null, "", query);
  const answer = await answerTo(query);
  if (location.search === query) find("#answer", HTMLElement).replaceChildren(...answer);
}

/**
 * The odds, or why there are none: the last answer must not stand beside a new question.
 * @param {string} query
 */
async function answerTo(query) {
  const problem = (/** @type {string} */ words) => [html("p", { class: "panel problem" }, words)];
  try {
    const response = await fetch(query);
    if (!response.ok) return problem((await response.json().catch(() => null))?.error ?? "Something went wrong in wartable.");
    return [...new DOMParser().parseFromString(await response.text(), "text/html").querySelectorAll("#answer > *")];
  } catch {
    return problem("The odds cannot be worked out, as wartable cannot be reached. Is it still running?");
  }
}

search?.addEventListener("input", filter);
trait?.addEventListener("input", filter);
if (question instanceof HTMLFormElement) question.addEventListener("change", () => workOut(question));
