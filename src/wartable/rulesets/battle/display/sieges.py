"""What people see of walls, gates and bridges: their markers, and the odds of battering and climbing."""

from collections.abc import Iterator

from wartable.engine.dice import Pool
from wartable.engine.hexes import NOWHERE
from wartable.engine.names import counted
from wartable.engine.orders import Order
from wartable.engine.percents import percent
from wartable.engine.pieces import NOBODY
from wartable.rulesets.battle.rules import siege
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.odds import hits_of, morale_lost
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.interface.view_models import Forecast, Marker

SIEGE_VERBS = tuple(verb.name for verb in siege.VERBS)


def markers(view: Battle) -> Iterator[Marker]:
    works = view.works
    for at, work in works.standing.items():
        side = works.owners.get(at, NOBODY) if work.barrier else NOBODY
        whose = "" if side == NOBODY else f" of {view.sides[side].name}"
        label = f"{work.name.capitalize()}{whose}: strength {works.strength(at)} of {work.strength}"
        yield Marker(at, work.name, label, side, works.strength(at), work.strength)


def ruins(view: Battle) -> list[Marker]:
    """What each side's structures leave when they fall, for a printed game to lay over them."""
    works = view.works
    found = {(works.owners.get(at, 0), work.ruin or "rubble") for at, work in works.standing.items()}
    return [Marker(NOWHERE, ruin, ruin.capitalize(), side) for side, ruin in sorted(found)]


def forecast(state: Battle, unit: Unit, order: Order) -> Forecast:
    at = order.hexes(state.board.grid)[0]
    name = state.works.called(state.board.grid, at)
    if order.verb == siege.CLIMB.name:
        return _climb(state, unit, at, f"Climb: {unit} on to {name}")
    attack, _ = siege.batter_pools(state, unit, at)
    return batter_forecast(
        state.rules, unit.id, name, state.works.standing[at], attack, state.works.strength(at)
    )


def batter_forecast(
    rules: HouseRules, attacker: str, name: str, work: Terrain, attack: Pool, left: int
) -> Forecast:
    defense = siege.hardness_pool(work)
    losses = morale_lost(rules, attack, defense, left)
    note = f"It has {left} left" + (f", and falls {percent(losses[-1])} of the time." if losses[-1] else ".")
    pools = ((f"{attacker} attack", attack), (f"{work.name} defense", defense))
    return Forecast(f"Batter: {attacker} on {name}", pools, "strength", losses, (note,))


def _climb(state: Battle, unit: Unit, at: int, title: str) -> Forecast:
    if siege.has_ladder(state, unit, at):
        return Forecast(title, (), "", (1.0,), ("With ladders it gets up, and rolls nothing.",))
    pool, needed = siege.climb_pool(unit), counted(siege.CLIMB_HITS, "hit")
    chance = sum(hits_of(state.rules, pool)[siege.CLIMB_HITS :])
    note = f"With no ladder it needs {needed}, and gets up {percent(chance)} of the time."
    return Forecast(title, ((f"{unit} climb", pool),), "", (1.0,), (note,))
