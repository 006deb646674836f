"""Telling the compiled build from plain Python."""

import pytest

from wartable.core import state

COMPILED = not state.__file__.endswith(".py")

patches_the_rules = pytest.mark.skipif(COMPILED, reason="Compiled rules do not see a monkeypatch.")
