"""The scenario editor: starting a draft, changing it, and saving it as an ordinary scenario file."""

import asyncio
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from wartable.authoring import drafts
from wartable.authoring.draft_packs import DraftPacks
from wartable.authoring.drafts import EDITING, Draft
from wartable.authoring.mapgen import THEMES, generate_map
from wartable.authoring.sharing import portable
from wartable.authoring.templates import from_template, templates_of
from wartable.engine import limits
from wartable.engine.board import map_text
from wartable.engine.errors import BadInput
from wartable.engine.hexes import column_name
from wartable.formats.bundled_packs import bundled_packs
from wartable.formats.disk import write_keeping_previous
from wartable.formats.documents import FORMAT, parse_document, refuse_newer
from wartable.formats.json_reader import is_json
from wartable.formats.packs import including
from wartable.formats.scenarios import read_scenario, scenario_from
from wartable.formats.yaml_writer import rewritten
from wartable.render.board import board_svg
from wartable.rulesets import names, ruleset_named
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Document
from wartable.session.errors import Unconfirmed
from wartable.web import redrawing
from wartable.web.auth import MASTER_ONLY
from wartable.web.bodies import Body, Destination, Words
from wartable.web.downloads import with_pictures
from wartable.web.draft_view import DraftView, DraftViewWithTerrain, draft_view
from wartable.web.errors import Conflict, NotFound
from wartable.web.pages import page, svg_response
from wartable.web.palette import Palette, palette
from wartable.web.shelf import ago

router = APIRouter(dependencies=[MASTER_ONLY])

Length = Annotated[int, Field(ge=2, le=limits.MAP_SIDE)]


class MapRecipe(Body):
    """How to generate a map."""

    #: With none, the map is all open ground.
    theme: str = ""
    seed: int = 1
    width: Length = 16
    height: Length = 11
    #: Hexes to leave open.
    clear: tuple[str, ...] = ()


class FirstMap(MapRecipe):
    """The map that a new scenario begins with."""

    ruleset: str


class NewScenario(FirstMap):
    """A scenario to start from nothing."""

    name: Words


class Templated(Body):
    """A scenario to start from a template. With no name, it takes the template's."""

    ruleset: str
    template: str
    name: Annotated[str, Field(max_length=80)] = ""


class Change(Body):
    """The editor's whole document, and the revision that it was made from."""

    revision: int
    document: Document
    #: The `ground` of the terrain that the editor is showing.
    drawn: int = 0


class SmallChange(Change):
    """A change that leaves out what the server has, and asks for only what the page has not."""

    #: The keys that are left out of `document` because they are as they were.
    same: tuple[str, ...] = ()
    #: Whatever the page calls itself.
    editor: Annotated[str, Field(max_length=40)] = ""
    #: The checksum of each drawing that it holds.
    held: dict[str, int] = Field(default_factory=dict)


class BundledPack(Body):
    """One of the packs that count only where they are included."""

    pack: Words


class Saving(Body):
    """How to save a draft."""

    #: Replace a file that something else has changed since it was opened.
    insist: bool = False
    #: Leave the old file alone, and go on with a new one.
    as_copy: bool = False


@dataclass(frozen=True)
class DraftStatus:
    """How a draft stands to its file."""

    revision: int
    unsaved: bool
    #: The name that it was last saved under, if any.
    scenario: str
    #: The bundled scenario that it is an unchanged copy of, if any.
    original: str


@dataclass(frozen=True)
class ChangedDraft(DraftStatus):
    """A draft after a change."""

    review: DraftViewWithTerrain | DraftView


@dataclass(frozen=True)
class RedrawnDraft(ChangedDraft):
    """A draft after a small change. Its review's drawings are empty, and are sent as differences."""

    #: By the drawing's key in the review.
    redrawn: dict[str, list[redrawing.Part]]
    held: dict[str, int]


@dataclass(frozen=True)
class OpenedDraft(ChangedDraft):
    """All that the editor starts with."""

    document: Document
    palette: Palette
    #: The checksum of each of the review's drawings.
    held: dict[str, int]


@dataclass(frozen=True)
class GeneratedMap:
    """A map, as a scenario file has it."""

    map: str


def editor_of(draft: Draft) -> Destination:
    return Destination(f"/editor/{draft.id}")


