"""When to use the traits that take an order of their own."""

from typing import Final

from wartable.engine.hexes import NOWHERE
from wartable.engine.orders import PASS, HexOrder, Order
from wartable.rulesets.battle.bots.estimates import Estimates, might
from wartable.rulesets.battle.bots.outlook import Outlook, Plan
from wartable.rulesets.battle.rules.morale import regained
from wartable.rulesets.battle.rules.pools import MELEE, VOLLEY, Occasion, Posture
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.terrain import is_deep
from wartable.rulesets.battle.rules.traits.berserker import MOST_TRADED, Berserk, Berserker
from wartable.rulesets.battle.rules.traits.blaster import Blaster
from wartable.rulesets.battle.rules.traits.healer import Healer, Healing
from wartable.rulesets.battle.rules.traits.resourceful import Resourceful
from wartable.rulesets.battle.rules.traits.teleport import Offer, Teleport, may_land
from wartable.rulesets.battle.rules.unit import Unit

#: Healing has few uses, so it waits for at least this much might to save.
_WORTH_HEALING: Final = 0.6
#: Traits whose worth does not show in a melee's pools, and roughly what cancelling one gains.
_WORTH_CANCELLING: Final = {
    "Blaster": 1.0,
    "Healer": 0.5,
    "Teleport": 0.3,
    "Regeneration": 0.4,
    "Necromancer": 0.2,
}


def threat_to(view: Battle, unit: Unit, estimates: Estimates) -> float:
    """The might that it can expect to lose in the coming melee phase."""
    own = view.posture(unit)
    foes = [view.units[index] for index in unit.engaged]
    return sum(estimates.harm(MELEE, view.posture(foe), own) / len(foe.engaged) for foe in foes)


def heal_plans(outlook: Outlook) -> list[Plan]:
    view, unit = outlook.view, outlook.unit
    healer = view.working(unit).find(Healer)
    if healer is None or unit.uses_left(healer) == 0:
        return []
    plans = []
    for patient in (unit, *view.neighbours(unit.at)):
        marks = patient.marks
        if patient.team == unit.team and marks.find(Healing) is None and view.works_on(healer.name, patient):
            kind, kit = patient.profile.kind, patient.kit
            mended = regained(patient.morale, 2, patient.profile.starting_morale, marks.withheld)
            saved = 0.7 * (might(kind, kit, mended) - might(kind, kit, patient.morale))
            saved += 0.8 * threat_to(view, patient, outlook.estimates)
            if saved > (0.0 if healer.uses is None else _WORTH_HEALING):
                plans.append(Plan(saved, unit.formation, (), "heal", patient))
    return plans


def fighting_orders(outlook: Outlook, own: Posture, foe: Unit, occasion: Occasion) -> list[Order]:
    """The free orders that sharpen a fight with `foe`: they go after the move and before the action."""
    unit, estimates = outlook.unit, outlook.estimates
    orders = [
        Order(unit.id, "use", (trait.name,))
        for trait in unit.profile.loadout.dormant
        if unit.uses_left(trait) and outlook.view.works_on(trait.name, unit)
    ]
    if own.kit.find(Berserker) is not None and unit.marks.find(Berserk) is None:
        other = outlook.view.posture(foe)

        def edge(dice: int) -> float:
            raging = own.with_marks((Berserk(dice),)) if dice else own
            if occasion == VOLLEY:
                return estimates.harm(VOLLEY, raging, other) - 0.3 * estimates.harm(VOLLEY, other, raging)
            return estimates.harm(occasion, raging, other) - estimates.harm(MELEE, other, raging)

        dice = max(range(min(MOST_TRADED, own.kind.defense + max(unit.morale - 1, 0)) + 1), key=edge)
        if dice:
            orders.append(Order(unit.id, "berserk", (str(dice),)))
    if occasion != VOLLEY and own.kit.find(Resourceful) is not None:
        orders += _cancellation(outlook, own, foe)
    return orders


