// Fewer orders: stances set by pointing, several units picked at once, and units left to the computer.

import { addLayer, onHex, outline } from "../board/layers.js";
import { notify } from "../dialogs.js";
import { button, fill, find, html, svg } from "../dom.js";
import { menu } from "../fields.js";
import { select, send } from "./server.js";
import { hexes, hexesOf, NOWHERE, position, state, teamOf, unitNamed, unitOn, update, watch } from "./state.js";

/** @import { Hex } from "../board/hexes.js" */
/** @import { Stroke } from "../board/pointer.js" */
/** @import { Unit } from "../server-types.js" */
/** @import { MapHex } from "./state.js" */

/** @type {Record<string, {label: string, needs?: "place" | "unit"}>} */
const STANCES = {
  none: { label: "Play for the goals" },
  attack: { label: "Attack" },
  hold: { label: "Hold…", needs: "place" },
  go: { label: "Go to…", needs: "place" },
  guard: { label: "Guard…", needs: "unit" },
  hunt: { label: "Hunt…", needs: "unit" },
  flee: { label: "Flee" },
};

const panel = find("#picked", HTMLElement);
const [marks, band] = [addLayer("under"), addLayer("over")];

/** @param {Unit | undefined} unit Whether this person may give it a stance. */
function isCommanded(unit) {
  const { you, master, prompt, settings } = state.scene;
  if (!unit?.orderable || state.past || prompt.kind === "over") return false;
  return Boolean(master) || (unit.side === you.side && !settings[you.side].bot && (!you.share.length || you.share.includes(unit.id)));
}

/** The units that a stance would go to. */
const subjects = () => (state.picked.length ? state.picked : state.sheet ? [state.sheet.id] : []);

/** @param {string} words */
async function setStance(words) {
  const orders = [subjects().map((id) => `${id} stance ${words}`).join("; ")];
  if (await send("POST /table/{key}/orders", { orders })) update({ stance: "" });
}

/** @param {string} kind */
function begin(kind) {
  if (STANCES[kind].needs) return update({ stance: kind, aim: null, placing: "" });
  update({ stance: "" });
  return setStance(kind);
}

/** @param {string[]} ids Picks these together. Where they are of several sides, those of the first. */
function pickAll(ids) {
  const side = unitNamed(ids[0] ?? "")?.side;
  select("");
  update({ picked: [...new Set(ids)].filter((id) => unitNamed(id)?.side === side && isCommanded(unitNamed(id))), stance: "" });
}

/** @param {string} id */
const toggle = (id) => pickAll(subjects().includes(id) ? subjects().filter((each) => each !== id) : [...heldToo(), id]);
const heldToo = () => subjects().filter((id) => isCommanded(unitNamed(id)));

/**
 * Take a pick of a hex, if a stance is waiting for one or several units are picked.
 * @param {MapHex} hex
 */
export function takesPick(hex) {
  const [unit, needs] = [unitOn(hex.at), STANCES[state.stance]?.needs];
  if (needs === "place") setStance(`${state.stance} ${hex.name}`);
  else if (needs && unit) setStance(`${state.stance} ${unit.id}`);
  else if (needs) notify(`There is no unit on ${hex.name}. Pick one to ${state.stance}.`);
  else if (!state.picked.length) return false;
  else if (!unit) setStance(`go ${hex.name}`);
  else if (teamOf(unit) !== teamOf(unitNamed(state.picked[0]))) setStance(`hunt ${unit.id}`);
  else toggle(unit.id);
  return true;
}

/**
 * With Shift, a click adds a unit to those picked, and a drag adds all that it passes round.
 * @param {Hex} from
 * @param {PointerEvent} event
 * @returns {Stroke | undefined}
 */
export function lasso(from, { shiftKey }) {
  if (!shiftKey || state.past || state.tool) return undefined;
  let to = from;
  const box = () => ({ x: Math.min(from.x, to.x) - 45, y: Math.min(from.y, to.y) - 45, width: Math.abs(from.x - to.x) + 90, height: Math.abs(from.y - to.y) + 90 });
  /** @param {Unit} unit */
  const isInside = (unit) => {
    const [hex, { x, y, width, height }] = [hexes().get(unit.at), box()];
    return hex && isCommanded(unit) && hex.x > x && hex.x < x + width && hex.y > y && hex.y < y + height;
  };
  return {
    enter(hex) {
      to = hex;
      fill(band, svg("rect", { class: "lasso", ...box() }));
    },
    finish() {
      fill(band);
      const inside = position().units.filter(isInside);
      if (from.name === to.name) return void inside.filter(({ at }) => hexes().get(at)?.name === from.name).forEach(({ id }) => toggle(id));
      const inTurn = inside.filter(({ side }) => side === state.scene.prompt.side);
      pickAll([...heldToo(), ...(inTurn.length ? inTurn : inside).map(({ id }) => id)]);
    },
    cancel: () => void fill(band),
  };
}

