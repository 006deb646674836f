"""Two games that differ only in their secrets look the same in every output, but to the game master."""

import io
import json
import re
from pathlib import Path

import pypdf
import pytest

from tests.cli.conftest import wartable
from tests.cli.fields import write
from tests.session.tables import scenario
from tests.support.pictures import BLUE, RED, plain
from tests.web.conftest import fixed_seed
from tests.web.hosting import hosted
from wartable.campaign.chronicle import chronicle
from wartable.engine.log import GAME_MASTER
from wartable.engine.pieces import NOBODY
from wartable.formats import pictures
from wartable.render.print.booklet import Printing, contents
from wartable.session.hall import new_game
from wartable.session.labels import Labels
from wartable.session.views import TeamView

__all__ = ["fixed_seed", "wartable"]

FIELD = """\
format: 1
name: Ambush
ruleset: battle
description: The {word} plan
initiative: [Heroes, Drow, Assassins]
map: |
  F F . . . . F F
  . . . . . . . .
  . . . . . . . .
sides:
  - name: Heroes
    commander: {{perception: -30}}
    briefing: Find them.
    units: [{{id: mud, unit: Dwarven Infantry, at: D2, facing: NE, leader: Odo}}]
  - name: Drow
    briefing: Keep the {word} oath.
    units:
{lurkers}
      - {{unit: Elven Archers, at: E2, facing: SW, stance: {stance}}}
      - {{unit: Drow Archers, at: H2, hidden: true, traits: [Open Expert], leader: {word} Witch}}
      - {{unit: {word} Stalkers, at: H1, hidden: true, stance: {{hold: {word} post}},
          leader: {{name: {word} Chief}}}}
  - name: Assassins
    team: Drow
    commander: {{name: {word} Duke}}
    units: [{{id: {word}-knives, unit: Drow Archers, at: G1, hidden: true}}]
places: {{ford: D3, {word} lair: {lair}, {word} gate: {lair}, {word} post: {lair}}}
goals:
  - {{for: Drow, when: {{in: {word} lair, who: Heroes}}, secret: true}}
  - {{for: Heroes, when: {{holds: D2, who: Heroes}}, counted: each round}}
  - {{for: Heroes, when: {{lost: Drow}}, wins: true}}
  - {{for: Drow, when: {{round: 1}}, score: {points}, secret: true, text: The {word} prize}}
events:
  - {{name: {word} whisper, when: {{round: 1}}, say: The {word} hour has come., to: Drow}}
  - {{name: {word} storm, when: {{round: 9}}, say: The {word} storm,
    do: [{{op: move, id: mud, at: {word} gate}}]}}
  - {{name: {word} deed, when: called, say: The {word} deed is done.}}
heroes: [{{name: {word} Witch, class: {word} Caller, portrait: {token}}}, {{name: {word} Heir}},
  {{name: Odo, player: true, perception: -30, powers: [Flare]}}]
pack:
  powers: [{{name: {word} Hex, target: enemy, attack: 3}},
    {{name: Flare, target: hex, range: 4, radius: 1, attack: 3}}]
  classes: [{{name: {word} Caller, powers: [{{power: {word} Hex}}]}}]
  traits: [{{name: {word} Mark, text: The {word} curse}}]
  units:
    - {{name: {word} Stalkers, morale: 2, attack: 2, defense: 1, speed: 2, traits: [Ambush, {word} Mark],
        icon: {token}}}
"""
TOKENS = {"Umbral": plain(RED, format="WEBP"), "Zealous": plain(BLUE, format="WEBP")}
#: The archers in sight are `elven-archers-3` in the first, and `elven-archers` in the second.
TWINS = [
    FIELD.format(
        word=word,
        points=len(word),
        lair="A3" if wood else "B3",
        stance="flee" if wood else "{hunt: mud}",
        token=pictures.name_of(TOKENS[word]),
        lurkers="\n".join(f"      - {{unit: Elven Archers, at: {at}, hidden: true}}" for at in wood),
    )
    for word, wood in (("Umbral", ("A1", "B1")), ("Zealous", ()))
]
TYPED = """\
units
heroes
goals
call nothing
elven-archers
card Umbral-knives
Umbral-knives
elven-archers-2
mud engage Umbral-knives
mud engage nobody
mud stance hold Umbral lair
mud volley elven-archers
elven-archers done
rules
odds mud elven-archers
odds mud cast flare A1
fate Umbral Witch dead
fate Umbral Heir with mud
mud
mud engage elven-archers
orders
end
log
"""


def without_ids(message):
    """A message less what only the browser's scripts read: ids, and the name of the position."""
    if isinstance(message, dict):
        for_scripts = ("id", "orders", "target", "revision")
        return {key: without_ids(value) for key, value in message.items() if key not in for_scripts}
    if isinstance(message, list):
        return [without_ids(each) for each in message if not re.fullmatch(r"elven-archers(-3)?", str(each))]
    return re.sub(r'data-unit="[^"]*"', "", message) if isinstance(message, str) else message


