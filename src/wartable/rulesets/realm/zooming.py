"""An attack fought out as a battle: the armies and the ground going down, and the losses coming back."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import floor
from typing import Annotated, Final, cast

from wartable.engine import limits
from wartable.engine.errors import KeyPath
from wartable.engine.hexes import NOWHERE
from wartable.engine.names import Named, fold, listed
from wartable.engine.pieces import IN_PLAY, WITHDRAWN
from wartable.rulesets.base.keys import between
from wartable.rulesets.base.schema import Name, Spec, read
from wartable.rulesets.base.zooming import bundled_mappings, hero_entry, land_specs, mix_of
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Catalog, Document, Scenario
from wartable.rulesets.interface.zooming import Encounter, Force, Mix, Patch, Toll, Troop, Zooming
from wartable.rulesets.realm.rules.roster import Kind
from wartable.rulesets.realm.rules.state import Realm
from wartable.rulesets.realm.rules.unit import Unit
from wartable.rulesets.realm.schema.armies import heroes_with, without_leader
from wartable.rulesets.realm.schema.catalog import RealmCatalog

_ROUNDS: Final = 8
_SIEGE_ROUNDS: Final = 12
#: Where each fighter's neighbours lie on the field, clockwise from the other fighter's hex.
_ROUND_DEFENDER: Final = ((0.25, 0.5), (0.5, -0.1), (1.0, -0.1), None, (1.0, 1.1), (0.5, 1.1))
_ROUND_ATTACKER: Final = (None, None, (0.0, 1.1), None, (0.0, -0.1), None)
_DEFENDER: Final = (0.75, 0.5)
#: What a land or a building is up close, if nothing says.
_ROUGH: Final[Mix] = {"hills": 25}
_HOUSES: Final[Mix] = {"town": 10}
#: How many units a derived army has besides its vanguard.
_LINE: Final = 3


class RealmZooming(Zooming[Realm]):
    """Turns an attack into a battle."""

    into = "battle"
    packs = ("kingdoms", "classes")
    nouns = ("battle", "war")
    has_armies = True

    def encounter(self, scenario: Scenario, state: Realm, ids: Sequence[str], below: Catalog) -> Encounter:
        *attackers, target = units = [state.unit(id) for id in ids]
        catalog = cast(RealmCatalog, scenario.catalog)
        mustering = _Mustering(scenario, state, below)
        siege = target.at in state.holdings and state.holdings[target.at].is_seat
        rounds = _SIEGE_ROUNDS if siege else _ROUNDS
        engines = [{"unit": name} for name in _bundled()["siege train"] if siege]
        forces = tuple(
            Force(
                unit.id, mustering.troops(unit, unit is not target), engines if unit is attackers[0] else ()
            )
            for unit in units
        )
        attacking, defending = (state.sides[unit.side].name for unit in (attackers[0], target))
        places = [place for place in state.mission.places if target.at in place.area]
        place = (
            min(places, key=lambda each: len(each.hexes)).words
            if places
            else state.board.grid.names[target.at]
        )
        *coming, holding = [unit.name or unit.kind.name for unit in units]
        commanders = {
            hero.side: {"commander": hero.name}
            for unit in units[::-1]
            for hero in heroes_with(state, unit)[:1]
        }
        return Encounter(
            name=f"The {'siege' if siege else 'battle'} of {place}"[:80],
            briefing=(
                f"{attacking} attacks with {listed(coming)}, and {defending} defends with {holding}. "
                f"Whoever holds the flag after round {rounds} wins."
            ),
            forces=forces,
            heroes=[hero_entry(scenario, state, hero) for unit in units for hero in heroes_with(state, unit)],
            patches=tuple(
                Patch(*spot, tuple(_mixes(state, catalog, at, below)))
                for at, spot in _surroundings(state, attackers[0].at, target.at)
            ),
            size=(11, 9),
            depth=3,
            prize=8,
            rounds=rounds,
            deploys=True,
            pack={"units": list(mustering.derived.values()), "features": [_bundled()["earthworks"]]},
            sides=commanders,
            works="earthworks" if target.defending else "",
            walls=("wall", "gate") if siege else None,
        )

    def loss(self, state: Realm, id: str, toll: Toll) -> int:
        strength = state.unit(id).strength
        began = sum(troop["morale"] for troop, _ in toll.troops)
        left = sum(survivor["morale"] for _, survivor in toll.troops if survivor)
        if not left:
            return strength
        # Rounding never destroys a unit that has survivors.
        in_proportion = min(_rounded(Fraction(strength * (began - left), began)), strength - 1)
        return max(in_proportion, int(toll.beaten))

    def army(self, state: Realm, id: str, toll: Toll) -> list[Troop] | None:
        army = state.unit(id).army
        if not army:
            return None
        return [
            # It keeps its own id, and whatever the battle knows nothing of.
            {key: value for key, value in own.items() if key == "id" or key not in began}
            | without(survivor, "id")
            for own, (began, survivor) in zip(army, toll.troops, strict=True)
            if survivor
        ]

    def quarter(self, state: Realm, id: str, troops: list[Troop], share: Fraction) -> None:
        unit = state.unit(id)
        unit.strength = min(max(_rounded(unit.kind.strength * share), 1), unit.kind.strength)
        unit.army, unit.mustered_at = troops, unit.strength

    def quartered(self, scenario: Scenario, state: Realm, id: str, below: Catalog) -> list[Troop]:
        unit = state.unit(id)
        alive = unit.status in IN_PLAY or unit.status == WITHDRAWN
        return _Mustering(scenario, state, below).troops(unit, False) if alive and unit.army else []

    def written_troops(self, scenario: Scenario) -> Iterable[tuple[KeyPath, Sequence[Troop]]]:
        for kind in scenario.catalog.document["units"]:
            for key in ("army", "vanguard"):
                if key in kind:
                    yield ("pack", "units", kind["name"], key), kind[key]
        for side, entry in enumerate(scenario.document["sides"]):
            for index, placed in enumerate(entry.get("units", ())):
                if "army" in placed:
                    yield ("sides", side, "units", index, "army"), placed["army"]


def _bundled() -> Document:
    return bundled_mappings(__package__)


def _rounded(value: Fraction | float) -> int:
    return floor(value + Fraction(1, 2))


class _Counted(Spec):
    """The keys of an army's unit that a war reads for itself. In a save, nothing has checked them."""

    unit: Name
    id: Name | None = None
    morale: Annotated[int, between(0, limits.POOL_DICE)] = 0
    rested_morale: Annotated[int, between(0, limits.POOL_DICE)] = 0


