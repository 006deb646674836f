"""Every activation open to a unit that is free to fight, each with a score, and the few worth a search."""

from typing import Final

from wartable.engine.hexes import DIRECTIONS, NOWHERE
from wartable.engine.orders import Order
from wartable.engine.paths import IMPASSABLE, Reach
from wartable.rulesets.battle.bots import weights
from wartable.rulesets.battle.bots.attacks import charge_line
from wartable.rulesets.battle.bots.casting import cast_plans
from wartable.rulesets.battle.bots.outlook import Plan
from wartable.rulesets.battle.bots.quick import orders_for
from wartable.rulesets.battle.bots.survey import Survey, fleetness
from wartable.rulesets.battle.bots.threats import Threat
from wartable.rulesets.battle.bots.trait_orders import heal_plans
from wartable.rulesets.battle.bots.weights import Contact, Victim, weighed
from wartable.rulesets.battle.bots.worth import shooting
from wartable.rulesets.battle.rules.actions import is_flanking
from wartable.rulesets.battle.rules.combat import ENGAGE
from wartable.rulesets.battle.rules.kit import Kit
from wartable.rulesets.battle.rules.pools import BLAST, CHARGE, COUNTER, FLANK, MELEE, VOLLEY, Posture
from wartable.rulesets.battle.rules.traits.blaster import Blaster
from wartable.rulesets.battle.rules.traits.charge import Charge, SpearWall
from wartable.rulesets.battle.rules.unit import Unit

#: A unit that can reach more hexes weighs only some of those where it would attack nobody in melee.
_MOST_HEXES: Final = 40
_TARGETS_A_HEX: Final = 2
#: Another deed is not worth a search if it scores this much less than the best.
_HOPELESS: Final = 3.0


class Option:
    """A plan, the hex that it ends on, and the way to face there, or NOWHERE if that is no matter."""

    __slots__ = ("at", "facing", "plan")

    def __init__(self, plan: Plan, at: int, facing: int) -> None:
        self.plan = plan
        self.at = at
        self.facing = facing


def shortlist(survey: Survey, most: int) -> list[list[Order]]:
    """The best, and then turn about the best with another deed and the best in another place."""
    options = sorted(_options(survey), key=lambda option: -option.plan.score)
    hopeful = [option for option in options if option.plan.score > options[0].plan.score - _HOPELESS]
    chosen = options[:1]
    for _ in range(most):
        if len(chosen) < most:
            chosen += _unlike(survey, hopeful, chosen, IMPASSABLE)
            chosen += _unlike(survey, options, chosen, 1)
    return [_orders(survey, option) for option in chosen[:most]]


def _unlike(survey: Survey, options: list[Option], chosen: list[Option], apart: int) -> list[Option]:
    """The first, if any, that does not do the same as a chosen one within so many hexes of it."""
    for option in options:
        plan = option.plan
        same = [each for each in chosen if each.plan.verb == plan.verb and each.plan.target is plan.target]
        if all(survey.grid.distance(option.at, each.at) > apart for each in same):
            return [option]
    return []


def _options(survey: Survey) -> list[Option]:
    outlook, unit = survey.outlook, survey.outlook.unit
    closing = outlook.estimates.formations(unit.profile, MELEE)[0]
    options: list[Option] = []
    for formation in _formations(survey):
        kit = outlook.kit(formation)
        within = outlook.reach(kit)
        options += _moves(survey, formation, kit, within)
        if formation in ("", closing):
            for index, threat in enumerate(survey.threats):
                for at in survey.grid.around[threat.unit.at]:
                    if at in within.costs and outlook.is_free(at):
                        options.append(_contact(survey, formation, within, at, index))
    if outlook.gifted:
        score, facing = survey.standing(outlook.kit(unit.formation), unit.at)
        for plan in (*heal_plans(outlook), *cast_plans(outlook)):
            plan.score = score + weights.GIFT * plan.score
            plan.score += weights.A_HEALING if plan.verb == "heal" else 0.0
            options.append(Option(plan, unit.at, facing))
    return options


def _formations(survey: Survey) -> list[str]:
    """None, and the best against each kind of threat that there is."""
    profile, estimates = survey.outlook.unit.profile, survey.outlook.estimates
    wanted = ["", estimates.formations(profile, MELEE)[0]]
    if any(threat.shoots_to for threat in survey.threats):
        wanted.append(estimates.formations(profile, VOLLEY)[0])
    if any(threat.posture.kit.find(Charge) is not None for threat in survey.threats):
        wanted += [name for name, trait in profile.loadout.formations.items() if isinstance(trait, SpearWall)]
    return list(dict.fromkeys(wanted))


