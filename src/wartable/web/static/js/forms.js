// Forms of the fields that a ruleset describes (web/forms.py). They write into a document as they are typed in,
// and a value left empty is left out of it.

import { button, fill, html } from "./dom.js";
import { checkbox, labelled, menu } from "./fields.js";
import { isStored, pictureAddress, pictureButton } from "./pictures.js";

/** @import { FormField } from "./server-types.js" */
/** @typedef {Record<string, any>} Values */
/** @typedef {(field: FormField, value: any, set: (value: unknown) => void) => HTMLElement} Maker */

let lists = 0;

/**
 * @param {string} key
 * @param {string} label
 * @param {Partial<FormField>} more
 * @returns {FormField}
 */
export function field(key, label, more = {}) {
  return { key, label, kind: "text", help: "", default: null, choices: [], least: 0, most: 100, parts: [], removable: false, required: false, ...more };
}

/**
 * @param {FormField[]} fields
 * @param {Values} values
 * @param {(key: string) => void} changed
 */
export function liveForm(fields, values, changed = () => {}) {
  return html("div", { class: "fields live" }, fields.map((each) => control(each, values, changed)));
}

/**
 * A form that leaves its values alone. `changes` gives those that now differ, and `cleared` the lists and
 * groups among them that have been emptied. A single box that is emptied keeps its value.
 * @param {FormField[]} fields
 * @param {Values} values
 */
export function amendment(fields, values) {
  const now = structuredClone(values);
  /** @type {(from: Values, field: FormField) => unknown} */
  const read = (from, { key, kind, default: usual }) => from[key] ?? (kind === "flag" ? usual : kind === "list" ? [] : null);
  const wanted = (/** @type {FormField} */ each) => read(refilled(fields, now, values), each);
  const changed = () => fields.filter((each) => JSON.stringify(wanted(each)) !== JSON.stringify(read(values, each)));
  return {
    element: liveForm(hinted(fields, values), now),
    changes: () => Object.fromEntries(changed().map((each) => [each.key, wanted(each)])),
    cleared: () => changed().filter(({ key, kind }) => kind !== "flag" && !(key in now)),
  };
}

/** @param {FormField} field */
const isBox = ({ kind }) => kind === "number" || kind === "text" || kind === "choice";

/**
 * Fields whose empty boxes show the values that they would keep.
 * @param {FormField[]} fields
 * @param {Values} values
 * @returns {FormField[]}
 */
function hinted(fields, values) {
  return fields.map((each) => {
    if (each.kind === "group") return { ...each, parts: hinted(each.parts, values[each.key] ?? {}) };
    return isBox(each) && each.kind !== "choice" && !each.removable ? { ...each, default: values[each.key] ?? each.default } : each;
  });
}

/**
 * What is in a form, with the old value in each emptied box.
 * @param {FormField[]} fields
 * @param {Values} now
 * @param {Values} before
 * @returns {Values}
 */
function refilled(fields, now, before) {
  const all = { ...before, ...now };
  for (const each of fields) {
    const { key, kind, parts } = each;
    if (kind === "group" && now[key]) all[key] = refilled(parts, now[key], before[key] ?? {});
    // Counts that are all emptied are only boxes, but a leader whose every box is emptied is gone.
    const stays = isBox(each) || (kind === "group" && parts.every((part) => part.kind === "number"));
    if (!(key in now) && (each.removable || !stays)) delete all[key];
  }
  return all;
}

/**
 * @param {FormField} field
 * @param {Values} values
 * @param {(key: string) => void} changed
 */
function control(field, values, changed) {
  const make = ["icon", "portrait"].includes(field.key) ? pictured : (MAKERS[field.kind] ?? typed);
  const element = make(field, values[field.key], (value) => {
    const empty = value === "" || (typeof value === "object" && !Object.keys(value ?? {}).length);
    if (empty || (field.kind === "flag" && value === Boolean(field.default))) delete values[field.key];
    else values[field.key] = value;
    changed(field.key);
  });
  if (field.required) element.querySelector("input, select, textarea")?.setAttribute("required", "");
  element.title = field.help;
  element.dataset.key = field.key;
  return element;
}

/** @param {FormField} field */
function suggestions(field) {
  return html("datalist", { id: `choices-${++lists}` }, field.choices.map((value) => html("option", { value })));
}

/** @type {Maker} */
function typed(field, value, set) {
  const number = field.kind === "number";
  const offered = suggestions(field);
  const range = number && !field.choices.length ? { type: "number", min: field.least, max: field.most } : {};
  const input = ["text", "description", "briefing", "say"].includes(field.key)
    ? html("textarea", { rows: 3 }, value)
    : html("input", { ...range, value, list: field.choices.length > 0 && offered.id, autocomplete: "off" });
  input.placeholder = String(field.default ?? "");
  input.addEventListener("input", () => {
    const text = input.value.trim();
    set(number && /^-?\d+$/.test(text) ? Number(text) : text);
  });
  const element = labelled(field.label, input, offered);
  element.classList.toggle("wide", input instanceof HTMLTextAreaElement);
  return element;
}

