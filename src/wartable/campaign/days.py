"""How a war begins, and what the passing of a day does to it."""

from collections.abc import Container

from wartable.campaign.changes import changes_of, make, make_if_possible
from wartable.campaign.outline import Outline
from wartable.campaign.schema import ArmySpec
from wartable.campaign.standing import CHANGE, Fixture, Standing, Told
from wartable.engine import limits
from wartable.engine.errors import BadInput, within
from wartable.engine.heroes import SAFE, WOUNDED
from wartable.engine.names import fold, fresh_id
from wartable.rulesets.interface.documents import without


def mustered(outline: Outline) -> Standing:
    """The rosters as the file lists them, before anything has happened."""
    war, spec = Standing(), outline.spec
    war.fixtures = {fold(each.name): Fixture(not each.closed, each.day) for each in spec.battles}
    taken = {fold(str(unit.get("id"))) for side in spec.sides for army in side.armies for unit in army.units}
    for number, side in enumerate(spec.sides):
        for index, entry in enumerate(side.heroes):
            with within("sides", number, "heroes", index):
                if fold(str(entry.get("name"))) in war.heroes:
                    raise BadInput(f"The hero '{entry['name']}' is defined twice.", ("name",))
                make(outline, war, entry | {"op": "hero", "side": side.name})
        for index, army in enumerate(side.armies):
            with within("sides", number, "armies", index):
                make(outline, war, {"op": "army", "side": side.name, "name": army.name})
                _fill(outline, war, army, taken)
    war.story.clear()
    return war


def _fill(outline: Outline, war: Standing, army: ArmySpec, taken: set[str]) -> None:
    for index, unit in enumerate(army.units):
        with within("units", index):
            if isinstance(unit.get("leader"), str):
                with within("leader"):
                    _require_unposted(war, unit["leader"])
            id = unit.get("id") or fresh_id(str(unit.get("unit", "")), taken)
            taken.add(fold(str(id)))
            make(outline, war, unit | {"op": "add", "army": army.name, "id": id})
    for index, name in enumerate(army.heroes):
        with within("heroes", index):
            if war.hero(name).army != army.name:
                _require_unposted(war, name)
                make(outline, war, {"op": "hero", "name": name, "army": army.name})


def _require_unposted(war: Standing, name: str) -> None:
    hero = war.hero(name)
    if hero.army:
        raise BadInput(f"{hero.name} is one person, and is with {hero.unit or hero.army} already.")


def first_day(outline: Outline) -> Standing:
    war = mustered(outline)
    _dawn(outline, war)
    return war


def next_day(outline: Outline, war: Standing, harmed: Container[str] = ()) -> None:
    """Rests whoever did not fight today, and brings tomorrow's news."""
    limits.check(war.day + 1, limits.DAYS, "days in the campaign")
    for unit in list(war.units.values()):
        tired = unit.morale < unit.full or "uses" in unit.entry
        if tired and not (unit.lost or unit.id in harmed or war.fought_today(unit)):
            entry = without(unit.entry, "uses")
            war.put(unit._replace(entry=entry, morale=min(unit.morale + outline.spec.rest, unit.full)))
    resting = [hero for hero in war.heroes.values() if hero.status in (SAFE, WOUNDED)]
    resting = [hero for hero in resting if not war.fought_today(hero)]
    war.day += 1
    for hero in resting:
        mended = hero.mended + 1 if hero.status == WOUNDED else 0
        if mended >= outline.spec.healing:
            war.story.append(Told(war.day, CHANGE, f"{hero.name} is fit to fight again.", hero.side))
            hero, mended = hero._replace(status=SAFE), 0
        war.put(hero._replace(uses={}, mended=mended))
    _dawn(outline, war)


def _dawn(outline: Outline, war: Standing) -> None:
    for date in outline.spec.calendar:
        for change in changes_of(date) if date.day == war.day else ():
            make_if_possible(outline, war, change)
