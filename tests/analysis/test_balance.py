import json
import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from math import exp, log
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from tests.analysis.fields import OTHERS, SKIRMISH, scenario
from wartable.analysis.balance.changes import changed, possible_changes, reinforcements
from wartable.analysis.balance.files import Original
from wartable.analysis.balance.proposal import Proposal
from wartable.analysis.balance.remedies import ladders
from wartable.analysis.balance.search import Goal, Search
from wartable.analysis.rates import Rate
from wartable.analysis.series import GameResult
from wartable.analysis.simulate import simulate
from wartable.analysis.workers import Stopped, Workers
from wartable.formats.documents import parse_document
from wartable.formats.scenarios import load_scenario

ALIASED = SKIRMISH.replace("leader: {", "leader: &chief {").replace(
    "at: E3", "at: E3\n        leader: *chief"
)
LOST_CAUSE = SKIRMISH.partition("      # The last of them.")[0].replace(
    "      # They hold", "      - {id: r4, unit: Orc Horde, at: B4}\n      # They hold"
)
LAYOUTS = {
    "as typed": SKIRMISH,
    "no ids": re.sub(r"id: \w+(, |\n +)", "", SKIRMISH),
    "aliases": ALIASED,
    "other spellings": SKIRMISH.replace("units:", "Units:").replace("at: E2", "at: E2\n        MORALE:"),
    "Windows": "\ufeff" + SKIRMISH.replace("\n", "\r\n").rstrip(),
    "JSON": json.dumps(parse_document(SKIRMISH.encode(), "").value, indent="\t"),
}


def proposing(original, changes):
    return Proposal(
        original, changed(original, changes), 0, 0.5, tuple(changes), Rate(9, 10), Rate(5, 10), {}, 0
    )


def written(path, changes, output):
    original = Original(path)
    proposal = proposing(original.scenario, changes)
    output.parent.mkdir(exist_ok=True)
    output.write_text(original.balanced_text(proposal, output), encoding="utf-8")
    assert load_scenario(output).document | {"name": ""} == proposal.scenario.document | {"name": ""}
    return output.read_text(encoding="utf-8")


def one_of_each(changes):
    return list({(change.kind, change.side, change.patch.path[2:5:2]): change for change in changes}.values())


def test_a_walkover_is_brought_near_the_target_and_stays_there_on_other_seeds():
    proposal = Search(scenario(), Goal("blue", 0.5, games=80, bots="rush")).run(Workers())
    assert proposal.before.chance < 0.25
    assert 1 <= len(proposal.changes) <= 5
    again = simulate(proposal.scenario, 100, seed=99, bots="rush", jobs=1).rate(1)
    assert 0.3 < again.chance < 0.7


class KnownOdds(Workers):
    """Draws winners by a chance that the test knows, so that the search can be held to the truth."""

    def __init__(self, start, seed, played):
        super().__init__()
        self.dice, self.start, self.effects = Random(start + seed), log(start / (1 - start)), {}
        self.played = played

    def chance(self, changes):
        for change in changes:
            worth = change.estimate * self.dice.lognormvariate(0, 0.7)
            self.effects.setdefault(change, -worth if change.side else worth)
        return 1 / (1 + exp(-self.start - sum(self.effects[change] for change in changes)))

    def play(self, series, numbers):
        chance = self.chance(series.scenario.warnings)
        for number in numbers:
            self.played[series.seed, tuple(series.scenario.warnings)] += 1
            yield GameResult(number, int(self.dice.random() > chance), 1, ())


@pytest.fixture
def known_odds(monkeypatch):
    """Balances a battle of coin flips. It gives the proposal and its true chance."""
    # The changes ride along in the scenario's warnings, for the workers to read.
    monkeypatch.setattr(
        "wartable.analysis.balance.search.changed", lambda field, changes: replace(field, warnings=changes)
    )
    field = load_scenario("greywater")

    def balance(start, goal, played=None):
        workers = KnownOdds(start, goal.seed, Counter() if played is None else played)
        proposal = Search(field, goal).run(workers)
        return proposal, workers.chance(proposal.changes)

    return balance


@pytest.mark.parametrize(("start", "target"), [(0.1, 0.5), (0.9, 0.5), (0.11, 0.7), (0.89, 0.4), (0.51, 0.5)])
def test_the_search_lands_within_five_points_of_the_truth(start, target, known_odds):
    proposal, truth = known_odds(start, Goal("Alliance", target))
    assert proposal.reached
    assert truth == pytest.approx(target, abs=0.05)
    assert bool(proposal.changes) == (abs(start - target) > 0.05)


