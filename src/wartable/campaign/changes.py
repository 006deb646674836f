"""Everything that can be done to a war between its battles.

A battle's losses, its outcomes, the calendar and the game master's own edits are all made of these.
"""

# ruff: noqa: RUF012 (pydantic copies a default such as `[]` for each value)

from typing import Annotated, Any, ClassVar, Final, NamedTuple

from pydantic import Field

from wartable.campaign.outline import Outline
from wartable.campaign.schema import NewsSpec, tidied
from wartable.campaign.standing import (
    ALL,
    CHANGE,
    NEWS,
    NO_SIDE,
    NOTE,
    Army,
    Fixture,
    Person,
    Soldiers,
    Standing,
    Told,
)
from wartable.engine import limits
from wartable.engine.errors import BadInput, within
from wartable.engine.heroes import CAPTURED, DEAD, LOST, SAFE, WOUNDED
from wartable.engine.names import counted, fold, fresh_id, listed, pick, unknown_name
from wartable.engine.placement import claim_id
from wartable.rulesets.base.heroes import Uses
from wartable.rulesets.base.keys import between
from wartable.rulesets.base.schema import Name, Sentence, Spec, choice, read
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Document
from wartable.session.names import capitalised, people

_Amount = Annotated[int, between(1, 100_000)]
_FATES: Final = {SAFE: "is fit to fight", WOUNDED: "is wounded", CAPTURED: "is a prisoner", DEAD: "is dead"}


class Line(NamedTuple):
    """A change, and what it does in words."""

    change: Document
    text: str
    #: The side whose team may know of it, ALL or NO_SIDE.
    side: str


class _Said(NamedTuple):
    """A change's line in the story, as `Told` has it."""

    text: str
    side: str
    minor: bool = False
    stem: str = ""


def _listing(stem: str, item: str, side: str) -> _Said:
    return _Said(f"{stem} {item}.", side, stem=f"{stem} ")


class _Change(Spec):
    """One `op`. It may refuse halfway, so it is made on a copy."""

    #: Whether its other keys are a unit's or a hero's own, which are gathered into `entry`.
    has_entry: ClassVar[bool] = False

    def make(self, outline: Outline, war: Standing) -> _Said:
        raise NotImplementedError


class _Unit(_Change):
    """What `add` and `set` share."""

    has_entry = True

    full: _Amount | None = None
    entry: Document = {}

    def outfitted(self, outline: Outline, war: Standing, unit: Soldiers) -> Soldiers:
        """The unit with these keys. A hero who is named as its leader comes to lead it."""
        keys, key = dict(self.entry), outline.key
        if isinstance(keys.get("leader"), str):
            with within("leader"):
                _post(war, war.hero(keys.pop("leader")), unit.army, unit.id)
        entry = {name: each for name, each in (unit.entry | keys).items() if each not in ({}, [], "")}
        outline.rested(entry)
        morale = entry.pop(key, None)
        usual = outline.rested(_bare(entry))
        same = unit.entry and usual == outline.rested(_bare(unit.entry))
        full = self.full or max(unit.full if same else usual, int(morale or 0))
        return unit._replace(entry=entry, morale=min(int(morale or unit.morale or full), full), full=full)


def _with_kind(unit: Soldiers) -> str:
    """A unit's name, or else its kind and its id."""
    return unit.title if "name" in unit.entry else f"{unit.entry['unit']} ({unit.id})"


def _bare(entry: Document) -> Document:
    return without(entry, "name", "uses")


class _Add(_Unit):
    """Brings a unit to an army."""

    army: Name
    id: Name | None = None

    def make(self, outline: Outline, war: Standing) -> _Said:
        with within("army"):
            army = war.army(self.army)
        limits.check(len(war.units_in([army.name])) + 1, limits.ARMY, f"units in {army.name}")
        id = self.id or fresh_id(str(self.entry.get("unit", "")), war.units)
        claim_id(id, set(war.units), ())
        unit = self.outfitted(outline, war, Soldiers(id, army.name, {}, 0, 0))
        war.put(unit)
        return _listing(f"{army.name} gained", _with_kind(unit), army.side)


