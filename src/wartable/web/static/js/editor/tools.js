// Buttons that put a tool in the game master's hand.

import { attempt } from "../dialogs.js";
import { button, html } from "../dom.js";
import { include } from "./actions.js";
import { draft, hand, hold, NO_TOOL } from "./draft.js";

const BRUSHES = { Fine: 0, Broad: 1, Wide: 2, Fill: Infinity };

export function brushes() {
  const each = Object.entries(BRUSHES).map(([label, reach]) =>
    button(label, () => hold({ reach }), "small", { "aria-pressed": String(hand.reach === reach), "data-focus": label }),
  );
  return html("div", { class: "row spread" }, html("h4", {}, "Brush"), html("div", { class: "row" }, each));
}

/**
 * Pressed again, it puts the tool down.
 * @param {import("./types.js").Tool} tool
 * @param {import("../dom.js").Child[]} label
 */
export function toolButton(tool, label, looks = "") {
  const held = hand.tool.kind === tool.kind && hand.tool.name === tool.name;
  const take = () => hold({ tool: held ? NO_TOOL : tool, unit: null });
  return button(label, take, looks, { "aria-pressed": String(held), "data-focus": `${tool.kind} ${tool.name}` });
}

/** A button for each bundled pack that the draft lacks. */
export function packButtons() {
  const label = (/** @type {string} */ description) => `Add ${description.toLowerCase().replace(/\.$/, "")}`;
  const each = draft.palette.packs.map(([name, description]) => button(label(description), () => attempt(() => include(name)), "small"));
  return each.length > 0 && html("div", { class: "row" }, each);
}

/**
 * The address of a homebrew page that leads back to this draft.
 * @param {string} page
 */
export const errand = (page, more = {}) => `${page}?${new URLSearchParams({ ruleset: draft.ruleset, draft: draft.id, ...more })}`;
