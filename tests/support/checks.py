"""What must hold at any pause of any ruleset's game."""

import json

import pytest

from wartable.engine.dice import Roll, Throw
from wartable.engine.errors import IllegalOrder, WartableError
from wartable.engine.game import Game
from wartable.engine.hexes import NOWHERE
from wartable.engine.log import EVERYONE
from wartable.engine.orders import Order
from wartable.engine.pieces import ACTIVE, NOBODY
from wartable.engine.steps import Decision
from wartable.formats.documents import parse_document
from wartable.formats.saves import read_save, save_text
from wartable.session.position import position


def picture(ruleset, state):
    """All that can be told of a state or a view from outside, to compare with another."""
    return {
        "snapshot": None if state.stack else ruleset.format.snapshot(state),
        "position": position(ruleset, state),
        "counters": ruleset.display.counters(state),
        "waiting": repr(state.waiting),
        "purpose": state.purpose(),
        "at_rest": not state.stack,
    }


def assert_alike(one, other, what):
    assert one == other, f"{what}: {_difference(one, other)}"


def _difference(one, other):
    if isinstance(one, dict) and isinstance(other, dict):
        key = next(key for key in one | other if key not in one or key not in other or one[key] != other[key])
        return f"{key}: {_difference(one.get(key), other.get(key))}"
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return next(_difference(*pair) for pair in zip(one, other, strict=True) if pair[0] != pair[1])
    return f"{one!r} != {other!r}"


def fork(game, state=None):
    """A game that goes on from the same pause with the same dice, and a log of only what happens next."""
    # A compiled game cannot be copied. It starts on a spare state, since starting advances one.
    twin = Game(game.scenario, game.seed, origin=game.origin, state=game.state.copy())
    twin.public_rolls, twin.held, twin._rested_after = game.public_rolls, game.held, game._rested_after
    twin.answers = list(game.answers)
    twin.state = (state or game.state).copy()
    twin.log = twin.state.log = []
    return twin


def restored(scenario, state):
    reader = scenario.ruleset.format
    return reader.restore(scenario, json.loads(json.dumps(reader.snapshot(state))))


def check_core(state):
    """Cheap enough for every pause of every game."""
    standing = {at: index for at, index in enumerate(state.occupants) if index != NOBODY}
    assert standing == {unit.at: unit.index for unit in state.units if unit.at != NOWHERE}
    assert state.ids == {unit.id: index for index, unit in enumerate(state.units)}
    assert all(unit.status == ACTIVE for unit in state.units if unit.at != NOWHERE)
    if isinstance(state.waiting, Roll):
        assert state.stack and state.waiting.dice > 0
    assert not (state.over and state.stack)


