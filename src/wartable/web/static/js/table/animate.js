// Showing what has just happened. The board is already as it ends up; this only plays the way there.

import { reveal, stillness } from "../board/camera.js";
import { refuse } from "../dialogs.js";
import { fill, find, html, svg } from "../dom.js";
import { hexesAt, state, unitNamed } from "./state.js";

/** @import { LogEvent } from "../server-types.js" */
/** @import { MapHex } from "./state.js" */

const BEAT_MS = 330;
/** However much has happened, it is shown within this. */
const LONGEST_MS = 2400;

const MOST_BANNERS = 3;
const BANNER_MS = { least: 3000, letter: 40, most: 10000 };

const effects = find("#effects", SVGElement);

/** @type {Record<string, {over?: string, minor?: boolean}>} The kinds of event that are announced. Minor ones are for the television alone. */
export const BANNERS = {
  result: {},
  moment: { over: "A hero moment" },
  round: { minor: true },
  phase: { minor: true },
  objective: { minor: true },
  goal: {},
  fate: { over: "A hero’s fate" },
  event: {},
  concede: { minor: true },
};

/** @typedef {(event: LogEvent, places: MapHex[], timing: {delay: number, duration: number}) => void} Effect */

/** @type {Record<string, Effect>} */
const EFFECTS = {
  move({ units }, places, timing) {
    const frames = places.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
    counterOf(units[0])?.animate(frames, { ...timing, easing: "ease-in-out", fill: "backwards" });
  },

  attack({ units }, [from, to], timing) {
    if (!to) return;
    const streak = svg("line", { class: "streak", x1: from.x, y1: from.y, x2: to.x, y2: to.y, pathLength: 1, opacity: 0 });
    play(streak, { strokeDashoffset: [0.4, -1], opacity: [1, 1] }, timing);
    const reach = 22 / Math.hypot(to.x - from.x, to.y - from.y);
    const lunge = `${(to.x - from.x) * reach}px ${(to.y - from.y) * reach}px`;
    counterOf(units[0])?.animate({ translate: ["0 0", lunge, "0 0"] }, timing);
  },

  loss({ amount }, [{ x, y }], { delay }) {
    const harm = svg("text", { class: "harm", x, y }, `−${amount}`);
    play(harm, { opacity: [1, 1, 1, 0], translate: ["0 0", "0 -60px"] }, { delay, duration: 1400 });
  },

  fall(_, [{ x, y }], { delay }) {
    const burst = svg("circle", { class: "burst", r: 40 });
    const frames = [0.4, 1.9].map((size, end) => ({ opacity: 1 - end, transform: `translate(${x}px, ${y}px) scale(${size})` }));
    play(burst, frames, { delay, duration: 800 });
  },
};

// A wall is struck, cracks and falls as a unit does.
Object.assign(EFFECTS, { batter: EFFECTS.attack, damage: EFFECTS.loss, breach: EFFECTS.fall });

/** @param {LogEvent[]} events */
export function animate(events) {
  const news = events.filter(({ kind }) => kind in BANNERS && !BANNERS[kind].minor);
  if (news.length) announce(news.filter(({ kind }, place) => place >= news.length - MOST_BANNERS || (kind === "fate" && !state.scene.master?.finishing)));
  // The log says why a plan stopped, but its tab may be hidden.
  const stop = events.findLast(({ kind }) => kind === "stopped");
  if (stop) refuse(stop);
  const first = events.find(hasEffect);
  if (!first || state.scene.master?.finishing) return;
  if (!state.sheet) reveal(placesOf(first).at(-1) ?? placesOf(first)[0]);
  playEffects(events);
}

let nextBanner = 0;

// A banner lies over the map, so it makes way for whoever wants to play on. The log has the news too.
find("#herald", HTMLElement).parentElement?.addEventListener("pointerdown", () => {
  clearTimeout(nextBanner);
  fill(find("#herald", HTMLElement));
});

/** @param {LogEvent[]} news Each has its banner in turn, until there is fresher news. */
function announce([first, ...rest]) {
  const duration = Math.min(BANNER_MS.least + BANNER_MS.letter * first.named.length, BANNER_MS.most);
  herald(first, duration);
  clearTimeout(nextBanner);
  if (rest.length) nextBanner = setTimeout(announce, duration, rest);
}

/** @param {LogEvent} event */
const hasEffect = (event) => event.kind in EFFECTS && placesOf(event).length > 0;

/** @param {LogEvent[]} events */
export function playEffects(events) {
  if (stillness.matches) return;
  const shown = events.filter(hasEffect);
  const duration = Math.min(BEAT_MS, LONGEST_MS / shown.length);
  shown.forEach((event, place) => EFFECTS[event.kind](event, placesOf(event), { delay: place * duration, duration }));
}

/** @param {LogEvent} event */
export function placesOf(event) {
  const where = event.hexes.length ? event.hexes : event.units.map((id) => unitNamed(id)?.at ?? -1);
  return hexesAt(where);
}

/** @param {string} id */
const counterOf = (id) => document.querySelector(`#pieces [data-unit="${CSS.escape(id)}"]`);

/**
 * @param {SVGElement} effect
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function play(effect, frames, timing) {
  effects.append(effect);
  effect.animate(frames, timing).onfinish = () => effect.remove();
}

/**
 * @param {LogEvent} event
 * @param {number} duration
 */
export function herald({ kind, named }, duration) {
  const { over } = BANNERS[kind];
  const banner = html("div", { style: `--letters: ${named.length}` }, over && html("small", {}, over), kind === "result" ? state.scene.prompt.text : named);
  fill(find("#herald", HTMLElement), banner);
  banner.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.85, 1] }, duration).onfinish = () => banner.remove();
}
