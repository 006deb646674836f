// Designing one unit, trait or the like, with its card and its rating shown as it is typed.

import { addressOf, call } from "../api.js";
import { attempt, confirmed, notify } from "../dialogs.js";
import { button, fill, find, html } from "../dom.js";
import { menu, plain } from "../fields.js";
import { badge, cardBody, titled } from "./cards.js";
import { liveForm } from "../forms.js";
import { forget, recall, remember } from "../memory.js";
import { leaveFor } from "../presses.js";
import { changePack, inTurn, query, ruleset, wayBack } from "./page.js";

/** @import { Values } from "../forms.js" */

const section = query.get("section") ?? "";
const edited = query.get("name");
/** What was typed outlasts a visit to another page, as to make a trait that this unit needs. */
const memory = `design:${addressOf(section, { ruleset, name: edited ?? "" })}`;

const design = await call("GET /homebrew/form", { ruleset, section });
const { models } = design;
const preview = find("#preview", HTMLElement);
const rating = find("#rating", HTMLElement);
const pack = find("#pack", HTMLInputElement);
/** @type {Values} */
let entry = {};
/** @type {Values} What the form was filled with, before anything was typed. */
let start = {};

/**
 * @param {Values} values
 * @param {Values} typed The same, with whatever has been typed over them.
 */
function startFrom(values, typed = values) {
  [start, entry] = [values, structuredClone(typed)];
  fill(find("#form", HTMLElement), liveForm(design.fields, entry, changed));
  show();
}

function changed() {
  remember(memory, JSON.stringify({ start, entry }), "sessionStorage");
  show();
}

function show() {
  attempt(showPreview);
  if (design.rated) attempt(showRating);
}

const asked = () => ({ section, was: edited ?? "", entry: { name: `New ${design.noun}`, ...entry } });

const showPreview = inTurn(async () => {
  const given = asked();
  const shown = await call("POST /homebrew/preview", { ruleset }, given);
  fill(find("#problem", HTMLElement), "problem" in shown ? shown.problem : shown.warnings.join(" "));
  preview.classList.toggle("stale", "problem" in shown);
  if ("card" in shown) fill(preview, titled(badge(shown.card.icon), given.entry.name), cardBody(shown.card));
  else if ("passages" in shown) {
    const picture = "picture" in shown && html("img", { class: "art", src: shown.picture, alt: "" });
    fill(preview, titled(picture, given.entry.name), shown.passages.map((text) => html("p", {}, text)));
  }
});

const showRating = inTurn(async () => {
  const found = await call("POST /homebrew/rating", { ruleset }, asked());
  rating.hidden = false;
  rating.classList.toggle("stale", "problem" in found);
  if ("problem" in found) return;
  const neighbours = [found.above && `below ${found.above}`, found.below && `above ${found.below}`].filter(Boolean);
  fill(
    rating,
    html("div", { class: "row spread" }, html("h4", {}, "Rating"), html("output", {}, found.rating.toFixed(0))),
    html("progress", { max: 100, value: found.rating, "aria-label": "Rating" }),
    html("p", {}, `Just ${neighbours.join(", and ")}.`),
    html("p", { class: "faint small" }, found.caveat),
  );
});

/** @param {Values[]} entries */
async function keep(entries) {
  const added = entries.map((entry) => ({ section, entry }));
  if (!(await changePack({ pack: pack.value, added, removed: edited ? [[section, edited]] : [] }))) return;
  forget(memory, "sessionStorage");
  leaveFor(wayBack());
}

async function remove() {
  if (await confirmed(`Delete “${edited}”? Saved scenarios keep their own copies.`, "Delete")) await keep([]);
}

/**
 * Fill the form from another entry, but for whatever has been typed.
 * @param {string} name
 */
function copy(name) {
  const model = models.find((each) => each.name === name);
  if (!model) return;
  const { symbol, formation } = entry;
  // Whatever must be unique stays the new entry's own.
  const own = { name: `${name} variant`, symbol, formation, aliases: undefined };
  const typed = design.fields.filter(({ key }) => JSON.stringify(entry[key]) !== JSON.stringify(start[key]));
  const kept = Object.fromEntries(typed.map(({ key }) => [key, entry[key]]));
  startFrom({ ...model, ...own }, JSON.parse(JSON.stringify({ ...model, ...own, ...kept })));
  changed();
  if (typed.length) notify(`Kept what you had typed: ${typed.map(({ label }) => label).join(", ")}.`, "good");
}

const names = plain(models.map(({ name }) => name));
const picker = menu([["", "Start from…"], ...names], "", copy);
pack.readOnly = Boolean(edited);
picker.ariaLabel = "Start from";
fill(find("#more", HTMLElement), edited ? button("Delete", () => attempt(remove), "danger small") : picker);
find("#cancel", HTMLAnchorElement).href = wayBack();
find("#cancel", HTMLAnchorElement).addEventListener("click", () => forget(memory, "sessionStorage"));
find("#design", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => keep([entry]));
});
find("#save", HTMLButtonElement).disabled = false;
find("#form", HTMLElement).addEventListener("focusin", ({ target }) => {
  const about = target instanceof Element ? target.closest("[data-key]") : null;
  // A plain box has its help under it.
  fill(find("#help", HTMLElement), !about?.matches("label:not(.check)") && about?.getAttribute("title"));
});
const remembered = JSON.parse(recall(memory, "sessionStorage") ?? "{}");
startFrom(remembered.start ?? models.find((each) => each.name === edited) ?? design.example, remembered.entry);
find("#form input", HTMLInputElement).focus();
