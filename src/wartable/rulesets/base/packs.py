"""Reading the data that a ruleset bundles."""

from importlib.resources import files
from importlib.resources.abc import Traversable

import yaml

from wartable.rulesets.interface.ruleset import Document


def bundled_yaml(file: Traversable) -> Document:
    """One of wartable's own files, which needs none of the care that a user's does."""
    document: Document = yaml.load(file.read_text("utf-8"), yaml.CSafeLoader)
    return document


def bundled_pack(package: str) -> Document:
    """The YAML files in a ruleset's `data` folder, as one pack."""
    pack: Document = {}
    for file in sorted((files(package) / "data").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            pack |= bundled_yaml(file)
    return pack