/** @type {Maker} A picture of the user's own, or else one of the field's drawn choices. */
function pictured(field, value, set) {
  const element = html("div", { class: "row wide pictured" });
  const pick = (/** @type {string} */ now) => (set(now), show(now));
  /** @param {string | undefined} now */
  function show(now) {
    const own = isStored(now) && html("img", { src: pictureAddress(String(now), "token"), alt: field.label });
    const drawn = field.choices.length > 0 && !own && MAKERS.choice(field, now, set);
    const label = own ? "Another picture…" : drawn ? "Your own picture…" : `${field.label}…`;
    fill(element, own, drawn, pictureButton(label, pick), now && !drawn ? button("Remove", () => pick(""), "quiet small") : null);
  }
  show(value);
  return element;
}

/** @type {Record<string, Maker>} */
const MAKERS = {
  flag: (field, value, set) => checkbox(field.label, [true, "true", "yes", "on"].includes(value ?? field.default), set),

  choice(field, value, set) {
    const given = String(value ?? "");
    const chosen = field.choices.find((each) => each.toLowerCase() === given.toLowerCase()) ?? given;
    const choices = [...new Set(["", ...field.choices, chosen])];
    const unsaid = field.default ? `usual (${field.default})` : "–";
    return labelled(field.label, menu(choices.map((each) => [each, each || unsaid]), chosen, set));
  },

  // Each entry stays a text box, since a trait picked from the list may need numbers typed after it.
  list(field, value, set) {
    const offered = suggestions(field);
    const boxes = html("div", { class: "entries" });
    /** @param {string} entry */
    const add = (entry) => {
      const attributes = { value: entry, list: offered.id, placeholder: "Add…", autocomplete: "off" };
      boxes.append(html("input", { ...attributes, "aria-label": field.label }));
    };
    boxes.addEventListener("input", () => {
      const entries = [...boxes.querySelectorAll("input")].map((box) => box.value.trim());
      if (entries.at(-1)) add("");
      set(entries.filter(Boolean));
    });
    [value ?? [], ""].flat().forEach(add);
    return html("div", { class: "field wide" }, html("span", {}, field.label), boxes, offered);
  },

  group(field, value, set) {
    // A name alone is short for the group's first key, as `leader: Mirela` is.
    const values = typeof value === "string" ? { [field.parts[0].key]: value } : { ...value };
    const parts = liveForm(field.parts, values, () => set(values));
    return html("details", { class: "wide parts", open: Boolean(value) }, html("summary", {}, field.label), parts);
  },

  rows(field, value, set) {
    /** @type {Values[]} */
    const rows = [...(value ?? [])];
    const shown = html("div", { class: "stack" });
    const changed = () => set(rows.filter((row) => Object.keys(row).length));
    /** @param {Values} values */
    const show = (values) => {
      const element = row(field.parts, values, changed, () => {
        rows.splice(rows.indexOf(values), 1);
        element.remove();
        changed();
      });
      shown.append(element);
    };
    const add = () => {
      rows.push(structuredClone(/** @type {Values} */ (field.default)));
      show(rows[rows.length - 1]);
      changed();
    };
    rows.forEach(show);
    const more = button(`Add to ${field.label.toLowerCase()}`, add, "small");
    const foot = html("div", { class: "row" }, more, html("span", { class: "faint small" }, field.help));
    return html("fieldset", { class: "wide stack" }, html("legend", {}, field.label), shown, foot);
  },
};

/**
 * Most of a row's many parts go unused, so each is shown only once it is picked.
 * @param {FormField[]} parts
 * @param {Values} values
 * @param {() => void} changed
 * @param {() => void} remove
 */
function row(parts, values, changed, remove) {
  const shown = liveForm(parts.filter((part) => part.key in values), values, changed);
  const picker = html("select", { "aria-label": "Add a part" });
  const offer = () => {
    const left = parts.filter((part) => !shown.querySelector(`[data-key="${part.key}"]`));
    const options = left.map((part) => html("option", { value: part.key }, `${part.label}: ${part.help}`));
    fill(picker, html("option", { value: "" }, "Add a part…"), options).hidden = !left.length;
  };
  picker.addEventListener("change", () => {
    const part = parts.find(({ key }) => key === picker.value);
    if (!part) return;
    if (part.kind === "flag") values[part.key] = true;
    shown.appendChild(control(part, values, changed)).querySelector("input")?.focus();
    offer();
    changed();
  });
  offer();
  return html("div", { class: "part stack" }, shown, html("div", { class: "row spread" }, picker, button("Remove", remove, "quiet small")));
}
