// Buttons that put a tool in the game master's hand.

import { button } from "../dom.js";
import { draft, hand, hold } from "./draft.js";

/**
 * Pressed again, it puts the tool down.
 * @param {import("./types.js").Tool} tool
 * @param {import("../dom.js").Child[]} label
 */
export function toolButton(tool, label, looks = "") {
  const held = hand.tool.kind === tool.kind && hand.tool.name === tool.name;
  const take = () => hold({ tool: held ? { kind: "select", name: "" } : tool, unit: null });
  return button(label, take, looks, { "aria-pressed": String(held), "data-focus": `${tool.kind} ${tool.name}` });
}

/**
 * The address of a homebrew page that leads back to this draft.
 * @param {string} page
 */
export const errand = (page, more = {}) => `${page}?${new URLSearchParams({ ruleset: draft.ruleset, draft: draft.id, ...more })}`;
