"""Expert in a terrain type."""

from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.trait import Trait


class Expert(Trait):
    def __init__(self, terrain: str) -> None:
        super().__init__(expert_name(terrain))
        self.rule = "expert"
        self.terrain = terrain

    def equip(self, kit: Kit) -> None:
        kit.expert_in += (self.terrain,)


def expert_name(terrain: str) -> str:
    return f"{terrain.title()} Expert"
