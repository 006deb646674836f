"""The machine that pauses. A state waits for a decision, a roll or a smaller game, or is over."""

from abc import ABC, abstractmethod
from typing import Any, Final, Self

from wartable.engine.battlefield import Battlefield, L, U
from wartable.engine.board import Board
from wartable.engine.dice import Roll, Throw
from wartable.engine.endings import Reason, Verdict, last_team
from wartable.engine.errors import BadInput, IllegalOrder, MalformedOrder, NeedsPrelude, WartableError
from wartable.engine.fates import spare_stranded
from wartable.engine.flow import BeginRound, Concede, EndActivation, EndTurnIfIdle
from wartable.engine.hexes import NOWHERE
from wartable.engine.missions import orders as mission_orders
from wartable.engine.missions.deployment import DEPLOYMENT, READY
from wartable.engine.missions.judging import REVIEW, count_final_goals, judge_alone
from wartable.engine.missions.mission import NO_MISSION, NO_PROGRESS
from wartable.engine.missions.secrets import brief
from wartable.engine.moves import Mover
from wartable.engine.names import possessive
from wartable.engine.objectives import objectives_held
from wartable.engine.orders import Order, Words, read_line
from wartable.engine.pieces import ACTIVE, IN_PLAY, NOBODY, WITHDRAWN, Side
from wartable.engine.placement import arrive, is_due, require_footing
from wartable.engine.results import Result
from wartable.engine.steps import TURN, Decision, Over, Purpose, Step, Steps, Waiting, Zoom, roll_event
from wartable.engine.verbs import Verb, Verbs
from wartable.engine.zoom import NEVER, WAYS, Fight

#: Orders that answer no question, and leave one waiting.
_ASIDES: Final = ("concede", mission_orders.STANCE)
_ENGINE_VERBS: Final = frozenset([*_ASIDES, mission_orders.CALL])
_UNBEGUN: Final = Decision(0)
_NO_RIVALS: Final = (NOBODY, NOBODY)


