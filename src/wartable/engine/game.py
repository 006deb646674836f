"""A game: a scenario, a seed, and the answers given so far. Everything else follows from those."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wartable.engine.bots import Bot
from wartable.engine.dice import Roll, Throw, seeded_throw
from wartable.engine.edits import Edit
from wartable.engine.errors import IllegalOrder, NeedsPrelude
from wartable.engine.log import Event
from wartable.engine.orders import Order
from wartable.engine.results import Result
from wartable.engine.state import AnyState
from wartable.engine.steps import Decision

if TYPE_CHECKING:
    from wartable.rulesets.interface.ruleset import Document, Scenario

Answer = Order | Throw | Edit | Result


@dataclass(frozen=True)
class Checkpoint:
    """A place to go on from without the answers that led to it."""

    snapshot: Document
    public_rolls: int
    #: The read-only history before it.
    log: tuple[Event, ...]


class Game:
    """One play of a scenario: its answers, and the state and log that follow from them.

    `narrate=False` keeps no log. `origin` starts it from a checkpoint instead of the deployment.
    A search gives `state`, its own copy to play on from any pause, and `dice` to answer in place of the seed.
    """

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        narrate: bool = True,
        origin: Checkpoint | None = None,
        state: AnyState | None = None,
        dice: Callable[[AnyState, Roll], Throw] | None = None,
    ) -> None:
        self.scenario = scenario
        self.seed = seed
        self.origin = origin
        self.answers: list[Answer] = []
        self.public_rolls = origin.public_rolls if origin else 0
        self.log: list[Event] = list(origin.log) if origin else []
        #: An order that waits for the rolls that its prelude set off.
        self.held: Order | None = None
        #: The unfinished smaller game that its save held, until a table takes that up.
        self.smaller: Document | None = None
        self._narrate = narrate
        self._rested_after: int | None = None
        self._dice = dice
        if state is not None:
            self.state: AnyState = state
        elif origin:
            self.state = scenario.ruleset.format.restore(scenario, origin.snapshot)
        else:
            self.state = scenario.opening.copy()
        self.state.log = self.log if narrate else None
        if not origin and state is None:
            self.state.begin()
        self.state.advance()

    def answer(self, answer: Answer) -> None:
        """Takes exactly this answer, or refuses it and changes nothing."""
        state = self.state
        at_rest = not state.stack
        if isinstance(answer, Order):
            state.give(answer)
            if self.held is not None and answer.verb == "concede":
                self.held = None
        elif isinstance(answer, Throw):
            if not state.throw(answer).secret:
                self.public_rolls += 1
        elif isinstance(answer, Result):
            state.conclude(answer)
        elif not at_rest:
            raise IllegalOrder(
                "A roll or a reaction is waiting: finish it, or take the order back, first.", "edits"
            )
        else:
            self.state = self.scenario.ruleset.format.edited(self.scenario, state, answer)
        if at_rest:
            self._rested_after = len(self.answers)
        self.answers.append(answer)
        self.smaller = None

    def give(self, answer: Answer | str) -> None:
        """Takes an answer as a person gives it: text will do, and an order's prelude is sent for it."""
        given = self.state.read(answer) if isinstance(answer, str) else answer
        if given is None:
            return
        try:
            self.answer(given)
        except NeedsPrelude as refusal:
            assert isinstance(given, Order)
            self.answer(refusal.first)
            self.held = given
        if self.held is not None:
            self._release()

    def roll(self, typed: Container[int] = (), typed_secrets: bool = False) -> None:
        """Lets the seed answer rolls until a decision comes, or a roll of one of the `typed` sides."""
        while isinstance(roll := self.state.waiting, Roll):
            if typed_secrets if roll.secret else roll.side in typed:
                return
            dice = self._dice
            self.answer(
                seeded_throw(self.seed, self.public_rolls, roll) if dice is None else dice(self.state, roll)
            )
            if self.held is not None:
                self._release()

    def follow(self, plan: Sequence[Order], typed: Container[int] = (), typed_secrets: bool = False) -> None:
        """Gives a plan's orders, with the seed's dice between, for as long as nothing interrupts it."""
        state = self.state
        self.give(plan[0])
        if state.stack:
            self.roll(typed, typed_secrets)
        round, turn = state.round, state.turn
        for order in plan[1:]:
            if state.stack or state.turn != turn or state.round != round:
                return
            try:
                self.give(order)
            except IllegalOrder:
                return
            if state.stack:
                self.roll(typed, typed_secrets)

    def run(self, bots: Mapping[int, Bot], typed: Container[int] = (), typed_secrets: bool = False) -> None:
        """Plays on until a person or a smaller game must answer, or the game is over."""
        self.roll(typed, typed_secrets)
        while isinstance(waiting := self.state.waiting, Decision) and waiting.side in bots:
            view = self.state.glance(self.state.sides[waiting.side].team)
            self.follow(bots[waiting.side].choose(view, waiting.side), typed, typed_secrets)

    def replayed(self, answers: Iterable[Answer], seed: int | None = None) -> Game:
        """A new game from the same start. Undo is a shorter list, and a branch is one with a new seed."""
        game = Game(self.scenario, self.seed if seed is None else seed, self._narrate, self.origin)
        for answer in answers:
            game.answer(answer)
        return game

    def checkpoint(self) -> Checkpoint | None:
        """The game when its stack was last empty. There is none before the opening rolls are made."""
        if not self.state.stack:
            snapshot = self.scenario.ruleset.format.snapshot(self.state)
            return Checkpoint(snapshot, self.public_rolls, tuple(self.log))
        if self._rested_after is None:
            return None
        return self.replayed(self.answers[: self._rested_after]).checkpoint()

    def _release(self) -> None:
        if self.held is not None and not self.state.stack:
            order, self.held = self.held, None
            # What the prelude set off may have ended the game or routed the unit.
            if self.state.allows(order):
                self.answer(order)