def test_few_games_are_played_and_the_interval_holds_the_truth(known_odds):
    found = [known_odds(0.14, Goal("Alliance", seed=seed)) for seed in range(12)]
    # These changes are harder to foresee than real ones: each is off its guess by a factor of 2, on its own.
    assert mean(proposal.games_played for proposal, _ in found) < 2000
    assert sum(abs(truth - 0.5) <= 0.05 for _, truth in found) >= 10
    assert sum(proposal.after.low <= truth <= proposal.after.high for proposal, truth in found) >= 10


def test_the_figure_comes_from_as_many_games_as_were_asked_for_on_seeds_of_their_own(known_odds):
    played = Counter()
    proposal, _ = known_odds(0.2, Goal("Alliance", games=333), played)
    searching = next(iter(played))[0]
    assert len({changes for seed, changes in played if seed == searching}) > 1
    [(seed, games)] = [
        (seed, games)
        for (seed, changes), games in played.items()
        if changes == proposal.changes and seed != searching
    ]
    assert games == proposal.after.games == 333
    assert [changes for each, changes in played if each == seed] == [proposal.changes]
    assert played.total() == proposal.games_played


@pytest.mark.parametrize(("side", "target"), [("Blue", 0.6), ("Red", 0.4)])
def test_a_lost_cause_is_told_what_would_make_it_fair(side, target):
    field = scenario(LOST_CAUSE)
    proposal = Search(field, Goal(side, target, ["Red"], 1, games=40, bots="rush")).run(Workers())
    assert proposal.failed
    units, rounds = proposal.remedies
    assert (units.kind, units.side, rounds.kind, rounds.side) == ("units", "Blue", "rounds", "Blue")
    assert units.text == f"Give Blue {units.number} more units ({units.number} Orc Horde)"
    # Doing as it says, in words, gives what it measured.
    goal = f"goals: [{{for: Blue, when: {{round: {rounds.number + 1}}}, wins: true}}]\n"
    more = changed(field, islice(reinforcements(field, 1), units.number))
    for remedy, remedied in ((units, more), (rounds, scenario(LOST_CAUSE + goal))):
        again = simulate(remedied, 40, seed=99, bots="rush", jobs=1).rate(proposal.side)
        assert again.low < remedy.rate.high
        assert remedy.rate.low < again.high
        assert abs(again.chance - target) < 0.35


@pytest.mark.parametrize("name", ["greywater", *OTHERS])
def test_every_ruleset_takes_the_larger_changes(name):
    field = load_scenario(name)
    units, rounds = ladders(field, 1, ())
    assert len(units.scenario(3).opening.units) == len(field.opening.units) + 3
    assert len(rounds.scenario(rounds.top).opening.mission.goals) == len(field.opening.mission.goals) + 1


