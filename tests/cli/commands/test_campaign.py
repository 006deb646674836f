import zipfile
from pathlib import Path

import pytest

import wartable as api
from tests.campaign.wars import FEUD, MARCHES
from tests.cli.fields import write
from tests.support.pictures import RED, plain


def play(wartable, source, *more):
    return wartable("campaign", "play", source, "--bots", "quick", *more, "--json").json


def test_list_has_the_bundled_and_your_own_and_warns_of_a_broken_one(wartable, tmp_path):
    folder = tmp_path / "home" / "campaigns"
    folder.mkdir(parents=True)
    (folder / "feud.yaml").write_text(FEUD)
    (folder / "broken.yaml").write_text(FEUD.replace("Knights", "Nights"))
    result = wartable("campaign", "list", "--json")
    assert {each["name"]: each["title"] for each in result.json} == {
        "feud": "The Feud",
        "ashen-march": "The Ashen March",
    }
    assert "broken.yaml" in result.err


def test_a_war_played_in_parts_from_its_save_is_the_war_played_whole(wartable):
    whole = play(wartable, write("war.yaml", MARCHES), "--seed", 1)
    first = play(wartable, "war.yaml", "--seed", 1, "--battles", 1, "--save", "war.json")
    assert (first["over"], first["battles"]) == (False, whole["battles"][:1])
    Path("war.yaml").unlink()
    assert wartable("check", "war.json").out == "war.json: a sound campaign save (The Feud, day 1).\n"
    assert wartable("campaign", "play", "war.json", "--json").json == first
    assert play(wartable, "war.json", "--save", "war.json") == whole
    assert wartable("aftermath", "war.json").out.count("\n### ") == len(whole["battles"]) + 2


def test_ashen_march_is_sound_and_is_played_to_its_siege(wartable):
    assert wartable("check", "ashen-march", "--json").json[0]["warnings"] == []
    war = play(wartable, "ashen-march", "--seed", 1)
    names = [each["name"] for each in war["battles"]]
    assert (war["over"], names[0], names[-1]) == (True, "Linnet Bridge", "The Siege of the Kiln")
    assert len({"The Charcoal Road", "The Beacon on Harrow Tor"} & {*names}) == 1
    assert {"The Bell Crypt", "The Fords of the Scald"} < {*names}


def test_a_bundle_takes_the_scenarios_and_pictures_to_another_computer(wartable, tmp_path, monkeypatch):
    Path("mirela.png").write_bytes(plain(RED))
    text = FEUD.replace("level: 5, int: 5", "level: 5, int: 5, portrait: mirela.png")
    write(
        "war.yaml",
        text.replace("scenario: tent", "scenario: barrow-night").replace(
            "{side: Vale, keep: [guards]}", "{side: Living, from: Vale}"
        ),
    )
    assert wartable("bundle", "war.yaml", "--json").json["pictures"] == 1
    saved = play(wartable, "war.yaml", "--seed", 1, "--battles", 1, "--save", "saved.wartable")
    assert sum(name.startswith("pictures/") for name in zipfile.ZipFile("saved.wartable").namelist()) == 1
    Path("mirela.png").unlink()
    monkeypatch.setenv("WARTABLE_HOME", str(tmp_path / "elsewhere"))
    assert [
        each["warnings"] for each in wartable("check", "saved.wartable", "war.wartable", "--json").json
    ] == [[], []]
    assert play(wartable, "war.wartable", "--seed", 1, "--battles", 1) == saved


def test_simulate_depends_on_the_seed_alone_and_names_the_battle_that_decides(wartable, jobs):
    # The Ford alone decides it, since the last battle is a walkover for whoever won there.
    text = FEUD.replace("{op: move, battle: The Mill, by: -1}", "{op: end, winner: Horde}")
    write(
        "war.yaml",
        text.replace("at_most: 2}", "at_most: 1}").replace(
            "{op: open, battle: The Camp, in: 2}", "{op: end, winner: Vale}"
        ),
    )
    one = wartable("campaign", "simulate", "war.yaml", "-n", 8, "-j", jobs, "--json").json
    assert one == api.simulate_campaign("war.yaml", 8)
    ford, camp, _ = one["battles"]
    assert (one["decisive"], ford["swing"], ford["fought"], camp["fought"]) == ("The Ford", 1, 8, 0)
    assert 0 < ford["wins"]["Vale"] == one["wins"]["Vale"] == 8 - one["wins"]["Horde"]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("campaign play ashen-marsh", "ashen-march"),
        ("campaign play war.yaml --bots clever", "clever"),
        ("campaign play war.yaml --bot Elves=quick", "Elves"),
        ("campaign play war.yaml --bots quick --as Elves", "Elves"),
        ("campaign play war.yaml --battles 1", "--bots"),
        ("campaign play war.yaml --bots quick --battles -1", "0 or more"),
        ("campaign play war.yaml --save war.yaml", "overwrite"),
        ("campaign play torn.json", "checksum"),
        ("campaign play game.json", "not a campaign"),
        ("campaign simulate war.yaml -n 0", "at least 1"),
        ("play war.yaml", "wartable campaign"),
        ("replay war.json", "wartable campaign"),
        ("aftermath war.json --into tutorial", "its own armies"),
    ],
)
def test_a_mistake_is_named(wartable, command, words):
    api.load_campaign(write("war.yaml", FEUD)).save("war.json")
    api.play("tutorial").save("game.json")
    write("torn.json", Path("war.json").read_text().replace("Mirela", "Mirelb"))
    result = wartable(*command.split())
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_the_manuals_campaign_and_its_script_work(wartable, capsys):
    manual = (Path(__file__).parents[3] / "docs" / "reference" / "campaigns.md").read_text("utf-8")
    file, script = (manual.partition(f"```{kind}\n")[2].partition("```")[0] for kind in ("yaml", "python"))
    assert play(wartable, write("mill.yaml", file), "--seed", 1)["over"]
    exec(script, {})
    assert "### Linnet Bridge" in capsys.readouterr().out
