"""Who may go to a battle, and the scenario with them in it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Final, NamedTuple

from wartable.authoring.library import as_pack
from wartable.campaign.outline import Outline
from wartable.campaign.quartering import camp, lacking, rename
from wartable.campaign.schema import ForceSpec
from wartable.campaign.standing import NO_SIDE, Person, Soldiers, Standing
from wartable.engine.errors import BadInput, within
from wartable.engine.heroes import SAFE
from wartable.engine.missions.groups import Newcomer
from wartable.engine.names import Named, counted, fold
from wartable.engine.pieces import Piece
from wartable.engine.state import AnyState
from wartable.formats.bundled_packs import bundled_packs
from wartable.formats.packs import load_packs
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Catalog, Document, Ruleset, Scenario
from wartable.zoom.games import fitting_uses

#: The event that holds the units which a mission names but which did not come, so that their names are known.
_ABSENT: Final = "the absent arrive"
#: A place in a side's deployment zone.
_UNPLACED: Final = {"id": "", "unit": ""}


class Levy(NamedTuple):
    """Who may fill one of a scenario's sides."""

    #: The scenario's side, and the war's side that chooses for it.
    side: str
    owner: str
    units: list[Soldiers]
    heroes: list[Person]
    most_units: int
    most_heroes: int
    keep: tuple[str, ...] = ()

    def usual(self) -> list[str]:
        """Those who go if nobody chooses: the freshest units, and the first heroes."""
        freshest = sorted(self.units, key=lambda unit: -unit.morale)[: self.most_units]
        units = [unit.id for unit in self.units if unit in freshest]
        return [*units, *(hero.name for hero in self.heroes[: self.most_heroes])]

    def narrowed(self, names: Sequence[str]) -> "Levy":
        """With only those who are named. A hero's exact name counts before a unit's id."""
        rows: list[Soldiers | Person] = [*self.heroes, *self.units]
        exact = {row.id if isinstance(row, Soldiers) else row.name: row for row in rows[::-1]}
        able = Named("unit or hero that can go", exact.items())
        going = [exact.get(name) or able[name] for name in names]
        units, heroes = [each for each in self.units if each in going], [h for h in self.heroes if h in going]
        for count, most, *nouns in (
            (len(units), self.most_units, "unit"),
            (len(heroes), self.most_heroes, "hero", "heroes"),
        ):
            if count > most:
                raise BadInput(f"{self.side} may take at most {counted(most, *nouns)}, not {count}.")
        return self._replace(units=units, heroes=heroes)


@dataclass(frozen=True)
class Fielded:
    """A scenario with the rosters in it."""

    scenario: Scenario
    #: The roster's id of each unit that went, by its id in the scenario.
    units: dict[str, str]
    #: The war's side that fills each of the scenario's, by name.
    owners: dict[str, str]


def levies(
    outline: Outline, war: Standing, scenario: Scenario, forces: Sequence[ForceSpec] | None
) -> list[Levy]:
    """Who may go, for each side that is filled. At another scale than the armies' own, only heroes can."""
    state, found = scenario.opening, list[Levy]()
    if forces is None:
        forces = [ForceSpec(side=side.name) for side in state.sides if side.name in outline.sides]
    drawn: set[str] = set()
    for index, force in enumerate(forces):
        with within("forces", index):
            with within("side"):
                side = state.sides[state.side_named(force.side)].name
                if any(each.side == side for each in found):
                    raise BadInput(f"{side} is filled twice.")
            with within("from"):
                owner, armies = _drawn_on(outline, war, force.armies or [side])
                for name in sorted(drawn & armies):
                    raise BadInput(f"{name} cannot fill two sides.")
        drawn |= armies
        units = war.units_in(armies) if scenario.ruleset is outline.ruleset else []
        # A hero who is with no army may go with any of their side's.
        unposted = all(each.owner != owner for each in found)
        heroes = [
            hero
            for hero in war.heroes.values()
            if not hero.lost and (hero.army in armies or (unposted and not hero.army and hero.side == owner))
        ]
        most_units = len(units) if force.at_most is None else min(force.at_most, len(units))
        most_heroes = len(heroes) if force.heroes is None else min(force.heroes, len(heroes))
        found.append(Levy(side, owner, units, heroes, most_units, most_heroes, tuple(force.keep)))
    return found


