"""What a game that has been played does to the war: its losses and fates, and the outcomes that follow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from wartable.campaign.answers import Clash, Night
from wartable.campaign.changes import changes_of
from wartable.campaign.fielding import Fielded
from wartable.campaign.outline import Outline
from wartable.campaign.region import armies_on
from wartable.campaign.schema import OutcomeSpec, WhenSpec
from wartable.campaign.standing import Soldiers, Standing
from wartable.engine.errors import within
from wartable.engine.game import Game
from wartable.engine.heroes import SAFE
from wartable.engine.names import Named, fold, listed, pick
from wartable.engine.pieces import IN_PLAY, NOBODY
from wartable.engine.results import Result
from wartable.engine.state import AnyState
from wartable.engine.steps import Over
from wartable.formats.smaller import groundwork
from wartable.rulesets.interface.optional import zooming_of
from wartable.rulesets.interface.ruleset import Document
from wartable.session.names import capitalised
from wartable.zoom.games import before_and_after


def team_names(outline: Outline, state: AnyState, owners: Mapping[str, str]) -> Named[str]:
    """What the war calls each of a game's teams, by any name that it or its sides have in either."""
    teams = {}
    for team, name in enumerate(state.teams):
        sides = [side.name for side in state.sides if side.team == team]
        known = [*(owners[side] for side in sides if side in owners), *sides, name]
        teams[team] = next((outline.teams[each] for each in known if each in outline.teams), name)
    own = [(name, outline.teams[name]) for name in outline.teams.names()]
    named = [(state.teams[team], name) for team, name in teams.items()]
    return Named("side", [*own, *named, *((side.name, teams[side.team]) for side in state.sides)])


def losses(war: Standing, fielded: Fielded, state: AnyState) -> Iterator[Document]:
    """What a battle did to the rosters."""
    scenario = fielded.scenario
    for side in map(state.side_named, fielded.owners):
        went = [unit.id for unit in scenario.opening.units if unit.side == side and unit.id in fielded.units]
        if went:
            began, left = before_and_after(scenario, state, side)
            for id in went:
                yield from _toll(war.unit(fielded.units[id]), began[id], left.get(id))
    yield from _fates(war, state)


def winner_of(state: AnyState, teams: Named[str]) -> str | None:
    end = state.waiting
    return teams[state.teams[end.winner]] if isinstance(end, Over) and end.winner != NOBODY else None


def map_clashes(outline: Outline, war: Standing, game: Game) -> list[Clash]:
    """The battles that have been fought out so far in a day on the map."""
    state, clashes = game.state, []
    teams = team_names(outline, state, {})
    armies = {unit.id: army.name for unit, army in armies_on(war, state)}
    for result in results_in(game):
        *attackers, target = [state.unit(id).name or state.unit(id).kind.name for id in result.losses]
        units = [unit.id for unit in war.units_in(armies[id] for id in result.losses if id in armies)]
        heroes = [name for name in result.heroes if fold(name) in war.heroes]
        name = capitalised(f"{listed(attackers)} against {target}")
        clashes.append(Clash(name, result.winner and teams[result.winner], units, heroes))
    return clashes


def results_in(game: Game) -> list[Result]:
    return [answer for answer in game.answers if isinstance(answer, Result)]


def nightfall(outline: Outline, war: Standing, game: Game) -> tuple[list[Document], Night]:
    """What a day on the map does to the war, and how it leaves the map."""
    assert outline.spec.map is not None
    start, state, outcomes = game.replayed([]).state, game.state, outline.spec.map.outcomes
    teams = team_names(outline, state, {})
    winner = winner_of(state, teams)
    spent = [each for each in following(outcomes, state, teams, winner) if each not in war.spent]
    tolls = list(_map_losses(war, game, start))
    harmed = [
        each["id"]
        for each in tolls
        if outline.key in each and each[outline.key] < war.unit(each["id"]).morale
    ]
    dawn = _announced(start, (war.snapshot or {}).get("progress", {}).get("fired", {}))
    night = Night(game.scenario.ruleset.format.snapshot(state), dawn, spent, harmed, state.decided, winner)
    return [*tolls, *_announced(state, start.progress.fired), *consequences(outcomes, spent)], night


