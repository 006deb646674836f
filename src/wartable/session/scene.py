"""All that one person's screen shows of a table. A player's is made from their team's view alone."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from wartable.engine.dice import Roll
from wartable.engine.hexes import NOWHERE
from wartable.engine.log import GAME_MASTER
from wartable.engine.missions.deployment import READY, is_deploying, unready_sides
from wartable.engine.missions.orders import moments
from wartable.engine.orders import HexOrder, Order
from wartable.engine.pieces import DEPLOYING, NOBODY
from wartable.engine.steps import TURN, Over, Zoom
from wartable.render.board import emblem_svg, pieces_layer, side_style
from wartable.rulesets.interface.view_models import Choice, Counter
from wartable.session import background, coach, encode, errands, history, messages, passing, zooming
from wartable.session.deploying import sides_to_place
from wartable.session.luck import luck
from wartable.session.narration.entries import sections_since
from wartable.session.party import absence
from wartable.session.seats import Seat, Viewer
from wartable.session.selection import open_to
from wartable.session.shares import yet_to_act
from wartable.session.table import Table
from wartable.session.victory import how_to_win
from wartable.session.views import TeamView


class Links(NamedTuple):
    """How players reach their seats, which only a front end knows."""

    addresses: Sequence[str]
    path_to: Callable[[Seat], str]
    #: Whether phones that were let in before a restart have yet to be let in again.
    shut_out: bool = False
    remote: messages.Remote | None = None


def scene(table: Table, viewer: Viewer, links: Links) -> messages.Scene:
    view, settings, seat = table.view(viewer.eyes), table.settings, viewer.seat
    return {
        "name": table.record.name,
        "briefing": view.description,
        "depth": zooming.depth(table),
        "inside": zooming.whereabouts(table, viewer),
        "revision": table.revision(viewer.team),
        "position": _position(view),
        "prompt": _prompt(table, viewer),
        "you": {
            "name": seat.name if seat else "Game master",
            "side": seat.side if seat else NOBODY,
            "share": list(seat.units) if seat else [],
            "hero": seat.hero if seat else "",
            "absence": absence(seat, view.state) if seat else "",
            "ready": viewer.id in settings.ready,
            "away": seat is not None and errands.is_away(table, seat),
            "undo": history.can_undo(table, viewer),
            "moments": len(history.moments(table, viewer.eyes)),
        },
        "sharers": [_sharer(table, view, each) for each in _sharers(table, view)],
        "settings": [
            {
                "bot": settings.bots.get(side),
                "typed": side in settings.typed,
                "standing": settings.standing.get(side, {}) if viewer.plays(side) else {},
            }
            for side in range(len(view.state.sides))
        ],
        "master": None if seat else _master(table, view, links),
    }


def past(view: TeamView, held_board: str = "") -> messages.Past:
    board = encode.board(view.state.board)
    return {
        "position": _position(view),
        "board": None if board["tag"] == held_board else board,
        "told": len(view.events),
        "sections": list(map(encode.section, sections_since(view, len(view.events)))),
    }


@lru_cache(maxsize=16)
def _position(view: TeamView) -> messages.Position:
    state = view.state
    markers, fortunes = tuple(view.display.markers(state)), luck(view.events, len(state.sides))
    labelled = tuple((counter, view.named(counter.id)) for counter in view.counters)
    ground = (state.board, *state.mission.places, *(() if state.round else state.mission.zones.items()))
    shown = (ground, state.sides, state.teams, labelled, markers, *state.holders.items())
    return {
        "round": state.round,
        "last_round": state.last_round(),
        "mission": encode.mission(view.briefing),
        "victory": how_to_win(view),
        "places": [place.words for place in state.mission.places],
        "turn": state.turn,
        "teams": list(state.teams),
        "sides": [
            {
                "name": side.name,
                "team": side.team,
                "colour": side_style(index).colour,
                "emblem": emblem_svg(index),
                "stats": encode.stats(view.side_stats(index)),
                "luck": fortunes[index],
            }
            for index, side in enumerate(state.sides)
        ],
        "units": [encode.unit(view, each, label) for each, label in labelled],
        "markers": [{"at": marker.at, "kind": marker.art, "label": marker.label} for marker in markers],
        "heroes": [encode.hero(view, each) for each in view.heroes],
        "pieces": _drawn(_Subject(shown, view)),
    }


@dataclass(frozen=True)
class _Subject:
    """A view, keyed by the pieces that it shows. While little is hidden, most views share one drawing."""

    shown: Hashable
    view: TeamView = field(compare=False)


@lru_cache(maxsize=8)
def _drawn(subject: _Subject) -> str:
    return pieces_layer(subject.view.state, subject.view.display, subject.view.named)


def _prompt(table: Table, viewer: Viewer) -> messages.Prompt:
    view, settings = table.view(viewer.eyes), table.settings
    state = view.state
    waiting, purpose = state.waiting, view.purpose
    automatic = settings.is_computers_move(state) or _is_on_errand(table, viewer)
    yours = viewer.may_answer(state) and not automatic and not _needs_other_eyes(view)
    prompt: messages.Prompt = {
        "kind": "over",
        "side": NOBODY,
        "text": purpose.text,
        "rule": purpose.rule,
        "units": list(purpose.units),
        "yours": yours,
        "automatic": automatic,
        "paused": automatic and settings.paused,
        "choices": [],
        "others": [],
        "able": [],
        "deciders": [],
        "passes": False,
    }
    if isinstance(waiting, Over):
        winners = (index for index, side in enumerate(state.sides) if side.team == waiting.winner)
        prompt["side"] = next(winners, NOBODY)
        return prompt
    prompt["side"] = waiting.side
    if is_deploying(state):
        return _deployment(table, viewer, prompt)
    if orders := table.waiting_orders(viewer.eyes):
        prompt["plan"] = list(map(view.labelled, orders))
    if state.stack:
        seats = _sharers(table, view)
        prompt["deciders"] = [seat.name for seat in seats if Viewer(seat).may_answer(state)]
    if isinstance(waiting, Zoom):
        prompt["kind"], prompt["ways"] = "zoom", zooming.ways(view)
        return prompt
    if isinstance(waiting, Roll):
        pool = encode.pool(purpose.text, purpose.pool) if purpose.pool else None
        prompt["kind"] = "roll"
        prompt["roll"] = {
            "dice": waiting.dice,
            "faces": waiting.faces,
            "hit_on": waiting.hit_on,
            "pool": pool,
        }
        return prompt
    if yours:
        prompt["choices"] = open_to(viewer, view, view.side_choices(waiting.side))
    if waiting.kind == TURN:
        prompt["kind"], prompt["others"] = "turn", yet_to_act(table, viewer, state.turn) if yours else []
        prompt["able"] = (
            [each.id for each in _able(view) if viewer.commands(state.unit(each.id))] if yours else []
        )
    else:
        prompt["kind"], prompt["question"] = "question", waiting.kind
    prompt["passes"] = yours and passing.forced(table, viewer) is not None
    return prompt


def _is_on_errand(table: Table, viewer: Viewer) -> bool:
    """Other teams are not told: to them it is the side's own play."""
    errand = errands.due(table)
    return errand is not None and viewer.eyes in (GAME_MASTER, table.game.state.sides[errand.side].team)


