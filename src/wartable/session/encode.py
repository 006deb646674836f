"""A ruleset's view models and the log, as the messages that a screen is sent."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from wartable.engine.board import Board
from wartable.engine.dice import Line, Pool
from wartable.engine.distributions import mean
from wartable.engine.lands import Land
from wartable.engine.log import EVERYONE, Shown
from wartable.engine.names import slug
from wartable.engine.percents import percent
from wartable.engine.pieces import DEPLOYING, IN_PLAY
from wartable.render.board import HEX_POINTS, hex_centre, terrain_layer, view_box
from wartable.render.briefing import Briefing
from wartable.render.charts import loss_bars
from wartable.rulesets.base.hero_cards import calling
from wartable.rulesets.interface.view_models import Card, Choice, Counter, Forecast, HeroCard, Stat
from wartable.session import messages
from wartable.session.narration.aims import achievement, goal_met
from wartable.session.narration.entries import Entry, Section
from wartable.session.views import TeamView


def lines(each: Iterable[Line]) -> list[messages.Line]:
    return [{"text": line.text, "rule": line.rule} for line in each]


def stats(each: Iterable[Stat]) -> list[messages.Stat]:
    return [{"label": stat.label, "value": stat.value, "rule": stat.rule} for stat in each]


def board(board: Board[Land]) -> messages.Board:
    # The same board is drawn otherwise once a missing picture has come.
    return _board(board, terrain_layer(board))


@lru_cache(maxsize=8)
def _board(board: Board[Land], drawing: str) -> messages.Board:
    grid = board.grid
    grounds = {ground: number for number, ground in enumerate(dict.fromkeys(board.ground))}
    message: messages.Board = {
        "tag": "",
        "svg": drawing,
        "box": view_box(grid),
        "outline": HEX_POINTS,
        "width": grid.width,
        "hexes": [
            (at, grid.names[at], *hex_centre(grid, at), grounds[board.ground[at]]) for at in grid.hexes
        ],
        "grounds": [lines(Line(land.name, slug(land.name)) for land in ground.lands) for ground in grounds],
    }
    return {**message, "tag": sha256(ascii(message).encode()).hexdigest()[:16]}


def unit(view: TeamView, counter: Counter, label: str) -> messages.Unit:
    piece = view.state.unit(counter.id)
    orderable = view.is_own(piece) and piece.status in IN_PLAY
    return {
        "id": counter.id,
        "label": label,
        "name": counter.name,
        "side": counter.side,
        "at": counter.at,
        "status": counter.status,
        "strength": counter.strength,
        "full": counter.full,
        "spent": counter.spent,
        "active": counter.active,
        "where": counter.at if piece.status == DEPLOYING else view.state.where(piece),
        "led": not view.state.wants_leader(piece) and any(each.unit == piece.id for each in view.figures),
        "orderable": orderable,
        "stance": view.stance(counter.id) if orderable else "",
        "tags": list(piece.tags) if orderable else [],
    }


def mission(briefing: Briefing) -> messages.Mission | None:
    if not briefing:
        return None
    return {
        "briefing": briefing.text,
        "private": list(briefing.private.items()),
        "goals": [
            {
                "side": goal.side,
                "task": goal.task,
                "reward": goal.reward,
                "progress": goal.progress,
                "met": goal.met,
                "secret": goal.secret,
            }
            for goal in briefing.goals
        ],
        "scores": list(briefing.scores),
        "ending": briefing.ending,
    }


def card(card: Card) -> messages.Card:
    traits, notes = lines(card.traits), list(card.notes)
    return {"name": card.name, "stats": stats(card.stats), "traits": traits, "notes": notes}


def choice(choice: Choice) -> messages.Choice:
    message: messages.Choice = {
        "kind": choice.kind,
        "label": choice.label,
        "rule": choice.rule,
        "group": choice.group,
        "at": choice.at,
        "path": list(choice.path),
        "cost": choice.cost,
        "target": choice.target,
        "orders": list(map(str, choice.orders)),
    }
    if choice.power:
        message["power"], message["area"] = choice.power, list(choice.area)
    return message


def hero(view: TeamView, card: HeroCard) -> messages.Hero:
    return {
        "name": card.name,
        "calling": calling(view.state.hero(card.name).person),
        "player": card.player,
        "side": card.side,
        "status": card.status,
        "unit": card.unit or "",
    }


def pool(name: str, pool: Pool) -> messages.Pool:
    reroll = [pool.reroll._replace(text=f"reroll: {pool.reroll.text}")] if pool.reroll else []
    return {"name": name, "total": pool.total, "lines": lines([*pool.lines, *reroll])}


def forecast(forecast: Forecast) -> messages.Forecast:
    losses = forecast.losses
    return {
        "title": forecast.title,
        "pools": [pool(*each) for each in forecast.pools],
        "measure": forecast.measure,
        "losses": [
            {"loss": loss, "chance": chance, "text": percent(chance)} for loss, chance in loss_bars(losses, 9)
        ],
        "mean": mean(losses),
        "notes": list(forecast.notes),
        "friendly": forecast.friendly,
    }


def section(section: Section) -> messages.LogSection:
    return {
        "start": section.start,
        "entries": [{**_entry(each), "parts": list(map(_entry, each.parts))} for each in section.entries],
    }


def _entry(entry: Entry) -> messages.LogEntry:
    return {
        "kind": entry.kind,
        "text": entry.text,
        "side": entry.side,
        "events": list(entry.events),
        "secret": entry.secret,
        "grave": entry.grave,
    }


def event(view: TeamView, place: int) -> messages.LogEvent:
    event = view.events[place]
    goal = goal_met(view, event)
    shown = event.shown and event.shown._replace(purpose=view.names.caption(event))
    return {
        "kind": event.kind,
        "text": view.labelled(event.text),
        "named": achievement(view, goal) if goal else view.names.sentence(event, exact=True),
        "rule": event.rule,
        "side": event.side,
        "units": list(event.units),
        "hexes": list(event.hexes),
        "amount": event.amount,
        "detail": event.detail,
        "secret": event.audience != EVERYONE,
        "shown": _shown(shown) if shown else None,
    }


def _shown(shown: Shown) -> messages.Shown:
    return {
        "purpose": shown.purpose,
        "lines": lines(shown.lines),
        "dice": shown.dice,
        "die": shown.die,
        "hit_on": shown.hit_on,
        "faces": list(shown.faces),
        "hits": shown.hits,
        "success": shown.success,
    }
