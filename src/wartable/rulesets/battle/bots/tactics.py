"""What bots and analysis need to know of a battle."""

from collections.abc import Sequence

from wartable.core.bots import Bot
from wartable.core.orders import Order
from wartable.core.ruleset import Tactics
from wartable.rulesets.battle.bots.rush import RushBot
from wartable.rulesets.battle.rules.state import Battle


class BattleTactics(Tactics[Battle]):
    def rush(self) -> Bot:
        return RushBot()

    def quick(self) -> Bot:
        return RushBot()

    def worth(self, state: Battle, team: int) -> float:
        total = sum(unit.morale for unit in state.units)
        return sum(unit.morale for unit in state.units if unit.team == team) / total if total else 0.5

    def candidates(self, view: Battle, side: int) -> list[Sequence[Order]]:
        return [self.quick().choose(view, side)]
