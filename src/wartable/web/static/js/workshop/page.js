// What the pages for preparing a game have in common.

import { call } from "../api.js";
import { attempt, confirmed } from "../dialogs.js";

export const query = new URLSearchParams(location.search);

/** @param {string} address */
export const forRuleset = (address, more = {}) =>
  `${address}?${new URLSearchParams({ ruleset: query.get("ruleset") ?? "", ...more })}`;

/** Where to go once something is saved: the draft that this page was opened from, or the list of packs. */
export function wayBack() {
  const draft = query.get("draft");
  return draft ? `/editor/${encodeURIComponent(draft)}#units` : forRuleset("/homebrew");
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

/** Work the file inputs that have `data-upload`, and the buttons that have `data-delete` and `data-question`. */
export function wireFiles() {
  for (const input of document.querySelectorAll("input")) {
    if (!input.dataset.upload) continue;
    input.addEventListener("change", async () => {
      const file = input.files?.[0];
      const address = `${input.dataset.upload}?name=${encodeURIComponent(file?.name ?? "")}`;
      if (file) await attempt(async () => location.assign((await call("POST", address, file)).address));
      input.value = "";
    });
  }
  for (const each of document.querySelectorAll("button")) {
    const { delete: address, question } = each.dataset;
    if (!address) continue;
    each.addEventListener("click", async () => {
      if (question && !(await confirmed(question, "Delete"))) return;
      if (await attempt(() => call("DELETE", address))) location.reload();
    });
  }
}
