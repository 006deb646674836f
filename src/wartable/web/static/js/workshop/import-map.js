// A Tiled or Text Mapper map, with a terrain to pick for each name that could not be guessed.

import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { fill, find, html } from "../dom.js";
import { labelled, menu, plain } from "../fields.js";
import { leaveFor } from "../presses.js";
import { chosenFiles, showingRefusal } from "./import-files.js";
import { inTurn } from "./page.js";

const files = chosenFiles(read);
const notes = find("#notes", HTMLElement);
const picture = find("#picture", HTMLElement);
const ruleset = find("#ruleset", HTMLSelectElement);
const begin = find("#begin", HTMLButtonElement);
const pickers = find("#legend", HTMLElement);
/** @type {{files: object[], legend: Record<string, string>, lit?: string}} */
let given = { files: [], legend: {} };

const show = inTurn(() => showingRefusal(notes, preview));

async function preview() {
  const asked = given;
  if (!asked.files.length) return;
  const found = await call("POST /import/map/preview", { ruleset: ruleset.value }, asked);
  if (asked !== given) return;
  const counts = Object.entries(found.counts).map(([name, count]) => `${count} ${name}`);
  const lines = [`${found.hexes} hexes: ${counts.join(", ")}.`, ...found.notes];
  fill(picture, html("img", { src: found.picture, alt: "The map" }));
  fill(notes, lines.map((line) => html("p", { class: "small" }, line)));
  begin.disabled = false;
  // A name stays in the list once it is picked for, so that the choice can be changed.
  if (!pickers.childElementCount && found.unknown.length) showPickers(found.unknown, found.lands);
}

/**
 * @param {[name: string, hexes: number][]} unknown
 * @param {string[]} lands
 */
function showPickers(unknown, lands) {
  /** @type {[string, string][]} */
  const options = [["", "–"], ["-", "no hex"], ...plain(lands)];
  const each = unknown.toSorted((one, other) => other[1] - one[1]).map(([name, hexes]) => {
    const pick = (/** @type {string} */ land) => ((given.legend[name] = land), show());
    const select = menu(options, "", pick);
    select.addEventListener("focus", () => ((given.lit = name), show()));
    return labelled(`${name} (${hexes})`, select);
  });
  const help = "These names could not be guessed. Click one to see its hexes. Until you pick for it, it is open ground.";
  fill(pickers, html("h4", {}, "Legend"), html("p", { class: "faint small" }, help), html("div", { class: "fields" }, each));
}

function read() {
  // Of two maps, the one that was chosen last is meant.
  given = { files: files().toReversed(), legend: {} };
  begin.disabled = true;
  fill(pickers);
  fill(notes);
  fill(picture, "The map appears here.");
  show();
}

async function openInEditor() {
  leaveFor((await call("POST /import/map", { ruleset: ruleset.value }, given)).address);
}

ruleset.addEventListener("change", read);
begin.addEventListener("click", () => attempt(openInEditor));
