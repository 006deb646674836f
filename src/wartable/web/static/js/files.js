// Works the file inputs that have `data-upload`, and the buttons that have `data-delete` and `data-question`.

import { call, request } from "./api.js";
import { attempt, confirmed } from "./dialogs.js";
import { leaveFor } from "./presses.js";

const UPLOADS = /** @type {const} */ (["POST /drafts/upload", "POST /games/upload", "POST /homebrew/upload"]);

for (const input of document.querySelectorAll("input")) {
  const route = UPLOADS.find((each) => each === `POST ${input.dataset.upload}`);
  if (!route) continue;
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await attempt(async () => leaveFor((await call(route, { name: file.name }, file)).address));
    input.value = "";
  });
}

/**
 * @param {string} address
 * @param {string} question
 */
async function remove(address, question) {
  if (!(await confirmed(question, "Delete"))) return;
  await request("DELETE", address);
  location.reload();
}

for (const each of document.querySelectorAll("button")) {
  const { delete: address, question = "" } = each.dataset;
  if (address) each.addEventListener("click", () => attempt(() => remove(address, question)));
}