class State(Battlefield[U, L], ABC):
    """A whole game at one pause, or one team's view of it. Nothing here touches chance, time or files."""

    __slots__ = ("_rivals", "initiative", "stack", "turn", "waiting", "zoom", "zoomed")

    def __init__(
        self,
        board: Board[L],
        sides: tuple[Side, ...],
        teams: tuple[str, ...],
        occupants: list[int] | None = None,
    ) -> None:
        super().__init__(board, sides, teams, occupants)
        #: The sides, in their order of play.
        self.initiative: tuple[int, ...] = ()
        #: The side whose turn it is, which may not be the side that must decide.
        self.turn = 0
        self.stack: list[Step] = []
        self.waiting: Waiting = _UNBEGUN
        #: The house rule: whether attacks are fought out in a smaller game. And how many have been.
        self.zoom = NEVER
        self.zoomed = 0
        #: Two units of different teams, last seen in play. While both still are, the game goes on.
        self._rivals = _NO_RIVALS

    # What every ruleset supplies.

    @abstractmethod
    def copy(self) -> Self:
        """An independent state at the same pause, without the log."""

    @abstractmethod
    def verbs(self) -> Verbs:
        """The table of its orders."""

    @abstractmethod
    def mover(self, unit: U) -> Mover:
        """A unit as it may move now."""

    # The named points of a round, and the order of play. `flow` calls these.

    def begin(self) -> None:
        """Pushes the steps that open the game."""
        self.push(DEPLOYMENT, BeginRound())

    def round_begins(self) -> None:
        """Opens a round, before any roll for its order of play."""

    def turn_begins(self) -> None:
        """Opens a side's turn. Unless a ruleset says otherwise, its reinforcements arrive now."""
        self.tell("turn", "round", "{} turn", possessive(self.sides[self.turn].name), side=self.turn)
        for unit in self.units:
            if unit.side == self.turn and is_due(self, unit):
                arrive(self, unit)
        self.push(EndTurnIfIdle())

    def activation_ends(self) -> None:
        """Closes an activation, once objectives have been claimed."""

    def turn_ends(self) -> None:
        """Closes a side's turn."""

    def round_ends(self) -> None:
        """Closes a round, before the game is judged."""

    def settle(self) -> None:
        """Arranges whatever follows a concession or an edit, after all that is under way."""
        self.stack.insert(0, EndTurnIfIdle())

    def follow_up(self) -> None:
        """Pushes whatever must follow an event's edits at once, such as the rout of a unit left at 0."""

    def rolls_initiative(self) -> bool:
        """Whether the round that is beginning rolls for its order of play."""
        return not self.initiative

    def next_side(self, place: int) -> int:
        """The side to play next, counting from a place in the order of play, or NOBODY to end the round."""
        playing = self.sides_in()
        return next((side for side in self.initiative[place:] if side in playing), NOBODY)

    def sides_out(self) -> list[int]:
        """The sides that are out of the game, as they rank in the order of play."""
        return sorted(set(range(len(self.sides))) - self.sides_in())

    def can_act(self, side: int) -> bool:
        """Whether a side has anything to give orders to."""
        return any(unit.side == side and unit.status == ACTIVE for unit in self.units)

    # Endings.

    def last_round(self) -> int:
        """The round after which the teams' standing decides the game."""
        return 30

    def standing(self, team: int) -> dict[str, int]:
        """Counts what a team holds, the weightiest first."""
        return {"objectives": objectives_held(self, team)}

    def verdict(self) -> Verdict | None:
        """How the game ends as things stand, or None if it goes on."""
        units, (one, other) = self.units, self._rivals
        if one != NOBODY and units[one].status in IN_PLAY and units[other].status in IN_PLAY:
            return None
        first = next((unit for unit in units if unit.status in IN_PLAY), None)
        # From the far end, where another side's units are soonest found.
        for unit in reversed(units):
            if first is not None and unit.team != first.team and unit.status in IN_PLAY:
                self._rivals = (first.index, unit.index)
                return None
        return last_team(self.teams_left(), "is left")

    def concede(self, side: int) -> None:
        """Withdraws all of a side's units."""
        for unit in self.units:
            if unit.side == side and unit.status in IN_PLAY:
                self.remove(unit, WITHDRAWN)

    # Orders to units. `verbs` calls these.

    def require_able(self, unit: U, verb: Verb) -> None:
        """Refuses a kind of order that a unit cannot take now, whatever its words."""
        if unit.at == NOWHERE and self.where(unit) == NOWHERE:
            problem = f"{unit} cannot take orders while off the map ({unit.status})."
            raise IllegalOrder(problem, self.verbs().rule)
        if verb.in_activation and unit.side != self.turn:
            turn = possessive(self.sides[self.turn].name)
            raise IllegalOrder(f"It is {turn} turn, so {unit} cannot be activated.", "round")

    def activate(self, unit: U, verb: Verb, step: Step) -> Step:
        """Wraps an order's step in the unit's activation, which by default is that one order."""
        return Steps((step, EndActivation()))

    def prelude(self, order: Order) -> Order | None:
        """An order that must go before this one, such as `done` for the unit that acted last."""
        return None

    # Deployment. A unit that is being placed has its hex as `off_map_at`.

    def may_deploy(self, unit: U, at: int) -> bool:
        """Whether a unit may begin the game on a hex, if it is free."""
        return self.may_stand(unit, at)

    def may_hide(self, unit: U, at: int) -> bool:
        """Whether a unit may begin the game hidden on a hex."""
        return False

    def posting_verbs(self) -> tuple[str, ...]:
        """The orders, such as `face`, that a unit takes while it is being placed. They go to `post`."""
        return ()

    def post(self, unit: U, words: Words) -> None:
        """Sets how a unit that is being placed will stand, by what followed its hex. It may refuse."""
        if words:
            raise MalformedOrder(f"The order's form is: {unit} deploy HEX")

    # Edits and secrets.

    def displaced(self, unit: U, moved: bool) -> None:
        """Follows up an edit that moved a unit, or changed the ground under it. It may refuse."""
        require_footing(self, unit, unit.at)

    def reshaped(self, at: int) -> None:
        """Follows up an edit that changed a hex's ground. It may refuse."""

    def in_sight(self, team: int) -> Self:
        """The units and the pause as a team may know them. It may share parts with this state, or be it."""
        return self

    # The machine, which no ruleset changes.

    def read(self, line: str) -> Order | Throw | None:
        roll = self.waiting
        # How a line is read must not tell of a secret roll.
        by_digit = isinstance(roll, Roll) and roll.dice > 1 and roll.faces < 10 and not roll.secret
        answer = read_line(line, self.side_verbs(), by_digit)
        return mission_orders.reread(self, answer) if isinstance(answer, Order) else answer

    def plan(self, order: Order) -> Step:
        """Checks an order, as if its prelude had been given. It changes nothing."""
        try:
            usual = isinstance(self.waiting, Decision) and order.verb not in _ENGINE_VERBS
            if not usual and (step := self._plan_own(order)) is not None:
                return step
            return self.stack[-1].answer(self, order) if self.stack else self.verbs().plan(self, order)
        except BadInput as error:
            raise MalformedOrder(error.message) from None

    def _plan_own(self, order: Order) -> Step | None:
        """The orders and refusals that are the same in every ruleset."""
        waiting = self.waiting
        if isinstance(waiting, Over):
            raise IllegalOrder("The game is over.", "victory")
        if order.verb == "concede" and not order.unit:
            return self._plan_concession(self.side_of(order))
        if isinstance(waiting, Roll):
            raise IllegalOrder(f"A roll of {waiting} is waiting: give its faces with 'dice' first.", "dice")
        if order.verb == mission_orders.STANCE:
            return mission_orders.plan_stance(self, order)
        if order.verb == mission_orders.CALL and not order.unit:
            return mission_orders.plan_call(self, order)
        return None

    def _plan_concession(self, side: int) -> Step:
        if not self.in_game(side):
            raise IllegalOrder(f"{self.sides[side].name} has no units left to withdraw.", "victory")
        return Concede(side)

    def give(self, order: Order) -> None:
        """Carries out an order, as far as the next pause."""
        step = self.plan(order)
        if self.stack and order.verb not in _ASIDES:
            self.stack.pop()
        elif (first := self.prelude(order)) is not None:
            raise NeedsPrelude(first)
        self.stack.append(step)
        self.advance()

    def throw(self, throw: Throw) -> Roll:
        """Answers the waiting roll, and returns it."""
        roll = self.waiting
        if not isinstance(roll, Roll):
            raise IllegalOrder("No roll is waiting.", "dice")
        hits = throw.hits_for(roll)
        if self.log is not None:
            self.log.append(roll_event(self.round, self.purpose(), roll, throw.faces, hits))
        self.stack.pop().rolled(self, throw.faces, hits)
        self.advance()
        return roll

    def conclude(self, result: Result) -> None:
        """Settles the waiting attack by the result of its smaller game."""
        fight = self.stack[-1] if isinstance(self.waiting, Zoom) else None
        if not isinstance(fight, Fight):
            raise IllegalOrder("No attack is waiting for a result.", "zoom")
        self.stack[-1] = fight.settling(self, result, fought=True)
        self.advance()

    def advance(self) -> None:
        """Runs steps until one needs an answer or none is left."""
        stack = self.stack
        while stack:
            pause = stack[-1].pause(self)
            if pause is not None:
                self.waiting = pause
                return
            stack.pop().run(self)
        waiting = self.waiting
        if not (isinstance(waiting, Decision) and waiting.side == self.turn and waiting.kind == TURN):
            if isinstance(waiting, Over):
                return
            self.waiting = Decision(self.turn)
        # Judging may fire an event, which leaves more to do.
        if not self.judge() and stack:
            self.advance()

    def push(self, *steps: Step) -> None:
        """Has these done next, in this order."""
        if len(steps) == 1:
            self.stack.append(steps[0])
        elif steps:
            self.stack += steps[::-1]

    def judge(self) -> bool:
        """Ends the game if there is a verdict, and says whether there was."""
        verdict = self.verdict()
        if verdict is None:
            return False
        if self.mission.is_judged:
            judge_alone(self)
        else:
            self.finish(verdict)
        return self.over

    def review(self) -> None:
        """Settles an edit or a concession, and judges the mission by it, after all that is under way."""
        under_way = self.stack.copy()
        self.settle()
        if self.mission.is_judged and self.round:
            del self.stack[len(self.stack) - len(under_way) :]
            self.push(REVIEW)
            self.follow_up()
            self.stack += under_way

    def finish(self, verdict: Verdict) -> None:
        spare_stranded(self)
        count_final_goals(self)
        self.stack.clear()
        self.waiting = Over(verdict.winner, verdict.reason)
        self.tell("result", "victory", "{}: {}.", self.purpose().text, verdict.words)

    def adjourn(self) -> None:
        """Stops between two rounds with nothing decided, so no last goal is counted and no secret is told."""
        self.stack.clear()
        self.waiting = Over(NOBODY, Reason.NIGHTFALL)
        self.tell("result", "victory", "Night fell.")

    def copy_to(self, twin: "State[U, L]") -> None:
        """Copies what every state has, but for its units."""
        twin.ids = self.ids
        twin.heroes = self.heroes
        twin.mission = self.mission
        twin.progress = self.progress
        twin.occupants = self.occupants.copy()
        twin.holders = self.holders.copy()
        twin.initiative = self.initiative
        twin.round = self.round
        twin.turn = self.turn
        twin.stack = self.stack.copy()
        twin.waiting = self.waiting
        twin.zoom = self.zoom
        twin.zoomed = self.zoomed

    # Asking.

    @property
    def over(self) -> bool:
        return isinstance(self.waiting, Over)

    @property
    def decided(self) -> bool:
        """Whether it is over for good, and not only for the night."""
        return isinstance(self.waiting, Over) and self.waiting.reason != Reason.NIGHTFALL

    def glance(self, team: int) -> Self:
        """A team's view, to read at once and not to keep or change: it may share parts with this state."""
        view = self.in_sight(team)
        if self.mission is not NO_MISSION or self.progress is not NO_PROGRESS:
            view = self.copy() if view is self else view
            brief(view, self, team)
        return view

    def view(self, team: int) -> Self:
        """What a team may know, as a state of its own. NOBODY's view is what all teams may know."""
        return self.glance(team).copy()

    def allows(self, order: Order) -> bool:
        try:
            self.plan(order)
        except WartableError:
            return False
        return True

    def is_able(self, unit: U, verb: Verb) -> bool:
        try:
            self.require_able(unit, verb)
        except IllegalOrder:
            return False
        return True

    def orders(self, side: int) -> list[Order]:
        """Every order that a side may give now, but for conceding. Some may need their prelude."""
        waiting = self.waiting
        if not isinstance(waiting, Decision):
            return []
        if waiting.kind != TURN:
            return self.stack[-1].options(self) if side == waiting.side else []
        own = [unit for unit in self.units if unit.side == side]
        return [order for unit in (*own, None) for order in self.turn_orders(side, unit)]

    def turn_orders(self, side: int, unit: U | None) -> list[Order]:
        """What a side may order between steps: for one unit, or with None for the side as a whole."""
        return [] if unit is None and side != self.turn else self.verbs().legal(self, unit)

    def side_verbs(self) -> tuple[str, ...]:
        """The orders that name no unit."""
        if isinstance(self.waiting, Zoom):
            return (*WAYS, *self.verbs().side_words)
        return self.verbs().side_words

    def reserved_words(self) -> tuple[str, ...]:
        """The words that begin a line, which no unit can have as its id."""
        return ("dice", "hits", *self.side_verbs())

    def side_of(self, order: Order) -> int:
        """Whose order this is."""
        if order.unit:
            return self.unit(order.unit).side
        if order.words and order.verb in ("concede", READY.verb):
            return self.side_named(" ".join(order.words))
        return self.turn if isinstance(self.waiting, Over) else self.waiting.side

    def purpose(self) -> Purpose:
        """What is being waited for, in words."""
        if isinstance(self.waiting, Over):
            if not self.decided:
                return Purpose("The day is over", "victory")
            winner = self.waiting.winner
            return Purpose("A draw" if winner == NOBODY else f"{self.teams[winner]} won", "victory")
        if self.stack:
            return self.stack[-1].purpose(self)
        return Purpose(f"{self.sides[self.turn].name} to give orders", "round")


AnyState = State[Any, Any]
