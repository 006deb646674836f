"""What only the game master may do at a table: edits, bots, time and saves."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from wartable.analysis.bots import LEVELS
from wartable.core.log import GAME_MASTER
from wartable.core.names import pick, slug
from wartable.core.ruleset import Document, Edit, Ruleset
from wartable.core.state import AnyState
from wartable.files.saves import save_text
from wartable.render.board import swatch_svg
from wartable.store.records import MASTER
from wartable.web.access import Mastered, Seated, TheSite
from wartable.web.bodies import Body, Revised, Words, require_side
from wartable.web.errors import Refusal
from wartable.web.forms import form, uses_form
from wartable.web.live import computer, timeline
from wartable.web.pages import download

router = APIRouter(prefix="/table/{key}")


class Changes(Revised):
    changes: Annotated[list[Document], Field(max_length=1000)]
    caption: str = ""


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


@router.get("/hand")
async def hand(table: Mastered) -> Document:
    """What the game master's changes may say, and how each unit and side stands now."""
    scenario, state = table.game.scenario, table.game.state
    ruleset, catalog = scenario.ruleset, scenario.catalog
    legend = catalog.legend
    return {
        "kinds": [card.name for card in ruleset.display.bestiary(catalog)],
        "placing": form(ruleset.format.unit_fields(catalog, False)),
        "changing": form(ruleset.format.unit_fields(catalog, True)),
        "sides": [form(ruleset.format.side_edit_fields(state, side)) for side in range(len(state.sides))],
        "terrain": [
            {"name": land.name, "art": swatch_svg(legend.named(land.name))} for land in legend.terrain
        ],
        "features": legend.features.names(),
        "units": {} if state.stack else _standing(ruleset, state),
    }


def _standing(ruleset: Ruleset, state: AnyState) -> Document:
    """Each unit's values now, and any fields that are for it alone."""
    display = ruleset.display
    return {
        unit["id"]: {
            "values": unit | display.unit_record(state, unit["id"]),
            "fields": uses_form(display.full_uses(state, unit["id"])),
        }
        for unit in ruleset.format.snapshot(state)["units"]
    }


@router.post("/edit")
async def edit(table: Mastered, given: Changes) -> None:
    table.require_revision(GAME_MASTER, given.revision)
    with table.acting(MASTER) as game:
        game.give(Edit(tuple(given.changes), given.caption))
        game.roll(table.settings.typed, table.settings.typed_secrets)


@router.post("/settle")
async def settle(table: Mastered, given: Revised) -> None:
    table.require_revision(GAME_MASTER, given.revision)
    computer.settle(table)


@router.post("/take-back")
async def take_back(table: Mastered, given: Revised) -> None:
    table.require_revision(GAME_MASTER, given.revision)
    timeline.take_back(table)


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
