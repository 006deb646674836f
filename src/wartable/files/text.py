"""From a file's bytes to text, the same for every reader, and back to a file without risk of loss."""

import codecs
import os
import re
import tempfile
from pathlib import Path

from wartable.core.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
            return re.sub("\r\n?", "\n", text)
    raise BadInput("This is not a text file in UTF-8, UTF-16 or Windows-1252.", file=file)


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whatever happens, `path` holds either all that it held before or all of `content`."""
    data = content.encode() if isinstance(content, str) else content
    draft = None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".wartable-", delete=False) as stream:
            draft = Path(stream.name)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.chmod(path.stat().st_mode if path.exists() else 0o644)
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise BadInput(f"The file cannot be written: {_reason(error)}.", file=str(path)) from None
    finally:
        if draft is not None:
            draft.unlink(missing_ok=True)


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
