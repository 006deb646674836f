// The heroes on the Sides tab, and the menus that put one at the head of a unit or a side.

import { button, fill, html } from "../dom.js";
import { plain } from "../fields.js";
import { liveForm } from "../forms.js";
import { isStored, pictureAddress } from "../pictures.js";
import { cardBody } from "../workshop/cards.js";
import { commit, draft, hand, hold, isKept, NO_TOOL, on, typed } from "./draft.js";
import { choose, nameBox, put, sentence } from "./mission/menus.js";
import { entries, fold, follower, freshName, heroAt, heroNames, mentionsOf, sideNames } from "./mission/names.js";
import { dismiss, idOf, setList, sideOf, units } from "./pieces.js";
import { errand, toolButton } from "./tools.js";

/** @import { Child } from "../dom.js" */
/** @import { FormField } from "../server-types.js" */
/** @import { Entry } from "./mission/names.js" */

/** What a character sheet gives. A class gives the rest. */
const SHEET = ["class", "level", "player", "cha", "int", "wis", "perception", "portrait"];

/** @type {(fields: FormField[]) => string | undefined} The key under which a unit or a side may name a hero. */
const postIn = (fields) => fields.find(({ parts }) => parts.some(({ key }) => key === "hero"))?.key;
const [LEADER, COMMANDER] = [postIn(draft.palette.unit_fields), postIn(draft.palette.side_fields)];

const own = () => entries(draft.scenario.heroes);
const packed = () => draft.palette.leaders.map(({ name }) => name).filter((name) => !heroNames().map(fold).includes(fold(name)));
const allUnits = () => units().map(({ unit }) => unit);
/** @type {(holders: Entry[], key: string | undefined, name: string) => Entry | undefined} */
const headedBy = (holders, key, name) => holders.find((each) => key && fold(heroAt(each, key)) === fold(name));
/** @type {(name: string) => import("./types.js").Unit[]} Where heroes fight in person. */
const inPerson = (name) => (LEADER ? [] : allUnits().filter(({ unit }) => fold(unit) === fold(name)));
/** @type {(unit: Entry) => string} */
const called = (unit) => unit.name ?? (idOf(unit) || unit.unit);

/**
 * A hero is one person, and so leaves any other such post.
 * @param {string} name
 * @param {Entry[]} holders
 * @param {string} key
 * @param {Entry | undefined} holder
 */
function post(name, holders, key, holder) {
  delete headedBy(holders, key, name)?.[key];
  if (holder) put(holder, key, name);
}

/**
 * A menu of heroes, and the form without it. The form keeps a leader written out in place while no hero is chosen.
 * @param {"unit" | "side"} what
 * @param {Entry} holder
 * @param {FormField[]} fields
 * @returns {[menu: Child, fields: FormField[]]}
 */
export function heroMenu(what, holder, fields) {
  const key = what === "unit" ? LEADER : COMMANDER;
  if (!key) return [null, fields];
  const name = heroAt(holder, key);
  // An event's edit comes later, and takes the hero from nobody now.
  const rivals = "op" in holder ? [] : what === "unit" ? allUnits() : draft.scenario.sides;
  const options = { "": [["", "no hero"], ...plain(heroNames())], "From your packs": plain(packed()) };
  const set = (/** @type {string} */ now) => (now ? post(now, rivals, key, holder) : delete holder[key]);
  const menu = heroNames().length + packed().length > 0 && sentence(what === "unit" ? "It is led by" : "It is commanded by", choose("Hero", options, name, set));
  const inPlace = (/** @type {FormField} */ each) => (name ? [] : { ...each, parts: each.parts.filter((part) => part.key !== "hero") });
  return [menu, fields.flatMap((each) => (each.key === key ? inPlace(each) : each))];
}

/** @param {string} name */
function postMenus(name) {
  const { sides } = draft.scenario;
  /** @type {(label: string, holders: Entry[], key: string, options: string[][] | Record<string, string[][]>) => HTMLElement} */
  const menu = (label, holders, key, options) =>
    choose(label, options, String(holders.findIndex((each) => each === headedBy(holders, key, name))), (index) => post(name, holders, key, holders[Number(index)]));
  const sideOptions = sideNames().map((each, index) => [String(index), each]);
  if (!LEADER) {
    const take = toolButton({ kind: "unit", name, once: true }, ["Put on the map"], "small");
    const side = choose("Side", sideOptions, String(hand.side), (index) => (hand.side = Number(index)));
    return inPerson(name).length ? [] : [sentence(take, "for", side)];
  }
  const numbered = units().map(({ unit, side }, index) => ({ side, option: [String(index), `${called(unit)}${unit.at ? `, at ${unit.at}` : ""}`] }));
  const bySide = sideNames().map((each, index) => [each, numbered.filter(({ side }) => side === index).map(({ option }) => option)]);
  return [
    sentence("Leads", menu("Leads", allUnits(), LEADER, { "": [["-1", "no unit"]], ...Object.fromEntries(bySide) })),
    COMMANDER && sentence("Commands", menu("Commands", sides, COMMANDER, [["-1", "no side"], ...sideOptions])),
  ];
}