class _Set(_Unit):
    """Changes a unit, or moves it to another army."""

    id: Name
    army: Name | None = None
    lost: bool | None = None

    def make(self, outline: Outline, war: Standing) -> _Said:
        before = war.unit(self.id)
        if before.lost and self.lost is not False:
            raise BadInput(f"The unit '{before.id}' was lost. To bring it back, give 'lost: false'.")
        army = war.army(self.army or before.army)
        unit = self.outfitted(outline, war, before._replace(army=army.name, lost=bool(self.lost)))
        war.put(unit)
        limits.check(len(war.units_in([army.name])), limits.ARMY, f"units in {army.name}")
        for hero in list(war.heroes.values()):
            if hero.unit == unit.id and hero.army != army.name:
                war.put(hero._replace(army=army.name) if hero.side == army.side else hero._replace(unit=""))
        facts = [f"{outline.measure} {unit.morale} of {unit.full}", *_left(unit.entry.get("uses", {}))]
        facts += [f"now with {army.name}"] if army.name != before.army else []
        return _Said(f"{_with_kind(unit)}: {', '.join(facts)}.", army.side, minor=True)


class _Remove(_Change):
    """Strikes a unit from its roster."""

    id: Name

    def make(self, outline: Outline, war: Standing) -> _Said:
        unit = war.unit(self.id)
        if unit.lost:
            raise BadInput(f"The unit '{unit.id}' was lost already.")
        war.put(unit._replace(lost=True))
        return _listing(f"{unit.army} lost", _with_kind(unit), war.side_of(unit))


class _Army(_Change):
    """Raises an army, with nobody in it yet."""

    side: Name
    name: Name

    def make(self, outline: Outline, war: Standing) -> _Said:
        side = outline.sides[self.side].name
        if fold(self.name) in war.armies:
            raise BadInput(f"Two armies are named '{self.name}'.", ("name",))
        limits.check(len(war.armies) + 1, limits.ARMIES, "armies")
        war.armies[fold(self.name)] = Army(self.name, side)
        return _listing(f"{people(side)} raised", self.name, side)


class _Hero(_Change):
    """Brings a hero, or changes the keys of one, as when they gain a level."""

    has_entry = True

    name: Name
    side: Name | None = None
    army: Name | None = None
    unit: Annotated[Name | None, Field(alias="with")] = None
    entry: Document = {}

    def make(self, outline: Outline, war: Standing) -> _Said:
        known = war.heroes.get(fold(self.name))
        hero = known or Person(self.name, NO_SIDE, {"name": self.name})
        limits.check(len(war.heroes) + (not known), limits.UNITS, "heroes")
        if self.entry:
            entry = dict(outline.checked_hero(hero.entry | self.entry))
            status, uses = entry.pop("status", hero.status), entry.pop("uses", hero.uses)
            hero = hero._replace(entry=entry, status=status, uses=uses)
        unit = war.unit(self.unit) if self.unit else None
        army = war.army(unit.army) if unit else war.army(self.army) if self.army else None
        side = outline.sides[self.side].name if self.side else army.side if army and not known else hero.side
        if side == NO_SIDE and not known:
            raise BadInput(f"Give the 'side' or the 'army' that {hero.name} joins.")
        war.put(hero := hero if side == hero.side else hero._replace(side=side, army="", unit=""))
        if army:
            _post(war, hero, army.name, unit.id if unit else "")
            return _Said(f"{hero.name} is with {unit.title if unit else army.name}.", side, bool(known))
        if known is None or known.side != side:
            return _Said(f"{hero.name} joined {people(side)}.", side)
        keys = [f"{key} {value}" for key, value in self.entry.items() if isinstance(value, int | str)]
        return _Said(f"{hero.name}: {', '.join(keys) or 'changed'}.", side, minor=True)


def _post(war: Standing, hero: Person, army: str, unit: str) -> None:
    if hero.side != war.army(army).side:
        raise BadInput(f"{hero.name} is not of {war.army(army).side}, and cannot be with {army}.")
    for other in list(war.heroes.values()):
        if unit and other.unit == unit:
            war.put(other._replace(unit=""))
    war.put(hero._replace(army=army, unit=unit))


