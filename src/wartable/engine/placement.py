"""Putting units on the map: under an id that is free, on a hex that is free, now or in a later round."""

import unicodedata
from collections.abc import Callable, Container

from wartable.engine.battlefield import AnyBattlefield
from wartable.engine.errors import BadInput, within
from wartable.engine.hexes import NOWHERE
from wartable.engine.names import fold, slug
from wartable.engine.pieces import ACTIVE, ARRIVING, Piece


def claim_id(id: str, claimed: set[str], reserved: Container[str]) -> None:
    """Checks a new unit's id. `claimed` holds the other units' folded ids, and gains this one."""
    with within("id"):
        # Orders are read in this form, in which a wide comma is a comma.
        if any(each in unicodedata.normalize("NFKC", id) for each in " #,"):
            raise BadInput(
                f"The id '{id}' must be one word with no '#' or ',', to be typed in orders: try '{slug(id)}'."
            )
        if fold(id) in reserved:
            raise BadInput(f"The id '{id}' is a word that orders begin with. Choose another.")
        if fold(id) in claimed:
            raise BadInput(f"Two units have the id '{id}'.")
    claimed.add(fold(id))


def require_free(field: AnyBattlefield, at: int) -> None:
    other = field.unit_at(at)
    if other is not None:
        place = field.board.grid.names[at]
        raise BadInput(f"Two units cannot share a hex: {place} is taken by '{other.id}'.")


def require_footing(field: AnyBattlefield, unit: Piece, at: int) -> None:
    if not field.may_stand(unit, at):
        place = f"{field.board.grid.names[at]}, which is {field.board.ground[at].name}"
        raise BadInput(f"'{unit}' cannot stand on {place}.", ("at",))


def nearest_free(field: AnyBattlefield, at: int, suits: Callable[[int], bool]) -> int:
    for each in field.board.grid.outward(at):
        if field.is_empty(each) and suits(each):
            return each
    return NOWHERE


def is_due(field: AnyBattlefield, unit: Piece) -> bool:
    return unit.status == ARRIVING and unit.arrives <= field.round


def arrive(field: AnyBattlefield, unit: Piece, avoiding: Container[int] = ()) -> bool:
    """Brings an arriving unit onto the map, and says whether it came. With no room anywhere, it waits."""
    at = nearest_free(
        field, unit.off_map_at, lambda each: each not in avoiding and field.may_stand(unit, each)
    )
    if at == NOWHERE:
        return False
    field.place(unit, at)
    unit.status = ACTIVE
    field.tell("arrival", "arrivals", "{} arrived at {}.", unit, field.board.grid.names[at], hexes=(at,))
    return True