@router.get("/editor")
def start_page(request: Request) -> Response:
    unsaved = [draft for draft in drafts.drafts() if draft.unsaved]
    rulesets = [ruleset_named(name) for name in names()]
    return page(
        request,
        "drafts.html",
        drafts=unsaved,
        rulesets=rulesets,
        templates={ruleset.name: templates_of(ruleset) for ruleset in rulesets},
        themes=THEMES,
        most=limits.MAP_SIDE,
        ago=ago,
    )


@router.get("/editor/{id}")
def editor_page(request: Request, id: str) -> Response:
    draft = _draft(id)
    # It refuses a pack that does not load, with which the editor could not start.
    DraftPacks(draft)
    return page(request, "editor.html", draft=draft, path="/editor", most=limits.MAP_SIDE)


@router.get("/scenarios/{name}/edit")
def edit(name: str) -> Response:
    with EDITING:
        return RedirectResponse(editor_of(drafts.draft_of_scenario(name)).address, 303)


@router.get("/art/landscape.svg")
def first_map(given: Annotated[FirstMap, Query()]) -> Response:
    """What a new scenario would look like."""
    return svg_response(_preview(_first_document("A map", given)))


@router.get("/art/template.svg")
def template_map(ruleset: str, template: str) -> Response:
    return svg_response(_template_preview(ruleset, template))


@router.post("/drafts/template")
def begin_from_template(given: Templated) -> Destination:
    return editor_of(
        drafts.new_draft(from_template(ruleset_named(given.ruleset), given.template, given.name))
    )


@router.post("/drafts")
def begin(given: NewScenario) -> Destination:
    return editor_of(drafts.new_draft(_first_document(given.name, given)))


@router.post("/drafts/upload")
async def upload(request: Request, name: str = "") -> Destination:
    data = await request.body()
    return editor_of(await asyncio.to_thread(drafts.draft_of_upload, data, name[:100] or "The file"))


@router.get("/drafts/{id}")
def read(id: str) -> OpenedDraft:
    draft = _draft(id)
    packs = DraftPacks(draft)
    review = draft_view(draft, packs)
    return OpenedDraft(
        **vars(_status(draft)),
        review=review,
        held=_remembered(id, review),
        document=without(draft.document, *drafts.FIXED),
        palette=palette(draft.ruleset, packs.catalog),
    )


@router.put("/drafts/{id}")
def change(id: str, given: Change) -> ChangedDraft:
    draft = _changed(id, SmallChange(**vars(given)))
    return ChangedDraft(**vars(_status(draft)), review=draft_view(draft, DraftPacks(draft), given.drawn))


@router.patch("/drafts/{id}")
def change_a_little(id: str, given: SmallChange) -> RedrawnDraft:
    draft = _changed(id, given)
    review = draft_view(draft, DraftPacks(draft), given.drawn)
    redrawn = {
        key: redrawing.differences(f"{id} {key}", each, given.held.get(key))
        for key, each in _drawings(review).items()
    }
    blanks: dict[str, Any] = dict.fromkeys(redrawn, "")
    emptied = replace(review, **blanks)
    return RedrawnDraft(**vars(_status(draft)), review=emptied, redrawn=redrawn, held=_remembered(id, review))


@router.delete("/drafts/{id}")
def discard(id: str) -> None:
    with EDITING:
        _draft(id).discard()


@router.post("/drafts/{id}/landscape")
def generated_map(id: str, given: MapRecipe) -> GeneratedMap:
    legend = DraftPacks(_draft(id)).catalog.legend
    return GeneratedMap(
        generate_map(legend, given.theme, given.seed, given.width, given.height, {*given.clear})
    )


@router.post("/drafts/{id}/refresh")
def refresh(id: str) -> None:
    """Takes the library's entries in place of the scenario's older copies."""
    with EDITING:
        draft = _draft(id)
        refreshed = replace(draft, document=DraftPacks(draft).refreshed(), unsaved=True)
        if refreshed.document["map"] != draft.document["map"]:
            # A page that still has the old symbols must not send them back.
            refreshed = replace(refreshed, revision=draft.revision + 1, editor="")
        # It refuses a pack that does not load, which the editor could never mend.
        DraftPacks(refreshed)
        refreshed.keep()


@router.post("/drafts/{id}/include")
def include(id: str, given: BundledPack) -> None:
    """Only a bundled pack, so that the browser can choose no file for the server to read."""
    with EDITING:
        draft = _draft(id)
        pack = bundled_packs(draft.ruleset)[given.pack].stem
        # It refuses a pack that would take a symbol from homebrew that is on the map.
        DraftPacks(replace(draft, document=including(DraftPacks(draft).with_borrowed(), pack)))
        replace(draft, document=including(draft.document, pack), unsaved=True).keep()


