"""What only a real process shows."""

import os
import subprocess
import sys

from tests.cli.fields import SKIRMISH, write

WARTABLE = (sys.executable, "-m", "wartable")


def run(*arguments, **environment):
    command = [*WARTABLE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, input=b"", check=False)


def test_the_same_seed_gives_the_same_save_whatever_the_hash_seed(tmp_path):
    for hashing in "12":
        flags = ("--bots", "quick", "--bot", "Horde=random", "--seed", 1, "--rule", "rounds=6", "--json")
        assert run("play", "greywater", *flags, "--save", tmp_path / hashing, PYTHONHASHSEED=hashing).stdout
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_mistake_exits_with_2_and_no_traceback():
    result = run("play", "greywatr")
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.strip() == b"Error: Unknown scenario 'greywatr'. Did you mean 'greywater'?"


def test_a_windows_code_page_gets_stand_ins(tmp_path):
    scenario = write(tmp_path / "s.yaml", SKIRMISH.replace("Skirmish", "Brücke 橋"))
    result = run("play", scenario, "--bots", "rush", "--seed", 1, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.startswith("Brücke ?".encode("cp1252"))
    assert b"dice -> [" in result.stdout


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*WARTABLE, "units"], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


def test_odds_imports_only_what_it_needs():
    imported = run("odds", "Orc Horde", "Orc Horde", PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "wartable.core" in imported
    assert not [name for name in ("fastapi", "wartable.api", "wartable.analysis") if name in imported]


def test_escape_codes_in_a_users_text_are_not_passed_on(wartable):
    write("s.yaml", SKIRMISH)
    assert "\x1b" not in wartable("play", "s.yaml", typed="\x1b[2Jhello\n").out
    assert "'?[2J'" in wartable("units", "\x1b[2J").err
