"""`wartable import` and `wartable export`."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from wartable.cli.options import AsJson, Includes, RulesetName, catalog_with
from wartable.cli.output import console, note, print_json, say, warn
from wartable.core import limits
from wartable.core.errors import BadInput
from wartable.core.names import Named, counted, fold
from wartable.files.documents import Source, read_document
from wartable.files.importers import rosters
from wartable.files.importers.maps import ImportedMap, import_map
from wartable.files.importers.maps.tilesets import Finder
from wartable.files.importers.units import ImportedUnits, import_units
from wartable.files.importers.writing import yaml_text
from wartable.files.outputs import check_outputs
from wartable.files.packs import is_file, ruleset_of
from wartable.files.text import read_bytes, write_atomically
from wartable.render import terminal
from wartable.rulesets import DEFAULT, ruleset_named

_MOST_EXPLAINED = 3
_TILESETS = (".tsx", ".tsj", ".json", ".xml")

importing = typer.Typer(
    add_completion=False, rich_markup_mode=None, no_args_is_help=True, help="Bring in units or a map."
)


@importing.command("units")
def units(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PACK", help="The pack to write, or a .csv or .xlsx roster."),
    ] = None,
    ruleset: RulesetName = DEFAULT,
    only: Annotated[
        list[str] | None, typer.Option("--only", metavar="NAME", help="Just this one. May be repeated.")
    ] = None,
    mount: Annotated[
        str, typer.Option("--mount", metavar="NAME", help="Make cavalry: the others ride this monster.")
    ] = "",
    include: Includes = None,
    as_json: AsJson = False,
) -> None:
    """Make a pack from 5e monsters (JSON or stat blocks), unit blocks, or CSV and xlsx rosters."""
    chosen = ruleset_named(ruleset)
    check_outputs([*files, *(include or ())], [output])
    contents = ((str(path), read_bytes(path, limits.UNPACKED_BYTES)) for path in files)
    imported = import_units(contents, chosen, catalog_with(chosen, include), only or (), mount)
    if output and _kind(output) in rosters.KINDS:
        write_atomically(output, rosters.export_roster(chosen, imported.pack["units"], _kind(output)))
    elif output:
        write_atomically(output, imported.text(_seen_from(output, include)))
    _show_units(imported, as_json)
    warn(imported.warnings)
    for problem in imported.problems:
        note(f"Left out: {problem}")
    left_out = f", and {len(imported.problems)} left out" if imported.problems else ""
    if not as_json:
        say(f"{counted(len(imported.drafts), 'unit')} imported{left_out}. {_written(output)}")


def _show_units(imported: ImportedUnits, as_json: bool) -> None:
    bestiary = imported.ruleset.display.bestiary(imported.catalog)
    known = Named("unit", ((card.name, card) for card in bestiary))
    cards = [(known[draft.entry["name"]], draft.reasons) for draft in imported.drafts]
    if as_json:
        print_json([card.record | ({"reasons": reasons} if reasons else {}) for card, reasons in cards])
        return
    console().print(terminal.bestiary([card for card, _ in cards]))
    explained = [(card, reasons) for card, reasons in cards if reasons]
    if len(explained) > _MOST_EXPLAINED:
        say("These are drafts to edit. The pack gives each value's reason, and so does --only NAME.")
        return
    for card, reasons in explained:
        say(f"{card.name} is a draft to edit:\n" + "".join(f"  {reason}\n" for reason in reasons))


@importing.command("map")
def map_(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="SCENARIO", help="The scenario to write.")
    ] = None,
    legend: Annotated[
        Path | None, typer.Option("--legend", metavar="FILE", help="YAML lines such as 'lava: mountain'.")
    ] = None,
    ruleset: RulesetName = DEFAULT,
    include: Includes = None,
    as_json: AsJson = False,
) -> None:
    """Make a scenario from a hexagonal Tiled map (.tmx, .tmj, .json) or Text Mapper's text."""
    chosen = ruleset_named(ruleset)
    tilesets: list[Path] = []
    data, catalog = read_bytes(file, limits.UNPACKED_BYTES), catalog_with(chosen, include)
    names = read_document(legend) if legend else Source({}, "")
    with names.located():
        imported = import_map(data, str(file), chosen, names.value, _beside(file, tilesets), catalog)
    check_outputs([file, legend, *tilesets, *(include or ())], [output])
    if output:
        write_atomically(output, imported.text(_seen_from(output, include)))
    if not as_json:
        _show_map(imported, [*catalog.legend.terrain.names(), *catalog.legend.features.names()], output)
        return
    for line in imported.notes:
        note(line)
    print_json(
        {
            "hexes": imported.hexes,
            "terrain": imported.terrain,
            "features": imported.features,
            "unknown": list(imported.unknown),
            "turned": imported.turned,
            "notes": imported.notes,
        }
    )


