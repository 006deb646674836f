import csv
from xml.etree import ElementTree

import pytest

from wartable.analysis.matchups import matchups, rate_unit
from wartable.rulesets import ruleset_named

BATTLE = ruleset_named("battle")


def with_copy_of(model, name, **changes):
    bundled = BATTLE.format.catalog()
    entry = next(unit for unit in bundled.document["units"] if unit["name"] == model)
    return BATTLE.format.catalog({"units": [entry | {"name": name} | changes]})


def test_the_table_is_the_calculators_duel_both_ways_round(wartable):
    record = wartable("matchups", "orc horde", "Troll Swarm", "--json").json
    duel = wartable("odds", "Orc Horde", "Troll Swarm", "--json").json["duel"]
    assert record["units"] == ["Troll Swarm", "Orc Horde"]
    assert (record["wins"][1][0], record["wins"][0][1]) == pytest.approx((duel["attacker"], duel["defender"]))


def test_the_bundled_ratings_average_fifty():
    ratings = matchups(BATTLE, BATTLE.format.catalog()).ratings
    assert len(ratings) == 38
    assert sum(each.rating for each in ratings) / 38 == pytest.approx(50)


def test_a_new_unit_falls_where_its_stats_put_it():
    orcs = rate_unit(BATTLE, BATTLE.format.catalog(), "Orc Horde")
    twin = rate_unit(BATTLE, with_copy_of("Orc Horde", "Twins"), "twins")
    assert (twin.rating, twin.rank, twin.among, twin.below) == (
        pytest.approx(orcs.rating),
        orcs.rank,
        38,
        "Orc Horde",
    )
    assert rate_unit(BATTLE, with_copy_of("Orc Horde", "Braves", morale=4), "Braves").rank < orcs.rank


def test_a_changed_bundled_unit_is_not_rated_as_the_old_one():
    before = rate_unit(BATTLE, BATTLE.format.catalog(), "Orc Horde")
    assert (
        rate_unit(BATTLE, with_copy_of("Orc Horde", "Orc Horde", morale=4), "Orc Horde").rating
        > before.rating + 10
    )


def test_a_homebrew_name_stays_text(wartable, tmp_path):
    (tmp_path / "mine.yaml").write_text('units: [{name: "=<b>", morale: 2, attack: 1, defense: 1, speed: 2}]')
    options = ("--include", "mine.yaml", "--csv", "duels.csv", "--report", "duels.svg")
    assert "=<b>" in wartable("matchups", "=<b>", "Tarrasque", *options).out
    sheet = list(csv.reader((tmp_path / "duels.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert sheet[0][3:] == [row[0] for row in sheet[1:]] == ["Tarrasque", "'=<b>"]
    assert "=<b>" in ElementTree.parse(tmp_path / "duels.svg").getroot().itertext()


def test_other_rulesets_say_that_they_have_none(wartable):
    result = wartable("matchups", "--ruleset", "squad")
    assert result.status == 2
    assert "has no duels" in result.err
