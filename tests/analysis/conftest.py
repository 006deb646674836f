import pytest

from tests.analysis.fields import SKIRMISH
from tests.cli.conftest import wartable

__all__ = ["wartable"]


@pytest.fixture
def skirmish_file(tmp_path):
    path = tmp_path / "skirmish.yaml"
    path.write_text(SKIRMISH)
    return path
