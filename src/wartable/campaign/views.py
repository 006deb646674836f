"""The one place that decides what a viewer may know of a campaign. Every output is made from a `WarView`."""

from dataclasses import dataclass
from functools import cached_property

from wartable.campaign.fielding import Levy, placed
from wartable.campaign.standing import ALL, NO_SIDE, Fought, Person, Soldiers, Told
from wartable.campaign.war import Campaign
from wartable.engine.heroes import LEADING
from wartable.engine.log import GAME_MASTER
from wartable.engine.names import pick
from wartable.engine.pieces import NOBODY
from wartable.rulesets.interface.ruleset import Document
from wartable.session.views import TeamView


@dataclass(frozen=True, slots=True)
class Roster:
    """An army, with those of its units that were lost."""

    name: str
    side: str
    units: list[Soldiers]


@dataclass(frozen=True, slots=True)
class Upcoming:
    """A prepared battle that has yet to be fought."""

    name: str
    briefing: str
    ruleset: str
    day: int | None
    #: False only in the game master's view.
    open: bool
    ready: bool
    #: The open battles that fighting it calls off, whatever its result.
    rivals: list[str]


class WarView:
    """What a side's team may know of a war: with ALL what every team knows, and with None everything.

    A team knows its own rosters, the battles that are open or behind it, and the news that it has heard. The
    end of the war shows everybody the rosters, but never what the game master had prepared.
    """

    def __init__(self, campaign: Campaign, side: str | None = None) -> None:
        outline, war = campaign.outline, campaign.standing
        self._campaign, self._war = campaign, war
        self.is_master = side is None
        self.team = outline.teams[side] if side else None
        self._own = {
            name for name in outline.sides.names() if self.is_master or outline.teams[name] == self.team
        }
        self.name, self.briefing, self.measure = outline.name, outline.spec.briefing, outline.measure
        self.description = outline.spec.description if self.is_master else ""
        self.sides = outline.sides.names()
        self.briefings = {
            each.name: each.briefing for each in outline.sides if each.briefing and each.name in self._own
        }
        self.day, self.over, self.winner = war.day, war.over, war.winner
        self.battles: list[Fought] = list(war.fought)
        self.marching = campaign.marching

    def knows(self, side: str) -> bool:
        """Whether it may know what is for a side, for ALL or for NO_SIDE."""
        return self.is_master or side == ALL or side in self._own or (self.over and side != NO_SIDE)

    @cached_property
    def armies(self) -> list[Roster]:
        units = self._war.units.values()
        return [
            Roster(army.name, army.side, [unit for unit in units if unit.army == army.name])
            for army in self._war.armies.values()
            if self.knows(army.side)
        ]

    @cached_property
    def heroes(self) -> list[Person]:
        return [hero for hero in self._war.heroes.values() if self.knows(hero.side)]

    @cached_property
    def story(self) -> list[Told]:
        return [told for told in self._war.story if self.knows(told.side)]

    @cached_property
    def upcoming(self) -> list[Upcoming]:
        """What is next, the soonest first. The game master's ends with those that are closed."""
        campaign, outline = self._campaign, self._campaign.outline
        ahead, ready = campaign.ahead(), campaign.ready()
        fought = {each.name for each in self.battles if not each.on_map}
        closed = [
            each
            for each in outline.battles
            if self.is_master and each not in ahead and each.name not in fought
        ]
        return [
            Upcoming(
                each.name,
                each.briefing,
                outline.scenarios[each.scenario].ruleset.name,
                campaign.date_of(each),
                each in ahead,
                each in ready,
                [other.name for other in ahead if other is not each and each.calls_off(other.name)],
            )
            for each in (*ahead, *closed)
        ]

    @cached_property
    def map(self) -> TeamView | None:
        """The map, as its team sees it there."""
        outline, state = self._campaign.outline, self._campaign.map_today()
        if outline.map is None or state is None:
            return None
        own = (side.team for side in state.sides if outline.teams[side.name] == self.team)
        return TeamView(outline.map, state, (), GAME_MASTER if self.is_master else next(own, NOBODY))

    def levies(self, battle: str) -> list[Levy]:
        """Who may go to a battle that it knows of, for the sides that it chooses for."""
        name = pick("battle", battle, (each.name for each in self.upcoming))
        return [levy for levy in self._campaign.levies(name) if levy.owner in self._own]

    def field(self, fought: Fought) -> TeamView | None:
        """A battle behind us, as all who were there may hear it told. None if no game of it is kept."""
        game = self._campaign.finished_battle(fought)
        return TeamView.public(game) if game else None

    def record(self) -> Document:
        """The JSON for programs."""
        return {
            "name": self.name,
            "over": self.over,
            "winner": self.winner,
            "day": self.day,
            "battles": [
                {"name": each.name, "winner": each.winner, "day": each.day, "walkover": each.walkover}
                for each in self.battles
            ]
            + [
                {"name": each.name, "winner": each.winner, "day": self.day, "walkover": False}
                for each in self._campaign.today()
            ],
            "next": [{"name": each.name, "day": each.day} for each in self.upcoming if each.open],
            "heroes": {hero.name: self._hero(hero) for hero in self.heroes},
            "armies": [
                {
                    "name": army.name,
                    "side": army.side,
                    "units": [self._unit(unit) for unit in army.units if not unit.lost],
                    "lost": [unit.id for unit in army.units if unit.lost],
                }
                for army in self.armies
            ],
        }

    def _hero(self, hero: Person) -> Document:
        leading = hero.unit and not hero.lost and not self._war.unit(hero.unit).lost
        return {"status": LEADING if leading else hero.status, "with": hero.unit if leading else None}

    def _unit(self, unit: Soldiers) -> Document:
        battles = [self.battles[place].name for place in unit.record]
        return {**placed(self._campaign.outline, unit), "full": unit.full, "battles": battles}
