"""What only the game master may do at a table: bots, time and saves."""

from dataclasses import replace

from fastapi import APIRouter, Response

from wartable.analysis.bots import LEVELS
from wartable.core.log import GAME_MASTER
from wartable.core.names import pick, slug
from wartable.core.ruleset import Document
from wartable.files.saves import save_text
from wartable.store.records import MASTER
from wartable.web.access import Mastered, Seated, TheSite
from wartable.web.bodies import Body, Revised, Words, require_side
from wartable.web.errors import Refusal
from wartable.web.live import timeline
from wartable.web.pages import download

router = APIRouter(prefix="/table/{key}")


class Player(Body):
    #: A bot's level, or None for a person.
    bot: str | None


class Arrangements(Body):
    name: Words | None = None
    paused: bool | None = None
    typed_secrets: bool | None = None
    finishing: bool | None = None


class Moment(Body):
    step: int


class Rewind(Revised, Moment):
    pass


@router.post("/redo")
async def redo(table: Mastered, given: Revised) -> None:
    table.require_revision(GAME_MASTER, given.revision)
    timeline.redo(table)


@router.post("/rewind")
async def rewind(table: Mastered, place: Seated, given: Rewind) -> None:
    table.require_revision(GAME_MASTER, given.revision)
    timeline.go_to(table, timeline.moment(table, place.viewer.eyes, given.step))


@router.post("/branch")
async def branch(table: Mastered, place: Seated, site: TheSite, given: Moment) -> Document:
    done = timeline.moment(table, place.viewer.eyes, given.step)
    return {"address": f"/table/{site.hall.branch(table, done).record.id}"}


@router.put("/sides/{side}/player")
async def hand_over(table: Mastered, side: int, player: Player) -> None:
    require_side(table, side)
    bots = {other: level for other, level in table.settings.bots.items() if other != side}
    if player.bot is not None:
        bots[side] = pick("bot", player.bot, LEVELS)
    table.arrange(replace(table.settings, bots=bots))


@router.patch("")
async def arrange(table: Mastered, given: Arrangements) -> None:
    settings = replace(table.settings, **given.model_dump(exclude={"name"}, exclude_none=True))
    if not given.finishing:
        table.arrange(settings, given.name or "")
    elif table.game.state.over:
        raise Refusal("The game is already over.")
    else:
        # An act with no answers, so that one undo comes back to here.
        with table.acting(MASTER, settings=replace(settings, paused=False)):
            pass


@router.get("/save")
async def save(table: Mastered) -> Response:
    return download(save_text(table.game), f"{slug(table.record.name) or 'game'}.json", "application/json")
