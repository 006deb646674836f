"""The shape of a campaign's file."""

# ruff: noqa: RUF012 (pydantic copies a default such as `[]` for each value)

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from wartable.engine import limits
from wartable.engine.names import fold
from wartable.formats.documents import CAMPAIGN
from wartable.rulesets import DEFAULT
from wartable.rulesets.base.keys import Key, between
from wartable.rulesets.base.schema import FormatOne, Many, Name, Sentence, Several, Spec, choice
from wartable.rulesets.base.zooming import Army
from wartable.rulesets.interface.documents import tidy_keys


def tidied(value: Any) -> Any:
    """A mapping with its keys as a spec would take them, for one that a ruleset reads later."""
    return tidy_keys(value) if isinstance(value, dict) else value


def op_of(change: dict[str, Any]) -> str:
    return fold(str(change.get("op")))


Day = Annotated[int, between(1, limits.DAYS)]
Entry = Annotated[dict[str, Any], BeforeValidator(tidied)]
Changes = Annotated[
    Many[Entry],
    Field(max_length=limits.CHANGES),
    BeforeValidator(lambda value: [value] if isinstance(value, dict) else value),
]
_SCENARIO = "A name from `scenarios`, a file beside this one, or one of your scenarios or the bundled ones."


class ArmySpec(Spec):
    """An army as the war begins."""

    name: Annotated[Name, Key("What it is called.")]
    units: Annotated[Army, Key("As a scenario lists them, with no hexes. A `leader` may be a hero.")] = []
    heroes: Annotated[Several[Name], Key("Those who travel with it, besides its units' leaders.")] = []


class SideSpec(Spec):
    """A side in the war."""

    name: Annotated[Name, Key("What it is called.")]
    team: Annotated[Name | None, Key("Sides of one team share what they know, and a victory.")] = None
    briefing: Annotated[Sentence, Key("What its team alone is told.")] = ""
    heroes: Annotated[Many[Entry], Field(max_length=limits.UNITS), Key("Its [heroes](heroes.md).")] = []
    armies: Annotated[Many[ArmySpec], Field(max_length=limits.ARMIES), Key("Its armies.")] = []


class ForceSpec(Spec):
    """How one of a scenario's sides is filled from the rosters."""

    side: Annotated[Name, Key("The scenario's side.")]
    armies: Annotated[
        Several[Name],
        Field(alias="from"),
        Key("The armies that it draws on, or a side for all of its own. Without it, the side of that name."),
    ] = []
    at_most: Annotated[int | None, between(0, limits.UNITS), Key("How many units may go.")] = None
    heroes: Annotated[int | None, between(0, limits.UNITS), Key("How many heroes may go.")] = None
    keep: Annotated[Several[Name], Key("Ids or tags of the scenario's own units that stay.")] = []


class WhenSpec(Spec):
    """What must be so of a game for an outcome to follow. Every key that is given must hold."""

    won: Annotated[Name | None, Key("This side's team won.")] = None
    lost: Annotated[Name | None, Key("Another team won.")] = None
    goal: Annotated[Name | None, Key("This goal was met: its `text`, or its number from 1.")] = None
    happened: Annotated[Name | None, Key("This event fired.")] = None
    unless: Annotated["WhenSpec | None", Field(alias="not"), Key("This does not hold.")] = None


class NewsSpec(Spec):
    """Words for the story, and the changes that go with them."""

    say: Annotated[Sentence, Key("What goes into the story.")] = ""
    to: Annotated[Name | None, Key("The side whose team alone hears it.")] = None
    do: Annotated[Changes, Key("The [changes](#changes) that it makes.")] = []

    def doing(self, op: str) -> list[dict[str, Any]]:
        """Its changes of one kind."""
        return [change for change in self.do if op_of(change) == op]


class OutcomeSpec(NewsSpec):
    """What follows from a battle, or from the map."""

    when: Annotated[WhenSpec | None, Key("Its condition. Without one, it always follows.")] = None


class DateSpec(NewsSpec):
    """What comes on a day."""

    day: Annotated[Day, Key("The day on which it comes.")]


Outcomes = Annotated[Many[OutcomeSpec], Field(max_length=limits.EVENTS)]


class BattleSpec(Spec):
    """A prepared battle."""

    name: Annotated[Name, Key("What it is called.")]
    scenario: Annotated[str, Field(max_length=500), Key(_SCENARIO)]
    briefing: Annotated[Sentence, Key("What everybody is told once it is open.")] = ""
    day: Annotated[Day | None, Key("When it must be fought. Without one, at any time.")] = None
    closed: Annotated[bool, Key("Nobody knows of it until a change opens it.")] = False
    forces: Annotated[
        Many[ForceSpec] | None,
        Key("Its sides that are filled from the rosters. Without it, those named as a side of the war is."),
    ] = None
    outcomes: Annotated[Outcomes, Key("What follows from it.")] = []

    def may_do(self, op: str) -> list[dict[str, Any]]:
        """The changes of one kind in any of its outcomes."""
        return [change for outcome in self.outcomes for change in outcome.doing(op)]

    def calls_off(self, battle: str) -> bool:
        """Whether fighting it closes another, whatever its result."""
        closings = (change for each in self.outcomes if each.when is None for change in each.doing("close"))
        return any(fold(str(change.get("battle"))) == fold(battle) for change in closings)


class MapSpec(Spec):
    """The map that the armies march on."""

    scenario: Annotated[str, Field(max_length=500), Key(_SCENARIO)]
    outcomes: Annotated[Outcomes, Key("Each follows once, on the first night on which it holds.")] = []


class CampaignSpec(Spec):
    """A campaign."""

    format: Annotated[FormatOne, Key("The version of the file format.")]
    kind: Annotated[str, choice("kind", CAMPAIGN), Key("What tells it from a scenario.")]
    name: Annotated[Name, Key("What it is called.")]
    ruleset: Annotated[Name, Key("The rules of the units in its armies.")] = DEFAULT
    description: Annotated[Sentence, Key("A note for the game master alone.")] = ""
    briefing: Annotated[Sentence, Key("What everybody is told as the war begins.")] = ""
    include: Annotated[Several[str], Key("Packs for its armies and heroes, as in a scenario.")] = []
    pack: Annotated[dict[str, Any], Key("A pack, written in place.")] = {}
    rest: Annotated[int, between(0, 1000), Key("The morale that a day's rest gives back.")] = 1
    healing: Annotated[int, between(1, 1000), Key("The days of rest after which the wounded return.")] = 3
    sides: Annotated[Many[SideSpec], Field(min_length=1, max_length=limits.ARMIES), Key("Who is at war.")]
    battles: Annotated[Many[BattleSpec], Field(max_length=limits.BATTLES), Key("Those prepared.")] = []
    calendar: Annotated[
        Many[DateSpec], Field(max_length=limits.DAYS), Key("News and reinforcements, each on its day.")
    ] = []
    map: Annotated[
        MapSpec | None,
        BeforeValidator(lambda value: {"scenario": value} if isinstance(value, str) else value),
        Key("A [map](#the-map) to march on, or only its `scenario`."),
    ] = None
    scenarios: Annotated[dict[Name, Any], Key("Scenarios written in place, each under a name.")] = {}
