"""Calling a prepared hero moment, and the orders that the computer gives for people."""

from fastapi import APIRouter

from wartable.engine.missions.orders import CALL
from wartable.session import errands, orders, passing
from wartable.session.errors import Refusal
from wartable.session.seats import Viewer
from wartable.web.auth import GameMasterOnly, Seated
from wartable.web.bodies import Body, Revised, seat_at

router = APIRouter(prefix="/table/{key}")


class Called(Body):
    """A prepared hero moment."""

    name: str


class Absence(Body):
    """Whether the computer is to play for a seat."""

    away: bool


@router.post("/call")
async def call(table: GameMasterOnly, given: Called) -> None:
    """It names no revision, so that it can be called while bots are playing."""
    orders.give(table, Viewer(), [f"{CALL} {given.name}"])


@router.put("/away")
async def go_away(place: Seated, given: Absence) -> None:
    if place.viewer.seat is None:
        raise Refusal("The game master has no seat. Hand a side to a bot on the Seats tab.")
    errands.set_away(place.table, place.viewer.seat, given.away)


@router.put("/seats/{id}/away")
async def send_away(table: GameMasterOnly, id: int, given: Absence) -> None:
    errands.set_away(table, seat_at(table, id), given.away)


@router.post("/pass")
async def pass_on(place: Seated, given: Revised) -> None:
    """Several screens may ask at once, and those that come late have done no wrong."""
    if given.revision == place.table.revision(place.viewer.team):
        passing.pass_on(*place)
