"""Random play in `battle`: traits with their numbers, homebrew, and what must always hold."""

from tests.support.profiles import HERO_NAMES, Profile, made_up_hero
from wartable.engine.board import GAP, map_text
from wartable.engine.heroes import LEADING
from wartable.engine.hexes import NOWHERE, column_name
from wartable.engine.pieces import ACTIVE, IN_PLAY
from wartable.formats.bundled_packs import bundled_pack
from wartable.formats.documents import read_document
from wartable.rulesets import ruleset_named
from wartable.rulesets.battle.rules.morale import SETTLE
from wartable.rulesets.battle.rules.terrain import is_deep
from wartable.rulesets.battle.rules.traits.flying import is_airborne
from wartable.rulesets.battle.rules.traits.terror import fear_on
from wartable.rulesets.battle.rules.works import structures

NUMBERED = {
    "Ambush": ("Ambush", "Ambush(5)", "Ambush(25)"),
    "Blaster": ("Blaster(1/4)", "Blaster(-/2)", "Blaster(3/0)"),
    "Healer": ("Healer", "Healer(1)", "Healer(-)"),
    "Inspiring": ("Inspiring", "Inspiring(6)"),
    "Necromancer": ("Necromancer(Zombie Horde)", "Necromancer(Drow Infantry)"),
    "Teleport": ("Teleport", "Teleport(3)", "Teleport(-)"),
    "Terror": ("Terror", "Terror(14)"),
}
HOMEBREW = {
    "units": [
        {
            "name": "Merfolk",
            "morale": 2,
            "attack": "2/1",
            "defense": 1,
            "speed": 3,
            "range": 3,
            "swims": True,
        },
        {"name": "Tower", "morale": 1, "attack": 2, "defense": 0, "speed": 0, "range": 4, "breathes": False},
    ],
    "traits": [
        {"name": "Banner", "effects": [{"aura": "allies", "add": 1}, {"aura": "allies", "add_speed": 1}]},
        {"name": "Miasma", "effects": [{"aura": "all", "multiply": "1/2"}, {"aura": "enemies", "regain": 1}]},
        {"name": "War Cry", "uses": 2, "effects": [{"extra_attacks": 2}, {"add_speed": 2}]},
        {"name": "Wedge", "formation": "wedge", "effects": [{"when": "charge", "add": 2}, {"move_cost": 2}]},
        {"name": "Oathbound", "text": "Never parleys."},
    ],
    "terrain": [{"name": "ruins", "symbol": "R", "cost": 2, "ranged_attack": 1, "hides": True}],
    "features": [{"name": "moat", "symbol": "m", "deep": True}],
}
CLASSES = read_document(bundled_pack("classes", ruleset_named("battle"))).value
ODD_POWERS = [
    {"name": "Flood", "target": "hex", "range": 3, "radius": 1, "terrain": "aquatic", "rounds": 1, "uses": 3},
    {"name": "Causeway", "target": "self", "radius": 1, "terrain": "open", "lend": ["Terror", "Flying"]},
    {"name": "Chaos", "target": "enemy", "range": 3, "radius": 2, "attack": 2, "morale": -1, "hide": True},
    {
        "name": "Drill",
        "target": "ally",
        "lend": ["Close Formation", "Teleport", "Chaos"],
        "summon": "Orc Horde",
    },
]
KINGDOMS = read_document(bundled_pack("kingdoms")).value
HEROIC = {"classes": CLASSES["classes"], "powers": [*CLASSES["powers"], *ODD_POWERS]}


