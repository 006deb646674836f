// Notices that pass, and dialogs that wait.

import { Refusal } from "./api.js";
import { button, html } from "./dom.js";
import { once } from "./presses.js";

/** @import { Child } from "./dom.js" */

const NOTICE_MS = 6000;
const UNCONFIRMED = 428;

export const dropNotice = () => document.querySelector(".notice")?.remove();

/**
 * @param {Child | Child[]} message
 * @param {string} looks `good` for news that is not a refusal.
 */
export function notify(message, looks = "") {
  dropNotice();
  const notice = html("div", { class: `notice ${looks}`, role: "alert", popover: "manual" }, message);
  notice.addEventListener("click", () => notice.remove());
  document.body.append(notice);
  // As a popover it shows above an open dialog too.
  notice.showPopover?.();
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** @param {import("./server-types.js").Line} refusal */
export function refuse({ text, rule }) {
  notify([text, " ", rule && html("button", { class: "rule-link", "data-rule": rule }, "See the rule")]);
}

/**
 * Do something that the server may refuse, and show the refusal. The button that asked for it waits meanwhile.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await once(action);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse({ text: error.message, rule: error.rule });
    return false;
  }
}

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {{label: string, action: () => Promise<boolean> | boolean}} [submit] The dialog stays if it gives false.
 */
export function openDialog(title, content, submit) {
  const footer = html(
    "footer",
    { class: "row" },
    button(submit ? "Cancel" : "Close", () => dialog.close()),
    submit && html("button", { class: "button primary" }, submit.label),
  );
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await submit?.action()) dialog.close();
  };
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    { "aria-label": title },
    html("form", { class: "stack", onsubmit }, html("h2", {}, title), content, footer),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} label What the button that agrees says.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, label) {
  return new Promise((resolve) => {
    const action = () => (resolve(true), true);
    const dialog = openDialog("Are you sure?", [html("p", {}, question)], { label, action });
    dialog.addEventListener("close", () => resolve(false));
  });
}

/**
 * Ask for something that the server may want confirmed. If it does and the user agrees, ask again and insist.
 * @template T
 * @param {string} label What the button that agrees says.
 * @param {(insist: boolean) => Promise<T>} ask
 * @returns {Promise<T | false>} False if the user thought better of it.
 */
export async function insisting(label, ask) {
  try {
    return await ask(false);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== UNCONFIRMED) throw error;
    return (await confirmed(error.message, label)) && ask(true);
  }
}
