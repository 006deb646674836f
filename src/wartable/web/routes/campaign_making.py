"""Making a campaign, and preparing what lies ahead in it."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from wartable.authoring.library import as_pack, entries_of, homebrew_in, library
from wartable.campaign import founding
from wartable.campaign.files import outline_from
from wartable.campaign.outline import Outline
from wartable.campaign.shared.room import WarRoom
from wartable.campaign.shared.rooms import Founding, against
from wartable.campaign.war import Campaign
from wartable.engine import limits
from wartable.engine.names import fold
from wartable.rulesets import ruleset_named
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Document, Ruleset
from wartable.session.errors import Refusal
from wartable.session.hall import new_seed
from wartable.web.auth import MASTER_ONLY, GameMasterOnly, OwnRoom, TheSite
from wartable.web.bodies import Body, Destination, Revised, Words
from wartable.web.pages import page
from wartable.web.shelf import campaign_named
from wartable.web.site import Site

router = APIRouter(dependencies=[MASTER_ONLY])


class NewWar(Body):
    """A campaign to start, and the sides that the computer plays."""

    campaign: str
    bots: list[str] = Field(default_factory=list)


class Titled(Body):
    """What a new campaign is called."""

    name: Words


class Blank(Titled):
    """A campaign with nothing in it but its sides."""

    ruleset: str
    sides: Annotated[list[Words], Field(min_length=1, max_length=limits.ARMIES)]


class Revision(Revised):
    """A campaign's file as the game master has changed it, without its pack and its scenarios."""

    document: dict[str, Any]
    #: The scenarios to copy in afresh from the user's own.
    refresh: list[str] = Field(default_factory=list)
    #: Whether to bring in the user's homebrew as it now is.
    homebrew: bool = False


@dataclass(frozen=True)
class Preparation:
    """A campaign's file, without its pack and its scenarios, and how far the war has got."""

    revision: str
    document: dict[str, Any]
    warnings: list[str]
    day: int
    fought: list[str]
    begun: bool
    #: Whether a game is open, which bars any change.
    busy: bool
    armies: list[str]


@router.post("/campaigns")
async def start(site: TheSite, given: NewWar) -> Destination:
    campaign = Campaign(await asyncio.to_thread(campaign_named, given.campaign), new_seed())
    return Destination(f"/campaigns/{site.rooms.found(against(campaign, given.bots)).id}")


@router.post("/campaigns/new")
async def from_nothing(site: TheSite, given: Blank) -> Destination:
    ruleset = ruleset_named(given.ruleset)
    return await _found(site, founding.blank(given.name, ruleset, given.sides), ruleset)


@router.post("/table/{key}/campaign")
async def from_game(site: TheSite, table: GameMasterOnly, given: Titled) -> Destination:
    if not table.game.state.over:
        raise Refusal("The battle is not over. A campaign begins with its survivors.")
    return await _found(site, founding.after_game(given.name, table.game), table.game.scenario.ruleset)


async def _found(site: Site, document: Document, ruleset: Ruleset) -> Destination:
    def read() -> Outline:
        # What a finished game had stands, since its survivors were made from it.
        return outline_from(document | {"pack": _merged(_homebrew(ruleset), document.get("pack", {}))})

    room = site.rooms.found(Founding(Campaign(await asyncio.to_thread(read), new_seed())))
    return Destination(f"/campaigns/{room.id}/prepare")


def _homebrew(ruleset: Ruleset) -> Document:
    return as_pack(homebrew_in(ruleset, library(ruleset).catalog))


def _merged(under: Document, over: Document) -> Document:
    return as_pack({each.key: each for pack in (under, over) for each in entries_of(pack)}.values())


@router.delete("/campaigns/{key}")
async def delete(site: TheSite, key: str) -> None:
    site.rooms.delete(key)


@router.get("/campaigns/{key}/prepare")
async def prepare_page(request: Request, room: OwnRoom) -> Response:
    return page(request, "campaign_prepare.html", key=room.id, name=room.campaign.outline.name)


@router.get("/campaigns/{key}/outline")
async def outline(room: OwnRoom) -> Preparation:
    return _preparation(room)


@router.put("/campaigns/{key}/outline")
async def revise(room: OwnRoom, given: Revision) -> Preparation:
    old = room.campaign.outline

    def read() -> Outline:
        stale, pack = set(map(fold, given.refresh)), old.document["pack"]
        scenarios = {
            name: each for name, each in old.document["scenarios"].items() if fold(name) not in stale
        }
        pack = _merged(pack, _homebrew(old.ruleset)) if given.homebrew else pack
        return outline_from(
            given.document | {"ruleset": old.ruleset.name, "pack": pack, "scenarios": scenarios}
        )

    revised = await asyncio.to_thread(read)
    room.require_revision(given.revision)
    room.revise(revised)
    return _preparation(room)


def _preparation(room: WarRoom) -> Preparation:
    campaign = room.campaign
    outline, war = campaign.outline, campaign.standing
    return Preparation(
        room.revision(),
        without(outline.document, "pack", "scenarios"),
        [each.message for each in outline.warnings],
        war.day,
        fought=[each.name for each in outline.battles if war.fixtures[fold(each.name)].fought],
        begun=bool(campaign.answers),
        busy=campaign.begun is not None,
        armies=[each.name for each in war.armies.values()],
    )