class _Mustering:
    """Makes the battle's units of a war's, and keeps the kinds that it has had to derive."""

    def __init__(self, scenario: Scenario, state: Realm, below: Catalog) -> None:
        self._state = state
        self._specs = cast(RealmCatalog, scenario.catalog).specs["units"]
        self._bundled = cast(RealmCatalog, scenario.ruleset.format.catalog()).kinds
        self._below = Named("unit", ((kind["name"], kind) for kind in below.document["units"]))
        self.derived: dict[str, Document] = {}

    def troops(self, unit: Unit, attacking: bool) -> list[Troop]:
        """A unit's army as its strength leaves it, with its heroes."""
        if unit.army:
            for troop in unit.army:
                read(_Counted, {key: troop[key] for key in troop.keys() & _Counted.model_fields.keys()})
            troops = self._worn(unit.army, Fraction(unit.strength, unit.mustered_at or unit.kind.strength))
        else:
            line, vanguard = self._usual(unit.kind)
            troops = self._thinned([*vanguard, *line] if attacking else line, unit)
        return _led(troops, [hero.name for hero in heroes_with(self._state, unit)])

    def _usual(self, kind: Kind) -> tuple[list[Troop], list[Troop]]:
        """A kind's army and its vanguard: as its pack says, as is bundled, or else from its dice."""
        spec, armies = self._specs[kind.name], _bundled()["armies"]
        if spec.army:
            return spec.army, spec.vanguard
        original = self._bundled[kind.name] if kind.name in armies else None
        if original and (original.attack, original.defense) == (kind.attack, kind.defense):
            line, vanguard = (
                [{"unit": each} if isinstance(each, str) else each for each in armies[kind.name].get(key, ())]
                for key in ("army", "vanguard")
            )
            return line, spec.vanguard or vanguard
        return self._derive(kind, spec.vanguard)

    def _derive(self, kind: Kind, vanguard: list[Troop]) -> tuple[list[Troop], list[Troop]]:
        """Its defense dice make its soldiers, and its attack dice say how many more come when it attacks."""
        dice = min(max(_rounded((kind.defense.mean - 4) / 2), 0), 20)
        name = kind.name if kind.name not in self._below else f"{kind.name[:70]} Company"
        self.derived[name] = {
            "name": name,
            "morale": 2,
            "attack": dice,
            "defense": dice,
            "speed": 4 if kind.cavalry else 2,
            "traits": ["Charge"] if kind.cavalry else [],
            "icon": kind.icon,
        }
        more = min(max(_rounded(0.5 + (kind.attack.mean - kind.defense.mean) / 3), 0), 2 * _LINE)
        return [{"unit": name}] * _LINE, vanguard or [{"unit": name}] * more

    def _full(self, troop: Troop) -> int:
        kind = self.derived.get(troop["unit"]) or self._below[troop["unit"]]
        return max(int(kind["morale"]), int(troop.get("rested_morale", 0)), int(troop.get("morale", 0)))

    def _morale(self, troop: Troop) -> int:
        return int(troop.get("morale") or self._full(troop))

    def _thinned(self, troops: Sequence[Troop], unit: Unit) -> list[Troop]:
        """As many as a share of their morale will fill, from the first."""
        left = max(_rounded(Fraction(sum(map(self._morale, troops)) * unit.strength, unit.kind.strength)), 1)
        kept = []
        for troop in troops:
            if morale := min(self._morale(troop), left):
                kept.append(troop | {"morale": morale})
                left -= morale
        return kept

    def _worn(self, troops: Sequence[Troop], share: Fraction) -> list[Troop]:
        """Real units are lost only in battle, so what dice took or rest gave back is spread among them."""
        morale, full = [self._morale(each) for each in troops], [self._full(each) for each in troops]
        wanted = min(max(_rounded(sum(morale) * share), len(troops)), sum(full))
        places = range(len(troops))
        while sum(morale) > wanted:
            morale[max(places, key=morale.__getitem__)] -= 1
        while sum(morale) < wanted:
            morale[max(places, key=lambda place: full[place] - morale[place])] += 1
        return [
            troop | {"morale": now, "rested_morale": most}
            for troop, now, most in zip(troops, morale, full, strict=True)
        ]


