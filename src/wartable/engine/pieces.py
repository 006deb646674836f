"""Sides, and what the core knows of any ruleset's units."""

from dataclasses import dataclass
from typing import Final

from wartable.engine.hexes import NOWHERE

#: No side or team: an objective that nobody holds, a draw, or a spectator's point of view.
NOBODY: Final = -1

ACTIVE: Final = "active"
ARRIVING: Final = "arriving"
#: Waiting for its side to place it, before round 1.
DEPLOYING: Final = "deploying"
WITHDRAWN: Final = "withdrawn"
#: Summoned, and gone again when its time was up. It is neither a loss nor a survivor.
DISMISSED: Final = "dismissed"
#: In play as part of another unit, and so on no hex of its own.
JOINED: Final = "joined"
IN_PLAY: Final = frozenset([ACTIVE, ARRIVING, JOINED, DEPLOYING])


@dataclass(frozen=True)
class Side:
    """One army, and the team that it fights for."""

    name: str
    team: int


class Piece:
    """A unit. Its `index` is its place in the state's list for good, so steps name units by it."""

    __slots__ = (
        "arrives",
        "at",
        "dealt",
        "hidden",
        "id",
        "index",
        "name",
        "off_map_at",
        "side",
        "status",
        "tags",
        "team",
    )

    def __init__(self, index: int, id: str, side: int, team: int) -> None:
        self.index = index
        self.id = id
        self.side = side
        self.team = team
        #: What people call it, if the scenario says.
        self.name = ""
        self.tags: tuple[str, ...] = ()
        self.at = NOWHERE
        #: One of IN_PLAY, WITHDRAWN, DISMISSED, or the ruleset's own word for a unit that is lost.
        self.status = ACTIVE
        self.hidden = False
        #: The round in which it enters, or 0 if it is there from the start.
        self.arrives = 0
        #: Where it will enter, or where it left the map.
        self.off_map_at = NOWHERE
        #: The harm that it has done, in the ruleset's own measure.
        self.dealt = 0

    def __str__(self) -> str:
        return self.id

    def visible_to(self, team: int) -> bool:
        return self.team == team or not (self.hidden or self.status == DEPLOYING)

    def copy_to(self, twin: "Piece") -> None:
        twin.name = self.name
        twin.tags = self.tags
        twin.at = self.at
        twin.status = self.status
        twin.hidden = self.hidden
        twin.arrives = self.arrives
        twin.off_map_at = self.off_map_at
        twin.dealt = self.dealt