def _deployment(table: Table, viewer: Viewer, prompt: messages.Prompt) -> messages.Prompt:
    """Everybody is asked at once, each about their own side."""
    view = table.view(viewer.eyes)
    state = view.state
    sides = [] if table.settings.finishing else sides_to_place(state, table.settings, viewer)
    prompt["kind"], prompt["unready"], prompt["yours"] = "deploy", unready_sides(state), bool(sides)
    if not sides:
        return prompt
    prompt["side"], prompt["automatic"], prompt["paused"] = sides[0], False, False
    placing = (unit for unit in state.units if unit.status == DEPLOYING and unit.side in sides)
    prompt["able"] = [unit.id for unit in placing if viewer.commands(unit)]
    prompt["others"] = [name for side in sides for name in yet_to_act(table, viewer, side)]
    for side in sides:
        name = state.sides[side].name
        label, words = ("Ready", ()) if len(sides) == 1 else (f"{name} is ready", tuple(name.split()))
        ready = Choice("option", label, (Order("", READY.verb, words),), "deployment")
        prompt["choices"].append(encode.choice(ready))
    return prompt


def _needs_other_eyes(view: TeamView) -> bool:
    """Whether what waits is a secret roll or another team's question, which this view has too little of."""
    state, waiting = view.state, view.state.waiting
    if view.team == GAME_MASTER or isinstance(waiting, Over):
        return False
    if isinstance(waiting, Roll):
        return bool(waiting.secret)
    if isinstance(waiting, Zoom):
        return False
    return waiting.kind != TURN and state.sides[waiting.side].team != view.team


