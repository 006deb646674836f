"""YAML and JSON as plain data that remembers its lines, within the limits on size and nesting."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from wartable.core import limits
from wartable.core.errors import BadInput
from wartable.core.names import fold
from wartable.files.text import check_size, decode, read_bytes, straighten_quotes, tidy, whole_characters

FORMAT = 1

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_TOO_DEEP = f"The file is nested more deeply than the limit of {limits.NESTING} levels."
# Roughly how many bytes of memory each mark in JSON stands for, and the most that a file may ask for.
_WEIGHTS = {"[": 70, "{": 190, ",": 45, '"': 15}
_MOST_WEIGHT = 300_000_000
_MOST_FOR_PYTHON = 50_000
_HEAD_BYTES = 20_000
_STATED_FORMAT = re.compile(
    rb'(?:^|\A\s*+\{\s*+)"?format"? *+: *+([0-9]{1,18})\b', re.IGNORECASE | re.MULTILINE
)
# A quoted value or key. Those in straight quotes are matched so that what is inside them is left alone.
_QUOTED = re.compile(
    r"""(?P<before>(?:^|[-:] |[\[{,]|(?<=["”]):)[ ]*+)
    (?: "(?:[^"\\]|\\.)*+" | '[^'\n]*+'
      | (?: [“”„](?P<double>[^“”„"\n]*+)[”“] | [‘’](?P<single>(?:[^‘’\n]|’(?=\w))*+)’ )
        (?=[ ]*+(?:$|[\#,:\]}])) )""",
    re.MULTILINE | re.VERBOSE,
)


class PastLimit(BadInput):
    """JSON that is too dense or too deep to read, whether or not it is well formed."""


@dataclass(frozen=True)
class Source:
    """A document and where it came from."""

    value: Any
    file: str
    #: For each list or mapping, by its id, the line on which each of its entries starts.
    lines: dict[int, dict[str | int, int]] = field(default_factory=dict)
    size: int = 0

    def key(self, name: str) -> Any:
        """A top-level key's value, however the key is spelt."""
        entries = self.value.items() if isinstance(self.value, dict) else ()
        return next((value for key, value in entries if fold(key) == name), None)

    def locate(self, error: BadInput) -> BadInput:
        """The same error, naming this file and the line that its path leads to."""
        if error.file:
            return error
        value, line = self.value, 1 if self.lines else 0
        for part in error.path:
            if isinstance(value, str) and isinstance(part, int):
                line += part + 1 if line and "\n" in value and self.file.lower()[-5:] != ".json" else 0
                break
            starts = self.lines.get(id(value), {})
            spellings = (key for key in starts if fold(str(key)) == fold(str(part)))
            key = part if part in starts else next(spellings, None)
            if key is None:
                break
            value, line = value[key], starts[key]
        return BadInput(error.message, error.path, self.file, line)

    @contextmanager
    def located(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            raise self.locate(error) from None

    def check_format(self) -> None:
        if not isinstance(self.value, dict):
            raise BadInput(
                "The file must hold 'key: value' pairs, beginning with 'format: 1'.", file=self.file
            )
        version = self.key("format")
        if re.fullmatch("[0-9]{1,18}", str(version)) and int(version) > FORMAT:
            problem = f"The file is in format {version}, and this wartable reads only up to {FORMAT}."
            raise self.locate(BadInput(problem, ("format",)))


def read_document(path: Path) -> Source:
    return parse_document(read_bytes(path, limits.UNPACKED_BYTES), str(path))


def refuse_newer(path: Path) -> None:
    """Before a file is replaced: what a newer wartable wrote is left alone."""
    try:
        with path.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
    except OSError:
        return
    # Without its zeros, UTF-16 reads as ASCII does.
    stated = _STATED_FORMAT.search(head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff"))
    if stated:
        Source({"format": int(stated[1])}, str(path)).check_format()


def parse_document(data: bytes, file: str) -> Source:
    """Saves and imports are JSON and may be large. Anything else is read as YAML, which JSON also is."""
    check_size(len(data), limits.UNPACKED_BYTES, file)
    text = decode(data, file)
    if is_json(text) and (len(data) > limits.YAML_BYTES or re.search(r'"kind"\s*:\s*"save"', text)):
        return Source(parse_json(text, file), file, size=len(data))
    check_size(len(data), limits.YAML_BYTES, file)
    text = tidy(text)
    if re.match(r'\s*\{\s*["“]', text):
        # JSON may be indented with tabs, and YAML may not.
        text = text.replace("\t", " ")
    requoted = text if text.isascii() else _QUOTED.sub(_requote, text)
    if requoted != text:
        # If this fails, the curly quotes were part of a sentence after all.
        with suppress(_NotYaml):
            return _read_yaml(requoted, file, len(data))
    return _read_yaml(text, file, len(data))


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*+\{\s*+"', text))


def _requote(match: re.Match[str]) -> str:
    if match["double"] is not None:
        return f'{match["before"]}"{match["double"]}"'
    if match["single"] is not None:
        return match["before"] + "'" + match["single"].replace("'", "''") + "'"
    return match[0]


def _read_yaml(text: str, file: str, size: int) -> Source:
    try:
        return _Builder(file).read(text, size, pure=False)
    except _NotYaml:
        # The parser in C is far faster, but the one in Python knows all of YAML 1.2 and explains more.
        if size > _MOST_FOR_PYTHON:
            raise
        return _Builder(file).read(text, size, pure=True)


def parse_typed_json(text: str, file: str) -> Any:
    """JSON that may have passed through a word processor or a web page."""
    try:
        return parse_json(text, file)
    except BadInput:
        if not text.isascii() and len(text) <= 5 * limits.YAML_BYTES:
            for mended in (tidy(text), straighten_quotes(tidy(text))):
                with suppress(BadInput):
                    return parse_json(mended, file)
        raise


def parse_json(text: str, file: str) -> Any:
    marks = sum(text.count(mark) * weight for mark, weight in _WEIGHTS.items())
    # One emoji makes every character take four bytes, in the text and again in its values.
    if max(marks, 2 * sys.getsizeof(text)) > _MOST_WEIGHT:
        deep = "[" * (limits.NESTING + 1) in text
        raise PastLimit(_TOO_DEEP if deep else "Unpacked, the file is past the limit of 50 MB.", file=file)
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        problem = f"The file is cut short or is not valid JSON: {_json_fault(error)}."
        raise BadInput(problem, file=file, line=error.lineno) from None
    except RecursionError:
        raise PastLimit(_TOO_DEEP, file=file) from None
    except ValueError:
        raise BadInput("The file holds a number that is too long.", file=file) from None
    level: Iterable[Any] = [value]
    for _ in range(limits.NESTING + 1):
        nested = [each for each in level if isinstance(each, dict | list)]
        if not nested:
            return value
        level = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in nested)
    raise PastLimit(_TOO_DEEP, file=file)


def _json_fault(error: json.JSONDecodeError) -> str:
    before, after = (
        error.doc[max(error.pos - 200, 0) : error.pos].rstrip(),
        error.doc[error.pos : error.pos + 2],
    )
    if after in ("//", "/*"):
        return "JSON takes no comments"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "a comma follows the last entry"
    return error.msg.lower().removesuffix(" at")


class _NotYaml(BadInput):
    """A fault of syntax, which another reading of the text may not have."""


class _Builder:
    """Builds values from the parser's events, since a loader would expand aliases and nesting unchecked."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.lines: dict[int, dict[str | int, int]] = {}
        #: Each anchor's value, with the size and the depth that an alias to it adds.
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.values = 0
        self.deepest = 0

    def read(self, text: str, size: int, pure: bool) -> Source:
        self.events = iter(YAML(typ="safe", pure=pure).parse(text))
        documents = []
        try:
            for event in self.events:
                if isinstance(event, events.NodeEvent):
                    documents.append(self._value(event, 1))
        except MarkedYAMLError as error:
            mark = error.context_mark if "flow" in (error.context or "") else error.problem_mark
            problem = f"This is not valid YAML: {', '.join(filter(None, (error.context, error.problem)))}."
            if mark and re.match(" *\t", "".join(text.split("\n")[mark.line : mark.line + 1])):
                problem = "This line is indented with a tab. YAML needs spaces."
            raise _NotYaml(problem, file=self.file, line=mark.line + 1 if mark else 0) from None
        except (YAMLError, ValueError, OverflowError, AssertionError) as error:
            problem = f"This is not valid YAML: {str(error).partition(chr(10))[0]}."
            control = re.search(r"[\x01-\x08\x0b-\x1f\x7f]", text)
            line = text.count("\n", 0, control.start()) + 1 if control else 0
            raise _NotYaml(problem, file=self.file, line=line) from None
        documents = [each for each in documents if each is not None]
        if len(documents) != 1:
            raise BadInput(
                "The file holds several documents." if documents else "The file is empty.", file=self.file
            )
        return Source(documents[0], self.file, self.lines, size)

    def _refuse(self, event: Any, problem: str) -> BadInput:
        return BadInput(problem, file=self.file, line=event.start_mark.line + 1)

    def _value(self, event: Any, depth: int) -> Any:
        size, deepest, self.deepest = self.size, self.deepest, depth - 1
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._refuse(event, f"The alias '*{event.anchor}' comes before its anchor is complete.")
            value, added, levels = self.anchors[event.anchor]
            self.size += added
            self.deepest += levels
        elif isinstance(event, events.ScalarEvent):
            value = whole_characters(event.value) if event.style else _plain(event.value)
            self.size += len(event.value) + 1
        elif depth > limits.NESTING:
            raise self._refuse(event, _TOO_DEEP)
        else:
            self.size += 1
            self.deepest = depth
            value = (
                self._mapping(depth) if isinstance(event, events.MappingStartEvent) else self._sequence(depth)
            )
        if self.deepest > limits.NESTING:
            raise self._refuse(event, _TOO_DEEP)
        self.values += 1
        if self.values > limits.VALUES:
            raise self._refuse(event, f"The file holds more values than the limit of {limits.VALUES:,}.")
        if self.size > 2 * limits.YAML_BYTES:
            raise self._refuse(
                event, "With its aliases written out, the file would be larger than the limit of 1 MB."
            )
        if event.anchor and not isinstance(event, events.AliasEvent):
            self.anchors[event.anchor] = (value, self.size - size, self.deepest - depth + 1)
        self.deepest = max(self.deepest, deepest)
        return value

    def _sequence(self, depth: int) -> list[Any]:
        items: list[Any] = []
        starts = self.lines[id(items)] = {}
        while not isinstance(event := next(self.events), events.SequenceEndEvent):
            starts[len(items)] = event.start_mark.line + 1
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        starts = self.lines[id(entries)] = {}
        while not isinstance(event := next(self.events), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                raise self._refuse(event, "A key must be a plain word.")
            if event.value in starts:
                raise self._refuse(event, f"The key '{event.value}' is given twice.")
            value = self._value(next(self.events), depth + 1)
            merged = value if isinstance(value, list) else [value]
            if event.value == "<<" and all(isinstance(each, dict) for each in merged):
                entries.update(
                    {
                        key: item
                        for each in reversed(merged)
                        for key, item in each.items()
                        if key not in entries
                    }
                )
            else:
                entries[event.value] = value
                starts[event.value] = event.start_mark.line + 1
        return entries


def _plain(text: str) -> Any:
    """What an unquoted scalar means. Anything else stays text, so `2/3` and `2020-01-02` do."""
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,18}", text) else text