def in_files(wartable, text, *reader):
    write("s.yaml", text)
    printed = {}
    for kind in ("pdf", "svg", "png"):
        assert wartable("print", "s.yaml", "-o", f"out.{kind}", *reader).status == 0
        printed[kind] = Path(f"out.{kind}").read_bytes()
    pages = pypdf.PdfReader(io.BytesIO(printed["pdf"])).pages
    printed["pdf"] = [(page.extract_text(), page.get_contents().get_data()) for page in pages]
    return printed


def in_the_terminal(wartable, text, *reader):
    played = wartable("play", write("s.yaml", text), "--seed", 1, "--save", "g.json", *reader, typed=TYPED)
    assert played.status == 0
    return {"play": played.out, "replay": wartable("replay", "g.json", *reader).out}


def on_a_screen(person, archers, **eyes):
    key = person.path.rpartition("/")[2]

    def page(path, **query):
        response = person.client.get(path, params=query | eyes)
        return response.raise_for_status().text.replace(key, "")

    def posted(path, line):
        body = {"orders": [line]} | ({"revision": person.scene["revision"]} if path == "/orders" else {})
        return person.client.post(person.path + path, params=eyes, json=body).json()

    with person.client.stream("GET", f"{person.path}/feed", params=eyes) as feed:
        messages = (json.loads(line[6:]) for line in feed.iter_lines() if line.startswith("data: {"))
        update = next(messages)
        # In the first game alone, a unit is hidden there.
        person.client.post(f"{person.path}/ping", params=eyes, json={"at": 0}).raise_for_status()
        ping = next(message for message in messages if "at" in message)
    for seat in (update["scene"]["master"] or {"seats": []})["seats"]:
        del seat["path"]
    sent = {
        "feed": update,
        "ping": ping,
        "position": person.client.get(f"{person.path}/position.png", params=eyes).raise_for_status().content,
        "past": person.get("/past/0", **eyes),
        "sheets": [person.get("/unit", id=id, **eyes) for id in ("mud", archers)],
        "forecast": posted("/forecast", f"mud engage {archers}"),
        "cast": [posted("/forecast", f"mud cast flare {at}") for at in ("A1", "E2")],
        "refusals": [
            posted("/orders", line)
            for line in (f"{archers} move E3", "mud engage nobody", "call x", "mud stance go Umbral gat")
        ],
    }
    return without_ids(sent) | {path: page(path, table=key) for path in ("/bestiary", "/odds", "/rules")}


def in_the_browser(host, text, reader):
    master = host.upload(text)
    archers = next(unit["id"] for unit in master.scene["position"]["units"] if unit["at"] == 12)
    master.order("end", f"{archers} face S", "end", "end")
    person = master.seat("Heroes") if reader == "a seat" else master
    eyes = {"as Heroes": {"eyes": 0}, "as spectators": {"eyes": -1}}.get(reader, {})
    shown = on_a_screen(person, archers, **eyes)
    if reader == "a seat":
        master.arrange("POST", "/seats", name="Odo", side=0, hero="Odo")
        shown["a hero's scene"] = without_ids(master.seat("Odo").scene)
    # In the first game alone, this stops beside a hidden unit and waits for a secret roll.
    master.arrange("PATCH", "", typed_secrets=True)
    master.order("mud move C1", "mud done")
    assert (master.prompt["kind"] == "roll") == (text == TWINS[0])
    prompt = person.get("/scene", **eyes)["prompt"]
    return shown | {"prompt": [prompt.get(key) for key in ("kind", "text", "rule", "units", "roll")]}


def differing(one, other):
    return {name for name in one if one[name] != other[name]}


@pytest.fixture
def outputs(wartable, tmp_path, monkeypatch):
    """Every output of each twin, for one of the Heroes or for the game master."""
    monkeypatch.setattr("wartable.web.printer.in_own_process", lambda work, *given: work(*given))
    for token in TOKENS.values():
        pictures.adopt(pictures.name_of(token), token, "")

    def outputs(host, text, player):
        reader = ("--as", "Heroes") if player else ()
        game = new_game(scenario(text), 1)
        if not player:
            game.give("concede Heroes")
        made = in_files(wartable, text, *reader) | in_the_terminal(wartable, text, *reader)
        made["players' pdf"] = in_files(wartable, text, *(("--players",) if player else ()))["pdf"]
        made["chronicle"] = chronicle(game)
        for who in ("a seat", "as Heroes", "as spectators") if player else ("the game master",):
            made |= {f"{name} for {who}": sent for name, sent in in_the_browser(host, text, who).items()}
        id = host.upload(text).path.rpartition("/")[2]
        made["preview"] = host.client.get(f"/games/{id}/preview.svg").raise_for_status().text
        return made

    with hosted(tmp_path / "server") as host:
        yield lambda player: [outputs(host, text, player) for text in TWINS]


