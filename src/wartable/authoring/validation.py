"""All that is wrong with a draft, and as much of it as is sound."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

from wartable.authoring.draft_packs import DraftPacks
from wartable.authoring.drafts import Draft, entries_under
from wartable.engine import limits
from wartable.engine.board import Backdrop, Board, Legend, map_text
from wartable.engine.errors import BadInput, KeyPath, UnknownName
from wartable.engine.lands import Land
from wartable.engine.names import fold
from wartable.rulesets.base.scenario_spec import PictureSpec
from wartable.rulesets.base.schema import read
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Document, Scenario

_MOST_PROBLEMS: Final = 30
#: What these name is in the catalog of the draft's packs already.
_PACK_KEYS: Final = ("include", "pack")
#: In place of an entry that was taken out, so that the others keep their numbers.
_GONE: Final = object()


@dataclass(frozen=True)
class Validation:
    """What is wrong with a draft, and the scenario that is left without it."""

    errors: list[BadInput]
    #: None where too much is wrong for anything to be left.
    scenario: Scenario | None
    #: The id of each unit that is left, by the places of its side and itself in the draft.
    unit_ids: Mapping[tuple[int, int], str]
    #: The place in the draft of each goal and each event that is left, under `goals` and `events`.
    numbers: Mapping[str, list[int]]
    #: Of each picture that cannot be shown.
    unshown: list[BadInput]
    #: The map's picture, however much else is wrong.
    backdrop: Backdrop | None

    @property
    def warnings(self) -> list[BadInput]:
        """Advice. It waits until the errors are mended, since it may be about what was taken out."""
        return [*self.scenario.warnings, *self.unshown] if self.scenario and not self.errors else []


def validate(draft: Draft, packs: DraftPacks) -> Validation:
    document, _, unshown = draft.illustrated
    trial = _present(without(document, *_PACK_KEYS))
    scenario, errors = _salvaged(packs, trial)
    unit_ids = {
        (side, int(_as_written(trial, ("sides", side, "units", index))[-1])): unit["id"]
        for side, listed in enumerate(scenario.document["sides"] if scenario else ())
        for index, unit in enumerate(listed.get("units", ()))
    }
    numbers = {
        key: [number for number, each in enumerate(entries_under(trial, key)) if each is not _GONE]
        for key in ("goals", "events")
    }
    return Validation(errors, scenario, unit_ids, numbers, unshown, _backdrop(document))


def _backdrop(document: Document) -> Backdrop | None:
    given = document.get("picture")
    with suppress(BadInput):
        return read(PictureSpec, {"file": given} if isinstance(given, str) else given).backdrop()
    return None


def lenient_board(text: str, legend: Legend[Land], backdrop: Backdrop | None = None) -> Board[Land]:
    """A map's board, with open ground for whatever cannot be read, so that there is a hex to paint over."""
    with suppress(BadInput):
        return Board(text, legend, backdrop)
    rows = [line.split()[: limits.MAP_SIDE] for line in text.splitlines() if line.strip()][: limits.MAP_SIDE]
    known, width = {}, max(map(len, rows), default=0)
    for symbol in {each for row in rows for each in row}:
        with suppress(BadInput):
            known[symbol] = legend.drawn(symbol).symbol
    plain = legend.open.symbol
    symbols = [[known.get(each, plain) for each in row] + [plain] * (width - len(row)) for row in rows]
    return Board(map_text(symbols) or plain, legend, backdrop)


def _salvaged(packs: DraftPacks, trial: Document) -> tuple[Scenario | None, list[BadInput]]:
    """Reads the scenario, taking out each thing that the reader complains of, since it stops at the first."""
    errors: list[BadInput] = []
    whole = _names_in(trial)
    for _ in range(_MOST_PROBLEMS):
        try:
            return packs.ruleset.format.scenario(_present(trial), packs.catalog), errors
        except BadInput as error:
            path = _as_written(trial, error.path)
            # What was taken out has turned out to be needed.
            if errors and errors[-1].path == path:
                break
            # Whatever named something that was taken out has no fault of its own.
            if not (isinstance(error, UnknownName) and fold(error.name) in whole - _names_in(trial)):
                errors.append(BadInput(error.message, path))
            if not _take_out(trial, path):
                break
    return None, errors


def _names_in(trial: Document) -> set[str]:
    """The places, events, heroes, ids and tags that a draft has, folded."""
    events = [event for event in entries_under(trial, "events") if isinstance(event, dict)]
    edits = [edit for event in events for edit in entries_under(event, "do") if isinstance(edit, dict)]
    units = [unit for side in trial["sides"] for unit in entries_under(side, "units") if unit is not _GONE]
    units += [edit for edit in edits if edit.get("op") == "add"]
    names = [*(places if isinstance(places := trial.get("places"), dict) else ())]
    names += [
        each.get("name") for each in (*events, *entries_under(trial, "heroes")) if isinstance(each, dict)
    ]
    names += [name for unit in units for name in (unit.get("id"), *entries_under(unit, "tags"))]
    return {fold(str(name)) for name in names if name}


def _present(value: Any) -> Any:
    """A copy, without what was taken out."""
    if isinstance(value, dict):
        return {key: _present(each) for key, each in value.items()}
    return [_present(each) for each in value if each is not _GONE] if isinstance(value, list) else value


def _as_written(value: Any, path: KeyPath) -> KeyPath:
    """A path in the draft, from the reader's, which counts only the entries that were left."""
    match path:
        case (int(index), *rest) if isinstance(value, list):
            places = [place for place, each in enumerate(value) if each is not _GONE][index:]
            return (places[0], *_as_written(value[places[0]], tuple(rest))) if places else path
        case (str(key), *rest) if isinstance(value, dict) and key in value:
            return (key, *_as_written(value[key], tuple(rest)))
    return path


def _take_out(trial: Document, path: KeyPath) -> bool:
    match path:
        case ("name",) if trial.get("name") != "?":
            trial["name"] = "?"
            return True
        # The unit stays, and with it the fields that mend this.
        case ("sides", int(side), "units", int(index), "uses" as key, *rest):
            holder = trial["sides"][side]["units"][index]
        case ("sides", int(side), "units", int(index), "stance" as key, *_):
            holder, rest = trial["sides"][side]["units"][index], []
        # A hero with a mistake does not take their unit with them.
        case ("sides", int(side), "units", int(index), "leader" as key) if _GONE in entries_under(
            trial, "heroes"
        ):
            holder, rest = trial["sides"][side]["units"][index], []
        # With no zone, those who would deploy in it have nowhere to be shown.
        case ("sides", int(side), "deploy" as key, *_):
            holder, rest = trial["sides"][side], []
            holder["units"] = [
                each if each is _GONE or "at" in each else _GONE for each in holder.get("units", ())
            ]
        case ("sides", int(side), str(key), *rest):
            holder = trial["sides"][side]
        case (str(key), *rest) if key not in ("sides", "map"):
            holder = trial
        case _:
            return False
    value = holder.get(key)
    if rest and isinstance(value, list) and isinstance(rest[0], int) and rest[0] < len(value):
        value[rest[0]] = _GONE
    elif rest and isinstance(value, dict) and rest[0] in value:
        del value[rest[0]]
    elif key in holder:
        del holder[key]
    else:
        return False
    return True