def _own(view: TeamView, viewer: Viewer) -> list[Counter]:
    """A viewer's units, if it is their turn."""
    state = view.state
    return [
        each for each in view.counters if each.side == state.turn and viewer.commands(state.unit(each.id))
    ]


@lru_cache(maxsize=16)
def _able(view: TeamView) -> list[Counter]:
    """The units that can still move, attack or aid in this turn."""
    return [each for each in _own(view, Viewer()) if (each.active or not each.spent) and _is_able(view, each)]


def _is_able(view: TeamView, counter: Counter) -> bool:
    state, at = view.state, counter.at
    # One short move settles it for most units, at a fraction of the cost of listing their choices.
    around = state.board.grid.around
    beside = [] if at == NOWHERE else [each for each in around[at] if each != NOWHERE]
    ways = chain(((each,) for each in beside), ((each, on) for each in beside for on in around[each]))
    moves = (
        HexOrder(counter.id, "move", state.board.grid, way)
        for way in ways
        if way[-1] != NOWHERE and not state.unit_at(way[-1])
    )
    return any(map(state.allows, islice(moves, 3))) or any(
        choice.kind in ("move", "attack", "aid") for choice in view.choices(counter.id)
    )


def _sharers(table: Table, view: TeamView) -> list[Seat]:
    sides = view.state.sides
    return [seat for seat in table.seats if seat.units and view.team in (GAME_MASTER, sides[seat.side].team)]


def _sharer(table: Table, view: TeamView, seat: Seat) -> messages.Sharer:
    in_turn = seat.side == view.state.turn and not view.state.stack
    idle = in_turn and not any(map(view.is_unfinished, _own(view, Viewer(seat))))
    done = seat.id in table.settings.ready or idle
    return {"name": seat.name, "side": seat.side, "units": list(seat.units), "done": done}


def _master(table: Table, view: TeamView, links: Links) -> messages.Master:
    settings = table.settings
    return {
        "seats": [
            {
                "id": seat.id,
                "name": seat.name,
                "side": seat.side,
                "units": list(seat.units),
                "hero": seat.hero,
                "path": links.path_to(seat),
                "present": table.present[seat.id] > 0,
                "away": errands.is_away(table, seat),
            }
            for seat in table.allotted
        ],
        "addresses": list(links.addresses),
        "shut_out": links.shut_out,
        "remote": links.remote,
        "redo": table.record.done < len(table.record.acts),
        "busy": bool(table.game.state.stack),
        "paused": settings.paused,
        "finishing": settings.finishing and not settings.last_round,
        "speed": settings.speed,
        "bulletin": background.latest_bulletin(table),
        "moments": [
            {"name": event.name, "say": event.say, "spent": event.is_spent(view.state)}
            for event in moments(view.state)
        ],
        "typed_secrets": settings.typed_secrets,
        "trouble": table.trouble,
        "lesson": coach.message(table),
    }
