"""The home page: scenarios and campaigns to start, and those to go on with."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from wartable.authoring.saved import delete_scenario, rename_scenario
from wartable.bots.registry import default_level, side_levels
from wartable.campaign.shared.rooms import Founding, refounded
from wartable.engine.pieces import NOBODY
from wartable.formats.documents import is_campaign, parse_document
from wartable.formats.saves import is_save
from wartable.formats.scenarios import read_scenario
from wartable.render.board import board_svg, side_style
from wartable.rulesets import names
from wartable.session.errors import Refusal
from wartable.session.hall import new_game
from wartable.session.lessons import lessons
from wartable.session.records import Settings
from wartable.session.saving import Opening, reopened
from wartable.session.views import TeamView
from wartable.web.auth import MASTER_ONLY, TheSite, remember_master
from wartable.web.bodies import Body, Destination, Words
from wartable.web.pages import page, svg_response
from wartable.web.shelf import ago, campaign_named, campaign_shelf, scenario_named, shelf

router = APIRouter(dependencies=[MASTER_ONLY])


class NewGame(Body):
    """A scenario to start."""

    scenario: str
    #: The level of bot for each side that has one, by the side's name. None is the ruleset's usual one.
    bots: dict[str, str | None] = Field(default_factory=dict)


class NewName(Body):
    """What a scenario is to be called."""

    name: Words


@router.get("/")
def home(request: Request, site: TheSite, key: str = "") -> Response:
    if key:
        # Take the secret out of the address bar, which may be on the television.
        response = RedirectResponse("/", 303)
        remember_master(request, response)
        return response
    entries, problems = shelf()
    outlines, unread = campaign_shelf()
    games = site.store.summaries()
    return page(
        request,
        "home.html",
        entries=entries,
        lessons=lessons(),
        problems=problems,
        games=[game for game in games if not game.campaign],
        wars=[
            (war, [game for game in games if game.campaign == war.id]) for war in site.war_store.summaries()
        ],
        outlines=outlines,
        unread=unread,
        rulesets=names(),
        ago=ago,
        side_style=side_style,
    )


@router.get("/campaign-files/{name}/preview.svg")
def campaign_preview(name: str) -> Response:
    """Its map, or else the ground of a battle that everybody knows of from the start."""
    outline = campaign_named(name)
    scenario = outline.map or next(
        (outline.scenarios[each.scenario] for each in outline.battles if not each.closed), None
    )
    if scenario is None:
        return RedirectResponse("/static/icon.svg")
    return _preview(TeamView.of_scenario(scenario, NOBODY))


@router.get("/scenarios/{name}/preview.svg")
def scenario_preview(name: str) -> Response:
    return _preview(TeamView.of_scenario(scenario_named(name), NOBODY))


@router.patch("/scenarios/{name}")
def rename(name: str, given: NewName) -> None:
    rename_scenario(name, given.name)


@router.delete("/scenarios/{name}")
def discard(name: str) -> None:
    delete_scenario(name)


@router.get("/games/{id}/preview.svg")
def game_preview(site: TheSite, id: str) -> Response:
    return _preview(TeamView(*site.store.glimpse(id), (), NOBODY))


@router.post("/games")
async def start(site: TheSite, given: NewGame) -> Destination:
    scenario = await asyncio.to_thread(scenario_named, given.scenario)
    usual = default_level(scenario.ruleset)
    bots = side_levels(scenario, {side: usual if name is None else name for side, name in given.bots.items()})
    return Destination(f"/table/{site.hall.start(scenario, Settings(bots)).record.id}")


@router.post("/games/upload")
async def upload(request: Request, site: TheSite, name: str = "") -> Destination:
    """The body is a save, or a scenario or a campaign to start."""
    opening = await asyncio.to_thread(_read_upload, await request.body(), name[:100] or "The file")
    if isinstance(opening, Founding):
        return Destination(f"/campaigns/{site.rooms.found(opening).id}")
    table = site.hall.adopt(*opening)
    return Destination(f"/table/{table.record.id}")


@router.delete("/games/{id}")
async def delete(site: TheSite, id: str) -> None:
    if site.rooms.has(id):
        raise Refusal("That game is open in a campaign. Commit it or take it back there.")
    site.hall.delete(id)


def _read_upload(data: bytes, name: str) -> Opening | Founding:
    source = parse_document(data, name)
    if is_campaign(source):
        return refounded(source)
    if is_save(source):
        return reopened(source)
    # It is read with no path, so it cannot include anything from this computer's disk.
    game = new_game(read_scenario(source))
    return Opening(game.scenario.name, game, (), Settings())


def _preview(view: TeamView) -> Response:
    """A small map. It is given the spectators' view, since players may be looking over a shoulder."""
    return svg_response(board_svg(view.state, view.display, preview=True))
