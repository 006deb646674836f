"""The user's own packs, as the commands meet them."""

from collections.abc import Sequence

from wartable.cli.output import note, warn
from wartable.engine.errors import BadInput, UnknownName
from wartable.engine.names import fold
from wartable.formats.home import home
from wartable.rulesets import names, ruleset_named
from wartable.rulesets.interface.ruleset import Catalog, Ruleset


def catalog_with(ruleset: Ruleset, includes: Sequence[str] | None) -> Catalog:
    """The bundled catalog under the user's packs and those of `--include`, whose warnings are shown."""
    # Somebody with no homebrew need not wait for the readers to be imported.
    if not includes and not (home() / "packs").is_dir():
        bundled: Catalog = ruleset.format.catalog()
        return bundled
    from wartable.authoring.lookups import catalog_at_hand

    catalog = catalog_at_hand(ruleset, includes or ())
    warn(catalog.warnings)
    return catalog


def _packs_hold(ruleset: Ruleset, what: str) -> bool:
    """A side or a scenario may share its name with a unit, and then no pack would help."""
    return any(what.endswith(section.noun) for section in ruleset.workshop.sections(ruleset.format.catalog()))


def point_to_pack(error: BadInput) -> None:
    """Says which pack has a name that was not found, since it must be included."""
    if not isinstance(error, UnknownName):
        return
    from wartable.authoring.library import library, optional_packs

    for ruleset in map(ruleset_named, names()):
        if not error.file and not _packs_hold(ruleset, error.what):
            continue
        own = [(pack, f"your {ruleset.name}", pack.path.name, "") for pack in library(ruleset).packs]
        bundled = [
            (pack, f"the bundled {ruleset.name}", pack.name, f" Add '--include {pack.name}' to use it.")
            for pack in optional_packs(ruleset)
        ]
        for pack, whose, include, otherwise in (*own, *bundled):
            for entry in pack.entries:
                if fold(error.name) in (fold(entry.name), fold(entry.document.get("symbol", entry.name))):
                    advice = (
                        f" A scenario needs 'include: [{include}]' to use it." if error.file else otherwise
                    )
                    note(f"{entry.name} is in {whose} pack '{pack.name}'.{advice}")
                    return
