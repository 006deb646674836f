// What an event does, as sentences of menus. Each verb is one of the game master's edits.

import { button, html } from "../../dom.js";
import { plain } from "../../fields.js";
import { field, liveForm } from "../../forms.js";
import { commit, draft, hand, typed } from "../draft.js";
import { heroMenu } from "../heroes.js";
import { idOf, setList } from "../pieces.js";
import { anyGroup, anyPlace, become, choose, cross, groupMenus, placeMenu, put, sentence, sideMenu, stanceMenus, unitOptions } from "./menus.js";
import { entries, everyone, fold, follower, freshName, sideNames } from "./names.js";

/** @import { Child } from "../../dom.js" */
/** @import { FormField } from "../../server-types.js" */
/** @import { Entry } from "./names.js" */

/**
 * @typedef {object} Form
 * @property {string} verb
 * @property {() => boolean} [offered]
 * @property {(before: Entry) => Entry} start
 * @property {(edit: Entry, verb: Child) => (Child | Child[])[]} words
 */

/** @type {(edit: Entry) => unknown} */
const groupIn = (edit) => (edit.op !== "add" && edit.id) || anyGroup();
const mission = () => draft.review.mission;

/** @type {Record<string, Form>} */
const FORMS = {
  add: {
    verb: "bring in",
    start(before) {
      const side = draft.scenario.sides[hand.side];
      const id = freshName("reserve", everyone().map(idOf), "-");
      return { op: "add", id, side: side.name, unit: side.units?.at(-1)?.unit ?? draft.palette.units[0].name, at: before.at ?? anyPlace() };
    },
    words: (edit, verb) => [
      verb,
      choose("Kind of unit", plain(draft.palette.units.map(({ name }) => name)), edit.unit, (kind) => (edit.unit = kind)),
      ...["for", sideMenu(edit, "side", "Side"), "at", placeMenu(edit, "at"), "to", stanceMenus(edit)],
      newcomer(edit),
    ],
  },
  remove: {
    verb: "take away",
    start: (before) => ({ op: "remove", id: groupIn(before) }),
    words: (edit, verb) => [
      verb,
      groupMenus(edit, "id"),
      choose("How", [["", "as lost"], ["true", "as withdrawn"]], edit.withdrawn ? "true" : "", (now) => put(edit, "withdrawn", Boolean(now))),
    ],
  },
  move: {
    verb: "move",
    start: (before) => ({ op: "move", id: groupIn(before), at: before.at ?? anyPlace() }),
    words: (edit, verb) => [verb, groupMenus(edit, "id"), "to", placeMenu(edit, "at")],
  },
  stance: {
    verb: "order",
    start: (before) => ({ op: "set", id: groupIn(before), stance: "attack" }),
    words: (edit, verb) => [verb, groupMenus(edit, "id"), "to", stanceMenus(edit, "none")],
  },
  set: {
    verb: "change",
    start: (before) => ({ op: "set", id: groupIn(before) }),
    words: (edit, verb) => [verb, groupMenus(edit, "id"), "stance" in edit ? ["to", ...stanceMenus(edit, "none")] : [], changes(draft.palette.edit_fields, edit)],
  },
  terrain: {
    verb: "turn the ground at",
    start: (before) => ({ op: "terrain", at: before.at ?? anyPlace(), ground: draft.palette.terrain[0].name }),
    words: (edit, verb) => [verb, placeMenu(edit, "at"), "into", ground(edit)],
  },
  side: {
    verb: "change the side",
    offered: () => mission().side_fields.length > 0,
    start: () => ({ op: "side", side: sideNames()[0] }),
    words: (edit, verb) => [verb, sideMenu(edit, "side", "Side"), changes(mission().side_fields, edit)],
  },
  fate: {
    verb: "have the hero",
    offered: () => mission().heroes.length > 0,
    start: () => ({ op: "fate", hero: mission().heroes[0], status: "wounded" }),
    words: (edit, verb) => [
      ...[verb, choose("Hero", plain(mission().heroes), edit.hero, (hero) => (edit.hero = hero)), "be"],
      choose("Fate", plain(draft.palette.fates), edit.status, (status) => Object.assign(edit, { status, with: status === "leading" ? unitOptions()[0]?.[0] : undefined })),
      edit.status === "leading" && choose("Unit", unitOptions(), edit.with, (id) => (edit.with = id)),
    ],
  },
  end: {
    verb: "end the battle",
    start: () => ({ op: "end" }),
    words: (edit, verb) => [verb, "with victory for", sideMenu(edit, "winner", "Winner", "nobody")],
  },
};

/**
 * A tick box cannot say “leave it alone”, so each becomes a menu.
 * @param {FormField[]} fields
 * @param {Entry} edit
 */
function changes(fields, edit) {
  const optional = fields.map((each) => (each.kind === "flag" ? field(each.key, each.label, { kind: "choice", choices: ["true", "false"] }) : { ...each, default: null }));
  const [leader, rest] = edit.op === "set" ? heroMenu("unit", edit, optional) : [null, optional];
  return html("div", { class: "stack changes" }, leader, liveForm(rest, edit, typed));
}

/** @param {Entry} edit */
function newcomer(edit) {
  const follow = follower("group", edit.id);
  const [leader, fields] = heroMenu("unit", edit, [field("id", "Id", { default: "automatic" }), ...draft.palette.unit_fields.filter(({ key }) => key !== "arrives")]);
  return html("details", { open: Boolean(edit.leader) }, html("summary", {}, "Its name, tags and more"), leader, liveForm(fields, edit, (key) => (key === "id" && follow(edit.id), typed())));
}

/**
 * @param {Entry} edit
 * @returns {Child[]}
 */
function ground(edit) {
  const [terrain, features] = [draft.palette.terrain, draft.palette.features].map((lands) => lands.map(({ name }) => name));
  const lands = String(edit.ground ?? "").split("+").map((name) => name.trim());
  // A feature alone stands on open ground.
  if (features.map(fold).includes(fold(lands[0])) && !terrain.map(fold).includes(fold(lands[0]))) lands.unshift(terrain[0]);
  if (features.length && lands.length === 1) lands.push("");
  const set = (/** @type {number} */ index) => (/** @type {string} */ name) => (edit.ground = lands.with(index, name).filter(Boolean).join("+"));
  return lands.flatMap((name, index) =>
    index ? ["with", choose("Feature", [["", "nothing on it"], ...plain(features)], name, set(index))] : [choose("Terrain", plain(terrain), name, set(0))],
  );
}

/** @param {Entry} edit */
const kindOf = (edit) => (fold(edit.op) === "set" && "stance" in edit && Object.keys(edit).length === 3 ? "stance" : fold(edit.op));

/** @param {Entry} event */
export function editSentences(event) {
  const edits = entries(event.do);
  const clauses = edits.map((edit) => {
    const kind = kindOf(edit);
    const offered = Object.entries(FORMS).filter(([each, form]) => each === kind || (form.offered?.() ?? true));
    const verb = choose("Edit", offered.map(([each, form]) => [each, form.verb]), kind, (now) => become(edit, FORMS[now].start(edit)), "verb");
    const remove = cross("Remove this edit", () => setList(event, "do", edits.filter((each) => each !== edit)));
    return html("div", { class: "clause" }, sentence(...(Object.hasOwn(FORMS, kind) ? FORMS[kind].words(edit, verb) : [verb])), remove);
  });
  const add = () => ((event.do = [...edits, FORMS.stance.start({})]), commit());
  return html("div", { class: "clauses" }, clauses, button(edits.length ? "and also…" : "Make something happen…", add, "quiet small"));
}