def _show_map(imported: ImportedMap, lands: list[str], output: Path | None) -> None:
    counts = ", ".join(f"{count} {name}" for name, count in imported.terrain.items())
    features = "".join(f"; {count} with a {name}" for name, count in imported.features.items())
    say(f"{counted(imported.hexes, 'hex', 'hexes')}: {counts}{features}.")
    for line in imported.notes:
        say(line)
    if imported.unknown:
        say("\nThese names are unknown, so they are open ground unless something known lies under them.")
        say("To set them, copy these lines to a file, change each terrain, and give it to --legend.")
        say(f"Choose from: {', '.join(lands)}.\n")
        for name, count in imported.unknown.items():
            say(f"{yaml_text({name: lands[0]}, inline=False).strip()}  # {counted(count, 'hex', 'hexes')}")
        say()
    say(_written(output) + (" Its two sides have no units yet." if output else ""))


def _beside(file: Path, found: list[Path]) -> Finder:
    """Finds a tileset by its path from the map, or else in the map's own folder, and adds it to `found`."""

    def find(source: str) -> bytes | None:
        named = source.replace("\\", "/")
        # Neither an address nor a path from the root: on Windows, //host/share would reach the network.
        relative = not re.match(r"/|[A-Za-z][\w+.-]*:", named)
        name = named.rpartition("/")[2]
        for path in (file.parent / (named if relative else name), file.parent / name):
            if path.suffix.lower() in _TILESETS and is_file(path):
                found.append(path)
                return read_bytes(path, limits.UNPACKED_BYTES)
        return None

    return find


def export(
    packs: Annotated[
        list[Path] | None, typer.Argument(metavar="[PACK]...", help="With none, the bundled units.")
    ] = None,
    *,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file.")],
    ruleset: RulesetName = "",
) -> None:
    """Write units as a roster, to edit in a spreadsheet and bring back with 'import units'."""
    check_outputs(packs or (), [output])
    if _kind(output) not in rosters.KINDS:
        raise BadInput("A roster's name must end in .csv or .xlsx.", file=str(output))
    sources = [read_document(path) for path in packs or ()]
    chosen = ruleset_of(sources[0]) if sources and not ruleset else ruleset_named(ruleset or DEFAULT)
    entries = catalog_with(chosen, packs).document["units"]
    if sources:
        own = [Source(unit, "").key("name") for source in sources for unit in source.key("units") or ()]
        wanted = {fold(str(name)) for name in own}
        entries = [entry for entry in entries if fold(entry["name"]) in wanted]
    write_atomically(output, rosters.export_roster(chosen, entries, _kind(output)))
    say(f"Wrote {counted(len(entries), 'unit')} to {output}.")


def _kind(output: Path) -> str:
    return output.suffix.lower().removeprefix(".")


def _written(output: Path | None) -> str:
    return f"Wrote {output}." if output else "Nothing was written: name a file with -o."


def _seen_from(output: Path, packs: Sequence[Path] | None) -> tuple[str, ...]:
    """The packs as the written file must name them."""
    folder = output.resolve().parent
    paths = [pack.resolve() for pack in packs or ()]
    return tuple(
        Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()
        for path in paths
    )
