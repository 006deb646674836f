// Preparing what lies ahead: battles, what follows from them, the calendar and the map.

import { button, fill, html } from "../dom.js";
import { labelled, menu, plain } from "../fields.js";
import { field, liveForm } from "../forms.js";
import { changeForm } from "./changes.js";
import { adding, afterLast, aside, at, editFields, editPart, entry, put, revise, state } from "./outline.js";

/** @import { Battleground } from "../server-types.js" */
/** @import { Path, Values } from "./outline.js" */

const MOST = 100000;
/** @type {Record<string, (name: string) => string>} */
const CONDITIONS = { won: (name) => `${name} won`, lost: (name) => `${name} lost`, goal: (name) => `the goal “${name}” was met`, happened: (name) => `“${name}” happened` };

/** @type {(key: string, label: string, choices: string[]) => import("../server-types.js").FormField} */
const oneOf = (key, label, choices) => field(key, label, { kind: "choice", choices: [...new Set(choices)] });
/** @type {(key: string, label: string, least: number) => import("../server-types.js").FormField} */
const number = (key, label, least) => field(key, label, { kind: "number", least, most: MOST });
/** @type {() => string[]} */
const sideNames = () => at(["sides"]).map((/** @type {Values} */ { name }) => name);
/** @type {(one: string, other: string) => boolean} */
const same = (one, other) => one.toLowerCase() === other.toLowerCase();
/** @param {string} key */
const groundOf = (key) => state.grounds.find((each) => same(each.key, key));
/** @type {(grounds: Battleground[]) => [string, string][]} */
const options = (grounds) => grounds.map(({ key, title, ruleset }) => [key, `${title} (${ruleset})`]);

/**
 * The forces of a battle in the file, each with all that it draws on.
 * @param {Battleground} ground
 * @param {Values} battle
 * @returns {Values[]}
 */
function forcesOf(ground, { forces }) {
  const named = ground.sides.filter((side) => sideNames().some((name) => same(name, side))).map((side) => ({ side }));
  return (forces ?? named).map((/** @type {Values} */ force) => ({ ...force, from: force.from?.length ? [force.from].flat() : [force.side] }));
}

/** @param {Battleground} ground */
const usualForces = ({ usual }) => Object.entries(usual).map(([side, own]) => ({ side, from: [own] }));

/**
 * How each of a scenario's sides is filled.
 * @param {Battleground} ground
 * @param {Values[]} forces
 */
function forcesForm(ground, forces) {
  const rows = ground.sides.map((side) => {
    const { from: [first = "", ...others] = [], ...force } = forces.find((each) => same(each.side, side)) ?? {};
    const values = { ...force, side, from: others };
    const sources = [...new Set([...sideNames(), ...state.now.armies, first])].filter(Boolean);
    const source = menu([["", "Its own units"], ...plain(sources)], first);
    const limits = liveForm([number("at_most", "At most, units", 0), number("heroes", "At most, heroes", 0)], values);
    const rarer = [field("from", "And from these armies", { kind: "list", choices: sources }), field("keep", "Its own units that stay", { kind: "list", choices: ground.troops[side] })];
    const more = html("details", { open: others.length > 0 || force.keep?.length > 0 }, html("summary", {}, "More armies, and units that stay"), liveForm(rarer, values));
    const show = () => (limits.hidden = more.hidden = !source.value);
    source.addEventListener("change", show);
    show();
    const read = () => (source.value ? [{ ...values, from: [source.value, ...(values.from ?? [])] }] : []);
    return { element: html("div", { class: "part stack" }, labelled(`${side} is filled from`, source), limits, more), read };
  });
  return { content: rows.map(({ element }) => element), read: () => rows.flatMap(({ read }) => read()) };
}

/**
 * Who fills each of a battle's sides, in words.
 * @param {Battleground} ground
 * @param {Values} battle
 */
function forcesWords(ground, battle) {
  const forces = forcesOf(ground, battle);
  return ground.sides.map((side) => `${side}: ${forces.find((each) => same(each.side, side))?.from.join(" and ") ?? "its own units"}`).join(" · ");
}

/** @param {Path} path */
export function editBattle(path) {
  const ruleset = at(["ruleset"]);
  const grounds = [...state.grounds].sort((one, other) => Number(other.ruleset === ruleset) - Number(one.ruleset === ruleset));
  const values = structuredClone(at(path) ?? {});
  const first = groundOf(values.scenario ?? "") ?? grounds[0];
  const filling = html("div", { class: "stack" });
  let forces = forcesForm(first, values.scenario ? forcesOf(first, values) : usualForces(first));
  const scenario = menu(options(grounds), first.key, (key) => {
    const ground = groundOf(key) ?? first;
    forces = forcesForm(ground, usualForces(ground));
    fill(filling, forces.content);
  });
  const fields = [
    field("name", "Name", { help: "Without one, the scenario’s." }),
    number("day", "Day, or empty for any", 1),
    field("closed", "Closed, until something opens it", { kind: "flag" }),
    field("briefing", "What everybody is told once it is open"),
  ];
  const battle = () => ({ name: groundOf(scenario.value)?.title, ...values, scenario: scenario.value, forces: forces.read() });
  editPart("A battle", path, [labelled("Scenario", scenario), liveForm(fields, values), fill(filling, forces.content)], (file) => put(file, path, battle()));
}

/**
 * @param {Values | undefined} when
 * @returns {string}
 */
function conditionWords(when) {
  const parts = Object.entries(when ?? {}).map(([key, value]) => (key === "not" ? `not (${conditionWords(value)})` : CONDITIONS[key](value)));
  return parts.join(" and ");
}

