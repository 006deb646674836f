// A condition as a sentence of menus. Its verb says which condition it is.

import { button, html } from "../../dom.js";
import { plain } from "../../fields.js";
import { commit } from "../draft.js";
import { anyGroup, anyPlace, become, choose, cross, groupMenus, number, placeMenu, put, sentence, sideMenu, unitOptions } from "./menus.js";
import { entries, eventNames, isEntry, sideNames } from "./names.js";

/** @import { Child } from "../../dom.js" */
/** @import { Options } from "./menus.js" */
/** @import { Entry } from "./names.js" */

export const CALLED = "called";

/**
 * @typedef {object} Form
 * @property {string} heading Where it is in the menu of verbs.
 * @property {string} verb
 * @property {string} [singular] The verb, for one unit.
 * @property {(before: Entry) => Entry} start It keeps what it can of the condition that it replaces.
 * @property {(when: Entry, verb: Child) => (Child | Child[])[]} words
 */

/** @type {(when: Entry) => unknown} */
const groupIn = (when) => when.lost ?? when.left ?? when.attacked ?? when.who ?? anyGroup();
/** @type {(when: Entry) => unknown} */
const placeIn = (when) => when.by ?? when.in ?? when.holds ?? anyPlace();
/** @type {(when: Entry) => Entry[]} */
const partsIn = (when) => when.all ?? when.any ?? [{ ...when }, { round: 2 }];
/** @type {(when: Entry) => boolean} */
const isOfOne = (when) => !when.at_least && unitOptions().some(([id]) => id === groupIn(when));

/** @type {Record<string, Form>} By its leading key. */
const FORMS = {
  lost: {
    heading: "Units", verb: "are destroyed or routed", singular: "is destroyed or routed",
    start: (before) => ({ lost: groupIn(before) }),
    words: (when, verb) => [amount(when, "all"), groupMenus(when, "lost"), verb],
  },
  left: {
    heading: "Units", verb: "march off the map", singular: "marches off the map",
    start: (before) => ({ left: groupIn(before) }),
    words: (when, verb) => [amount(when, "all"), groupMenus(when, "left"), verb, "by", placeMenu(when, "by", { unsaid: "any edge" })],
  },
  in: {
    heading: "Units", verb: "stand in", singular: "stands in",
    start: (before) => ({ in: placeIn(before), who: groupIn(before) }),
    words: (when, verb) => [amount(when, "any"), groupMenus(when, "who"), verb, placeMenu(when, "in")],
  },
  holds: {
    heading: "Units", verb: "hold", singular: "holds",
    start: (before) => ({ holds: placeIn(before), who: groupIn(before) }),
    words: (when, verb) => [groupMenus(when, "who"), verb, placeMenu(when, "holds")],
  },
  attacked: {
    heading: "Units", verb: "have been attacked", singular: "has been attacked",
    start: (before) => ({ attacked: groupIn(before) }),
    words: (when, verb) => [amount(when, "any"), groupMenus(when, "attacked"), verb],
  },
  round: {
    heading: "The battle", verb: "the battle reaches round",
    start: () => ({ round: 2 }),
    words: (when, verb) => [verb, number("Round", when.round, (round) => (when.round = round))],
  },
  score: {
    heading: "The battle", verb: "has a score of at least",
    start: () => ({ score: 3, who: sideNames()[0] }),
    words: (when, verb) => [sideMenu(when, "who", "Whose score"), verb, number("Score", when.score, (score) => (when.score = score), -100000)],
  },
  happened: {
    heading: "The battle", verb: "has happened",
    start: () => ({ happened: eventNames()[0] }),
    words: (when, verb) => ["the event", choose("Event", plain(eventNames()), when.happened, (name) => (when.happened = name)), verb],
  },
  all: { heading: "Several", verb: "all of these are so:", start: (before) => ({ all: partsIn(before) }), words: (when, verb) => [verb, parts(when, "all")] },
  any: { heading: "Several", verb: "any of these is so:", start: (before) => ({ any: partsIn(before) }), words: (when, verb) => [verb, parts(when, "any")] },
  not: {
    heading: "Several", verb: "it is not so that",
    start: (before) => ({ not: { ...before } }),
    words: (when, verb) => [verb, html("div", { class: "clauses" }, conditionSentence(when, "not"))],
  },
};

/**
 * How many of a group it takes.
 * @param {Entry} when
 * @param {"all" | "any"} usual
 * @returns {Child[]}
 */
function amount(when, usual) {
  if (isOfOne(when)) return [];
  const written = { all: "100%", any: 1, number: 2, share: "50%" };
  const given = String(when.at_least ?? written[usual]);
  const kind = given === "100%" ? "all" : given === "1" ? "any" : given.endsWith("%") ? "share" : "number";
  /** @type {Options} */
  const options = [["all", "all of"], ["any", "any of"], ["number", "at least"], ["share", "a share of at least"]];
  const menu = choose("How many", options, kind, (now) => put(when, "at_least", now !== usual && written[/** @type {"all"} */ (now)]));
  if (kind === "all" || kind === "any") return [menu];
  return [menu, number("At least", parseInt(given), (count) => (when.at_least = kind === "share" ? `${count}%` : count)), kind === "share" ? "% of" : "of"];
}

/**
 * @param {Entry} when
 * @param {string} key
 */
function parts(when, key) {
  const list = (when[key] = entries(when[key]));
  const remove = (/** @type {number} */ index) => (list.splice(index, 1), list.length === 1 && become(when, list[0]));
  const clauses = list.map((_, index) =>
    html("div", { class: "clause" }, conditionSentence(list, index), list.length > 1 && cross("Remove this condition", () => remove(index))),
  );
  return html("div", { class: "clauses" }, clauses, button(key === "all" ? "and…" : "or…", () => (list.push({ round: 2 }), commit()), "quiet small"));
}

/**
 * @param {any} holder
 * @param {string | number} key
 * @param {boolean} callable Whether the game master's call can take its place, as for an event.
 * @returns {HTMLElement}
 */
export function conditionSentence(holder, key, callable = false) {
  const when = isEntry(holder[key]) ? holder[key] : { round: 2 };
  const lead = isEntry(holder[key]) ? Object.keys(FORMS).find((each) => each in when) : holder[key];
  const isOne = isOfOne(when) || (lead === "holds" && sideNames().includes(when.who));
  /** @type {Record<string, Options>} */
  const verbs = callable ? { "A hero moment": [[CALLED, "the game master calls it"]] } : {};
  for (const [each, { heading, verb, singular }] of Object.entries(FORMS)) {
    if (each !== "happened" || eventNames().length) (verbs[heading] ??= []).push([each, (isOne && singular) || verb]);
  }
  if (lead === "not") verbs.Several.push(["so", "it is so that"]);
  const set = (/** @type {string} */ now) => (holder[key] = now === CALLED ? now : now === "so" ? when.not : FORMS[now].start(when));
  const verb = choose("Condition", verbs, lead, set, "verb");
  return sentence(...(Object.hasOwn(FORMS, lead) ? FORMS[lead].words(when, verb) : [verb]));
}
