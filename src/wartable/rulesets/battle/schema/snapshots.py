"""What a `battle` snapshot holds beyond what every ruleset's does."""

# ruff: noqa: RUF012 (pydantic copies a default such as `[]` for each value)

from collections.abc import Iterable
from typing import Annotated, Any, get_args, get_origin

from pydantic import Field, create_model

from wartable.engine import limits
from wartable.engine.errors import BadInput
from wartable.engine.heroes import LEADING
from wartable.engine.hexes import DIRECTIONS, NOWHERE
from wartable.engine.names import fold
from wartable.engine.pieces import NOBODY
from wartable.rulesets.base.heroes import SavedHeroes, hero_named, heroes_snapshot, restore_heroes
from wartable.rulesets.base.schema import Many, Name, Spec, choice
from wartable.rulesets.base.snapshot_spec import Snapshot, UnitSnapshot
from wartable.rulesets.battle.rules.lasting import Lasting
from wartable.rulesets.battle.rules.leaders import follow_commanders
from wartable.rulesets.battle.rules.roster import NO_LEADER, Leader
from wartable.rulesets.battle.rules.saving import BattleKey, UnitKey
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.traits import BATTLE_KEYS, UNIT_KEYS
from wartable.rulesets.battle.rules.unit import BENT, STILL, Activation, Unit
from wartable.rulesets.battle.schema import walls
from wartable.rulesets.battle.schema.catalog import BattleCatalog
from wartable.rulesets.battle.schema.fielding import outfit, profile_for, with_hero
from wartable.rulesets.battle.schema.pack import Morale
from wartable.rulesets.battle.schema.scenario import Count, Fielded
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.ruleset import Document

# The fields of a unit that a snapshot holds just as they are.
_PLAIN = ("morale", "sunk", "acted", "bank", "rallies")
# And those of an activation.
_PLAIN_ACTIVATION = ("spent", "may_move", "acted", "closed")
_LINES = {**dict(enumerate(DIRECTIONS)), STILL: "still", BENT: "bent"}


def _checked(shape: Any) -> Any:
    """The shape of a trait's key, with the limits that hold for every count, name and list in a file."""
    parts = tuple(map(_checked, get_args(shape)))
    if get_origin(shape) is None:
        return {bool: bool, int: Count, str: Name}[shape]
    generic: Any = Many if get_origin(shape) is list else tuple
    return generic[parts]


def _trait_spec(name: str, keys: Iterable[UnitKey | BattleKey]) -> Any:
    fields: dict[str, Any] = {key.name: (_checked(key.shape), key.shape()) for key in keys}
    return create_model(name, __base__=Spec, **fields)


_UnitTraits: Any = _trait_spec("UnitTraits", UNIT_KEYS)
_BattleTraits: Any = _trait_spec("BattleTraits", BATTLE_KEYS)


class SavedUnit(_UnitTraits, Fielded, UnitSnapshot):  # type: ignore[misc]
    """A unit in a snapshot."""

    starting_morale: Morale
    morale: Count
    engaged: Many[Name]
    sunk: bool
    acted: bool
    bank: Count
    rallies: Annotated[int, Field(ge=0)]
    last_seen: tuple[Name | None, Count]
    lent: Annotated[Many[Name], Field(max_length=limits.ENTRIES)] = []


class SavedLasting(Spec):
    """Something that a power has left behind, in a snapshot."""

    side: Name
    turns: Count
    unit: Name | None = None
    lent: str = ""
    at: Name | None = None
    was: str = ""
    now: str = ""


class SavedActivation(Spec):
    """The activation under way, in a snapshot."""

    unit: Name
    spent: Count
    line: Annotated[str, choice("line", *DIRECTIONS, "bent", "still")]
    may_move: bool
    acted: bool
    closed: bool


class BattleSnapshot(_BattleTraits, Snapshot[SavedUnit]):  # type: ignore[misc]
    """A whole battle between two orders."""

    activation: SavedActivation | None = None
    #: By hex: whose line of wall it is part of, and the strength that its structure has lost.
    walls: dict[Name, Name] = Field(default_factory=dict)
    damage: dict[Name, Count] = Field(default_factory=dict)
    heroes: SavedHeroes = []
    lasting: Many[SavedLasting] = []


def leader_document(leader: Leader) -> Document:
    return {
        "name": leader.name or None,
        "cha": leader.cha,
        "int": leader.intelligence,
        "wis": leader.wis,
        "perception": leader.perception,
        "traits": list(leader.traits),
        "casting": None if leader.casting == "cha" else leader.casting,
    }


def _leader(state: Battle, unit: Unit) -> Document | None:
    if hero := state.hero_with(unit):
        return {"hero": hero.name}
    return leader_document(unit.profile.leader) if unit.profile.led else None


