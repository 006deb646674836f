"""Heroes' cards, and their powers and moves as things to pick."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from wartable.engine.dice import Line
from wartable.engine.errors import IllegalOrder
from wartable.engine.heroes import Hero
from wartable.engine.hexes import NOWHERE
from wartable.engine.names import counted, signed
from wartable.engine.orders import Order
from wartable.rulesets.base.hero_cards import calling
from wartable.rulesets.battle.rules.roster import Champion
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits.powers import (
    ALLY,
    ENEMY,
    HEX,
    SELF,
    Aim,
    Power,
    aims,
    hexes_in_reach,
    powers_of,
    require_castable,
)
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.interface.view_models import Card, Choice, PowerCard, Stat


def hero_card(hero: Hero, uses: Mapping[str, int]) -> Card:
    person = hero.person
    assert isinstance(person, Champion)
    leader, full = person.leader, person.loadout.full_uses()
    bonuses = {
        "CHA": leader.cha,
        "INT": leader.intelligence,
        "WIS": leader.wis,
        "Perception": leader.perception,
    }
    left = {name: min(uses.get(name, most), most) for name, most in full.items()}
    traits = [
        Line(trait.label + (f": {left[trait.name]} left" if trait.name in left else ""), trait.rule)
        for trait in person.loadout.traits
    ]
    stats = tuple(Stat(label, signed(bonus), "leaders") for label, bonus in bonuses.items())
    return Card(hero.name, "hero", stats, tuple(traits), (calling(person),), {"uses": left})


def hero_choices(view: Battle, unit: Unit, orders: Iterable[Order]) -> Iterator[Choice]:
    """The casts and the sendings among a unit's legal orders."""
    hero, aimed = view.hero_with(unit), {words: aim for aim, words in aims(view, unit)}
    for order in orders:
        if order.verb == "send" and hero is not None:
            ally = order.words[-1]
            yield Choice("option", ally, (order,), "send", f"Send {hero.name} to")
        elif order.verb == "cast":
            yield _cast(view, unit, order, aimed[order.words])


def _cast(view: Battle, unit: Unit, order: Order, aim: Aim) -> Choice:
    name, target = aim.power.name, aim.power.spell.target
    cast = Choice(
        "option", f"Cast {name}", (order,), aim.power.rule, at=unit.at, power=name, area=tuple(aim.area(view))
    )
    if target == SELF:
        return cast
    where = order.words[1]
    if target == HEX:
        return replace(cast, kind="place", label=f"{name} at {where}", group=cast.label, at=aim.at)
    return replace(cast, kind="aid" if target == ALLY else "attack", label=f"{name} on {where}", target=where)


def power_cards(view: Battle, unit: Unit) -> list[PowerCard]:
    return [
        PowerCard(
            power.name,
            power.rule,
            _summary(power),
            unit.uses_left(power),
            power.uses,
            tuple(hexes_in_reach(view, unit, power)) if unit.at != NOWHERE else (),
            _hindrance(view, unit, power),
        )
        for power in powers_of(unit)
    ]


def _summary(power: Power) -> str:
    spell = power.spell
    target = {SELF: "Own unit", HEX: "A hex", ALLY: "An ally", ENEMY: "An enemy"}[spell.target]
    reach = "" if spell.target == SELF else f" within {spell.range}"
    area = f", and {spell.affects} within {spell.radius} of it" if spell.radius else ""
    effects = (
        (power.strength, f"an attack with {counted(power.strength, 'die', 'dice')} plus morale"),
        (spell.morale, f"{signed(spell.morale)} morale"),
        (spell.lend, f"lends {' and '.join(spell.lend)}"),
        (spell.terrain, f"becomes {spell.terrain}"),
        (spell.summon, f"summons {spell.summon}"),
        (spell.hide, "hides them"),
        (spell.reveal, "shows the hidden"),
    )
    return f"{target}{reach}{area}: {', '.join(words for has, words in effects if has)}."


def _hindrance(view: Battle, unit: Unit, power: Power) -> str:
    try:
        require_castable(view, unit, power)
    except IllegalOrder as refusal:
        return refusal.message
    return f"No enemy is within reach of {power.name}."
