"""The ruleset interface: all that the layers above may know of `battle`, `squad` or `realm`.

It comes in parts, each loaded only when it is first needed. `Format` and `Display` are required, and
`rulesets.base` has most of both.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from wartable.engine.board import Legend
from wartable.engine.bots import Bot
from wartable.engine.changes import Change
from wartable.engine.dice import Roll
from wartable.engine.edits import Edit
from wartable.engine.errors import BadInput
from wartable.engine.heroes import Hero
from wartable.engine.lands import Land
from wartable.engine.missions.aims import prospects
from wartable.engine.orders import Order
from wartable.engine.pieces import NOBODY
from wartable.engine.state import AnyState
from wartable.engine.steps import Over
from wartable.rulesets.interface.conversions import Conversion
from wartable.rulesets.interface.fields import Field, Values
from wartable.rulesets.interface.monsters import Converter
from wartable.rulesets.interface.rulebook import Rule
from wartable.rulesets.interface.view_models import (
    Card,
    Choice,
    Counter,
    DuelChances,
    Figure,
    Forecast,
    HeroCard,
    Marker,
    Odds,
    PowerCard,
    Stat,
)
from wartable.rulesets.interface.workshop import Workshop
from wartable.rulesets.interface.zooming import Zooming

#: Plain data, as JSON or YAML holds it.
Document = dict[str, Any]

S = TypeVar("S", bound=AnyState)


@dataclass(frozen=True, eq=False)
class Catalog:
    """The units, traits and terrain that can be named: the bundled pack, with any others laid over it."""

    #: All of it as one pack.
    document: Document
    legend: Legend[Land]
    #: What looked wrong in the last pack added, though it can be used.
    warnings: tuple[BadInput, ...]


C = TypeVar("C", bound=Catalog)


@dataclass(frozen=True, eq=False)
class Scenario:
    """A checked scenario, ready to play any number of times."""

    ruleset: "Ruleset"
    #: The scenario with its ids and house rules filled in and the whole catalog as its `pack`.
    document: Document
    catalog: Catalog
    #: The units as deployed, before any roll. Copy it; never play on it.
    opening: AnyState
    warnings: tuple[BadInput, ...] = ()

    @property
    def name(self) -> str:
        """Its title."""
        return str(self.document["name"])


class Format(ABC, Generic[S, C]):
    """Turns documents into the rules' own values, and back. Mistakes raise BadInput with a path."""

    #: Whether a hero is a unit of their own, and needs none to lead.
    heroes_stand_alone: ClassVar[bool] = False

    @abstractmethod
    def catalog(self, pack: Document | None = None, base: C | None = None) -> C:
        """A pack laid over `base`, or over the bundled one."""

    @abstractmethod
    def scenario(self, document: Document, base: C | None = None) -> Scenario:
        """Checks a scenario. `base` holds the packs that it includes."""

    @abstractmethod
    def snapshot(self, state: S) -> Document:
        """The whole of a state or a view with an empty stack, in a scenario's terms."""

    @abstractmethod
    def restore(self, scenario: Scenario, snapshot: Document) -> S:
        """The state that a snapshot holds."""

    @abstractmethod
    def change(self, scenario: Scenario, document: Document) -> Change:
        """Reads one of an edit's changes into a step, which can be run at any pause of this scenario."""

    @abstractmethod
    def edited(self, scenario: Scenario, state: S, edit: Edit) -> S:
        """A new state with the game master's changes made, and told in the old state's log."""

    @abstractmethod
    def army(self, state: S, side: int, long_rest: bool) -> Document:
        """A side's survivors, the withdrawn included, as a scenario's side but with no hexes."""

    @abstractmethod
    def marching(
        self, scenario: Scenario, state: S, side: int, long_rest: bool, without: Collection[Figure] = ()
    ) -> Document:
        """The `army` as it marches on: with whatever only its scenario remembers, and less some figures."""

    def rejoin(self, state: S, units: list[Document], hero: Hero, long_rest: bool) -> Document | None:
        """Puts a hero who has no unit among a marching army's, and gives the entry that they are now in."""
        return None

    @abstractmethod
    def encamp(
        self,
        scenario: Scenario,
        side: int,
        units: Sequence[Document],
        vacated: Sequence[Document],
        near: int,
        hosts: Mapping[str, str],
    ) -> list[Document]:
        """An army's units placed in a scenario: where the `vacated` units stood, then around a hex.

        `hosts` gives, by id, the unit that each joined hero stays with.
        """

    @abstractmethod
    def house_rules(self) -> list[Field]:
        """The house rules that there are, each with its usual value."""

    @abstractmethod
    def side_fields(self, catalog: C) -> list[Field]:
        """What a scenario may say of a side, besides its name, team and units."""

    def new_side(self, catalog: C, name: str, at: str) -> Document:
        """The least that a scenario must say of a side whose camp is the hex `at`."""
        return {"name": name, "units": []}

    @abstractmethod
    def unit_fields(self, catalog: C, in_play: bool) -> list[Field]:
        """What a scenario, or an edit in play, may say of a unit, besides its id, kind and hex."""

    def side_edit_fields(self, state: S, side: int) -> list[Field]:
        """What an edit in play may say of a side. Each field's default is its value now."""
        return []

    @abstractmethod
    def workshop(self) -> Workshop[C]:
        """The homebrew forms that follow from its specs."""

    @abstractmethod
    def rulebook(self, catalog: C, house_rules: Values) -> list[Rule]:
        """Every rule in words, with this catalog's homebrew and these house rules."""


