"""The tolerance that every reader shares."""

import pytest

from wartable.core.errors import BadInput
from wartable.files.documents import parse_document
from wartable.files.scenarios import read_scenario
from wartable.files.text import read_text


def value_of(text):
    return parse_document(text.encode(), "file").value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_common_encoding(encoding):
    assert parse_document("name: Légion\t \r\nn: 2\r\n".encode(encoding), "file").value == {
        "name": "Légion",
        "n": 2,
    }


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("a: “b: #c”  # why", "b: #c"),
        ("“a”: [‘x, y’, „z“, ‘it’s’]", ["x, y", "z", "it’s"]),
        ("{“a”:“2”}", "2"),
        ('a: "He said, “go”, and went"', "He said, “go”, and went"),
        ("a: “Run”, he said", "“Run”, he said"),
        ("a: “Red” army", "“Red” army"),
        ("a:\n\xa0\xa0b:\xa0−1", {"b": -1}),
        ("a: [–1, Blaster(—/8), 2/−1]", [-1, "Blaster(-/8)", "2/-1"]),
        ("a:\n  – b\n  – c", ["b", "c"]),
        ("a: The ford – days 1–3", "The ford – days 1–3"),
        ("\u200ba: b\u200b", "b"),
        ('{"a": "\\ud83d\\udc09"}', "🐉"),
    ],
)
def test_yaml_from_a_word_processor(text, value):
    assert value_of(text) == {"a": value}


def test_mending_moves_no_line():
    with pytest.raises(BadInput, match="line 3: The key 'a' is given twice"):
        value_of("a: “b”  \n\xa0\na: c")


def test_a_typeset_scenario():
    text = (
        "format: “1”\nname: “Fen”\nruleset: battle\nmap: |\n  . – .\n  – . .\nsides:\n  – {name: A}\n"
        "  – name: B\n    units: [{unit: Dwarven Infantry, at: A1, formation: spear–wall}]"
    )
    opening = read_scenario(parse_document(text.encode("cp1252"), "file")).opening
    assert (len(opening.board.grid.hexes), opening.units[0].formation) == (4, "spear-wall")


def test_an_order_file_is_tidied_too(tmp_path):
    path = tmp_path / "orders.txt"
    path.write_bytes("orcs\xa0formation spear\u2011wall \r\n".encode("utf-16"))
    assert read_text(path, 1000) == "orcs formation spear-wall\n"


def test_a_fence_from_a_chat_is_dropped_and_a_tab_is_named():
    assert value_of("\n```yaml\na: 1\n```\n") == {"a": 1}
    with pytest.raises(BadInput, match="line 3: This line is indented with a tab"):
        value_of("```\na:\n\tb: 1\n```")
