import re
from dataclasses import replace
from math import dist
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.render.maps import HOSTILE, battle, field, having, parsed, words
from wartable.engine.board import Board, Legend
from wartable.engine.hexes import DIRECTIONS, Grid
from wartable.engine.lands import Land
from wartable.engine.pieces import NOBODY
from wartable.formats.scenarios import BUNDLED, load_scenario
from wartable.render import board
from wartable.render.board import rivers
from wartable.render.board.counters import icon, short_id
from wartable.render.board.regions import border
from wartable.rulesets import NAMES, ruleset_named
from wartable.rulesets.interface.view_models import Badge, Counter

ORCS = Counter("orcs", "Orc Horde", "horde", 1, 0, "active", 2, 3, 0)


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_hex_and_unit_is_where_its_name_says(path):
    scenario = load_scenario(path)
    state, display = scenario.opening, scenario.ruleset.display
    grid = state.board.grid
    root = parsed(board.board_svg(state, display))
    hexes = {
        name: (float(each.get("x")), float(each.get("y"))) for name, each in having(root, "data-hex").items()
    }
    assert hexes == {grid.names[at]: board.hex_centre(grid, at) for at in grid.hexes}
    assert set(hexes) <= set(words(root))
    units = {id: each.get("transform") for id, each in having(root, "data-unit").items()}
    assert units == {
        unit.id: "translate({:g} {:g})".format(*hexes[grid.names[unit.at]]) for unit in state.on_map()
    } | {
        unit.id: "translate({:g} {:g})".format(*hexes[grid.names[unit.off_map_at]])
        for unit in state.units
        if unit.status == "deploying"
    }
    assert not words(parsed(board.board_svg(state, display, preview=True)))


def test_neighbours_touch_and_the_view_box_holds_them():
    grid = Grid(5, 4)
    box = board.view_box(grid)
    for at in grid.hexes:
        x, y = board.hex_centre(grid, at)
        assert box.x < x - 50 < x + 50 < box.x + box.width
        assert box.y < y - 43 < y + 43 < box.y + box.height
        for each in grid.around[at]:
            assert dist((x, y), board.hex_centre(grid, each)) == pytest.approx(86.6, abs=0.1)


def test_a_hidden_unit_is_drawn_for_its_own_side_alone():
    scenario = load_scenario("greywater")
    own, public = (
        board.pieces_layer(scenario.opening.view(team), scenario.ruleset.display) for team in (0, NOBODY)
    )
    assert "is-hidden" in having(parsed(own), "data-unit")["rangers"].get("class")
    assert "rangers" not in public
    assert "E8" not in public


def test_names_stay_text():
    scenario = battle(
        field(2, 1), [{"id": '<i>"&', "unit": "Orc Horde", "at": "A1", "leader": {"name": HOSTILE}}]
    )
    counter = having(parsed(board.pieces_layer(scenario.opening, scenario.ruleset.display)), "data-unit")[
        '<i>"&'
    ]
    assert HOSTILE in counter.find("title").text
    assert '<i>"&' in words(counter)
    assert words(parsed(board.counter_svg(replace(ORCS, id="a\x00\ud800b")))) == ["a  b"]


def test_every_state_of_a_counter_shows_without_colour():
    changes = [
        {},
        *({"side": side} for side in (0, *range(2, 8))),
        *({"facing": facing} for facing in (None, 1, 2, 3, 4, 5)),
        *({flag: True} for flag in ("hidden", "spent", "active")),
        {"strength": 1},
        {"full": 2},
        {"icon": "wolf"},
        {"badges": (Badge("!", "Terrified", "terror"),)},
    ]
    drawn = {re.sub(r'"#\w+"', "", board.counter_svg(replace(ORCS, **change))) for change in changes}
    assert len(drawn) == len(changes)


def test_much_strength_is_a_number_and_a_long_id_keeps_its_number():
    assert "7/24" in words(parsed(board.counter_svg(replace(ORCS, strength=7, full=24))))
    ids = ("dwarven-infantry-12", "death-knight-cavalry", "human-infantry", "schattenjägerinnen-12")
    assert list(map(short_id, ids)) == ["d-infantry-12", "de-kn-cavalry", "hum-infantry", "schatten…12"]


def test_sides_differ():
    assert len({board.side_style(side).colour for side in range(8)}) == 8
    assert len({board.side_style(side) for side in range(64)}) == 64


