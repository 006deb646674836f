from pathlib import Path

import pytest

from tests.cli.fields import BLASTER, SKIRMISH, write

ENGAGE = "dwarves move C2  # up to the orcs\n\nDWARVES engage orcs\n"


@pytest.fixture
def play(wartable):
    def run(orders, *flags, source=None):
        source = source or write("s.yaml", SKIRMISH)
        return wartable(
            "play", source, "--seed", 1, "--orders", write("orders.txt", orders), "--json", *flags
        )

    return run


def test_bots_narrate_a_battle_to_its_result_and_replay_tells_it_again(wartable):
    played = wartable("play", write("s.yaml", SKIRMISH), "--bots", "rush", "--seed", 1, "--save", "g.json")
    position = wartable("replay", "g.json", "--json").json
    assert position["waiting"] == {"kind": "over"}
    assert f"{position['winner']} won" in played.out
    assert wartable("replay", "g.json").out + "Saved to g.json\n" == played.out


def test_play_stops_at_the_first_pause_that_nobody_answers(play):
    position = play(ENGAGE + "end").json
    assert position["waiting"] == {"kind": "decision", "side": "Blue"}
    assert position["units"]["dwarves"]["engaged"] == ["orcs"]
    assert not Path("home").exists()


def test_the_file_answers_the_sides_that_bots_do_not(play):
    position = play("end", "--bot", "blue=rush").json
    assert (position["round"], position["waiting"]["side"]) == (2, "Red")
    assert "played by a bot" in play("concede Blue", "--bot", "blue=rush").err


def test_typed_dice_answer_every_sides_rolls(play):
    waiting = play("bows volley orcs\nhits 1", "--dice", "typed", "--bot", "Blue=rush").json["waiting"]
    assert waiting == {"kind": "roll", "side": "Blue", "dice": 3, "faces": 6}
    assert (
        play("bows volley orcs\nhits 1\ndice 1 2 3", "--dice", "typed").json["units"]["orcs"]["morale"] == 1
    )


def test_the_file_rolls_secret_dice_too_and_a_side_cannot_tell(play):
    write("near.yaml", SKIRMISH.replace("at: B2", "at: E2"))
    sneak = "dwarves move E1\ndwarves done\n"
    seen = play(sneak, "--dice", "typed", source="near.yaml").json
    assert seen["waiting"] == {"kind": "roll", "side": "Red", "dice": 1, "faces": 20}
    unseen = play(sneak, "--dice", "typed", "--as", "Red", source="near.yaml").json
    assert unseen["waiting"]["kind"] == "decision"
    assert (
        "lurkers"
        in play(sneak + "dice 20", "--dice", "typed", "--as", "Red", source="near.yaml").json["units"]
    )


def test_a_side_does_not_see_what_is_hidden(play, wartable):
    assert play("", "--bot", "Blue=rush", "--save", "g.json").json["units"]["lurkers"]["at"] == "F1"
    assert "lurkers" not in play("", "--as", "red").json["units"]
    assert "lurkers" not in wartable("replay", "g.json", "--as", "Red").out
    assert "lurkers" in wartable("replay", "g.json", "--as", "Blue").out


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ("dwarves engage orcs", "(rule: "),
        ("dwarfs move C2", "Did you mean 'dwarves'?"),
        ("dwarves mvoe C2", "Did you mean 'move'?"),
        ("dice 6 6", "No roll is waiting"),
        ("dice six", "not a whole number"),
    ],
)
def test_a_bad_order_names_its_line_and_writes_no_save(play, order, message):
    result = play(f"# Red\nbows done\n{order}\nend", "--save", "g.json")
    assert (result.status, result.out) == (2, "")
    assert "orders.txt, line 3: " in result.err
    assert message in result.err
    assert not Path("g.json").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--bots", "quik"), "Did you mean 'quick'?"),
        (("--bot", "Blu=rush"), "Did you mean 'Blue'?"),
        (("--bot", "rush"), "SIDE=LEVEL"),
        (("--as", "Rad"), "Did you mean 'Red'?"),
        (("--dice", "type"), "Did you mean 'typed'?"),
        (("--save", "s.yaml"), "would overwrite"),
        (("--save", "orders.txt"), "would overwrite"),
    ],
)
def test_bad_options(play, flags, message):
    result = play("", *flags)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_save_resumes_in_the_middle_of_a_reaction(play):
    write("b.yaml", BLASTER)
    asked = play(ENGAGE, "--save", "half.json", source="b.yaml").json
    assert (asked["round"], asked["waiting"]) == (1, {"kind": "decision", "side": "Blue"})
    half = Path("half.json").read_bytes()

    resumed = play("orcs blast\nend", "--save", "resumed.json", source="half.json").json
    assert resumed == play(ENGAGE + "orcs blast\nend", "--save", "whole.json", source="b.yaml").json
    assert Path("resumed.json").read_bytes() == Path("whole.json").read_bytes()
    assert play("pass", source="half.json").json["waiting"]["side"] == "Red"
    assert Path("half.json").read_bytes() == half


def test_with_json_piped_orders_are_the_script(wartable):
    write("s.yaml", SKIRMISH)
    assert wartable("play", "s.yaml", "--json", typed=ENGAGE).json["units"]["dwarves"]["at"] == "C2"
    assert "standard input, line 2: " in wartable("play", "s.yaml", "--json", typed="end\nnonsense").err


def test_a_house_rule_can_be_changed_for_one_game(play):
    assert play("end\nend", "--rule", "rounds=1").json["waiting"] == {"kind": "over"}


def test_a_missing_script_is_found_before_anything_is_played(wartable):
    assert wartable("play", "tutorial", "--orders", "nowhere.txt")[:2] == (2, "")
