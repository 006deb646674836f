"""The game master's hand: changing the game between orders."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wartable.core.log import GAME_MASTER
from wartable.core.ruleset import Document, Edit, Ruleset
from wartable.core.state import AnyState
from wartable.render.board import swatch_svg
from wartable.store.records import MASTER
from wartable.web.access import Mastered
from wartable.web.bodies import Revised
from wartable.web.forms import form, uses_form
from wartable.web.live import computer, timeline

router = APIRouter(prefix="/table/{key}")


class Changes(Revised):
    changes: Annotated[list[Document], Field(max_length=1000)]
    caption: str = ""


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
