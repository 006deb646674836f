"""A campaign as everybody in it has it: its page, the news of it, its map, who goes, and its chronicle."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from fastapi import APIRouter, Request, Response

from wartable.campaign.annals import war_chronicle
from wartable.engine.names import slug
from wartable.render.board import board_svg
from wartable.web.auth import InRoom, Post, TheSite, post_at
from wartable.web.bodies import Body, Words
from wartable.web.campaign_page import war_page
from wartable.web.errors import NotFound
from wartable.web.pages import download, page, story_markup, svg_response
from wartable.web.site import Site
from wartable.web.stream import HEARTBEAT_SECONDS

router = APIRouter(prefix="/campaigns/{key}")


@dataclass(frozen=True)
class WarNews:
    """The campaign's page, if it differs from the one that a screen has."""

    tag: str
    html: str


class Sending(Body):
    """Whether one unit or hero goes to a battle, as one of its scenario's sides."""

    battle: Words
    side: Words
    name: Words
    goes: bool


def _news(key: str, post: Post, site: Site) -> WarNews:
    html = war_page(key, post, site.network)
    return WarNews(sha256(html.encode()).hexdigest()[:16], html)


@router.get("")
async def campaign_page(request: Request, key: str, post: InRoom, site: TheSite) -> Response:
    return page(request, "campaign.html", key=key, name=post.view().name, news=_news(key, post, site))


@router.get("/news")
async def news(
    request: Request, key: str, post: InRoom, site: TheSite, tag: str = "", eyes: str | None = None
) -> WarNews:
    """It waits for a change that the asker can see, or for a heartbeat. So any proxy passes it on."""
    room, changed = post.room, asyncio.Event()
    table = room.table
    over = table and table.game.state.over

    def heed_game() -> None:
        if table and over != table.game.state.over:
            changed.set()

    room.listeners.add(changed.set)
    if table:
        table.listeners.add(heed_game)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                while not room.closed:
                    changed.clear()
                    # The link may have been withdrawn meanwhile, or the way in shut.
                    now = _news(key, await post_at(request, key, eyes), site)
                    if now.tag != tag:
                        return now
                    await changed.wait()
    finally:
        room.listeners.discard(changed.set)
        if table:
            table.listeners.discard(heed_game)
    return WarNews(tag, "")


@router.get("/map.svg")
async def region(post: InRoom) -> Response:
    view = post.view().map
    if view is None:
        raise NotFound("This campaign has no map.")
    return svg_response(board_svg(view.state, view.display, labelled=view.named))


@router.put("/going")
async def send(post: InRoom, given: Sending) -> None:
    post.room.send(post.player, given.battle, given.side, given.name, given.goes)


@router.get("/chronicle")
async def chronicle(request: Request, key: str, post: InRoom) -> Response:
    story = story_markup(await _chronicle(post))
    return page(request, "campaign_chronicle.html", key=key, post=post, name=post.view().name, story=story)


@router.get("/chronicle.md")
async def chronicle_file(post: InRoom) -> Response:
    return download(await _chronicle(post), f"{slug(post.view().name)}-chronicle.md", "text/markdown")


async def _chronicle(post: Post) -> str:
    """It opens every battle's game, which takes too long for the tables to wait."""
    return await asyncio.to_thread(war_chronicle, post.view())
