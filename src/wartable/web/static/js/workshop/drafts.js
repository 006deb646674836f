// Starting a scenario.

import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { find } from "../dom.js";
import { wireFiles } from "./page.js";

const form = find("#begin", HTMLFormElement);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const given = { ...Object.fromEntries(new FormData(form)), seed: Math.floor(Math.random() * 10_000) };
  attempt(async () => location.assign((await call("POST", "/drafts", given)).address));
});
wireFiles();
