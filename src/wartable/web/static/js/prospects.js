// The game master's graph of the win chance. The server works on it only while this panel is open.

import { call } from "./api.js";
import { find } from "./dom.js";

const POLL_MS = 700;

const panel = find("#prospects", HTMLElement);
let stale = true;
let shown = "";

document.addEventListener("scene", () => (stale = true));

async function refresh() {
  if (stale && panel.offsetParent) {
    stale = false;
    const news = await call("GET", `${location.pathname}/prospects`).catch(() => ({ html: shown, working: true }));
    stale ||= news.working;
    // The server has escaped all of the users' words in it.
    if (news.html !== shown) panel.innerHTML = shown = news.html;
  }
  setTimeout(refresh, POLL_MS);
}

refresh();
