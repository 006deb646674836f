"""The computer's play at a shared table: in the background, and at a pace that people can follow."""

import asyncio
import logging
from typing import Final

from wartable.engine.errors import WartableError
from wartable.engine.log import GAME_MASTER
from wartable.engine.pieces import NOBODY
from wartable.engine.steps import Decision
from wartable.session import autoplay
from wartable.session.table import Table

#: In pauses between bots' orders.
_LAST_LOOK: Final = 5
_SLOWNESS: Final = {"slow": 3, "normal": 1, "fast": 0.3, "instant": 0}


async def catch_up(table: Table, done: int | None = None) -> None:
    """Replays so many acts, or all, in a thread. Going back to there then holds up no other table."""
    await asyncio.to_thread(table.replayed, table.history[:done])


class Computer:
    """A task that wakes at every change to its table, and plays for as long as the move is its own."""

    def __init__(self, table: Table, pace: float) -> None:
        self._table = table
        self._pace = pace
        self._task: asyncio.Task[None] | None = None
        table.listeners.add(self._wake)
        self._wake()

    def _wake(self) -> None:
        if autoplay.is_due(self._table) and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._play())

    async def _play(self) -> None:
        table, watched = self._table, True
        try:
            while autoplay.is_due(table):
                waiting = table.game.state.waiting
                if isinstance(waiting, Decision):
                    shown = len(table.view(NOBODY).events)
                    await self._decide(waiting, self._pause(waiting.side) if watched else 0)
                    # A pause after a hidden unit's move would tell of it.
                    watched = len(table.view(NOBODY).events) != shown
                else:
                    # People who watch bots fight a smaller game get a moment to see how it ended.
                    look = _LAST_LOOK * self._pace * _SLOWNESS[table.settings.speed]
                    await asyncio.sleep(look if table.game.state.over else 0)
                    if autoplay.is_due(table) and table.game.state.waiting is waiting:
                        autoplay.carry_out(table, ())
        except Exception as error:
            if not isinstance(error, WartableError):
                logging.getLogger(__name__).exception("A bot failed.")
            table.trouble = f"The computer has stopped playing. {error}"
            table.announce()

    def _pause(self, side: int) -> float:
        """How long people are given to see one decision."""
        settings = self._table.settings
        paced = settings.last_round if settings.finishing else side in settings.bots
        return self._pace * _SLOWNESS[settings.speed] if paced else 0

    async def _decide(self, waiting: Decision, pause: float) -> None:
        table = self._table
        moment = (table.revision(GAME_MASTER), table.settings)
        thinking = asyncio.to_thread(autoplay.deciding(table, waiting))
        orders, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
        if autoplay.is_due(table) and moment == (table.revision(GAME_MASTER), table.settings):
            autoplay.carry_out(table, orders)
