// The game master's dialogs for a campaign's players.

import { attempt, confirmed, openDialog } from "../dialogs.js";
import { button, html } from "../dom.js";
import { checkbox, labelled, menu, plain } from "../fields.js";
import { showInvitation } from "../invitation.js";
import { ask } from "./server.js";

/**
 * The player on whose row a button is, if it is on one.
 * @param {HTMLElement} pressed
 * @returns {{token: string, name: string, units: string[], hero: string} | null}
 */
const playerAt = (pressed) => JSON.parse(pressed.closest("[data-player]")?.getAttribute("data-player") ?? "null");

/** @param {HTMLElement} pressed */
export function invitePlayer(pressed) {
  let { token = "", name = "" } = playerAt(pressed) ?? {};
  const renew = async () => (token = await ask("POST /campaigns/{key}/players/{token}/new-link", { token }));
  return showInvitation(name, (address) => ask("GET /campaigns/{key}/players/{token}/code", { token, address }), renew);
}

/**
 * Change a player, or add one.
 * @param {HTMLElement} pressed
 */
export function changePlayer(pressed) {
  const player = playerAt(pressed);
  const { side, choices = "" } = pressed.closest("article")?.dataset ?? {};
  /** @type {{units: [string, string][], heroes: string[]}} */
  const { units, heroes } = JSON.parse(choices);
  const name = html("input", { value: player?.name, required: true, maxlength: 100 });
  const share = new Set(player?.units);
  const boxes = units.map(([id, title]) => checkbox(title, share.has(id), (checked) => (checked ? share.add(id) : share.delete(id))));
  const ticks = html("fieldset", {}, html("legend", {}, "Units (with no hero, tick none for the whole side)"), boxes);
  const hero = menu([["", "No hero"], ...plain(heroes)], player?.hero ?? "", (chosen) => (name.value ||= chosen));
  const given = () => ({ name: name.value, side, units: [...share], hero: hero.value });
  const keep = () =>
    player ? ask("PUT /campaigns/{key}/players/{token}", { token: player.token }, given()) : ask("POST /campaigns/{key}/players", {}, given());
  const remove = async () => {
    if (!player || !(await confirmed(`Remove ${player.name}? Their link will stop working.`, "Remove"))) return;
    if (await attempt(() => ask("DELETE /campaigns/{key}/players/{token}", { token: player.token }))) dialog.close();
  };
  const dialog = openDialog(
    `A player with ${side}`,
    [labelled("Player", name), heroes.length > 0 && labelled("Plays the hero, and whatever they lead", hero), ticks, player && button("Remove this player", remove, "danger")],
    { label: player ? "Save" : "Add the player", action: () => attempt(keep) },
  );
}
