"""What bots and analysis need to know of a battle."""

from collections.abc import Hashable, Sequence
from math import exp
from random import Random
from typing import Final

from wartable.engine.dice import Roll
from wartable.engine.hexes import NOWHERE
from wartable.engine.orders import PASS, Order
from wartable.engine.pieces import ACTIVE, ARRIVING, NOBODY
from wartable.rulesets.battle.bots.candidates import activations
from wartable.rulesets.battle.bots.estimates import estimates_for
from wartable.rulesets.battle.bots.outlook import Outlook
from wartable.rulesets.battle.bots.quick import (
    QuickBot,
    best_activation,
    waiting_units,
)
from wartable.rulesets.battle.bots.rush import RushBot
from wartable.rulesets.battle.bots.worth import worth_of
from wartable.rulesets.battle.rules.rolls import Check, RollPool
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits.teleport import Offer
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.interface.ruleset import Tactics

_MOST_CANDIDATES: Final = 6
_MARGIN: Final = 0.035


class BattleTactics(Tactics[Battle]):
    """The bots of `battle`, and what a search needs: estimates, candidates and guesses."""

    rush = RushBot
    quick = QuickBot
    effort = 9000

    def estimate(self, state: Battle, team: int) -> float:
        own = others = 0.0
        for unit in state.units:
            if unit.status in (ACTIVE, ARRIVING):
                strength = worth_of(state.rules, unit)
                own, others = (own + strength, others) if unit.team == team else (own, others + strength)
        lead = (own - others) / (own + others) if own + others else 0.0
        held = sum(1 if holder == team else -1 for holder in state.holders.values() if holder != NOBODY)
        # Objectives count for little until the rounds are nearly gone.
        lateness = (state.round / state.rules.rounds) ** 4
        for_objectives = (0.1 + 3 * lateness) * held / max(len(state.holders), 1)
        return 1 / (1 + exp(-9 * lead * (1 - 0.7 * lateness) - for_objectives))

    def candidates(self, view: Battle, side: int) -> list[Sequence[Order]]:
        plans: list[Sequence[Order]]
        if not view.stack and view.activation is None:
            plans = [*activations(view, side, _MOST_CANDIDATES)]
        else:
            plans = [self.quick().choose(view, side)]
        if view.stack:
            answers = [PASS] if isinstance(view.stack[-1], Offer) else view.orders(side)
            plans += [(order,) for order in answers if order.unit in ("", plans[0][0].unit)]
        distinct = dict.fromkeys(map(tuple, plans))
        legal: list[Sequence[Order]] = [orders for orders in distinct if view.allows(orders[0])]
        return legal[:_MOST_CANDIDATES] or [self.quick().choose(view, side)]

    def margin(self, view: Battle) -> float:
        # The first answer to a question is the quick bot's, and no better than those who play the copies on.
        return 0.0 if view.stack else _MARGIN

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

    def rolled_for(self, state: Battle, roll: Roll) -> Hashable:
        step = state.stack[-1]
        if isinstance(step, RollPool):
            # A defense goes with its attack, so that a blow is as lucky whoever it is aimed at.
            return None if step.name == "defense" else (state.round, step.unit, step.name)
        if isinstance(step, Check):
            # A unit rallies or routs alike, in whichever round it breaks.
            return type(step).__name__, step.unit
        return super().rolled_for(state, roll)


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
