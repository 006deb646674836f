// The home page's buttons.

import { call } from "./api.js";
import { attempt, confirmed } from "./dialogs.js";
import { find } from "./dom.js";

for (const starter of document.querySelectorAll("button")) {
  const { start, bots, delete: game, name } = starter.dataset;
  if (start) starter.addEventListener("click", () => attempt(() => startGame(start, JSON.parse(bots ?? "[]"))));
  if (game) starter.addEventListener("click", () => attempt(() => deleteGame(game, name ?? "")));
}

const upload = find("#upload", HTMLInputElement);
find("#open", HTMLButtonElement).addEventListener("click", () => upload.click());
upload.addEventListener("change", async () => {
  const file = upload.files?.[0];
  if (!file) return;
  await attempt(async () => {
    location.href = (await call("POST", `/games/upload?name=${encodeURIComponent(file.name)}`, file)).address;
  });
  upload.value = "";
});

/**
 * @param {string} scenario
 * @param {string[]} sides Those that the computer plays.
 */
async function startGame(scenario, sides) {
  const bots = Object.fromEntries(sides.map((side) => [side, "quick"]));
  const { address } = await call("POST", "/games", { scenario, bots });
  // Against the computer, its ambushes should come as a surprise.
  if (sides.length) localStorage.setItem(`eyes:${address}`, "0");
  location.href = sides.length ? address : `${address}#seats`;
}

/**
 * @param {string} id
 * @param {string} name
 */
async function deleteGame(id, name) {
  if (!(await confirmed(`Delete “${name}” for good? Its players’ links will stop working.`, "Delete"))) return;
  await call("DELETE", `/games/${id}`);
  location.reload();
}
