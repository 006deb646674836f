"""Small changes to a scenario, made to its values or to its file."""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from textwrap import indent
from typing import Any, Literal, NamedTuple

from wartable.engine import limits
from wartable.engine.errors import KeyPath
from wartable.engine.names import fold
from wartable.formats.bundles import unbundled
from wartable.formats.disk import file_in, read_bytes
from wartable.formats.documents import Source, parse_document
from wartable.formats.json_reader import is_json
from wartable.formats.packs import include_from
from wartable.formats.picture_keys import illustrated
from wartable.formats.scenarios import read_scenario
from wartable.formats.text import decode
from wartable.formats.yaml_writer import json_text, rewritten, yaml_text
from wartable.rulesets.interface.ruleset import Document, Scenario


class Patch(NamedTuple):
    """One change: `set` a key, making any that are missing, `add` to a list, or `drop` an item from one."""

    action: Literal["set", "add", "drop"]
    path: KeyPath
    value: Any = None


def patched(document: Document, patches: Sequence[Patch]) -> Document:
    """A copy with the changes made. Every path counts items as they were before any was dropped."""
    # A round trip, since a deep copy would keep what aliases share shared.
    result: Document = json.loads(json.dumps(document))
    drops = sorted((patch for patch in patches if patch.action == "drop"), reverse=True)
    for action, path, value in [patch for patch in patches if patch.action != "drop"] + drops:
        holder = _reached(result, path[:-1])
        key = _spelling(holder, path[-1])
        if action == "set":
            # A copy, or a later patch that adds to it would change this one.
            holder[key] = deepcopy(value)
        elif action == "add":
            holder[key].append(value)
        else:
            del holder[key]
    return result


def _reached(holder: Any, path: KeyPath) -> Any:
    """The value that a path leads to. Mappings that are missing on the way are made."""
    for part in path:
        key = _spelling(holder, part)
        if isinstance(holder, dict) and holder.get(key) is None:
            holder[key] = {}
        holder = holder[key]
    return holder


def _spelling(holder: Any, part: str | int) -> str | int:
    return part if isinstance(part, int) else next((key for key in holder if fold(key) == fold(part)), part)


class ScenarioFile:
    """A scenario's file, to be written again with patches. Changing the file meanwhile does no harm."""

    def __init__(self, path: Path) -> None:
        self.path = path
        data = unbundled(read_bytes(path, limits.UNPACKED_BYTES), str(path))
        self._text = decode(data, str(path))
        self._source = parse_document(data, str(path))
        self.scenario: Scenario = read_scenario(self._source, path)
        #: As it is written, with nothing filled in.
        self.document: Document = self._source.value

    def tried(self, patches: Sequence[Patch]) -> Scenario:
        """The scenario that the patches would make."""
        return read_scenario(Source(patched(self.document, patches), self._source.file), self.path)

    def revised(self, patches: Sequence[Patch], output: Path, heading: str = "") -> str:
        """What to write at `output`, with other files still found and what is dropped as a comment."""
        patches = [*self._moved_pictures(output), *patches, *self._moved_includes(output)]
        wanted = patched(self.document, patches)
        if output.suffix.lower() == ".json" or is_json(self._text):
            return json_text(wanted)
        # Items are dropped in a step of their own, or one that is changed could take another's comments.
        whole = patched(self.document, [patch for patch in patches if patch.action != "drop"])
        text = heading + rewritten(rewritten(self._text, whole), wanted)
        if dropped := [_reached(whole, patch.path) for patch in patches if patch.action == "drop"]:
            text += "\n# Taken out:\n" + indent(yaml_text(dropped), "#")
        return text

    def _moved_pictures(self, output: Path) -> Iterator[Patch]:
        if self.path.parent.resolve() != output.parent.resolve():
            for path, name in illustrated(self.document, self.path.parent).stored.items():
                yield Patch("set", path, name)

    def _moved_includes(self, output: Path) -> Iterator[Patch]:
        listed = self._source.key("include") or []
        home, folder = self.path.parent.resolve(), output.parent.resolve()
        for index, name in enumerate(listed if isinstance(listed, list) else [listed]):
            if home != folder and (pack := file_in(home, name)):
                path = ("include", index) if isinstance(listed, list) else ("include",)
                yield Patch("set", path, include_from(folder, pack))
