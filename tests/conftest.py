from functools import cache
from multiprocessing import Pipe
from pathlib import Path

import pytest

from wartable.rulesets import MODULES


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    monkeypatch.setenv("WARTABLE_HOME", str(tmp_path / "home"))


@pytest.fixture
def naval(monkeypatch):
    """Registers the toy ruleset, and gives its scenario."""
    monkeypatch.setitem(MODULES, "naval", "tests.rulesets.naval")
    return Path(__file__).parent / "rulesets" / "naval" / "strait.yaml"


@cache
def pipes_lose_messages():
    """Under Wine 8, looking for an empty message uses it up. Any pool of workers may then hang."""
    reader, writer = Pipe(duplex=False)
    with reader, writer:
        writer.send_bytes(b"")
        return not (reader.poll() and reader.poll())


@pytest.fixture(autouse=True)
def one_worker_where_pipes_lose_messages(monkeypatch):
    if pipes_lose_messages():
        monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")


@pytest.fixture(params=[1, 2])
def jobs(request):
    """A number of workers."""
    if request.param > 1 and pipes_lose_messages():
        pytest.skip("This system's pipes lose empty messages, as Wine 8's do, so several workers would hang.")
    return request.param
