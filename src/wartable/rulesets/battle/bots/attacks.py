"""The attacks that a unit could make this activation, each with a score in might."""

from operator import itemgetter
from typing import Final, Literal

from wartable.engine.paths import Reach
from wartable.rulesets.battle.bots.outlook import Foe, Outlook, Plan
from wartable.rulesets.battle.rules.actions import is_flanking
from wartable.rulesets.battle.rules.combat import ENGAGE
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.pools import BLAST, CHARGE, COUNTER, FLANK, MELEE, VOLLEY, Posture
from wartable.rulesets.battle.rules.traits.blaster import Blaster
from wartable.rulesets.battle.rules.traits.charge import Charge, is_ahead

_Contact = Literal["engage", "flank", "charge"]

#: A melee goes on for more than the one phase that can be counted.
_MELEE_PHASES: Final = 1.5
#: The share of an enemy's blows that a unit draws by joining a melee that is under way.
DRAWN_OFF: Final = 0.25
_HARM: Final = itemgetter(0)


def melee_plans(outlook: Outlook) -> list[Plan]:
    """The best way to close with each enemy that is within reach."""
    if outlook.nearest_distance > outlook.kind.speed + outlook.unit.bank + 1:
        return []
    best = outlook.estimates.formations(outlook.unit.profile, MELEE)[0]
    plans = _closings(outlook, best)
    return plans or (_closings(outlook, "") if best else [])


def _closings(outlook: Outlook, formation: str) -> list[Plan]:
    kit = outlook.kit(formation)
    within = outlook.reach(kit)
    reachable = outlook.budget(kit) + 1
    plans = []
    for foe in outlook.foes:
        if foe.distance <= reachable and (plan := _closing(outlook, formation, kit, within, foe)):
            plans.append(plan)
    return plans


def _closing(outlook: Outlook, formation: str, kit: Kit, within: Reach, foe: Foe) -> Plan | None:
    view, unit, target = outlook.view, outlook.unit, foe.unit
    charges, costs = kit.find(Charge) is not None, within.costs
    best_score, best_at, best_verb = 0.0, -1, ""
    best_line: tuple[int, ...] = ()
    for at in outlook.grid.around[target.at]:
        if at not in costs or not outlook.is_free(at) or view.out_of_reach(unit, at, target):
            continue
        keeps_cover = at == unit.at or not unit.hidden or kit.conceals(view.board.ground[at])
        verb: _Contact = FLANK if keeps_cover and is_flanking(view, unit, at, target) else ENGAGE
        line = charge_line(outlook, kit, within, at, target.at) if charges and verb == ENGAGE else ()
        posture = outlook.posture_at(kit, at)
        score = _melee_score(outlook, posture, foe) + (0.2 if at in view.holders else 0.0)
        opening = _opening_score(outlook, posture, foe, CHARGE if line else verb, at)
        if line and opening > 0:
            verb = CHARGE
        if opening > 0:
            score += opening
        if best_at < 0 or score > best_score:
            best_score, best_at, best_verb, best_line = score, at, verb, line
    if best_at < 0:
        return None
    path = best_line if best_verb == CHARGE else within.path(best_at)
    return Plan(best_score - _outnumbering(outlook, foe, kit, best_at), formation, path, best_verb, target)


def charge_line(outlook: Outlook, kit: Kit, within: Reach, end: int, target_at: int) -> tuple[int, ...]:
    """The straight way to a hex from which it would charge, or nothing if there is none."""
    view, unit = outlook.view, outlook.unit
    grid = view.board.grid
    line = grid.straight(unit.at, end)
    if not line or not is_ahead(grid.direction(unit.at, line[0]), grid.direction(end, target_at)):
        return ()
    passable = all(at in within.costs for at in line)
    return line if passable and outlook.move_costs(kit).cost(unit.at, line) <= outlook.budget(kit) else ()