class Display(ABC, Generic[S, C]):
    """What people see. Each method takes a view, or the game master's whole state."""

    #: What a unit loses when it is harmed: one of it, and several.
    measure: tuple[str, str] = ("strength", "strength")

    @property
    @abstractmethod
    def notation(self) -> tuple[tuple[str, str], ...]:
        """Each order's form and what it does, for help."""

    @abstractmethod
    def bestiary(self, catalog: C) -> list[Card]:
        """A card for each kind of unit."""

    @abstractmethod
    def counters(self, view: S) -> list[Counter]:
        """Every unit that the view may know the whereabouts of, on the map or off it."""

    @abstractmethod
    def card(self, view: S, id: str) -> Card:
        """The card of one unit in play."""

    @abstractmethod
    def unit_record(self, view: S, id: str) -> Document:
        """A unit's entry in the position that `--json` gives."""

    @abstractmethod
    def choices(self, view: S, id: str) -> list[Choice]:
        """What a unit's side can pick for it between steps, attacks that need a move first included."""

    @abstractmethod
    def side_choices(self, view: S, side: int) -> list[Choice]:
        """What a side can pick that is for no one unit, or else its answers to the question it is asked."""

    @abstractmethod
    def forecast(self, view: S, orders: Sequence[Order]) -> list[Forecast]:
        """The attacks that a choice's orders would set off: its own first, then any in return."""

    def plain_order(self, view: S, id: str, at: int) -> Order:
        """What picking a hex most simply means for a unit. Where no choice fits, its refusal says why."""
        other = view.unit_at(at)
        return Order(id, "attack", (other.id,)) if other else Order(id, "move", (view.board.grid.names[at],))

    def drawn_in(self, view: S, order: Order) -> list[str]:
        """The other units whose own orders or limited uses an order would spend."""
        return []

    def full_uses(self, view: S, id: str) -> dict[str, int]:
        """What a unit can do only so many times, named as in a scenario's `uses`, and how many."""
        return {}

    def markers(self, view: S) -> list[Marker]:
        """What is on the map besides ground and units."""
        return []

    def figures(self, view: S) -> list[Figure]:
        """Those who have names of their own."""
        return []

    def heroes(self, view: S) -> list[HeroCard]:
        """The heroes that the view may know of, wherever they are."""
        return []

    def powers(self, view: S, id: str) -> list[PowerCard]:
        """What a unit can cast, whether or not it can now."""
        return []

    def spares(self, view: S) -> tuple[list[Counter], list[Marker]]:
        """One of each kind of unit and marker that a side may gain in play, for a printed game to cut out."""
        return [], []

    def side_stats(self, view: S, side: int) -> list[Stat]:
        """What to show beside a side's name, such as its points or the activations it has left."""
        return []


class Calculator(ABC, Generic[C]):
    """Exact odds away from any map."""

    #: Whether two kinds of unit can be set to fight to the finish, by `duel`.
    has_duels = False

    @abstractmethod
    def options(self, catalog: C) -> list[Field]:
        """What may be said of the attack. The key `defender_in` is the flag `--defender-in`."""

    @abstractmethod
    def odds(self, catalog: C, attacker: str, defender: str, options: Values, house_rules: Values) -> Odds:
        """The odds of one attack. `options` has a value, already read by its field, for every key."""

    def targets(self, catalog: C) -> list[str]:
        """What may be named as the defender besides a kind of unit, such as a gate."""
        return []

    def duel(self, catalog: C, first: str, second: str, house_rules: Values) -> DuelChances | None:
        """The odds of a fight to the finish on equal terms, or None if they cannot be worked out."""
        return None