def _led(troops: list[Troop], heroes: list[str]) -> list[Troop]:
    """Each hero leads the unit that names them, or else the first that has no leader."""
    led = [without_leader(troop, but=heroes) for troop in troops]
    posted = [fold(str(troop.get("leader"))) for troop in led]
    unposted = [name for name in heroes if fold(name) not in posted]
    return [
        troop | {"leader": unposted.pop(0)} if unposted and "leader" not in troop else troop for troop in led
    ]


def _surroundings(state: Realm, start: int, target: int) -> Iterator[tuple[int, tuple[float, float]]]:
    """The two hexes and their neighbours, each with its place on a field where the attack runs eastward."""
    grid = state.board.grid
    yield target, _DEFENDER
    for centre, other, spots in ((target, start, _ROUND_DEFENDER), (start, target, _ROUND_ATTACKER)):
        first = grid.direction(centre, other)
        for turn, spot in enumerate(spots):
            at = grid.toward[centre][(first + turn) % 6]
            if spot:
                yield centre if at == NOWHERE else at, spot


def _mixes(state: Realm, catalog: RealmCatalog, at: int, below: Catalog) -> Iterator[Mix]:
    lands = land_specs(catalog)
    for land in state.board.ground[at].lands:
        yield mix_of(lands[land.name], _bundled()["lands"], below.legend, _ROUGH if land.effects else {})
    for building in state.holdings[at].buildings if at in state.holdings else ():
        spec = catalog.specs["buildings"][building.name]
        yield mix_of(spec, _bundled()["buildings"], below.legend, _HOUSES)
