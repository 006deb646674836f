"""`wartable import`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Final

import typer

from wartable.authoring.library import entries_of, homebrew_in, library, pack_files
from wartable.authoring.lookups import find_pack
from wartable.cli import terminal
from wartable.cli.commands.export import roster_kind
from wartable.cli.options import AsJson, Includes, RulesetName
from wartable.cli.output import console, note, print_json, say, warn
from wartable.cli.usage import add, argument, new_app, option, output_option
from wartable.engine import limits
from wartable.engine.errors import BadInput
from wartable.engine.names import Named, counted, fold
from wartable.formats.bundled_packs import is_bundled
from wartable.formats.disk import is_file, read_bytes, write_atomically
from wartable.formats.documents import Source, read_document, value_of
from wartable.formats.outputs import check_outputs
from wartable.formats.packs import include_from, load_packs, ruleset_of
from wartable.formats.picture_keys import name_from
from wartable.formats.yaml_writer import yaml_text
from wartable.importers.heroes import import_heroes
from wartable.importers.maps import ImportedMap, import_map
from wartable.importers.maps.tilesets import Finder
from wartable.importers.rosters import tables
from wartable.importers.units import ImportedUnits, import_units
from wartable.rulesets import DEFAULT, ruleset_named
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.monsters import ConvertedUnit
from wartable.rulesets.interface.ruleset import Ruleset

_MOST_EXPLAINED: Final = 3
_MOST_HEROES_EXPLAINED: Final = 6
_TILESETS: Final = (".tsx", ".tsj", ".json", ".xml")


def build() -> typer.Typer:
    app = new_app("Bring in units, heroes or a map.")
    add(app, "units", units, short_help="Make a pack from 5e monsters, unit blocks or rosters.")
    add(app, "heroes", heroes, short_help="Make a pack of heroes from Foundry characters or 5e stat blocks.")
    return add(app, "map", map_, short_help="Make a scenario from a picture, or a Tiled or Text Mapper map.")


def units(
    files: Annotated[list[Path], argument("FILE...", "Any mix of these kinds.")],
    output: Annotated[
        Path | None, output_option("PACK", "The pack to write, or a .csv or .xlsx roster.")
    ] = None,
    ruleset: RulesetName = DEFAULT,
    only: Annotated[list[str] | None, option("NAME", "Just this one. May be repeated.")] = None,
    mount: Annotated[str, option("NAME", "Make cavalry: the others ride this monster.")] = "",
    include: Includes = None,
    as_json: AsJson = False,
) -> None:
    """Make a pack from 5e monsters (JSON or stat blocks), unit blocks, or CSV and xlsx rosters."""
    chosen = ruleset_named(ruleset)
    packs = _Included(chosen, include)
    check_outputs([*files, *packs.paths], [output])
    contents = ((str(path), read_bytes(path, limits.UNPACKED_BYTES)) for path in files)
    imported = import_units(contents, chosen, packs.catalog, only or (), mount)
    replaced = list(_replaced(imported, output, packs.paths)) if output else []
    if output and (kind := roster_kind(output)):
        write_atomically(output, tables.export_roster(chosen, imported.pack["units"], kind))
    elif output:
        write_atomically(output, imported.text(packs.seen_from(output)))
    _show_units(imported, as_json)
    warn([*imported.warnings, *replaced])
    for problem in imported.problems:
        note(f"Left out: {problem}")
    if as_json:
        note(imported.summary if output else imported.findings)
    else:
        say(f"{imported.summary} {_written(output)}")


def heroes(
    files: Annotated[list[Path], argument("FILE...", "Characters or stat blocks.")],
    output: Annotated[Path | None, output_option("PACK", "The pack to write.")] = None,
    only: Annotated[list[str] | None, option("NAME", "Just this one. May be repeated.")] = None,
    player: Annotated[
        bool, typer.Option("--player", help="Stat blocks are players' characters too.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Make a pack of heroes from Foundry characters, or from any 5e stat block, each as one person."""
    check_outputs(files, [output])
    contents = ((str(path), read_bytes(path, limits.UNPACKED_BYTES)) for path in files)
    imported = import_heroes(contents, only or (), player)
    replaced = list(_written_over(output, imported.drafts)) if output and is_file(output) else []
    if output:
        write_atomically(output, imported.text())
    if as_json:
        print_json([draft.entry | _remarks(draft) for draft in imported.drafts])
    elif len(imported.drafts) > _MOST_HEROES_EXPLAINED:
        say("These are drafts to edit. The pack gives the reasons, and so does --only NAME.")
    else:
        for draft in imported.drafts:
            _explain(draft.entry["name"], draft.reasons)
    warn([*imported.warnings, *replaced])
    for problem in imported.problems:
        note(f"Left out: {problem}")
    (note if as_json else say)(f"{imported.summary} {_written(output)}")


def _written_over(output: Path, drafts: Sequence[ConvertedUnit]) -> Iterator[str]:
    """Warnings of whatever the output holds now and will not hold afterwards."""
    try:
        source = read_document(output)
        ruleset = ruleset_of(source)
        held = homebrew_in(ruleset, load_packs(ruleset, [output]))
    except BadInput:
        yield f"{output} held something else, which is written over."
        return
    new = {fold(each.entry["name"]): each.entry for each in drafts}
    for section in dict.fromkeys(entry.section for entry in held):
        for entry in source.key(section) or ():
            name = str(value_of(entry, "name"))
            if new.get(fold(name)) != entry:
                yield _loss(output, name, fold(name) in new)


def _loss(output: Path, name: str, replaced: bool) -> str:
    return f"{output} held '{name}', which {'is written over' if replaced else 'is no longer in it'}."


