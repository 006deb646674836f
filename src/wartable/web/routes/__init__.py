"""Every router. Each lives in a file of its own and says who may use it, as with `MASTER_ONLY`."""

from typing import Final

from wartable.web.routes import convert, fairness, home, master, matchups, prospects, reference, seats, table

ROUTERS: Final = (
    home.router,
    fairness.router,
    matchups.router,
    prospects.router,
    table.router,
    master.router,
    seats.router,
    reference.router,
    convert.router,
)
