"""The smaller game for an attack, and the result that it hands back."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from wartable.bots.registry import Level, bots_for
from wartable.engine.dice import derived_seed
from wartable.engine.errors import BadInput
from wartable.engine.game import Answer, Game
from wartable.engine.heroes import LEADING
from wartable.engine.names import fold, fresh_id
from wartable.engine.pieces import NOBODY
from wartable.engine.results import Fate, Result
from wartable.engine.state import AnyState
from wartable.engine.steps import Over, Zoom
from wartable.engine.zoom import ROLL
from wartable.formats.saves import resume, save_document
from wartable.formats.scenarios import load_scenario, named_scenarios
from wartable.formats.smaller import groundwork, in_brief, smaller_ruleset
from wartable.rulesets.interface.optional import zooming_of
from wartable.rulesets.interface.ruleset import Catalog, Document, Ruleset, Scenario
from wartable.rulesets.interface.zooming import Encounter, Toll, Troop
from wartable.zoom import fields


def is_fighting(state: AnyState) -> bool:
    """Whether a game waits for the result of a smaller one."""
    return isinstance(state.waiting, Zoom) and state.waiting.fighting


def smaller_game(larger: Game, narrate: bool = True) -> Game:
    """The game in which the waiting attack is fought out. It follows from the larger game alone."""
    state = larger.state
    assert isinstance(state.waiting, Zoom)
    # By its number among the fights, so that an undo buys neither other dice nor other ground.
    seed = derived_seed(larger.seed, f"zoom/{state.zoomed}")
    return Game(staged(larger.scenario, state, state.waiting, derived_seed(seed, "map")), seed, narrate)


def play_out(game: Game, levels: Mapping[int, Level], fights: int | None = None) -> None:
    """Has bots play a game to its end, and every smaller game too, or else only so many more of those."""
    bots, last = bots_for(game, levels), None if fights is None else game.state.zoomed + fights
    game.run(bots)
    while isinstance(game.state.waiting, Zoom) and not (
        game.state.zoomed == last and is_fighting(game.state)
    ):
        game.give(by_bots(game, levels))
        game.run(bots)


def by_bots(game: Game, levels: Mapping[int, Level]) -> Answer:
    """The answer to a waiting attack when no person is there: its result, or with nobody to ask, its dice."""
    if not is_fighting(game.state):
        return ROLL
    narrated = game.state.log is not None
    smaller = resume(game.smaller) if game.smaller else smaller_game(game, narrated)
    play_out(smaller, levels)
    return (handed_back if narrated else result_of)(game, smaller)


# Going down.


def staged(larger: Scenario, state: AnyState, zoom: Zoom, seed: int) -> Scenario:
    """The scenario of a fight.

    It has all of the larger game's sides, in their order, so that seats, bots, teams and colours carry over.
    Those that are not in the fight have no units.
    """
    ruleset, (shared, catalog) = smaller_ruleset(larger.ruleset), groundwork(larger)
    encounter = zooming_of(larger.ruleset).encounter(larger, state, zoom.units, catalog)
    armies = _armies(encounter, state)
    crowd = max(map(len, armies.values()))
    if zoom.ground:
        ground = prepared_ground(larger, zoom.ground)
        catalog = ruleset.format.catalog(_lands(ground), catalog)
    catalog = _with_pack(ruleset, catalog, json.dumps(encounter.pack))
    field = (
        fields.prepared(ground, crowd)
        if zoom.ground
        else fields.generated(encounter, catalog.legend, crowd, seed)
    )
    sides: list[Document] = [
        {"name": side.name, "team": state.teams[side.team], **encounter.sides.get(index, {})}
        for index, side in enumerate(state.sides)
    ]
    for (side, troops), posts, walls in zip(armies.items(), field.posts, field.walls, strict=True):
        if len(posts) < len(troops):
            raise BadInput(f"{zoom.ground} has too little room for {len(troops)} units on a side.")
        posted = [troop | {"at": at} for troop, at in zip(troops, posts, strict=False)]
        sides[side] |= {"units": troops, "deploy": posts} if encounter.deploys else {"units": posted}
        sides[side] |= {"walls": walls} if walls else {}
    rules = {"rounds": encounter.rounds, **({"zoom": state.zoom} if ruleset.zooming else {})}
    order = dict.fromkeys((*armies, *range(len(sides))))
    document = shared | field.document
    document |= {
        "name": encounter.name[:80],
        "briefing": encounter.briefing,
        "places": {"the flag": flags} if len(flags := document.get("objectives", ())) == 1 else {},
        "house_rules": rules | shared.get("house_rules", {}),
        "initiative": [state.sides[side].name for side in order],
        "heroes": [
            each | {"uses": fitting_uses(ruleset, catalog, each, each["uses"])} for each in encounter.heroes
        ],
        "sides": sides,
    }
    return replace(ruleset.format.scenario(document, catalog), warnings=())


def prepared_ground(larger: Scenario, name: str) -> Scenario:
    """A scenario whose ground a fight can borrow. It goes by name alone, so no order opens a path."""
    scenario, wanted = load_scenario(named_scenarios()[name]), zooming_of(larger.ruleset).into
    if scenario.ruleset.name != wanted:
        raise BadInput(f"{scenario.name} is for {scenario.ruleset.name}, and this fight is for {wanted}.")
    return scenario


@lru_cache(maxsize=32)
def _with_pack(ruleset: Ruleset, base: Catalog, pack: str) -> Catalog:
    """A war's battles mostly derive the same few things, and a catalog is slow to build."""
    catalog: Catalog = ruleset.format.catalog(json.loads(pack), base)
    return catalog


