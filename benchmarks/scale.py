"""CPU time for a round of greywater, beside ten greywaters joined into one map and one battle."""

import re
import sys
import time

from measuring import options, verdict

from wartable.analysis.bots import bots_for
from wartable.core.game import Game
from wartable.core.ruleset import Scenario
from wartable.core.steps import Decision
from wartable.files.scenarios import load_scenario, scenario_from

TIMES = 10
#: Only these count. The large battle has a long tail of mopping up, whose cheap rounds would flatter it.
ROUNDS = 8


def enlarged(scenario: Scenario) -> Scenario:
    """Copies of the map, one below another, each with copies of both armies."""
    document, height = scenario.document, scenario.opening.board.grid.height

    def lowered(name: str, copy: int) -> str:
        return re.sub(r"\d+", lambda row: str(int(row[0]) + copy * height), name)

    copies = range(TIMES)
    sides = [
        side
        | {
            "units": [
                unit | {"id": f"{unit['id']}-{copy}", "at": lowered(unit["at"], copy)}
                for copy in copies
                for unit in side["units"]
            ]
        }
        for side in document["sides"]
    ]
    objectives = [lowered(name, copy) for copy in copies for name in document["objectives"]]
    return scenario_from(
        document | {"map": document["map"] * TIMES, "sides": sides, "objectives": objectives}
    )


def seconds_a_round(scenario: Scenario, games: int) -> float:
    rounds, began = 0, time.process_time()
    for seed in range(games):
        game = Game(scenario, seed, narrate=False)
        bots, state = bots_for(game, {0: "quick", 1: "quick"}), game.state
        game.roll()
        while isinstance(waiting := state.waiting, Decision) and state.round <= ROUNDS:
            game.follow(bots[waiting.side].choose(state.glance(state.sides[waiting.side].team), waiting.side))
        rounds += min(state.round, ROUNDS)
    return (time.process_time() - began) / rounds


def main() -> bool:
    games = options(__doc__, 20, "large games; ten times as many small ones").parse_args().size
    small = load_scenario("greywater")
    usual, large = seconds_a_round(small, TIMES * games), seconds_a_round(enlarged(small), games)
    print(f"20 units: {usual * 1000:.2f} ms a round\n200 units: {large * 1000:.2f} ms a round")
    return verdict(f"{large / usual:.1f} times as long", "at most 15", large <= 15 * usual)


if __name__ == "__main__":
    sys.exit(not main())