def _announced(state: AnyState, before: Mapping[str, int]) -> list[Document]:
    """The words of the map's events that have fired since, as news."""
    fired, hearers = state.progress.fired, {side.team: {"to": side.name} for side in state.sides}
    return [
        {"op": "say", "text": event.say, **hearers.get(event.audience, {})}
        for event in state.mission.events
        if event.say and fired.get(event.name) != before.get(event.name)
    ]


def _map_losses(war: Standing, game: Game, start: AnyState) -> Iterator[Document]:
    """What a day on the map did to the rosters."""
    scenario, state = game.scenario, game.state
    zooming, (_, below) = zooming_of(scenario.ruleset), groundwork(scenario)
    for unit, army in armies_on(war, start):
        if unit.status in IN_PLAY:
            began, left = (
                {troop.get("id"): troop for troop in zooming.quartered(scenario, at, unit.id, below)}
                for at in (start, state)
            )
            for each in war.units_in([army.name]):
                if each.id in began:
                    yield from _toll(each, began[each.id], left.get(each.id))
    yield from _fates(war, state)


def _toll(unit: Soldiers, began: Document, left: Document | None) -> Iterator[Document]:
    if left is None:
        yield {"op": "remove", "id": unit.id}
        return
    # The roster says who leads whom, and keeps its own count of what a rest gives back.
    keys = [key for key in left if key not in ("id", "leader") and not key.startswith("rested")]
    changed = {key: left[key] for key in keys if left[key] != began.get(key)}
    if changed:
        yield {"op": "set", "id": unit.id, **changed}


def _fates(war: Standing, state: AnyState) -> Iterator[Document]:
    for hero in state.heroes:
        known, status = war.heroes.get(fold(hero.name)), hero.status if hero.lost else SAFE
        if known is None and hero.lost:
            yield {"op": "fate", "hero": hero.name, "status": status}
        elif known is not None:
            uses = known.uses | state.uses_of(hero)
            if (status, uses) != (known.status, known.uses):
                yield {"op": "fate", "hero": known.name, "status": status, "uses": uses}


def heroes_in(war: Standing, state: AnyState) -> list[str]:
    """The rosters' heroes who take part in a game."""
    present = [hero.name for hero in state.heroes if hero.side != NOBODY and not hero.lost]
    return [name for name in present if fold(name) in war.heroes]


def following(
    outcomes: Sequence[OutcomeSpec], state: AnyState, teams: Named[str], winner: str | None
) -> list[int]:
    """The places of the outcomes that hold. It refuses any that names what the game does not have."""
    found = []
    for index, outcome in enumerate(outcomes):
        with within("outcomes", index, "when"):
            found += [index] if outcome.when is None or _holds(outcome.when, state, teams, winner) else []
    return found


def consequences(outcomes: Sequence[OutcomeSpec], places: Iterable[int]) -> list[Document]:
    return [change for place in places for change in changes_of(outcomes[place])]


def _holds(when: WhenSpec, state: AnyState, teams: Named[str], winner: str | None) -> bool:
    mission, answers = state.mission, []
    if when.won:
        answers.append(winner == teams[when.won])
    if when.lost:
        answers.append(winner not in (None, teams[when.lost]))
    if when.goal:
        numbered = [(str(goal.number + 1), goal) for goal in mission.goals]
        goals = Named("goal", [*numbered, *((goal.title, goal) for goal in mission.goals if goal.title)])
        answers.append(goals[when.goal].number in state.progress.met)
    if when.happened:
        event = pick("event", when.happened, [event.name for event in mission.events])
        answers.append(event in state.progress.fired)
    if when.unless:
        answers.append(not _holds(when.unless, state, teams, winner))
    return all(answers)