def _lands(scenario: Scenario) -> Document:
    pack = scenario.catalog.document
    return {section: pack[section] for section in ("terrain", "features") if section in pack}


def _armies(encounter: Encounter, state: AnyState) -> dict[int, list[Troop]]:
    """The attacking side's units and then the defending side's, each under an id of its own."""
    armies: dict[int, list[Troop]] = {}
    taken = set(state.reserved_words())
    for force in encounter.forces:
        own = [troop | {"part_of": force.unit} for troop in force.troops]
        for troop in (*own, *force.lent):
            wanted = troop.get("id")
            id = wanted if wanted and fold(wanted) not in taken else fresh_id(wanted or troop["unit"], taken)
            taken.add(fold(id))
            armies.setdefault(state.unit(force.unit).side, []).append(troop | {"id": id})
    return armies


def fitting_uses(
    ruleset: Ruleset, catalog: Catalog, hero: Document, uses: Mapping[str, int]
) -> dict[str, int]:
    """Those of some counts that a hero can have in a game. They may be of another scale, or another level."""
    kept = {}
    for name, left in uses.items():
        with suppress(BadInput):
            ruleset.format.catalog({"heroes": [hero | {"uses": {name: left}}]}, catalog)
            kept[name] = left
    return kept


# Coming back.


def origins(smaller: Scenario) -> dict[str, str]:
    """For each unit that came down from the larger game, the id of the unit that it is part of."""
    return {placed["id"]: placed["part_of"] for placed in _placed(smaller) if "part_of" in placed}


def result_of(larger: Game, smaller: Game) -> Result:
    """What a smaller game that is over does to the larger."""
    state, below, zooming = larger.state, smaller.state, zooming_of(larger.scenario.ruleset)
    zoom, end = state.waiting, below.waiting
    assert isinstance(zoom, Zoom) and isinstance(end, Over)
    losses, armies, winner = {}, {}, None
    for id in zoom.units:
        unit = state.unit(id)
        toll = Toll(_fates_of(smaller, unit.side, id), beaten=end.winner not in (NOBODY, unit.team))
        losses[id] = zooming.loss(state, id, toll)
        if (army := zooming.army(state, id, toll)) is not None:
            armies[id] = army
        if end.winner == unit.team:
            winner = state.sides[unit.side].name
    went = {
        hero.name: hero
        for hero in state.heroes
        if hero.status == LEADING and state.units[hero.unit].id in zoom.units
    }
    heroes = {
        hero.name: Fate(hero.status, state.uses_of(went[hero.name]) | below.uses_of(hero))
        for hero in below.heroes
        if hero.name in went
    }
    return Result(losses, winner, armies, heroes)


def handed_back(larger: Game, smaller: Game) -> Result:
    """The result with the smaller game in it. A war has many, so each is without what a replay gives back."""
    save = save_document(smaller)
    del save["checksum"]
    brief = in_brief(larger.scenario.ruleset, smaller.scenario)
    return replace(result_of(larger, smaller), game=save | {"scenario": brief, "log": []})


def before_and_after(scenario: Scenario, state: AnyState, side: int) -> Iterator[dict[str, Troop]]:
    """A side's units by id: first as they began, and then those that march on."""
    for each in (scenario.opening, state):
        units = scenario.ruleset.format.marching(scenario, each, side, False)["units"]
        yield {unit["id"]: unit for unit in units}


def _fates_of(smaller: Game, side: int, id: str) -> tuple[tuple[Troop, Troop | None], ...]:
    """Each troop of a force, as it began and as it marches on."""
    scenario = smaller.scenario
    began, left = before_and_after(scenario, smaller.state, side)
    return tuple((began[each], left.get(each)) for each, whose in origins(scenario).items() if whose == id)


def _placed(scenario: Scenario) -> list[Document]:
    return [placed for side in scenario.document["sides"] for placed in side.get("units", ())]