def _cancellation(outlook: Outlook, own: Posture, foe: Unit) -> list[Order]:
    other = outlook.view.posture(foe)

    def gain(name: str) -> float:
        without = other.with_kit(foe.profile.loadout.kit(foe.formation, foe.marks.in_use, (name,)))
        dealt, taken = outlook.estimates.melee(own, without)
        dealt_now, taken_now = outlook.estimates.melee(own, other)
        # The trait comes back, so the enemy is worth as much as ever.
        dealt *= might(other.kind, other.kit, other.morale) / might(other.kind, without.kit, other.morale)
        spent = foe.uses_left(foe.profile.loadout.traits[name]) == 0 or (
            name == "Blaster" and foe.index in outlook.unit.engaged
        )
        return dealt - taken - dealt_now + taken_now + (0.0 if spent else _WORTH_CANCELLING.get(name, 0.0))

    names = [trait.name for trait in other.kit.traits if trait.name in foe.profile.loadout.traits]
    name = max(names, key=gain, default="")
    return [Order(outlook.unit.id, "cancel", (name,))] if name and gain(name) > 0 else []


def should_land(outlook: Outlook, at: int) -> bool:
    ground = outlook.view.board.ground[at]
    dice = sum(land.melee_attack + land.melee_defense for land in ground.lands)
    return dice > 0 and not is_deep(ground)


def last_round_jump(outlook: Outlook) -> list[Order]:
    """A teleport onto an objective, when nothing else is left to save it for."""
    view, unit = outlook.view, outlook.unit
    trait = view.working(unit).find(Teleport) if view.round == view.rules.rounds else None
    if trait is None or unit.uses_left(trait) == 0:
        return []
    wanted = [at for at, team in view.holders.items() if team != unit.team]
    jumps: list[Order] = [HexOrder(unit.id, "teleport", view.board.grid, (at,)) for at in wanted]
    return [order for order in jumps if view.allows(order)][:1]


def teleport_answer(view: Battle, offer: Offer, estimates: Estimates) -> Order:
    """Teleports away from a fight that is likely to cost it dearly, unless it has a blast to give."""
    unit = view.units[offer.unit]
    own = view.posture(unit)
    if offer.breaking:
        # Even a fumble's save is easier than the rally that it would have to make.
        threat = might(own.kind, own.kit, unit.morale)
    elif offer.attacker is None:
        threat = threat_to(view, unit, estimates)
        threat -= max(estimates.harm(MELEE, own, view.posture(view.units[index])) for index in unit.engaged)
    else:
        attacker, occasion = view.units[offer.attacker], offer.attack.occasion if offer.attack else None
        blaster = own.kit.find(Blaster) if offer.attacker not in unit.engaged else None
        may_blast = blaster is not None and blaster.engaged(view, unit, attacker) is not None
        # Being engaged does no harm yet, and it will be asked again as the melee opens.
        threat = 0.0 if occasion is None else estimates.harm(occasion, view.posture(attacker), own)
        threat *= 0.5 if may_blast or occasion == VOLLEY else 1.0
    if threat < 0.25 * might(own.kind, own.kit, unit.morale):
        return PASS
    refuge = _refuge(view, unit)
    return PASS if refuge == NOWHERE else HexOrder(unit.id, "teleport", view.board.grid, (refuge,))


def _refuge(view: Battle, unit: Unit) -> int:
    grid = view.board.grid
    standing = [other for other in view.units if other.at != NOWHERE]
    enemies = [other.at for other in standing if other.team != unit.team]
    enemies = sorted(enemies, key=lambda at: grid.distance(at, unit.at))[:12]
    friends = [other for other in standing if other.team == unit.team and not other.engaged][:6]
    places = [
        *view.holders,
        *(at for friend in friends for at in grid.around[friend.at]),
        *grid.hexes[:: len(grid.hexes) // 12 + 1],
    ]

    def appeal(at: int) -> float:
        room = min([grid.distance(at, enemy) for enemy in enemies], default=4)
        return min(room, 4) - 0.1 * room + (1.5 if view.holders.get(at, unit.team) != unit.team else 0.0)

    free = [at for at in places if view.is_empty(at) and may_land(view, unit, at)]
    return max(free, key=appeal, default=NOWHERE)
