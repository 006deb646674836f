from random import Random

import pytest

from tests.analysis.fields import OTHERS, scenario
from wartable.bots.registry import bots_for
from wartable.bots.search import StrongBot
from wartable.engine.edits import Edit
from wartable.engine.game import Game
from wartable.engine.orders import END, Order
from wartable.formats.scenarios import load_scenario


def opened(field, seed=1):
    game = Game(field, seed, narrate=False)
    game.roll()
    return game


def view_of(game):
    side = game.state.waiting.side
    return game.state.view(game.state.sides[side].team), side


@pytest.mark.parametrize("name", ["tutorial", *OTHERS])
def test_it_plays_legally_within_its_budget_and_leaves_its_view_alone(name):
    field = load_scenario(name)
    game, bot, work = opened(field), StrongBot(field, Random(0), effort=1000), []
    while not game.state.over and len(work) < 2:
        view, side = view_of(game)
        before = None if view.stack else field.ruleset.format.snapshot(view)
        game.follow(bot.choose(view, side))
        assert before is None or field.ruleset.format.snapshot(view) == before
        work.append(bot.work)
    # It looks at its budget between plans, and a plan is a few orders and their rolls.
    assert 0 < max(work) < 1100


def test_a_seeded_game_repeats():
    def answers():
        game = Game(scenario(), 5, narrate=False)
        game.run(bots_for(game, {0: "quick", 1: "strong"}))
        return game.answers

    assert answers() == answers()


def test_with_no_time_at_all_it_has_its_first_plan_ready():
    field = load_scenario("greywater")
    view, side = view_of(opened(field))
    bot = StrongBot(field, Random(0), effort=10**9, seconds=0)
    assert list(bot.choose(view, side)) == list(field.ruleset.tactics.candidates(view, side)[0])
    assert bot.work < 20


def test_a_battle_too_large_for_its_budget_wastes_little_of_it():
    field = load_scenario("greywater")
    bot = StrongBot(field, Random(0), effort=500)
    bot.choose(*view_of(opened(field)))
    assert 0 < bot.work < 100


def test_it_overrules_a_blunder(monkeypatch):
    field = scenario()
    monkeypatch.setattr(
        field.ruleset.tactics, "candidates", lambda view, side: [[Order("", "concede")], [END]]
    )
    assert StrongBot(field, Random(0)).choose(*view_of(opened(field))) == [END]


def test_where_a_hidden_enemy_stands_makes_no_difference_to_it():
    field, found = load_scenario("greywater"), []
    for hiding_place in ("F8", "E10"):
        game = opened(field)
        game.give(Edit(({"op": "move", "id": "rangers", "at": hiding_place},)))
        while game.state.turn != 1:
            game.follow([END])
        assert game.state.unit("rangers").hidden
        bot = StrongBot(field, Random(0), effort=4000)
        found.append((bot.choose(*view_of(game)), bot.work))
    assert found[0] == found[1]
    assert found[0][1] > 0


def test_it_keeps_its_first_plan_unless_another_wins_by_the_margin(monkeypatch):
    field = scenario()
    view, side = view_of(opened(field))
    tactics, concede = field.ruleset.tactics, [Order("", "concede")]
    monkeypatch.setattr(tactics, "candidates", lambda view, side: [concede, [END]])
    monkeypatch.setattr(tactics, "worth", lambda state, team: 0.5 if state.in_game(side) else 0.48)
    for margin, chosen in ((0.0, [END]), (0.03, concede)):
        monkeypatch.setattr(tactics, "margin", lambda view, margin=margin: margin)
        assert StrongBot(field, Random(0)).choose(view, side) == chosen
