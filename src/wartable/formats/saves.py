"""Saves: a scenario and the answers given, with the log and a checkpoint in case the rules have changed."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from wartable.engine import limits
from wartable.engine.edits import Edit
from wartable.engine.errors import BadInput, WartableError, within
from wartable.engine.game import Answer, Checkpoint, Game
from wartable.engine.log import Event
from wartable.engine.missions.deployment import is_deploying
from wartable.engine.orders import Order
from wartable.engine.results import Result
from wartable.engine.steps import Zoom
from wartable.formats.bundles import bundle_of, names_bundle
from wartable.formats.disk import is_file, previous_copy, real_path, write_atomically, write_keeping_previous
from wartable.formats.documents import FORMAT, Source, read_document, refuse_campaign, refuse_newer
from wartable.formats.scenarios import scenario_from
from wartable.formats.smaller import smaller_ruleset
from wartable.rulesets.interface.ruleset import Document, Scenario

_Line = Annotated[str, Field(max_length=limits.YAML_BYTES)]


@dataclass(frozen=True, slots=True)
class Plan:
    """Orders that a person gave together, and that have yet to be carried out."""

    orders: Annotated[tuple[_Line, ...], Field(min_length=1, fail_fast=True)]
    #: The team whose view judges them, and which is told if they stop. It may be GAME_MASTER.
    team: int
    #: The sides that the person may order.
    sides: Annotated[frozenset[int], Field(fail_fast=True)]
    #: The round and the side's turn that they are for. None stands for the turn that is about to begin.
    turn: tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Seating:
    """How a browser's table was set for a game. A save need not say."""

    name: Annotated[str, Field(min_length=1, max_length=limits.YAML_BYTES)]
    #: The level of the bot that plays a side, by the side's name.
    bots: dict[str, str]
    #: The team whose view the game master's screen opens on, if not the whole.
    eyes: int | None


class _Mark(BaseModel):
    """A checkpoint, whose log is the first `events` of the save's."""

    snapshot: Document
    public_rolls: int
    events: int


class _Save(BaseModel):
    """The parts of a save that a game is resumed from."""

    rules_version: int
    seed: int
    scenario: Document
    origin: _Mark | None
    answers: Annotated[list[_Line | Edit | Result], Field(fail_fast=True)]
    held: _Line | None
    plan: Plan | None = None
    table: Seating | None = None
    smaller: Document | None = None
    checkpoint: _Mark | None
    log: Annotated[list[Event], Field(fail_fast=True)]


_EVENTS, _PLAN, _SEATING = TypeAdapter(list[Event]), TypeAdapter(Plan), TypeAdapter(Seating)
_RESULT = TypeAdapter(Result)


def write_answer(answer: Answer) -> str | Document:
    """An answer as a save holds it."""
    if isinstance(answer, Edit):
        return {"caption": answer.caption, "changes": list(answer.changes)}
    if isinstance(answer, Result):
        written: Document = _RESULT.dump_python(answer, mode="json")
        return written
    return str(answer)


def give_written(game: Game, written: str | Edit | Result) -> None:
    """Gives a game an answer as a save holds it."""
    answer = game.state.read(written) if isinstance(written, str) else written
    if answer is None:
        raise BadInput("An answer is blank.")
    game.answer(answer)


def hold_written(game: Game, written: str) -> None:
    """Restores the order that was waiting for rolls."""
    held = game.state.read(written)
    game.held = held if isinstance(held, Order) else None


def write_mark(checkpoint: Checkpoint) -> Document:
    """A checkpoint as a save holds it."""
    return {
        "snapshot": checkpoint.snapshot,
        "public_rolls": checkpoint.public_rolls,
        "events": len(checkpoint.log),
    }


def save_document(
    game: Game, plan: Plan | None = None, seating: Seating | None = None, smaller: Document | None = None
) -> Document:
    """A game, and any plan that waits on it, as the plain values of a save.

    `smaller` is the same for the smaller game that is being played inside it.
    """
    checkpoint, smaller = game.checkpoint(), smaller or game.smaller
    document = {
        "format": FORMAT,
        "kind": "save",
        "ruleset": game.scenario.ruleset.name,
        "rules_version": game.scenario.ruleset.rules_version,
        "seed": game.seed,
        **({"table": _SEATING.dump_python(seating, mode="json")} if seating else {}),
        "scenario": game.scenario.document,
        "origin": game.origin and write_mark(game.origin),
        "answers": [write_answer(answer) for answer in game.answers],
        # A reader that knows no plans still finds the next order here.
        "held": plan.orders[0] if plan else game.held and str(game.held),
        **({"plan": _PLAN.dump_python(plan, mode="json")} if plan else {}),
        **({"smaller": smaller} if smaller else {}),
        "checkpoint": checkpoint and write_mark(checkpoint),
        "log": _EVENTS.dump_python(game.log, mode="json", exclude_defaults=True),
    }
    return document | {"checksum": checksum(document)}


def save_text(
    game: Game, plan: Plan | None = None, seating: Seating | None = None, smaller: Document | None = None
) -> str:
    """A game as a save's JSON."""
    return lines_of(save_document(game, plan, seating, smaller))


def lines_of(document: Document) -> str:
    """JSON with a line for each part, so that its head is readable."""
    parts = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in document.items())
    return "{" + ",\n".join(parts) + "}\n"


def write_save(game: Game, path: Path, plan: Plan | None = None, smaller: Document | None = None) -> None:
    """Saves a game."""

    def text(before: Source | None) -> str:
        # Playing on in the terminal leaves the browser's table for the same game as it was set.
        seating = read_seating(before) if before and before.value.get("seed") == game.seed else None
        return save_text(game, plan, seating, smaller)

    write_over(path, text)