@pytest.mark.parametrize(
    ("games", "saying"), [(30, "may be luck"), (200, "search is rough"), (1000, "could not be brought")]
)
def test_a_miss_in_few_games_is_not_called_a_failure(games, saying):
    assert saying in replace(proposing(scenario(), []), after=Rate(games * 2 // 5, games)).verdict


def test_it_says_when_it_cannot(wartable, skirmish_file):
    options = ("balance", skirmish_file, "--side", "blue", "--target", "90%", "-n", 20, "-j", 1)
    options += ("--lock", "red", "--lock", "BLUE", "-o", "out.yaml")
    said = wartable(*options).out
    assert "could not be brought within 5 points of 90%: everything is locked" in " ".join(said.split())
    assert "Ask Blue only to hold out" in said
    assert "Did not write out.yaml" in said
    record = wartable(*options, "--json").json
    assert (record["reached"], record["changes"], record["before"]) == (False, [], record["after"])
    assert [remedy["kind"] for remedy in record["remedies"]] == ["rounds"]
    assert record["output"] is None
    assert not Path("out.yaml").exists()


def stopped_after(games):
    workers = Workers()

    def progress(played, trying, rate):
        if played == games:
            workers.stop.set()

    return Search(scenario(), Goal("blue", 0.5, games=400, bots="rush")).run(workers, progress)


def test_a_stopped_search_gives_the_nearest_so_far_and_does_not_call_it_balanced():
    early, late = stopped_after(10), stopped_after(420)
    assert (early.changes, early.after.games, early.failed) == ((), 10, True)
    assert abs(late.after.chance - 0.5) < abs(late.before.chance - 0.5)
    assert (late.games_played, late.outcome, late.failed) == (420, "adjusted", False)
    assert "not confirmed" in late.verdict


def test_a_search_stopped_before_any_game_has_no_answer():
    workers = Workers()
    workers.stop.set()
    with pytest.raises(Stopped):
        Search(scenario(), Goal("blue")).run(workers)


def test_locked_units_are_left_alone():
    field = scenario(SKIRMISH.replace("at: B1}", "at: B1, locked: true}"))
    assert {change.unit for change in possible_changes(field, ["B2"])} == {"", "r2", "r3", "b1"}
    assert {change.side for change in possible_changes(field, ["red"])} == {1}


def test_a_named_leader_is_neither_dropped_nor_copied():
    changes = [change for change in possible_changes(scenario()) if change.unit == "r3"]
    assert {change.kind for change in changes} == {"morale", "cha", "arrives", "add"}
    assert all("leader" not in change.patch.value for change in changes if change.kind == "add")


@pytest.mark.parametrize("name", ["greywater", *OTHERS])
def test_every_kind_of_change_gives_a_scenario_that_the_ruleset_takes(name):
    field = load_scenario(name)
    changes = one_of_each(possible_changes(field))
    assert {change.kind for change in changes} > {"add", "drop", "arrives"}
    for change in changes:
        assert changed(field, [change]).document != field.document


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_file_holds_the_proposal_and_every_comment(layout, tmp_path):
    path = tmp_path / "original.yaml"
    path.write_bytes(LAYOUTS[layout].encode())
    changes = possible_changes(load_scenario(path))
    dropped_first = [
        next(each for each in changes if each.kind == "drop" and each.side == side) for side in (0, 1)
    ]
    others = [each for each in one_of_each(changes) if each.kind not in ("drop", "arrives")]
    for chosen in (
        others,
        dropped_first + others[-1:],
        [each for each in changes if each.kind == "drop"][-1:],
    ):
        text = written(path, chosen, tmp_path / "balanced.yaml")
        assert all(comment in text for comment in re.findall(r"# [\w ,.]+", LAYOUTS[layout]))
    assert path.read_bytes() == LAYOUTS[layout].encode()


def test_only_the_changed_line_differs(skirmish_file, tmp_path):
    change = next(each for each in possible_changes(scenario()) if "morale of r2 from 2 to 3" in each.text)
    wanted = SKIRMISH.replace("at: B2}", "at: B2, morale: 3}").replace("Skirmish", "Skirmish (balanced)")
    assert written(skirmish_file, [change], tmp_path / "balanced.yaml").endswith(
        f"# {'':2}{change.text}\n{wanted}"
    )
    assert json.loads(written(skirmish_file, [change], tmp_path / "balanced.json"))["format"] == 1


@pytest.mark.parametrize("was", ["", " (balanced)", " (adjusted)"])
@pytest.mark.parametrize(("wins", "word"), [(5, "balanced"), (7, "adjusted")])
def test_only_a_proposal_that_reaches_its_target_is_called_balanced(was, wins, word, tmp_path):
    path = tmp_path / "original.yaml"
    path.write_text(SKIRMISH.replace("Skirmish", f"Skirmish{was}"), encoding="utf-8")
    original = Original(path)
    proposal = proposing(original.scenario, possible_changes(original.scenario)[:1])
    text = original.balanced_text(replace(proposal, after=Rate(wins, 10)), tmp_path / "new.yaml")
    assert parse_document(text.encode(), "").value["name"] == f"Skirmish ({word})"
    assert f"# {word.title()} by wartable" in text


@pytest.mark.parametrize("include", ["mine.yaml", "[mine.yaml]"])
def test_includes_are_still_found_from_another_folder(include, tmp_path):
    (tmp_path / "mine.yaml").write_text("units: [{name: Levy, morale: 2, attack: 1, defense: 1, speed: 2}]")
    path = tmp_path / "original.yaml"
    path.write_text(SKIRMISH.replace("Orc Horde", "Levy") + f"include: {include}\n")
    text = written(path, possible_changes(load_scenario(path))[:1], tmp_path / "elsewhere" / "balanced.yaml")
    assert "../mine.yaml" in text


@pytest.mark.parametrize(
    ("options", "saying"),
    [
        (["--target", 60], "between 0 and 1"),
        (["--target", "half"], "is not a chance"),
        (["--lock", "r11"], "Did you mean 'r1'"),
        (["-o", "skirmish.yaml"], "would overwrite"),
        (["-n", 3], "at least 20 games"),
    ],
)
def test_mistakes_are_named(wartable, skirmish_file, options, saying):
    result = wartable("balance", skirmish_file, "--side", "Red", *options)
    assert result.status == 2
    assert saying in result.err
    assert skirmish_file.read_text() == SKIRMISH
