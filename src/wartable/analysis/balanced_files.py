"""Writing a proposal as a scenario file that differs from the original only where it must."""

import json
import os
import re
from io import StringIO
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from wartable.analysis.balance import Proposal
from wartable.core import limits
from wartable.core.errors import BadInput
from wartable.core.names import fold
from wartable.core.ruleset import Document, Scenario
from wartable.files.documents import parse_document
from wartable.files.packs import is_file
from wartable.files.patches import Patch, is_json, patched, patched_text
from wartable.files.scenarios import read_scenario
from wartable.files.text import read_text

_MARK = " (balanced)"


class Original:
    """A scenario's file, read once, so that editing it while the search runs does no harm."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = read_text(path, limits.YAML_BYTES)
        self._source = parse_document(self._text.encode(), str(path))
        self.scenario: Scenario = read_scenario(self._source, path)

    def balanced_text(self, proposal: Proposal, output: Path) -> str:
        """What to write at `output`, with the original's comments, and its includes still found."""
        patches = [change.patch for change in proposal.changes]
        patches += self._pinned_ids(proposal) + self._moved_includes(output)
        if proposal.changes and not self.scenario.name.endswith(_MARK):
            patches.append(Patch("set", ("name",), self.scenario.name[: 80 - len(_MARK)] + _MARK))
        wanted = patched(self._source.value, patches)
        if output.suffix.lower() == ".json" and not is_json(self._text):
            return json.dumps(wanted, indent=2, ensure_ascii=False) + "\n"
        text = self._edited(patches, wanted) or self._rewritten(wanted)
        return text if is_json(text) else _heading(proposal) + text

    def _edited(self, patches: list[Patch], wanted: Document) -> str | None:
        """None where editing in place goes wrong, as when an alias shares what is changed."""
        try:
            text = patched_text(self._text, patches)
            return text if parse_document(text.encode(), "").value == wanted else None
        except (BadInput, YAMLError, ValueError, LookupError):
            return None

    def _rewritten(self, wanted: Document) -> str:
        """Written out afresh, with the original's comments gathered at the top."""
        yaml, stream = YAML(), StringIO()
        yaml.representer.add_representer(
            str,
            lambda writer, text: writer.represent_scalar(
                "tag:yaml.org,2002:str", text, style="|" if "\n" in text else None
            ),
        )
        yaml.dump(wanted, stream)
        return (
            "".join(f"{comment}\n" for comment in re.findall(r"(?m)(?<!\S)#.*", self._text))
            + stream.getvalue()
        )

    def _pinned_ids(self, proposal: Proposal) -> list[Patch]:
        """Units with no id are numbered by kind, so dropping one would rename those after it."""
        sides = self.scenario.document["sides"]
        placed = [
            (side, index, unit)
            for side, entry in enumerate(sides)
            for index, unit in enumerate(entry.get("units", ()))
        ]
        dropped = {change.unit for change in proposal.changes if change.kind == "drop"}
        kinds = {fold(unit["unit"]) for _, _, unit in placed if unit["id"] in dropped}
        return [
            Patch("set", ("sides", side, "units", index, "id"), unit["id"])
            for side, index, unit in placed
            if fold(unit["unit"]) in kinds and unit["id"] not in dropped
        ]

    def _moved_includes(self, output: Path) -> list[Patch]:
        listed = self._source.key("include") or []
        home, folder = self.path.parent.resolve(), output.parent.resolve()
        patches = []
        for index, name in enumerate(listed if isinstance(listed, list) else [listed]):
            pack = home / name.replace("\\", "/")
            if home != folder and is_file(pack):
                path = ("include", index) if isinstance(listed, list) else ("include",)
                way = os.path.relpath(pack, folder) if pack.drive == folder.drive else pack
                patches.append(Patch("set", path, Path(way).as_posix()))
        return patches


def _heading(proposal: Proposal) -> str:
    side = proposal.original.opening.sides[proposal.side].name
    chances = f"{proposal.before.chance:.0%} to {proposal.after.chance:.0%}"
    lines = [f"Balanced by wartable, which took the win chance of {side} from {chances}:"]
    lines += [f"  {change.text}" for change in proposal.changes]
    return "".join(f"# {line}\n" for line in lines) if proposal.changes else ""
