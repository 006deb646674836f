"""The flow of a round, the same in every ruleset.

    BeginRound → BeginTurn → orders, each activation closed by EndActivation → EndTurn → … → EndRound

Each step is a named point, at which it calls the state's method of that name: `round_begins` and so on.
Whatever that method pushes is done before the flow goes on. A mission is reviewed after three of them.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wartable.engine.endings import out_of_rounds
from wartable.engine.initiative import Initiative
from wartable.engine.missions.judging import LAST_REVIEW, REVIEW, final_verdict
from wartable.engine.objectives import claim_objectives
from wartable.engine.pieces import NOBODY
from wartable.engine.steps import Step

if TYPE_CHECKING:
    from wartable.engine.state import AnyState


class BeginRound(Step):
    """Starts the next round, and rolls for its order of play if that is called for."""

    def run(self, state: AnyState) -> None:
        state.round += 1
        state.tell("round", "round", "Round {}", state.round)
        state.push(BeginTurn(0))
        if state.rolls_initiative():
            rolling = tuple(sorted(state.sides_in()))
            ranks = (rolling, *[(side,) for side in state.sides_out()])
            state.push(Initiative(ranks, (0,) * len(state.sides)))
        if state.mission.is_judged:
            state.push(REVIEW)
        state.round_begins()


class BeginTurn(Step):
    """Gives the turn to the next side, counting from this place in the order of play."""

    def __init__(self, place: int) -> None:
        self.place = place

    def run(self, state: AnyState) -> None:
        if state.judge():
            return
        side = state.next_side(self.place)
        if side == NOBODY:
            state.push(EndRound())
        else:
            state.turn = side
            state.turn_begins()


class EndActivation(Step):
    """Closes one unit's activation."""

    def run(self, state: AnyState) -> None:
        claim_objectives(state)
        if state.mission.is_judged:
            state.push(REVIEW)
        state.activation_ends()


class EndTurn(Step):
    """Closes a side's turn."""

    def run(self, state: AnyState) -> None:
        state.push(BeginTurn(state.initiative.index(state.turn) + 1))
        state.turn_ends()


class EndTurnIfIdle(Step):
    """Ends the turn of a side that has no unit to give orders to."""

    def run(self, state: AnyState) -> None:
        if not state.can_act(state.turn) and not state.judge():
            state.push(EndTurn())


class EndRound(Step):
    """Closes a round in which every side has had its turns."""

    def run(self, state: AnyState) -> None:
        state.push(NextRound())
        if state.mission.is_judged:
            state.push(LAST_REVIEW)
        state.round_ends()


class NextRound(Step):
    """Begins another round, unless the game is decided or its rounds have run out."""

    def run(self, state: AnyState) -> None:
        if state.judge():
            return
        if state.round < state.last_round():
            if 0 < state.progress.adjourns == state.round:
                state.adjourn()
            else:
                state.push(BeginRound())
        elif state.mission.goals:
            state.finish(final_verdict(state))
        else:
            standings = {team: state.standing(team) for team in state.teams_left()}
            state.finish(out_of_rounds(state.round, standings, len(state.holders)))


@dataclass
class Concede(Step):
    """Takes a side out of the game at its own wish."""

    side: int

    def run(self, state: AnyState) -> None:
        state.tell("concede", "victory", "{} conceded.", state.sides[self.side].name, side=self.side)
        state.concede(self.side)
        if not state.judge():
            state.review()
