"""The rules: in its side's turn each ship may sail once, and then fire once."""

from dataclasses import dataclass

from wartable.engine.dice import Line, Pool, Roll
from wartable.engine.errors import IllegalOrder
from wartable.engine.hexes import NOWHERE
from wartable.engine.lands import Land
from wartable.engine.moves import Mover, Walk
from wartable.engine.paths import IMPASSABLE, MoveCosts
from wartable.engine.pieces import Piece
from wartable.engine.state import State
from wartable.engine.steps import Purpose, Step, Steps
from wartable.engine.verbs import Verb, Verbs
from wartable.rulesets.interface.house_rules import house_rule


@dataclass(frozen=True)
class HouseRules:
    rounds: int = house_rule(12, "The round after which objectives decide.", 1, 100)
    hit_on: int = house_rule(4, "The lowest face of a d6 that hits.", 2, 6)


@dataclass(frozen=True, eq=False)
class Water(Land):
    dry: bool = False


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    hull: int
    guns: int
    speed: int


class Ship(Piece):
    def __init__(self, index, id, side, team, kind):
        super().__init__(index, id, side, team)
        self.kind = kind
        self.hull = kind.hull
        self.moved = self.fired = False

    def copy(self):
        twin = Ship(self.index, self.id, self.side, self.team, self.kind)
        self.copy_to(twin)
        twin.hull, twin.moved, twin.fired = self.hull, self.moved, self.fired
        return twin


class Sea(State):
    def __init__(self, board, sides, teams, rules):
        super().__init__(board, sides, teams)
        self.rules = rules

    def copy(self):
        twin = Sea(self.board, self.sides, self.teams, self.rules)
        self.copy_to(twin)
        twin.units = [ship.copy() for ship in self.units]
        return twin

    def verbs(self):
        return VERBS

    def mover(self, ship):
        enter = [IMPASSABLE if ground.terrain.dry else 1 for ground in self.board.ground]
        return Mover(self, ship, MoveCosts(self.board.grid, [0] * len(enter), enter), ship.kind.speed)

    def may_stand(self, ship, at):
        return not self.board.ground[at].terrain.dry

    def require_able(self, ship, verb):
        super().require_able(ship, verb)
        if ship.fired or (ship.moved and verb.name == "move"):
            raise IllegalOrder(f"{ship} cannot {verb.name} again in this turn.", "broadside")

    def turn_ends(self):
        for ship in self.units:
            ship.moved = ship.fired = False

    def last_round(self):
        return self.rules.rounds


def broadside(ship, distance):
    """The dice, with the lines that explain them."""
    lines = [Line(f"{ship.kind.guns} guns", "broadside")]
    if distance > 1:
        lines.append(Line("halved at long range", "broadside"))
    return Pool(ship.kind.guns if distance == 1 else (ship.kind.guns + 1) // 2, tuple(lines))


@dataclass
class Sailed(Step):
    ship: int

    def run(self, sea):
        sea.units[self.ship].moved = True


@dataclass
class Fire(Step):
    ship: int
    target: int
    pool: Pool

    def pause(self, sea):
        # A side may concede while the dice are in the air.
        afloat = NOWHERE not in (sea.units[self.ship].at, sea.units[self.target].at)
        return Roll(sea.units[self.ship].side, self.pool.dice, 6, sea.rules.hit_on) if afloat else None

    def purpose(self, sea):
        ids = sea.units[self.ship].id, sea.units[self.target].id
        return Purpose("{} fires on {}".format(*ids), "broadside", ids, self.pool)

    def rolled(self, sea, faces, hits):
        ship, target = sea.units[self.ship], sea.units[self.target]
        lost = min(hits, target.hull)
        ship.fired, ship.dealt, target.hull = True, ship.dealt + lost, target.hull - lost
        sea.tell("loss", "broadside", "{} lost {} hull to {}.", target, lost, ship, amount=lost)
        if not target.hull:
            sea.tell("fall", "broadside", "{} sank.", target, hexes=(target.at,))
            sea.remove(target, "sunk")


def plan_move(sea, ship, hexes):
    return Steps((Walk(ship.index, sea.mover(ship).path(hexes)), Sailed(ship.index)))


def plan_attack(sea, ship, words):
    target = sea.unit(words[0])
    distance = sea.board.grid.distance(ship.at, target.at)
    if target not in sea.enemies(ship) or distance > 2:
        raise IllegalOrder(f"{ship} can fire only on an enemy within 2 hexes.", "broadside")
    return Fire(ship.index, target.index, broadside(ship, distance))


def destinations(sea, ship):
    return sea.mover(ship).wordings()


def enemies(sea, ship):
    return [(enemy.id,) for enemy in sea.enemies(ship)]


VERBS = Verbs(
    [
        Verb("move", "HEX…", "sail there", "moving", plan_move, destinations),
        Verb("attack", "ENEMY", "fire a broadside", "broadside", plan_attack, enemies),
    ]
)
