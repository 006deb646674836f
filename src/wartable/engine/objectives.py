"""Objectives: hexes that a team holds by standing on them."""

from wartable.engine.battlefield import AnyBattlefield
from wartable.engine.pieces import NOBODY, Piece
from wartable.engine.steps import Step


def claim_objectives(field: AnyBattlefield) -> None:
    """Gives each objective to the team with a visible unit on it. An empty one stays with its holder."""
    for at, holder in field.holders.items():
        # It runs for every objective after every activation, so it spares the call of `unit_at`.
        index = field.occupants[at]
        if index == NOBODY:
            continue
        unit: Piece = field.units[index]
        if unit.team != holder and not unit.hidden:
            field.holders[at] = unit.team
            place = field.board.grid.names[at]
            field.tell("objective", "objectives", "{} took the objective at {}.", unit, place, hexes=(at,))


class ClaimObjectives(Step):
    """Claims the objectives once the steps before it are done."""

    def run(self, state: AnyBattlefield) -> None:
        claim_objectives(state)


def objectives_held(field: AnyBattlefield, team: int) -> int:
    return list(field.holders.values()).count(team)
