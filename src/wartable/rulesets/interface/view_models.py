"""What a ruleset hands to front ends to show. These are plain values with no rules in them."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from wartable.engine.dice import Line, Pool
from wartable.engine.distributions import Chances
from wartable.engine.hexes import NOWHERE
from wartable.engine.orders import Order


class Stat(NamedTuple):
    """A labelled value on a card, and the key of the rule behind it."""

    label: str
    value: str
    rule: str = ""


class Badge(NamedTuple):
    """A condition shown on a counter. `mark` is one or two characters."""

    mark: str
    label: str
    rule: str


class Figure(NamedTuple):
    """Somebody whose deeds a chronicle tells: the leader of a unit, a hero, or with no unit a commander."""

    name: str
    side: int
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class Counter:
    """A unit as it is drawn. `strength` is what it has left of `full`: morale, hit dice or the like."""

    id: str
    name: str
    icon: str
    side: int
    at: int
    status: str
    strength: int
    full: int
    facing: int | None = None
    badges: tuple[Badge, ...] = ()
    engaged: tuple[str, ...] = ()
    hidden: bool = False
    #: It has had its activation or its order.
    spent: bool = False
    #: Its activation is under way.
    active: bool = False
    #: How much of its strength is that of units which have joined it, and have counters of their own.
    lent: int = 0
    #: The picture of the hero who leads it, or whom it is.
    portrait: str = ""

    @property
    def own_strength(self) -> int:
        return self.strength - self.lent


@dataclass(frozen=True, slots=True)
class Marker:
    """Something on a hex that is neither ground nor unit, such as a building."""

    at: int
    art: str
    label: str
    #: NOBODY for a structure that is nobody's, such as a bridge.
    side: int
    #: For a structure, which the map itself draws: what it has left of `full`.
    strength: int = 0
    full: int = 0


@dataclass(frozen=True, slots=True)
class Card:
    """A kind of unit, or one unit in play. `record` is the same for programs, as `units --json` gives it."""

    name: str
    icon: str
    stats: tuple[Stat, ...]
    traits: tuple[Line, ...] = ()
    notes: tuple[str, ...] = ()
    record: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class HeroCard:
    """A hero in play. `status` is `leading`, `safe`, `wounded`, `captured` or `dead`."""

    name: str
    #: NOBODY for one who has not been given a place.
    side: int
    status: str
    #: The id of the unit that they lead, or that they are.
    unit: str | None
    player: bool
    portrait: str
    #: Their numbers, and their traits and powers with the uses left.
    card: Card


@dataclass(frozen=True, slots=True)
class PowerCard:
    """Something that a unit in play can cast."""

    name: str
    rule: str
    #: Its range and effects, in a few words.
    summary: str
    #: Both are None if there is no limit.
    left: int | None
    uses: int | None
    #: The hexes within its range.
    reach: tuple[int, ...]
    #: Why it cannot be cast, if no choice casts it.
    hindrance: str


@dataclass(frozen=True, slots=True)
class Choice:
    """One thing that a player can pick, as the orders that do it.

    `kind` is `move` (picked by its hex), `attack` or `aid` (picked by its target), `place` (picked by its
    group, then its hex) or `option` (a button). Those of one `group` belong together, as formations do.
    """

    kind: Literal["move", "attack", "aid", "place", "option"]
    label: str
    orders: tuple[Order, ...]
    rule: str
    group: str = ""
    #: Where the unit ends up, or where something is placed.
    at: int = NOWHERE
    path: tuple[int, ...] = ()
    cost: int | None = None
    target: str = ""
    #: For a cast, the power's name and the hexes that it would act on.
    power: str = ""
    area: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Forecast:
    """The exact odds of one attack."""

    title: str
    pools: tuple[tuple[str, Pool], ...]
    #: What the target stands to lose, such as `morale`, and the chances of losing 0, 1, 2 … of it.
    #: It is empty for a roll at which nothing can be lost, whose notes give its odds.
    measure: str
    losses: Chances
    notes: tuple[str, ...] = ()
    #: The target is on the attacker's own team.
    friendly: bool = False


class DuelChances(NamedTuple):
    """The chances that the first of two units wins and loses a duel. What is left over is a tie."""

    wins: float
    loses: float

    def outcomes(self, first: str, second: str) -> list[tuple[str, float]]:
        """Both chances with their labels, in which two of a kind are told apart by their parts."""
        if first == second:
            first, second = "The attacker", "The defender"
        return [(f"{first} wins", self.wins), (f"{second} wins", self.loses)]


@dataclass(frozen=True, slots=True)
class Odds:
    """A calculator's answer. `record` is the same for programs, as `odds --json` gives it."""

    attack: Forecast
    record: dict[str, Any]
    #: How a fight to the finish ends, where the ruleset has one: each outcome and its chance.
    duel: tuple[tuple[str, float], ...] = ()
    duel_note: str = ""
