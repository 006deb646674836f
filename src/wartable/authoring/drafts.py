"""Scenarios that are being edited. Each is kept on disk at every change, sound or not."""

import json
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any, Final, TypeGuard

from wartable.engine import limits
from wartable.engine.errors import BadInput
from wartable.formats.bundles import unbundled
from wartable.formats.disk import is_file, read_bytes, write_atomically
from wartable.formats.documents import FORMAT, Source, parse_document
from wartable.formats.home import home
from wartable.formats.outputs import file_stem
from wartable.formats.packs import included_catalog, ruleset_of
from wartable.formats.picture_keys import Illustrated, illustrated
from wartable.formats.scenarios import BUNDLED, named_scenarios, read_scenario
from wartable.formats.text import decode
from wartable.rulesets import ruleset_named
from wartable.rulesets.interface.documents import tidy_keys, without
from wartable.rulesets.interface.ruleset import Document, Ruleset

#: What the browser may not change. With `include`, it could choose files for the server to read.
FIXED = ("format", "ruleset", "include", "pack")
#: Held from reading a draft to keeping it, since the server's routes run in threads.
EDITING: Final = Lock()


@dataclass
class Draft:
    """A scenario that is open in the editor, with any mistakes that it has."""

    id: str
    document: Document
    #: The file as it was opened or last saved, for its comments.
    text: str = ""
    #: Its file's name among the user's scenarios, once it has one.
    file: str = ""
    revision: int = 0
    #: Whether it holds anything that its file does not.
    unsaved: bool = True
    #: The bundled scenario that it began as, if any. For `unsaved`, that is its file until it has one.
    copy_of: str = ""
    #: The page that made the latest revision, which may go on from an earlier one if it missed a reply.
    editor: str = ""

    @property
    def ruleset(self) -> Ruleset:
        return ruleset_named(self.document["ruleset"])

    @property
    def path(self) -> Path | None:
        """Its scenario's file, once it has one."""
        return home() / "scenarios" / self.file if self.file else None

    @property
    def illustrated(self) -> Illustrated:
        """Its document with stored pictures in place of files. The draft goes on naming the files."""
        return illustrated(self.document, self.path.parent if self.path else None)

    @property
    def kept_at(self) -> float:
        """When it last changed, in seconds since the epoch."""
        return _path(self.id).stat().st_mtime

    def keep(self) -> "Draft":
        """Writes the draft to the drafts' folder. Its scenario's file is left alone."""
        text = json.dumps({"format": FORMAT} | asdict(self))
        limits.check_size(len(text), 4 * limits.YAML_BYTES, what="The draft")
        write_atomically(_path(self.id), text)
        return self

    def change(self, document: Document, editor: str = "") -> None:
        """Takes the editor's document, apart from the keys that the editor may not change."""
        fixed = {key: self.document[key] for key in FIXED if key in self.document}
        edited = without(_tidied(document), *FIXED)
        changed = without(fixed, "pack") | edited | fixed
        _require_shape(changed)
        self.revise(changed, editor)

    def revise(self, document: Document, editor: str = "") -> bool:
        """Makes a document the next revision, if it differs. Says whether it does."""
        if document == self.document:
            return False
        self.document, self.unsaved, self.editor = document, True, editor
        self.revision += 1
        return True

    def discard(self) -> None:
        """Deletes the draft. Its scenario's file is left alone."""
        _path(self.id).unlink(missing_ok=True)


def _path(id: str) -> Path:
    return home() / "drafts" / f"{id}.json"


def find_draft(id: str) -> Draft | None:
    if not (re.fullmatch(r"[0-9a-f]{12}", id) and is_file(_path(id))):
        return None
    try:
        kept = json.loads(read_bytes(_path(id), limits.UNPACKED_BYTES))
        Source(kept, str(_path(id))).check_format()
        return Draft(**without(kept, "format"))
    except (ValueError, TypeError):
        raise BadInput("The draft is damaged.", file=str(_path(id))) from None


def drafts() -> Iterator[Draft]:
    """Every draft that can be read, the latest first."""
    for path in sorted((home() / "drafts").glob("*.json"), key=lambda path: -path.stat().st_mtime):
        with suppress(BadInput):
            if draft := find_draft(path.stem):
                yield draft


