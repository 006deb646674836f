"""The one place that decides what a viewer may know. Every output is made from a `TeamView`.

A view lists what may be known. To show something new, add it here and say who may know it.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from wartable.authoring.dependencies import needed
from wartable.authoring.library import as_pack, entries_of
from wartable.engine.errors import BadInput, IllegalOrder, MalformedOrder, WartableError
from wartable.engine.fates import FATE
from wartable.engine.game import Game
from wartable.engine.log import EVERYONE, GAME_MASTER, Event
from wartable.engine.missions.deployment import DEPLOY, is_deploying
from wartable.engine.missions.effects import Adding
from wartable.engine.names import slug
from wartable.engine.orders import Order
from wartable.engine.pieces import NOBODY, Piece
from wartable.engine.state import AnyState
from wartable.engine.steps import Purpose, Zoom
from wartable.render.briefing import Briefing
from wartable.rulesets.interface.rulebook import Rule
from wartable.rulesets.interface.ruleset import Catalog, Document, Scenario
from wartable.rulesets.interface.view_models import Card, Choice, Counter, Figure, Forecast, HeroCard, Stat
from wartable.rulesets.interface.workshop import Reference
from wartable.session.briefing import briefing
from wartable.session.errors import Refusal
from wartable.session.labels import GivenNames, Labels
from wartable.session.names import Known, Names
from wartable.session.places import known_places


class TeamView:
    """What one team may know of a game at one moment. Later play does not change it.

    `team` may also be NOBODY, for what every team knows; GAME_MASTER, for everything; or EVERYONE, for what
    the players learn between them, which is theirs to hear only once the game is over.

    Its sentences call units by name or label. Its `state`, orders and `id` fields keep the ids.
    """

    def __init__(self, scenario: Scenario, state: AnyState, log: Sequence[Event], team: int) -> None:
        self.team = team
        self.name = scenario.name
        self.ruleset = scenario.ruleset
        self.display = scenario.ruleset.display
        self.house_rules: Mapping[str, Any] = scenario.document.get("house_rules", {})
        #: The game master's note, which may give an ambush away.
        self.description: str = scenario.document.get("description", "") if team == GAME_MASTER else ""
        self._sees_all = team in (GAME_MASTER, EVERYONE)
        self.written_events: Sequence[Document] = (
            scenario.document.get("events", ()) if self._sees_all else ()
        )
        self.state: AnyState = state.copy() if self._sees_all else state.view(team)
        self._lacks_places = False
        if state.mission.places and not (self._sees_all or state.decided):
            places = known_places(scenario, state, self.state.mission, log, team)
            self._lacks_places = len(places) < len(state.mission.places)
            self.state.mission = self.state.mission.with_places(places)
        self._scenario = scenario
        # A log only grows, so its length is as good as a copy.
        self._events, self._length = log, len(log)
        self._given = {unit.id: unit.name for unit in state.units if unit.name}
        self._unfinished: dict[str, bool] = {}

    @classmethod
    def of_game(cls, game: Game, team: int) -> "TeamView":
        """The view of a game that is at no table."""
        return cls(game.scenario, game.state, game.log, team)

    @classmethod
    def of_scenario(cls, scenario: Scenario, team: int) -> "TeamView":
        """The view of a scenario as it is deployed."""
        return cls(scenario, scenario.opening, (), team)

    @classmethod
    def public(cls, game: Game) -> "TeamView":
        """The view that may be read aloud to the whole table."""
        return cls.of_game(game, EVERYONE if game.state.decided else NOBODY)

    # The log.

    @cached_property
    def events(self) -> list[Event]:
        """All that the team has been told, with ids. `narration` makes of these the log that people read."""
        events = self._events[: self._length]
        if self.team == GAME_MASTER:
            return list(events)
        if self.team == EVERYONE:
            return [event for event in events if event.audience != GAME_MASTER]
        return [event for event in events if event.known_to(self.team)]

    # Labels.

    def labelled(self, text: str) -> str:
        """An id or an order, as the team types it."""
        return self._labels.shown(text)

    def named(self, text: str) -> str:
        """An id or a sentence, as the team reads it: a unit that has a name goes by that."""
        return self._given_names.shown(self.labelled(text))

    @cached_property
    def names(self) -> Names:
        """What a story calls the units that have been seen, and the places on the map."""
        kinds = {counter.id: counter.name for counter in self.counters}
        led = ((each.name, each.unit) for each in self.figures if each.unit)
        people = {id for name, id in led if slug(name) == slug(id) or name == self._given.get(id)}
        sides = tuple(side.name for side in self.state.sides)
        heroes = {hero.name for hero in self.state.heroes}

        def known(id: str) -> Known:
            kind, side = kinds.get(id) or self.card(id).name, sides[self.state.unit(id).side]
            # A hero who fights in person is a kind of their own, which takes no article.
            given = self._given.get(id, kind if id in people and kind in heroes else "")
            return Known(id, self.labelled(id), kind, given, id in people, side)

        seen = map(known, self.state.ids if self._sees_all else self._sightings)
        # Where places overlap, the smallest says most.
        places = sorted(self.state.mission.places, key=lambda place: -len(place.hexes))
        named = {at: place.words for place in places for at in place.hexes}
        return Names(seen, self.state.board.grid.names, named, self._labels.shown, sides)

    def with_ids(self, line: str) -> str:
        """A line that a person typed from what they were shown, as the game reads it."""
        return self._labels.typed(line)

    @contextmanager
    def labelling_refusals(self) -> Iterator[None]:
        """Puts names or labels for ids in any refusal that is raised within."""
        try:
            yield
        except WartableError as error:
            if isinstance(error, BadInput | IllegalOrder):
                error.message = self.named(error.message)
            else:
                error.args = (self.named(str(error)),)
            raise

    def unit(self, id: str) -> Piece:
        """A unit that has been seen. Any other is as unknown as one that does not exist."""
        unit: Piece = self._as_seen.unit(id)
        return unit

    def require_known(self, order: Order) -> None:
        """Refuses an order that names a unit or a place which is a secret, as if there were none."""
        if len(self.units) == len(self.state.units) and not self._lacks_places:
            return
        try:
            self._as_seen.side_of(order)
        except BadInput as error:
            raise MalformedOrder(error.message) from None
        with suppress(IllegalOrder):
            self._as_seen.plan(order)

    # The mission.

    @cached_property
    def briefing(self) -> Briefing:
        """The briefings and goals that the team may read, and the score by those goals."""
        return briefing(self)

    def stance(self, id: str) -> str:
        """A unit's stance in words, if it has one and the team may know it."""
        stance = self.state.progress.stances.get(self.state.unit(id).index)
        return self.named(stance.words) if stance else ""

    @cached_property
    def tabletop(self) -> AnyState:
        """The state, for drawing a map that everybody will play on: it has no secret place."""
        state = self.state.copy()
        if state.mission.places:
            public = TeamView.of_scenario(self._scenario, NOBODY).state.mission
            state.mission = state.mission.with_places(public.places)
        return state

    def is_own(self, unit: Piece) -> bool:
        """Whether the team knows all about a unit."""
        return self._sees_all or unit.team == self.team

    # What can be done.

    @cached_property
    def purpose(self) -> Purpose:
        """What is being waited for."""
        purpose = self.state.purpose()
        if isinstance(self.state.waiting, Zoom):
            return purpose._replace(text=self.names.deed(purpose.text, purpose.units))
        return purpose._replace(text=self.named(purpose.text))

    def choices(self, id: str) -> list[Choice]:
        """What can be picked for a unit."""
        return self._labelled_choices(self.display.choices(self.state, id))

    def side_choices(self, side: int) -> list[Choice]:
        """What can be picked for a whole side, or in answer to its question."""
        return self._labelled_choices(self.display.side_choices(self.state, side))

    def forecast(self, orders: Sequence[Order]) -> list[Forecast]:
        """The odds of the attacks that some orders lead to."""
        if is_deploying(self.state):
            return []
        return [
            replace(
                each,
                title=self.named(each.title),
                pools=tuple((self.named(name), pool) for name, pool in each.pools),
                notes=tuple(map(self.named, each.notes)),
            )
            for each in self.display.forecast(self.state, orders)
        ]

    # Units and sides.

    @cached_property
    def counters(self) -> list[Counter]:
        """The units whose whereabouts are known."""
        return self.display.counters(self.state)

    @cached_property
    def units(self) -> list[Piece]:
        """The units that the team has ever seen, though some may have hidden since."""
        units: list[Piece] = self.state.units
        if self._sees_all or all(unit.visible_to(self.team) for unit in units):
            return units
        return [unit for unit in units if unit.id in self._sightings]

    @cached_property
    def newcomers(self) -> list[tuple[Counter, Card]]:
        """The units that events have yet to bring, each under its name or id. A team knows of none."""
        found: dict[str, tuple[Counter, Card]] = {}
        for event in self.state.mission.events:
            waiting = event.repeats or event.name not in self.state.progress.fired
            for effect in (each for each in event.effects if waiting and isinstance(each, Adding)):
                state = self.state.copy()
                effect.make(state, event.name)
                for counter in self.display.counters(state):
                    if counter.id not in self.state.ids:
                        called = replace(counter, id=state.unit(counter.id).name or counter.id)
                        found.setdefault(counter.id, (called, self.display.card(state, counter.id)))
        return list(found.values())

    def counter(self, id: str) -> Counter:
        """A unit that is in sight, or a refusal."""
        for counter in self.counters:
            if counter.id == id:
                return counter
        raise _out_of_sight(id)

    def card(self, id: str) -> Card:
        """The card of a unit that has been seen, or a refusal."""
        if id not in self._seen_ids:
            raise _out_of_sight(id)
        card = self.display.card(self.state, id)
        if self.team == GAME_MASTER and (label := self._spectators.labelled(id)) != id:
            return replace(card, notes=(*card.notes, f"Its enemies call it {label}."))
        return card

    def has_seen(self, side: int) -> bool:
        """False for a side whose units are all secrets."""
        return side not in self._unseen_sides

    def side_stats(self, side: int) -> list[Stat]:
        """What stands beside a side's name."""
        if not self.has_seen(side):
            return []
        gone = [hero for hero in self.state.heroes if hero.side == side and not hero.in_battle]
        fates = [Stat(hero.name, hero.status, FATE) for hero in gone]
        return [*self.display.side_stats(self.state, side), *fates]

    @cached_property
    def heroes(self) -> list[HeroCard]:
        """The heroes that are known of. One is a secret for as long as their unit is."""
        return self.display.heroes(self.state)

    @cached_property
    def figures(self) -> list[Figure]:
        """The leaders, heroes and commanders that have been seen."""
        return [
            figure
            for figure in self.display.figures(self.state)
            if (figure.unit in self._seen_ids if figure.unit else self.has_seen(figure.side))
        ]

    @cached_property
    def mustered(self) -> set[str]:
        """The ids of those that have been seen and began the game. If none of a team did, all of it."""
        listed = [unit for unit in self._scenario.opening.units if unit.id in self._seen_ids]
        present = {unit.team for unit in listed if unit.arrives <= 1}
        return {unit.id for unit in listed if unit.arrives <= 1 or unit.team not in present}

    def first_led(self, figure: Figure) -> str:
        """The unit that somebody began with, if it has been seen, or else the one that they are with."""
        first = (
            each.unit for each in self.display.figures(self._scenario.opening) if each.name == figure.name
        )
        return next((id for id in first if id and id in self._seen_ids), figure.unit or "")

    def is_unfinished(self, counter: Counter) -> bool:
        """Whether a unit has something worth doing now. Every seat that shares its army asks this."""
        if counter.id not in self._unfinished:
            if counter.active:
                choices = self.display.choices(self.state, counter.id)
                found = any(choice.kind in ("move", "attack", "aid") for choice in choices)
            else:
                unit = self.state.unit(counter.id)
                found = not counter.spent and bool(self.state.turn_orders(unit.side, unit))
            self._unfinished[counter.id] = found
        return self._unfinished[counter.id]

    # The catalog and the rules.

    @cached_property
    def catalog(self) -> Catalog:
        """The bundled catalog, with the scenario's lands and the homebrew that the team has met."""
        whole = self._scenario.catalog
        if self._sees_all:
            return whole
        cards = [self.card(unit.id) for unit in self.units]
        cards += [hero.card for hero in self.heroes]
        spares, _ = self.display.spares(self.state)
        met = {slug(card.name) for card in cards} | {slug(spare.name) for spare in spares}
        met.update(trait.rule for card in cards for trait in card.traits)
        workshop = self.ruleset.workshop
        met_in_play = {each.key for each in workshop.sections(whole) if each.role in ("unit", "rule")}
        entries = list(entries_of(whole.document))
        known = [
            Reference(entry.section, entry.name)
            for entry in entries
            if entry.section not in met_in_play or slug(entry.name) in met
        ]
        catalog: Catalog = self.ruleset.format.catalog(as_pack(needed(workshop, known, entries)))
        return catalog

    @cached_property
    def rules(self) -> list[Rule]:
        """The rulebook, with the game's house rules and the homebrew in `catalog`."""
        return self.ruleset.format.rulebook(self.catalog, self.house_rules)

    @cached_property
    def pictures(self) -> frozenset[str]:
        """The map's picture, and those of the units and heroes that have been seen."""
        state, met = self.state, {figure.name for figure in self.figures}
        names = [self.display.card(state, unit.id).icon for unit in self.units]
        names += [name for counter in self.counters for name in (counter.icon, counter.portrait)]
        names += [hero.person.portrait for hero in state.heroes if hero.name in met]
        names += [state.board.backdrop.picture] if state.board.backdrop else []
        return frozenset(names)

    def differs_from(self, other: "TeamView") -> bool:
        """Whether the team can tell the two moments apart."""
        return self._fingerprint != other._fingerprint

    @cached_property
    def _sightings(self) -> dict[str, None]:
        """The ids of the units that have been seen, earliest first. Those that deploy count as listed."""
        placed = {id for event in self.events if event.kind == DEPLOY for id in event.units}
        listed = self._scenario.opening.units
        deployed = [unit.id for unit in listed if unit.visible_to(self.team) or unit.id in placed]
        told = [id for event in self.events for id in event.units]
        present = [unit.id for unit in self.state.units if unit.visible_to(self.team)]
        return {id: None for id in dict.fromkeys((*deployed, *told, *present)) if id in self.state.ids}

    @cached_property
    def _labels(self) -> Labels:
        seen = () if self._sees_all else self._sightings
        return Labels(self.state.ids, seen, lambda id: self.display.card(self.state, id).name)

    @cached_property
    def _given_names(self) -> GivenNames:
        seen = (id for id in self._given if id in self._seen_ids)
        return GivenNames({self.labelled(id): self._given[id] for id in seen})

    @cached_property
    def _spectators(self) -> "TeamView":
        return TeamView(self._scenario, self.state, self._events[: self._length], NOBODY)

    @cached_property
    def _as_seen(self) -> AnyState:
        """The state, in which only units that have been seen can be named."""
        state = self.state.copy()
        state.ids = {unit.id: unit.index for unit in self.units}
        return state

    def _labelled_choices(self, choices: list[Choice]) -> list[Choice]:
        if not (self._labels or self._given_names):
            return choices
        return [replace(each, label=self.named(each.label), group=self.named(each.group)) for each in choices]

    @cached_property
    def _seen_ids(self) -> set[str]:
        return {unit.id for unit in self.units}

    @cached_property
    def _unseen_sides(self) -> set[int]:
        return {unit.side for unit in self.state.units} - {unit.side for unit in self.units}

    @cached_property
    def _fingerprint(self) -> object:
        state = self.state
        stats = [self.side_stats(side) for side in range(len(state.sides))]
        pause = (state.round, state.turn, state.waiting, state.purpose())
        return (
            len(self.events),
            pause,
            self.counters,
            state.holders,
            self.display.markers(state),
            stats,
        )


def _out_of_sight(id: str) -> Refusal:
    return Refusal(f"No unit called '{id[:80]}' is in sight.")


def team_of(state: AnyState, side: str | None) -> int:
    """The team of a side that is named, and otherwise GAME_MASTER."""
    return GAME_MASTER if side is None else state.sides[state.side_named(side)].team
