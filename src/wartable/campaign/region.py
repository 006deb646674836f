"""The campaign's map. Each day on it is a game of one round, which begins from the last night's snapshot."""

from fractions import Fraction

from wartable.campaign.fielding import called, placed
from wartable.campaign.outline import Outline
from wartable.campaign.standing import Army, Person, Standing
from wartable.engine.flow import BeginRound
from wartable.engine.game import Game
from wartable.engine.heroes import LEADING
from wartable.engine.names import fold
from wartable.engine.pieces import ACTIVE, IN_PLAY, Piece
from wartable.engine.state import AnyState
from wartable.engine.steps import Decision
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.optional import zooming_of
from wartable.rulesets.interface.ruleset import Document, Scenario


def armies_on(war: Standing, state: AnyState) -> list[tuple[Piece, Army]]:
    """The map's units that are armies: those with an army's name as their own, or as their id."""
    found: dict[Army, Piece] = {}
    # An army that was lost and raised again has two, and the one that is still there counts.
    for unit in sorted(state.units, key=lambda each: each.status not in IN_PLAY):
        if army := war.armies.get(fold(unit.name)) or war.armies.get(fold(unit.id)):
            found.setdefault(army, unit)
    return [(unit, army) for army, unit in found.items()]


def morning(outline: Outline, war: Standing, seed: int, narrate: bool) -> Game:
    """Today's game on the map, with each army as its roster now has it. It stops at nightfall."""
    scenario = _scenario(outline, war)
    state = _restored(scenario, war)
    heroes = {fold(hero.name): hero for hero in scenario.opening.heroes}
    # The rosters say where each hero is, whatever the map last knew.
    state.heroes = tuple(heroes.values())
    for unit, army in armies_on(war, state):
        if unit.status in IN_PLAY:
            _quarter(outline, war, state, unit, army)
    state.progress = state.progress._replace(adjourns=state.round + 1)
    state.waiting = Decision(state.turn)
    state.push(BeginRound())
    dawn = Game(scenario, seed, narrate, state=state)
    dawn.roll()
    return Game(scenario, seed, narrate, dawn.checkpoint())


def last_night(outline: Outline, war: Standing) -> AnyState:
    """The map as the last day on it left it."""
    return _restored(_scenario(outline, war), war)


def _restored(scenario: Scenario, war: Standing) -> AnyState:
    state: AnyState = (
        scenario.ruleset.format.restore(scenario, war.snapshot) if war.snapshot else scenario.opening.copy()
    )
    return state


def _scenario(outline: Outline, war: Standing) -> Scenario:
    """The map with today's heroes, and with the events that have been called."""
    own = outline.map
    assert own is not None
    # A hero is no secret on the map, so one who travels with no army on it is left out.
    names = {fold(name) for unit in own.opening.units for name in (unit.id, unit.name)}
    names |= {
        fold(name) for event in own.opening.mission.events for unit in event.newcomers for name in unit[:2]
    }
    listed = {fold(each["name"]) for each in own.document.get("heroes", ())}
    saved = {fold(each["name"]) for each in (war.snapshot or {}).get("heroes", ())}
    heroes = [
        _entry(hero)
        for key, hero in war.heroes.items()
        if fold(hero.army or "-") in names - {""} or key in listed | saved
    ]
    document = without(own.document, "pack")
    document |= {"name": f"{own.name[:68]}, day {war.day}", "heroes": heroes}
    return own.ruleset.format.scenario(document | {"events": called(document, war.calls)}, own.catalog)


def _entry(hero: Person) -> Document:
    return hero.entry | {"status": hero.status, "uses": hero.uses}


def _quarter(outline: Outline, war: Standing, state: AnyState, unit: Piece, army: Army) -> None:
    assert outline.map is not None
    units, format = war.units_in([army.name]), outline.map.ruleset.format
    if not units:
        if unit.status == ACTIVE:
            format.change(outline.map, {"op": "remove", "id": unit.id}).run(state)
        return
    heroes = [hero for hero in war.heroes.values() if hero.army == army.name and not hero.lost]
    leaders = {hero.unit: {"leader": hero.name} for hero in heroes}
    troops = [placed(outline, each) | leaders.get(each.id, {}) for each in units]
    # Measured against the army that set out, so that a remnant is weak on the map however well rested.
    first = [each for side in outline.spec.sides for each in side.armies if each.name == army.name]
    whole = sum(each.full for each in units) * Fraction(
        max([len(units), *(len(a.units) for a in first)]), len(units)
    )
    zooming_of(outline.map.ruleset).quarter(
        state, unit.id, troops, sum(each.morale for each in units) / whole
    )
    for hero in heroes:
        state.set_hero(state.hero(hero.name)._replace(status=LEADING, side=unit.side, unit=unit.index))
