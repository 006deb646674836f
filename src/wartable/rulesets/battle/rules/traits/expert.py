"""Expert in a terrain type."""

from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.pools import PoolBuilder, PoolTrait


class Expert(PoolTrait):
    """Frees a unit of one terrain type's cost and penalties, and denies its cover to the unit's targets."""

    def __init__(self, terrain: str) -> None:
        super().__init__(expert_name(terrain))
        self.rule = "expert"
        self.terrain = terrain

    def equip(self, kit: Kit) -> None:
        kit.at_home += (self.terrain,)
        kit.opposes = True

    def shape(self, pool: PoolBuilder) -> None:
        dice = self._terrain_dice(pool)
        if dice < 0:
            pool.offsets.append((self, -dice, f"{self.terrain} expert"))

    def oppose(self, pool: PoolBuilder) -> None:
        dice = 0 if pool.attacking else self._terrain_dice(pool)
        if dice > 0:
            pool.offsets.append((self, -dice, f"attacker is a {self.terrain} expert"))

    def _terrain_dice(self, pool: PoolBuilder) -> int:
        ground = pool.own.ground
        if ground is None or ground.terrain.name != self.terrain:
            return 0
        return pool.dice_from(ground.terrain)


def expert_name(terrain: str) -> str:
    return f"{terrain.title()} Expert"
