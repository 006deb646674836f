// A simulated game is already over when its table opens, so it is shown from its start.

import { state } from "./table/state.js";
import { lookAt } from "./table/time.js";

if (location.hash === "#replay") {
  if (state.scene) lookAt(0);
  else document.addEventListener("scene", () => lookAt(0), { once: true });
}
