"""A campaign as it was prepared, which no play changes."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from wartable.campaign.schema import BattleSpec, CampaignSpec, SideSpec
from wartable.engine.errors import BadInput
from wartable.engine.names import Named
from wartable.rulesets.interface.documents import without
from wartable.rulesets.interface.ruleset import Catalog, Document, Ruleset, Scenario

#: What belongs to one battle, and not to a unit that outlasts it.
POSTED = ("at", "arrives", "hidden", "stance", "tags", "part_of")


@dataclass(frozen=True, eq=False)
class Outline:
    """A checked campaign file, ready to play any number of times."""

    spec: CampaignSpec
    ruleset: Ruleset
    catalog: Catalog
    #: By the words that the battles and the map call them.
    scenarios: Named[Scenario]
    warnings: tuple[BadInput, ...] = ()
    _rested: dict[str, int] = field(default_factory=dict, repr=False)

    @property
    def name(self) -> str:
        return self.spec.name

    @cached_property
    def document(self) -> Document:
        """The file with its packs and scenarios written in, so that it needs no other."""
        scenarios = {name: self.scenarios[name].document for name in self.scenarios.names()}
        own = without(self.spec.document(), "include")
        return own | {"pack": self.catalog.document, "scenarios": scenarios}

    @cached_property
    def sides(self) -> Named[SideSpec]:
        return Named("side", ((side.name, side) for side in self.spec.sides))

    @cached_property
    def battles(self) -> Named[BattleSpec]:
        return Named("battle", ((battle.name, battle) for battle in self.spec.battles))

    @cached_property
    def teams(self) -> Named[str]:
        """Each side's team, by the side's name or its own."""
        own = [(side.name, side.team or side.name) for side in self.spec.sides]
        first_spelling = Named("team", ((team, team) for _, team in own[::-1]))
        pairs = [(name, first_spelling[team]) for name, team in own]
        return Named("side", [*((team, team) for _, team in pairs), *pairs])

    @property
    def allies(self) -> list[list[str]]:
        """The sides' names, by team."""
        sides = self.sides.names()
        return [
            [side for side in sides if self.teams[side] == team]
            for team in dict.fromkeys(map(self.teams.__getitem__, sides))
        ]

    @property
    def map(self) -> Scenario | None:
        return self.scenarios[self.spec.map.scenario] if self.spec.map else None

    @property
    def measure(self) -> str:
        """What a unit loses when it is harmed, such as morale."""
        return self.ruleset.display.measure[1]

    @property
    def key(self) -> str:
        """The same, as a scenario's key."""
        return self.measure.replace(" ", "_")

    def rested(self, entry: Document) -> int:
        """What a unit has after a long rest. Its ruleset refuses any mistake in the entry."""
        text = json.dumps(entry, sort_keys=True, default=str)
        if text not in self._rested:
            for key in POSTED:
                if key in entry:
                    raise BadInput(f"A unit in an army has no '{key}': each battle gives its own.", (key,))
            parade = self._parade([entry], [], ("sides", 0, "units", 0))
            [unit] = self.ruleset.format.marching(parade, parade.opening, 0, True)["units"]
            self._rested[text] = unit[self.key]
        return self._rested[text]

    def checked_hero(self, entry: Document) -> Document:
        """A hero's entry as the ruleset writes it, or a refusal."""
        checked: Document = self._parade([], [entry], ("heroes", 0)).document["heroes"][0]
        return checked

    def _parade(self, units: list[Document], heroes: list[Document], path: Iterable[str | int]) -> Scenario:
        """A scenario with nothing else in it, and a hex of every terrain for them to stand on."""
        format, row = self.ruleset.format, " ".join(land.symbol for land in self.catalog.legend.terrain)
        own, other = (format.new_side(self.catalog, at, at) for at in ("A2", "A3"))
        sides = [own | {"units": units, "deploy": {"edge": "north"}}, other]
        document = {"format": 1, "name": self.name, "ruleset": self.ruleset.name, "map": f"{row}\n" * 3}
        try:
            return format.scenario(document | {"sides": sides, "heroes": heroes}, self.catalog)
        except BadInput as error:
            error.path = error.path[len(tuple(path)) :]
            raise
