"""A battle at one pause, and the questions about it that every rule asks."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from wartable.engine.board import Board, Ground
from wartable.engine.dice import Roll
from wartable.engine.errors import IllegalOrder
from wartable.engine.heroes import LEADING, SAFE, Hero
from wartable.engine.hexes import NOWHERE
from wartable.engine.log import EVERYONE
from wartable.engine.missions.mission import NO_MISSION
from wartable.engine.names import Named
from wartable.engine.pieces import NOBODY, Side
from wartable.engine.state import State
from wartable.engine.steps import Decision
from wartable.rulesets.battle.rules.house import HouseRules
from wartable.rulesets.battle.rules.kit import Kit, Trait
from wartable.rulesets.battle.rules.lasting import Lasting
from wartable.rulesets.battle.rules.pools import Posture, posture_of
from wartable.rulesets.battle.rules.roster import NO_LEADER, Leader, Profile
from wartable.rulesets.battle.rules.terrain import Terrain
from wartable.rulesets.battle.rules.unit import ANNIHILATED, Activation, Unit
from wartable.rulesets.battle.rules.works import NO_WORKS, Works, spread, structures, without
from wartable.rulesets.interface.view_models import Badge

#: The section of the rulebook that explains hiding, whatever has hidden the unit.
HIDING: Final = "ambush"


@dataclass(eq=False)
class Zone:
    """Something that a unit keeps up round itself, while it is on the map and in sight. It never changes."""

    unit: int
    rule: str

    def stops(self, state: Battle, at: int, shooting_at: Unit | None) -> tuple[str, ...]:
        """The traits that it keeps from working on a hex."""
        return ()

    def badges(self) -> list[Badge]:
        """What its unit's counter shows of it."""
        return []


@dataclass(frozen=True, eq=False)
class Hooks:
    """What traits do in every battle, also to units that lack them. Each tuple is called in its order."""

    #: Called once `turn` has been set, before the side's units are readied.
    turn_begins: tuple[Callable[[Battle], None], ...]
    #: Called when the side whose turn it is has given its last order.
    turn_ends: tuple[Callable[[Battle], None], ...]
    #: Called after the melee phase's losses, break tests and drowning.
    melee_ends: tuple[Callable[[Battle], None], ...]
    #: Called when no unit is left broken, with `Settle.touched`.
    settled: tuple[Callable[[Battle, tuple[int, ...] | None], None], ...]
    #: Called with the hits that got through to a unit, and returns those that still do.
    hit: tuple[Callable[[Battle, Unit, int], int], ...]
    #: Called when a unit has been given another set of traits.
    refitted: tuple[Callable[[Battle, Unit], None], ...]


@dataclass(frozen=True, eq=False)
class Setup:
    """What the scenario fixes for the whole battle."""

    rules: HouseRules
    commanders: tuple[Leader, ...]
    #: For each side, how many units it may activate in a turn, or None for all.
    activations: tuple[int | None, ...]
    #: Every formation that there is, and every trait, by each name that it goes by.
    formations: Named[str]
    trait_names: Named[tuple[str, ...]]
    #: The profile of a new unit of a named kind under a commander.
    recruit: Callable[[str, Leader], Profile]
    #: A profile under another commander, with another leader if any, and with these traits lent to it.
    reprofile: Callable[[Profile, Leader, Leader | None, tuple[str, ...]], Profile]
    has_auras: bool
    hooks: Hooks


