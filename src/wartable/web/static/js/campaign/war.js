// A campaign's page. The server draws it, and draws it again whenever it changes.

import { call, Refusal } from "../api.js";
import { attempt, confirmed, dropNotice, insisting, notify, openDialog } from "../dialogs.js";
import { fill, find, html } from "../dom.js";
import { labelled, menu, plain } from "../fields.js";
import { holdOff, leaveFor } from "../presses.js";
import { remotePlayers } from "../table/remote.js";
import { askForChange } from "./changes.js";
import { changePlayer, invitePlayer } from "./players.js";
import { ask, key } from "./server.js";

const RETRY_MS = 1000;

const war = find("#war", HTMLElement);
const veil = find("#connection", HTMLElement);
const head = () => find("#war > header", HTMLElement).dataset;
const revised = (more = {}) => ({ revision: head().revision, ...more });
let listening = new AbortController();

/** @param {import("../server-types.js").WarNews} news */
function show({ tag, html: markup }) {
  if (!markup) return;
  const { game, revision } = head();
  const folds = [...war.querySelectorAll("details")].map(({ id, open }) => ({ id, open }));
  const focused = document.activeElement?.id;
  const read = find("#told", HTMLElement).scrollTop;
  // The server has escaped all of the users' words in it.
  war.innerHTML = markup;
  war.dataset.tag = tag;
  for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  find("#told", HTMLElement).scrollTop = read;
  furnish();
  if (revision !== head().revision) holdOff(war);
  if (!revision && head().game && head().game !== game) location.replace(`/table/${encodeURIComponent(key)}`);
}

function furnish() {
  const remote = document.getElementById("players")?.dataset.remote;
  if (remote) fill(find("#remote", HTMLElement), remotePlayers(JSON.parse(remote)));
}

/** A tab that is out of sight asks for nothing, since a browser allows only six connections to a server. */
async function listen() {
  listening.abort();
  const { signal } = (listening = new AbortController());
  while (!signal.aborted && !document.hidden) {
    try {
      // After a failure it asks for an answer at once, to say that all is well again.
      const news = await ask("GET /campaigns/{key}/news", { tag: veil.hidden ? (war.dataset.tag ?? "") : "" }, undefined, signal);
      if (signal.aborted) return;
      veil.hidden = true;
      if (news) show(news);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const final = error.status >= 400 && error.status < 500;
      fill(veil, final ? error.message : "The campaign is out of reach. Trying again…").hidden = false;
      if (final) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {Promise<import("../server-types.js").Destination>} reply */
async function go(reply) {
  const { address } = await reply;
  if (address !== location.pathname) leaveFor(address);
}

/** @param {string} what */
async function undo(what) {
  const given = revised();
  if (!(await confirmed(`Take back ${what}?`, "Undo"))) return;
  await insisting("Give it up", (insist) => go(ask("POST /campaigns/{key}/undo", {}, { ...given, insist })));
}

async function improvise() {
  const [grounds, { document: file, armies }] = await Promise.all([ask("GET /campaigns/{key}/scenarios"), ask("GET /campaigns/{key}/outline")]);
  /** @type {string[]} */
  const sides = file.sides.map((/** @type {{name: string}} */ side) => side.name);
  const offered = [...grounds].sort((one, other) => Number(other.ruleset === file.ruleset) - Number(one.ruleset === file.ruleset) || Number(one.held) - Number(other.held));
  const filling = html("div", { class: "stack" });
  /** @type {[string, string][]} */
  const sources = [["", "Its own units"], ...plain([...new Set([...sides, ...armies])])];
  /** @type {[string, HTMLSelectElement][]} */
  let forces = [];
  /** @param {string} chosen */
  function choose(chosen) {
    const ground = grounds.find((each) => each.key === chosen);
    forces = ground?.sides.map((side) => [side, menu(sources, ground.usual[side] ?? "")]) ?? [];
    fill(filling, forces.map(([side, choice]) => labelled(`${side} is filled from`, choice)));
  }
  const scenario = menu(offered.map((each) => [each.key, `${each.title} (${each.ruleset})`]), "", choose);
  choose(scenario.value);
  const given = () => revised({ scenario: scenario.value, forces: Object.fromEntries(forces.flatMap(([side, { value }]) => (value ? [[side, value]] : []))) });
  const note = html("p", { class: "faint small" }, "Everybody who is fit goes, or at another scale only the heroes. For the players to choose who goes, add it under Prepare.");
  const action = () => attempt(() => go(ask("POST /campaigns/{key}/other-battles", {}, given())));
  openDialog("Fight another scenario", [labelled("Scenario", scenario), filling, note], { label: "Begin the battle", action });
}

/** @type {Record<string, (button: HTMLElement) => Promise<unknown> | void>} */
const DEEDS = {
  march: () => go(ask("POST /campaigns/{key}/march", {}, revised())),
  rest: () => ask("POST /campaigns/{key}/rest", {}, revised()),
  share: () => call("PUT /network", {}, { shared: true }),
  improvise,
  invite: invitePlayer,
  player: changePlayer,
};

/** @param {HTMLElement} button */
async function press(button) {
  const { do: deed, begin, change, now = "{}", replay, undo: last } = button.dataset;
  if (deed) await DEEDS[deed](button);
  if (begin) await go(ask("POST /campaigns/{key}/battles", {}, revised({ battle: begin })));
  if (change) await askForChange(JSON.parse(change), JSON.parse(now), (made) => ask("POST /campaigns/{key}/changes", {}, revised({ changes: [made] })));
  if (replay) await go(ask("POST /campaigns/{key}/fought/{place}", { place: replay }));
  if (last) await undo(last);
}

war.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button) attempt(() => press(button));
});

war.addEventListener("change", async ({ target }) => {
  if (target instanceof HTMLInputElement) {
    const given = { ...JSON.parse(target.dataset.sending ?? "{}"), goes: target.checked };
    dropNotice();
    if (!(await attempt(() => ask("PUT /campaigns/{key}/going", {}, given)))) target.checked = !given.goes;
  } else if (target instanceof HTMLSelectElement && target.id === "eyes") {
    location.replace(`?${new URLSearchParams({ eyes: target.value })}`);
  } else if (target instanceof HTMLSelectElement) {
    const given = { side: target.closest("article")?.dataset.side, bot: Boolean(target.value) };
    const inPlay = head().game;
    if (!(await attempt(() => ask("PUT /campaigns/{key}/bots", {}, given)))) target.value = given.bot ? "" : "bot";
    else if (inPlay) notify("That holds from the next game on. For this one, use its Seats tab.", "good");
  }
});

document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
furnish();
listen();
