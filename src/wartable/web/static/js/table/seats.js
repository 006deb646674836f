// The game master's Seats tab: who plays each side, and the links that let them.

import { attempt, confirmed, openDialog } from "../dialogs.js";
import { button, fill, html } from "../dom.js";
import { checkbox, labelled, menu, plain } from "../fields.js";
import { share, showInvitation } from "../invitation.js";
import { preferences } from "./preferences.js";
import { embedding, remotePlayers } from "./remote.js";
import { arrange, ask } from "./server.js";
import { labelOf, root, state, unitNamed, watch } from "./state.js";
import { emblem } from "./view-models.js";

/** @import { Hero, Master, Seat } from "../server-types.js" */

const panel = document.querySelector("#seats");

/** @param {Seat} seat */
function invite({ id, name, side }) {
  const code = (/** @type {string} */ address) => ask("GET /table/{key}/seats/{id}/code", { id, address });
  const more = (/** @type {string} */ link) => side < 0 && embedding(link, Boolean(state.scene.master?.remote?.embedding));
  attempt(() => showInvitation(name, code, () => ask("POST /table/{key}/seats/{id}/new-link", { id }), more));
}

/**
 * @param {number} side
 * @param {Seat} [seat] One to change; otherwise a new one is made.
 */
function shareOut(side, seat) {
  const { position, master } = state.scene;
  const name = html("input", { value: seat?.name, required: true, maxlength: 100 });
  const units = new Set(seat?.units);
  const heroes = plain(heroesFor(side, seat).map((each) => each.name));
  const hero = menu([["", "Nobody"], ...heroes], seat?.hero ?? "", (chosen) => (name.value ||= chosen));
  // In a smaller game, a seat's hero may have stayed behind.
  if (seat?.hero && !hero.value) hero.append(html("option", { value: seat.hero, selected: true }, seat.hero));
  const boxes = position.units
    .filter((unit) => unit.side === side)
    .map(({ id, name: kind }) => {
      const holder = master?.seats.find((other) => other.id !== seat?.id && other.units.includes(id));
      const label = `${labelOf(id)} (${holder ? `with ${holder.name}` : kind})`;
      return checkbox(label, units.has(id), (checked) => (checked ? units.add(id) : units.delete(id)));
    });
  const action = () =>
    seat
      ? arrange("PUT /table/{key}/seats/{id}", { id: seat.id }, { name: name.value, units: [...units], hero: hero.value })
      : arrange("POST /table/{key}/seats", {}, { name: name.value, side, units: [...units], hero: hero.value });
  const remove = async () => {
    if (!seat || !(await confirmed(`Remove the seat of ${seat.name}? Its link will stop working.`, "Remove"))) return;
    if (await arrange("DELETE /table/{key}/seats/{id}", { id: seat.id })) dialog.close();
  };
  const dialog = openDialog(
    `A seat with ${position.sides[side].name}`,
    [
      labelled("Player", name),
      hero.length > 1 && labelled("Hero, whose unit they command", hero),
      html("fieldset", {}, html("legend", {}, `Units (${hero.length > 1 ? "with no hero, " : ""}tick none for the whole side)`), boxes),
      seat && button("Remove this seat", remove, "danger"),
    ],
    { label: seat ? "Save" : "Add the seat", action },
  );
}

/**
 * The heroes that a seat with a side could play.
 * @param {number} side
 * @param {Seat} [seat]
 */
function heroesFor(side, seat) {
  const { position, master } = state.scene;
  const isFree = (/** @type {string} */ name) => name === seat?.hero || !master?.seats.some(({ hero }) => hero === name);
  return position.heroes.filter((hero) => (hero.side === side || hero.side < 0 || hero.name === seat?.hero) && isFree(hero.name));
}

/**
 * A player's hero with no seat yet. An empty one would hold up every turn, so it is made when they are invited.
 * @param {Hero} hero
 */
