// Saving the draft as a scenario, and what can be done with it then.

import { addressOf, call, Refusal } from "../api.js";
import { confirmed, insisting, notify } from "../dialogs.js";
import { leaveFor } from "../presses.js";
import { draft, send, tell } from "./draft.js";

const { id } = draft;

async function settle() {
  await send();
  if (draft.trouble) throw new Refusal(draft.trouble, 400);
}

/** @returns {Promise<string | null>} The scenario's key, unless the game master thought better of it. */
async function save(how = {}) {
  const saved = await insisting("Replace it", async (insist) => {
    await settle();
    return call("POST /drafts/{id}/save", { id }, { ...how, insist });
  });
  if (!saved) return null;
  draft.status = saved;
  tell("review");
  return draft.status.scenario;
}

/**
 * The key of a scenario that is just like the draft. One that is saved already is changed only if its owner agrees.
 * @param {string} purpose
 */
async function asScenario(purpose) {
  await settle();
  const { unsaved, scenario, original } = draft.status;
  if (original || !unsaved) return original || scenario;
  const question = `To ${purpose} it as it is here, your changes must be saved over the scenario “${scenario}”. To leave that as it is, press Cancel and then Save a copy.`;
  return !scenario || (await confirmed(question, `Save and ${purpose}`)) ? save() : null;
}

/** @param {object} how */
async function saveAndSay(how) {
  if (await save(how)) notify(`Saved among your scenarios as ${draft.status.scenario}.`, "good");
}

/** @param {string} pack A bundled one. The page stays, and with it the undo history. */
export async function include(pack) {
  await settle();
  await call("POST /drafts/{id}/include", { id }, { pack });
  const now = await call("GET /drafts/{id}", { id });
  Object.assign(draft, { palette: now.palette, review: now.review, status: now });
  tell("rearrange", "review");
}

/** @type {Record<string, () => Promise<unknown>>} By each button's `data-action`. */
export const ACTIONS = {
  save: () => saveAndSay({}),
  copy: () => saveAndSay({ as_copy: true }),

  async download() {
    await settle();
    location.assign(`/drafts/${id}/file`);
  },

  async simulate() {
    const name = await asScenario("simulate");
    if (!name) return;
    const { study } = await call("POST /scenarios/{name}/simulate", { name }, {});
    leaveFor(`${addressOf("/scenarios/{name}/fairness", { name })}#${study}`);
  },

  async print() {
    const name = await asScenario("print");
    if (name) leaveFor(addressOf("/scenarios/{name}/print", { name }));
  },

  async play() {
    const scenario = await asScenario("play");
    if (scenario) leaveFor((await call("POST /games", {}, { scenario })).address);
  },

  async refresh() {
    await settle();
    await call("POST /drafts/{id}/refresh", { id });
    location.reload();
  },
};
