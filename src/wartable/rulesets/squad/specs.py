"""The shape of a `squad` scenario, of an edit in play, and of a snapshot."""

from typing import Annotated

from pydantic import Field

from wartable.rulesets.common.specs import (
    Many,
    Name,
    PlacedSpec,
    ScenarioSpec,
    SideSpec,
    Snapshot,
    Spec,
    UnitSnapshot,
)
from wartable.rulesets.squad.pack_specs import Dice, HitDice

Count = Annotated[int, Field(ge=0, le=100_000)]


class PlacedUnit(PlacedSpec):
    members: Dice | None = None
    #: Its own, if it starts wounded.
    hit_dice: HitDice | None = None
    #: Left, by attack.
    uses: dict[Name, Count] = Field(default_factory=dict)


class SquadScenario(ScenarioSpec[SideSpec[PlacedUnit]]):
    pass


class Amendment(Spec):
    #: Those standing.
    members: Dice | None = None
    #: As its counter shows them, its heroes' included.
    hit_dice: Count | None = None
    uses: dict[Name, Count] = Field(default_factory=dict)
    inside: Count | None = None
    joins: str = ""


class SavedUnit(UnitSnapshot):
    starting_members: Dice
    own_hit_dice: Count
    uses: dict[Name, Count]
    heroes: Many[Name]
    inside: Count | None = None
    acted: bool
    attacked: bool
    shifted: bool


class SquadSnapshot(Snapshot[SavedUnit]):
    in_hand: Name | None = None
