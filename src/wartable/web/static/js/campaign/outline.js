// A campaign's file as it is being prepared. Every edit is sent at once, and counts only if the server takes it.

import { attempt, confirmed, openDialog } from "../dialogs.js";
import { button, html } from "../dom.js";
import { liveForm } from "../forms.js";
import { ask } from "./server.js";

/** @import { Child } from "../dom.js" */
/** @import { Battleground, FormField, Forms, Preparation } from "../server-types.js" */
/** @typedef {Record<string, any>} Values */
/** @typedef {(string | number)[]} Path */

export const state = /** @type {{now: Preparation, forms: Forms, grounds: Battleground[], changed: () => void}} */ ({});

/** @param {Promise<Preparation>} preparation */
export async function take(preparation) {
  state.now = await preparation;
  [state.forms, state.grounds] = await Promise.all([ask("GET /campaigns/{key}/forms", { prepared: 1 }), ask("GET /campaigns/{key}/scenarios")]);
  state.changed();
}

/**
 * @param {Path} path
 * @returns {any}
 */
export const at = (path) => path.reduce((holder, step) => holder?.[step], state.now.document);

/** @param {Path} list */
export const afterLast = (list) => [...list, at(list)?.length ?? 0];

/**
 * @param {(file: Values) => void} edit It is given a copy.
 * @param {object} more
 */
export function revise(edit, more = {}) {
  const file = structuredClone(state.now.document);
  edit(file);
  return attempt(() => take(ask("PUT /campaigns/{key}/outline", {}, { revision: state.now.revision, document: file, ...more })));
}

/**
 * Put a value in a file, or with none take away what is there.
 * @param {Values} file
 * @param {Path} path
 * @param {Values} [value]
 */
export function put(file, path, value) {
  const last = path[path.length - 1];
  const holder = path.slice(0, -1).reduce((each, step, place) => (each[step] ??= typeof path[place + 1] === "number" ? [] : {}), file);
  const old = holder[last]?.name;
  if (value) holder[last] = value;
  else if (Array.isArray(holder)) holder.splice(Number(last), 1);
  else delete holder[last];
  const keys = NAMED_BY[path[path.length - 2]];
  if (keys && old && value?.name && old !== value.name) follow(file, keys, old, value.name);
}

/** The keys under which a file names a part, by the list that the part is in. */
const NAMED_BY = /** @type {Record<string, string[]>} */ ({
  battles: ["battle"],
  armies: ["army", "from"],
  heroes: ["hero"],
  sides: ["side", "from", "to", "won", "lost", "winner"],
});

/**
 * Have whatever names a part follow it to its new name.
 * @param {any} holder
 * @param {string[]} keys
 * @param {string} old
 * @param {string} name
 */
function follow(holder, keys, old, name) {
  for (const [key, value] of Object.entries(holder ?? {})) {
    if (keys.includes(key) && [value].flat().includes(old)) holder[key] = Array.isArray(value) ? value.map((each) => (each === old ? name : each)) : name;
    // A force's `side` is its scenario's, and with no `from` it draws on the war's side of that name.
    else if (key === "forces") for (const force of value ?? []) follow(Object.assign(force, { from: force.from?.length ? force.from : [force.side] }), keys.filter((each) => each === "from"), old, name);
    else if (typeof value === "object") follow(value, keys, old, name);
  }
}

/**
 * A dialog for one part of the file, which may be a new one.
 * @param {string} title
 * @param {Path} path
 * @param {Child[]} content
 * @param {(file: Values) => void} write
 * @param {(file: Values) => void} erase
 */
export function editPart(title, path, content, write, erase = (file) => put(file, path)) {
  const remove = async () => {
    if ((await confirmed("Remove this from the campaign, with all that is in it?", "Remove")) && (await revise(erase))) dialog.close();
  };
  const removable = path.length > 0 && at(path) && html("div", { class: "row" }, button("Remove", remove, "danger small"));
  const dialog = openDialog(title, [...content, removable], { label: "Save", action: () => revise(write) });
}

/**
 * The same for a part that is a plain form. Keys that the form does not show are kept.
 * @param {string} title
 * @param {Path} path
 * @param {FormField[]} fields
 * @param {Values} start
 */
export function editFields(title, path, fields, start = {}) {
  const values = structuredClone(at(path) ?? start);
  editPart(title, path, [liveForm(fields, values)], (file) => put(file, path, values));
}

/**
 * One line of the page, with its button.
 * @param {Child | Child[]} words
 * @param {string} name What the button is for, for those who cannot see the line.
 * @param {() => void} edit
 */
export const entry = (words, name, edit) =>
  html("div", { class: "row member entry" }, html("div", {}, words), button("Change", edit, "quiet small", { "aria-label": `Change ${name}` }));

/**
 * @param {string} label
 * @param {string} whose
 * @param {() => void} add
 */
export const adding = (label, whose, add) => button(`${label}…`, add, "small", { "aria-label": `${label} ${whose}`.trim() });

/** @param {Child} words */
export const aside = (words) => words && html("p", { class: "faint small" }, words);
