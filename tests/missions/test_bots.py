import pytest

from tests.missions.battles import start, winner
from wartable.bots.registry import bots_for
from wartable.engine.game import Game
from wartable.engine.missions.aims import aims_of
from wartable.engine.missions.duties import duty_of
from wartable.engine.missions.mission import NO_PROGRESS
from wartable.formats.scenarios import load_scenario

RULESETS = ("battle", "squad")
FAR = {"units": [{"id": "orcs", "at": "A1"}, {"id": "warlord", "at": "A4"}]}


def played(ruleset, units, rounds=6, horde=FAR, **keys):
    """Vale's quick bot against a Horde that never stirs."""
    game = start(ruleset, vale={"units": units}, horde=horde, rounds=rounds, **keys)
    bots = bots_for(game, {0: "quick"})
    while game.run(bots) or not game.state.over:
        game.follow(game.state.orders(1)[-1:])
    return game


def moves(game, id):
    names = game.state.board.grid.names
    return [names[event.hexes[-1]] for event in game.log if event.kind == "move" and event.units[0] == id]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_holder_goes_there_and_never_leaves_to_chase(ruleset):
    game = played(ruleset, [{"id": "pikes", "at": "G3", "stance": {"hold": "C2"}}])
    assert moves(game, "pikes")[-1] == "C2" and moves(game, "pikes").count("C2") == 1


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("stance", [{"stance": {"go": "east road"}}, {}])
def test_a_unit_marches_off_where_a_goal_names_by_stance_or_by_itself(ruleset, stance):
    goals = [{"for": "Vale", "when": {"left": "carts", "by": "east road"}, "wins": True}]
    assert winner(played(ruleset, [{"id": "carts", "at": "C3", **stance}], goals=goals)) == "Vale"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_with_no_such_goal_it_stays_where_it_went(ruleset):
    game = played(ruleset, [{"id": "carts", "at": "F3", "stance": {"go": "east road"}}])
    assert game.state.board.grid.names[game.state.unit("carts").at][0] == "J"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_fugitive_leaves_by_the_nearest_edge(ruleset):
    game = played(ruleset, [{"id": "carts", "at": "E2", "stance": "flee"}])
    assert game.state.unit("carts").status == "withdrawn" and game.state.round <= 2


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_hunter_passes_a_nearer_enemy(ruleset):
    horde = {"units": [{"id": "orcs", "at": "H1"}, {"id": "warlord", "at": "B4"}]}
    game = played(ruleset, [{"id": "pikes", "at": "H4", "stance": {"hunt": "warlord"}}], horde=horde)
    assert next(event.units[1] for event in game.log if event.kind in ("attack", "engage")) == "warlord"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_guard_stands_between(ruleset):
    units = [
        {"id": "carts", "at": "H3", "stance": {"hold": "H3"}},
        {"id": "pikes", "at": "J3", "stance": {"guard": "carts"}},
    ]
    assert moves(played(ruleset, units), "pikes")[-1][0] == "G"


def test_units_with_no_stance_share_out_the_goals_of_both_teams():
    goals = [
        {"for": "Vale", "when": {"holds": "the ford", "who": "Vale"}, "counted": "at the end"},
        {"for": "Horde", "when": {"lost": "wagons"}, "secret": True},
    ]

    def duties(goals):
        state = start(goals=goals).state
        found = [duty_of(state.glance(unit.team), unit) for unit in state.units]
        return [duty and duty.kind for duty in found]

    assert duties(goals) == ["hold", "hold", "hunt", "hold"]
    assert duties([goals[0], goals[1] | {"secret": False}])[:2] == ["shelter", "hold"]


@pytest.mark.parametrize("name", ["four-banners", "heirs-road", "last-wagons", "salt-gaol"])
def test_what_a_team_remembers_of_its_mission_is_what_it_would_work_out_afresh(name):
    played = Game(load_scenario(name), 2, narrate=False)
    played.run(bots_for(played, {0: "quick", 1: "quick"}))
    game = played.replayed(())
    for answer in played.answers:
        view = game.state.glance(0)
        remembered = view.progress, aims_of(view, 0)
        view.mission.aims, view.mission.briefed = None, (NO_PROGRESS, NO_PROGRESS)
        view = game.state.glance(0)
        assert remembered == (view.progress, aims_of(view, 0))
        game.answer(answer)


def test_they_keep_looking_for_hidden_enemies_though_they_hold_the_objectives():
    woods = "\n".join(["F . . . . . . . . ."] + [". . . . . . . . . ."] * 4)
    horde = {"units": [{"id": "orcs", "at": "A1", "traits": ["Ambush"], "hidden": True}]}
    units = [{"id": "carts", "at": "J3"}, {"id": "pikes", "at": "E3"}]
    game = played("battle", units, horde=horde, map=woods, objectives=["J3"])
    assert {"A2", "B1"} & set(moves(game, "pikes"))


@pytest.mark.parametrize("name", ["four-banners", "last-wagons", "night-raid", "salt-gaol"])
def test_bundled_missions_play_to_an_end_by_their_goals(name):
    scenario = load_scenario(name)
    game = Game(scenario, 1)
    game.run(bots_for(game, {0: "quick", 1: "quick"}))
    assert not scenario.warnings and game.state.waiting.reason in ("goal", "score")


def test_the_last_wagons_can_be_screened_and_a_false_trail_silences_the_horns():
    scenario = load_scenario("last-wagons")
    for called in (False, True):
        game = Game(scenario, 1)
        for line in ("pikes deploy C4", "ready", *["call false trail"] * called):
            game.give(game.state.read(line))
        game.run(bots_for(game, {0: "quick", 1: "quick"}))
        assert game.state.round >= 4
        assert any("Horns" in event.text for event in game.log) != called
