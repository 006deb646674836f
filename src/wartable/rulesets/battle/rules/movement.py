"""Moving: what it costs, where a unit can go, and what happens on the way."""

from functools import lru_cache
from typing import Final

from wartable.engine.board import Board, Ground
from wartable.engine.errors import IllegalOrder
from wartable.engine.moves import Mover
from wartable.engine.orders import Words
from wartable.engine.paths import IMPASSABLE, MoveCosts, Path, Reach
from wartable.engine.pieces import Piece
from wartable.engine.steps import Step
from wartable.engine.verbs import Verb
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.morale import SETTLE, Settle
from wartable.rulesets.battle.rules.state import HIDING, Battle
from wartable.rulesets.battle.rules.terrain import Terrain, is_deep, is_paved
from wartable.rulesets.battle.rules.unit import BENT, STILL, Activation, Unit
from wartable.rulesets.battle.rules.verbs import Do, require_unengaged
from wartable.rulesets.battle.rules.works import NOTHING


def exit_cost(kit: Kit, swims: bool, ground: Ground[Terrain]) -> int:
    if kit.flies or is_paved(ground):
        return 1
    cost = 1
    for land in ground.lands:
        at_ease = (swims and land.swimmable) or (land is ground.terrain and land.name in kit.at_home)
        cost = max(cost, 1 if at_ease else land.cost)
    for trait in kit.traits:
        cost = trait.exit_cost(cost, ground)
    return max(cost, 1)


def may_stand(board: Board[Terrain], closed: frozenset[int], kit: Kit, swims: bool, at: int) -> bool:
    """`closed` is the hexes of wall that are not its team's."""
    return kit.flies or (at not in closed and _bears(kit, swims, board.ground[at]))


def _bears(kit: Kit, swims: bool, ground: Ground[Terrain]) -> bool:
    return swims or kit.flies or not is_deep(ground)


@lru_cache(maxsize=512)
def move_costs_for(board: Board[Terrain], closed: frozenset[int], kit: Kit, swims: bool) -> MoveCosts:
    costs = tuple(
        (ground, exit_cost(kit, swims, ground), 0 if _bears(kit, swims, ground) else IMPASSABLE)
        for ground in dict.fromkeys(board.ground)
    )
    return _shared_costs(board, NOTHING if kit.flies else closed, costs)


@lru_cache(maxsize=64)
def _shared_costs(
    board: Board[Terrain], closed: frozenset[int], costs: tuple[tuple[Ground[Terrain], int, int], ...]
) -> MoveCosts:
    """Kits that pay the same everywhere share one MoveCosts, and so whatever bots work out from it."""
    leave = {ground: cost for ground, cost, _ in costs}
    enter = {ground: cost for ground, _, cost in costs}
    return MoveCosts(
        board.grid,
        [leave[each] for each in board.ground],
        [IMPASSABLE if at in closed else enter[each] for at, each in enumerate(board.ground)],
    )


def move_costs(state: Battle, unit: Unit, kit: Kit | None = None) -> MoveCosts:
    """With the traits that work for it now, unless it is given others."""
    closed = state.works.closed_to(unit.team)
    return move_costs_for(state.board, closed, kit or state.working(unit), unit.profile.kind.swims)


def may_enter(state: Battle, unit: Unit, kit: Kit, at: int) -> bool:
    return may_stand(state.board, state.works.closed_to(unit.team), kit, unit.profile.kind.swims, at)


def walled_out(state: Battle, unit: Unit, at: int) -> IllegalOrder | None:
    """The refusal for a hex of wall that is not its team's."""
    if at not in state.works.closed_to(unit.team):
        return None
    name = state.works.called(state.board.grid, at)
    return IllegalOrder(f"{unit} can get on to {name} only from the air, by a climb or by a breach.", "walls")


class BattleMover(Mover):
    """A unit pays to leave a hex, passes over enemies if it flies, and prefers a straight way."""

    __slots__ = ("battle", "flies", "left", "unit")

    def __init__(self, state: Battle, unit: Unit, activation: Activation) -> None:
        kit = state.working(unit)
        costs = move_costs(state, unit, kit)
        #: Its speed without its bank.
        self.left = max(kit.speed(unit.profile.kind.speed) - activation.spent, 0)
        Mover.__init__(self, state, unit, costs, self.left + _from_bank(unit, costs))
        self.battle = state
        self.unit = unit
        self.flies = kit.flies

    @property
    def can_leave(self) -> bool:
        return self.speed >= self.costs.leave[self.unit.at]

    def blocked_by(self, other: Piece) -> bool:
        return not self.flies and other.team != self.piece.team and not other.hidden

    def may_return(self) -> bool:
        return True

    def way_to(self, end: int, within: Reach) -> Path:
        """Of equally cheap ways it takes a straight one, which some orders need."""
        start = self.piece.at
        line = self.field.board.grid.straight(start, end)
        passable = line and all(at in within.costs for at in line)
        return line if passable and self.costs.cost(start, line) == within.costs[end] else within.path(end)

    def no_entry(self, at: int) -> IllegalOrder:
        place = f"{self.field.board.grid.names[at]} ({self.field.board.ground[at].name})"
        in_water = IllegalOrder(f"{self.piece} can neither swim nor fly, so cannot enter {place}.", "water")
        return walled_out(self.battle, self.unit, at) or in_water

    def too_far(self, end: int, cost: int) -> str:
        hint = " It may bank what it has towards leaving its hex." if self.left and not self.can_leave else ""
        return super().too_far(end, cost) + hint


