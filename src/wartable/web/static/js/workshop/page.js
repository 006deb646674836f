// What the pages for preparing a game have in common.

import { addressOf, call } from "../api.js";
import { insisting } from "../dialogs.js";

export const query = new URLSearchParams(location.search);

export const ruleset = query.get("ruleset") ?? "";

/** Where to go once something is saved: the draft that this page was opened from, or the list of packs. */
export function wayBack() {
  const draft = query.get("draft");
  return draft ? `/editor/${encodeURIComponent(draft)}#${query.get("tab") === "sides" ? "sides" : "units"}` : addressOf("/homebrew", { ruleset });
}

/**
 * Change one of the user's packs, asking first if that would replace an entry of the same name.
 * @param {{pack: string, added: object[], removed?: string[][]}} change
 * @returns {Promise<boolean>} False if the game master thought better of it.
 */
export async function changePack(change) {
  return Boolean(await insisting("Replace it", (insist) => call("POST /homebrew/stock", { ruleset }, { ...change, ask: !insist })));
}

/**
 * For work that is asked for at every keystroke: one run at a time, and one more if it was asked for meanwhile.
 * @param {() => Promise<unknown>} work
 */
export function inTurn(work) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let waiting = false;
  return () => {
    if (!waiting) last = last.catch(() => {}).then(() => ((waiting = false), work()));
    waiting = true;
    return last;
  };
}

/**
 * @param {File} file
 * @returns {Promise<{name: string, data: string}>}
 */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
