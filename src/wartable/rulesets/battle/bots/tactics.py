"""What bots and analysis need to know of a battle."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import Final

from wartable.engine.hexes import NOWHERE
from wartable.engine.orders import END, PASS, Order
from wartable.engine.pieces import ACTIVE, ARRIVING, NOBODY
from wartable.rulesets.battle.bots.estimates import estimates_for, might
from wartable.rulesets.battle.bots.marches import march_plan, objective_for
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.bots.quick import (
    QuickBot,
    best_activation,
    orders_for,
    plans_for,
    waiting_units,
)
from wartable.rulesets.battle.bots.rush import RushBot
from wartable.rulesets.battle.rules.pools import VOLLEY
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits.teleport import Offer
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.interface.ruleset import Tactics

_MOST_CANDIDATES: Final = 6
_MOST_UNITS_WEIGHED: Final = 12


class BattleTactics(Tactics[Battle]):
    """The bots of `battle`, and what a search needs: estimates, candidates and guesses."""

    rush = RushBot
    quick = QuickBot

    def estimate(self, state: Battle, team: int) -> float:
        own = others = 0.0
        for unit in state.units:
            if unit.status in (ACTIVE, ARRIVING):
                profile = unit.profile
                strength = might(profile.kind, profile.loadout.kit(), unit.morale + unit.marks.owed)
                own, others = (own + strength, others) if unit.team == team else (own, others + strength)
        lead = (own - others) / (own + others) if own + others else 0.0
        held = sum(1 if holder == team else -1 for holder in state.holders.values() if holder != NOBODY)
        # Objectives count for little until the rounds are nearly gone.
        lateness = (state.round / state.rules.rounds) ** 4
        for_objectives = (0.1 + 3 * lateness) * held / max(len(state.holders), 1)
        return 1 / (1 + exp(-6 * lead * (1 - 0.7 * lateness) - for_objectives))

    def candidates(self, view: Battle, side: int) -> list[Sequence[Order]]:
        choosing = not view.stack and view.activation is None
        first = tuple(_most_pressing(view, side) if choosing else self.quick().choose(view, side))
        others: list[Sequence[Order]] = []
        if view.stack:
            answers = [PASS] if isinstance(view.stack[-1], Offer) else view.orders(side)
            others = [(order,) for order in answers if order.unit in ("", first[0].unit)]
        elif choosing and first[0].unit and not view.unit(first[0].unit).marks.halted:
            others = _other_activations(view, view.unit(first[0].unit))
        legal = [orders for orders in map(tuple, others) if orders and view.allows(orders[0])]
        distinct: list[Sequence[Order]] = [*dict.fromkeys((first, *legal))]
        return distinct[:_MOST_CANDIDATES]

    def orders_for(self, view: Battle, side: int, ids: frozenset[str]) -> Sequence[Order]:
        if view.activation is not None:
            return self.quick().choose(view, side)
        estimates = estimates_for(view.rules)
        for unit in waiting_units(view, side):
            if unit.id in ids and (orders := best_activation(Outlook(view, unit, estimates))[1]):
                return orders
        return []

    def guess(self, view: Battle, team: int, chance: Random) -> Battle:
        state = view.copy()
        for unit in state.units:
            if unit.hidden and unit.team != team and unit.at == NOWHERE:
                places = _hiding_places(state, unit)
                if unit.status == ARRIVING:
                    unit.off_map_at = chance.choice(places or state.board.grid.hexes)
                elif places:
                    state.place(unit, chance.choice(places))
        return state


def _most_pressing(view: Battle, side: int) -> Sequence[Order]:
    """Volleys go first, so that the rest know what is left to fight, and then whoever has most to gain."""
    estimates = estimates_for(view.rules)
    found: list[tuple[Plan, list[Order]]] = []
    for unit in waiting_units(view, side):
        plan, orders = best_activation(Outlook(view, unit, estimates))
        if orders:
            found.append((plan, orders))
            if len(found) == _MOST_UNITS_WEIGHED:
                break
    return max(found, key=lambda each: (each[0].verb == VOLLEY, each[0].score))[1] if found else [END]


def _other_activations(view: Battle, unit: Unit) -> list[Sequence[Order]]:
    outlook = Outlook(view, unit, estimates_for(view.rules))
    plans = sorted(plans_for(outlook), key=lambda plan: -plan.score)[: _MOST_CANDIDATES - 2]
    if not (unit.engaged or unit.marks.helpless):
        plans += Plan(0.0, unit.formation), march_plan(outlook, objective_for(outlook))
    return [orders_for(outlook, plan) or [Order(unit.id, "done")] for plan in plans]


def _hiding_places(state: Battle, unit: Unit) -> list[int]:
    """Free cover near where it was last seen, or else near its friends."""
    grid, grounds = state.board.grid, state.board.ground
    free = [at for at in grid.hexes if state.is_empty(at) and state.may_stand(unit, at)]
    cover = [at for at in free if unit.kit.conceals(grounds[at])] or free
    friends = [other.at for other in state.units if other.team == unit.team and other.at != NOWHERE][:6]
    anchors = [unit.last_seen[0]] if unit.last_seen[0] != NOWHERE else friends
    if not anchors:
        return cover
    cover.sort(key=lambda at: min([grid.distance(at, anchor) for anchor in anchors]))
    return cover[: 4 if unit.last_seen[0] != NOWHERE else 16]
