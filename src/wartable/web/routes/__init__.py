"""Every router. Each lives in a file of its own and says who may use it, as with `MASTER_ONLY`."""

from typing import Final

from wartable.web.routes import home

ROUTERS: Final = (home.router,)
