"""Helpers for reading and writing documents."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from wartable.engine.errors import within
from wartable.engine.names import fold
from wartable.rulesets.interface.ruleset import Document

E = TypeVar("E")
T = TypeVar("T")


def without(document: Mapping[str, Any], *keys: str) -> Document:
    return {key: value for key, value in document.items() if key not in keys}


def unless_empty(**keys: Any) -> Document:
    """Those of the keys that are worth writing."""
    return {key: value for key, value in keys.items() if value}


def tidy_keys(document: Mapping[Any, Any]) -> Document:
    """With its keys as a spec would take them, for a mapping that is looked into before a spec reads it."""
    return {fold(str(key)).replace(" ", "_"): each for key, each in document.items() if each is not None}


def read_each(entries: Iterable[E], make: Callable[[E], T], *path: str) -> tuple[T, ...]:
    """What is made of each entry of the list at `path`. An error says which entry it is about."""
    made = []
    for index, entry in enumerate(entries):
        with within(*path, index):
            made.append(make(entry))
    return tuple(made)