class BattleProfile(Profile):
    def pack(self, chance):
        return chance.choice([{}, HOMEBREW, HEROIC, KINGDOMS, KINGDOMS | HEROIC])

    def values(self, chance, field):
        if field.key == "hero":
            return (None, None, None, *HERO_NAMES)
        if field.key == "walls":
            return [f"{column}{row}" for column in "ABCDE" for row in range(1, 6)]
        if field.key == "traits":
            # An Expert for each terrain would crowd out the rest.
            names = [name for name in field.choices if not name.endswith("Expert") or chance.random() < 0.2]
            return [chance.choice(NUMBERED.get(name, (name,))) for name in names]
        if field.key.endswith("_dc"):
            return range(5, 22)
        return range(field.least, 5) if field.key == "morale" else None

    def finish(self, chance, catalog, document):
        for side in document["sides"]:
            for unit in side["units"]:
                if chance.random() < 0.25:
                    unit |= {"hidden": True, "traits": [*unit.get("traits", ()), "Ambush", "Open Expert"]}
        if "wall" in catalog.legend.features:
            self._add_walls(chance, document)
        if catalog.classes:
            self._add_heroes(chance, catalog, document)

    def _add_walls(self, chance, document):
        """A wall across the map, claims on it and on any others, and somebody to break it."""
        rows = [line.split() for line in document["map"].splitlines()]
        across, hexes = chance.randrange(len(rows[0])), []
        for row, symbols in enumerate(rows):
            for column, symbol in enumerate(symbols):
                terrain, *features = symbol.split("+")
                built = [each for each in features if each in "wgb"][:1]
                if column == across and terrain != GAP:
                    built = [chance.choice("wwg")]
                symbols[column] = "+".join(
                    [terrain, *built, *(each for each in features if each not in "wgb")]
                )
                if built and built != ["b"]:
                    hexes.append(f"{column_name(column)}{row + 1}")
        document["map"] = map_text(rows)
        for side in document["sides"]:
            side["walls"] = chance.sample(hexes, min(len(hexes), chance.randint(0, 2)))
            side["units"][0]["unit"] = chance.choice(("Ram", "Catapult", "Ladder Crew", "Wagons"))

    def _add_heroes(self, chance, catalog, document):
        document["heroes"] = [made_up_hero(chance, catalog, name) for name in HERO_NAMES]
        for hero in document["heroes"]:
            if chance.random() < 0.4:
                hero["powers"] = [each["name"] for each in chance.sample(ODD_POWERS, 2)]
            side = chance.choice(document["sides"])
            if chance.random() < 0.4:
                side["commander"] = hero["name"]
            if chance.random() < 0.9:
                chance.choice(side["units"])["leader"] = hero["name"]

    def check(self, state):
        at_rest = not state.stack and not state.over
        for unit in state.units:
            assert 0 <= unit.morale <= unit.profile.starting_morale, unit
            assert all(left >= 0 for left in unit.uses.values()), unit
            assert len(set(unit.engaged)) == len(unit.engaged), unit
            for foe in (state.units[index] for index in unit.engaged):
                assert foe.team != unit.team and unit.index in foe.engaged, (unit, foe)
                assert foe.at in state.board.grid.around[unit.at] and not foe.hidden, (unit, foe)
            if at_rest and unit.status == ACTIVE:
                self._check_at_rest(state, unit)
        for hero in state.heroes:
            if hero.status == LEADING:
                unit = state.units[hero.unit]
                assert unit.profile.leader.name == hero.name and state.hero_with(unit) is hero, hero
                assert unit.status in IN_PLAY or state.stack, hero
        for unit in state.units:
            assert unit.profile.led or unit.profile.leader == state.commander(unit.side), unit
            assert set(unit.profile.lent) == {
                each.lent for each in state.lasting if each.unit == unit.index
            } - {""}
        assert state.works.standing == structures(state.board)
        assert all(at in state.works.standing and state.works.strength(at) > 0 for at in state.works.damage)
        if at_rest:
            assert not state.tally and not state.targets
            self._check_settled(state)
        assert all(state.units[each.unit].at != NOWHERE for each in state.zones)

    def _check_settled(self, state):
        """A move or a fight settles only the units that it touches, which must come to the same as all."""
        twin = state.copy()
        SETTLE.run(twin)
        assert not twin.stack
        for one, other in zip(state.units, twin.units, strict=True):
            assert (one.morale, one.marks.each, one.hidden) == (
                other.morale,
                other.marks.each,
                other.hidden,
            ), one

    def _check_at_rest(self, state, unit):
        kit = state.working(unit)
        assert unit.morale, f"{unit} is broken and untested"
        adrift = (
            is_deep(state.board.ground[unit.at]) and not unit.profile.kind.swims and not is_airborne(unit)
        )
        assert unit.sunk == adrift, unit
        assert kit.flies or not is_airborne(unit), unit
        if unit.formation:
            assert unit.profile.loadout.formations[unit.formation].name in kit.names, unit
        assert bool(fear_on(unit).loss) == bool(fear_on(unit).sources), unit
        for source in (state.units[index] for index in fear_on(unit).sources):
            assert source in state.neighbours(unit.at) and not source.hidden, (unit, source)

    def disguise(self, chance, state, team):
        for unit in state.units:
            if not unit.visible_to(team):
                unit.facing = chance.randrange(6)
                unit.form(chance.choice(["", *unit.profile.loadout.formations]))
                unit.morale = chance.randint(1, unit.profile.starting_morale)
                unit.bank = chance.randrange(2)
                unit.acted = unit.side == state.turn and not unit.acted
        return super().disguise(chance, state, team)

    def hiding_places(self, state, unit):
        return [at for at in state.board.grid.hexes if unit.kit.conceals(state.board.ground[at])]


PROFILE = BattleProfile()