def of_unit(state: Battle, unit: Unit) -> Document:
    profile = unit.profile
    seen_at, seen_morale = unit.last_seen
    return {
        "unit": profile.kind.name,
        "traits": list(profile.added_traits),
        "leader": _leader(state, unit),
        "starting_morale": profile.starting_morale,
        "facing": DIRECTIONS[unit.facing],
        "formation": unit.formation or None,
        "uses": dict(unit.uses),
        **{key: getattr(unit, key) for key in _PLAIN},
        "engaged": [state.units[index].id for index in unit.engaged],
        **{key.name: key.write(state, unit) for key in UNIT_KEYS},
        "last_seen": [None if seen_at == NOWHERE else state.board.grid.names[seen_at], seen_morale],
        **unless_empty(lent=list(profile.lent)),
    }


def restore_unit(state: Battle, catalog: BattleCatalog, saved: SavedUnit, side: int) -> Unit:
    name = saved.leader and saved.leader.hero
    hero = hero_named(state.heroes, catalog.heroes, name) if name else None
    profile = profile_for(state, catalog, saved.unit, side, saved, saved.starting_morale)
    profile = with_hero(state, profile, hero, saved.lent)
    unit = Unit(len(state.units), saved.id, side, state.sides[side].team, profile)
    outfit(unit, catalog, saved)
    for key in _PLAIN:
        setattr(unit, key, getattr(saved, key))
    seen_at, seen_morale = saved.last_seen
    unit.last_seen = (state.board.grid.named(seen_at) if seen_at else NOWHERE, seen_morale)
    return unit


def of_state(state: Battle) -> Document:
    activation = state.activation and {
        "unit": state.units[state.activation.unit].id,
        "line": _LINES[state.activation.line],
        **{key: getattr(state.activation, key) for key in _PLAIN_ACTIVATION},
    }
    optional = {
        "heroes": heroes_snapshot(state),
        "lasting": [_of_lasting(state, each) for each in state.lasting],
        **walls.snapshot(state),
    }
    return {
        "activation": activation,
        **{key.name: key.write(state) for key in BATTLE_KEYS},
        **unless_empty(**optional),
    }


def _of_lasting(state: Battle, lasting: Lasting) -> Document:
    return lasting._asdict() | {
        "side": state.sides[lasting.side].name,
        "unit": None if lasting.unit == NOBODY else state.units[lasting.unit].id,
        "at": None if lasting.at == NOWHERE else state.board.grid.names[lasting.at],
    }


def _lasting(state: Battle, catalog: BattleCatalog, saved: SavedLasting) -> Lasting:
    unit = state.unit(saved.unit).index if saved.unit else NOBODY
    at = state.board.grid.named(saved.at) if saved.at else NOWHERE
    if saved.lent:
        catalog.book.read(saved.lent, NO_LEADER, state.rules)
    was = catalog.legend.named(saved.was).name if saved.at else ""
    return Lasting(state.side_named(saved.side), saved.turns, unit, saved.lent, at, was, saved.now)


def _restore_heroes(state: Battle, catalog: BattleCatalog, saved: BattleSnapshot) -> None:
    restore_heroes(state, catalog.heroes, saved.heroes)
    leading = {(hero.unit, fold(hero.name)) for hero in state.heroes if hero.status == LEADING}
    named = [(index, each.leader and each.leader.hero) for index, each in enumerate(saved.units)]
    if leading != {(index, fold(name)) for index, name in named if name}:
        raise BadInput("The heroes do not fit the leaders of the units.")
    follow_commanders(state)


def restore_state(state: Battle, catalog: BattleCatalog, saved: BattleSnapshot) -> None:
    walls.restore(state, saved.walls, saved.damage)
    _restore_heroes(state, catalog, saved)
    state.lasting = tuple(_lasting(state, catalog, each) for each in saved.lasting)
    for unit, each in zip(state.units, saved.units, strict=True):
        unit.engaged = tuple(state.unit(id).index for id in each.engaged)
        for key in UNIT_KEYS:
            key.read(state, unit, getattr(each, key.name))
    for unit in state.units:
        beside = state.neighbours(unit.at) if unit.at != NOWHERE else []
        foes = [state.units[index] for index in unit.engaged]
        if any(foe not in beside or unit.index not in foe.engaged for foe in foes):
            raise BadInput(f"The engagements of '{unit}' do not fit where the units stand.")
    for battle_key in BATTLE_KEYS:
        battle_key.read(state, getattr(saved, battle_key.name))
    if saved.activation:
        state.activation = activation = Activation(state.unit(saved.activation.unit).index)
        activation.line = next(line for line, word in _LINES.items() if word == saved.activation.line)
        for field in _PLAIN_ACTIVATION:
            setattr(activation, field, getattr(saved.activation, field))
