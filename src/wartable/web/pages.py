"""Pages from templates, which all extend `base.html`."""

from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from wartable.web.auth import is_master

#: The game master's pages, as each one's title and address.
NAVIGATION: Final = (
    ("Battles", "/"),
    ("Editor", "/editor"),
    ("Homebrew", "/homebrew"),
    ("Bestiary", "/bestiary"),
    ("Odds", "/odds"),
    ("Convert", "/convert"),
    ("Matchups", "/matchups"),
    ("Rules", "/rules"),
)

TEMPLATES: Final = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)

# Only what a chronicle uses, so that no name in it can become a link or a tag.
_MARKDOWN: Final = MarkdownIt("zero").enable(["heading", "list", "table", "emphasis", "escape", "entity"])


def story_markup(chronicle: str) -> Markup:
    return Markup(_MARKDOWN.render(chronicle))


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    usual = {"navigation": NAVIGATION if is_master(request) else (), "path": request.url.path}
    # Otherwise Back shows the page as it was, though what it showed may have been changed or deleted.
    headers = {"Cache-Control": "no-store"}
    return HTMLResponse(TEMPLATES.get_template(template).render(usual | values), status, headers)


def download(content: str | bytes, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, media_type=media_type, headers=headers)


def svg_response(drawing: str) -> Response:
    return Response(drawing, media_type="image/svg+xml")
