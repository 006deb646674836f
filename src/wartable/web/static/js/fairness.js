// Starting a simulation or a search for balance, and using its result.

import { call } from "./api.js";
import { attempt } from "./dialogs.js";
import { find, queryOf } from "./dom.js";
import { followJobs, job, result, turnToJob } from "./following.js";
import { leaveFor } from "./presses.js";

const simulation = find("#simulate", HTMLFormElement);
const balancing = find("#balance", HTMLFormElement);
const name = simulation.dataset.scenario ?? "";

/**
 * @param {"simulate" | "balance"} what
 * @param {object} more
 */
async function start(what, more = {}) {
  if (!simulation.reportValidity()) return;
  const typed = new FormData(simulation);
  const bots = Object.fromEntries([...simulation.querySelectorAll("select")].map((each) => [each.dataset.side, each.value]));
  const given = { games: Number(typed.get("games")) || null, seed: Number(typed.get("seed")), bots, ...more };
  const started = await call(`POST /scenarios/{name}/${what}`, { name }, given);
  // So that a reload shows the question beside its answer.
  history.replaceState(null, "", `?${filledIn()}${location.hash}`);
  turnToJob(started);
}

/** What the forms hold, as the page's query. A target that the server would refuse is left out. */
function filledIn() {
  const forms = balancing.checkValidity() ? [simulation, balancing] : [simulation];
  return new URLSearchParams(forms.flatMap((form) => [...queryOf(form)]).filter(([, value]) => value));
}

/** @param {unknown} number */
async function watch(number) {
  leaveFor((await call("POST /studies/{id}/games/{number}", { id: job(), number: Number(number) })).address);
}

async function keep() {
  turnTo((await call("POST /studies/{id}/keep", { id: job() })).scenario);
}

/**
 * A kept proposal is shown on its own scenario's page, so that no button near it starts the original.
 * @param {string} [kept]
 */
function turnTo(kept) {
  if (!kept) return;
  // On a phone it is below the forms.
  if (kept === name) result.scrollIntoView({ block: "nearest" });
  else location.replace(`/scenarios/${encodeURIComponent(kept)}/fairness?${filledIn()}${location.hash}`);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const typed = new FormData(form);
  const goal = { side: typed.get("side"), target: Number(typed.get("target")) / 100, locked: typed.getAll("locked") };
  if (form === simulation) attempt(() => start("simulate"));
  else if (form === balancing) attempt(() => start("balance", goal));
  else attempt(() => watch(typed.get("number")));
});
result.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target.dataset.game) attempt(() => watch(target.dataset.game));
  else if ("keep" in target.dataset) attempt(keep);
});
followJobs(() => turnTo(result.querySelector("section")?.dataset.kept));
