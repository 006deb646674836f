"""Armies that carry over from one scenario to the next, the same in every ruleset."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from wartable.engine.errors import BadInput
from wartable.engine.pieces import IN_PLAY, WITHDRAWN, Piece
from wartable.rulesets.base.scenario_spec import PlacedSpec
from wartable.rulesets.base.scenarios import ScenarioReader, added_keys
from wartable.rulesets.base.schema import read
from wartable.rulesets.interface.ruleset import C, Document, S, Scenario
from wartable.rulesets.interface.view_models import Figure

_ALIVE = (*IN_PLAY, WITHDRAWN)


class CarryOver(ScenarioReader[S, C]):
    """Writes out a side's survivors, and places them in another scenario."""

    #: The keys of a placed unit that say how it is posted, and not what it is, besides its hex.
    posting: ClassVar[tuple[str, ...]] = ()

    def veteran(self, state: S, unit: Any, long_rest: bool) -> Document:
        """What a scenario must say of a survivor: `unit`, and whatever it carries with it."""
        keys = () if long_rest else added_keys(self.placed_spec, PlacedSpec)
        return {
            "unit": unit.kind.name,
            **{key: getattr(unit, key) for key in keys if key not in self.posting},
        }

    def army(self, state: S, side: int, long_rest: bool) -> Document:
        alive = (unit for unit in state.units if unit.side == side and unit.status in _ALIVE)
        units = [{"id": unit.id, **_called(unit), **self.veteran(state, unit, long_rest)} for unit in alive]
        return {"name": state.sides[side].name, "units": units}

    def marching(
        self, scenario: Scenario, state: S, side: int, long_rest: bool, without: Collection[Figure] = ()
    ) -> Document:
        army, staying = self.army(state, side, long_rest), {figure.unit for figure in without}
        return army | {"units": [unit for unit in army["units"] if unit["id"] not in staying]}

    def encamp(
        self,
        scenario: Scenario,
        side: int,
        units: Sequence[Document],
        vacated: Sequence[Document],
        near: int,
        hosts: Mapping[str, str],
    ) -> list[Document]:
        state: Any = scenario.opening.copy()
        posts = _posts([unit for unit in units if unit["id"] not in hosts], vacated)
        placed: dict[str, Document] = {}
        # Those with a post go first, so that nobody else takes its hex. A hero's post is its host's.
        for unit in sorted(units, key=lambda unit: (unit["id"] in hosts, unit["id"] not in posts)):
            post = placed[hosts[unit["id"]]] if unit["id"] in hosts else posts.get(unit["id"])
            for posting in self._postings(state, side, post, near):
                placed[unit["id"]] = {"id": unit["id"], "unit": unit["unit"], **posting, **unit}
                if post and unit["id"] not in hosts:
                    placed[unit["id"]] |= {key: post[key] for key in ("tags", "stance") if key in post}
                if self._deploys(state, scenario.catalog, placed[unit["id"]], side):
                    break
            else:
                raise BadInput(f"{scenario.name} has no free hex on which '{unit['id']}' can stand.")
        return [placed[unit["id"]] for unit in units]

    def _postings(self, state: S, side: int, post: Document | None, near: int) -> Iterator[Document]:
        """From the best down: the post as it was, its bare hex, then the nearest hexes clear of enemies."""
        grid, team = state.board.grid, state.sides[side].team
        arrives = {"arrives": post["arrives"]} if post and "arrives" in post else {}
        if post and "at" not in post:
            # Its side deploys it, which `encamp` takes on trust.
            yield arrives
        elif post:
            near = grid.named(post["at"])
            kept = [key for key in self.posting if key in post]
            for count in range(len(kept), -1, -1):
                yield {"at": post["at"], **arrives, **{key: post[key] for key in kept[:count]}}
        for shy in (True, False):
            for at in grid.outward(near):
                if state.is_empty(at) and not (
                    shy and any(each.team != team for each in state.neighbours(at))
                ):
                    yield {"at": grid.names[at], **arrives}

    def _deploys(self, state: S, catalog: Any, placed: Document, side: int) -> bool:
        if "at" not in placed:
            return True
        try:
            self.deploy(state, catalog, read(self.placed_spec, placed), placed["id"], side)
        except BadInput as error:
            if error.path[:1] and error.path[0] in ("at", *self.posting):
                return False
            raise BadInput(f"'{placed['id']}' cannot be carried over: {error.message}") from None
        return True


def _called(unit: Piece) -> Document:
    """A name lasts. Tags and stances belong to one battle, so a survivor takes those of its new post."""
    return {"name": unit.name} if unit.name else {}


def _posts(units: Sequence[Document], vacated: Sequence[Document]) -> dict[str, Document]:
    """Whose place each unit takes: that of the same id, or else of the same kind, or else any."""
    free = sorted(vacated, key=lambda post: post.get("arrives", 0))
    posts: dict[str, Document] = {}
    for key in ("id", "unit", None):
        for unit in units:
            fitting = (post for post in free if key is None or post[key].casefold() == unit[key].casefold())
            if unit["id"] not in posts and (post := next(fitting, None)) is not None:
                posts[unit["id"]] = post
                free.remove(post)
    return posts
