// The Map tab: brushes, terrain, and making a whole map.

import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { button, html } from "../dom.js";
import { labelled, menu, plain } from "../fields.js";
import { query } from "../workshop/page.js";
import { commit, draft } from "./draft.js";
import { GAP, MOST_ACROSS, resize, size, trimClaims } from "./terrain.js";
import { trimPlaces } from "./mission/places.js";
import { pictureControls } from "./picture.js";
import { occupied } from "./pieces.js";
import { brushes, packButtons, toolButton } from "./tools.js";
import { ownerControls } from "./walls.js";

const recipe = { theme: query.get("theme") || draft.palette.themes[0], seed: Number(query.get("seed") ?? 1) };

/**
 * @param {"terrain" | "feature"} kind
 * @param {import("../server-types.js").PaletteLand[]} lands
 * @param {[symbol: string, name: string]} eraser
 */
function swatches(kind, lands, eraser) {
  const each = lands.map(({ name, symbol, picture }) =>
    toolButton({ kind, name: symbol }, [html("img", { src: picture, alt: "" }), name], "tile"),
  );
  const blank = toolButton({ kind, name: eraser[0] }, [html("i", { "aria-hidden": "true" }, "×"), eraser[1]], "tile");
  return html("div", { class: "tiles" }, each, blank);
}

export function mapPanel() {
  const { terrain, features } = draft.palette;
  return [
    brushes(),
    swatches("terrain", terrain, [GAP, "no hex"]),
    features.length > 0 && html("h4", {}, "Features"),
    features.length > 0 && swatches("feature", features, ["", "no feature"]),
    ...ownerControls(),
    packButtons(),
    html("h4", {}, "Your own map"),
    pictureControls(),
    html("h4", {}, "The whole map"),
    wholeMap(),
  ];
}

function wholeMap() {
  const [width, height] = Object.values(size()).map((value) =>
    html("input", { type: "number", min: 2, max: MOST_ACROSS, required: true, value }),
  );
  const seed = html("input", { type: "number", min: 0, max: 1e9, required: true, value: recipe.seed });
  const theme = menu(plain(draft.palette.themes), recipe.theme);
  const generate = async () => {
    Object.assign(recipe, { theme: theme.value, seed: seed.valueAsNumber });
    const given = { ...recipe, width: width.valueAsNumber, height: height.valueAsNumber, clear: occupied() };
    draft.scenario.map = (await call("POST /drafts/{id}/landscape", { id: draft.id }, given)).map;
  };
  const another = () => {
    seed.valueAsNumber = Math.floor(Math.random() * 10_000);
    return generate();
  };
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const act = (label, action) => {
    const run = () => form.reportValidity() && attempt(async () => (await action(), trimPlaces(), trimClaims(), commit()));
    return button(label, run, "small", { "data-focus": label });
  };
  const form = html(
    "form",
    { class: "whole-map" },
    labelled("Columns", width),
    labelled("Rows", height),
    act("Resize", () => resize(width.valueAsNumber, height.valueAsNumber)),
    labelled("Theme", theme),
    labelled("Seed", seed),
    act("Generate", generate),
    act("Try another seed", another),
  );
  return form;
}
