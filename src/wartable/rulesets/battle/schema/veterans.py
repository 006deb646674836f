"""What a `battle` unit and its commander take to the next battle."""

from wartable.rulesets.battle.rules.roster import NO_LEADER
from wartable.rulesets.battle.rules.state import Battle
from wartable.rulesets.battle.rules.unit import Unit
from wartable.rulesets.battle.schema.catalog import BattleCatalog
from wartable.rulesets.battle.schema.snapshots import leader_document
from wartable.rulesets.interface.documents import unless_empty
from wartable.rulesets.interface.ruleset import Document
from wartable.rulesets.interface.view_models import Figure


def veteran(state: Battle, unit: Unit, long_rest: bool) -> Document:
    """A hero's uses go with the hero, and what was lent stays behind."""
    hero, own = state.hero_with(unit), unit.profile.leader if unit.profile.led else None
    profile = state.setup.reprofile(unit.profile, NO_LEADER, own, ())
    theirs = profile.given if hero else ()
    full = {name: most for name, most in profile.loadout.full_uses().items() if name not in theirs}
    if long_rest:
        morale, uses = max(profile.starting_morale, profile.kind.morale), full
    else:
        # What Terror owes it comes back, and a unit that routed has pulled itself together.
        morale = max(min(unit.morale + unit.marks.owed, profile.starting_morale), 1)
        uses = {name: unit.uses.get(name, most) for name, most in full.items()}
    leader = unless_empty(**leader_document(profile.leader))
    return {
        "unit": profile.kind.name,
        "morale": morale,
        **unless_empty(uses=uses, traits=list(profile.added_traits)),
        **({"leader": hero.name if hero else leader} if profile.led else {}),
    }


def commander(state: Battle, side: int) -> Document:
    """The commander, if any, with every bonus, even of 0, since it replaces the next scenario's."""
    for hero in state.heroes:
        if hero.commands and hero.side == side:
            return {"commander": hero.name}
    leader = state.setup.commanders[side]
    if leader == NO_LEADER:
        return {}
    written = leader_document(leader)
    return {"commander": {key: written[key] for key in ("name", "cha", "int", "wis", "perception")}}


def recall_morale(army: Document, state: Battle, fielded: Document, long_rest: bool) -> None:
    """Keeps morale that was raised above its kind's, through any number of marches without a rest."""
    recalled = {placed["id"]: placed.get("rested_morale", 0) for placed in fielded.get("units", ())}
    for unit in army["units"]:
        profile = state.unit(unit["id"]).profile
        rested = max(profile.starting_morale, recalled.get(unit["id"], 0))
        if rested > max(unit["morale"], profile.kind.morale):
            unit["morale" if long_rest else "rested_morale"] = rested


def leave_behind(army: Document, figure: Figure, state: Battle, catalog: BattleCatalog) -> None:
    """Takes out the commander, or a leader with the uses of the traits that they gave."""
    if figure.unit is None:
        del army["commander"]
        return
    unit = next(unit for unit in army["units"] if unit["id"] == figure.unit)
    del unit["leader"]
    unled = catalog.entry(state.rules, unit["unit"], NO_LEADER, None, tuple(unit.get("traits", ())), None)
    left = unit.pop("uses", {})
    if uses := {name: min(left[name], most) for name, most in unled.loadout.full_uses().items()}:
        unit["uses"] = uses
