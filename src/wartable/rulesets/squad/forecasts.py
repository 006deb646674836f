"""An attack's exact odds, with the pools that they come from."""

from collections.abc import Iterator, Sequence

from wartable.core.dice import Line, Pool
from wartable.core.exhibits import Forecast
from wartable.core.orders import Order
from wartable.rulesets.squad.rules.odds import hit_dice_lost
from wartable.rulesets.squad.rules.orders import plan_attack
from wartable.rulesets.squad.rules.state import Skirmish
from wartable.rulesets.squad.rules.strikes import EFFECT_DIE, Strike
from wartable.rulesets.squad.rules.unit import Band, Unit


def forecasts(view: Skirmish, orders: Sequence[Order]) -> list[Forecast]:
    *before, last = orders
    if last.verb != "attack":
        return []
    state = view.copy()
    for order in before:
        state.give(order)
    state.plan(last)
    assault = plan_attack(state, state.unit(last.unit), last.words)
    attacker, target = state.units[assault.attacker], state.units[assault.target]
    return [forecast(state.units, attacker, state.band(target), assault.strikes)]


def forecast(units: Sequence[Unit], attacker: Unit, target: Band, strikes: Sequence[Strike]) -> Forecast:
    losses = hit_dice_lost(strikes, target)
    notes = []
    if any(strike.defense.cover for strike in strikes):
        notes.append(f"{target[0]} has cover.")
    if losses[-1] >= 0.005:
        notes.append(f"Destroys the unit {losses[-1]:.0%} of the time.")
    pools = tuple(pool for strike in strikes for pool in _pools(units, strike))
    return Forecast(f"Attack: {attacker} on {target[0]}", pools, "hit dice", losses, tuple(notes))


def _pools(units: Sequence[Unit], strike: Strike) -> Iterator[tuple[str, Pool]]:
    """Those that hang on an earlier roll are given for one hit."""
    name = strike.attack.name
    defense = f"{units[strike.victims[0]]} defense against {name} ({strike.defense})"
    if strike.offense:
        yield f"{units[strike.maker]} offense with {name} ({strike.offense})", strike.offense_pool()
        yield defense, Pool(1, (Line("each hit", "defense"),))
    else:
        yield defense, strike.defense_pool(strike.tries)
    effect = strike.effect_pool(1)
    effect = effect._replace(lines=(Line("each hit through", "effect"), *effect.lines[1:]))
    if strike.effect_on:
        yield f"Effect of {name} ({strike.effect_on}+ on d{EFFECT_DIE})", effect
    else:
        yield f"Effect of {name} (direct)", effect._replace(dice=0, added=f"{effect.dice} lost, with no roll")