@router.post("/drafts/{id}/save")
def save(id: str, given: Saving) -> DraftStatus:
    with EDITING:
        draft = _draft(id)
        path = None if given.as_copy else draft.path
        if path and not given.insist and drafts.text_on_disk(path) not in (None, draft.text):
            raise Unconfirmed(f"{path.name} has changed since it was opened here. Replace it?")
        document = DraftPacks(draft).with_borrowed()
        text = rewritten(draft.text, document)
        path = path or drafts.free_path(_new_file(draft), _suffix(text))
        try:
            read_scenario(parse_document(text.encode(), path.name), path)
        except BadInput as error:
            raise BadInput(f"The draft is kept, but this must be mended first: {error.message}") from None
        refuse_newer(path)
        if text != drafts.text_on_disk(path):
            write_keeping_previous(path, text)
        return _status(replace(draft, document=document, text=text, file=path.name, unsaved=False).keep())


@router.get("/drafts/{id}/file")
def file(id: str) -> Response:
    draft = _draft(id)
    text = rewritten(draft.text, DraftPacks(draft).with_borrowed())
    name = draft.file or drafts.free_path(str(draft.document.get("name")), _suffix(text)).name
    return with_pictures(text, name, "application/yaml", portable(text, name, draft.path).text)


def _changed(id: str, given: SmallChange) -> Draft:
    with EDITING:
        draft = _draft(id)
        if given.revision != draft.revision and not (given.editor and given.editor == draft.editor):
            raise Conflict("This draft was changed in another tab. Reload the page to go on with it.")
        # Keys keep their order, which is that of a new file.
        keys = (*given.same, *given.document) if given.same else ()
        same = {key: value for key, value in draft.document.items() if key in keys}
        draft.change(same | given.document, given.editor)
        return draft.keep()


def _drawings(review: DraftView) -> dict[str, str]:
    return {key: drawing for key in ("terrain", "pieces") if (drawing := vars(review).get(key))}


def _remembered(id: str, review: DraftView) -> dict[str, int]:
    return {key: redrawing.remember(f"{id} {key}", drawing) for key, drawing in _drawings(review).items()}


def _preview(document: Document) -> str:
    scenario = scenario_from(document)
    return board_svg(scenario.opening, scenario.ruleset.display, preview=True)


@lru_cache(maxsize=32)
def _template_preview(ruleset: str, template: str) -> str:
    return _preview(from_template(ruleset_named(ruleset), template))


def _first_document(name: str, given: FirstMap) -> Document:
    """Two sides with no units, whose camps face each other across the map."""
    ruleset, width = ruleset_named(given.ruleset), given.width
    catalog, row, inset = ruleset.format.catalog(), given.height // 2 + 1, min(1, (width - 2) // 2)
    camps = {"Blue": f"{column_name(inset)}{row}", "Red": f"{column_name(width - 1 - inset)}{row}"}
    drawn = map_text([[catalog.legend.open.symbol] * width] * given.height)
    if given.theme:
        drawn = generate_map(catalog.legend, given.theme, given.seed, width, given.height, camps.values())
    sides = [ruleset.format.new_side(catalog, side, at) for side, at in camps.items()]
    return {"format": FORMAT, "name": name, "ruleset": ruleset.name, "map": drawn, "sides": sides}


def _new_file(draft: Draft) -> str:
    """What to name a new file after. A copy that has kept its original's name is filed next to it."""
    name = str(draft.document.get("name"))
    if draft.path and parse_document(draft.text.encode(), draft.file).key("name") == name:
        return draft.path.stem
    return name


def _suffix(text: str) -> str:
    return ".json" if is_json(text) else ".yaml"


def _draft(id: str) -> Draft:
    if draft := drafts.find_draft(id):
        return draft
    raise NotFound("There is no such draft. It was discarded, or its scenario was deleted.")


def _status(draft: Draft) -> DraftStatus:
    if not draft.path:
        return DraftStatus(draft.revision, True, "", "" if draft.unsaved else draft.copy_of)
    unsaved = draft.unsaved or drafts.text_on_disk(draft.path) != draft.text
    return DraftStatus(draft.revision, unsaved, draft.path.stem, "")