class Tactics(ABC, Generic[S]):
    """What bots and analysis need to know."""

    #: The yardstick: it walks at the nearest enemy and attacks.
    rush: Callable[[], Bot]
    #: A sensible player that does not search.
    quick: Callable[[], Bot]
    #: How many orders and rolls a search may play for one decision: fewer, the slower the quick bot.
    effort = 6000

    def worth(self, state: S, team: int) -> float:
        """How well a team stands, from 0 (lost) to 1 (won)."""
        if isinstance(state.waiting, Over):
            return 0.5 if state.waiting.winner == NOBODY else float(state.waiting.winner == team)
        strength = self.estimate(state, team)
        return prospects(state, team, strength) if state.mission.goals else strength

    @abstractmethod
    def estimate(self, state: S, team: int) -> float:
        """Judges `worth` in a game that is not over, leaving any goals aside."""

    @abstractmethod
    def candidates(self, view: S, side: int) -> list[Sequence[Order]]:
        """A few plans worth searching at this decision, the likeliest to be best first."""

    def margin(self, view: S) -> float:
        """How much more `worth` than the first plan another must show in an even game, to be chosen.

        Quick bots play the copies on, and so misjudge a first plan that is better than their own.
        """
        return 0.0

    def orders_for(self, view: S, side: int, ids: frozenset[str]) -> Sequence[Order]:
        """The quick bot's next orders in a side's turn, for these units alone. None once they are done."""
        plans = (self.quick().choose(view, side), *self.candidates(view, side))
        return next((plan for plan in plans if all(order.unit in ids for order in plan)), ())

    def guess(self, view: S, team: int, chance: Random) -> S:
        """A whole game that fits a team's view, with what is hidden guessed."""
        return view.copy()

    def rolled_for(self, state: S, roll: Roll) -> Hashable:
        """What the waiting roll is for: a search gives it the same luck after every plan.

        None ties its luck to the roll before it.
        """
        purpose = state.purpose()
        return state.round, state.turn, roll.side, purpose.units[:1], purpose.rule, roll.faces


class Tunable(NamedTuple):
    """A number in a scenario that makes its side stronger as it rises, and how far it may plausibly go."""

    side: int
    #: The id of the unit that it belongs to, or nothing if it is the side's own.
    unit: str
    #: The keys that lead to it from that unit's or side's entry. They need not be there yet.
    path: tuple[str, ...]
    label: str
    value: int
    least: int
    most: int
    #: A first guess at what one more is worth, in units. Balancing corrects it from the games it plays.
    step_worth: float


class Balancing:
    """What balancing may change, besides adding, dropping and delaying units.

    `placed` is a unit's entry in a scenario's document.
    """

    def tunables(self, scenario: Scenario) -> list[Tunable]:
        """The numbers that may be raised or lowered."""
        return []

    def recruit(self, scenario: Scenario, placed: Document) -> Document | None:
        """The entry for another unit of this kind, less its id and hex. None if it is one of a kind."""
        return {key: placed[key] for key in ("unit", "facing", "arrives") if key in placed}

    def may_drop(self, scenario: Scenario, placed: Document) -> bool:
        """Whether a unit may be left out. The story needs some, such as one with a named hero."""
        return True


class Parts(NamedTuple):
    """Where a ruleset's parts are in its package, each as `module:name`. Those that it lacks are empty."""

    format: str
    display: str
    calculator: str = ""
    tactics: str = ""
    balancing: str = ""
    converter: str = ""
    conversions: str = ""
    zooming: str = ""


@dataclass(eq=False)
class Ruleset:
    """One game's rules, and the parts that fit them to the rest of wartable, each imported on first use."""

    name: str
    #: One line on what it is for.
    summary: str
    #: Raised whenever a change to the rules could make an old save's answers play out differently.
    rules_version: int
    #: The package that holds its parts and its `data` folder.
    package: str
    parts: Parts

    @cached_property
    def format(self) -> Format[Any, Any]:
        """How its documents are read and written."""
        return cast(Format[Any, Any], self._imported(self.parts.format)(self))

    @cached_property
    def display(self) -> Display[Any, Any]:
        """What people see of its games."""
        return cast(Display[Any, Any], self._imported(self.parts.display)())

    @cached_property
    def calculator(self) -> Calculator[Any] | None:
        """Its odds away from any map, if it can work them out."""
        return self._imported(self.parts.calculator)() if self.parts.calculator else None

    @cached_property
    def tactics(self) -> Tactics[Any] | None:
        """Its own bots. With none, only the random bot plays it."""
        return self._imported(self.parts.tactics)() if self.parts.tactics else None

    @cached_property
    def balancing(self) -> Balancing:
        """What balancing may change besides the number of units."""
        return self._imported(self.parts.balancing)() if self.parts.balancing else Balancing()

    @cached_property
    def converter(self) -> Converter | None:
        """How it imports monsters and rosters, if it does."""
        return self._imported(self.parts.converter)() if self.parts.converter else None

    @cached_property
    def conversions(self) -> tuple[Conversion, ...]:
        """What it offers to `wartable convert`."""
        return self._imported(self.parts.conversions) if self.parts.conversions else ()

    @cached_property
    def zooming(self) -> Zooming[Any] | None:
        """How its attacks are fought out in a smaller game, if they can be."""
        return self._imported(self.parts.zooming)() if self.parts.zooming else None

    @cached_property
    def workshop(self) -> Workshop[Any]:
        """What it tells the editor and the homebrew designer."""
        return self.format.workshop()

    def _imported(self, part: str) -> Any:
        module, _, name = part.partition(":")
        return getattr(import_module(f"{self.package}.{module}"), name)
