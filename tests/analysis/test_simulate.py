import csv
import json
import os
import re
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from tests.analysis.fields import OTHERS, SKIRMISH, scenario
from tests.support.console import OWN_CONSOLE, press_ctrl_c
from wartable.analysis.rates import Rate
from wartable.analysis.reports import report_page
from wartable.analysis.simulate import simulate
from wartable.analysis.workers import WorkerPool
from wartable.formats.saves import load_save
from wartable.formats.scenarios import load_scenario


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.mark.parametrize(
    ("times", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (1, 20, 0.0089, 0.2361)],
)
def test_intervals_are_wilsons(times, games, low, high):
    assert (Rate(times, games).low, Rate(times, games).high) == pytest.approx((low, high), abs=1e-4)


def test_the_result_depends_on_the_seed_and_not_on_the_workers(tmp_path, jobs):
    def outcome(seed, jobs):
        sheet = tmp_path / f"{seed}-{jobs}.csv"
        result = simulate(scenario(), 500, seed, {"blue": "random"}, jobs, precision=0.08, csv=sheet)
        return result.record(), sheet.read_bytes()

    alone = outcome(1, jobs=1)
    assert alone[0]["games"] < 500
    assert outcome(1, jobs) == alone
    assert outcome(2, jobs=1)[1] != alone[1]


def test_it_stops_at_the_first_look_that_is_precise_enough():
    margins = [0.5]
    result = simulate(
        scenario(), 2000, 0, "rush", 1, precision=0.06, progress=lambda so_far: margins.append(so_far.margin)
    )
    assert result.games > 50
    assert result.margin <= 0.06 < min(margins[:-1:50])
    assert not result.interrupted


@pytest.mark.parametrize("name", ["tutorial", *OTHERS])
def test_the_totals_the_sheet_and_the_games_themselves_agree(name, tmp_path):
    result = simulate(load_scenario(name), 3, seed=4, jobs=1, csv=tmp_path / "games.csv")
    games = [result.game(number).state for number in (1, 2, 3)]
    assert sum(result.wins.values()) + result.draws == 3
    assert result.mean_rounds == sum(state.round for state in games) / 3
    for row, state in zip(rows(tmp_path / "games.csv"), games, strict=True):
        assert state.purpose().text == (f"{row['winner']} won" if row["winner"] else "A draw")
        assert [row[f"{unit.id} fate"] for unit in result.units] == [
            state.unit(unit.id).status for unit in result.units
        ]
    for unit in result.units:
        assert unit.dealt == sum(state.unit(unit.id).dealt for state in games) / 3
    assert result.falls.total() > 0
    assert report_page(result).count("units a game here") == len(result.falls)


def test_memory_does_not_grow_with_the_games(tmp_path):
    field, held = scenario(), {}

    def weigh(so_far):
        if so_far.games in (20, 80):
            only_ours = [tracemalloc.Filter(True, f"*{os.sep}analysis{os.sep}*")]
            held[so_far.games] = sum(
                each.size for each in tracemalloc.take_snapshot().filter_traces(only_ours).traces
            )

    tracemalloc.start()
    try:
        simulate(field, 80, bots="rush", jobs=1, csv=tmp_path / "games.csv", progress=weigh)
    finally:
        tracemalloc.stop()
    # Keeping the outcomes would take some 25,000 bytes.
    assert held[80] - held[20] < 10_000


def test_users_words_stay_text_in_the_sheet_and_the_report(tmp_path):
    text = SKIRMISH.replace("name: Red", 'name: "=1+<script>"').replace("id: r1", 'id: "@r1"')
    result = simulate(scenario(text), 10, jobs=1, csv=tmp_path / "games.csv")
    sheet = rows(tmp_path / "games.csv")
    assert "'=1+<script>" in {row["winner"] for row in sheet}
    assert "'@r1 fate" in sheet[0]
    page = report_page(result)
    assert "<script" not in page
    assert "=1+&lt;script&gt;" in page
    assert not re.search(r'(src|href)="[^#]|url\([^#]', page)


def test_a_game_pulled_out_is_the_game_that_was_counted(wartable, skirmish_file, tmp_path):
    options = ("simulate", skirmish_file, "--seed", 3, "--bot", "red=random")
    summary = wartable(*options, "-n", 5, "-j", 1, "--csv", "games.csv", "--json").json
    assert summary["bots"] == {"Red": "random", "Blue": "quick"}
    position = wartable(*options, "--game", 4, "--save", "four.json", "--json").json
    row = rows(tmp_path / "games.csv")[3]
    assert (position["winner"] or "", position["round"]) == (row["winner"], int(row["rounds"]))
    assert load_save(tmp_path / "four.json").seed == int(row["seed"])


def test_a_save_is_played_on_from_where_it_stands(wartable, skirmish_file):
    winner = wartable("simulate", skirmish_file, "--game", 1, "--save", "over.json", "--json").json["winner"]
    summary = wartable("simulate", "over.json", "-n", 5, "-j", 1, "--json").json
    assert summary["wins"][winner] == 5
    assert not any(summary["falls"].values())


@pytest.mark.parametrize(
    ("options", "saying"),
    [
        (["-n", 0], "number of games"),
        (["--jobs", 0], "number of jobs"),
        (["--jobs", 257], "limit of 256"),
        (["-n", 100_000_001], "limit of 100,000,000"),
        (["--precision", 2], "precision"),
        (["--bot", "Rad=quick"], "Did you mean 'Red'"),
        (["--game", 2], "go together"),
        (["--game", 0, "--save", "x.json"], "numbered from 1"),
        (["--csv", "skirmish.yaml"], "would overwrite"),
        (["--csv", "a", "--report", "a"], "already uses"),
        (["--report", "skirmish.yaml/page.html"], "cannot be written"),
    ],
)
def test_mistakes_are_named(wartable, skirmish_file, options, saying):
    result = wartable("simulate", skirmish_file, *options)
    assert (result.status, result.out) == (2, "")
    assert saying in result.err
    assert skirmish_file.read_text() == SKIRMISH


def test_ctrl_c_reports_the_games_so_far(skirmish_file, tmp_path, jobs):
    command = [sys.executable, "-m", "wartable", "simulate", skirmish_file, "-n", "10000000", "-j", str(jobs)]
    process = subprocess.Popen(
        [*command, "--json", "--csv", tmp_path / "games.csv"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **OWN_CONSOLE,
    )
    try:
        while process.poll() is None and not any(
            draft.stat().st_size for draft in tmp_path.glob(".wartable-*")
        ):
            time.sleep(0.05)
        press_ctrl_c(process)
        out, err = process.communicate(timeout=60)
    finally:
        process.kill()
    summary = json.loads(out)
    assert summary["interrupted"]
    assert (
        summary["games"]
        == len(rows(tmp_path / "games.csv"))
        == sum(summary["wins"].values()) + summary["draws"]
    )
    assert [line.split()[0] for line in err.splitlines()] == ["Stopped", "Wrote"]


def test_a_run_that_ends_early_cancels_no_batch_of_a_local_pool():
    """A cancelled one would crash the thread that ends the workers."""
    batches = [Future() for _ in range(3)]
    batches[0].set_result((["first"], 1.0))
    waiting = iter(batches)
    pool = WorkerPool(SimpleNamespace(submit=lambda *_: next(waiting)), lambda: 1)
    played = pool.play(SimpleNamespace(packed=None), range(9))
    assert next(played) == "first"
    played.close()
    assert not any(batch.cancelled() for batch in batches)