class _Fate(_Change):
    """Says what has become of a hero. One who is in no roster is remembered, so that the dead stay dead."""

    hero: Name
    status: Annotated[str, choice("status", SAFE, *LOST)]
    uses: Uses | None = None

    def make(self, outline: Outline, war: Standing) -> _Said:
        hero = war.heroes.get(fold(self.hero)) or Person(self.hero, NO_SIDE, {"name": self.hero})
        uses, changed = hero.uses if self.uses is None else self.uses, self.status != hero.status
        if changed:
            mishap = [(war.day, self.status)] if self.status in (WOUNDED, CAPTURED) else []
            hero = hero._replace(status=self.status, mended=0, mishaps=(*hero.mishaps, *mishap))
        war.put(hero._replace(uses=uses))
        left = [f"has {listed(_left(uses))}"] if uses and self.status == SAFE else []
        facts = [_FATES[self.status], *left] if changed or not left else left
        return _Said(f"{hero.name} {', and '.join(facts)}.", hero.side, minor=not changed)


def _left(uses: dict[str, int]) -> list[str]:
    return [f"{counted(left, 'use') if left else 'no use'} of {name} left" for name, left in uses.items()]


class _Free(_Change):
    """Brings back all of a side's heroes who are prisoners."""

    side: Name

    def make(self, outline: Outline, war: Standing) -> _Said:
        side = outline.sides[self.side].name
        freed = [hero for hero in war.heroes.values() if hero.side == side and hero.status == CAPTURED]
        if not freed:
            return _Said(f"No hero of {people(side)} is a prisoner.", side, minor=True)
        for hero in freed:
            war.put(hero._replace(status=SAFE))
        return _Said(f"{listed(hero.name for hero in freed)} went free.", side)


class _OnBattle(_Change):
    """A change to a prepared battle that has yet to be fought."""

    battle: Name

    def make(self, outline: Outline, war: Standing) -> _Said:
        with within("battle"):
            name = outline.battles[self.battle].name
            before = war.fixtures[fold(name)]
            if before.fought:
                raise BadInput(f"{name} has been fought already.")
        after, words = self.changed(outline, war, before)
        war.fixtures[fold(name)] = after
        return _Said(f"{name} {words}.", ALL if before.open or after.open else NO_SIDE, minor=True)

    def changed(self, outline: Outline, war: Standing, fixture: Fixture) -> tuple[Fixture, str]:
        raise NotImplementedError


class _Open(_OnBattle):
    """Makes a battle known, and ready to be fought."""

    days: Annotated[int | None, between(0, limits.DAYS), Field(alias="in")] = None

    def changed(self, outline: Outline, war: Standing, fixture: Fixture) -> tuple[Fixture, str]:
        day = fixture.day if self.days is None else war.day + self.days
        date = f", on day {day}" if day and day > war.day else ""
        return fixture._replace(open=True, day=day), f"lies ahead{date}"


class _Close(_OnBattle):
    """Calls a battle off."""

    def changed(self, outline: Outline, war: Standing, fixture: Fixture) -> tuple[Fixture, str]:
        return fixture._replace(open=False), "will not be fought"


class _Move(_OnBattle):
    """Moves a battle's date."""

    by: Annotated[int, between(-limits.DAYS, limits.DAYS)]

    def changed(self, outline: Outline, war: Standing, fixture: Fixture) -> tuple[Fixture, str]:
        day = max((fixture.day or war.day) + self.by, war.day)
        moved = f"comes {counted(abs(self.by), 'day')} {'later' if self.by > 0 else 'sooner'}"
        return fixture._replace(day=day), f"{moved}, on day {day}"


class _Call(_Change):
    """Has an event fire as a later battle begins, or with no battle, on the map's next morning."""

    event: Name
    battle: Name | None = None

    def make(self, outline: Outline, war: Standing) -> _Said:
        with within("battle"):
            battle = outline.battles[self.battle] if self.battle else None
        scenario = outline.scenarios[battle.scenario] if battle else outline.map
        if scenario is None:
            raise BadInput("'battle' is missing.")
        with within("event"):
            event = pick("event", self.event, [each.name for each in scenario.opening.mission.events])
        if battle is None:
            war.calls += (event,)
            return _Said(f"“{event}” will happen on the map.", NO_SIDE, minor=True)
        fixture = war.fixtures[fold(battle.name)]
        if fixture.fought:
            raise BadInput(f"{battle.name} has been fought already.")
        war.fixtures[fold(battle.name)] = fixture._replace(calls=(*fixture.calls, event))
        return _Said(f"“{event}” will happen in {battle.name}.", NO_SIDE, minor=True)


