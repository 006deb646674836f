// A kind of unit, as web/workshop/showcase.py describes it.

import { html } from "../dom.js";

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} icon
 * @property {[label: string, value: string][]} stats
 * @property {[label: string, text: string][]} traits
 * @property {string[]} notes
 */

/** @param {string} icon */
export const badgeAddress = (icon, side = 0) => `/art/badge.svg?icon=${encodeURIComponent(icon)}&side=${side}`;

/** @param {string} icon */
export const badge = (icon, side = 0) => html("img", { class: "art", src: badgeAddress(icon, side), alt: "" });

/** @param {Card} card */
export function stats(card) {
  const each = card.stats.map(([label, value]) => html("div", { class: "stat" }, html("b", {}, value), html("span", {}, label)));
  return html("div", { class: "stats" }, each);
}

/** @type {(picture: import("../dom.js").Child, name: string) => HTMLElement} */
export const titled = (picture, name) => html("header", { class: "titled" }, picture, html("h3", {}, name));

/** @param {Card} card */
export function traitTags(card) {
  return html("div", { class: "row" }, card.traits.map(([label, text]) => html("span", { class: "tag", title: text }, label)));
}

/** @param {Card} card */
export function cardBody(card) {
  return [
    stats(card),
    ...card.traits.map(([label, text]) => html("p", { class: "small" }, html("b", {}, `${label}. `), text)),
    ...card.notes.map((note) => html("p", { class: "faint small" }, note)),
  ];
}