def _melee_score(outlook: Outlook, posture: Posture, foe: Foe) -> float:
    estimates, target = outlook.estimates, foe.unit
    dealt, taken = estimates.melee(posture, foe.posture)
    if target.marks.helpless:
        taken = 0.0
    elif target.engaged:
        taken *= DRAWN_OFF
    elif foe.posture.kind.range > 2:
        # Archers that are locked in melee stop shooting.
        dealt += 0.5 * estimates.harm(VOLLEY, foe.posture, posture)
    score = _MELEE_PHASES * (dealt - taken)
    blaster = foe.posture.kit.find(Blaster)
    if blaster is not None and target.uses_left(blaster) != 0 and not target.marks.helpless:
        score -= 0.7 * estimates.harm(BLAST, foe.posture, posture)
    return score


def _opening_score(outlook: Outlook, posture: Posture, foe: Foe, verb: _Contact, at: int) -> float:
    if verb == "engage":
        return 0.0
    estimates = outlook.estimates
    own, other = estimates.beside(posture, foe.posture), estimates.beside(foe.posture, posture)
    score = estimates.harm(verb, own, other)
    if foe.unit.formation and any(
        trait.counter(outlook.view, foe.unit, at, verb) for trait in other.kit.reactive
    ):
        score -= estimates.harm(COUNTER, other, own)
    return score


def _outnumbering(outlook: Outlook, target: Foe, kit: Kit, at: int) -> float:
    """What it costs to be pinned where more enemies than friends can join in."""
    joiners = outlook.threats_to(at)
    if target in joiners:
        joiners.remove(target)
    excess = len(joiners) - outlook.friends_near(at, 3, enough=len(joiners)) if joiners else 0
    if excess <= 0:
        return 0.0
    posture = outlook.posture_at(kit, at)
    taken = sum(outlook.estimates.melee(posture, foe.posture)[1] for foe in joiners)
    return taken * excess / len(joiners) * (0.4 + outlook.caution)


def volley_plans(outlook: Outlook) -> list[Plan]:
    """The best place from which to shoot at each of the two best targets."""
    view, unit, reach = outlook.view, outlook.unit, outlook.kind.range
    if reach < 2 or outlook.nearest_distance > reach + outlook.kind.speed:
        return []
    estimates, grounds = outlook.estimates, view.board.ground
    apart, spots, kit = outlook.grid.apart, outlook.grid.spots, outlook.kit("")
    here = outlook.posture_at(kit, unit.at)
    targets = [
        (estimates.harm(VOLLEY, here, foe.posture) * (1.0 if foe.distance <= reach else 0.8), foe)
        for foe in outlook.foes
        if foe.distance <= reach + outlook.kind.speed
        and (view.rules.volley_into_melee or not foe.unit.engaged)
    ]
    if len(targets) > 1:
        targets.sort(key=_HARM, reverse=True)
    safe_here = outlook.danger(unit.at, here) == 0
    plans = []
    for harm, foe in targets:
        if safe_here and foe.distance <= reach and not view.screened(kit, unit.at, foe.unit):
            plans.append(Plan(harm, "", (), VOLLEY, foe.unit))
            break
        best_score, best_at, within = 0.0, -1, outlook.reach(kit)
        for at in within.costs:
            gap = apart[spots[at] - foe.spot]
            # Only its own hex, walls and those at long range are worth weighing.
            if gap > reach or not (gap > reach - 2 or at == unit.at or at in view.works.barriers):
                continue
            if outlook.is_free(at) and not view.screened(kit, at, foe.unit):
                posture = here if grounds[at] is here.ground else outlook.posture_at(kit, at)
                score = estimates.harm(VOLLEY, posture, foe.posture)
                if best_at < 0 or score + 0.001 * gap > best_score:
                    score -= 0.6 * outlook.danger(at, posture)
                score += 0.001 * gap
                if best_at < 0 or score > best_score:
                    best_score, best_at = score, at
        if best_at >= 0:
            plans.append(Plan(best_score, "", within.path(best_at), VOLLEY, foe.unit))
            if len(plans) == 2:
                break
    return plans
