"""All that one running server holds."""

from pathlib import Path
from typing import Final

from wartable.store.database import Database
from wartable.store.seats import new_token
from wartable.web.forecaster import Forecaster
from wartable.web.live.hall import Hall
from wartable.web.network import Network
from wartable.web.studies import Studies

#: How many seconds a bot leaves between its moves, for people to follow them.
PACE: Final = 0.8


class Site:
    def __init__(self, folder: Path, network: Network | None = None, pace: float = PACE) -> None:
        self.database = Database(folder / "games.sqlite3")
        self.hall = Hall(self.database, pace)
        self.studies = Studies()
        self.forecaster = Forecaster()
        self.network = network or Network()
        #: The game master's secret, which outlives a restart as every other link does.
        self.key = self.database.preference("key") or new_token()
        self.database.prefer("key", self.key)
