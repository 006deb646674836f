"""Packs, scenarios and the game master's edits."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from tests.rulesets.squad.field import BLAST, SQUAD, SWORD, Fight, creature, drawn, scenario
from wartable.engine.errors import BadInput
from wartable.engine.game import Game
from wartable.formats.scenarios import load_scenario
from wartable.rulesets.interface.rulebook import HOMEBREW, RULING

FAR = ["z Foot G7"]


def test_the_bundled_pack_is_large_enough_and_reads_back():
    catalog = SQUAD.format.catalog()
    assert len(catalog.document["units"]) >= 12 and len(catalog.document["heroes"]) >= 4
    assert SQUAD.format.catalog(catalog.document).document == catalog.document


def test_the_bundled_scenarios_use_every_kind_of_attack_and_die():
    kinds = [
        unit.kind for name in ("toll-bridge", "barrow-night") for unit in load_scenario(name).opening.units
    ]
    attacks = {(attack.form, bool(attack.direct)) for kind in kinds for attack in kind.attacks}
    assert attacks == {(form, direct) for form in ("single", "cluster", "area") for direct in (False, True)}
    assert {kind.die for kind in kinds} == {6, 10, 20}


def test_homebrew_units_heroes_and_terrain_play():
    pack = {
        "units": [creature("Foot", members=9, defense="50%")],
        "heroes": [creature("Ogres", die="d10")],
        "terrain": [{"name": "Smoke", "symbol": "S", "blocks_line": True}],
    }
    fight = Fight(["a Foot A1", "o Ogres A1"], ["z Bows A3"], pack=pack, map=drawn(S="A2"))
    assert fight["a"]["hit_dice"] == 20 and not fight.state.targets(fight.state.unit("z"))
    assert fight.do("a move A2; a attack z; hits 0").asks == "Red 1d10 6+"
    origins = {
        rule.key: rule.passages[0].origin for rule in SQUAD.format.rulebook(fight.scenario.catalog, {})
    }
    assert (origins["smoke"], origins["wall"]) == (HOMEBREW, RULING)


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        (creature("X", hit_points=7), "either 'hit_dice' or 'hit_points'"),
        (creature("X", defense=101), "'defense' must be less than or equal to 100"),
        (creature("X", defense="nan"), "'defense' must"),
        (creature("X", attacks=[]), "'attacks' must have at least 1"),
        (creature("X", SWORD, SWORD), "Two of its attacks"),
        (creature("X", SWORD | {"damage": "big"}), "'big' is not a weapon's damage"),
        (creature("X", SWORD | {"damage": "999d6"}), "the limit is 200"),
        (creature("X", SWORD | {"hit_dice": 1}), "either 'damage'"),
        (creature("X", SWORD | {"offense": None}), "needs an 'offense'"),
        (creature("X", SWORD | {"name": "!"}), "needs a letter"),
        (creature("X", BLAST | {"offense": 50}), "makes no offense roll"),
        (creature("X", SWORD | {"cluster": 3}, members=70), "210 dice; the limit is 200"),
        (creature("X", members=30, base=15), "270 dice; the limit is 200"),
        (creature("X", members=2, hit_dice=501), "the limit is 1,000"),
    ],
)
def test_a_bad_unit_is_refused_with_its_place(entry, complaint):
    with pytest.raises(BadInput, match=re.escape(complaint)) as error:
        SQUAD.format.catalog({"units": [entry]})
    assert error.value.path[:2] == ("units", 0)


def test_a_name_is_a_unit_or_a_hero():
    with pytest.raises(BadInput, match="both a unit and a hero"):
        SQUAD.format.catalog({"units": [creature("X")], "heroes": [creature("x")]})


@pytest.mark.parametrize(
    ("red", "complaint"),
    [
        (["a Foot A1", "b Foot A1"], "cannot share a hex"),
        (["h Hero A1", "a Foot A1", "b Foot A1"], "cannot share a hex"),
        (["h Hero G7"], "cannot share a hex"),
        (["a Foot D4"], "cannot stand on D4, which is wall"),
        (["a Foot A1", "b Fot A1"], "Did you mean 'Foot'"),
        ([("h Hero A1", {"members": 2})], "one creature"),
        ([("a Foot A1", {"hit_dice": 9})], "at most 8 hit dice"),
        ([("m Mage A1", {"uses": {"blast": 3}})], "at most 2 uses"),
        ([("a Foot A1", {"uses": {"sword": 1}})], "any number of times"),
    ],
)
def test_a_bad_placement_is_refused(red, complaint):
    with pytest.raises(BadInput, match=complaint):
        scenario(red, FAR, map=drawn(W="D4"))


@pytest.mark.parametrize("order", ["ahs", "has", "hsa"])
def test_heroes_on_a_units_hex_have_joined_it_in_any_order(order):
    entries = {"a": "a Foot A1", "h": "h Hero A1", "s": "s Scout A1"}
    fight = Fight([entries[id] for id in order], FAR)
    assert (fight["a"]["heroes"], fight["a"]["hit_dice"], fight["s"]["at"]) == (["h", "s"], 16, "A1")
    assert fight.state.occupants[0] == order.index("a")


def with_hero():
    return Fight(["a Foot A1", "h Hero A1", "m Mage C1"], FAR, map=drawn(W="D4"))


def test_setting_hit_dice_goes_to_the_members_first():
    fight = with_hero().edit("set", id="a", hit_dice=6)
    assert (fight["a"]["own_hit_dice"], fight["a"]["members"]) == (1, 1)
    assert fight.edit("set", id="h", hit_dice=1).edit("set", id="a", hit_dice=11)["h"]["hit_dice"] == 3
    fight.edit("set", id="a", hit_dice=2)
    assert (fight["a"]["status"], fight["h"]["status"], fight["h"]["hit_dice"]) == ("destroyed", "active", 2)


def test_a_form_that_sends_every_field_changes_only_what_differs():
    fight = with_hero().edit("set", id="a", hit_dice=13, members=6, inside=None, joins="")
    assert fight["a"]["hit_dice"] == 17
    assert fight.log[-1].text == "The game master set the members of a to 6."


def test_heroes_by_hand():
    fight = with_hero().edit("set", id="m", joins="h", uses={"blast": 1})
    assert (fight["a"]["heroes"], fight["m"]["uses"]) == (["h", "m"], {"blast": 1})
    assert fight.edit("move", id="h", at="E1")["a"]["heroes"] == ["m"]
    assert fight.edit("add", side="Red", unit="Scout", at="A1")["a"]["heroes"] == ["m", "scout"]
    assert fight.edit("remove", id="m").edit("remove", id="a")["scout"]["status"] == "active"


@pytest.mark.parametrize(
    "change",
    [
        {"op": "set", "id": "a", "hit_dice": 14},
        {"op": "set", "id": "a", "joins": "m"},
        {"op": "set", "id": "m", "joins": "z"},
        {"op": "set", "id": "h", "inside": 1},
        {"op": "move", "id": "a", "at": "D4"},
        {"op": "terrain", "at": "A1", "ground": "wall"},
    ],
)
def test_a_bad_edit_changes_nothing(change):
    fight = with_hero()
    before = SQUAD.format.snapshot(fight.state)
    with pytest.raises(BadInput):
        fight.edit(**change)
    assert SQUAD.format.snapshot(fight.state) == before


def test_removing_the_unit_in_hand_passes_the_turn():
    fight = Fight(["a Bows A1", "b Foot B1"], ["z Foot A7"]).do("a move A2")
    assert fight.edit("remove", id="a").asks == "Blue"


def test_a_checkpoint_keeps_a_heros_unfinished_activation():
    fight = Fight(["h Hero A1", "a Foot A2"], ["z Foot A3"]).do("h join a")
    resumed = Game(fight.scenario, 1, origin=fight.checkpoint())
    assert [str(order) for order in resumed.state.orders(0)] == ["h attack z", "h done", "end"]


def test_the_pack_in_the_manual_reads():
    manual = (Path(__file__).parents[3] / "docs" / "reference" / "squad.md").read_text("utf-8")
    pack = YAML(typ="safe").load(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[-1])
    kinds = SQUAD.format.catalog(pack).kinds
    assert (kinds["Fire Cultists"].hit_dice, kinds["Duellist"].die) == (3, 10)
