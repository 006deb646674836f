"""A scenario's mission, how far a game has got with it, and what a team may know of both."""

from typing import Any, Final, NamedTuple

from wartable.engine.missions.conditions import Counting, Happened
from wartable.engine.missions.events import MissionEvent
from wartable.engine.missions.goals import Goal
from wartable.engine.missions.groups import Group, Newcomer
from wartable.engine.missions.places import Place
from wartable.engine.missions.stances import Stance
from wartable.engine.names import Named


class Progress(NamedTuple):
    """What a game has done of its mission. It is replaced and never changed, so copies of a game share it."""

    #: How often each goal has been met, by its number.
    met: dict[int, int]
    #: The round in which each event last fired.
    fired: dict[str, int]
    #: By unit, as are the next four.
    stances: dict[int, Stance]
    #: The hex from which each unit marched off.
    left: dict[int, int]
    #: Those that the game master took off as withdrawn, which are neither lost nor marched off.
    dismissed: tuple[int, ...] = ()
    attacked: tuple[int, ...] = ()
    #: While the sides deploy: the units that have been placed by order, and the sides that are ready.
    placed: tuple[int, ...] = ()
    ready: tuple[int, ...] = ()
    #: The round after which the game stops undecided, if any.
    adjourns: int = 0


NO_PROGRESS: Final = Progress({}, {}, {}, {})


class Mission:
    """What a scenario says that its battle is about. It never changes."""

    __slots__ = (
        "_known",
        "aims",
        "briefed",
        "briefing",
        "briefings",
        "events",
        "goals",
        "groups",
        "is_judged",
        "places",
        "zones",
    )

    def __init__(
        self,
        places: Named[Place],
        briefing: str = "",
        briefings: dict[int, tuple[int, str]] | None = None,
        zones: dict[int, Place] | None = None,
        goals: tuple[Goal, ...] = (),
        events: tuple[MissionEvent, ...] = (),
        groups: tuple[Group, ...] = (),
    ) -> None:
        self.places: Final = places
        self.briefing: Final = briefing
        #: Each side's own, with the team that may read it.
        self.briefings: Final = briefings or {}
        #: Where each side deploys.
        self.zones: Final = zones or {}
        self.goals: Final = goals
        self.events: Final = events
        #: Those that may be named though no unit in sight is in them yet.
        self.groups: Final = groups
        #: Whether it has any conditions. Without them, a game does none of this package's bookkeeping.
        self.is_judged: Final = bool(goals or events)
        self._known: dict[tuple[int, bool], Mission] = {}
        #: What `brief` and `aims_of` last worked out, each after what it was worked out from.
        self.briefed = (NO_PROGRESS, NO_PROGRESS)
        self.aims: tuple[dict[str, int], object, list[Any]] | None = None

    def score(self, progress: Progress, team: int) -> int:
        return sum(
            [goal.score * progress.met.get(goal.number, 0) for goal in self.goals if goal.team == team]
        )

    def expected(self, progress: Progress) -> list[Newcomer]:
        """The units that events may yet add."""
        waiting = [event for event in self.events if event.repeats or event.name not in progress.fired]
        return [unit for event in waiting for unit in event.newcomers]

    def events_named(self) -> list[str]:
        """The events that its goals wait for."""
        leaves = [leaf for goal in self.goals for leaf, _ in goal.when.leaves()]
        return [leaf.event for leaf in leaves if isinstance(leaf, Happened)]

    def with_places(self, places: Named[Place]) -> "Mission":
        return Mission(
            places, self.briefing, self.briefings, self.zones, self.goals, self.events, self.groups
        )

    def known_to(self, team: int, over: bool) -> "Mission":
        """It as a team may know it: with no events, and until the battle is over no other's secret goal."""
        known = self._known.get((team, over))
        if known is None:
            goals = tuple([goal for goal in self.goals if over or not goal.secret or goal.team == team])
            leaves = [leaf for goal in goals for leaf, _ in goal.when.leaves()]
            named = [leaf.who for leaf in leaves if isinstance(leaf, Counting) and len(leaf.who.written) == 1]
            briefings = {side: each for side, each in self.briefings.items() if each[0] == team}
            known = Mission(self.places, self.briefing, briefings, self.zones, goals, (), tuple(named))
            self._known[team, over] = known
        return known


NO_MISSION: Final = Mission(Named("place"))