def _moves(survey: Survey, formation: str, kit: Kit, within: Reach) -> list[Option]:
    """Each move, with a volley after it if there is anybody to shoot at."""
    outlook = survey.outlook
    ends = [at for at in within.costs if outlook.is_free(at)]
    volleys: dict[Posture, list[tuple[float, Unit]]] = {}
    options = []
    for at in ends[:: len(ends) // _MOST_HEXES + 1]:
        score, facing = survey.standing(kit, at)
        own, path = outlook.posture_at(kit, at), within.path(at)
        if own not in volleys:
            volleys[own] = _volleys(survey, own)
        plans = [
            Plan(score + gain, formation, path, VOLLEY, target)
            for gain, target in volleys[own]
            if survey.grid.distance(at, target.at) <= outlook.kind.range
        ]
        options += [
            Option(each, at, facing) for each in plans[:_TARGETS_A_HEX] or [Plan(score, formation, path)]
        ]
    return options


def _volleys(survey: Survey, own: Posture) -> list[tuple[float, Unit]]:
    """What a volley at each enemy would score, the best first."""
    outlook, volleys = survey.outlook, []
    for threat in survey.threats:
        if survey.shoots and (outlook.view.rules.volley_into_melee or not threat.unit.engaged):
            harm = threat.prize * outlook.estimates.harm(VOLLEY, own, threat.posture)
            volleys.append((weights.A_VOLLEY + harm * (weights.VOLLEY_HARM + _priority(threat)), threat.unit))
    return sorted(volleys, key=lambda volley: -volley[0])


def _priority(threat: Threat) -> float:
    """What each point of harm scores for falling on this enemy."""
    foe = threat.posture
    victim = Victim(
        on_shooter=shooting(foe.kind),
        on_fast=fleetness(foe.kind.speed),
        on_engaged=1.0 if threat.unit.engaged else 0.0,
        on_regenerating=float(foe.kit.regain),
        on_shaken=float(foe.morale == 1),
        on_threat=threat.elsewhere,
    )
    return weighed(victim, weights.VICTIM)


def _contact(survey: Survey, formation: str, within: Reach, at: int, index: int) -> Option:
    outlook, estimates, threat = survey.outlook, survey.outlook.estimates, survey.threats[index]
    kit, target = outlook.kit(formation), threat.unit
    posture = outlook.posture_at(kit, at)
    own, foe = estimates.beside(posture, threat.posture), estimates.beside(threat.posture, posture)
    plan, opening, counter = Plan(0.0, formation, within.path(at), ENGAGE, target), 0.0, 0.0
    if is_flanking(outlook.view, outlook.unit, at, target):
        plan.verb, opening = FLANK, estimates.harm(FLANK, own, foe)
    elif kit.find(Charge) is not None and (line := charge_line(outlook, kit, within, at, target.at)):
        meets = any(trait.counter(outlook.view, target, at, CHARGE) is not None for trait in foe.kit.reactive)
        harm, spears = estimates.harm(CHARGE, own, foe), estimates.harm(COUNTER, foe, own) if meets else 0.0
        if harm > spears:
            plan.verb, plan.path, opening, counter = CHARGE, line, harm, spears
    # About the chance that the first blow leaves anybody to fight.
    stays = max(1 - opening / estimates.left(foe, foe.morale), 0.0)
    blaster = foe.kit.find(Blaster)
    if blaster is not None and target.uses_left(blaster) != 0 and target.strikes:
        counter += stays * estimates.harm(BLAST, foe, own)
    blows = survey.exchanges(posture)[index]
    dealt, taken = stays * blows.dealt, stays * blows.taken if target.strikes else 0.0
    joins = 1.0 if target.engaged else 0.0
    contact = Contact(
        contact=1.0,
        first_blow=threat.prize * opening,
        counter=survey.prize * counter,
        dealt=dealt * (1 - joins),
        taken=taken * (1 - joins),
        dealt_joining=dealt * joins,
        taken_joining=taken * joins,
        dealt_last=dealt if survey.last else 0.0,
        taken_last=taken if survey.last else 0.0,
        pins=threat.elsewhere * (1 - joins),
        pins_shooter=shooting(foe.kind) * (1 - joins),
        stops_shooting=survey.shoots,
        joins=joins,
        spares_blast=float(kit.find(Blaster) is not None),
        ahead=survey.lead,
    )
    score, facing = survey.standing(kit, at, index)
    plan.score = score + weighed(contact, weights.CONTACT) + (contact.first_blow + dealt) * _priority(threat)
    return Option(plan, at, facing)


def _orders(survey: Survey, option: Option) -> list[Order]:
    """The quick bot's orders for the plan, but with the option's own formation and facing."""
    unit, formation = survey.outlook.unit, option.plan.formation
    replaced = ["formation", "done"] if option.facing == NOWHERE else ["formation", "done", "face"]
    orders = [order for order in orders_for(survey.outlook, option.plan) if order.verb not in replaced]
    orders = survey.outlook.opening_orders(Plan(0.0, formation)) + orders
    if option.facing != NOWHERE and (orders or option.facing != unit.facing):
        # Last, since closing turns it to its target.
        orders.append(Order(unit.id, "face", (DIRECTIONS[option.facing],)))
    return [*orders, Order(unit.id, "done")]
