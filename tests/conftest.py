import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    monkeypatch.setenv("WARTABLE_HOME", str(tmp_path / "home"))