class Inspector:
    """The thorough checks. None of them may change the game, which is itself checked."""

    def __init__(self, game, profile, chance):
        self.game = game
        self.profile = profile
        self.chance = chance
        self.ruleset = game.scenario.ruleset
        rules = self.ruleset.format.rulebook(game.scenario.catalog, game.scenario.document["house_rules"])
        self.keys = {"", *(rule.key for rule in rules)}
        self.earlier = None

    def inspect(self, saving):
        game = self.game
        before = self.picture(game.state), len(game.log), len(game.answers)
        self.listed_orders()
        self.exhibits()
        self.refusals()
        self.secrets()
        if saving:
            self.saves()
            self.undo()
        assert_alike(
            before, (self.picture(game.state), len(game.log), len(game.answers)), "Looking changed it"
        )

    def picture(self, state):
        return picture(self.ruleset, state)

    def known(self, *keys):
        assert self.keys.issuperset(keys), f"The rulebook lacks {sorted(set(keys) - self.keys)}"

    def one_of_each(self, things, kind):
        things = list(things)
        self.chance.shuffle(things)
        return {kind(thing): thing for thing in things}.values()

    def listed_orders(self):
        state = self.game.state
        for side, each in enumerate(state.sides):
            orders = state.orders(side)
            if isinstance(state.waiting, Decision):
                assert orders or side != state.waiting.side, "The side that must decide has no order"
                assert_alike(orders, state.view(each.team).orders(side), "A view lists other orders")
            for order in orders:
                assert state.read(str(order)) == order and state.side_of(order) == side, order
                state.plan(order)
            for order in self.one_of_each(orders, lambda order: order.verb):
                twin = fork(self.game)
                twin.follow([order])
                check_core(twin.state)
                self.profile.check(twin.state)

    def exhibits(self):
        state, display = self.game.state, self.ruleset.display
        purpose = state.purpose()
        self.known(purpose.rule, *(line.rule for line in (purpose.pool.lines if purpose.pool else ())))
        side = state.turn if state.over else state.waiting.side
        view = state.view(state.sides[side].team)
        counters = display.counters(view)
        self.known(*(stat.rule for stat in display.side_stats(view, side)))
        for counter in counters:
            card = display.card(view, counter.id)
            self.known(*(each.rule for each in (*counter.badges, *card.stats, *card.traits)))
        own = [counter.id for counter in counters if counter.side == side]
        choices = list(display.side_choices(view, side))
        for id in self.chance.sample(own, min(len(own), 2)):
            choices += display.choices(view, id)
        if not isinstance(state.waiting, Decision):
            return
        for choice in choices:
            self.known(choice.rule)
            state.plan(choice.orders[0])
            if len(choice.orders) > 1:
                self._carry_out(view, choice)
        for choice in self.one_of_each(choices, lambda choice: (choice.orders[-1].verb, len(choice.orders))):
            for forecast in display.forecast(view, choice.orders):
                assert sum(forecast.losses) == pytest.approx(1), forecast
                self.known(*(line.rule for _, pool in forecast.pools for line in pool.lines))

    def _carry_out(self, view, choice):
        """Where nothing unseen and no die comes between them, each of its orders is accepted."""
        twin = fork(self.game, None if view.stack else view)
        for order in choice.orders:
            twin.give(order)
            if twin.state.stack or twin.state.over:
                return

    def refusals(self):
        game, chance = self.game, self.chance
        verbs = [word for form, _ in self.ruleset.display.notation for word in form.split() if word.islower()]
        ids = ["", "nobody", *game.state.ids]
        words = [*ids[1:], *game.state.board.grid.names, "0", "2", "N", "none", "ZZ99"]
        answers = [Throw((0,)), Throw(hits=999)]
        for _ in range(12):
            said = tuple(chance.choices(words, k=chance.choice((0, 1, 1, 1, 2))))
            answers.append(Order(chance.choice(ids), chance.choice(verbs), said))
        twin = fork(game)
        for answer in answers:
            try:
                twin.give(answer)
            except WartableError as error:
                self.known(error.rule if isinstance(error, IllegalOrder) else "")
                assert not twin.log and len(twin.answers) == len(game.answers), (
                    f"Refused '{answer}' left a trace"
                )
            else:
                assert isinstance(answer, Order), f"'{answer}' was accepted"
                twin = fork(game)
        assert_alike(self.picture(game.state), self.picture(twin.state), "A refusal changed the game")

    def secrets(self):
        state = self.game.state
        for team in (NOBODY, *range(len(state.teams))):
            other = state.copy()
            if self.profile.disguise(self.chance, other, team):
                assert_alike(self._seen(state, team), self._seen(other, team), "A view tells a secret")
                if not state.stack and not state.over and state.sides[state.turn].team == team:
                    self._play_both(other, team)

    def _seen(self, state, team):
        view = state.view(team)
        sides = [side for side, each in enumerate(state.sides) if each.team == team]
        return self.picture(view) | {
            "orders": [view.orders(side) for side in sides],
            "cards": [self.ruleset.display.card(view, unit.id) for unit in view.units],
            "stats": [self.ruleset.display.side_stats(view, side) for side in range(len(state.sides))],
        }

    def _play_both(self, other, team):
        """Until something hidden comes to light, an order is told the same way and leads to the same."""
        state = self.game.state

        def unseen(state):
            return [unit.id for unit in state.units if not unit.visible_to(team)]

        for order in self.one_of_each(state.orders(state.turn), lambda order: order.verb):
            games = fork(self.game), fork(self.game, other)
            for game in games:
                game.follow([order])
            # Arrivals make way for their own hidden friends, in plain sight.
            arrived = any(event.kind == "arrival" for game in games for event in game.log)
            if not arrived and all(unseen(game.state) == unseen(state) for game in games):
                logs = [[event for event in game.log if event.known_to(team)] for game in games]
                assert_alike(*logs, f"The log of '{order}' tells a secret")
                views = [self.picture(game.state.view(team)) for game in games]
                assert_alike(*views, f"The view after '{order}' tells a secret")

    def saves(self):
        game = self.game
        text = save_text(game)
        loaded = read_save(parse_document(text.encode(), "save.json"))
        assert loaded.origin is None, "The save's answers did not lead to its checkpoint"
        assert_alike(self.picture(game.state), self.picture(loaded.state), "A save lost something")
        assert (loaded.log, loaded.held, loaded.public_rolls) == (game.log, game.held, game.public_rolls)

    def undo(self):
        game = self.game
        if self.earlier is not None:
            answers, *expected = self.earlier
            undone = game.replayed(game.answers[:answers])
            assert_alike(expected, [self.picture(undone.state), undone.log, undone.public_rolls], "Undo")
        self.earlier = len(game.answers), self.picture(game.state), list(game.log), game.public_rolls

    def log(self):
        for event in self.game.log:
            self.known(event.rule, *(line.rule for line in (event.shown.lines if event.shown else ())))
            assert event.text and set(event.units) <= set(self.game.state.ids), event
            assert event.kind != "result" or event.audience == EVERYONE