def test_no_output_tells_a_player_which_game_it_is(outputs):
    one, other = outputs(player=True)
    assert differing(one, other) == set()
    assert "Assassins" not in "".join(text for text, _ in one["players' pdf"])
    assert "The Dwarven Infantry engaged the Elven Archers." in one["play"]


def test_the_same_comparison_tells_the_games_apart_for_the_game_master(outputs):
    one, other = outputs(player=False)
    # These show no unit, or none that is hidden, to anybody.
    assert one.keys() - differing(one, other) == {"svg", "png", "preview", "ping for the game master"}


def test_a_label_lasts_when_more_of_its_kind_are_found():
    game = new_game(scenario(TWINS[0]), 1)
    for order in ("end", "elven-archers-2 reveal", "elven-archers-2 done", "elven-archers reveal"):
        game.give(order)
        game.roll()
    ids = ["elven-archers-3", "elven-archers-2", "elven-archers"]
    heroes, drow = TeamView.of_game(game, 0), TeamView.of_game(game, 1)
    assert list(map(heroes.labelled, ids)) == ["elven-archers", "elven-archers-2", "elven-archers-3"]
    assert list(map(drow.labelled, ids)) == ids
    assert "Its enemies call it elven-archers." in TeamView.of_game(game, GAME_MASTER).card(ids[0]).notes
    assert heroes.labelled(heroes.events[-1].text) == "elven-archers-3 came out of hiding at A1."
    assert heroes.with_ids("mud volley Elven_Archers; mud done") == "mud volley elven-archers-3; mud done"


OPEN_FIELD = """\
format: 1
name: Open field
ruleset: battle
briefing: Mind the old mill.
map: |
  . . . . . .
  . . . F . .
places: {well: C1, old mill: C2, west: A2, east: F2, gap: D1, den: D2, post: E1, hill: E2, camp: [hill]}
sides:
  - {name: Red, deploy: [A1, B1], units: [{unit: Elven Archers}, {unit: Elven Archers}]}
  - {name: Blue, deploy: [F1, east], units: [{unit: Elven Archers, stance: {hold: post}}]}
goals: [{for: Red, when: {holds: camp, who: Red}, secret: true}]
events:
  - name: horns
    when: called
    say: Horns!
    do:
      - {op: add, side: Red, id: reserve, unit: Orc Horde, at: west}
      - {op: add, side: Red, unit: Drow Archers, at: den, hidden: true}
  - {name: trap, when: {in: [gap, old mill, east], who: Red}}
"""


def test_secret_deployment_renumbers_no_unit_that_all_can_see():
    game = new_game(scenario(OPEN_FIELD), 1)
    assert TeamView.of_game(game, 1).labelled("elven-archers-3") == "elven-archers"
    for order in ("elven-archers-2 deploy A1", "elven-archers deploy B1", "elven-archers-3 deploy F1"):
        game.give(order)
    for order in ("ready Red", "ready Blue"):
        game.give(order)
    ids = list(game.state.ids)
    for team in (0, 1, NOBODY):
        assert list(map(TeamView.of_game(game, team).labelled, ids)) == ids


def test_a_place_is_a_secret_while_only_secrets_name_it():
    game = new_game(scenario(OPEN_FIELD), 1)

    def known(team):
        return set(TeamView.of_game(game, team).state.mission.places.names()) - {"well", "old mill", "east"}

    assert TeamView.of_game(game, NOBODY).state.mission.places.names() == ["well", "old mill", "east"]
    assert [known(0), known(1)] == [{"camp", "hill"}, {"post"}]
    for order in ("ready Red", "ready Blue"):
        game.give(order)
    game.roll()
    game.give("elven-archers stance hold well")
    game.give("call horns")
    assert TeamView.of_game(game, NOBODY).state.mission.places.names() == ["well", "old mill", "west", "east"]
    game.give("concede Red")
    assert known(NOBODY) == known(GAME_MASTER) > {"gap", "den"}


def test_the_game_masters_copy_alone_has_the_units_that_events_bring():
    def printed(team):
        made = contents(TeamView.of_scenario(scenario(OPEN_FIELD), team), Printing())
        rows = [id for card in made["cards"] for id, _ in card["tracks"]]
        return rows, len(made["counters"][0]["pieces"])

    assert printed(GAME_MASTER) == (
        ["elven-archers", "elven-archers-2", "reserve", "drow-archers", "elven-archers-3"],
        4,
    )
    assert printed(0) == (["elven-archers", "elven-archers-2"], 2)


def test_only_automatic_ids_are_dealt_out_again():
    kinds = {"legion-9": "Orc Horde", "unit-7-2": "Unit 7"}
    labels = Labels(["legion-3", "legion-9", "unit-7", "unit-7-2"], kinds, kinds.get)
    assert labels.shown("legion-9 hit unit-7-2's flank.") == "legion-9 hit unit-7's flank."