def _from_bank(unit: Unit, costs: MoveCosts) -> int:
    """The bank counts only towards leaving the hex where it was saved."""
    return unit.bank and min(unit.bank, costs.leave[unit.at])


def _free_mover(state: Battle, unit: Unit) -> BattleMover:
    """Refuses a unit that cannot move at all."""
    require_unengaged(unit, "move", "moving")
    if unit.sunk:
        raise IllegalOrder(f"{unit} sank, and cannot move.", "water")
    activation = state.activation_of(unit)
    if not activation.may_move:
        raise IllegalOrder(f"{unit} can move no more in this activation.", "activation")
    return BattleMover(state, unit, activation)


def _plan_move(state: Battle, unit: Unit, hexes: Path) -> Step:
    return Do(_walk, unit.index, _free_mover(state, unit).path(hexes))


def _walk(state: Battle, unit: Unit, path: Path) -> None:
    activation = state.activation_of(unit)
    kit = state.working(unit)
    costs = move_costs(state, unit, kit)
    path, lurker = _until_blocked(state, unit, path, kit.flies)
    start = before = unit.at
    if path:
        activation.spent += costs.cost(start, path) - _from_bank(unit, costs)
        grid = state.board.grid
        for at in path:
            unit.facing = facing = grid.direction(before, at)
            if activation.line != facing:
                activation.line = facing if activation.line == STILL else BENT
            before = at
        unit.bank = 0
        unit.set_lift(kit.lift)
        state.place(unit, before)
        if state.log is not None:
            state.tell("move", "moving", "{} moved to {}.", unit, grid.names[before], hexes=(start, *path))
        if unit.hidden and not all(kit.conceals(state.board.ground[at]) for at in path):
            state.reveal(unit)
    if lurker is not None:
        activation.halt()
        state.reveal(lurker)
        state.tell(HIDING, HIDING, "{} ran into {} and stopped.", unit, lurker, detail=True)
    state.push(SETTLE if lurker is not None else Settle(_touched(state, unit, start)))


def _touched(state: Battle, unit: Unit, start: int) -> tuple[int, ...] | None:
    """The units that a move can have affected, or None if a zone may have carried that to others."""
    for zone in state.zones:
        if zone.unit == unit.index or zone.stops(state, unit.at, None):
            return None
    if not unit.kit.radiates:
        return (unit.index,)
    return tuple([each.index for each in (unit, *state.neighbours(start), *state.neighbours(unit.at))])


def _until_blocked(state: Battle, unit: Unit, path: Path, flies: bool) -> tuple[Path, Unit | None]:
    """The part of a path that can really be walked, and the hidden enemy that cut it short."""
    for steps, at in enumerate(path):
        other = state.unit_at(at)
        if other is not None and other.team != unit.team and (not flies or steps == len(path) - 1):
            while steps and state.unit_at(path[steps - 1]) not in (None, unit):
                steps -= 1
            return path[:steps], other
    return path, None


def _destinations(state: Battle, unit: Unit) -> list[Words]:
    stuck = unit.engaged or unit.sunk or not state.activation_of(unit).may_move
    return [] if stuck else state.mover(unit).wordings()


def _plan_bank(state: Battle, unit: Unit, words: Words) -> Step:
    mover = _free_mover(state, unit)
    if mover.can_leave:
        raise IllegalOrder(f"{unit} can pay to leave its hex, so cannot bank.", "banking")
    if not mover.left:
        raise IllegalOrder(f"No speed is left for {unit} to bank.", "banking")
    return Do(_bank, unit.index, mover.left)


def _bank(state: Battle, unit: Unit, speed: int) -> None:
    unit.bank += speed
    activation = state.activation_of(unit)
    activation.spent += speed
    activation.may_move = False
    state.tell("bank", "banking", "{} banked {} speed, making {}.", unit, speed, unit.bank)


def take_footing(state: Battle, unit: Unit) -> None:
    """Keeps a unit that finds itself on water aloft if it can fly, and sinks it if it cannot."""
    afloat = unit.profile.kind.swims or not is_deep(state.board.ground[unit.at])
    aloft = unit.marks.lift is not None or not (afloat or unit.sunk)
    unit.set_lift(state.working(unit).lift if aloft else None)
    sinks = not afloat and unit.marks.lift is None
    if sinks and not unit.sunk:
        state.tell("sink", "water", "{} sank.", unit, hexes=(unit.at,), detail=True)
    unit.sunk = sinks


VERBS: Final[tuple[Verb, ...]] = (
    Verb(
        "move",
        "HEX…",
        "go there by the cheapest way, or name every hex",
        "moving",
        _plan_move,
        _destinations,
        all_legal=True,
    ),
    Verb("bank", "", "save up speed to leave a hex that costs too much", "banking", _plan_bank),
)
