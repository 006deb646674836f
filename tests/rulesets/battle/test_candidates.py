"""The plans that the strong bot starts from, with no search."""

import pytest

from tests.rulesets.battle.table import BATTLE, Table, at
from wartable.bots.registry import bots_for
from wartable.engine.bots import Bot
from wartable.engine.game import Game
from wartable.formats.scenarios import load_scenario
from wartable.rulesets.battle.bots.threats import best_facing
from wartable.rulesets.battle.bots.worth import worth_of


class FirstPlan(Bot):
    def choose(self, view, side):
        return BATTLE.tactics.candidates(view, side)[0]


def table_of(rules=None, more=None, **units):
    placed = {id: at(hex, unit=kind) for id, (kind, hex) in units.items()}
    return Table(reserves=False, rules=rules or {}, more=more or {}, **placed)


def plans(table):
    return [[str(order) for order in plan] for plan in BATTLE.tactics.candidates(table.state.view(0), 0)]


def test_its_first_plans_alone_beat_quick_from_either_seat():
    field, wins = load_scenario("mirror"), 0
    for seed in range(12):
        game, side = Game(field, seed, narrate=False), seed % 2
        game.run({**bots_for(game, {1 - side: "quick"}), side: FirstPlan()})
        wins += game.state.waiting.winner == side
    assert wins >= 8


@pytest.mark.parametrize("name", ["greywater", "underdark", "siege"])
def test_every_candidate_can_be_played_to_its_end(name):
    field = load_scenario(name)
    game = Game(field, 1, narrate=False)
    game.roll()
    while not game.state.over and game.state.round < 6:
        side = game.state.waiting.side
        view = game.state.view(game.state.sides[side].team)
        candidates = BATTLE.tactics.candidates(view, side)
        for plan in candidates:
            trial = Game(field, 1, narrate=False, state=view.copy())
            for order in plan:
                trial.give(order)
                if trial.state.stack:
                    break
        game.follow(candidates[0])


def test_the_candidates_differ_in_deed_and_in_place():
    found = plans(table_of(a=("Elven Archers", "C2"), x=("Orc Horde", "C7"), y=("Orc Horde", "E6")))
    assert {"a volley x", "a volley y"} <= {order for plan in found for order in plan}
    assert len({order.split()[-1] for plan in found for order in plan if " move " in order}) > 1


def test_archers_shoot_from_beyond_the_enemys_reach():
    table = table_of(a=("Elven Archers", "C4"), x=("Orc Horde", "C7"))
    plan = BATTLE.tactics.candidates(table.state.view(0), 0)[0]
    assert "a volley x" in map(str, plan)
    table.game.follow(plan[:-1])
    state = table.state
    assert state.board.grid.distance(state.unit("a").at, state.unit("x").at) > 3


def test_in_a_mission_a_hunter_goes_before_a_unit_that_is_nearer_the_enemy():
    def first_to_act(**stance):
        hunter = at("A1", unit="Orc Horde", **stance)
        table = Table(
            reserves=False, a=at("C3", unit="Orc Horde"), b=hunter, x=at("C9", unit="Dwarven Infantry")
        )
        return plans(table)[0][0].split()[0]

    assert (first_to_act(), first_to_act(stance={"hunt": "x"})) == ("a", "b")


def test_it_faces_so_that_the_worse_enemy_cannot_flank():
    north, south = 1 << 0, 1 << 3
    assert best_facing([(north, 1.0), (south, 2.0)]) == (3, 1.0)


def test_it_takes_an_objective_before_the_rounds_run_out():
    table = table_of({"rounds": 3}, {"objectives": ["A1"]}, a=("Orc Horde", "A4"), x=("Rabble", "C9"))
    table.game.run({0: FirstPlan(), 1: FirstPlan()})
    assert table.state.waiting.winner == 0


def test_worth_counts_formations():
    state = table_of(a=("Dwarven Infantry", "C1"), x=("Orc Horde", "C9")).state
    assert worth_of(state.rules, state.unit("a")) > 1.2 * worth_of(state.rules, state.unit("x"))
