"""The quick bot in a siege. Blue holds the wall along row 5, and Red comes from the north."""

import pytest

from tests.rulesets.battle.table import BATTLE
from tests.rulesets.battle.test_sieges import WALL, Field, Siege, a


def turn(siege):
    """The quick bot's orders for the turn that is waiting, which it plays with every die missing."""
    bot, side, given = BATTLE.tactics.quick(), siege.state.turn, []
    while "end" not in given:
        for order in bot.choose(siege.state.view(side), side):
            siege.game.give(order)
            siege.miss()
            given.append(str(order))
    return given


def besieged(ground=WALL, **units):
    return Siege(ground, reserves=False, **units)


def row(siege, id):
    return int(siege.of(id, "at")[1:])


@pytest.mark.parametrize("gate", [".+g", ".+x"])
def test_a_garrison_mans_its_line_and_never_marches_out(gate):
    siege = besieged(a=a("Militia", "C1"), x=a("Spearmen", "B8"), y=a("Archers", "E8"), z=a("Knights", "C8"))
    siege.edit("terrain", at="C5", ground="gate" if gate == ".+g" else "rubble")
    for _ in range(12):
        turn(siege.do("end"))
        assert min(row(siege, id) for id in "xyz") >= 5
    assert siege.of("x", "at") == "C5" and row(siege, "y") == 5


def test_a_garrison_goes_for_whoever_has_got_in():
    siege = besieged(a=a("Militia", "F8"), b="A1", c="B1", x=a("Knights", "A7"))
    for _ in range(3):
        turn(siege.do("end").miss())
    assert siege.of("x", "engaged") == ["a"]


def test_the_ram_goes_to_the_gate_and_its_friends_leave_it_room():
    siege = besieged(WALL | {"B4": "A", "D4": "A"}, a=a("Knights", "C3"), b=a("Ram", "F2"), x="C9")
    given = [order for _ in range(3) for order in (*turn(siege), siege.do("end"))]
    assert "b batter C5" in given


def test_the_catapult_batters_from_afar_and_then_shoots():
    siege = besieged(a=a("Catapult", "C2"), x=a("Militia", "C7"))
    assert "a batter C5" in turn(siege)
    assert "a volley x" in turn(siege.do("end").edit("terrain", at="C5", ground="rubble"))


def test_ladders_go_to_a_bare_stretch_of_wall():
    siege = besieged(a=a("Ladder Crew", "F3"), x="C5", y="C8")
    turn(siege)
    assert row(siege, "a") == 5


def test_cavalry_ride_round_to_the_breach():
    siege = besieged(a=a("Knights", "C3"), x=a("Militia", "C9")).edit("terrain", at="F5", ground="rubble")
    for _ in range(3):
        turn(siege)
        siege.do("end").miss()
    assert row(siege, "a") > 5


def test_with_no_engine_troops_break_the_gate():
    assert "a batter C5" in turn(besieged(a=a("Knights", "C2"), x="C9"))


@pytest.mark.parametrize("kind", ["Civilians", "Wagons"])
def test_ordinary_folk_keep_away_from_a_fight(kind):
    assert turn(Field(a=a(kind, "C2"), x="C9", reserves=False)) == ["end"]
    field = Field(a=a(kind, "C4"), x=a("Militia", "C6"), reserves=False)
    turn(field)
    assert row(field, "a") < 4


def test_a_unit_on_its_way_does_not_shoot_through_a_wall():
    siege = besieged(a=a("Archers", "C3") | {"stance": {"go": "G4"}}, x="D7")
    assert not any("volley" in order for order in turn(siege))


def test_a_unit_that_has_sunk_in_the_moat_does_not_try_to_climb():
    siege = besieged(a=a("Militia", "A4"), x="A8").edit("terrain", at="A4", ground="aquatic")
    assert not [order for order in turn(siege) if "climb" in order]


def test_folk_who_cannot_leave_the_rams_place_stay_there():
    moats = WALL | {"B4": "A", "D4": "A", "C3": "A", "B3": "A", "D3": "A"}
    siege = besieged(moats, a=a("Wagons", "C4"), b=a("Ram", "F2"), x="C6")
    assert turn(siege) and siege.of("a", "at") == "C4"