def write_over(path: Path, make: Callable[[Source | None], str]) -> None:
    """Writes a save, made from the one before. That one is kept beside it, unless it is damaged."""
    if is_file(real_path(path)):
        refuse_newer(real_path(path))
    before = _whole_save(path)
    text, write = make(before), write_keeping_previous if before else write_atomically
    write(path, bundle_of(text) if names_bundle(path) else text)


def replaced_by_save(path: Path | None) -> list[Path]:
    """The files that `write_save` would write."""
    if path is None:
        return []
    return [path, previous_copy(path)] if _whole_save(path) else [path]


def is_save(source: Source) -> bool:
    """Whether a document says that it is a save."""
    return bool(source.key("kind") == "save")


def load_save(path: Path, source: Source | None = None) -> Game:
    """The game in a file. `source` is the file's document, if it has been read already."""
    return load_with_plan(path, source)[0]


def load_with_plan(path: Path, source: Source | None = None) -> tuple[Game, Plan | None]:
    """The game in a file and the plan that waits on it, for a table to go on with."""
    with naming_previous_copy(path):
        return read_with_plan(source or read_document(path))


@contextmanager
def naming_previous_copy(path: Path) -> Iterator[None]:
    """Adds the name of the file's previous copy, if it has one, to any error in reading it."""
    try:
        yield
    except BadInput as error:
        if is_file(previous_copy(path)):
            error.message += f" The copy before it is {previous_copy(path)}."
        raise


def read_save(source: Source) -> Game:
    """The game in a save's document, if it is whole."""
    source.check_format()
    refuse_campaign(source, "a saved game")
    if not is_save(source):
        raise BadInput("This is not a saved game.", file=source.file)
    require_whole(source)
    return resume(source.value, source)


def require_whole(save: Source) -> None:
    if save.value.get("checksum") != checksum(save.value):
        raise BadInput("The save has been altered or damaged: its checksum does not match.", file=save.file)


def read_with_plan(source: Source) -> tuple[Game, Plan | None]:
    """The same, with its plan. A game that goes on from its checkpoint is back before the plan began."""
    game = read_save(source)
    return game, plan_in(source.value, game)


def plan_in(parts: Document, game: Game) -> Plan | None:
    """The plan that waits on the game which these parts of a save have made."""
    return _PLAN.validate_python(parts["plan"]) if parts.get("plan") and game.held else None


def read_seating(source: Source) -> Seating | None:
    """How the table was set, from a save that `read_save` has found to be whole."""
    seating = source.value.get("table")
    return _SEATING.validate_python(seating) if seating else None


def resume(parts: Document, source: Source | None = None) -> Game:
    """The game that a save's parts make, wherever they were kept."""
    source = source or Source(parts, "")
    try:
        save = _Save.model_validate(parts)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"][:2]))
        raise BadInput(f"The save is damaged at '{where}'.", file=source.file) from None
    with source.located():
        with within("scenario"):
            scenario = scenario_from(save.scenario)
        same_rules = save.rules_version == scenario.ruleset.rules_version
        game = (_replayed(scenario, save) if same_rules else None) or _from_checkpoint(scenario, save)
        if save.smaller and isinstance(game.state.waiting, Zoom):
            # It is read now only to be checked, so that a damaged one is refused with its file.
            if resume(save.smaller).scenario.ruleset is not smaller_ruleset(scenario.ruleset):
                raise BadInput("The save is damaged at 'smaller'.")
            game.smaller = save.smaller
        return game


def _start(scenario: Scenario, save: _Save, mark: _Mark | None) -> Game:
    origin = Checkpoint(mark.snapshot, mark.public_rolls, tuple(save.log[: mark.events])) if mark else None
    return Game(scenario, save.seed, origin=origin)


def _from_checkpoint(scenario: Scenario, save: _Save) -> Game:
    """The game at its checkpoint, or back in the deployment or fight that followed, if the rules allow."""
    game = _start(scenario, save, save.checkpoint)
    # Of the answers since the checkpoint, only the first is one that a game at rest takes.
    firsts = reversed(range(len(save.answers))) if save.smaller else () if save.checkpoint else (0,)
    for first in firsts:
        with suppress(WartableError):
            for written in save.answers[first:]:
                give_written(game, written)
            if is_deploying(game.state) or isinstance(game.state.waiting, Zoom):
                return game
        if game.answers:
            return game.replayed(())
    return game


def _replayed(scenario: Scenario, save: _Save) -> Game | None:
    """None if the answers no longer lead to the checkpoint, as when a rule changed without its version."""
    try:
        game = _start(scenario, save, save.origin)
        for written in save.answers:
            give_written(game, written)
        hold_written(game, save.held or "")
    except WartableError:
        return None
    reached = game.checkpoint()
    if reached is None or save.checkpoint is None:
        return game if reached is None and save.checkpoint is None else None
    expected = scenario.ruleset.format.snapshot(_start(scenario, save, save.checkpoint).state)
    # A key that was added to snapshots since the save was made has nothing to agree with.
    kept = expected.keys() & save.checkpoint.snapshot.keys()
    return game if all(reached.snapshot[key] == expected[key] for key in kept) else None


def checksum(document: Document) -> str:
    """A digest that finds accidents, and is no lock. The rules version only says how to read the rest."""
    covered = {key: document[key] for key in document.keys() - {"checksum", "rules_version"}}
    return sha256(json.dumps(covered, sort_keys=True).encode()).hexdigest()


def _whole_save(path: Path) -> Source | None:
    try:
        source = read_document(real_path(path)) if is_file(real_path(path)) else None
    except BadInput:
        return None
    value = source and source.value
    return source if isinstance(value, dict) and value.get("checksum") == checksum(value) else None
