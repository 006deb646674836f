"""All that one running server holds."""

from pathlib import Path

from wartable.store.database import Database
from wartable.store.seats import new_token
from wartable.web.network import Network


class Site:
    def __init__(self, folder: Path, network: Network | None = None, pace: float = 0.7) -> None:
        """`pace` is how many seconds a bot leaves between its moves, for people to follow them."""
        self.database = Database(folder / "games.sqlite3")
        self.network = network or Network()
        #: The game master's secret, which outlives a restart as every other link does.
        self.key = self.database.preference("key") or new_token()
        self.database.prefer("key", self.key)
