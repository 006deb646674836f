// Saving the draft as a scenario, and what can be done with it then.

import { call, Refusal } from "../api.js";
import { confirmed, notify } from "../dialogs.js";
import { address, draft, send, tell } from "./draft.js";

async function settle() {
  await send();
  if (draft.trouble) throw new Refusal(draft.trouble, 400);
}

/** @returns {Promise<string | null>} The scenario's address, unless the game master thought better of it. */
async function save(how = {}) {
  await settle();
  try {
    draft.standing = await call("POST", `${address}/save`, how);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 428)) throw error;
    return (await confirmed(error.message, "Replace it")) ? save({ insist: true }) : null;
  }
  tell("review");
  return `/scenarios/${encodeURIComponent(draft.standing.scenario)}`;
}

/** @param {object} how */
async function saveAndSay(how) {
  if (await save(how)) notify(`Saved among your scenarios as ${draft.standing.scenario}.`, "good");
}

/** @type {Record<string, () => Promise<unknown>>} By each button's `data-action`. */
export const ACTIONS = {
  save: () => saveAndSay({}),
  copy: () => saveAndSay({ as_copy: true }),

  async download() {
    await settle();
    location.assign(`${address}/file`);
  },

  async simulate() {
    const scenario = await save();
    if (!scenario) return;
    const { study } = await call("POST", `${scenario}/simulate`, {});
    location.assign(`${scenario}/fairness#${study}`);
  },

  async print() {
    const scenario = await save();
    if (scenario) location.assign(`${scenario}/print`);
  },

  async play() {
    if (await save()) location.assign((await call("POST", "/games", { scenario: draft.standing.scenario })).address);
  },

  async refresh() {
    await settle();
    await call("POST", `${address}/refresh`);
    location.reload();
  },
};