def _drawn_on(outline: Outline, war: Standing, names: Sequence[str]) -> tuple[str, set[str]]:
    """The first side among some armies or sides, and all their armies."""
    own = [(army.name, (army.side, {army.name})) for army in war.armies.values()]
    whole = [
        (side, (side, {army.name for army in war.armies.values() if army.side == side}))
        for side in outline.sides.names()
    ]
    picked = [Named("army", [*whole, *own])[name] for name in names]
    if len({outline.teams[side] for side, _ in picked}) > 1:
        raise BadInput("These armies are enemies, and cannot fill one side.")
    return picked[0][0], {name for _, armies in picked for name in armies}


def chosen(offered: Sequence[Levy], going: Mapping[str, Sequence[str]]) -> list[Levy]:
    """Each levy with only those who go. `going` names them by the scenario's side, and may leave one out."""
    sides = Named("side that is filled from the rosters", ((each.side, each.side) for each in offered))
    named = {sides[side]: names for side, names in going.items()}
    return [levy.narrowed(named.get(levy.side, levy.usual())) for levy in offered]


def placed(outline: Outline, unit: Soldiers) -> Document:
    """A roster's unit as a scenario lists it, with no hex."""
    return {"id": unit.id, **unit.entry, outline.key: unit.morale}


def fielded(
    outline: Outline,
    war: Standing,
    scenario: Scenario,
    going: Sequence[Levy],
    name: str,
    calls: Sequence[str],
) -> Fielded:
    """The scenario with its stand-ins replaced by those who go, and with `calls` firing in round 1."""
    format, state = scenario.ruleset.format, scenario.opening
    veterans = {levy.side: [placed(outline, unit) for unit in levy.units] for levy in going}
    people = [hero for levy in going for hero in levy.heroes]
    home = outline.catalog if scenario.ruleset is outline.ruleset else _bundled(scenario.ruleset)
    everyone = [unit for units in veterans.values() for unit in units]
    met = [war.heroes[fold(hero.name)] for hero in state.heroes if fold(hero.name) in war.heroes]
    homebrew = lacking(scenario, home, everyone, [hero.entry for hero in (*people, *met)])
    catalog = format.catalog(as_pack(homebrew), scenario.catalog)
    document = without(scenario.document, "pack")
    document["name"] = name
    document["heroes"] = _heroes(scenario, catalog, [*people, *met])
    document["events"] = called(document, calls)
    sides = document["sides"] = deepcopy(document["sides"])
    mentioned = {fold(word) for word in _words([document.get("goals"), document["events"], _stances(sides)])}
    replaceable = _replaceable(outline, scenario)
    vacated = {
        levy.side: _vacate(war, sides[state.side_named(levy.side)], levy, mentioned, replaceable)
        for levy in going
    }

    def read() -> Scenario:
        absent = _absent(scenario, sides, vacated, mentioned)
        return format.scenario(document | {"events": [*document["events"], *absent]}, catalog)

    ids: dict[str, str] = {}
    for levy in going:
        cleared, number, units = read(), state.side_named(levy.side), veterans[levy.side]
        rename(units, _taken(cleared.opening))
        ids |= {entry["id"]: unit.id for entry, unit in zip(units, levy.units, strict=True)}
        lent = scenario.ruleset is not outline.ruleset and not format.heroes_stand_alone
        _post_heroes(cleared, levy, sides[number]["units"] if lent else units, ids)
        posts = vacated[levy.side] + [_UNPLACED] * (len(units) if "deploy" in sides[number] else 0)
        sides[number]["units"] += format.encamp(cleared, number, units, posts, camp(scenario, number), {})
    return Fielded(replace(read(), warnings=()), ids, {levy.side: levy.owner for levy in going})


def _taken(state: AnyState) -> set[str]:
    """What no veteran may be called by, lest an event clash with it or a goal take it for another."""
    events = [event for event in state.mission.events if event.name != _ABSENT]
    units: list[Piece | Newcomer] = [*state.units, *(unit for event in events for unit in event.newcomers)]
    return {fold(name) for unit in units for name in (unit.id, *unit.tags)} | {*state.reserved_words()}


def called(document: Document, calls: Sequence[str]) -> list[Document]:
    """A scenario's events, of which those that are called fire as soon as they can."""
    events = document.get("events", ())
    return [event | {"when": {"round": 1}} if event["name"] in calls else event for event in events]