class _Say(_Change):
    """Adds news to the story."""

    text: Annotated[Sentence, Field(min_length=1)]
    to: Name | None = None

    def make(self, outline: Outline, war: Standing) -> _Said:
        with within("to"):
            return _Said(self.text, outline.sides[self.to].name if self.to else ALL)


class _End(_Change):
    """Ends the war."""

    winner: Name | None = None

    def make(self, outline: Outline, war: Standing) -> _Said:
        if war.over:
            raise BadInput("The war is over already.")
        with within("winner"):
            war.over, war.winner = True, outline.teams[self.winner] if self.winner else None
        return _Said(
            f"{people(war.winner)} won the war." if war.winner else "The war ended with no victor.", ALL
        )


_OPS: Final[dict[str, type[_Change]]] = {
    "add": _Add,
    "set": _Set,
    "remove": _Remove,
    "army": _Army,
    "hero": _Hero,
    "fate": _Fate,
    "free": _Free,
    "open": _Open,
    "close": _Close,
    "move": _Move,
    "call": _Call,
    "say": _Say,
    "end": _End,
}
OPS: Final = tuple(_OPS)


def required_keys(op: str) -> list[str]:
    """The keys that a change cannot do without. A new unit's kind is its ruleset's to check."""
    own = [field.alias or name for name, field in _OPS[op].model_fields.items() if field.is_required()]
    return [*own, "unit"] if op == "add" else own


def make(outline: Outline, war: Standing, change: Any) -> Line:
    """Makes one change, and tells it in the story. A refusal may leave it half made."""
    keys = tidied(change)
    if not isinstance(keys, dict) or "op" not in keys:
        raise BadInput(f"A change needs an 'op', which is one of: {', '.join(OPS)}.")
    with within("op"):
        op = str(keys.pop("op"))
        op = op if op in _OPS else pick("change", op, OPS)
    spec = _OPS[op]
    if spec.has_entry:
        own = {field.alias or name for name, field in spec.model_fields.items()} - {"entry"}
        entry = without(keys, *own)
        keys = {key: keys[key] for key in own & keys.keys()} | {"entry": entry}
    said = read(spec, keys).make(outline, war)
    text, kind = (
        said.text if op == "say" else capitalised(said.text),
        NEWS if op in ("say", "end") else CHANGE,
    )
    war.story.append(Told(war.day, kind, text, said.side, minor=said.minor, stem=capitalised(said.stem)))
    return Line(change, text, said.side)


def make_if_possible(outline: Outline, war: Standing, change: Document) -> Line | None:
    """Makes a change that was prepared long ago. One that no longer fits is skipped, with a note."""
    trial = war.copy()
    try:
        line = make(outline, trial, change)
        _refuse_revival(war, trial)
    except BadInput as error:
        war.story.append(
            Told(war.day, NOTE, f"A prepared change was skipped. {error.message}", NO_SIDE, minor=True)
        )
        return None
    vars(war).update(vars(trial))
    return line


def _refuse_revival(before: Standing, after: Standing) -> None:
    """Only the game master brings anybody back."""
    for key, hero in before.heroes.items():
        if hero.status == DEAD != after.heroes[key].status:
            raise BadInput(f"{hero.name} is dead.")
    for key, unit in before.units.items():
        if unit.lost and not after.units[key].lost:
            raise BadInput(f"The unit '{unit.id}' was lost.")


def require_known_hero(outline: Outline, war: Standing, change: Any) -> None:
    """Refuses a fate for somebody whom neither a roster nor a prepared scenario has, as it is misspelt."""
    keys = tidied(change)
    if isinstance(keys, dict) and fold(str(keys.get("op"))) == "fate" and "hero" in keys:
        others = [hero.name for scenario in outline.scenarios for hero in scenario.opening.heroes]
        names = [*(hero.name for hero in war.heroes.values()), *others]
        if fold(str(keys["hero"])) not in map(fold, names):
            raise unknown_name("hero", str(keys["hero"]), names)


def changes_of(news: NewsSpec) -> list[Document]:
    """An outcome or a date as changes, with its words first."""
    said = [{"op": "say", "text": news.say, **({"to": news.to} if news.to else {})}] if news.say else []
    return [*said, *news.do]
