"""Pictures of pieces in a side's colours, for pages that list or place them."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from wartable.engine import limits
from wartable.render.board import badge_svg, marker_svg
from wartable.web.auth import MASTER_ONLY
from wartable.web.pages import svg_response

router = APIRouter(dependencies=[MASTER_ONLY])

SideNumber = Annotated[int, Query(ge=0, le=limits.UNITS)]


@router.get("/art/badge.svg")
def badge(icon: str, side: SideNumber = 0) -> Response:
    return svg_response(badge_svg(icon[:80], side))


@router.get("/art/marker.svg")
def marker(art: str, side: SideNumber = 0) -> Response:
    return svg_response(marker_svg(art[:80], side))