@cache
def _bundled(ruleset: Ruleset) -> Catalog:
    """What a hero's class is looked up in, at another scale."""
    return load_packs(ruleset, bundled_packs(ruleset))


def _heroes(scenario: Scenario, catalog: Catalog, people: Sequence[Person]) -> list[Document]:
    """The scenario's heroes. The roster's entry replaces one of the same name, since a person exists once."""
    packed = {fold(each["name"]): each for each in scenario.catalog.document.get("heroes", ())}
    entries = {fold(each["name"]): each for each in scenario.document.get("heroes", ())}
    for hero in people:
        key = fold(hero.name)
        entry = (entries.get(key) or packed[key]) if hero.side == NO_SIDE else hero.entry
        uses = fitting_uses(scenario.ruleset, catalog, entry, hero.uses)
        entries[key] = entry | {"status": hero.status} | ({"uses": uses} if uses else {})
        # A name alone is a kind of hero in some rulesets, and no one person.
        entries[key].setdefault("level", 1)
    return list(entries.values())


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        # An edit's `unit` is a kind, which an automatic id looks like.
        yield from _words([each for key, each in value.items() if key not in ("unit", "name", "text", "say")])
    elif isinstance(value, list):
        for each in value:
            yield from _words(each)


def _stances(sides: Sequence[Document]) -> list[Any]:
    return [unit.get("stance") for side in sides for unit in side.get("units", ())]


def _names(unit: Document) -> set[str]:
    return {fold(name) for name in (unit["id"], *unit.get("tags", ()))}


def _replaceable(outline: Outline, scenario: Scenario) -> set[str]:
    """The ids of the units that the rosters can replace. At another scale, those are heroes alone."""
    ruleset, state = scenario.ruleset, scenario.opening
    if ruleset is outline.ruleset:
        return {unit.id for unit in state.units}
    figures = ruleset.display.figures(state) if ruleset.format.heroes_stand_alone else []
    return {figure.unit for figure in figures if figure.unit}


def _vacate(
    war: Standing, side: Document, levy: Levy, mentioned: set[str], replaceable: set[str]
) -> list[Document]:
    """Takes out a side's stand-ins. Those that are kept, or that its mission names, are its own and stay."""
    staying, gone = [], []
    for unit in side.get("units", ()):
        stands_for = war.units.get(fold(unit["id"]))
        hero = war.heroes.get(fold(unit["unit"]))
        is_ours = (stands_for and war.side_of(stands_for) == levy.owner) or (hero and hero.side == levy.owner)
        is_wanted = not is_ours and _names(unit) & {*mentioned, *map(fold, levy.keep)}
        if is_wanted or unit["id"] not in replaceable:
            staying.append(unit)
        else:
            gone.append(unit)
    side["units"] = staying
    return gone


def _absent(
    scenario: Scenario, sides: Sequence[Document], vacated: Mapping[str, list[Document]], mentioned: set[str]
) -> list[Document]:
    present = {name for side in sides for unit in side.get("units", ()) for name in _names(unit)}
    state, edits = scenario.opening, []
    for side, units in vacated.items():
        at = state.board.grid.names[camp(scenario, state.side_named(side))]
        for unit in units:
            if (_names(unit) & mentioned) - present:
                keys: Document = {key: unit[key] for key in ("unit", "tags") if key in unit}
                id: Document = {} if fold(unit["id"]) in present else {"id": unit["id"]}
                edits.append({"op": "add", "side": side, "at": at, **id, **keys})
    return [{"name": _ABSENT, "when": {"round": 1000}, "do": edits}] if edits else []


def _post_heroes(cleared: Scenario, levy: Levy, units: list[Document], ids: Mapping[str, str]) -> None:
    """Each hero takes their own unit if it goes, and then the rest take whatever place is left."""
    state, own = cleared.opening, {ids.get(unit["id"]) for unit in units}
    heroes = Named("hero", ((hero.name, hero) for hero in state.heroes))
    for person in sorted(levy.heroes, key=lambda each: each.unit not in own):
        if heroes[person.name].status == SAFE:
            ordered = sorted(units, key=lambda unit: ids.get(unit["id"]) != person.unit)
            entry = cleared.ruleset.format.rejoin(state, ordered, heroes[person.name], False)
            if entry is not None and all(entry is not unit for unit in units):
                rename([entry], {fold(id) for id in state.ids})
                units.append(entry)
