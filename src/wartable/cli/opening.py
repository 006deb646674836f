"""Opening a file that may be a scenario or a save."""

from pathlib import Path

from wartable.core.errors import BadInput
from wartable.files.documents import Source, read_document
from wartable.files.packs import is_file
from wartable.files.saves import load_save
from wartable.files.text import previous_copy


def read_source(path: Path) -> Source:
    try:
        return read_document(path)
    except BadInput:
        if is_file(previous_copy(path)):
            # This fails too, and its message points to the copy.
            load_save(path)
        raise