def _explain(name: str, reasons: Sequence[str]) -> None:
    say(f"{name} is a draft to edit:\n" + "".join(f"  {reason}\n" for reason in reasons))


def _replaced(imported: ImportedUnits, output: Path, included: Sequence[Path]) -> Iterator[str]:
    """Warnings of the units that the output holds now, and of namesakes in the user's other packs."""
    ruleset, names = imported.ruleset, {fold(each.entry["name"]) for each in imported.drafts}
    told = {path.stem for path in (output, *included) if path.resolve() in map(Path.resolve, pack_files())}
    for name, clash in library(ruleset).clashes(imported.catalog).items():
        if name in names and clash.pack and clash.pack not in told:
            yield f"Your pack '{clash.pack}' has a different '{clash.entry.name}'."
    if not is_file(output):
        return
    try:
        if roster_kind(output):
            old = import_units([(str(output), read_bytes(output, limits.UNPACKED_BYTES))], ruleset).catalog
        else:
            old = load_packs(ruleset, [output])
    except BadInput:
        yield f"{output} held something else, which is written over."
        return
    kept = {each.key: each for each in entries_of(imported.catalog.document)}
    for entry in homebrew_in(ruleset, old):
        if kept.get(entry.key) != entry:
            yield _loss(output, entry.name, fold(entry.name) in names)


def _show_units(imported: ImportedUnits, as_json: bool) -> None:
    bestiary = imported.ruleset.display.bestiary(imported.catalog)
    known = Named("unit", ((card.name, card) for card in bestiary))
    cards = [(known[draft.entry["name"]], draft) for draft in imported.drafts]
    if as_json:
        print_json([card.record | _remarks(draft) for card, draft in cards])
        return
    console().print(terminal.bestiary([card for card, _ in cards]))
    explained = [(card, draft.reasons) for card, draft in cards if draft.reasons]
    if len(explained) > _MOST_EXPLAINED:
        say("These are drafts to edit. The pack gives the reasons, and so does --only NAME.")
        return
    for card, reasons in explained:
        _explain(card.name, reasons)


def _remarks(draft: ConvertedUnit) -> dict[str, Sequence[str]]:
    return unless_empty(reasons=draft.reasons, warnings=[str(each) for each in draft.unread])


def map_(
    file: Annotated[Path, argument("FILE", "The map.")],
    output: Annotated[Path | None, output_option("SCENARIO", "The scenario to write.")] = None,
    legend: Annotated[Path | None, option("FILE", "YAML lines such as 'lava: mountain'.")] = None,
    hexes: Annotated[str, option("20x14", "For a picture: the columns and rows to lay over it.")] = "",
    ruleset: RulesetName = DEFAULT,
    include: Includes = None,
    as_json: AsJson = False,
) -> None:
    """Make a scenario from a PNG, JPEG or WebP, a hexagonal Tiled map (.tmx, .tmj, .json) or Text Mapper."""
    chosen = ruleset_named(ruleset)
    tilesets: list[Path] = []
    data, packs = read_bytes(file, limits.UNPACKED_BYTES), _Included(chosen, include)
    catalog = packs.catalog
    names = read_document(legend) if legend else Source({}, "")
    with names.located():
        imported = import_map(data, str(file), chosen, names.value, _beside(file, tilesets), catalog, hexes)
    check_outputs([file, legend, *tilesets, *packs.paths], [output])
    if output:
        imported = _with_picture_named(imported, file, output)
        write_atomically(output, imported.text(packs.seen_from(output)))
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


def _with_picture_named(imported: ImportedMap, file: Path, output: Path) -> ImportedMap:
    """A picture that lies by the scenario goes by its file's name, so that the two can travel together."""
    if not imported.backdrop:
        return imported
    if name := name_from(output.parent, file):
        return replace(imported, document=imported.document | {"picture": name})
    stored = "The picture is not in the scenario's folder, so the scenario names a copy on this computer."
    return replace(imported, notes=(*imported.notes, stored))


def _show_map(imported: ImportedMap, lands: list[str], output: Path | None) -> None:
    counts = ", ".join(f"{count} {name}" for name, count in imported.terrain.items())
    features = "".join(f"; {count} with a {name}" for name, count in imported.features.items())
    out = console()
    out.print(f"{counted(imported.hexes, 'hex', 'hexes')}: {counts}{features}.")
    for line in imported.notes:
        out.print(line)
    if imported.unknown:
        out.print(
            "\nThese names are unknown, so they are open ground unless something known lies under them. "
            "To set them, copy these lines to a file, change each terrain, and give it to --legend. "
            f"Choose from: {', '.join(lands)}.\n"
        )
        for name, count in imported.unknown.items():
            say(f"{yaml_text({name: lands[0]}).strip()}  # {counted(count, 'hex', 'hexes')}")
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


class _Included:
    """The packs of `--include`. No others are used, since the file that is written must load without them."""

    def __init__(self, ruleset: Ruleset, names: Sequence[str] | None) -> None:
        self.paths = [find_pack(name, ruleset) for name in names or ()]
        self.catalog = load_packs(ruleset, self.paths)
        warn(self.catalog.warnings)

    def seen_from(self, output: Path) -> tuple[str, ...]:
        """The packs as the written file must name them."""
        folder, own = output.resolve().parent, [path.resolve() for path in pack_files()]

        def named(path: Path) -> str:
            if is_bundled(path):
                return path.stem
            return (
                path.name if path in own and not is_file(folder / path.name) else include_from(folder, path)
            )

        return tuple(named(path.resolve()) for path in self.paths)


def _written(output: Path | None) -> str:
    return f"Wrote {output}." if output else "Nothing was written: name a file with -o."
