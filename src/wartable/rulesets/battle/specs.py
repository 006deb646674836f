"""The shape of a `battle` scenario, of an edit in play, and of a snapshot."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from wartable.core.hexes import DIRECTIONS
from wartable.rulesets.battle.pack_specs import Dice, Morale, Traits
from wartable.rulesets.battle.rules.roster import Leader
from wartable.rulesets.common.specs import (
    Many,
    Name,
    PlacedSpec,
    ScenarioSpec,
    SideSpec,
    Snapshot,
    Spec,
    UnitSnapshot,
    choice,
)

SAVES = ("cha", "int", "wis")

Bonus = Annotated[int, Field(ge=-50, le=50)]
Count = Annotated[int, Field(ge=0, le=1000)]
Facing = Annotated[str, choice("facing", *DIRECTIONS)]


class CommanderSpec(Spec):
    name: Name | None = None
    cha: Bonus = 0
    intelligence: Bonus = Field(default=0, alias="int")
    wis: Bonus = 0
    perception: Bonus = 0

    def leader(self) -> Leader:
        return Leader(self.name or "", self.cha, self.intelligence, self.wis, self.perception)


class LeaderSpec(CommanderSpec):
    traits: Traits = Field(default_factory=list)
    casting: Annotated[str, choice("save", *SAVES)] = "cha"

    def leader(self) -> Leader:
        numbers = self.cha, self.intelligence, self.wis, self.perception
        return Leader(self.name or "", *numbers, tuple(self.traits), self.casting)


class Fielded(Spec):
    """What a scenario, an edit and a snapshot all say of a unit."""

    facing: Facing | None = None
    formation: Name | None = None
    hidden: bool = False
    uses: dict[Name, Count] = Field(default_factory=dict)
    traits: Traits = Field(default_factory=list)
    leader: LeaderSpec | None = None


class PlacedUnit(Fielded, PlacedSpec):
    morale: Morale | None = None


class Amendment(Fielded):
    #: As it counts now.
    morale: Annotated[Dice, Field(ge=0)] = 0


def _all_as_most(value: Any) -> Any:
    return 1000 if str(value).casefold() == "all" else value


class BattleSide(SideSpec[PlacedUnit]):
    commander: CommanderSpec | None = None
    activations: Annotated[int, Field(ge=1, le=1000), BeforeValidator(_all_as_most)] | None = None


class BattleScenario(ScenarioSpec[BattleSide]):
    pass


class SavedUnit(Fielded, UnitSnapshot):
    starting_morale: Morale
    morale: Count
    engaged: Many[Name]
    airborne: bool
    sunk: bool
    scattered: bool
    acted: bool
    unready: bool
    bank: Count
    rallies: Annotated[int, Field(ge=0)]
    traded: Count
    healing: Many[tuple[Name, Count, Name]]
    fear: Count
    dreads: Many[Name]
    braved: Many[Name]
    in_use: Many[Name]
    switched_off: Many[Name]
    last_seen: tuple[Name | None, Count]


class SavedActivation(Spec):
    unit: Name
    spent: Count
    line: Annotated[str, choice("line", *DIRECTIONS, "bent", "still")]
    may_move: bool
    acted: bool
    closed: bool


class BattleSnapshot(Snapshot[SavedUnit]):
    activation: SavedActivation | None = None
    cancellations: Many[tuple[Name, Many[Name]]]
