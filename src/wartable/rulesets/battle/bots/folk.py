"""What those who cannot attack do when they have nowhere to be."""

from wartable.rulesets.battle.bots.outlook import Outlook, Plan


def shelter_plan(outlook: Outlook) -> Plan:
    """Stays put until an enemy could come at it, and then gets as far out of reach as it can."""
    unit, distance = outlook.unit, outlook.view.board.grid.distance
    threats = outlook.threats
    if not threats:
        return Plan(0.0, unit.formation)

    def margin(at: int) -> int:
        gaps = [distance(at, foe.unit.at) - max(foe.strikes_at, foe.posture.kind.range) for foe in threats]
        return min(*gaps, 1)

    within = outlook.reach(outlook.kit(""))
    end = max([at for at in within.costs if outlook.is_free(at)], key=margin, default=unit.at)
    return Plan(0.0, "", within.path(end))
