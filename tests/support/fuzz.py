"""A coverage-guided search for input that gives neither a result nor a clear error. It needs `atheris`.

python -m tests.support.fuzz READER FOLDER -max_total_time=60

FOLDER gains the samples, the inputs that reach new code, and a `fault-…` file for each place that fails.
"""

import json
import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wartable"]):
    from tests.campaign import wars
    from tests.importers import samples
    from tests.support import readers
    from wartable.campaign.files import read_outline
    from wartable.campaign.simulation import WarSeries
    from wartable.campaign.war import Campaign
    from wartable.engine.errors import WartableError
    from wartable.engine.game import Game
    from wartable.formats.documents import parse_document
    from wartable.formats.packs import read_pack, ruleset_of
    from wartable.formats.scenarios import BUNDLED, read_scenario
    from wartable.formats.text import decode, tidy
    from wartable.rulesets import NAMES

    SAVES = {name: readers.save_of(name) for name in NAMES}

PACKS = Path(__file__).parent.parent / "samples" / "format-1" / "home" / "packs"


def scenario(data):
    readers.play_on(Game(read_scenario(parse_document(data, "file")), 1), 2)


def pack(data):
    source = parse_document(data, "file")
    ruleset = ruleset_of(source)
    catalog = read_pack(ruleset, source, None)
    ruleset.display.bestiary(catalog)
    ruleset.format.rulebook(catalog, {})


def campaign(data):
    WarSeries.of(Campaign(read_outline(parse_document(data, "file")), 1)).war(1)


def orders(data):
    readers.read_orders(NAMES[len(data) % len(NAMES)], tidy(decode(data, "file")).split("\n"))


def snapshot(data):
    given = parse_document(data, "file")
    save = SAVES[ruleset_of(given).name]
    checkpoint = save["checkpoint"] | {"snapshot": given.key("snapshot")}
    readers.read_sealed(save | {"rules_version": 0, "checkpoint": checkpoint, "log": []})


def units(data):
    imported = samples.units_of(data, ("battle", "squad")[len(data) % 2])
    written = parse_document(imported.text().encode(), "pack").value
    assert written == json.loads(json.dumps(imported.pack), parse_float=str)


def map_(data):
    imported = samples.map_of(data)
    assert parse_document(imported.text().encode(), "scenario").value == imported.document


READERS = {
    "scenario": (scenario, [path.read_bytes() for path in BUNDLED.glob("*.yaml")]),
    "pack": (pack, [path.read_bytes() for path in PACKS.iterdir()]),
    "campaign": (campaign, [wars.FEUD, wars.MARCHES]),
    "orders": (
        orders,
        [line + " " * n for name in NAMES for line in readers.orders_of(name) for n in range(3)],
    ),
    "snapshot": (snapshot, [{"ruleset": name} | save["checkpoint"] for name, save in SAVES.items()]),
    "units": (units, samples.UNIT_FILES.values()),
    "map": (map_, samples.MAP_FILES.values()),
}


def main():
    (read, seeds), folder = READERS[sys.argv.pop(1)], Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (folder / f"sample-{number}").write_bytes(samples.as_bytes(seed))

    def attempt(data):
        try:
            read(data)
        except WartableError:
            pass
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            fault = folder / f"fault-{Path(place.filename).stem}-{place.lineno}"
            if not fault.exists():
                fault.write_bytes(data)
                traceback.print_exc()

    atheris.Setup(sys.argv, attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
