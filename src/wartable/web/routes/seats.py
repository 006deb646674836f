"""Handing out seats, and letting phones in."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wartable.web.auth import MASTER_ONLY, GameMasterOnly, TheSite
from wartable.web.bodies import Body, Words, require_side, seat_at
from wartable.web.invitations import Invitation, invitation
from wartable.web.stream import seat_path

router = APIRouter(dependencies=[MASTER_ONLY])


class Share(Body):
    """A seat's name, its hero, and any other units that it commands. With neither, it has its whole side."""

    name: Words
    units: tuple[str, ...] = ()
    hero: Annotated[str, Field(max_length=200)] = ""


class NewSeat(Share):
    """A seat to make."""

    side: int


class Sharing(Body):
    """Whether phones are to be let in."""

    shared: bool


@dataclass(frozen=True)
class Addresses:
    """The addresses that are open to phones."""

    addresses: list[str]


@router.put("/network")
async def share(site: TheSite, given: Sharing) -> Addresses:
    await site.network.share(given.shared)
    site.announce()
    return Addresses(site.network.shared)


@router.post("/table/{key}/seats")
async def add_seat(table: GameMasterOnly, site: TheSite, given: NewSeat) -> None:
    require_side(table, given.side)
    site.hall.add_seat(table, given.name, given.side, given.units, given.hero)


@router.put("/table/{key}/seats/{id}")
async def change_seat(table: GameMasterOnly, site: TheSite, id: int, given: Share) -> None:
    site.hall.change_seat(table, seat_at(table, id), given.name, given.units, given.hero)


@router.post("/table/{key}/seats/{id}/new-link")
async def new_link(table: GameMasterOnly, site: TheSite, id: int) -> None:
    site.hall.renew_token(table, seat_at(table, id))


@router.delete("/table/{key}/seats/{id}")
async def remove_seat(table: GameMasterOnly, site: TheSite, id: int) -> None:
    site.hall.remove_seat(table, seat_at(table, id))


@router.get("/table/{key}/seats/{id}/code")
async def code(table: GameMasterOnly, site: TheSite, id: int, address: str = "") -> Invitation:
    return invitation(site.network, seat_path(seat_at(table, id)), address)
