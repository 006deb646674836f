// Plain controls, each with its label.

import { html } from "./dom.js";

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

/** @type {(names: string[]) => [value: string, text: string][]} Options that read as their values. */
export const plain = (names) => names.map((name) => [name, name]);
