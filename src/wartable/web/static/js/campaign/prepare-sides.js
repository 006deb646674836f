// Preparing the sides, with their heroes and armies as the war begins.

import { html } from "../dom.js";
import { labelled, menu, plain } from "../fields.js";
import { field, liveForm } from "../forms.js";
import { adding, afterLast, aside, at, editFields, editPart, entry, put, state } from "./outline.js";

/** @import { Path, Values } from "./outline.js" */

const NAME = field("name", "Name", { required: true });
const SIDE = [NAME, field("team", "Team", { help: "Sides of one team share what they know, and a victory." }), field("briefing", "What its team alone is told")];

/** @param {Path} path */
export const editSide = (path) => editFields("A side", path, SIDE, { armies: [] });

/** @param {Path} path */
const editArmy = (path) => editFields("An army", path, [NAME]);

/** @param {Path} path */
const editUnit = (path) => editFields("A unit", path, state.forms.unit);

/**
 * @param {Values} army
 * @param {string} hero
 */
const travelsWith = (army, hero) => army.heroes?.includes(hero) || army.units?.some((/** @type {Values} */ unit) => unit.leader === hero);

/**
 * Armies name their heroes, so they follow a hero who is renamed, moved or removed.
 * @param {Path} path
 */
function editHero(path) {
  const side = path.slice(0, 2);
  const values = structuredClone(at(path) ?? {});
  const was = values.name;
  /** @type {Values[]} */
  const armies = at([...side, "armies"]) ?? [];
  const usual = was ? armies.find((army) => travelsWith(army, was)) : armies[0];
  const home = menu([["", "Whichever fights"], ...plain(armies.map(({ name }) => name))], usual?.name ?? "");
  /** @type {(file: Values, hero?: Values) => void} */
  function write(file, hero) {
    put(file, path, hero);
    for (const army of file.sides[side[1]].armies ?? []) {
      const stays = hero && army.name === home.value;
      army.heroes = [...(army.heroes ?? []).filter((/** @type {string} */ name) => name !== was), ...(stays ? [hero.name] : [])];
      for (const unit of army.units ?? []) if (was && unit.leader === was) unit.leader = stays ? hero.name : undefined;
    }
  }
  editPart("A hero", path, [liveForm(state.forms.hero, values), labelled("Travels with", home)], (file) => write(file, values), write);
}

/**
 * @param {Values} army
 * @param {Path} path
 */
function armyPart(army, path) {
  /** @type {Values[]} */
  const units = army.units ?? [];
  return html(
    "div",
    { class: "part" },
    html("div", { class: "row spread" }, html("b", {}, army.name), html("div", { class: "row" }, adding("Rename", army.name, () => editArmy(path)), adding("Add a unit", `to ${army.name}`, () => editUnit(afterLast([...path, "units"]))))),
    units.map((unit, place) => {
      const name = unit.name ?? unit.id ?? unit.unit;
      const more = [name !== unit.unit && unit.unit, typeof unit.leader === "string" && `led by ${unit.leader}`].filter(Boolean);
      return entry([name, aside(more.join(", "))], name, () => editUnit([...path, "units", place]));
    }),
  );
}

/**
 * @param {Values} side
 * @param {number} number
 */
export function sidePanel(side, number) {
  const path = ["sides", number];
  const { heroes = [], armies = [] } = /** @type {Record<string, Values[]>} */ (side);
  return html(
    "article",
    { class: "panel" },
    html("div", { class: "row spread" }, html("h3", {}, side.name), adding("Change", side.name, () => editSide(path))),
    heroes.map((hero, place) => entry([`★ ${hero.name}`, aside(hero.class && `${hero.class} ${hero.level ?? 1}`)], hero.name, () => editHero([...path, "heroes", place]))),
    armies.map((army, place) => armyPart(army, [...path, "armies", place])),
    html(
      "div",
      { class: "row" },
      adding("Add a hero", `to ${side.name}`, () => editHero(afterLast([...path, "heroes"]))),
      adding("Add an army", `to ${side.name}`, () => editArmy(afterLast([...path, "armies"]))),
    ),
  );
}
