"""A campaign in play: a machine that pauses, as a game is, and whose whole state follows from its answers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Final

from wartable.campaign import days, fielding, region, reports
from wartable.campaign.answers import Amend, Answer, Archived, Begin, Clash, Commit, Night, Rest
from wartable.campaign.changes import Line, make, make_if_possible, require_known_hero
from wartable.campaign.fielding import Fielded, Levy
from wartable.campaign.outline import Outline
from wartable.campaign.schema import BattleSpec, ForceSpec
from wartable.campaign.standing import ALL, BATTLE, NOTE, Fought, Standing, Told
from wartable.engine import limits
from wartable.engine.dice import derived_seed
from wartable.engine.errors import BadInput, IllegalOrder, within
from wartable.engine.game import Game
from wartable.engine.names import fold, listed
from wartable.engine.state import AnyState
from wartable.formats.saves import Plan, plan_in, resume, save_document
from wartable.formats.scenarios import scenario_from
from wartable.rulesets.base.schema import read
from wartable.rulesets.interface.ruleset import Document, Scenario
from wartable.session.names import people

#: In place of a winner's name.
DRAW: Final = ""


class OutOfTurn(IllegalOrder):
    """Something that cannot be done as the war stands, such as committing a battle twice."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "campaign")

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Preview:
    """What committing the open game would do. Nothing has changed yet."""

    clashes: list[Clash]
    lines: list[Line]
    #: For the game master: the prepared changes that no longer fit, and why.
    skipped: list[str]
    night: Night | None


