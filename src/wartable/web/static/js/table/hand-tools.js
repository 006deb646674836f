// The tools of the game master's hand. Each makes the changes that rulesets/base/edits.py describes.

import { attempt, confirmed, openDialog } from "../dialogs.js";
import { button, html } from "../dom.js";
import { checkbox, labelled, menu, plain } from "../fields.js";
import { amendment } from "../forms.js";
import { labelOf, position, unitOn } from "./state.js";
import { picture } from "./view-models.js";

/** @import { Child } from "../dom.js" */
/** @import { FormField, Replies, Unit } from "../server-types.js" */
/** @import { MapHex } from "./state.js" */

/** @typedef {Replies["GET /table/{key}/hand"]} Kit */
/** @typedef {{edit: Record<string, unknown>, words: string, hexes: number[]}} Change */
/** @typedef {{kit: Kit, fetchKit: () => Promise<Kit>, make: (change: Change) => Promise<boolean>}} Hand */
/** @typedef {(hand: Hand) => {controls: Child[], picked?: (hex: MapHex) => unknown}} Tool */

const hint = (/** @type {string} */ text) => html("p", { class: "hint" }, text);
const named = (/** @type {string[]} */ names) => menu(plain(names), "");

/** @param {Record<string, unknown>} values */
const listed = (values) =>
  Object.entries(values)
    .map(([key, value]) => (value && typeof value === "object" ? key : `${key} ${value ?? "none"}`))
    .join(", ");

/**
 * @param {string} name
 * @param {FormField[]} fields
 * @param {Record<string, unknown>} values
 * @param {(changes: Record<string, unknown>) => Promise<boolean>} change
 */
function amend(name, fields, values, change) {
  const { element, changes, cleared } = amendment(fields, values);
  const action = async () => {
    const gone = cleared().map(({ label }) => label.toLowerCase());
    if (gone.length && !(await confirmed(`This leaves ${name} with no ${gone.join(" and no ")}.`, "Take away"))) return false;
    return !Object.keys(changes()).length || change(changes());
  };
  openDialog(name, [element], { label: "Change", action });
}

/**
 * Where heroes share a unit's hex, it asks which is meant.
 * @param {MapHex} hex
 * @param {(id: string) => unknown} action
 */
function withUnitOn(hex, action) {
  const here = position().units.filter(({ where }) => where === hex.at);
  if (here.length < 2) return here.forEach(({ id }) => action(id));
  const buttons = here.map(({ id, label, name }) => button(`${label} (${name})`, () => (dialog.close(), action(id))));
  const dialog = openDialog(`Who, at ${hex.name}?`, [html("div", { class: "row" }, buttons)]);
}

/** @type {Record<string, Tool>} */
export const TOOLS = {
  Change: ({ fetchKit, make }) => ({
    controls: [hint("Pick a unit to wound it, heal it, hide it, or change what it has.")],
    picked: (hex) =>
      withUnitOn(hex, (id) =>
        attempt(async () => {
          const { changing, units } = await fetchKit();
          amend(labelOf(id), [...changing, ...units[id].fields], units[id].values, (values) =>
            make({ edit: { op: "set", id, ...values }, words: `${labelOf(id)}: ${listed(values)}`, hexes: [hex.at] }),
          );
        }),
      ),
  }),

  Move({ make }) {
    const first = "Pick a unit, then where to put it.";
    const note = hint(first);
    /** @type {Unit | undefined} */
    let lifted;
    /** @param {MapHex} hex */
    const picked = (hex) => {
      const unit = lifted;
      lifted = unitOn(hex.at);
      note.textContent = lifted ? `Pick a hex for ${lifted.label}.` : first;
      if (lifted || !unit) return;
      make({ edit: { op: "move", id: unit.id, at: hex.name }, words: `Move ${unit.label} to ${hex.name}`, hexes: [unit.at, hex.at] });
    };
    return { controls: [note], picked };
  },

  Add({ kit, make }) {
    const [side, kind] = [named(position().sides.map(({ name }) => name)), named(kit.kinds)];
    const more = amendment(kit.placing, {});
    return {
      controls: [
        hint("Pick an empty hex to put it on."),
        html("div", { class: "fields" }, labelled("Side", side), labelled("Kind", kind)),
        html("details", {}, html("summary", {}, "More"), more.element),
      ],
      picked: (hex) =>
        make({
          edit: { op: "add", side: side.value, unit: kind.value, at: hex.name, ...more.changes() },
          words: `Add ${kind.value} at ${hex.name}`,
          hexes: [hex.at],
        }),
    };
  },

  Remove({ make }) {
    let withdrawn = false;
    return {
      controls: [hint("Pick the unit to remove."), checkbox("It withdraws, and is not destroyed", false, (now) => (withdrawn = now))],
      picked: (hex) =>
        withUnitOn(hex, (id) => make({ edit: { op: "remove", id, withdrawn }, words: `Remove ${labelOf(id)}`, hexes: [hex.at] })),
    };
  },

  Terrain({ kit, make }) {
    let terrain = kit.terrain[0].name;
    /** @type {Set<string>} */
    const features = new Set();
    const swatches = kit.terrain.map(({ name, art }) => {
      const choose = () => {
        terrain = name;
        for (const other of swatches) other.ariaPressed = String(other === swatch);
      };
      const swatch = button([picture(art, ""), name], choose, "", { "aria-pressed": String(name === terrain) });
      return swatch;
    });
    const boxes = kit.features.map((name) => checkbox(name, false, (on) => (on ? features.add(name) : features.delete(name))));
    return {
      controls: [hint("Pick the hexes to change."), html("div", { class: "grounds" }, swatches), html("div", { class: "row" }, boxes)],
      picked: (hex) => {
        const ground = [terrain, ...features].join("+");
        return make({ edit: { op: "terrain", at: hex.name, ground }, words: `Make ${hex.name} ${ground}`, hexes: [hex.at] });
      },
    };
  },

  Side: ({ fetchKit, make }) => ({
    controls: position().sides.map(({ name }, side) =>
      button(`${name}…`, () =>
        attempt(async () => {
          const fields = (await fetchKit()).sides[side];
          amend(name, fields, Object.fromEntries(fields.map((field) => [field.key, field.default])), (values) =>
            make({ edit: { op: "side", side: name, ...values }, words: `${name}: ${listed(values)}`, hexes: [] }),
          );
        }),
      ),
    ),
  }),

  "End battle": ({ make }) => ({
    controls: [
      hint("End the battle now, and say how."),
      ...[...position().teams, null].map((winner) => {
        const words = winner ? `${winner} wins` : "A draw";
        return button(words, () => make({ edit: { op: "end", winner }, words, hexes: [] }));
      }),
    ],
  }),
};
