"""Pages from templates, which all extend `base.html`."""

from pathlib import Path
from typing import Any, Final

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wartable.web.access import is_master

#: The game master's pages, as each one's title and address.
NAVIGATION: Final = (
    ("Battles", "/"),
    ("Bestiary", "/bestiary"),
    ("Odds", "/odds"),
    ("Rules", "/rules"),
)

TEMPLATES: Final = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    usual = {"navigation": NAVIGATION if is_master(request) else (), "path": request.url.path}
    return HTMLResponse(TEMPLATES.get_template(template).render(usual | values), status)
