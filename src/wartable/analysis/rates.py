"""A chance, estimated by counting."""

from math import sqrt
from typing import Final, NamedTuple

from wartable.engine.percents import percent

#: Standard deviations to either side of a 95% interval.
Z: Final = 1.959964


class Rate(NamedTuple):
    """How often something happened in a number of games.

    Its interval is Wilson's, which holds near 0 and 1 and for few games.
    """

    times: int
    games: int

    @property
    def chance(self) -> float:
        return self.times / self.games if self.games else 0.0

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        if not self.games:
            return 0.5
        return Z * sqrt(self.times * (1 - self.chance) + Z * Z / 4) / (self.games + Z * Z)

    @property
    def low(self) -> float:
        return self._middle - self.margin if self.times else 0.0

    @property
    def high(self) -> float:
        return self._middle + self.margin if self.times < self.games else 1.0

    @property
    def _middle(self) -> float:
        return (self.times + Z * Z / 2) / (self.games + Z * Z)

    @property
    def interval(self) -> str:
        return f"{percent(self.low, 1)} to {percent(self.high, 1)}"

    def __str__(self) -> str:
        return f"{percent(self.chance, 1)} ({self.interval})"

    def record(self) -> dict[str, float]:
        return {"chance": self.chance, "low": self.low, "high": self.high}