function offerRow({ name, side, calling }) {
  const seat = () =>
    attempt(async () => {
      await ask("POST /table/{key}/seats", {}, { name, side, hero: name });
      const made = (await ask("GET /table/{key}/scene")).master?.seats.find(({ hero }) => hero === name);
      if (made) invite(made);
    });
  const who = html("div", {}, html("b", {}, name), html("p", { class: "faint small" }, calling));
  return html("div", { class: "seat" }, who, button("Invite", seat, "small", { "aria-label": `Invite ${name}` }));
}

/** @param {Seat} seat */
function seatRow(seat) {
  const hero = state.scene.position.heroes.find(({ name }) => name === seat.hero);
  const plays = seat.hero && (hero?.unit ? `${seat.hero}, with ${labelOf(hero.unit)}` : `${seat.hero}, ${hero?.status ?? "elsewhere"}`);
  const others = seat.units.filter((id) => id !== hero?.unit).flatMap((id) => unitNamed(id)?.label ?? []).join(", ");
  const held = seat.hero || seat.units.length ? [plays, others].filter(Boolean).join("; ") : "The whole side";
  const what = seat.side < 0 ? "Shows only what all may know" : held;
  return html(
    "div",
    { class: "seat" },
    html(
      "div",
      {},
      html("b", {}, seat.name),
      seat.present && html("span", { class: "here small" }, " ● here"),
      html("p", { class: "faint small" }, what),
      seat.side >= 0 && !state.scene.settings[seat.side].bot && checkbox("Away: the computer plays", seat.away, (away) => arrange("PUT /table/{key}/seats/{id}/away", { id: seat.id }, { away })),
    ),
    seat.side >= 0 && button("Change", () => shareOut(seat.side, seat), "quiet small"),
    button("Invite", () => invite(seat), "small", { "aria-label": `Invite ${seat.name}` }),
  );
}

/** @param {Master} master */
function content({ seats, addresses, remote, typed_secrets }) {
  const levels = root.dataset.levels?.split(" ") ?? [];
  const seatsOf = (/** @type {number} */ side) => seats.filter((seat) => seat.side === side).map(seatRow);
  const sides = state.scene.position.sides.map(({ name }, side) => {
    const player = menu(
      [["", "People"], ...levels.map((level) => /** @type {[string, string]} */ ([level, `Bot: ${level}`]))],
      state.scene.settings[side].bot ?? "",
      (bot) => arrange("PUT /table/{key}/sides/{side}/player", { side }, { bot: bot || null }),
    );
    player.ariaLabel = `Who plays ${name}`;
    return html(
      "div",
      { class: "block" },
      html("div", { class: "heading" }, emblem(side), html("h3", {}, name), player),
      seatsOf(side),
      heroesFor(side).filter((hero) => hero.player && hero.side === side).map(offerRow),
      button("Give a player some units…", () => shareOut(side), "small"),
      preferences(side),
    );
  });
  return [
    addresses.length
      ? html("div", { class: "row spread" }, `Phones may join at ${addresses[0]}`, button("Stop", () => share(false), "small"))
      : button("Let phones join", () => share(true), "primary"),
    remote && remotePlayers(remote),
    ...sides,
    html("div", { class: "block" }, html("h3", {}, "Shared screen"), seatsOf(-1)),
    checkbox("I roll the secret dice myself", typed_secrets, (checked) => arrange("PATCH /table/{key}", {}, { typed_secrets: checked })),
  ];
}

watch(
  () => [state.scene.master?.shut_out],
  () => {
    const notice = document.getElementById("shut-out");
    if (!notice) return;
    const answers = [button("Let phones join", () => share(true), "primary small"), button("Not now", () => share(false), "small")];
    fill(notice, "Phones have been shut out since wartable restarted.", answers).hidden = !state.scene.master?.shut_out;
  },
);
watch(
  () => {
    const { master, settings, position } = state.scene;
    return [JSON.stringify([position.units.map(({ label }) => label), position.heroes, master?.seats, master?.addresses, master?.remote, master?.typed_secrets, settings])];
  },
  () => panel && state.scene.master && fill(panel, content(state.scene.master)),
);
