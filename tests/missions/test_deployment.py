import pytest

from tests.missions.battles import RULESETS, play, scenario, start
from tests.support.checks import picture
from wartable.bots.registry import LEVELS, bots_for
from wartable.engine.errors import BadInput, IllegalOrder
from wartable.engine.hexes import DIRECTIONS
from wartable.engine.missions.deployment import is_deploying

VALE = {"deploy": {"from": "H1", "to": "J4"}, "units": [{"id": "carts"}, {"id": "pikes"}]}
HORDE = {"deploy": {"from": "A1", "to": "B4"}, "units": [{"id": "orcs"}, {"id": "warlord", "at": "A3"}]}
WOODS = "\n".join([". . . . . . . . . ."] * 3 + [". . . . . . . . . F", ". . . . . . . . . ."])


def where(state, id):
    unit = state.unit(id)
    return state.board.grid.names[unit.off_map_at if unit.at < 0 else unit.at]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_sides_place_in_any_order_and_as_often_as_they_like(ruleset):
    game = start(ruleset, vale=VALE, horde=HORDE)
    play(game, "orcs deploy B1", "pikes deploy J1", "ready Horde", "pikes deploy I2")
    assert is_deploying(game.state) and game.state.round == 0
    play(game, "ready")
    assert game.state.round == 1
    assert [where(game.state, id) for id in ("pikes", "orcs")] == ["I2", "B1"]
    assert len(game.state.on_map()) == 4


@pytest.mark.parametrize(
    ("orders", "refusal"),
    [
        (["pikes deploy C3"], "C3 is outside H1 to J4"),
        (["pikes deploy J1", "carts deploy J1"], "J1 is taken"),
        (["orcs deploy A3"], "A3 is taken"),
        (["warlord deploy A1"], "from the scenario"),
        (["pikes move J1"], "The sides are deploying"),
        (["end"], "The sides are deploying"),
        (["ready", "pikes deploy J1"], "Vale is ready already"),
        (["ready", "ready", "pikes deploy J1"], "before round 1"),
        (["pikes deploy J1 hidden"], "cannot hide"),
    ],
)
def test_refusals(orders, refusal):
    game = play(start(vale=VALE, horde=HORDE), *orders[:-1])
    with pytest.raises(IllegalOrder, match=refusal):
        play(game, orders[-1])


def test_a_unit_that_was_not_placed_makes_way():
    game = start(vale=VALE)
    suggested = where(game.state, "carts")
    play(game, f"pikes deploy {suggested}", "ready")
    assert where(game.state, "pikes") == suggested != where(game.state, "carts")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_team_sees_anothers_placing(ruleset):
    games = [
        play(start(ruleset, vale=VALE, horde=HORDE), f"pikes deploy {at}", "ready") for at in ("H1", "J4")
    ]
    for team in (1, -1):
        views = [picture(game.scenario.ruleset, game.state.view(team)) for game in games]
        assert views[0] == views[1] and "pikes" not in views[0]["position"]["units"]
        assert not [event for event in games[0].log if event.known_to(team) and event.units]


def test_two_teams_may_choose_one_hex():
    game = start(vale=VALE, horde=HORDE | {"deploy": VALE["deploy"]})
    play(game, "pikes deploy I2", "orcs deploy I2", "ready", "ready")
    assert where(game.state, "pikes") == "I2" != where(game.state, "orcs")


def ambusher():
    return {"id": "scouts", "traits": ["Ambush"]}


def test_facing_formation_and_hiding():
    game = start(map=WOODS, vale=VALE | {"units": [ambusher(), {"id": "pikes"}]})
    play(
        game,
        "scouts deploy J4 hidden SE",
        "pikes deploy H2 facing N formation close",
        "pikes face NE",
        "ready",
    )
    scouts, pikes = game.state.unit("scouts"), game.state.unit("pikes")
    assert (scouts.hidden, DIRECTIONS[scouts.facing]) == (True, "SE")
    assert (pikes.formation, DIRECTIONS[pikes.facing]) == ("close", "NE")
    assert not [event for event in game.log if event.known_to(1) and "scouts" in event.units]


def test_bots_put_archers_behind_ambushers_in_cover_and_holders_on_their_ground():
    units = [
        {"id": "bows", "unit": "Elven Archers"},
        {"id": "line"},
        ambusher(),
        {"id": "pikes", "stance": {"hold": "I1"}},
    ]
    state = play(start(map=WOODS, vale=VALE | {"units": units}), "ready").state
    assert (where(state, "scouts"), state.unit("scouts").hidden, where(state, "pikes")) == ("J4", True, "I1")
    far = {
        id: state.board.grid.distance(state.unit(id).at, state.unit("warlord").at) for id in ("bows", "line")
    }
    assert far["bows"] > far["line"]


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("level", [level for level in LEVELS if level != "strong"])
def test_bots_deploy(ruleset, level):
    game = start(ruleset, vale=VALE, horde=HORDE, rounds=1)
    game.run(bots_for(game, {0: level, 1: level}))
    assert game.state.over and game.state.round == 1


def test_a_unit_needs_a_hex_or_a_zone():
    with pytest.raises(BadInput, match="'at' is missing") as error:
        scenario(vale={"units": [{"id": "pikes"}]})
    assert error.value.path == ("sides", 0, "units", 0, "at")