/** What the line above the map says while this is going on. */
export function stanceHint() {
  const needs = STANCES[state.stance]?.needs;
  if (needs) return needs === "unit" ? `Pick a unit to ${state.stance}.` : `Pick a hex to ${state.stance === "go" ? "go to" : "hold"}.`;
  return state.picked.length ? "Pick a hex for them to go to, or an enemy to hunt." : "";
}

/**
 * The rows of a card that set a stance, play by it now, and pick more units.
 * @param {Unit[]} units
 */
export function stanceRows(units) {
  const [{ side }] = units;
  const now = new Set(units.map(({ stance }) => stance || "plays for the goals"));
  const said = now.size > 1 ? "various" : [...now][0];
  if (!units.every(isCommanded)) return [];
  /** @type {[string, string][]} */
  const kinds = Object.entries(STANCES).map(([kind, { label }]) => [kind, label]);
  const chooser = menu([["", said[0].toUpperCase() + said.slice(1)], ...kinds], state.stance, (kind) => (kind ? begin(kind) : update({ stance: "" })));
  chooser.ariaLabel = "Stance";
  const own = position().units.filter((unit) => unit.side === side && unit.at !== NOWHERE && isCommanded(unit));
  const tags = [...new Set(own.flatMap((unit) => unit.tags))];
  /** @type {(label: string, some: Unit[]) => HTMLElement} */
  const picker = (label, some) => button(label, () => pickAll(some.map(({ id }) => id)), "small");
  const { kind, able } = state.scene.prompt;
  const ready = units.filter(({ id }) => kind === "turn" && able.includes(id)).map(({ id }) => id);
  const play = () => send("POST /table/{key}/orders", { orders: [ready.map((id) => `${id} auto`).join("; ")] });
  const needs = STANCES[state.stance]?.needs;
  const named = needs === "place" ? position().places : state.stance === "guard" ? tags : [];
  /** @type {(name: string, controls: (HTMLElement | false)[]) => HTMLElement} */
  const row = (name, controls) => html("div", { class: "group stance" }, html("h4", {}, name), controls);
  return [
    row("Stance", [chooser, ready.length > 0 && button("Play it", play, "small", { title: "The computer plays by the stance, now" })]),
    named.length > 0 && row("Or by name", named.map((name) => button(name, () => setStance(`${state.stance} ${name}`), "small"))),
    own.length > 1 &&
      row("Pick", [
        !state.picked.length && picker("Several…", units),
        picker("All", own),
        ...tags.map((tag) => picker(tag, own.filter((unit) => unit.tags.includes(tag)))),
      ]),
  ];
}

function drawPicked() {
  const units = state.picked.flatMap((id) => unitNamed(id) ?? []).filter(isCommanded);
  if (units.length < state.picked.length || (units.length && (state.sheet || state.tool))) {
    return update({ picked: state.sheet || state.tool ? [] : units.map(({ id }) => id) });
  }
  panel.hidden = !units.length;
  fill(marks, hexesOf(state.picked).map((hex) => onHex(hex, "chosen", outline())));
  if (!units.length) return void fill(panel);
  const close = button("×", () => pickAll([]), "quiet small", { "aria-label": "Put them down" });
  fill(
    panel,
    html("div", { class: "heading" }, html("h3", {}, `${units.length} picked`), close),
    stanceRows(units),
    html("p", { class: "faint small" }, units.map(({ label }) => label).join(", "), ". Pick a unit to add or drop it."),
  );
}

watch(() => [state.picked, state.stance, state.sheet, state.tool, state.past, state.picked.length && state.scene], drawPicked);
watch(() => [state.sheet?.id], () => state.stance && update({ stance: "" }));
watch(() => [state.scene.position.round, state.scene.position.turn], () => state.picked.length && update({ picked: [], stance: "" }));
