// Controls for the fields that a ruleset describes, as core/forms.py defines them.

import { button, fill, html } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} kind
 * @property {string} help
 * @property {unknown} default
 * @property {string[]} choices
 * @property {number} least
 * @property {number} most
 * @property {Field[]} parts
 */
/** @typedef {{element: HTMLElement, read: () => unknown}} Control `read` gives null for one left empty. */

let lists = 0;

/**
 * @param {string} label
 * @param {Node[]} controls
 */
export function labelled(label, ...controls) {
  return html("label", { class: "field" }, html("span", {}, label), controls);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} changed
 */
export function checkbox(label, checked, changed) {
  const box = html("input", { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return html("label", { class: "field check" }, html("span", {}, label), box);
}

/**
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} [changed]
 */
export function menu(options, chosen, changed) {
  const entries = options.map(([value, text]) => html("option", { value, selected: value === chosen }, text));
  const select = html("select", {}, entries);
  select.addEventListener("change", () => changed?.(select.value));
  return select;
}

/**
 * A form of fields. `changes` gives only the values that differ from those it began with.
 * @param {Field[]} fields
 * @param {Record<string, any>} values
 */
export function form(fields, values) {
  const controls = fields.map((field) => ({ key: field.key, ...control(field, values[field.key]) }));
  const read = () => controls.map(({ key, read }) => /** @type {const} */ ([key, read()]));
  const first = new Map(read().map(([key, value]) => [key, JSON.stringify(value)]));
  return {
    element: html("div", { class: "fields" }, controls.map(({ element }) => element)),
    filled: () => Object.fromEntries(read().filter(([, value]) => value !== null && String(value) !== "")),
    changes: () => Object.fromEntries(read().filter(([key, value]) => JSON.stringify(value) !== first.get(key))),
  };
}

/**
 * @param {Field} field
 * @param {any} value
 * @returns {Control}
 */
function control(field, value) {
  const label = field.key.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
  const made = (CONTROLS[field.kind] ?? typed)(field, value, label);
  made.element.title = field.help;
  return made;
}

/** @typedef {(field: Field, value: any, label: string) => Control} Maker */

/** @type {Maker} */
function typed(field, value, label) {
  const number = field.kind === "number";
  const range = number && !field.choices.length ? { type: "number", min: field.least, max: field.most } : {};
  const [input, suggestions] = suggesting(field, { ...range, value });
  const read = () => {
    const text = input.value.trim();
    return number && /^-?\d+$/.test(text) ? Number(text) : text || null;
  };
  return { element: labelled(label, input, suggestions), read };
}

/** @type {Record<string, Maker>} */
const CONTROLS = {
  flag(_, value, label) {
    let checked = Boolean(value);
    return { element: checkbox(label, checked, (now) => (checked = now)), read: () => checked };
  },

  choice(field, value, label) {
    const choices = field.choices.includes(value) ? field.choices : ["", ...field.choices];
    const select = menu(choices.map((choice) => [choice, choice]), value ?? "");
    return { element: labelled(label, select), read: () => select.value || null };
  },

  list(field, value, label) {
    /** @type {string[]} */
    let entries = [...(value ?? [])];
    const [input, suggestions] = suggesting(field, { placeholder: "Add one" });
    const shown = html("div", { class: "row" });
    const read = () => (input.value.trim() ? [...entries, input.value.trim()] : entries);
    /** @param {string[]} now */
    const show = (now) => {
      entries = now;
      const drop = (/** @type {string} */ gone) => show(entries.filter((entry) => entry !== gone));
      fill(shown, entries.map((entry) => button(`${entry} ×`, () => drop(entry), "small")));
    };
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !input.value) return;
      event.preventDefault();
      show(read());
      input.value = "";
    });
    show(entries);
    return { element: html("div", { class: "stack wide" }, labelled(label, input, suggestions), shown), read };
  },

  group(field, value, label) {
    const parts = form(field.parts, value ?? {});
    const element = html("details", { class: "wide", open: Boolean(value) }, html("summary", {}, label), parts.element);
    return { element, read: () => (Object.keys(parts.filled()).length ? parts.filled() : null) };
  },
};

/**
 * @param {Field} field
 * @param {import("./dom.js").Attributes} attributes
 */
function suggesting(field, attributes) {
  const id = `suggestions-${++lists}`;
  const options = field.choices.map((value) => html("option", { value }));
  const input = html("input", { list: options.length > 0 && id, autocomplete: "off", ...attributes });
  return /** @type {const} */ ([input, html("datalist", { id }, options)]);
}