def new_draft(document: Document, text: str = "", file: str = "") -> Draft:
    return Draft(secrets.token_hex(6), document, text, file, unsaved=not file).keep()


def draft_of_scenario(name: str) -> Draft:
    """Opens a scenario, or takes up its unsaved draft again. A bundled scenario is edited as a copy."""
    path = named_scenarios()[name]
    data = read_bytes(path, limits.YAML_BYTES)
    if path.parent == BUNDLED:
        return _copy_of(path, data)
    for draft in drafts():
        if draft.file == path.name:
            if draft.unsaved or draft.text == decode(data, path.name):
                return draft
            draft.discard()
    return new_draft(_opened(data, path.name, path), decode(data, path.name), path.name)


def _copy_of(path: Path, data: bytes) -> Draft:
    """A copy that nobody has changed is not listed among the drafts, and serves again."""
    text = decode(data, path.name)
    for draft in drafts():
        if draft.copy_of == path.stem and draft.text == text and not (draft.unsaved or draft.file):
            return draft
    document = _opened(data, path.name, None)
    return Draft(secrets.token_hex(6), document, text, unsaved=False, copy_of=path.stem).keep()


def draft_of_upload(data: bytes, file: str) -> Draft:
    data = unbundled(data, file)
    limits.check_size(len(data), limits.YAML_BYTES, file)
    return new_draft(_opened(data, file, None), decode(data, file))


def as_saved(path: Path) -> Draft:
    """A scenario's file as a draft that is only to be looked at, and is not kept."""
    return Draft("", _opened(read_bytes(path, limits.YAML_BYTES), path.name, path), file=path.name)


def text_on_disk(path: Path) -> str | None:
    return decode(read_bytes(path, limits.YAML_BYTES), path.name) if is_file(path) else None


def free_path(name: str, suffix: str = ".yaml") -> Path:
    """Where a new scenario can go without replacing or hiding another."""
    stem, taken = file_stem(name, "scenario"), named_scenarios()
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return home() / "scenarios" / (next(each for each in names if each not in taken) + suffix)


def _opened(data: bytes, file: str, path: Path | None) -> Document:
    """A file's document. It may have mistakes, but its packs must load and its shape must be right."""
    source = parse_document(data, file)
    source.check_format()
    ruleset = ruleset_of(source)
    included = included_catalog(ruleset, source, path)
    document: Document = _tidied(source.value) | {"ruleset": ruleset.name}
    try:
        ruleset.format.catalog(document.get("pack"), included)
        _require_shape(document)
    except BadInput:
        # The reader says what is wrong, and on which line.
        read_scenario(source, path)
        raise
    return document


def _tidied(value: Any) -> Any:
    """With keys spelt one way, and empty values left out."""
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: _tidied_under(key, each) for key, each in tidy_keys(value).items()}


def _tidied_under(key: str, value: Any) -> Any:
    if key == "places" and isinstance(value, dict):
        # These keys are names, which people read.
        return {name: _tidied(place) for name, place in value.items()}
    return value if key in ("pack", "uses") else _tidied(value)


def entries_under(document: Document, key: str) -> list[Any]:
    """One of a draft's lists, or nothing if it is not a list."""
    return found if isinstance(found := document.get(key), list) else []


def _require_shape(document: Document) -> None:
    def tables(value: Any) -> TypeGuard[list[Document]]:
        return isinstance(value, list) and all(isinstance(each, dict) for each in value)

    sides = document.get("sides")
    if not (
        isinstance(document.get("map"), str)
        and isinstance(document.get("house_rules", {}), dict)
        and tables(sides)
        and all(tables(side.get("units", [])) for side in sides)
    ):
        raise BadInput("A scenario needs a 'map', and 'sides' that each list their 'units'.")
    rows = [row for row in document["map"].splitlines() if row.strip()]
    limits.check_map(max((len(row.split()) for row in rows), default=0), len(rows))
    limits.check(len(sides), limits.UNITS, "sides in the scenario")
    limits.check(sum(len(side.get("units", ())) for side in sides), limits.UNITS, "units in the scenario")
