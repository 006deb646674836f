"""The map itself: ground, water, scenery, then the hexes and their names."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple
from zlib import crc32

from wartable.engine.board import Backdrop, Ground
from wartable.engine.hexes import NOWHERE, Grid
from wartable.engine.lands import Land
from wartable.render.board import backdrops, rivers, works
from wartable.render.board.geometry import HEX_POINTS, SIDES, hex_centre
from wartable.render.board.regions import border, noise, soft_outline
from wartable.render.board.scenery import SCENERY, VARIANTS, scene
from wartable.render.board.sprites import sprites
from wartable.render.svg import INK, PAPER, SANS, Defs, number, pair, text
from wartable.rulesets.interface.art import nearest_art

TERRAIN_ARTS: Final = (*SCENERY, "river")
FEATURE_ARTS: Final = (
    "castle",
    "river",
    "bridge",
    "wall",
    "cover",
    "rough",
    "road",
    "rampart",
    "gate",
    "rubble",
    "earthworks",
)

_ALIASES: Final = {
    **dict.fromkeys(("aquatic", "lake", "sea", "ocean"), "water"),
    **dict.fromkeys(("wood", "jungle"), "forest"),
    **dict.fromkeys(("marsh", "bog", "fen"), "swamp"),
    **dict.fromkeys(("village", "city"), "town"),
    **dict.fromkeys(("snow", "ice"), "tundra"),
    **dict.fromkeys(("fort", "keep", "tower"), "castle"),
    "ruin": "rough",
    "cave": "underdark",
    "plain": "open",
    "sand": "desert",
    "stream": "river",
}
_UNKNOWN_WASHES: Final = ("#d9b3a0", "#bfb0d4", "#a7c9c1", "#e2bf7a", "#d6a9be", "#b4bcc8", "#e09c78")
#: Art that a hex's name needs a halo to be read against.
_BUSY: Final = frozenset(
    ("forest", "mountain", "castle", "river", "bridge", "rampart", "gate", "rubble", "road")
)
_SAND: Final = "#e9dcae"
_MASONRY: Final = "#57524a"
_BANK: Final = "#3f6479"
_SHALLOWS: Final = "#8cc0d4"


#: What is cut off at the map's edge, and what may stand over it.
_Layers = tuple[list[str], list[str]]


class _GroundStyle(NamedTuple):
    """How one kind of ground is drawn."""

    #: Empty where the map's own colour shows.
    wash: str
    scenes: tuple[str, ...]
    arts: frozenset[str]
    #: The symbols of whatever has no picture of its own.
    lettering: str


@lru_cache(maxsize=512)
def _ground_style(ground: Ground[Land]) -> _GroundStyle:
    found = [nearest_art(land.art, (*SCENERY, *FEATURE_ARTS, *_ALIASES)) for land in ground.lands]
    arts = [_ALIASES.get(art or "", art or "") for art in found]
    terrain, *features = arts
    if terrain in SCENERY:
        wash = SCENERY[terrain].wash
    else:
        wash = "" if terrain else _UNKNOWN_WASHES[crc32(ground.terrain.name.encode()) % len(_UNKNOWN_WASHES)]
    scenes = [terrain] if terrain in SCENERY or not terrain else []
    scenes += [art for art in features if art in SCENERY]
    if "" in features:
        arts.append("landmark")
    lettering = " ".join(land.symbol for land, art in zip(ground.lands, found, strict=True) if not art)
    return _GroundStyle(wash, tuple(scenes), frozenset(arts), lettering)


def _tint(look: _GroundStyle) -> str:
    """The one colour that stands for a kind of ground. Open ground has none."""
    if look.arts == {"open"}:
        return ""
    if look.arts & {"wall", "castle", "rampart", "gate"}:
        return _MASONRY
    if look.arts & {"river", "bridge"}:
        return SCENERY["water"].wash
    return _SAND if look.wash in ("", SCENERY["open"].wash) else look.wash


class TerrainPainter:
    """Draws a map. What spans hexes is worked out once, so that any part matches the rest."""

    def __init__(self, grid: Grid, ground: Sequence[Ground[Land]], backdrop: Backdrop | None = None) -> None:
        self._grid, self._ground, self._backdrop = grid, ground, backdrop
        self._looks = {at: _ground_style(ground[at]) for at in grid.hexes}
        self._water = self._having("water")
        castles = self._having("castle")
        self._ramparts = {
            at: ways for at in castles if (ways := [d for d in range(6) if grid.toward[at][d] in castles])
        }
        paved = self._having("road")
        crossings = self._having("bridge") | self._having("gate")
        self._roads = works.courses(grid, paved | {at for at in crossings if paved & set(grid.around[at])})
        standing = self._having("rampart") | self._having("gate")
        # A wall reaches out to the rubble of what stood beside it.
        line = works.courses(grid, standing | self._having("rubble"))
        self._town_walls = {at: line[at] for at in sorted(standing)}
        channels = (self._having("river") | self._having("bridge")) - self._water
        self._rivers, self._fords = rivers.rivers(grid, channels, self._water)

    def draw(self, part: Iterable[int] | None = None, named: bool = True, framed: bool = True) -> str:
        """Draws the whole map, or a part, whose rim is not true to the whole and must be cropped.

        Unless `named`, it has neither names nor a grid.
        """
        grid, defs = self._grid, Defs()
        looks = self._looks if part is None else {at: self._looks[at] for at in part}
        edge = border(grid, looks)
        clip = f"wt-map-{crc32(edge.encode()):x}"
        if self._backdrop:
            within, over = self._pictured(self._backdrop, looks, named)
        else:
            within, over = self._painted(defs, looks, named)
        frame = _line(edge, INK, 15) + _line(edge, "#c7a55a", 9)
        art = (
            f'<g fill="none">{frame}</g>' if framed else "",
            f'<path d="{edge}" fill="{SCENERY["open"].wash}"/>',
            f'<clipPath id="{clip}"><path d="{edge}"/></clipPath><g clip-path="url(#{clip})">',
            *within,
            f'</g><path d="{edge}" fill="none" stroke="{INK}" stroke-width="2"/>',
            *over,
        )
        top = _hexes(defs, grid, looks, 0.45 if self._backdrop else 0.2) if named else ""
        style = 'pointer-events="none" stroke-linecap="round" stroke-linejoin="round"'
        return f'<g class="terrain">{defs}<g {style}>{"".join(art)}</g>{top}</g>'

    def _painted(self, defs: Defs, looks: dict[int, _GroundStyle], named: bool) -> _Layers:
        grid = self._grid
        rivers = {at: self._rivers[at] for at in looks if at in self._rivers}
        fords = {at: self._fords[at] for at in looks if at in self._fords}
        footings, rims = _walls(grid, [at for at, look in looks.items() if "wall" in look.arts])
        waters = _waters(grid, [at for at in looks if at in self._water], rivers, fords)
        paved = {at: self._roads[at] for at in looks if at in self._roads}
        roads = works.roads(grid, paved)
        return [*self._washes(looks), waters, footings, roads], [
            *_scenes(defs, grid, looks, paved | rivers | fords),
            rims,
            _ramparts(grid, {at: self._ramparts[at] for at in looks if at in self._ramparts}),
            works.walls(grid, {at: self._town_walls[at] for at in looks if at in self._town_walls}),
            *self._buildings(defs, looks),
            *_names(grid, looks, named),
        ]

    def _pictured(self, backdrop: Backdrop, looks: dict[int, _GroundStyle], named: bool) -> _Layers:
        grid = self._grid
        marks = {at: (tint, self._words(at)) for at, look in looks.items() if (tint := _tint(look))}
        within = [backdrops.picture(backdrop, grid), backdrops.tint(backdrop, grid, marks, named)]
        return within, [backdrops.names(grid, list(looks))] if named else []

    def _words(self, at: int) -> str:
        """What is on a hex. Open ground goes without saying."""
        lands = self._ground[at].lands
        return ", ".join(land.name for land in lands if len(lands) == 1 or land.symbol != ".")

    def _having(self, art: str) -> set[int]:
        return {at for at, look in self._looks.items() if art in look.arts}

    def _buildings(self, defs: Defs, looks: dict[int, _GroundStyle]) -> Iterator[str]:
        for at, look in looks.items():
            for art in (
                art
                for art in ("bridge", "castle", "landmark", "earthworks", "rubble", "gate", "rampart")
                if art in look.arts
            ):
                place = f"translate({pair(hex_centre(self._grid, at))})"
                if art == "bridge":
                    ways = self._rivers.get(at)
                    turn = _span(self._grid, at, self._water) if ways is None else _flow(ways)
                    place += f"rotate({_flow(self._roads[at]) + 90 if self._roads.get(at) else turn})"
                elif art == "gate":
                    place += f"rotate({_flow(self._town_walls[at])})"
                elif art == "rampart" and len(self._town_walls[at]) == 2:
                    # Only an end or a fork has a tower.
                    continue
                name = "turret" if art == "castle" and at in self._ramparts else art
                drawing = f'<g stroke="{INK}" stroke-width="1.2">{sprites("places")[name]}</g>'
                yield defs.use(name, drawing, more=f'transform="{place}"')

    def _washes(self, looks: dict[int, _GroundStyle]) -> Iterator[str]:
        washes = defaultdict(list)
        for at, look in looks.items():
            washes[look.wash or _bank_wash(self._grid, self._looks, at)].append(at)
        for wash in sorted(washes.keys() - {SCENERY["open"].wash, SCENERY["water"].wash}):
            area, _ = soft_outline(self._grid, washes[wash])
            yield f'<path d="{area}" fill="{wash}" stroke="{wash}" stroke-opacity=".45" stroke-width="9"/>'


def _bank_wash(grid: Grid, looks: dict[int, _GroundStyle], at: int) -> str:
    """A river that is a terrain type has no ground of its own, so it borrows the plain beside it."""
    plains = [SCENERY[art].wash for art in ("open", "grasslands", "tundra", "desert")]
    beside = [looks[each].wash for each in grid.around[at]]
    return max(plains, key=beside.count)


def _line(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}" {more}/>' if path else ""


def _waters(grid: Grid, water: list[int], exits: rivers.Exits, fords: rivers.Exits) -> str:
    """Lakes and rivers are drawn together, a layer at a time, so that a mouth has no bank across it."""
    area, shore = soft_outline(grid, water)
    river, ford = rivers.winding(grid, exits), rivers.winding(grid, fords)
    layers = (
        _line(shore, _SAND, 19),
        _line(river + ford, _SAND, 34),
        _line(shore, _BANK, 10.5),
        _line(river, _BANK, 25.5),
        f'<path d="{area}" fill="{SCENERY["water"].wash}"/>' if area else "",
        _line(shore, _SHALLOWS, 8),
        _line(river, _SHALLOWS, 23),
        _line(river, SCENERY["water"].wash, 13, 'stroke-opacity=".75"'),
        _line(river, "#e4f3f5", 1, 'stroke-dasharray="0 9 13 31 6 40" transform="translate(-4 -3)"'),
        _line(river, "#e4f3f5", 1, 'stroke-dasharray="0 34 9 22 11 40" transform="translate(3 3)"'),
        _line(ford, _SHALLOWS, 22, 'stroke-opacity=".4"'),
        _line(ford, "#7d735f", 7.5, 'stroke-dasharray="1 13 0 11 2 16"'),
        _line(ford, "#ece5d0", 5.5, 'stroke-dasharray="1 13 0 11 2 16"'),
    )
    return f'<g fill="none">{"".join(layers)}</g>'


def _scenes(defs: Defs, grid: Grid, looks: dict[int, _GroundStyle], exits: rivers.Exits) -> Iterator[str]:
    # From north to south, so that what is nearer overlaps what is behind it.
    for at in sorted(looks, key=lambda at: hex_centre(grid, at)[1]):
        centre = hex_centre(grid, at)
        variant = int((noise(centre, 3) + 1) / 2 * VARIANTS) % VARIANTS
        for art in looks[at].scenes:
            name, drawing = f"{art or 'strange'}-{variant}", scene(art, variant)
            if at not in exits:
                yield defs.use(name, drawing, centre)
            elif art != "open":
                # Smaller, on each bank.
                for side in (-90, 90):
                    turn = _flow(exits[at]) + side
                    bank = f"rotate({turn})translate(0 -29)rotate({-turn})scale(.42)"
                    yield defs.use(name, drawing, more=f'transform="translate({pair(centre)}){bank}"')


def _flow(ways: list[int]) -> int:
    """The bearing of a course through a hex, in degrees."""
    if len(ways) < 2:
        return 60 * ways[0] if ways else 90
    return 30 * (ways[0] + ways[1]) + 90


def _walls(grid: Grid, hexes: list[int]) -> tuple[str, str]:
    """What goes under the masonry, and over it. A wall fills its hexes to their sides, as it blocks them."""
    if not hexes:
        return "", ""
    mass = border(grid, hexes)
    shadow = f'<path d="{mass}" fill="#26301a" fill-opacity=".35" transform="translate(4 6)"/>'
    rim = f'<g fill="none">{_line(mass, INK, 6)}{_line(mass, "#b9b2a2", 2.5)}</g>'
    return f'{shadow}<path d="{mass}" fill="{_MASONRY}"/>', rim


def _ramparts(grid: Grid, exits: rivers.Exits) -> str:
    """Castles side by side are one stronghold: a curtain wall runs between their turrets."""
    path = "".join(
        f"M{pair(hex_centre(grid, at))}l{pair(SIDES[way])}" for at, ways in exits.items() for way in ways
    )
    layers = (
        ("#26301a", 25, 'stroke-opacity=".3" transform="translate(3 6)"'),
        (INK, 25, ""),
        ("#ddd7c8", 22.4, ""),
        ("#7d776a", 22.4, 'stroke-dasharray="3.6 7.2" stroke-dashoffset="-3.6"'),
        ("#5c564b", 13.5, ""),
        ("#b9b2a2", 12, ""),
    )
    return works.strokes(path, layers, "butt")


def _span(grid: Grid, at: int, water: set[int]) -> int:
    """How to turn a bridge over open water so that it points at the most land."""
    dry = [each != NOWHERE and each not in water for each in grid.toward[at]]
    return 60 * max(range(3), key=lambda way: dry[way] + dry[way + 3]) + 90


def _names(grid: Grid, looks: dict[int, _GroundStyle], named: bool) -> Iterator[str]:
    yield f'<g class="hex-names" font-family="{SANS}" font-size="10.5" text-anchor="middle" fill="#453c25">'
    for at, look in looks.items():
        x, y = hex_centre(grid, at)
        style = f' fill="{PAPER}"' if look.arts & {"underdark", "water", "wall"} else ""
        if not style and look.arts & _BUSY:
            style = f' stroke="{PAPER}" stroke-opacity=".8" stroke-width="2.6" paint-order="stroke"'
        if named:
            yield f'<text x="{number(x)}" y="{number(y - 32.5)}"{style}>{grid.names[at]}</text>'
        if look.lettering:
            yield (
                f'<text x="{number(x)}" y="{number(y + 37)}" font-size="17" font-weight="700"{style}>'
                f"{text(look.lettering)}</text>"
            )
    yield "</g>"


def _hexes(defs: Defs, grid: Grid, hexes: Collection[int], opacity: float) -> str:
    outline = f'<polygon points="{HEX_POINTS}"/>'
    uses = "".join(
        defs.use("hex", outline, hex_centre(grid, at), f'class="hex" data-hex="{grid.names[at]}"')
        for at in hexes
    )
    style = f'fill="none" stroke="#3d3520" stroke-opacity="{opacity}" stroke-width="1.1" pointer-events="all"'
    return f"<g {style}>{uses}</g>"