class Battle(State[Unit, Terrain]):
    """A battle's data at one pause. PlayableBattle adds the round and the orders."""

    __slots__ = ("activation", "lasting", "rules", "setup", "tally", "targets", "works", "zones")

    def __init__(
        self,
        board: Board[Terrain],
        sides: tuple[Side, ...],
        teams: tuple[str, ...],
        setup: Setup,
        occupants: list[int] | None = None,
    ) -> None:
        super().__init__(board, sides, teams, occupants)
        self.setup = setup
        self.rules = setup.rules
        self.zoom = setup.rules.zoom
        self.activation: Activation | None = None
        self.works = NO_WORKS
        #: Oldest first.
        self.zones: tuple[Zone, ...] = ()
        #: What powers have left behind, oldest first.
        self.lasting: tuple[Lasting, ...] = ()
        #: The hits of pools that have been rolled and not yet used.
        self.tally: list[int] = []
        #: The targets chosen for this melee phase, by unit.
        self.targets: dict[int, tuple[int, ...]] = {}

    @abstractmethod
    def blank(self) -> Battle:
        """A battle that shares the map, sides, setup and `occupants`, and has yet to be given its units."""

    def copy(self) -> Battle:
        twin = self.blank()
        self.copy_to(twin)
        twin.units = [unit.copy() for unit in self.units]
        twin.activation = self.activation and self.activation.copy()
        twin.works = self.works
        twin.zones = self.zones
        twin.lasting = self.lasting
        twin.tally = self.tally.copy()
        twin.targets = self.targets
        return twin

    def in_sight(self, team: int) -> Battle:
        unseen = self._unseen_by(team)
        # A mission would have a copy made of this state, which costs more than a view does.
        if not (unseen or self.stack or self.heroes) and self.mission is NO_MISSION:
            return self
        view = self.blank()
        view.ids = self.ids
        view.holders = self.holders
        view.initiative = self.initiative
        view.round = self.round
        view.turn = self.turn
        view.zoomed = self.zoomed
        view.works = self.works
        view.zones = self.zones
        view.lasting = self.lasting
        if self.heroes:
            view.heroes = self._heroes_known_to(team)
        view.units = self.units
        if unseen:
            view.units = self.units.copy()
            view.occupants = self.occupants.copy()
            for unit in unseen:
                view.units[unit.index] = unit.unseen()
                view.occupants[unit.at] = NOBODY
        if self.activation is not None and self.units[self.activation.unit].visible_to(team):
            view.activation = self.activation
        secret = isinstance(self.waiting, Roll) and self.waiting.secret
        if secret and self.purpose().audience not in (EVERYONE, team):
            view.waiting = Decision(self.turn)
        else:
            # Only the step that is waiting: those beneath it may tell of what is hidden.
            view.waiting = self.waiting
            view.stack = self.stack[-1:]
            for index, foes in self.targets.items():
                if self.units[index].team == team:
                    view.targets[index] = foes
        return view

    def _unseen_by(self, team: int) -> list[Unit]:
        if not self.round:
            return [unit for unit in self.units if not unit.visible_to(team)]
        unseen = []
        for unit in self.units:
            if unit.hidden and unit.team != team:
                unseen.append(unit)
        return unseen

    def _heroes_known_to(self, team: int) -> tuple[Hero, ...]:
        """A hero is a secret while their unit is one. A commander is known with any of their side."""
        known, units = [], self.units
        for hero in self.heroes:
            side = hero.side
            if side == NOBODY:
                known += [hero] if hero.person.player else []
            elif self.sides[side].team == team or (hero.unit != NOBODY and units[hero.unit].known_to(team)):
                known.append(hero)
            elif (hero.commands or hero.unit == NOBODY) and any(
                unit.side == side and unit.known_to(team) for unit in units
            ):
                afar = hero._replace(status=SAFE, unit=NOBODY) if hero.status == LEADING else hero
                known.append(afar._replace(uses={}))
        return tuple(known)

    # Leaders.

    def commander(self, side: int) -> Leader:
        """Whose saves a side's units use: nobody's, while a commander who took the field is out of it."""
        for hero in self.heroes:
            if hero.commands and hero.side == side and not hero.in_battle:
                return NO_LEADER
        return self.setup.commanders[side]

    def is_summoned(self, unit: Unit) -> bool:
        return any(each.summoned and each.unit == unit.index for each in self.lasting)

    def wants_leader(self, unit: Unit) -> bool:
        return not unit.profile.led and not self.is_summoned(unit)

    def tell_of_leader(self, unit: Unit, text: str) -> None:
        """Names a leader who is no hero, and so shares the unit's end with no roll."""
        if unit.profile.led and unit.profile.leader.name and self.hero_with(unit) is None:
            self.tell("leader", "leaders", text, unit.profile.leader.name, unit)

    def remove(self, unit: Unit, status: str) -> None:
        if status == ANNIHILATED:
            self.tell_of_leader(unit, "{} fell with {}.")
        super().remove(unit, status)

    # Which traits work.

    def working(self, unit: Unit, shooting_at: Unit | None = None) -> Kit:
        """The traits that work for this unit, here and now."""
        if not self.zones and not self.setup.has_auras:
            return unit.kit
        auras = self._auras_on(unit) if self.setup.has_auras else ()
        stopped = self._stopped_at(unit.at, shooting_at)
        return unit.profile.loadout.kit(unit.formation, unit.marks.in_use, stopped, auras)

    def working_in(self, unit: Unit, formation: str) -> Kit:
        """Those of its own traits that would work here in another formation."""
        stopped = self._stopped_at(unit.at, None) if self.zones else ()
        return unit.profile.loadout.kit(formation, unit.marks.in_use, stopped)

    def works_on(self, trait: str, unit: Unit) -> bool:
        """Whether a trait, the unit's own or another's, can have any effect where the unit stands."""
        return not self.zones or trait not in self._stopped_at(unit.at, None)

    def require_works_on(self, trait: str, unit: Unit) -> None:
        for zone in self.zones:
            if trait in zone.stops(self, unit.at, None):
                raise IllegalOrder(f"{trait} is cancelled here for {unit}.", zone.rule)

    def _stopped_at(self, at: int, shooting_at: Unit | None) -> tuple[str, ...]:
        stopped: tuple[str, ...] = ()
        for zone in self.zones:
            stopped += zone.stops(self, at, shooting_at)
        return stopped

    def _auras_on(self, unit: Unit) -> tuple[Trait, ...]:
        auras: dict[str, Trait] = {}
        for other in self.neighbours(unit.at) if unit.at != NOWHERE else ():
            if other.profile.loadout.has_aura and not other.hidden:
                for trait in other.kit.traits:
                    aura = trait.aura(other.team == unit.team)
                    if aura is not None and self.works_on(trait.name, other):
                        auras[f"{trait.name}/{other.team == unit.team}"] = aura
        return tuple(auras[key] for key in sorted(auras))

    def posture(self, unit: Unit, shooting_at: Unit | None = None) -> Posture:
        # Asked more than anything else, so it spares the calls that could change nothing.
        kit = self.working(unit, shooting_at) if self.zones or self.setup.has_auras else unit.kit
        marks, at, ground = unit.marks, unit.at, None
        if marks.lift is None or not kit.flies:
            walled = self.works.walled and at in self.works.barriers
            ground = self.ground_for(unit.team, at) if walled else self.board.ground[at]
        return posture_of(unit.profile.kind, kit, unit.morale, ground, marks.in_pools)

    # Walls, gates and bridges.

    def ground_for(self, team: int, at: int) -> Ground[Terrain]:
        """The ground that a team fights from on a hex. A wall gives nothing to its enemies."""
        if self.works.walled and at in self.works.closed_to(team):
            return without(self.board, self.board.ground[at], self.works.standing[at])
        return self.board.ground[at]

    def screened(self, kit: Kit, at: int, target: Unit) -> bool:
        """Whether a wall keeps a volley from a hex off its target."""
        if not self.works.walled or kit.lobs or kit.flies or target.marks.lift is not None:
            return False
        return self.works.block(self.board.grid, at, target.at)

    def out_of_reach(self, unit: Unit, at: int, target: Unit) -> bool:
        """Whether an enemy stands on a wall, above a unit on a hex who has no way of getting at it."""
        works = self.works
        if not works.walled or target.at not in works.closed_to(unit.team) or at in works.barriers:
            return False
        return not (unit.profile.kind.climbs or self.working(unit).flies)

    def survey(self, owners: dict[int, int], damage: dict[int, int]) -> None:
        """Takes stock of the structures on the map as it is now."""
        self.works = Works(structures(self.board), owners, damage, self.sides)

    def reshaped(self, at: int) -> None:
        """Whatever is built there is whole, and a new wall belongs with the one that it joins."""
        owners, damage = self.works.owners, self.works.damage
        joined = [each for each in (at, *self.board.grid.around[at]) if each in owners]
        self.survey(spread(self.board, owners, joined), {each: damage[each] for each in damage if each != at})

    # Other questions.

    def activation_of(self, unit: Unit) -> Activation:
        """Its activation so far, or a fresh one if it is not the unit in hand."""
        activation = self.activation
        if activation is not None and activation.unit == unit.index:
            return activation
        fresh = Activation(unit.index)
        if unit.marks.halted:
            fresh.halt()
        return fresh

    def in_hand(self, unit: Unit) -> bool:
        activation = self.activation
        return activation is not None and activation.unit == unit.index

    def activations_left(self) -> int | None:
        limit = self.setup.activations[self.turn]
        return None if limit is None else max(limit - sum(unit.acted for unit in self.units), 0)

    def in_initiative(self, units: list[Unit]) -> list[Unit]:
        """Sorts units by their sides' order of play, then as the scenario lists them."""
        if len(units) < 2:
            return units
        order = self.initiative or range(len(self.sides))
        return sorted(units, key=lambda unit: (order.index(unit.side), unit.index))

    # Changes that several rules make.

    def hide(self, unit: Unit) -> None:
        """Hides a unit. It loses its hold on every other, since that would give it away."""
        unit.hidden = True
        unit.last_seen = (unit.at, unit.morale)
        self.release(unit)
        self.end_zones(unit)

    def reveal(self, unit: Unit) -> bool:
        """Brings a unit out of hiding, and says whether it was hidden. If so, settling must follow."""
        if not unit.hidden:
            return False
        unit.hidden = False
        place = self.board.grid.names[unit.at]
        self.tell("reveal", HIDING, "{} came out of hiding at {}.", unit, place, hexes=(unit.at,))
        return True

    def reveal_blockers(self, unit: Unit, tried: Iterable[int]) -> None:
        """Reveals hidden enemies on the hexes tried before a unit's own: its landing has given them away."""
        for at in tried:
            other = self.unit_at(at)
            if other is unit:
                return
            if other is not None and other.team != unit.team:
                self.reveal(other)

    def release(self, unit: Unit) -> None:
        """Ends all of a unit's engagements."""
        for index in unit.engaged:
            enemy = self.units[index]
            enemy.engaged = tuple(each for each in enemy.engaged if each != unit.index)
        unit.engaged = ()

    def end_zones(self, unit: Unit) -> None:
        self.zones = tuple(each for each in self.zones if each.unit != unit.index)

    def unit_leaves(self, unit: Unit) -> None:
        self.release(unit)
        self.end_zones(unit)
        # What it is owed comes back, but a routed unit has nothing left to get it back with.
        if unit.morale:
            unit.morale = min(unit.morale + unit.marks.owed, unit.profile.starting_morale)
        unit.set_marks([mark for mark in unit.marks.each if mark.outlasts_map()])
        unit.sunk = False
        unit.bank = 0
