"""Whatever is done to a file, reading it gives a result that loads, or a clear error."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.importers import samples
from tests.importers.samples import layer, map_of, tmj, tmx, units_of
from tests.support.damage import SEEDED, damaged
from wartable.core.errors import BadInput
from wartable.files.documents import parse_document
from wartable.files.importers.rosters import export_roster
from wartable.files.scenarios import read_scenario
from wartable.rulesets import ruleset_named

UNITS = {
    name: getattr(samples, name)
    for name in (
        "STAT_BLOCK",
        "MARKDOWN",
        "BITS",
        "OPEN5E_2",
        "FOUNDRY_OLD",
        "FOUNDRY_NEW",
        "ROSTER",
        "UNIT_BLOCKS",
    )
} | {"XLSX": export_roster(ruleset_named("battle"), samples.entries_of(samples.ROSTER), "xlsx")}
MAPS = {
    "tmx": tmx(layer("1,2,3,4,0,7") + layer(samples.packed([1] * 6), 'encoding="base64"')),
    "tmj": tmj({"chunks": [{"x": 0, "y": 0, "width": 2, "height": 1, "data": [1, 2]}]}),
    "text": samples.TEXT_MAPPER,
}


@pytest.mark.parametrize("form", UNITS)
@SEEDED
@given(data=st.data(), ruleset=st.sampled_from(["battle", "squad"]))
def test_units(form, data, ruleset):
    try:
        imported = units_of(data.draw(damaged(UNITS[form])), ruleset)
    except BadInput as error:
        assert error.file == "sample"
        return
    pack = parse_document(imported.text().encode(), "pack").value
    assert imported.ruleset.format.catalog(pack).document == imported.catalog.document


@pytest.mark.parametrize("form", MAPS)
@SEEDED
@given(data=st.data())
def test_maps(form, data):
    try:
        imported = map_of(data.draw(damaged(MAPS[form])))
    except BadInput as error:
        assert error.file == "sample"
        return
    scenario = read_scenario(parse_document(imported.text().encode(), "scenario"))
    assert len(scenario.opening.board.grid.hexes) == imported.hexes


@SEEDED
@given(text=damaged("a: &x [1, “b”, {c: 'd'}]\ne: |\n  . F\nf:\n  - *x\n  - <<: {g: −1}\n"))
def test_yaml(text):
    with suppress(BadInput):
        assert parse_document(text.encode(), "file").value is not None
