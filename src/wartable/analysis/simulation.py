"""What many games add up to. It keeps whole-number totals, and nothing for each game."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from wartable.analysis.rates import Rate
from wartable.analysis.series import GameResult, Series
from wartable.engine.game import Game
from wartable.engine.heroes import STATUSES
from wartable.engine.hexes import NOWHERE
from wartable.engine.percents import percent
from wartable.engine.pieces import DISMISSED, IN_PLAY, NOBODY, WITHDRAWN
from wartable.engine.state import AnyState
from wartable.formats.csv import Cell
from wartable.rulesets.interface.ruleset import Document

#: A unit with any other status was lost.
SURVIVING = (*IN_PLAY, WITHDRAWN, DISMISSED)
#: A team that wins less often than this has a lost cause.
_HOPELESS = 0.25


@dataclass
class UnitTotals:
    """One unit's record over all the games. `strength` is what it began each with."""

    id: str
    name: str
    side: int
    strength: int
    #: Games by the status that it ended them with.
    statuses: Counter[str] = field(default_factory=Counter)
    total_dealt: int = 0
    total_taken: int = 0

    @property
    def survived(self) -> Rate:
        return Rate(sum(self.statuses[status] for status in SURVIVING), self.statuses.total())

    @property
    def dealt(self) -> float:
        return self.total_dealt / (self.statuses.total() or 1)

    @property
    def taken(self) -> float:
        """How much less strength it ends with than it began with, on average."""
        return self.total_taken / (self.statuses.total() or 1)


class MomentWorth(NamedTuple):
    """What calling a hero moment does for the team that it helps most."""

    name: str
    #: Such as "If the party fires the supply train".
    supposing: str
    team: str
    without: Rate
    called: Rate


