"""Battles to start from. Each is one story for all rulesets, with a ruleset's own ground and units."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wartable.engine.board import map_text
from wartable.engine.names import fold, fresh_id, pick
from wartable.formats.documents import FORMAT
from wartable.rulesets.base.packs import bundled_yaml
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Document, Ruleset


class Template(NamedTuple):
    """A kind of battle."""

    name: str
    summary: str


def templates_of(ruleset: Ruleset) -> list[Template]:
    armies = _casting(ruleset).get("armies", {})
    return [Template(name, story["summary"]) for name, story in _stories().items() if name in armies]


def from_template(ruleset: Ruleset, template: str, name: str = "") -> Document:
    """A scenario that is ready to play."""
    template = pick("template", template, [each.name for each in templates_of(ruleset)])
    story: Document = deepcopy(_stories()[template])
    casting = deepcopy(_casting(ruleset))
    armies, taken = casting["armies"][template], set[str]()

    def filled(entries: list[Document]) -> Iterator[Document]:
        for entry in entries:
            yield from _cast(entry, armies[entry["part"]], taken) if "part" in entry else [entry]

    del story["summary"]
    # Each ruleset has its own name for open ground.
    cleared = {"ground": ruleset.format.catalog().legend.open.name}
    rows = [line.split() for line in story["map"].splitlines()]
    story["map"] = map_text([[casting["ground"].get(each, each) for each in row] for row in rows])
    story["house_rules"] |= casting.get("house_rules", {}) | armies.get("house_rules", {})
    for side in story["sides"]:
        side |= armies.get(side["name"], {}) | {"units": list(filled(side["units"]))}
    for event in story["events"]:
        event["do"] = [edit | cleared if "ground" in edit else edit for edit in filled(event["do"])]
    head = {"format": FORMAT, "name": name or template, "ruleset": ruleset.name}
    return head | {key: casting[key] for key in ("include",) if key in casting} | story


def _cast(part: Document, kinds: list[str], taken: set[str]) -> Iterator[Document]:
    """A unit of each kind. They take the part's `posts` in turn, and its `stem` for their ids."""
    shared = without(part, "op", "part", "posts", "stem")
    for index, kind in enumerate(kinds):
        id = part.get("id") or fresh_id(part.get("stem", kind), taken)
        taken.add(fold(id))
        op = {"op": part["op"]} if "op" in part else {}
        post = {"at": part["posts"][index]} if "posts" in part else {}
        yield op | {"id": id, "unit": kind} | post | deepcopy(shared)


@cache
def _stories() -> Document:
    return bundled_yaml(files(__package__) / "templates.yaml")


@cache
def _casting(ruleset: Ruleset) -> Document:
    file = files(ruleset.package) / "data" / "templates" / "armies.yaml"
    return bundled_yaml(file) if file.is_file() else {}