/** @param {string} name */
function whereabouts(name) {
  const [led, side, [body]] = [headedBy(allUnits(), LEADER, name), headedBy(draft.scenario.sides, COMMANDER, name), inPerson(name)];
  const parts = [led && `Leads ${called(led)}.`, side && `Commands ${side.name}.`, body && `Fights for ${sideNames()[sideOf(body)]}.`];
  return parts.filter(Boolean).join(" ") || "Not on the field.";
}

/** @param {string} name Goals and events that name them are left for Problems to point out. */
function remove(name) {
  if (LEADER) post(name, allUnits(), LEADER, undefined);
  if (COMMANDER) post(name, draft.scenario.sides, COMMANDER, undefined);
  inPerson(name).forEach(dismiss);
  setList(draft.scenario, "heroes", own().filter((each) => each.name !== name));
  hold({ card: "", tool: NO_TOOL });
  commit();
}

/** @param {Entry} hero */
function heroForm(hero) {
  const fields = draft.palette.hero_fields.filter(({ key }) => key !== "name");
  const sheet = SHEET.flatMap((key) => fields.filter((each) => each.key === key));
  const rename = (/** @type {string} */ before, /** @type {string} */ now) => {
    follower("hero", before)(now);
    if (hand.tool.name === before) hand.tool = { ...hand.tool, name: now };
    [hero.name, hand.card] = [now, `hero ${now}`];
  };
  return [
    nameBox("hero", hero.name, () => [...heroNames(), ...packed()], rename),
    liveForm(sheet, hero, typed),
    html("details", {}, html("summary", {}, "In place of what their class gives"), liveForm(fields.filter((each) => !sheet.includes(each)), hero, typed)),
  ];
}

/** @type {(() => void)[]} Each writes what the rules make of a hero, which leaves the form and the focus alone. */
let writers = [];
on("review", () => isKept() && writers.forEach((write) => write()));

/** @param {string} name */
function heroCard(name) {
  const hero = own().find((each) => each.name === name);
  const key = `hero ${name}`;
  const open = hand.card === key;
  const head = html("button", { class: "heading", "aria-expanded": String(open), "data-focus": key, onclick: () => hold({ card: open ? "" : key }) });
  const abilities = html("div", { class: "stack" });
  const write = () => {
    const now = hero?.name ?? name;
    const card = [...draft.review.heroes, ...draft.palette.leaders].find((each) => fold(each.name) === fold(now));
    const problems = draft.review.problems.filter(({ path }) => hero && path[0] === "heroes" && path[1] === own().indexOf(hero));
    fill(
      head,
      isStored(hero?.portrait) && html("img", { class: "face", src: pictureAddress(hero?.portrait, "token"), alt: "" }),
      html("b", {}, `${now} `, !hero && html("em", {}, "from a pack")),
      html("span", {}, `${card?.notes[0] ?? ""} ${whereabouts(now)}`),
      problems.map(({ message }) => html("span", { class: "problem" }, message)),
    );
    // The form shows a leader's four numbers already.
    fill(abilities, card && cardBody({ ...card, notes: [], stats: hero && LEADER ? [] : card.stats }));
  };
  writers.push(write);
  write();
  const tools = html("div", { class: "row tools" }, button(hero ? "Delete" : "Leave out", () => remove(hero?.name ?? name), "quiet small danger"));
  return html("section", { class: "mission-card hero-card", "data-card": key }, head, open && [...(hero ? heroForm(hero) : []), ...postMenus(name), abilities, tools]);
}

function addHero() {
  const name = freshName("New hero", [...heroNames(), ...packed()]);
  const usual = draft.palette.hero_fields.find(({ key }) => key === "class")?.choices.find((each) => each === "fighter");
  draft.scenario.heroes = [...own(), { name, player: true, ...(usual && { class: usual }) }];
  hand.card = `hero ${name}`;
  commit();
  const box = document.querySelector(".hero-card > input");
  if (box instanceof HTMLInputElement) box.focus(), box.select();
}

export function heroCards() {
  writers = [];
  if (!draft.palette.hero_fields.length) return [];
  // One from a pack is in the scenario only once it names them.
  const isShown = (/** @type {string} */ name) => hand.card === `hero ${name}` || mentionsOf("hero", name).length > 0;
  const waiting = packed().filter((name) => !isShown(name));
  const take = choose("Take a hero from a pack", [["", "Take one from your packs…"], ...plain(waiting)], "", (name) => (hand.card = `hero ${name}`));
  return [
    html("div", { class: "row spread" }, html("h4", {}, "Heroes"), button("Add a hero", addHero, "small")),
    ...[...heroNames(), ...packed().filter(isShown)].map(heroCard),
    sentence(waiting.length > 0 && take, draft.palette.imports && html("a", { class: "tag", href: errand("/import/heroes", { tab: "sides" }) }, "Import heroes")),
  ];
}
