"""Terror, and the Inspiring leader who resists it. `fear` judges whom they touch."""

from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.trait import Trait


class Terror(Trait):
    def __init__(self, dc: int) -> None:
        super().__init__("Terror", str(dc), strength=dc)

    def equip(self, kit: Kit) -> None:
        kit.dread = self


class Inspiring(Trait):
    def __init__(self, bonus: int) -> None:
        super().__init__("Inspiring", str(bonus), strength=bonus)

    def equip(self, kit: Kit) -> None:
        kit.courage = self
