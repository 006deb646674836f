"""Writing a proposal as a scenario file that differs from the original only where it must."""

from pathlib import Path

from wartable.analysis.balance.changes import placements
from wartable.analysis.balance.proposal import Proposal
from wartable.engine.names import fold
from wartable.engine.percents import percent
from wartable.formats.patches import Patch, ScenarioFile


class Original(ScenarioFile):
    """The file of a scenario that is being balanced."""

    def balanced_text(self, proposal: Proposal, output: Path) -> str:
        """What to write at `output`: the file with the proposal's changes, listed at its top."""
        patches = [change.patch for change in proposal.changes] + self._pinned_ids(proposal)
        if proposal.changes:
            mark = f" ({proposal.outcome})"
            name = self.scenario.name.removesuffix(" (balanced)").removesuffix(" (adjusted)")
            patches.append(Patch("set", ("name",), name[: 80 - len(mark)] + mark))
        return self.revised(patches, output, _heading(proposal))

    def _pinned_ids(self, proposal: Proposal) -> list[Patch]:
        """Units with no id are numbered by kind, so dropping one would rename those after it."""
        places = placements(self.scenario)
        dropped = {change.unit for change in proposal.changes if change.kind == "drop"}
        kinds = {fold(places[id][1]["unit"]) for id in dropped}
        return [
            Patch("set", (*path, "id"), id)
            for id, (path, placed) in places.items()
            if fold(placed["unit"]) in kinds and id not in dropped
        ]


def _heading(proposal: Proposal) -> str:
    side = proposal.original.opening.sides[proposal.side].name
    chances = f"{percent(proposal.before.chance)} to {percent(proposal.after.chance)}"
    lines = [f"{proposal.outcome.title()} by wartable, which took the win chance of {side} from {chances}:"]
    lines += [f"  {change.text}" for change in proposal.changes]
    return "".join(f"# {line}\n" for line in lines) if proposal.changes else ""
