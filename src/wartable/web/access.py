"""Who is asking. Every route depends on one of these."""

from hashlib import sha256
from hmac import compare_digest
from typing import Annotated

from fastapi import Depends, Request, Response

from wartable.web.errors import Forbidden
from wartable.web.site import Site

_YEAR = 365 * 24 * 3600


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


def _cookie(site: Site) -> str:
    # Cookies ignore ports, so two wartables on one computer need two names.
    return f"wartable-{sha256(site.key.encode()).hexdigest()[:8]}"


def is_master(request: Request) -> bool:
    """Whether the request has the game master's key, from the printed link or the cookie that it set."""
    site: Site = request.app.state.site
    offered = (request.query_params.get("key", ""), request.cookies.get(_cookie(site), ""))
    return any(compare_digest(each.encode(), site.key.encode()) for each in offered)


def remember_master(site: Site, response: Response) -> None:
    response.set_cookie(_cookie(site), site.key, max_age=_YEAR, httponly=True, samesite="lax")


async def master_only(request: Request) -> None:
    """For a router or a route: `APIRouter(dependencies=[MASTER_ONLY])`."""
    if not is_master(request):
        raise Forbidden(
            "This is for the game master, whose link wartable printed when it started. "
            "Players get theirs from the game master."
        )


MASTER_ONLY = Depends(master_only)