class Campaign:
    """One play of a campaign. It is between battles, has one game open, or is over.

    Every method that changes it gives one answer, or refuses and changes nothing. `narrate=False` keeps
    neither logs nor finished games.
    """

    def __init__(
        self, outline: Outline, seed: int, answers: Iterable[Answer] = (), narrate: bool = True
    ) -> None:
        self.outline = outline
        self.seed = seed
        self.answers: list[Answer] = []
        self.standing = days.first_day(outline)
        self._narrate = narrate
        self._fielded: Fielded | None = None
        self._game: Game | None = None
        #: The save that the open game was taken up from, and how many answers the game then had.
        self._saved: tuple[int, Document] | None = None
        for answer in answers:
            self._apply(self.standing, answer)
            self.answers.append(answer)

    def copy(self) -> "Campaign":
        """One that can be answered without changing this. They share the open game."""
        twin = copy(self)
        twin.answers = list(self.answers)
        return twin

    # Asking.

    @property
    def begun(self) -> Begin | None:
        """What is open, if anything is."""
        last = self.answers[-1] if self.answers else None
        return last if isinstance(last, Begin) else None

    @property
    def game(self) -> Game | None:
        """The open game, or None between battles and for a walkover. Whoever plays it may replace it."""
        if self._game is None and (begun := self.begun):
            self._game = self._new_game(begun)
        return self._game

    @game.setter
    def game(self, game: Game) -> None:
        self._require_open()
        self._game, self._saved = game, None

    def take_up(self, save: Document) -> None:
        """Replaces the open game with the one in a save's parts."""
        self.game = game = resume(save)
        self._saved = (len(game.answers), save)

    @property
    def saved(self) -> Document | None:
        """The open game as a save's parts. Until it is played on, any seating and plan are still in them."""
        game = self.game
        if game and self._saved and self._saved[0] == len(game.answers):
            return self._saved[1]
        return save_document(game) if game else None

    @property
    def plan(self) -> Plan | None:
        """The orders that wait on the open game's rolls, if it was saved with any."""
        return plan_in(self.saved or {}, self.game) if self.game else None

    @property
    def owners(self) -> dict[str, str]:
        """For each side of the open game that is one of the war's, that side's name."""
        begun = self._require_open()
        scenario = self.outline.map if begun.on_map else self._field(begun).scenario
        assert scenario is not None
        sides = self.outline.sides
        named = {side.name: sides[side.name].name for side in scenario.opening.sides if side.name in sides}
        return named if begun.on_map else named | self._field(begun).owners

    @property
    def posts(self) -> dict[str, str]:
        """For each unit of the rosters that is in the open game, the id that it or its army has there."""
        begun, war = self._require_open(), self.standing
        if not begun.on_map:
            return {id: post for post, id in self._field(begun).units.items()}
        assert self.game is not None
        armies = region.armies_on(war, self.game.state)
        return {each.id: unit.id for unit, army in armies for each in war.units_in([army.name])}

    @property
    def contenders(self) -> list[str]:
        """The teams in the open battle, as the war calls them."""
        fielded = self._field(self._require_open())
        opening = fielded.scenario.opening
        teams = reports.team_names(self.outline, opening, fielded.owners)
        return list(dict.fromkeys(teams[side.name] for side in opening.sides))

    def map_today(self) -> AnyState | None:
        """The map as this morning finds it, or as it was left if nobody marches any more."""
        if self.marching and (game := self._new_game(Begin())):
            return game.state
        return region.last_night(self.outline, self.standing) if self.outline.map else None

    @property
    def marching(self) -> bool:
        """Whether the days pass on the map."""
        return self.outline.map is not None and not (self.standing.map_over or self.standing.over)

    def ahead(self) -> list[BattleSpec]:
        """The prepared battles that are open, the soonest first."""
        return _ahead(self.outline, self.standing)

    def date_of(self, battle: BattleSpec) -> int | None:
        return self.standing.fixtures[fold(battle.name)].day

    def ready(self) -> list[BattleSpec]:
        """Those that can be fought today."""
        return [each for each in self.ahead() if (self.date_of(each) or 0) <= self.standing.day]

    def due(self) -> list[BattleSpec]:
        """Those that must be fought, moved or closed before the day can end."""
        return [each for each in self.ready() if self.date_of(each)]

    def levies(self, battle: str | Scenario, forces: Sequence[Document] | None = None) -> list[Levy]:
        """Who may go to a prepared battle, or to another scenario with these `forces`."""
        if isinstance(battle, str):
            spec = self.outline.battles[battle]
            return fielding.levies(
                self.outline, self.standing, self.outline.scenarios[spec.scenario], spec.forces
            )
        specs = None if forces is None else [read(ForceSpec, each) for each in forces]
        found = fielding.levies(self.outline, self.standing, battle, specs)
        if not found:
            sides = listed(side.name for side in battle.opening.sides)
            raise BadInput(f"Say which of the sides of {battle.name} the armies fill. It has {sides}.")
        return found

    def leader(self) -> str | None:
        """The team that has won most battles, if one has."""
        wins = Counter(each.winner for each in self.standing.fought if each.winner).most_common(2)
        ahead = wins and (len(wins) == 1 or wins[0][1] > wins[1][1])
        return wins[0][0] if ahead and wins[0][0] in self.outline.teams else None

    def today(self) -> list[Clash]:
        """The battles that have been fought in the open day on the map. They count once it is committed."""
        game = self.game if self.begun and self.begun.on_map else None
        return reports.map_clashes(self.outline, self.standing, game) if game else []

    def open_battles(self) -> list[Game]:
        """The battles that wait for a commit: the open one, or those inside the day on the map."""
        game = self.game
        if game and self._require_open().on_map:
            return [resume(result.game) for result in reports.results_in(game) if result.game]
        return [game] if game else []

    def finished_battle(self, fought: Fought) -> Game | None:
        """The game of a battle behind us, even one that was fought inside a day on the map."""
        game = self.finished_game(fought)
        if game is None or not fought.on_map:
            return game
        # A day that goes on from its checkpoint, as after a change in the rules, has no answers left.
        results = reports.results_in(game)[fought.part :]
        return resume(results[0].game) if results and results[0].game else None

    def finished_game(self, fought: Fought) -> Game | None:
        """The game of a battle behind us, or of the day on the map in which it was fought."""
        commit = self.answers[fought.answer]
        return commit.game.game() if isinstance(commit, Commit) and commit.game else None

    # Answering.

    def begin(
        self,
        battle: str | Scenario,
        going: Mapping[str, Sequence[str]] | None = None,
        forces: Sequence[Document] | None = None,
    ) -> Game | None:
        """Opens a prepared battle, or any scenario. A side that `going` leaves out sends its freshest."""
        self._require_between()
        if isinstance(battle, str):
            spec, day = self.outline.battles[battle], self.date_of(self.outline.battles[battle])
            if spec not in self.ready():
                why = f"is not until day {day}" if spec in self.ahead() else "is not open"
                fought = self.standing.fixtures[fold(spec.name)].fought
                raise OutOfTurn(f"{spec.name} {'has been fought already' if fought else why}.")
            begin = Begin(spec.name)
        else:
            begin = Begin("", battle.document, None if forces is None else list(forces))
        levies = fielding.chosen(self.levies(battle, forces), going or {})
        return self._open(replace(begin, going={levy.side: levy.usual() for levy in levies}))

    def march(self) -> Game:
        """Opens today's game on the map."""
        self._require_between()
        if not self.marching:
            raise OutOfTurn("There is no map to march on.")
        self._require_nothing_due()
        game = self._open(Begin())
        assert game is not None
        return game

    def preview(self, winner: str | None = None, changes: Sequence[Document] | None = None) -> Preview:
        """What the open game does to the war. `winner` overrides its result, or settles it unfinished.

        `changes` are the game master's, in place of the usual ones. Any that does not fit is refused.
        """
        begun, war = self._require_open(), self.standing.copy()
        clashes, usual, night = self._nightfall() if begun.on_map else self._report(begun, winner)
        self._record(war, clashes, begun)
        told = len(war.story)
        if changes is None:
            lines = [line for change in usual if (line := make_if_possible(self.outline, war, change))]
        else:
            self._require_known([change for change in changes if change not in usual])
            lines = [make(self.outline, war, change) for change in changes]
        return Preview(clashes, lines, [each.text for each in war.story[told:] if each.kind == NOTE], night)

    def commit(self, winner: str | None = None, changes: Sequence[Document] | None = None) -> None:
        """Closes the open game, with the preview's changes or with the game master's version of them."""
        preview, game = self.preview(winner), self.game
        usual = [line.change for line in preview.lines]
        self._require_known([change for change in changes or () if change not in usual])
        archived = Archived.of(game) if game and self._narrate else None
        self._give(
            Commit(preview.clashes, usual if changes is None else list(changes), preview.night, archived)
        )

    def rest(self, count: int = 1) -> None:
        """Lets days pass. It stops early on a day that has a battle, or if the war ends."""
        self._require_between()
        if self.marching:
            raise OutOfTurn("The days pass on the map. March, even if nobody moves.")
        if count < 1:
            raise BadInput(f"The number of days must be at least 1, not {count}.")
        self._require_nothing_due()
        self._give(Rest(count))

    def amend(self, changes: Sequence[Document]) -> None:
        """Makes the game master's changes: all of them, or none."""
        self._require_none_open()
        self._require_known(changes)
        self._give(Amend(list(changes)))

    def undo(self) -> Answer:
        """Takes back the last answer, and gives it. Undoing a commit opens its game again, as it ended."""
        if not self.answers:
            raise OutOfTurn("There is nothing to undo.")
        *earlier, last = self.answers
        before = Campaign(self.outline, self.seed, earlier, self._narrate)
        before._game = last.game.game() if isinstance(last, Commit) and last.game else None
        vars(self).update(vars(before))
        return last

    def revised(self, outline: Outline) -> "Campaign":
        """The same war under a changed file. It is refused if what has happened no longer fits."""
        self._require_none_open()
        try:
            return Campaign(outline, self.seed, self.answers, self._narrate)
        except BadInput as error:
            raise BadInput(f"That does not fit what has happened already. {error.message}") from None

    # The machine.

    def _give(self, answer: Answer) -> None:
        war = self.standing.copy()
        self._apply(war, answer)
        self.standing, self._fielded, self._game = war, None, None
        self._saved = None
        self.answers.append(answer)

    def _apply(self, war: Standing, answer: Answer) -> None:
        """It plays no game, so that a long war opens almost as quickly as a short one."""
        outline, begun = self.outline, self.begun
        if isinstance(answer, Commit) != (begun is not None):
            raise BadInput("The campaign's answers are out of order.")
        if isinstance(answer, Begin):
            if answer.on_map and outline.map is None:
                raise BadInput("The campaign has no map.")
            if answer.battle:
                outline.battles[answer.battle]
            return
        if isinstance(answer, Rest):
            for _ in range(answer.days):
                days.next_day(outline, war)
                if war.over or _is_due(war):
                    break
        else:
            limits.check(len(answer.changes), limits.CHANGES, "changes")
            if isinstance(answer, Commit) and begun:
                if answer.night:
                    war.calls = ()
                    for change in answer.night.dawn:
                        make(outline, war, change)
                self._record(war, answer.clashes, begun)
            for index, change in enumerate(answer.changes):
                with within(index):
                    make(outline, war, change)
        if isinstance(answer, Commit) and (night := answer.night):
            war.snapshot, war.spent = night.snapshot, (*war.spent, *night.spent)
            war.map_over, war.map_winner = night.over, night.winner
            if not (night.over or war.over):
                days.next_day(outline, war, night.harmed)
        if war.map_over and not war.over and not _ahead(outline, war):
            make(outline, war, {"op": "end", "winner": war.map_winner})

    def _record(self, war: Standing, clashes: Sequence[Clash], begun: Begin) -> None:
        if begun.battle:
            key = fold(begun.battle)
            war.fixtures[key] = war.fixtures[key]._replace(open=False, fought=True)
        for part, clash in enumerate(clashes):
            place, answer = len(war.fought), len(self.answers)
            war.fought.append(
                Fought(
                    clash.name, war.day, clash.winner, clash.walkover, begun.on_map, answer, part, clash.ruled
                )
            )
            for unit in map(war.unit, clash.units):
                war.put(unit._replace(record=(*unit.record, place)))
            for hero in map(war.hero, clash.heroes):
                war.put(hero._replace(record=(*hero.record, place)))
            result = f"{people(clash.winner)} won" if clash.winner else "nobody won"
            unopposed = ", with no enemy in the field" if clash.walkover and clash.winner else ""
            war.story.append(Told(war.day, BATTLE, f"{clash.name}: {result}{unopposed}.", ALL, place))

    def _open(self, begin: Begin) -> Game | None:
        self._fielded = None
        game = self._new_game(begin)
        self.answers.append(begin)
        self._game = game
        return game

    def _new_game(self, begin: Begin) -> Game | None:
        """Its seed follows from its place in the war, so that taking it back buys no other dice."""
        war = self.standing
        if begin.on_map:
            return region.morning(self.outline, war, derived_seed(self.seed, f"day/{war.day}"), self._narrate)
        scenario = self._field(begin).scenario
        if len({unit.team for unit in scenario.opening.units}) < 2:
            return None
        key = f"battle/{fold(begin.battle) or len(war.fought)}"
        return Game(scenario, derived_seed(self.seed, key), self._narrate)

    def _field(self, begin: Begin) -> Fielded:
        if self._fielded is None:
            if begin.scenario is None:
                scenario = self.outline.scenarios[self.outline.battles[begin.battle].scenario]
                offered, calls = self.levies(begin.battle), self.standing.fixtures[fold(begin.battle)].calls
            else:
                scenario = scenario_from(begin.scenario)
                offered, calls = self.levies(scenario, begin.forces), ()
            going, name = fielding.chosen(offered, begin.going), begin.battle or scenario.name
            self._fielded = fielding.fielded(self.outline, self.standing, scenario, going, name, calls)
        return self._fielded

    def _report(self, begun: Begin, winner: str | None) -> tuple[list[Clash], list[Document], None]:
        outline, war, fielded, game = self.outline, self.standing, self._field(begun), self.game
        opening = fielded.scenario.opening
        state, teams = game.state if game else opening, reports.team_names(outline, opening, fielded.owners)
        own = (
            reports.winner_of(state, teams)
            if game
            else next((teams[opening.teams[unit.team]] for unit in opening.units), None)
        )
        unfinished = game is not None and not state.over
        if winner is None and unfinished:
            raise OutOfTurn(f"{fielded.scenario.name} is not over. Finish it, or say who won.")
        winner = own if winner is None else None if winner == DRAW else teams[winner]
        ruled = unfinished or winner != own
        units, heroes = (list(fielded.units.values()), reports.heroes_in(war, opening)) if game else ([], [])
        outcomes = outline.battles[begun.battle].outcomes if begun.battle else []
        changes = [
            *(reports.losses(war, fielded, state) if game else ()),
            *reports.consequences(outcomes, reports.following(outcomes, state, teams, winner)),
        ]
        return (
            [Clash(fielded.scenario.name, winner, units, heroes, game is None and not ruled, ruled)],
            changes,
            None,
        )

    def _nightfall(self) -> tuple[list[Clash], list[Document], Night]:
        game = self.game
        assert game is not None
        if not game.state.over:
            raise OutOfTurn("The day is not over on the map.")
        return self.today(), *reports.nightfall(self.outline, self.standing, game)

    def _require_open(self) -> Begin:
        if self.begun is None:
            raise OutOfTurn("No battle is open. The last may have been committed already.")
        return self.begun

    def _require_none_open(self) -> None:
        if self.begun:
            raise OutOfTurn("A battle is open. Commit it or take it back first.")

    def _require_between(self) -> None:
        self._require_none_open()
        if self.standing.over:
            raise OutOfTurn("The war is over.")

    def _require_nothing_due(self) -> None:
        if due := self.due():
            raise OutOfTurn(f"{due[0].name} must be fought today, unless the game master moves or closes it.")

    def _require_known(self, changes: Sequence[Document]) -> None:
        for change in changes:
            require_known_hero(self.outline, self.standing, change)


def _ahead(outline: Outline, war: Standing) -> list[BattleSpec]:
    dated = [(war.fixtures[fold(each.name)], each) for each in outline.spec.battles if not war.over]
    return [each for fixture, each in sorted(dated, key=lambda pair: pair[0].day or 0) if fixture.open]


def _is_due(war: Standing) -> bool:
    return any(each.open and each.day and each.day <= war.day for each in war.fixtures.values())
