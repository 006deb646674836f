"""The printed page that says what a battle is for. The game master's copy has its events too."""

from collections.abc import Mapping
from typing import Final

from wartable.engine.log import EVERYONE
from wartable.engine.missions.events import MissionEvent
from wartable.engine.state import AnyState
from wartable.render.briefing import hexes_in_words
from wartable.render.print.view import View
from wartable.rulesets.interface.ruleset import Document

_EDITS: Final = {"set": "Change", "side": "Change", "terrain": "Change the terrain", "end": "End the battle"}


def mission_page(view: View) -> Document | None:
    state, told = view.state, view.briefing
    mission, sides = state.mission, state.sides
    if not (told or mission.events):
        return None
    return {
        "briefing": told.text,
        "private": [(sides[side].name, text) for side, text in told.private.items()],
        "goals": [
            (sides[goal.side].name, goal.task, f"{goal.reward}, secret" if goal.secret else goal.reward)
            for goal in told.goals
        ],
        "ending": told.ending,
        "places": [(place.words, hexes_in_words(state, place.hexes)) for place in mission.places],
        "events": [
            _event(state, event, written.get("do", []))
            for event, written in zip(mission.events, view.written_events, strict=True)
        ],
        "rounds": state.last_round(),
    }


def _event(state: AnyState, event: MissionEvent, edits: list[Document]) -> Document:
    when = f"When: {event.when.words(False)}" if event.when else "A hero moment, when you call it"
    return {
        "name": event.name,
        "when": f"{when}, at most once a round." if event.repeats else f"{when}.",
        "say": event.say,
        "to": "" if event.audience == EVERYONE else state.teams[event.audience],
        "edits": [_edit(**edit) for edit in edits],
    }


def _edit(op: str, **details: object) -> str:
    """Such as `Add: side Horde, unit Orc Horde, at west road.`"""
    return ": ".join(filter(None, (_EDITS.get(op, op.capitalize()), in_words(details)))) + "."


def in_words(value: object) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key} {in_words(each)}".removeprefix("id ") for key, each in value.items())
    if isinstance(value, list):
        return " and ".join(map(in_words, value)) or "none"
    return {"True": "yes", "False": "no", "None": "none"}.get(str(value), str(value))