class Simulation:
    """The result of the first `games` games of a series."""

    def __init__(self, series: Series) -> None:
        self.series = series
        scenario = series.scenario
        #: Where every game starts.
        self.start: AnyState = scenario.opening
        if series.position is not None:
            self.start = scenario.ruleset.format.restore(scenario, series.position)
        counters = {counter.id: counter for counter in scenario.ruleset.display.counters(self.start)}
        self.units = [
            UnitTotals(unit.id, counters[unit.id].name, unit.side, counters[unit.id].own_strength)
            for unit in self.start.units
        ]
        #: For each hero, games by the status that they ended them with.
        self.heroes: dict[str, Counter[str]] = {}
        #: Games by the number of each goal that they met, and each team's points in all of them together.
        self.goals_met: Counter[int] = Counter()
        self._points: Counter[int] = Counter()
        #: Filled in by whoever goes on to weigh them.
        self.moments: list[MomentWorth] = []
        self.games = 0
        self.interrupted = False
        #: Games by their winning team and their number of rounds.
        self.endings: Counter[tuple[int, int]] = Counter()
        #: Units lost, by side and hex.
        self.falls: Counter[tuple[int, int]] = Counter()
        self._lost_before = {unit.index for unit in self.start.units if unit.status not in SURVIVING}
        self._winners: Counter[int] = Counter()
        #: The first game with each ending.
        self._firsts: dict[tuple[int, int], int] = {}

    def __str__(self) -> str:
        chances = ", ".join(
            f"{name} {percent(rate.chance)}" for _, name, rate in self.results() if rate.times
        )
        return f"{self.games:,} games: {chances}"

    def add(self, game: GameResult) -> None:
        ending = (game.winner, game.rounds)
        self.games += 1
        self.endings[ending] += 1
        self._winners[game.winner] += 1
        self._firsts.setdefault(ending, game.number)
        for totals, unit, end in zip(self.units, self.start.units, game.units, strict=False):
            totals.statuses[end.status] += 1
            totals.total_dealt += end.dealt - unit.dealt
            totals.total_taken += max(totals.strength - end.strength * (end.status in SURVIVING), 0)
        for number, times in game.goals:
            goal = self.start.mission.goals[number]
            self.goals_met[number] += 1
            self._points[goal.team] += goal.score * times
        for name, status in game.heroes:
            self.heroes.setdefault(name, Counter())[status] += 1
        for index, end in enumerate(game.units):
            if end.status not in SURVIVING and end.at != NOWHERE and index not in self._lost_before:
                self.falls[end.side, end.at] += 1

    @property
    def wins(self) -> dict[str, int]:
        return {name: self._winners[team] for team, name in enumerate(self.start.teams)}

    @property
    def draws(self) -> int:
        return self._winners[NOBODY]

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for (_, rounds), count in self.endings.items()) / (self.games or 1)

    @property
    def bots(self) -> dict[str, str]:
        return {side.name: level for side, level in zip(self.start.sides, self.series.levels, strict=True)}

    def rate(self, team: int) -> Rate:
        """How often a team won. NOBODY wins the draws."""
        return Rate(self._winners[team], self.games)

    def results(self) -> list[tuple[int, str, Rate]]:
        """Each team with its name and its wins, then the draws."""
        named = [*enumerate(self.start.teams), (NOBODY, "Draw")]
        return [(team, name, self.rate(team)) for team, name in named]

    @property
    def margin(self) -> float:
        """The widest half-interval among the results."""
        return max(rate.margin for _, _, rate in self.results())

    def fates(self) -> list[tuple[str, dict[str, float]]]:
        """Each hero, with their share of the games for every status."""
        return [
            (name, {status: fates[status] / self.games for status in STATUSES})
            for name, fates in sorted(self.heroes.items())
        ]

    def goals(self) -> list[tuple[str, str, Rate]]:
        """Each goal's side and words, and how often it was met."""
        return [
            (self.start.sides[goal.side].name, goal.text, Rate(self.goals_met[goal.number], self.games))
            for goal in self.start.mission.goals
        ]

    @property
    def mean_score(self) -> dict[str, float]:
        return {name: self._points[team] / (self.games or 1) for team, name in enumerate(self.start.teams)}

    def defeats(self, team: int) -> dict[int, int]:
        """The games that a team lost, by their number of rounds."""
        counted: Counter[int] = Counter()
        for (winner, rounds), count in self.endings.items():
            if winner not in (team, NOBODY):
                counted[rounds] += count
        return dict(sorted(counted.items()))

    def lost_causes(self) -> list[str]:
        """How long each team holds out that seldom wins, and mostly loses."""
        told = []
        for team, name in enumerate(self.start.teams):
            defeats = self.defeats(team)
            if self.rate(team).chance < _HOPELESS and 2 * sum(defeats.values()) > self.games:
                worst, usual, best = (_reached(defeats, share) for share in (0.1, 0.5, 0.9))
                spread = (
                    f": nine in ten reach round {worst}, and the best tenth round {best}"
                    if worst < best
                    else ""
                )
                told.append(f"When {name} loses, it usually holds out until round {usual}{spread}.")
        return told

    def lengths(self) -> dict[int, int]:
        counted: Counter[int] = Counter()
        for (_, rounds), count in self.endings.items():
            counted[rounds] += count
        return dict(sorted(counted.items()))

    def rounds_within(self, share: float) -> int:
        """The round by which this share of the games was over."""
        return _reached(self.lengths(), share)

    def examples(self) -> dict[str, int]:
        """Games worth watching: for each result, one of its commonest length, then the extremes."""
        found = {}
        for team, name, rate in self.results():
            if rate.times:
                usual = next(ending for ending, _ in self.endings.most_common() if ending[0] == team)
                label = "A typical draw" if team == NOBODY else f"A typical win for {name}"
                found[label] = self._firsts[usual]
        if len(self.lengths()) > 1:
            found["The shortest"] = self._firsts[min(self.endings, key=lambda ending: ending[1])]
            found["The longest"] = self._firsts[max(self.endings, key=lambda ending: ending[1])]
        return found

    def game(self, number: int) -> Game:
        """One of the games, played again with its narration. They count from 1."""
        return self.series.game(number)

    def record(self) -> Document:
        """All of it as plain data, as `simulate --json` gives it."""
        sides, names = self.start.sides, self.start.board.grid.names
        return {
            "scenario": self.series.scenario.name,
            "ruleset": self.series.scenario.ruleset.name,
            "seed": self.series.seed,
            "bots": self.bots,
            "games": self.games,
            "interrupted": self.interrupted,
            "wins": self.wins,
            "draws": self.draws,
            "win_chance": {name: self.rate(team).record() for team, name in enumerate(self.start.teams)},
            "draw_chance": self.rate(NOBODY).record(),
            "mean_rounds": self.mean_rounds,
            "rounds": {str(rounds): count for rounds, count in self.lengths().items()},
            "goals": [{"for": side, "text": text, "met": rate.times} for side, text, rate in self.goals()],
            "mean_score": self.mean_score,
            "held_out": {
                name: {str(rounds): count for rounds, count in self.defeats(team).items()}
                for team, name in enumerate(self.start.teams)
            },
            "units": {
                unit.id: {
                    "unit": unit.name,
                    "side": sides[unit.side].name,
                    "fates": dict(sorted(unit.statuses.items())),
                    "survived": unit.survived.chance,
                    "mean_dealt": unit.dealt,
                    "mean_taken": unit.taken,
                }
                for unit in self.units
            },
            "heroes": {name: dict(sorted(fates.items())) for name, fates in sorted(self.heroes.items())},
            "falls": {
                side.name: {
                    names[at]: count for (whose, at), count in sorted(self.falls.items()) if whose == index
                }
                for index, side in enumerate(sides)
            },
            "examples": self.examples(),
        }

    def heading(self) -> list[Cell]:
        """The names of the columns of `row`."""
        units = [f"{unit.id} {column}" for unit in self.units for column in ("fate", "dealt", "strength")]
        return [
            "game",
            "seed",
            "winner",
            "rounds",
            *units,
            *(f"{hero.name} status" for hero in self.start.heroes),
            *(f"goal {goal.number + 1} met" for goal in self.start.mission.goals),
        ]

    def row(self, game: GameResult) -> list[Cell]:
        """One game for a spreadsheet. A draw has no winner."""
        winner = "" if game.winner == NOBODY else self.start.teams[game.winner]
        cells: list[Cell] = [game.number, self.series.seed_of(game.number), winner, game.rounds]
        for unit, end in zip(self.start.units, game.units, strict=False):
            cells += (end.status, end.dealt - unit.dealt, end.strength)
        statuses = dict(game.heroes)
        cells += [statuses.get(hero.name, "") for hero in self.start.heroes]
        met = dict(game.goals)
        return cells + [met.get(goal.number, 0) for goal in self.start.mission.goals]


def _reached(lengths: dict[int, int], share: float) -> int:
    """The round by which a share of some games was over, given their number by rounds, the shortest first."""
    over, games = 0, sum(lengths.values())
    for rounds, count in lengths.items():
        over += count
        if over >= share * games:
            return rounds
    return 0
