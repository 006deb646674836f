"""RECRUIT: at a building, or from the land itself as trolls do in a swamp."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from wartable.engine import limits
from wartable.engine.board import Board
from wartable.engine.errors import IllegalOrder, MalformedOrder
from wartable.engine.names import counted, fold, fresh_id, slug
from wartable.engine.orders import Order, Words
from wartable.engine.steps import Step
from wartable.rulesets.realm.rules.holdings import occupy, require_points
from wartable.rulesets.realm.rules.house import HouseRules
from wartable.rulesets.realm.rules.movement import entry_refusal
from wartable.rulesets.realm.rules.roster import Kind, spelt
from wartable.rulesets.realm.rules.terrain import Terrain, bars_entry
from wartable.rulesets.realm.rules.unit import SPENT, Unit

if TYPE_CHECKING:
    from wartable.rulesets.realm.rules.state import Realm


class Offer(NamedTuple):
    """What a recruit costs on some hex, and the land that it rises from if no building recruits it."""

    cost: int
    land: Terrain | None = None

    def orders(self, rules: HouseRules) -> int:
        """How many of the side's orders it takes."""
        return 0 if self.land is not None and rules.as_written else 1


@lru_cache(maxsize=256)
def spawning_grounds(board: Board[Terrain], kind: Kind) -> dict[int, Offer]:
    return {
        at: Offer(spawn.cost, land)
        for at in board.grid.hexes
        for land in board.ground[at].lands
        for spawn in land.spawns
        if spawn.kind is kind
    }


def _depots(state: Realm, side: int, kind: Kind) -> list[int]:
    """The hexes of a side's buildings that recruit a kind, besieged or not."""
    arm = kind.arm
    return [
        at
        for at, held in state.holdings.items()
        if held.side == side
        for building in held.buildings
        if arm in building.recruits
    ]


def offers(state: Realm, side: int, kind: Kind) -> dict[int, Offer]:
    """Where a side could place a new unit now, if it can pay."""
    board, team = state.board, state.sides[side].team
    usual = Offer(kind.cost)
    found = {
        at: usual
        for depot in _depots(state, side, kind)
        if not state.is_besieged(depot)
        for at in (depot, *board.grid.around[depot])
    }
    if not state.spawned:
        for at, offer in spawning_grounds(board, kind).items():
            if at not in found or offer.cost < kind.cost or not offer.orders(state.rules):
                found[at] = offer
    return {
        at: offer
        for at, offer in found.items()
        if state.is_empty(at) and not state.is_foreign(at, team) and not bars_entry(kind, board.ground[at])
    }


def recruit_order(state: Realm, kind: Kind, at: int) -> Order:
    return Order("", "recruit", (slug(kind.name), state.board.grid.names[at]))


def may_recruit(state: Realm) -> bool:
    """Whether the side whose turn it is has an order left, or might raise a unit without one."""
    return bool(state.orders_left) or (state.rules.as_written and not state.spawned)


def recruit_orders(state: Realm) -> list[Order]:
    side = state.turn
    if not may_recruit(state) or len(state.units) >= limits.UNITS:
        return []
    return [
        recruit_order(state, kind, at)
        for kind in state.setup.rosters[side]
        for at, offer in offers(state, side, kind).items()
        if offer.cost <= state.points[side] and offer.orders(state.rules) <= state.orders_left
    ]


def plan_recruit(state: Realm, words: Words) -> Recruit:
    side = state.turn
    if not state.setup.rosters[side]:
        raise IllegalOrder(f"{state.sides[side].name} has no race, and so nobody to recruit.", "recruit")
    *name, place = words or ("",)
    if name and fold(name[-1]) == "at":
        name.pop()
    if not name:
        example = slug(state.setup.rosters[side][0].name)
        raise MalformedOrder(f"The order's form is: recruit KIND HEX, as in: recruit {example} B2")
    kind, at = spelt(state.setup.kinds, name), state.board.grid.named(place)
    if kind not in state.setup.rosters[side]:
        own = ", ".join(each.name for each in state.setup.rosters[side])
        raise IllegalOrder(f"{state.sides[side].name} recruits only its own race: {own}.", "recruit")
    if len(state.units) >= limits.UNITS:
        raise IllegalOrder(f"The game has had {limits.UNITS:,} units, which is the limit.", "recruit")
    offer = offers(state, side, kind).get(at)
    if offer is None:
        raise _why_not(state, side, kind, at)
    require_points(state, side, offer.cost, kind.name, "recruit")
    return Recruit(kind, at, offer)


def _why_not(state: Realm, side: int, kind: Kind, at: int) -> IllegalOrder:
    grid = state.board.grid
    place, other = grid.names[at], state.unit_at(at)
    if other is not None:
        return IllegalOrder(f"{place} is taken by {other}.", "recruit")
    if (barred := entry_refusal(state, kind, at)) is not None:
        return barred
    if state.is_foreign(at, state.sides[side].team):
        return IllegalOrder(f"The {state.holdings[at].label} at {place} must be captured first.", "recruit")
    spawn = spawning_grounds(state.board, kind).get(at)
    if spawn is not None and spawn.land is not None:
        return IllegalOrder("Only one unit may rise from the land in a turn.", spawn.land.rule)
    for depot in _depots(state, side, kind):
        if grid.distance(depot, at) <= 1:
            what = f"The {state.holdings[depot].label} at {grid.names[depot]}"
            return IllegalOrder(f"{what} cannot recruit with an enemy beside it.", "siege")
    where = " or ".join(each.name for each in state.setup.buildings if kind.arm in each.recruits)
    return IllegalOrder(
        f"{kind.name} must be placed on or beside a {where or 'building'} of {state.sides[side].name}.",
        "recruit",
    )


@dataclass
class Recruit(Step):
    """Pays for a new unit and places it."""

    kind: Kind
    at: int
    offer: Offer

    def run(self, state: Realm) -> None:
        side, (cost, land) = state.turn, self.offer
        state.orders_left -= self.offer.orders(state.rules)
        state.points[side] -= cost
        state.spawned |= land is not None
        # Without its race, an id is short enough to type and to fit on a counter.
        stem = self.kind.name.removeprefix(f"{self.kind.race} ")
        id = fresh_id(stem, {fold(id) for id in (*state.ids, *state.reserved_words())})
        unit = Unit(len(state.units), id, side, state.sides[side].team, self.kind)
        unit.at, unit.readiness = self.at, SPENT
        state.enlist(unit)
        rule, how = (land.rule, f"rose from the {land.name}") if land else ("recruit", "mustered")
        facts = unit, how, state.board.grid.names[self.at], counted(cost, "point")
        state.tell("recruit", rule, "{} {} at {}, for {}.", *facts, hexes=(self.at,), amount=cost)
        occupy(state, unit)
