from itertools import product

import pytest

from wartable.engine.errors import BadInput
from wartable.engine.hexes import DIRECTIONS, NOWHERE, Grid, column_name, hexes_within, turns_between

GRID = Grid(7, 6)
PAIRS = list(product(GRID.hexes, repeat=2))


def beside(name):
    return [None if at == NOWHERE else GRID.names[at] for at in GRID.toward[GRID.named(name)]]


def test_columns_go_on_from_z_to_aa():
    assert [column_name(n) for n in (0, 25, 26, 27, 51, 52, 199)] == ["A", "Z", "AA", "AB", "AZ", "BA", "GR"]


@pytest.mark.parametrize("radius", [0, 1, 3, 40])
def test_the_hexes_within_a_radius_come_nearest_first(radius):
    grid = Grid(7, 6, {9, 10})
    for centre in grid.hexes:
        ranked = sorted((grid.distance(centre, at), at) for at in grid.hexes)
        assert list(hexes_within(grid, centre, radius)) == [at for steps, at in ranked if steps <= radius]


def test_every_other_column_sits_half_a_hex_lower():
    assert DIRECTIONS == ("N", "NE", "SE", "S", "SW", "NW")
    assert beside("A1") == [None, None, "B1", "A2", None, None]
    assert beside("C3") == ["C2", "D2", "D3", "C4", "B3", "B2"]
    assert beside("D3") == ["D2", "E3", "E4", "D4", "C4", "C3"]


def test_names_ignore_case_and_spaces_and_a_gap_has_none():
    assert GRID.named(" c 3") == GRID.named("C3")
    for grid, name in ((GRID, "H1"), (GRID, "A0"), (Grid(2, 2, {3}), "B2")):
        with pytest.raises(BadInput, match="no hex"):
            grid.named(name)


def test_distance_is_the_fewest_steps():
    for start in GRID.hexes:
        ring, seen, steps = {start}, {start}, 0
        while ring:
            assert {GRID.distance(start, at) for at in ring} == {steps}
            ring = {at for each in ring for at in GRID.around[each]} - seen
            seen |= ring
            steps += 1


def test_a_heading_leads_nearer():
    for start, end in PAIRS:
        step = GRID.toward[start][GRID.heading(start, end)]
        if start != end and step != NOWHERE:
            assert GRID.distance(step, end) == GRID.distance(start, end) - 1


def test_straight_lines_are_the_six_rays_and_stop_at_gaps():
    rays = {}
    for start, direction in product(GRID.hexes, range(6)):
        line, at = (), start
        while (at := GRID.toward[at][direction]) != NOWHERE:
            rays[start, at] = line = (*line, at)
    assert [GRID.straight(*pair) for pair in PAIRS] == [rays.get(pair, ()) for pair in PAIRS]
    assert Grid(1, 3, {1}).straight(0, 2) == ()


def test_outward_goes_nearest_first_clockwise_from_north():
    start = GRID.named("D3")
    order = list(GRID.outward(start))
    distances = [GRID.distance(start, at) for at in order]
    assert order[:7] == [start, *GRID.toward[start]]
    assert distances == sorted(distances) and sorted(order) == list(GRID.hexes)


def test_turns_between_directions():
    assert [turns_between(1, other) for other in range(6)] == [1, 0, 1, 2, 3, 2]
