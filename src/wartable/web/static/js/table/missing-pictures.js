// Tells the game master, once, of pictures that the game cannot show.

import { attempt, notify } from "../dialogs.js";
import { ask } from "./server.js";
import { state, watch } from "./state.js";

async function warn() {
  const { warning } = await ask("GET /table/{key}/missing-pictures");
  if (warning) notify(warning);
}

watch(() => [], () => state.scene.master && attempt(warn));
