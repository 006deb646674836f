"""The table of a ruleset's orders, by which they are checked, listed and explained."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from sys import maxsize
from typing import TYPE_CHECKING, Any, Final

from wartable.engine.errors import IllegalOrder, MalformedOrder
from wartable.engine.flow import EndTurn
from wartable.engine.missions.orders import NOTATION
from wartable.engine.names import Named, unknown
from wartable.engine.orders import Order, Words
from wartable.engine.pieces import Piece
from wartable.engine.steps import Step

if TYPE_CHECKING:
    from wartable.engine.state import AnyState


def no_words(state: Any, unit: Any) -> Iterable[Words]:
    return [()]


class Verb:
    """One kind of order. For an order to a whole side, its functions are given None as the unit."""

    def __init__(
        self,
        name: str,
        takes: str,
        help: str,
        rule: str,
        plan: Callable[[Any, Any, Any], Step],
        wordings: Callable[[Any, Any], Iterable[Words]] = no_words,
        needs: str = "",
        in_activation: bool = True,
        whole_turn: bool = False,
        all_legal: bool = False,
    ) -> None:
        self.name: Final = name
        #: What follows the verb, such as HEX. With `…` it may be several words, and in brackets none.
        self.takes: Final = takes
        self.help: Final = help
        self.rule: Final = rule
        #: Checks the order and returns the step that carries it out. It changes nothing.
        self.plan: Final = plan
        #: Every wording worth trying. Whatever `plan` accepts of these is the list of legal orders.
        self.wordings: Final = wordings
        #: The name of what a unit must have to take it, such as a trait.
        self.needs: Final = needs
        #: False for an order that can be given in anybody's turn.
        self.in_activation: Final = in_activation
        #: True for an order that its activation allows for the whole of its side's turn.
        self.whole_turn: Final = whole_turn
        #: The wordings are all legal already, so listing them need not plan each.
        self.all_legal: Final = all_legal
        #: Then `plan` is given the hexes by number, in place of the words.
        self.takes_hexes: Final = takes in ("HEX", "HEX…")
        self.fewest: Final = 1 if takes and not takes.startswith("[") else 0
        self.most: Final = maxsize if "…" in takes or " " in takes else 1 if takes else 0

    @property
    def form(self) -> str:
        return f"{self.name} {self.takes}".rstrip()


@dataclass(frozen=True)
class Reply:
    """An order that only answers a question, which checks it. At any other time it gets this refusal."""

    name: str
    form: str
    #: Empty for one that this ruleset never asks for.
    help: str
    rule: str
    refusal: str


def _plan_end(state: Any, unit: Any, words: Words) -> Step:
    return EndTurn()


END_TURN: Final = Verb("end", "", "end this side's turn", "round", _plan_end, all_legal=True)
NO_REACTION: Final = Reply("pass", "pass", "", "round", "There is nothing to decline. 'end' ends the turn.")


class Verbs:
    """All of a ruleset's orders: to one unit, to a whole side, and in reply to a question."""

    def __init__(
        self,
        unit: Iterable[Verb],
        side: Iterable[Verb] = (END_TURN,),
        replies: Iterable[Reply] = (NO_REACTION,),
        rule: str = "activation",
    ) -> None:
        self.unit = {verb.name: verb for verb in unit}
        self.side = {verb.name: verb for verb in side}
        self.replies = {reply.name: reply for reply in replies}
        #: The key of the rule that says which units can take orders.
        self.rule = rule
        #: The orders that name no unit.
        self.side_words: tuple[str, ...] = (*self.side, "pass", "concede")

    def plan(self, state: AnyState, order: Order) -> Step:
        """The step that carries out an order given between steps. It changes nothing, and may refuse."""
        verb = (self.unit if order.unit else self.side).get(order.verb)
        if verb is None:
            raise self._refusal(state, order)
        unit = state.unit(order.unit) if order.unit else None
        given = order.hexes(state.board.grid) if verb.takes_hexes else order.words
        if not verb.fewest <= len(given) <= verb.most:
            raise MalformedOrder(f"The order's form is: {f'{unit} ' if unit else ''}{verb.form}")
        if unit is None:
            return verb.plan(state, None, given)
        state.require_able(unit, verb)
        return state.activate(unit, verb, verb.plan(state, unit, given))

    def legal(self, state: AnyState, unit: Piece | None) -> list[Order]:
        """What may be ordered between steps: of one unit, or with None of the side whose turn it is."""
        found: list[Order] = []
        for verb in (self.side if unit is None else self.unit).values():
            if unit is None or state.is_able(unit, verb):
                id = "" if unit is None else unit.id
                orders = [Order(id, verb.name, words) for words in verb.wordings(state, unit)]
                found += orders if verb.all_legal else [order for order in orders if state.allows(order)]
        return found

    def notation(self) -> tuple[tuple[str, str], ...]:
        """Each order's form and what it does."""
        return (
            *[(f"UNIT {verb.form}", verb.help) for verb in self.unit.values()],
            *[(reply.form, reply.help) for reply in self.replies.values() if reply.help],
            *[(verb.form, verb.help) for verb in self.side.values()],
            *NOTATION,
            ("concede", "give up, and withdraw this side's units"),
        )

    def _refusal(self, state: AnyState, order: Order) -> Exception:
        word = order.verb
        if word in self.replies:
            return IllegalOrder(self.replies[word].refusal, self.replies[word].rule)
        if word in ("deploy", "ready"):
            return IllegalOrder(
                "Units are deployed before round 1, and only those that have no hex.", "deployment"
            )
        if word in self.side:
            instead = " One unit finishes with 'done'." if word == "end" and "done" in self.unit else ""
            form = self.side[word].form
            return MalformedOrder(f"That order is for the whole side, and its form is: {form}.{instead}")
        if order.unit:
            state.unit(order.unit)
            return MalformedOrder(unknown("order", word, self.unit))
        if word in Named("unit", state.ids.items()):
            return MalformedOrder(f"Say what {word} should do, as in: {word} move B2")
        if word in self.unit:
            example = next((unit.id for unit in state.units if not unit.hidden), "UNIT")
            return MalformedOrder(f"Name the unit first, as in: {example} {word}")
        return MalformedOrder(unknown("order", word, self.side_words))
