"""What goes on each printed page. `booklet.typ` lays it out."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Final

from wartable.engine.errors import BadInput
from wartable.engine.hexes import DIRECTIONS, NOWHERE
from wartable.engine.log import GAME_MASTER
from wartable.engine.names import pick, slug
from wartable.engine.pieces import DEPLOYING, NOBODY
from wartable.formats import pictures
from wartable.render import board
from wartable.render.board import pieces
from wartable.render.board.images import embedded, shown
from wartable.render.board.terrain import TerrainPainter
from wartable.render.briefing import hexes_in_words
from wartable.render.print import tiles
from wartable.render.print.mission import in_words, mission_page
from wartable.render.print.typesetting import typeset
from wartable.render.print.view import View
from wartable.render.svg import INK, picture
from wartable.rulesets.interface.rulebook import Rule
from wartable.rulesets.interface.ruleset import Document
from wartable.rulesets.interface.view_models import Card, Counter, HeroCard, Marker

PARTS: Final = ("setup", "rules", "cards", "counters", "map")

# Past this, names would be too small to read on one page.
_MOST_NAMED_HEXES: Final = 1000
_SIEGES: Final = "Sieges"
#: The most hexes of wall that one card has boxes for.
_MOST_TRACKS: Final = 24
_SPARES_OF_EACH: Final = 3
_POWERS: Final = "Powers"
_HEROES: Final = "Heroes"
#: The sections of the rulebook from which only what is on some card is printed.
_IF_FIELDED: Final = ("Traits", _POWERS, "Classes", "Named heroes")
_FULL: Final = re.compile(r"^(\d+) of \1$")


@dataclass(frozen=True, slots=True)
class Printing:
    """What to print, and at what size."""

    paper: str = "A4"
    #: In millimetres, from one flat side to the other.
    hex_size: float = tiles.INCH
    parts: Collection[str] = PARTS


def booklet_pdf(view: View, printing: Printing) -> bytes:
    return typeset("booklet", contents(view, printing), "pdf")


def contents(view: View, printing: Printing) -> Document:
    """All the words and drawings, as plain data."""
    paper = pick("paper", printing.paper, tiles.PAPERS)
    wanted = {pick("part", part, PARTS) for part in printing.parts}
    if not wanted:
        raise BadInput(f"Choose something to print: {', '.join(PARTS)}.")
    tiles.check_hex_size(printing.hex_size)
    pages = _Pages(view, replace(printing, paper=paper))
    makers = (pages.setup, pages.rules, pages.cards, pages.counters, pages.map)
    return {
        "title": view.name,
        "copy": pages.whose(),
        "paper": tiles.PAPERS[paper],
        "hex": printing.hex_size,
        **{part: make() for part, make in zip(PARTS, makers, strict=True) if part in wanted},
    }


class _Pages:
    """Makes each part of one copy."""

    def __init__(self, view: View, printing: Printing) -> None:
        self._view = view
        self._printing = printing
        self._state = view.state
        self._display = view.ruleset.display
        self._units = [*view.counters, *(unit for unit, _ in view.newcomers)]
        self._label = view.named
        self._cards = {unit.id: view.card(unit.id) for unit in view.counters}
        self._cards |= {unit.id: card for unit, card in view.newcomers}
        self._spare_units, self._spare_markers = self._display.spares(view.state)
        self._heroes = [hero for hero in self._display.heroes(view.state) if hero.side != NOBODY]
        self._structures = [marker for marker in self._display.markers(view.state) if marker.full]
        self._bestiary = {card.name: card for card in self._display.bestiary(view.catalog)}
        self._rules = {rule.key: rule for rule in view.rules}

    def whose(self) -> str:
        team = self._view.team
        if team == GAME_MASTER:
            return "Game master’s copy"
        return "Players’ copy" if team == NOBODY else f"Copy for {self._state.teams[team]}"

    def setup(self) -> Document:
        state = self._state
        grid = state.board.grid
        sides = [side for side in range(len(state.sides)) if self._view.has_seen(side)]
        return {
            "description": self._view.description,
            "ruleset": self._view.ruleset.name,
            "overview": self._overview(len(grid.hexes) > _MOST_NAMED_HEXES),
            "order": [state.sides[side].name for side in state.initiative if side in sides],
            "objectives": [grid.names[at] for at in state.holders],
            "sides": [self._deployment(side) for side in sides],
            "mission": mission_page(self._view),
        }

    def _overview(self, preview: bool) -> str:
        return board.board_svg(self._state, self._display, preview, self._label)

    def _deployment(self, side: int) -> Document:
        state = self._state
        name, team = state.sides[side].name, state.teams[state.sides[side].team]
        facts = [f"{stat.label}: {stat.value}" for stat in self._view.side_stats(side)]
        if zone := state.mission.zones.get(side):
            facts.append(f"Deploys in secret, on {hexes_in_words(state, zone.hexes)}")
        for (owner, art), markers in _alike(self._display.markers(state)).items():
            if owner == side:
                facts.append(
                    f"{art.capitalize()} at {', '.join(state.board.grid.names[each.at] for each in markers)}"
                )
        return {
            "name": name if team == name else f"{name} ({team})",
            "emblem": board.emblem_svg(side),
            "facts": facts,
            "units": [
                (self._label(unit.id), unit.name, self._start(unit))
                for unit in self._view.counters
                if unit.side == side
            ],
        }

    def _start(self, unit: Counter) -> str:
        piece = self._state.unit(unit.id)
        at = piece.off_map_at if unit.at == NOWHERE else unit.at
        place = "" if at == NOWHERE else self._state.board.grid.names[at]
        facts = [
            place if unit.facing is None else f"{place}, facing {DIRECTIONS[unit.facing]}",
            "or where its side likes" if piece.status == DEPLOYING else "",
            f"arrives in round {piece.arrives}" if piece.arrives else "",
            "hidden" if unit.hidden else "",
            *(badge.label for badge in unit.badges),
            f"stance: {stance}" if (stance := self._view.stance(unit.id)) else "",
        ]
        return "; ".join(filter(None, facts))

    def rules(self) -> Document:
        """The summary of the rules, less the traits and terrain that this scenario has no use for."""
        legend, grid = self._state.board.legend, self._state.board.grid
        lands = {slug(land.name): land for land in (*legend.terrain, *legend.features)}
        on_map = {slug(land.name) for at in grid.hexes for land in self._state.board.ground[at].lands}
        traits = {line.rule for card in self._bestiary.values() for line in card.traits}
        traits |= {rule.key for rule in self._rules.values() if rule.section in _IF_FIELDED}
        fielded = [*self._cards.values(), *(self._bestiary[unit.name] for unit in self._spare_units)]
        fielded += [hero.card for hero in self._heroes]
        used = {line.rule for card in fielded for line in card.traits}
        if not self._heroes and not any(
            rule.section == _POWERS for rule in self._rules.values() if rule.key in used
        ):
            traits |= {rule.key for rule in self._rules.values() if rule.section == _HEROES}
        traits -= used
        unused = (lands.keys() | traits) - on_map
        if not self._structures:
            unused |= {rule.key for rule in self._rules.values() if rule.section == _SIEGES}

        def entry(rule: Rule) -> Document:
            swatch = board.swatch_svg(legend.named(lands[rule.key].name)) if rule.key in lands else None
            return {"title": rule.title, "brief": rule.brief.replace("`", ""), "swatch": swatch}

        briefed = (rule for rule in self._rules.values() if rule.brief and rule.key not in unused)
        settings = []
        for field in self._view.ruleset.format.house_rules():
            value = self._view.house_rules.get(field.key, field.default)
            settings.append((field.label.replace(" dc", " DC"), in_words(value), value != field.default))
        return {
            "ruleset": self._view.ruleset.name,
            "sections": [
                {"name": name, "rules": [entry(rule) for rule in group]}
                for name, group in groupby(briefed, lambda rule: rule.section)
            ],
            "settings": settings,
        }

    def cards(self) -> list[Document]:
        """The units' cards. Those that are alike share one, with a row of boxes each."""
        alike: dict[str, list[Counter]] = {}
        for unit in sorted(self._units, key=lambda unit: unit.side):
            alike.setdefault(repr((unit.side, self._cards[unit.id])), []).append(unit)
        made = [self._card(self._cards[units[0].id], units[0].side, units) for units in alike.values()]
        fielded = {(unit.side, unit.name) for unit in self._units}
        others = (unit for unit in self._spare_units if (unit.side, unit.name) not in fielded)
        # A hero who leads a unit may leave it, and so needs a card that can go along.
        apart = [hero for hero in self._heroes if (hero.side, hero.name) not in fielded]
        made += [self._card(_portrayed(hero), hero.side, []) for hero in apart]
        made += [self._card(self._bestiary[unit.name], unit.side, []) for unit in others]
        return made + [self._structure_card(markers) for markers in _alike(self._structures).values()]

    def _structure_card(self, markers: list[Marker]) -> Document:
        """A card for one side's walls or the like, with a row of boxes for each hex."""
        state, first = self._state, markers[0]
        return {
            "name": first.art.capitalize(),
            "side": "" if first.side == NOBODY else state.sides[first.side].name,
            "colour": INK if first.side == NOBODY else board.side_style(first.side).colour,
            "icon": board.swatch_svg(state.board.legend.named(first.art)),
            "stats": [("Strength", str(first.full))],
            "traits": [],
            "notes": [self._rules[slug(first.art)].brief],
            "tracks": [(state.board.grid.names[each.at], each.strength) for each in markers[:_MOST_TRACKS]],
        }

    def _card(self, card: Card, side: int, units: list[Counter]) -> Document:
        return {
            "name": card.name,
            "side": self._state.sides[side].name,
            "colour": board.side_style(side).colour,
            "icon": board.badge_svg(card.icon, side),
            "stats": [(stat.label, _FULL.sub(r"\1", stat.value)) for stat in card.stats],
            "traits": [(line.text, self._brief(line.rule)) for line in card.traits],
            "notes": list(dict.fromkeys((*card.notes, *self._written_notes(card)))),
            "tracks": [(self._label(unit.id), unit.strength) for unit in units],
        }

    def _written_notes(self, card: Card) -> tuple[str, ...]:
        """What its pack says of a kind of unit, which a card in play leaves to the bestiary."""
        kind = self._bestiary.get(card.name)
        return kind.notes if kind else ()

    def _brief(self, key: str) -> str:
        """Nothing for a line that only points at one of the general rules, which the summary has."""
        rule = self._rules.get(key)
        if rule is None or (rule.brief and rule.section not in _IF_FIELDED):
            return ""
        return rule.brief or " ".join(passage.text for passage in rule.passages)

    def counters(self) -> list[Document]:
        numbers = range(1, _SPARES_OF_EACH + 1)
        spares = [replace(unit, id=f"{unit.id} {number}") for unit in self._spare_units for number in numbers]
        units = [*(replace(unit, id=self._label(unit.id)) for unit in self._units), *spares]
        captions = board.captions(unit.id for unit in units)
        markers = [marker for marker in self._display.markers(self._state) if not marker.full]
        markers += self._spare_markers * _SPARES_OF_EACH
        markers.sort(key=lambda marker: marker.art)
        return [
            {
                "side": side.name,
                "pieces": [
                    *(
                        board.counter_svg(_for_cutting(unit), False, caption=captions[unit.id])
                        for unit in units
                        if unit.side == index
                    ),
                    *(board.marker_svg(marker.art, index) for marker in markers if marker.side == index),
                ],
            }
            for index, side in enumerate(self._state.sides)
        ]

    def map(self) -> Document:
        state = self._state
        grid = state.board.grid
        cut = tiles.tiling(grid, self._printing.paper, self._printing.hex_size)
        painter = TerrainPainter(grid, state.board.ground, shown(state.board.backdrop))
        objectives = pieces.draw(self._view.tabletop, (), self._structures)
        numbers = {(tile.row, tile.column): number for number, tile in enumerate(cut.tiles, 1)}
        whole = board.view_box(grid)
        return {
            "landscape": cut.landscape,
            "margin": tiles.MARGIN,
            "overlap": tiles.OVERLAP,
            "size": (whole.width * cut.scale, whole.height * cut.scale),
            "tiles": [
                {
                    "row": row,
                    "column": column,
                    "svg": picture(
                        window, "Map", embedded(painter.draw(hexes), window=window) + objectives, "tile"
                    ),
                    "left": numbers.get((row, column - 1)),
                    "above": numbers.get((row - 1, column)),
                    "right": numbers.get((row, column + 1)),
                    "below": numbers.get((row + 1, column)),
                }
                for row, column, window, hexes in cut.tiles
            ],
        }


def _for_cutting(unit: Counter) -> Counter:
    return replace(unit, facing=None if unit.facing is None else 0, hidden=False, spent=False, active=False)


def _portrayed(hero: HeroCard) -> Card:
    return replace(hero.card, icon=hero.portrait) if pictures.has(hero.portrait) else hero.card


def _alike(markers: list[Marker]) -> dict[tuple[int, str], list[Marker]]:
    """Markers by their side and their kind."""
    groups: dict[tuple[int, str], list[Marker]] = {}
    for marker in markers:
        groups.setdefault((marker.side, marker.art), []).append(marker)
    return groups
