"""What balancing found."""

from dataclasses import dataclass
from typing import Final

from wartable.analysis.balance.changes import Change
from wartable.analysis.balance.remedies import Remedy
from wartable.analysis.rates import Rate
from wartable.engine.percents import percent
from wartable.rulesets.interface.ruleset import Scenario

#: How near the target counts as reaching it.
TOLERANCE: Final = 0.05


def reaches(rate: Rate, target: float) -> bool:
    return abs(rate.chance - target) <= TOLERANCE + 1e-9


def misses(rate: Rate, target: float) -> bool:
    """Whether it is too far off for luck to be the cause."""
    return not reaches(rate, target) and not rate.low <= target <= rate.high


@dataclass(frozen=True)
class Proposal:
    """The changes that balancing found, with the win chance before and after them."""

    original: Scenario
    scenario: Scenario
    side: int
    target: float
    changes: tuple[Change, ...]
    before: Rate
    #: From seeds that played no part in choosing the changes.
    after: Rate
    bots: dict[str, str]
    games_played: int
    #: Where the target was not reached: larger changes that came nearer.
    remedies: tuple[Remedy, ...] = ()
    #: The locks left nothing to change.
    all_locked: bool = False
    #: The search was cut short, so `after` is from the games that chose the changes.
    stopped: bool = False

    @property
    def reached(self) -> bool:
        return not self.stopped and reaches(self.after, self.target)

    @property
    def outcome(self) -> str:
        """The word for the changed scenario, in its name and its file's."""
        return "balanced" if self.reached else "adjusted"

    @property
    def failed(self) -> bool:
        """Whether the battle is unfair and no small change helps, so that there is nothing to write."""
        return not self.reached and not self.changes

    @property
    def verdict(self) -> str:
        within = f"within {TOLERANCE * 100:.0f} points of {percent(self.target)}"
        if self.stopped:
            found = (
                "This is the nearest so far, and is not confirmed."
                if self.changes
                else "Nothing had helped yet."
            )
            return f"Stopped. {found}"
        if self.reached and self.after.margin > TOLERANCE:
            return f"That seems {within}, but it takes more games to be sure."
        if self.reached and self.changes:
            return f"That is {within}."
        if self.reached:
            return f"It is already {within}: nothing needs changing."
        if self.all_locked:
            return (
                f"It could not be brought {within}: everything is locked, so no small change could be tried."
            )
        if not misses(self.after, self.target):
            return f"That is not {within}, but with so few games it may be luck. Try more."
        nearest = "This is the nearest found." if self.changes else "No small change that was tried helped."
        rough = " With so few games the search is rough: try more." if self.after.margin > TOLERANCE else ""
        larger = "A larger change does better." if self.remedies else "No larger one did better."
        return f"It could not be brought {within}. {nearest}{rough} {larger}"

    def record(self) -> dict[str, object]:
        sides = self.original.opening.sides
        return {
            "side": sides[self.side].name,
            "target": self.target,
            "reached": self.reached,
            "changes": [
                {"text": change.text, "kind": change.kind, "side": sides[change.side].name}
                for change in self.changes
            ],
            "before": self.before.chance,
            "after": self.after.chance,
            "before_interval": [self.before.low, self.before.high],
            "after_interval": [self.after.low, self.after.high],
            "confirming_games": self.after.games,
            "games_played": self.games_played,
            "bots": self.bots,
            "remedies": [remedy.record() for remedy in self.remedies],
        }
