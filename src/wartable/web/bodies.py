"""What the bodies of requests and replies have in common."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

from wartable.session.errors import Refusal
from wartable.session.seats import Seat
from wartable.session.table import Table

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class Body(BaseModel):
    """A request's JSON, which may have no key but those declared."""

    model_config = ConfigDict(extra="forbid")


class Revised(Body):
    """A request that holds only for the position that its sender was looking at."""

    revision: str


class Insistent(Revised):
    """A request that may be asked about first. `insist` says that it has been."""

    insist: bool = False


@dataclass(frozen=True)
class Destination:
    """The page that the browser should go to next."""

    address: str


def require_side(table: Table, side: int) -> None:
    if not 0 <= side < len(table.game.state.sides):
        raise Refusal("This game has no such side.")


def seat_at(table: Table, id: int) -> Seat:
    for seat in table.seats:
        if seat.id == id:
            return seat
    raise Refusal("This table has no such seat.")
