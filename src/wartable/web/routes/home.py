"""The home page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from wartable.web.access import MASTER_ONLY, TheSite, remember_master
from wartable.web.pages import page

router = APIRouter(dependencies=[MASTER_ONLY])


@router.get("/")
def home(request: Request, site: TheSite, key: str = "") -> Response:
    if key:
        # Take the secret out of the address bar, which may be on the television.
        response = RedirectResponse("/", 303)
        remember_master(site, response)
        return response
    return page(request, "base.html")