def test_a_marker_shows_under_a_unit_and_beside_another():
    scenario = load_scenario("two-crowns")
    state, display = scenario.opening.copy(), scenario.ruleset.display
    markers = display.markers(state)
    state.place(state.units[0], markers[0].at)
    layer = board.pieces_layer(state, display)
    places = [each.get("transform") for each in parsed(layer).iter() if each.get("class") == "marker"]
    assert len(set(places)) == len(markers)
    assert layer.index('class="marker"') > layer.rindex("data-unit")


@pytest.mark.parametrize("name", NAMES)
def test_everything_bundled_has_a_picture_of_its_own(name):
    ruleset = ruleset_named(name)
    catalog = ruleset.format.catalog()
    assert {card.icon for card in ruleset.display.bestiary(catalog)} <= set(board.ICONS)
    assert {land.art for land in catalog.legend.terrain} <= set(board.TERRAIN_ARTS)
    assert {land.art for land in catalog.legend.features} <= set(board.FEATURE_ARTS)


def test_the_manual_lists_every_picture():
    page = (Path(__file__).parents[3] / "docs" / "reference" / "formats.md").read_text("utf-8")
    for names in (board.ICONS, board.TERRAIN_ARTS, board.FEATURE_ARTS, board.MARKER_ARTS):
        assert ", ".join(f"`{name}`" for name in names) in page


@pytest.mark.parametrize(
    ("name", "known"),
    [
        ("Ice Dragons", "dragon"),
        ("elf-horse-archers", "horse-archers"),
        ("dragonfly", "banner"),
        (HOSTILE, "banner"),
    ],
)
def test_a_homebrew_icon_falls_back(name, known):
    assert icon(name)[0] == known


def test_homebrew_ground_is_lettered_unless_it_names_a_known_picture():
    lands = [Land("lava", "<L", "lava"), Land("dark wood", "D", "dark-wood")]
    legend = Legend(lands, [Land("shrine", "s", "shrine")])
    root = parsed(board.terrain_layer(Board("<L D+s", legend)))
    assert words(root) == ["A1", "<L", "B1", "s"]
    assert any(id.startswith("wt-forest") for id in having(root, "id"))


def courses(text):
    made = battle(text).opening.board
    grid = made.grid
    wet, water = ({at for at in grid.hexes if name in made.ground[at].name} for name in ("river", "aquatic"))
    return [
        {grid.names[at]: {DIRECTIONS[way] for way in ways} for at, ways in course.items()}
        for course in rivers.rivers(grid, wet, water)
    ]


def test_a_river_runs_from_the_edge_over_its_ford_to_the_lake():
    river, ford = courses(load_scenario("greywater").document["map"])
    assert river == {f"I{row}": {"N", "S"} for row in (1, 2, 3, 4, 8, 9, 10)}
    assert ford == {f"I{row}": {"N", "S"} for row in (5, 6, 7)}


def test_three_river_hexes_that_touch_make_no_ring():
    river, _ = courses(". . . . .\n. .+r .+r . .\n. . .+r . .\n. . . . .")
    assert sorted(map(len, river.values())) == [1, 1, 2]


def test_a_gap_in_the_map_is_a_hole_in_its_border():
    grid = Grid(3, 3, {4})
    assert sorted(loop.count(" ") // 2 + 1 for loop in border(grid, grid.hexes).split("Z")[:-1]) == [6, 22]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["-", ".", "A", "F", ".+r", "F+r", "A+r", "H+c"]), min_size=19, max_size=19))
# Two fords that would cross.
@example([".", ".+r", *"----..---", ".+r", "-", ".+r", *"-----"])
def test_any_map_draws_and_its_rivers_meet(symbols):
    cells = [".+r", *symbols]
    made = battle("\n".join(" ".join(cells[row : row + 5]) for row in range(0, 20, 5))).opening.board
    grid = made.grid
    assert len(having(parsed(board.terrain_layer(made)), "data-hex")) == len(grid.hexes)
    exits, fords = rivers.rivers(grid, {at for at in grid.hexes if "river" in made.ground[at].name}, set())
    for at, ways in (exits | fords).items():
        for way in ways:
            beyond = grid.toward[at][way]
            assert beyond not in grid.hexes or (way + 3) % 6 in (exits | fords)[beyond]


def test_a_large_board_stays_light():
    rows = (" ".join(".FHMST"[(x * y + x) % 6] for x in range(54)) for y in range(38))
    made = battle("\n".join(rows)).opening.board
    assert len(board.terrain_layer(made)) < 400 * len(made.grid.hexes)


def test_castles_side_by_side_make_a_rampart():
    root = parsed(board.terrain_layer(battle(".+c .+c . .+c").opening.board))
    drawn = [each.get("href") for each in root.iter("use")]
    assert (drawn.count("#wt-turret"), drawn.count("#wt-castle")) == (2, 1)
