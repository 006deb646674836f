// The form of one change to a war: the game master's own, a line of a preview, or one that is prepared.

import { attempt, openDialog } from "../dialogs.js";
import { fill, html } from "../dom.js";
import { labelled, menu } from "../fields.js";
import { field, liveForm } from "../forms.js";
import { ask } from "./server.js";

/** @import { ChangeForm, FormField } from "../server-types.js" */
/** @typedef {Record<string, any>} Change */

/**
 * The field for what a unit or a hero has spent, if anything. A box that is emptied gives all its uses back.
 * @param {Change} values
 */
function usesField({ uses = {} }) {
  const parts = Object.keys(uses).map((name) => field(name, name, { kind: "number", most: 1000 }));
  return parts.length ? [field("uses", "Uses left", { kind: "group", parts })] : [];
}

/**
 * What a key is set to when its control is emptied.
 * @param {FormField} field
 * @returns {unknown}
 */
const emptied = ({ kind, default: usual }) => (kind === "list" ? [] : kind === "group" ? {} : kind === "flag" ? Boolean(usual) : (usual ?? undefined));

/**
 * A change's form. It gives the keys that it began with, and those that now differ from how things stand.
 * @param {ChangeForm[]} kinds
 * @param {Change} change One with no `op` may become any.
 * @param {Change} now How its unit or hero stands.
 */
export function changeForm(kinds, change, now = {}) {
  const holder = html("div");
  let kind = kinds.find(({ op }) => op === change.op) ?? kinds[0];
  /** @type {Change} */
  let values = {};
  const fields = () => [...kind.fields, ...usesField({ ...now, ...change })];
  function show() {
    values = structuredClone({ ...now, ...change });
    // A form that is opened on one unit or hero shows their values, which another name would take over.
    const settled = Object.keys(now).length ? Object.keys(change) : [];
    fill(holder, liveForm(fields().filter(({ key }) => !settled.includes(key)), values));
  }
  /** @param {string} op */
  function choose(op) {
    kind = kinds.find((each) => each.op === op) ?? kind;
    show();
  }
  function read() {
    const all = { ...Object.fromEntries(fields().map((each) => [each.key, each.key in now ? emptied(each) : undefined])), ...values, op: kind.op };
    const given = Object.entries(all).filter(([key, value]) => key in change || JSON.stringify(value) !== JSON.stringify(now[key]));
    return Object.fromEntries(given.filter(([, value]) => value !== undefined));
  }
  show();
  const choice = !change.op && labelled("What happens", menu(kinds.map(({ op, title }) => [op, title]), kind.op, choose));
  return { title: change.op ? kind.title : "A change", content: [choice, holder], read };
}

/**
 * @param {Change} change
 * @param {Change} now
 * @param {(change: Change) => Promise<unknown>} make The dialog stays if this is refused.
 */
export async function askForChange(change, now, make) {
  const form = changeForm((await ask("GET /campaigns/{key}/forms")).changes, change, now);
  const title = Object.keys(now).length ? `Change ${now.name ?? change.id}` : form.title;
  openDialog(title, form.content, { label: "Make it so", action: () => attempt(() => make(form.read())) });
}
