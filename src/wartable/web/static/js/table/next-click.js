// The next click on the way to what a lesson asks for, from whatever state the screen is in.

import { hexOf, isAimed, isSame } from "./picking.js";
import { hexes, NOWHERE, state, unitNamed } from "./state.js";

/** @import { Choice, Click, Lesson } from "../server-types.js" */
/** @import { MapHex } from "./state.js" */
/** @typedef {{say: string, control?: Element, hex?: MapHex}} Target */

/**
 * The control in sight that has this label, or with none the last that matches.
 * @param {string} selector
 * @param {string} say
 * @param {string} [label]
 * @returns {Target | undefined}
 */
export function control(selector, say, label) {
  const shown = [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
  const found = label ? shown.find((each) => [each.textContent, each.ariaLabel].includes(label)) : shown.at(-1);
  return found && { say, control: found };
}

/** @type {(selector: string, label: string) => Target | undefined} */
const press = (selector, label) => control(selector, `Press “${label}”.`, label);

/** @type {(at: number | undefined, say: string) => Target | undefined} */
function onMap(at, say) {
  const hex = hexes().get(at ?? NOWHERE);
  return hex && { say, hex };
}

const showDesk = () => (state.desk ? undefined : control("#tools button", "Bring back the desk.", "Hide or show the desk"));
const putDown = () => control("#orders button", "Put this unit down.", "Put it down");

/** @param {Click[]} clicks */
function lastInSight(clicks) {
  const due = clicks.filter(({ once }) => !once || document.querySelector(once));
  const found = due.map(({ unit, say, ...the }) => (unit ? onMap(unitNamed(unit)?.where, say) : control(the.control, say, the.label)));
  return found.filter(Boolean).at(-1) ?? showDesk();
}

/**
 * From an order that is waiting to be confirmed, which may be another.
 * @param {Choice} choice
 * @param {NonNullable<typeof state.aim>} aim
 */
function fromAim(choice, { chosen, choices }) {
  if (isSame(chosen, choice)) return press("#forecast .go", choice.label) ?? press("#prompt button", "Confirm");
  if (choices.some((each) => isSame(each, choice))) return control("#forecast button", `Press Go beside “${choice.label}”.`, `Go: ${choice.label}`);
  return control("#forecast button", "Close these odds.", "Cancel");
}

/**
 * @param {Choice} choice
 * @param {string} id The unit whose choice it is, if it is not the side's.
 * @returns {Target | undefined}
 */
function toward(choice, id) {
  const { aim, sheet, placing } = state;
  if (state.tool) return control("#tabs button", "Leave the Hand tab.", "Log") ?? showDesk();
  if (state.stance) return press("#prompt button", "Cancel");
  const confirming = aim?.pinned && fromAim(choice, aim);
  if (confirming) return confirming;
  if (choice.orders.join() === "end") return control("#end-turn", `Press “${choice.label}”.`) ?? putDown();
  if (placing && placing !== choice.group) return control("#orders button", "Put that away.", `${placing}…`);
  if (id && sheet?.id !== id) return onMap(unitNamed(id)?.where, `Pick the ${unitNamed(id)?.label}.`);
  if (!id && sheet) return putDown() ?? showDesk();
  if (choice.kind === "option") return press("#orders button", choice.label) ?? showDesk();
  if (choice.kind === "place" && !placing) return press("#orders button", `${choice.group}…`) ?? showDesk();
  const target = isAimed(choice) && unitNamed(choice.target);
  return onMap(hexOf(choice), `Pick ${target ? `the ${target.label}` : hexes().get(hexOf(choice))?.name}.`);
}

/** @param {Lesson} lesson */
export function nextClick({ choice, unit, clicks, number }) {
  if (!choice && !clicks.length) return number === null ? undefined : control("#coach .next", "");
  if (state.past) return press("#prompt button", "Back to now");
  return choice ? toward(choice, unit) : lastInSight(clicks);
}
