"""From a file's bytes to text, the same for every reader, and back to a file without risk of loss."""

import codecs
import os
import re
import secrets
import stat
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from wartable.core.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

_LOOKALIKES = {
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u00ad\u200b\u2060\ufeff", ""),
    **dict.fromkeys("\u2010\u2011\u2212", "-"),
    "\u2044": "/",
}
# A long dash is a minus sign before a number, and a hyphen as a bullet or in `Blaster(-/8)`.
_DASH_FOR_MINUS = re.compile(r"[–—](?<![\w)].)(?=[0-9/)])")
_INDENTED_DASH = re.compile(r"^( *+)[–—]", re.MULTILINE)
# Word processors turn 1/2 into ½. After a digit it really is a half.
_FRACTION = re.compile(r"[¼-¾⅐-⅞](?<![0-9].)")
_TRAILING_SPACE = re.compile(r"[ \t](?<![ \t].)[ \t]*+$", re.MULTILINE)
_QUOTES = {**dict.fromkeys("“”„", '"'), **dict.fromkeys("‘’", "'")}
_MOST_LINES = 200_000
_LONGEST_LINE = 100_000
_LONGEST_NAME = 4000
#: The seconds to wait between tries at replacing a file that is in use.
_PAUSES = (0.01, 0.05, 0.2, 0.5, 1)


def check_size(size: int, limit: int, file: str) -> None:
    if size > limit:
        raise BadInput(f"The file is larger than the limit of {limit // 1_000_000} MB.", file=file)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"The file cannot be read: {_reason(error)}.", file=str(path)) from None
    check_size(len(data), limit, str(path))
    return data


def decode(data: bytes, file: str) -> str:
    """Text with plain line ends, from UTF-8, UTF-16 or Windows-1252."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:200]:
        encodings = ["utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _unfenced(text.replace("\r\n", "\n").replace("\r", "\n"))
    raise BadInput("This is not a text file in UTF-8, UTF-16 or Windows-1252.", file=file)


def filled_text(data: bytes, file: str) -> str:
    """For an import, where a failed export often leaves an empty file."""
    text = decode(data, file)
    if not text or text.isspace():
        raise BadInput("The file is empty.", file=file)
    return text


def tidy(text: str) -> str:
    """Undo what word processors and web pages do to spaces, minus signs and 1/2. No line moves."""
    if not text.isascii():
        text = _FRACTION.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
        text = _INDENTED_DASH.sub(r"\1-", _DASH_FOR_MINUS.sub("-", _replaced(text, _LOOKALIKES)))
    return _TRAILING_SPACE.sub("", text)


def _unfenced(text: str) -> str:
    """Without the fence of backticks that comes along when a file is copied from a chat or a page."""
    fence = re.match(r"\s*+```\w*+[ \t]*+(?=\n)", text)
    if not fence:
        return text
    return "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")


def straighten_quotes(text: str) -> str:
    return _replaced(text, _QUOTES)


def whole_characters(text: str) -> str:
    """Escapes can spell a character as two halves, or half of one, which could never be written out."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str) -> str:
    """Text from any file as a name or a reason: single spaces, composed accents, nothing unprintable."""
    words = " ".join(tidy(whole_characters(text[:_LONGEST_NAME])).split())
    return unicodedata.normalize("NFC", re.sub(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\ufffe\uffff]", "", words))


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


def tidy_lines(text: str, file: str) -> list[str]:
    """The lines of a file that is read line by line, if they are few and short enough to hold."""
    if text.count("\n") > _MOST_LINES:
        raise BadInput(f"The file has more lines than the limit of {_MOST_LINES:,}.", file=file)
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if len(line) > _LONGEST_LINE:
            problem = f"The line is longer than the limit of {_LONGEST_LINE:,} characters."
            raise BadInput(problem, file=file, line=index + 1)
        lines[index] = tidy(line)
    return lines


def read_text(path: Path, limit: int) -> str:
    """A file that a person typed."""
    return tidy(decode(read_bytes(path, limit), str(path)))


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it has an answer for a loop of links and for a name that cannot exist."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        return path


def previous_copy(path: Path) -> Path:
    return path.parent / f"{path.name}.bak"


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whatever happens, `path` holds either all that it held before or all of `content`."""
    data = content.encode() if isinstance(content, str) else content
    with replacing(path) as stream:
        stream.write(data)


def write_keeping_previous(path: Path, content: str) -> None:
    """What the file held, if anything, is kept as its `previous_copy`."""
    with replacing(path) as stream:
        stream.write(content.encode())
        if real_path(path).is_file():
            with replacing(previous_copy(path), like=path) as copy:
                copy.write(real_path(path).read_bytes())


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[IO[bytes]]:
    """A stream that becomes the file at `path` if the block ends well, and otherwise leaves no trace.

    The file keeps its permissions, or takes those of `like`.
    """
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe has nothing to lose, and must stay what it is.
            with path.open("wb") as stream:
                yield stream
        else:
            with _drafting(real_path(path), real_path(like or path)) as stream:
                yield stream
    except (OSError, ValueError) as error:
        raise BadInput(f"The file cannot be written: {_reason(error)}.", file=str(path)) from None


@contextmanager
def _drafting(path: Path, like: Path) -> Iterator[IO[bytes]]:
    mode = stat.S_IMODE(like.stat().st_mode) if like.exists() else None
    if mode is not None and not mode & stat.S_IWUSR:
        raise PermissionError("it is read-only")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".wartable-{secrets.token_hex(6)}"
    try:
        with draft.open("xb") as stream:
            # Memory sticks and shared drives may have no permissions to set.
            with suppress(OSError):
                if mode is not None:
                    draft.chmod(mode)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Windows cannot replace a file that is open, as it is for a moment to a virus scanner or a sync."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    try:
        draft.replace(path)
    except PermissionError:
        raise PermissionError("it is open in another program, or is not yours to change") from None


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
