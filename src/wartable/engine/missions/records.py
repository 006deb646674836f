"""What the rules note for conditions to read: who was attacked, and who marched off."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wartable.engine.errors import IllegalOrder
from wartable.engine.pieces import WITHDRAWN, Piece
from wartable.engine.steps import Step

if TYPE_CHECKING:
    from wartable.engine.battlefield import AnyBattlefield


def note_attacked(field: AnyBattlefield, units: Iterable[int]) -> None:
    if field.mission.is_judged:
        attacked = tuple(sorted({*field.progress.attacked, *units}))
        # Whatever was worked out from the progress holds until it is replaced.
        if attacked != field.progress.attacked:
            field.progress = field.progress._replace(attacked=attacked)


def note_dismissed(field: AnyBattlefield, unit: Piece) -> None:
    if field.mission.is_judged:
        field.progress = field.progress._replace(dismissed=(*field.progress.dismissed, unit.index))


def require_edge(field: AnyBattlefield, unit: Piece) -> None:
    if not field.board.grid.on_edge(field.where(unit)):
        raise IllegalOrder(f"{unit} can withdraw only from the edge of the map.", "withdraw")


def march_off(field: AnyBattlefield, unit: Piece) -> None:
    """Takes a unit off the map by the `withdraw` order."""
    at = field.where(unit)
    seen_at = () if unit.hidden else (at,)
    if field.mission.is_judged:
        field.progress = field.progress._replace(left={**field.progress.left, unit.index: at})
    field.remove(unit, WITHDRAWN)
    field.tell("fall", "withdraw", "{} withdrew from the battle.", unit, hexes=seen_at)


@dataclass
class MarchOff(Step):
    """Marches some units off, in this order."""

    units: tuple[int, ...]

    def run(self, state: AnyBattlefield) -> None:
        for index in self.units:
            march_off(state, state.units[index])
