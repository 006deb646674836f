// The page on which a campaign is made.

import { attempt, notify } from "../dialogs.js";
import { button, fill, find, html } from "../dom.js";
import { field, liveForm } from "../forms.js";
import { adding, afterLast, aside, at, editPart, revise, state, take } from "./outline.js";
import { editSide, sidePanel } from "./prepare-sides.js";
import { battlePanel, datePart, editBattle, editDate, mapPanel } from "./prepare-story.js";
import { ask } from "./server.js";

/** @import { Child } from "../dom.js" */

const HEAD = [
  field("name", "Name", { required: true }),
  field("rest", "A day’s rest gives back", { kind: "number", default: 1, most: 1000 }),
  field("healing", "Days for the wounded", { kind: "number", default: 3, least: 1, most: 1000 }),
  field("briefing", "What everybody is told as the war begins"),
  field("description", "A note for yourself"),
];

function editHead() {
  const values = structuredClone(state.now.document);
  editPart("The campaign", [], [liveForm(HEAD, values)], (file) => HEAD.forEach(({ key }) => (file[key] = values[key])));
}

async function bringHomebrew() {
  if (await revise(() => {}, { homebrew: true })) notify("The campaign now has your homebrew as it stands.", "good");
}

/** @type {(title: string, add: Child, ...content: (Child | Child[])[]) => HTMLElement} */
const section = (title, add, ...content) => html("section", { class: "stack" }, html("div", { class: "row" }, html("h2", {}, title), add), ...content);

/** @param {Child[]} panels */
const grid = (panels) => html("div", { class: "armies" }, panels);

state.changed = () => {
  const { document: file, warnings, begun, busy } = state.now;
  const map = mapPanel();
  const sides = section(
    "Sides, as the war begins",
    adding("Add a side", "", () => editSide(afterLast(["sides"]))),
    begun && aside("The war has begun, so a change here rewrites its past. Change the armies as they now stand on the campaign’s page."),
    grid(file.sides.map(sidePanel)),
  );
  fill(find("#name", HTMLElement), file.name);
  fill(
    find("#outline", HTMLElement),
    busy && html("p", { class: "panel call" }, "A battle is open. Nothing here can be changed until it is committed or taken back."),
    warnings.map((text) => html("p", { class: "problem" }, text)),
    html(
      "div",
      { class: "panel" },
      html("p", {}, file.briefing || "It has no briefing yet."),
      html("div", { class: "row" }, adding("Name, briefing and rest", "", editHead), button("Bring in my homebrew", bringHomebrew, "quiet small")),
    ),
    !begun && sides,
    section(
      "Battles",
      adding("Add a battle", "", () => editBattle(afterLast(["battles"]))),
      aside("For a branch, make a battle closed, and have what follows from an earlier one open it. With no battles left, end the war yourself, or have the last one end it."),
      grid((file.battles ?? []).map(battlePanel)),
    ),
    section("Days", adding("Add news or reinforcements", "", () => editDate(afterLast(["calendar"]))), grid((at(["calendar"]) ?? []).map(datePart))),
    map && section("The map", null, map),
    begun && sides,
  );
};

attempt(() => take(ask("GET /campaigns/{key}/outline")));
