"""A smaller game at a table: saves, the database, undo, seats and secrets."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import wartable
from tests.formats.test_format_1 import GAMES, SAMPLES
from tests.session.tables import hall_in
from tests.zoom.wars import (
    ATTACK,
    MASTER,
    MELEE,
    SHORT,
    TO_THE_MELEE,
    WAR,
    give,
    picture,
    play_until,
    step,
    war,
)
from wartable.engine.pieces import NOBODY
from wartable.engine.results import Result
from wartable.formats.documents import parse_document
from wartable.formats.saves import read_with_plan
from wartable.rulesets import NAMES, ruleset_named
from wartable.session import autoplay, history, saving, zooming
from wartable.session.errors import Forbidden, NoSuchGame, Refusal, Unconfirmed
from wartable.session.hall import new_game, private_table
from wartable.session.records import Settings
from wartable.session.scene import Links, scene
from wartable.storage import store
from wartable.storage.database import Database, StoreError
from wartable.storage.store import SqliteStore


@pytest.fixture
def hall(tmp_path):
    with hall_in(tmp_path) as hall:
        yield hall


def opened(hall, start=None, seed=1):
    start = start or war()
    table = hall.adopt(start.name, new_game(start, seed), (), Settings())
    autoplay.play_on(table)
    return table


def document(table):
    return parse_document(saving.table_save(table).encode(), "save.json")


def into_a_duel(table):
    give(table, f"{ATTACK}; horse defend")
    play_until(table, lambda: len(table.inward) == 3)


@settings(max_examples=2, deadline=None, derandomize=True, phases=[Phase.generate])
@given(st.integers(0, 2**32), st.sampled_from(["ask", "always"]), st.booleans(), st.integers(0, 60))
def test_a_save_at_any_pause_at_any_depth_opens_to_the_same_game(seed, zoom, typed, drawn):
    """It tries the first pause of each kind at each depth, and one other."""
    table = private_table(new_game(war(zoom, SHORT), seed), typed_dice=typed)
    give(table, f"{ATTACK}; horse defend")
    seen = set()
    for number in count():
        pause = (len(table.inward), type(table.in_play.game.state.waiting), table.game.state.zoomed)
        twin = None
        if pause not in seen or number == drawn:
            game, plan = read_with_plan(document(table))
            twin = private_table(game, typed_dice=typed, plan=plan)
            assert picture(twin) == picture(table)
        if table.game.state.zoomed:
            break
        seen.add(pause)
        step(table)
        if twin:
            step(twin)
            assert picture(twin) == picture(table)


class Killed(BaseException):
    pass


def test_a_kill_at_any_edge_between_games_changes_nothing(tmp_path, monkeypatch):
    """Each write that leads into or out of a smaller game is cut off before its commit, once."""
    write, cut = store._write, set()

    def dying(sql, record, *rest):
        write(sql, record, *rest)
        answers = record.acts[-1].answers if record.acts else ()
        at_an_edge = record.awaited or not record.acts or any(isinstance(each, Result) for each in answers)
        if at_an_edge and (edge := (record.id, record.done)) not in cut:
            cut.add(edge)
            raise Killed

    def goes_on(table):
        if not table.game.answers:
            give(table, ATTACK)
        play_until(table, lambda: table.game.state.zoomed)

    goes_on(unharmed := private_table(new_game(war("always", SHORT), 1)))
    with hall_in(tmp_path) as hall:
        id = opened(hall, war("always", SHORT)).record.id
    monkeypatch.setattr(store, "_write", dying)
    while True:
        with hall_in(tmp_path) as hall, suppress(Killed):
            goes_on(table := hall.table(id))
            break
    assert picture(table) == picture(unharmed)
    assert {id.count(".") for id, _ in cut} == {0, 1, 2}


def test_a_restart_at_the_deepest_point_finds_every_table(tmp_path):
    with hall_in(tmp_path) as hall:
        table = opened(hall)
        into_a_duel(table)
        step(table)
        before, inner = picture(table), table.inner.record.id
    with hall_in(tmp_path) as hall:
        assert picture(hall.table(table.record.id)) == before
        with pytest.raises(NoSuchGame):
            hall.table(inner)
        assert [each.name for each in hall._store.summaries()] == ["The Ford War"]
        hall.delete(table.record.id)
        assert hall._store._database.rows("SELECT count(*) FROM acts") == [(0,)]


def test_a_change_of_rules_keeps_the_games_inside_a_war(tmp_path, monkeypatch):
    with hall_in(tmp_path) as hall:
        table = opened(hall)
        give(table, "horse defend")
        into_a_duel(table)
        before = picture(table)[1]
    for name in NAMES:
        monkeypatch.setattr(ruleset_named(name), "rules_version", 1000)
    for _ in range(2):
        with hall_in(tmp_path) as hall:
            assert picture(hall.table(table.record.id))[1] == before
    assert "smaller" in before["smaller"]


def test_a_format_1_database_is_copied_and_then_migrated(tmp_path):
    path = shutil.copy(SAMPLES / "home" / "games.sqlite3", tmp_path / "games.sqlite3")
    for _ in range(2):
        with closing(Database(path)) as database:
            assert SqliteStore(database).load(GAMES["realm"][0]).game.log
    with closing(sqlite3.connect(tmp_path / "games.sqlite3.schema-1")) as copy:
        assert copy.execute("PRAGMA user_version").fetchall() == [(1,)]
        assert (GAMES["realm"][0],) in copy.execute("SELECT id FROM games").fetchall()


def test_a_database_that_cannot_be_copied_is_not_migrated(tmp_path):
    path = shutil.copy(SAMPLES / "home" / "games.sqlite3", tmp_path / "games.sqlite3")
    (tmp_path / "games.sqlite3.schema-1").mkdir()
    with pytest.raises(StoreError, match="copied before"):
        Database(path)
    with closing(sqlite3.connect(path)) as unchanged:
        assert unchanged.execute("PRAGMA user_version").fetchall() == [(1,)]


def at_a_duels_end(hall):
    table = opened(hall, war("always", MELEE))
    give(table, *TO_THE_MELEE, "concede Horde")
    return table, table.inner


def test_a_result_is_handed_back_once(hall):
    table, duel = at_a_duels_end(hall)
    assert zooming.toll(duel, NOBODY) == ["the Pikes lose nothing", "the Orc Horde loses 1 morale"]
    zooming.hand_back(duel, MASTER)
    with pytest.raises(Refusal):
        zooming.hand_back(duel, MASTER)
    assert (table.game.state.unit("orcs").morale, table.game.state.zoomed, table.inner) == (3, 1, None)


def test_undo_past_a_result_asks_and_reopens_its_game(hall):
    table, duel = at_a_duels_end(hall)
    zooming.hand_back(duel, MASTER)
    with pytest.raises(Unconfirmed, match="result of a duel"):
        history.undo(table, MASTER)
    assert table.game.state.zoomed == 1
    history.undo(table, MASTER, insist=True)
    assert (table.game.state.zoomed, table.inner.game.log) == (0, duel.game.log)
    with pytest.raises(Unconfirmed, match="gives up the duel"):
        history.undo(table, MASTER)
    history.undo(table.inner, MASTER)
    history.undo(table.inner, MASTER)
    assert table.inner is None and not table.game.state.stack


@pytest.mark.parametrize("bots", [{}, {0: "quick", 1: "quick"}])
def test_a_fight_that_was_played_out_is_still_one_undo_after_going_back(hall, bots):
    table = opened(hall, war("always", MELEE))
    give(table, *TO_THE_MELEE)
    table.arrange(replace(table.settings, bots=bots))
    duel = table.inner
    before = list(duel.game.answers)
    autoplay.finish(duel, duel.settings)
    while not duel.game.state.over:
        autoplay.carry_out(duel, autoplay.deciding(duel, duel.game.state.waiting)())
    zooming.hand_back(duel, MASTER)
    history.undo(table, MASTER, insist=True)
    assert table.inner.game.answers == duel.game.answers != before
    history.undo(table.inner, MASTER)
    assert table.inner.game.answers == before


def test_a_branch_and_an_upload_keep_the_games_round_a_duel(hall):
    table = opened(hall)
    into_a_duel(table)
    step(table)
    assert picture(hall.adopt(*saving.reopened(document(table)))) == picture(table)
    branch = hall.branch(table.in_play, table.in_play.record.done)
    assert picture(branch)[1] == picture(table)[1] and branch.in_play.game.seed != table.in_play.game.seed


def test_seats_follow_their_units_down_and_only_the_game_master_chooses(hall):
    table = opened(hall)
    for name, unit in (("Ann", "host"), ("Bo", "horse")):
        hall.add_seat(table, name, 0, [unit])
    ann, bo = (seat.token for seat in table.seats[-2:])
    give(table, ATTACK, viewer=hall.seated(ann)[1])
    with pytest.raises(Forbidden):
        give(table, "fight", viewer=hall.seated(ann)[1])
    give(table, "fight")
    (battle, first), (_, second) = hall.seated(ann), hall.seated(bo)
    assert (battle, first.seat.units, second.eyes) == (
        table.inner,
        ("riders", "pikes", "elven-archers"),
        NOBODY,
    )
    hall.change_seat(battle, second.seat, "Bo", ["pikes"])
    assert (hall.seated(bo)[1].seat.units, table.seats[-1].units) == (("pikes",), ("horse",))


def test_an_army_is_its_teams_secret_at_every_scale(hall):
    """Two wars differ only in a unit that lies hidden through its battle."""

    def seen(kind):
        text = WAR.replace("- Elven Archers", f"- {kind}").replace(
            "  . . . . . . . .\n  . . H", "  . . . F F . . .\n  . . H"
        )
        table = opened(hall, war("ask", text))
        shown = []
        for lines in ([ATTACK], ["fight", "ready", "ready"]):
            give(table, *lines)
            place, viewer = hall.seated(table.seats[1].token)
            view = place.view(viewer.team)
            cards = [view.card(unit.id) for unit in view.units]
            shown.append(
                (scene(place, viewer, Links((), str)) | {"revision": ""}, cards, view.events, view.rules)
            )
        assert table.inner.game.state.unit("ambush").hidden
        return shown

    assert seen("{id: ambush, unit: Elven Archers}") == seen("{id: ambush, unit: Scouts, morale: 3}")


def test_the_api_goes_in_and_comes_back(tmp_path):
    (tmp_path / "melee.yaml").write_text(MELEE)
    game = wartable.play(tmp_path / "melee.yaml", seed=1)
    for line in TO_THE_MELEE:
        game.give(line)
    assert (game.position()["waiting"]["kind"], game.orders()) == ("zoom", ["roll", "fight"])
    game.give("fight")
    game.save(tmp_path / "save.json")
    game = wartable.load_game(tmp_path / "save.json")
    inside = game.position()
    assert "grub" in inside["smaller"]["units"]
    game.give("concede Horde")
    assert game.position()["zoomed"] == 1 and "smaller" not in game.position()
    with pytest.raises(wartable.WartableError, match="takes back the result"):
        game.undo()
    game.undo(insist=True)
    assert json.dumps(game.position()) == json.dumps(inside)
