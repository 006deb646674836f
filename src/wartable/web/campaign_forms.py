"""The forms in which the game master changes a war, and what its battles can be fought on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

from wartable.campaign.changes import required_keys
from wartable.campaign.files import may_be_map
from wartable.campaign.outline import POSTED, Outline
from wartable.campaign.standing import Standing
from wartable.campaign.war import Campaign
from wartable.engine import limits
from wartable.engine.heroes import LOST, SAFE
from wartable.engine.names import fold
from wartable.rulesets.interface.fields import Field
from wartable.rulesets.interface.ruleset import Scenario
from wartable.web.forms import FormField, form
from wartable.web.shelf import shelf

#: How a unit stands on one battlefield.
_STANCES: Final = ("facing", "formation", "defending")
#: Where a file's key says too little on a form.
_LABELS: Final = {
    "unit": "Kind",
    "text": "What goes into the story",
    "to": "Heard only by",
    "in": "Due in (days)",
    "by": "Later by (days)",
    "status": "Fate",
    "player": "A player’s hero",
}


@dataclass(frozen=True)
class ChangeForm:
    """One kind of change."""

    op: str
    title: str
    fields: list[FormField]


@dataclass(frozen=True)
class Forms:
    """Every kind of change, and a unit and a hero as the war begins with them."""

    changes: list[ChangeForm]
    unit: list[FormField]
    hero: list[FormField]


@dataclass(frozen=True)
class Battleground:
    """A scenario that a battle can be fought on, and what of it a campaign can name."""

    key: str
    title: str
    ruleset: str
    sides: list[str]
    #: The war's side that fills each of them, unless the game master says otherwise.
    usual: dict[str, str]
    #: The ids and tags of each one's own units.
    troops: dict[str, list[str]]
    goals: list[str]
    events: list[str]
    #: Whether the campaign has a copy of its own, and whether the user has a scenario that it was made from.
    held: bool
    yours: bool
    may_be_map: bool


def forms(campaign: Campaign, prepared: bool) -> Forms:
    """A change that is `prepared` may name what has yet to come, so its names are only suggested."""
    outline, war = campaign.outline, campaign.standing

    def one_of(key: str, help: str, names: Iterable[str], fixed: bool = False) -> Field:
        return Field(
            key, "text" if prepared and not fixed else "choice", help, choices=tuple(dict.fromkeys(names))
        )

    def side(key: str, help: str) -> Field:
        return one_of(key, help, outline.sides.names(), True)

    heroes = [each.name for each in war.heroes.values()]
    army = one_of("army", "The army that they are with.", (each.name for each in war.armies.values()))
    unit = one_of("id", "The unit.", (each.id for each in war.units.values()))
    ahead = [each.name for each in outline.battles if prepared or not war.fixtures[fold(each.name)].fought]
    battle = one_of("battle", "A prepared battle.", ahead, True)
    events = (each.name for scenario in outline.scenarios for each in scenario.opening.mission.events)
    kind, *soldiers = _unit_fields(outline, one_of("leader", "The hero who leads it.", heroes))
    person = _hero_fields(outline)
    days = limits.DAYS
    changes = {
        "say": ("Tell some news", [Field("text", "text"), side("to", "The side whose team alone hears it.")]),
        "add": ("Bring a unit", [army, kind, *soldiers]),
        "set": (
            "Change a unit",
            [unit, *soldiers, army, Field("lost", "flag", "It is struck from its roster.")],
        ),
        "remove": ("Lose a unit", [unit]),
        "army": ("Raise an army", [side("side", "Whose it is."), Field("name", "text")]),
        "hero": ("Bring or change a hero", [person[0], side("side", "Whose they are."), army, *person[1:]]),
        "fate": (
            "Decide a hero’s fate",
            [one_of("hero", "", heroes), one_of("status", "", (SAFE, *LOST), True)],
        ),
        "free": ("Free the prisoners", [side("side", "The side whose heroes go free.")]),
        "open": (
            "Open a battle",
            [battle, Field("in", "number", "Days from then.", most=days, measure="days")],
        ),
        "close": ("Call a battle off", [battle]),
        "move": (
            "Move a battle",
            [battle, Field("by", "number", "Below 0 is sooner.", None, (), -days, days, measure="days")],
        ),
        "call": ("Call an event", [one_of("event", "It fires as the battle begins.", events, True), battle]),
        "end": ("End the war", [side("winner", "Leave it empty for no victor.")]),
    }
    labels = _LABELS | {"full": f"Full {outline.measure}"}

    def worded(fields: list[Field], op: str) -> list[FormField]:
        own = labels | ({"id": "Unit"} if op in ("set", "remove") else {})
        return [
            replace(each, label=own.get(each.key, each.label), required=each.key in required_keys(op))
            for each in form(fields)
        ]

    listed = [ChangeForm(op, title, worded(fields, op)) for op, (title, fields) in changes.items()]
    return Forms(listed, worded([kind, *soldiers], "add"), worded(person, "hero"))


def _unit_fields(outline: Outline, leader: Field) -> list[Field]:
    kinds = tuple(sorted((card.name for card in outline.ruleset.display.bestiary(outline.catalog)), key=fold))
    own = outline.ruleset.format.unit_fields(outline.catalog, in_play=False)
    kept = [
        leader if each.key == leader.key else each for each in own if each.key not in (*POSTED, *_STANCES)
    ]
    full = Field("full", "number", f"Its {outline.measure} when it is rested.", least=1, most=100_000)
    return [
        Field("unit", "choice", "Its kind.", choices=kinds),
        *sorted(kept, key=lambda each: each.key != "name"),
        full,
    ]


def _hero_fields(outline: Outline) -> list[Field]:
    sections = outline.ruleset.workshop.sections(outline.catalog)
    fields = next((each.fields for each in sections if each.key == "heroes"), (Field("name", "text"),))
    return [
        replace(each, default=None) if each.key == "name" else each for each in fields if each.key != "status"
    ]


def _usual_forces(outline: Outline, war: Standing, scenario: Scenario) -> dict[str, str]:
    """Sides fill those of their own names. Each other team that can fight takes a team that is left."""
    sides = scenario.opening.sides
    usual = {side.name: outline.sides[side.name].name for side in sides if side.name in outline.sides}
    armed = {
        war.side_of(unit)
        for unit in war.units.values()
        if not unit.lost and scenario.ruleset is outline.ruleset
    }
    for place, own in enumerate(outline.sides.names()):
        taken = {side.team for side in sides if side.name in usual}
        free = [side.name for side in sides if side.team not in taken]
        is_in = outline.teams[own] in [outline.teams[each] for each in usual.values()]
        if free and not is_in and (own in armed or not (place or usual)):
            usual[free[0]] = own
    return usual


def battlegrounds(outline: Outline, war: Standing) -> list[Battleground]:
    """The campaign's own scenarios, and then the user's and the bundled ones."""
    entries = {fold(each.key): each for each in shelf()[0]}

    def ground(key: str, title: str, scenario: Scenario) -> Battleground:
        state = scenario.opening
        return Battleground(
            key,
            title,
            scenario.ruleset.name,
            sides=[side.name for side in state.sides],
            usual=_usual_forces(outline, war, scenario),
            troops={
                side.name: sorted(
                    {name for unit in state.units if unit.side == index for name in (unit.id, *unit.tags)}
                )
                for index, side in enumerate(state.sides)
            },
            goals=[goal.title or str(goal.number + 1) for goal in state.mission.goals],
            events=[event.name for event in state.mission.events],
            held=key in outline.scenarios,
            yours=fold(key) in entries and not entries[fold(key)].bundled,
            may_be_map=may_be_map(scenario, outline.ruleset),
        )

    own = [
        ground(key, outline.scenarios[key].name, outline.scenarios[key]) for key in outline.scenarios.names()
    ]
    others = [ground(each.key, each.title, each.scenario) for each in entries.values()]
    return own + [each for each in others if not each.held]
