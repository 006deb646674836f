"""The state that can be played: a battle's data, joined to its round and its orders."""

from wartable.engine.errors import IllegalOrder
from wartable.engine.flow import EndTurnIfIdle
from wartable.engine.heroes import LEADING, Hero
from wartable.engine.moves import Mover
from wartable.engine.objectives import ClaimObjectives
from wartable.engine.orders import END, Order, Words
from wartable.engine.pieces import NOBODY
from wartable.engine.steps import Step
from wartable.engine.verbs import Verb, Verbs
from wartable.rulesets.battle.rules import leaders, movement, orders, posting, turn
from wartable.rulesets.battle.rules.melee import MeleePhase
from wartable.rulesets.battle.rules.morale import SETTLE
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit


class PlayableBattle(Battle):
    """The one kind of Battle that is ever made. It stands above the rules, so that they can import Battle."""

    __slots__ = ()

    def blank(self) -> Battle:
        return PlayableBattle(self.board, self.sides, self.teams, self.setup, self.occupants)

    # Orders.

    def verbs(self) -> Verbs:
        return orders.VERBS

    def mover(self, unit: Unit) -> Mover:
        return movement.BattleMover(self, unit, self.activation_of(unit))

    def may_stand(self, unit: Unit, at: int) -> bool:
        return movement.may_enter(self, unit, unit.kit, at)

    def require_able(self, unit: Unit, verb: Verb) -> None:
        in_hand = self.in_hand(unit)
        if in_hand and verb is orders.DONE:
            return
        Battle.require_able(self, unit, verb)
        if self._takes_activation(unit, verb):
            self._require_activation(unit, in_hand)
        for mark in unit.marks.each:
            mark.check(unit.id, verb.name, verb.in_activation)
        if verb.needs and verb.needs not in self.working(unit).names:
            if verb.needs in unit.profile.loadout.traits:
                self.require_works_on(verb.needs, unit)
            raise IllegalOrder(f"{unit} cannot {verb.name} without the {verb.needs} trait.", verb.rule)

    def _takes_activation(self, unit: Unit, verb: Verb) -> bool:
        """An order for the whole turn takes one only where they are limited, and the unit has had none."""
        if verb.whole_turn:
            return not unit.acted and self.activations_left() is not None
        return verb.in_activation

    def _require_activation(self, unit: Unit, in_hand: bool) -> None:
        if in_hand:
            if self.activation_of(unit).closed:
                raise IllegalOrder(f"{unit} can do no more in this activation.", "activation")
        elif unit.acted:
            raise IllegalOrder(f"{unit} cannot be activated twice in a turn.", "round")
        elif self.activations_left() == 0:
            side = self.sides[unit.side].name
            raise IllegalOrder(f"{side} has used all its activations this turn.", "round")

    def activate(self, unit: Unit, verb: Verb, step: Step) -> Step:
        begins = not self.in_hand(unit) and self._takes_activation(unit, verb)
        return turn.Activate(unit.index, step) if begins else step

    def prelude(self, order: Order) -> Order | None:
        if self.activation is None:
            return None
        acting = self.units[self.activation.unit]
        if order.unit == acting.id or self.stack or self.over:
            return None
        verb = orders.VERBS.unit.get(order.verb)
        if verb is not None and order.unit:
            unit = self.unit(order.unit)
            ends = unit is not acting and self._takes_activation(unit, verb)
        else:
            ends = order == END
        return Order(acting.id, "done") if ends else None

    # The round.

    def begin(self) -> None:
        self.push(*turn.opening(self))

    def next_side(self, place: int) -> int:
        """A side with no units left still begins its turn, since what it set going expires then."""
        return self.initiative[place] if place < len(self.initiative) else NOBODY

    def turn_begins(self) -> None:
        turn.begin_turn(self)

    def activation_ends(self) -> None:
        ended, self.activation = self.activation, None
        if ended is not None:
            turn.end_activation(self, self.units[ended.unit])

    def turn_ends(self) -> None:
        turn.end_turn(self)

    def round_ends(self) -> None:
        self.push(MeleePhase(), ClaimObjectives())

    def last_round(self) -> int:
        return self.rules.rounds

    # Heroes.

    def uses_of(self, hero: Hero) -> dict[str, int]:
        if hero.status != LEADING:
            return hero.uses
        unit = self.units[hero.unit]
        return leaders.exchanged(hero.uses, unit.uses, unit.profile.given)

    def move_hero(self, hero: Hero, status: str, unit: Unit | None) -> None:
        super().move_hero(hero, status, unit)
        leaders.hero_moved(self, hero, unit)

    # Deployment.

    def may_hide(self, unit: Unit, at: int) -> bool:
        return unit.kit.conceals(self.board.ground[at])

    def posting_verbs(self) -> tuple[str, ...]:
        return posting.VERBS

    def post(self, unit: Unit, words: Words) -> None:
        posting.post(self, unit, words)

    # Edits and concessions.

    def follow_up(self) -> None:
        self.push(SETTLE, ClaimObjectives())

    def settle(self) -> None:
        # Last of all, and a settling that is under way covers the change anyway.
        self.stack[:0] = [EndTurnIfIdle(), ClaimObjectives(), SETTLE]

    def displaced(self, unit: Unit, moved: bool) -> None:
        if moved:
            self.release(unit)
            self.activation_of(unit).halt()
            unit.bank = 0
            unit.sunk = False
        movement.take_footing(self, unit)