/** @param {Values | undefined} when */
function outcomeHeading({ not, ...tests } = {}) {
  const [wanted, barred] = [conditionWords(tests), conditionWords(not)];
  if (wanted) return `If ${wanted}${barred && `, unless ${barred}`}`;
  return barred ? `Unless ${barred}` : "Whatever happens";
}

/**
 * @param {Path} path
 * @param {Battleground | undefined} ground
 */
function editOutcome(path, ground) {
  const { sides = [], goals = [], events = [] } = ground ?? {};
  const teams = [...sideNames(), ...sides];
  const tests = [oneOf("won", "If this side won", teams), oneOf("lost", "If this side lost", teams), oneOf("goal", "If this goal was met", goals), oneOf("happened", "If this event happened", events)];
  const offered = tests.filter(({ choices }) => choices.length);
  const values = structuredClone(at(path) ?? {});
  const when = values.when ?? {};
  const forms = [liveForm([...offered, field("not", "Unless", { kind: "group", parts: offered })], when), liveForm(newsFields(), values)];
  editPart("What follows", path, [aside("With no condition, it always follows."), ...forms], (file) => put(file, path, { ...values, when: Object.keys(when).length ? when : undefined }));
}

const newsFields = () => [field("say", "What goes into the story"), oneOf("to", "Heard only by", sideNames())];

/** @param {Path} path */
export const editDate = (path) => editFields("News on a day", path, [{ ...number("day", "Day", 1), required: true }, ...newsFields()], { day: state.now.day + 1 });

/** @param {Path} path */
function editChange(path) {
  const form = changeForm(state.forms.changes, at(path) ?? {});
  editPart(form.title, path, form.content, (file) => put(file, path, form.read()));
}

/** @param {Values} change */
function changeWords({ op, ...keys }) {
  const title = state.forms.changes.find((each) => each.op === op)?.title ?? op;
  const told = Object.entries(keys).filter(([, value]) => typeof value !== "object");
  return `${title}: ${told.map(([key, value]) => (typeof value === "string" ? value : `${key} ${value}`)).join(", ")}`;
}

/**
 * An outcome or a date, with its changes.
 * @param {string} heading
 * @param {Path} path
 * @param {() => void} edit
 */
function newsPart(heading, path, edit) {
  const { say, to, do: changes = [] } = at(path);
  return html(
    "div",
    { class: "part" },
    html("div", { class: "row member" }, html("div", {}, html("b", {}, heading), aside(say && `“${say}”${to ? `, to ${to}` : ""}`)), button("Change", edit, "quiet small", { "aria-label": `Change: ${heading}` })),
    changes.map((/** @type {Values} */ change, /** @type {number} */ place) => entry(changeWords(change), changeWords(change), () => editChange([...path, "do", place]))),
    html("div", { class: "row" }, adding("Add a change", `to: ${heading}`, () => editChange(afterLast([...path, "do"])))),
  );
}

/**
 * @param {Path} holder A battle or the map.
 * @param {string} name
 */
function outcomes(holder, name) {
  const ground = groundOf(at(holder).scenario);
  const list = [...holder, "outcomes"];
  const parts = (at(list) ?? []).map((/** @type {Values} */ { when }, /** @type {number} */ place) =>
    newsPart(outcomeHeading(when), [...list, place], () => editOutcome([...list, place], ground)),
  );
  const refresh = ground?.yours && button("Take in my latest edits", () => revise(() => {}, { refresh: [ground.key] }), "quiet small", { title: "The campaign has its own copy of your scenario." });
  return [...parts, html("div", { class: "row" }, adding("Add what follows", name, () => editOutcome(afterLast(list), ground)), refresh)];
}

/**
 * @param {Values} battle
 * @param {number} place
 */
export function battlePanel(battle, place) {
  const { name, scenario, day, closed } = battle;
  const ground = groundOf(scenario);
  const path = ["battles", place];
  const fought = state.now.fought.includes(name);
  const facts = [ground?.title, day ? `day ${day}` : "any day", closed && "closed at first", fought && "fought"];
  return html(
    "article",
    { class: "panel" },
    html("div", { class: "row spread" }, html("h3", {}, name), !fought && adding("Change", name, () => editBattle(path))),
    aside(facts.filter(Boolean).join(" · ")),
    ground && aside(forcesWords(ground, battle)),
    !fought && outcomes(path, name),
  );
}

/**
 * @param {Values} date
 * @param {number} place
 */
export const datePart = ({ day }, place) => newsPart(`Day ${day}`, ["calendar", place], () => editDate(["calendar", place]));

export function mapPanel() {
  const grounds = state.grounds.filter((each) => each.may_be_map);
  const map = at(["map"]);
  const note = "Its sides need the names of the war’s. A unit on it is an army if it has that army’s name.";
  function edit() {
    const scenario = menu(options(grounds), map?.scenario ?? "");
    editPart("The map", ["map"], [labelled("Scenario", scenario), aside(note)], (file) => put(file, ["map"], { ...map, scenario: scenario.value }));
  }
  if (!map) return grounds.length > 0 && html("div", { class: "row" }, adding("Add a map", "", edit), aside("With a map, days are its rounds, and attacks open battles."));
  const title = groundOf(map.scenario)?.title ?? map.scenario;
  return html("article", { class: "panel" }, html("div", { class: "row spread" }, html("h3", {}, title), adding("Change", "the map", edit)), outcomes(["map"], "the map"));
}
