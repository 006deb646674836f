"""CPU time for an activation in each bundled mission, beside one in greywater."""

import sys
import time
from collections import Counter

from measuring import options, verdict

from wartable.analysis.series import Series
from wartable.analysis.workers import collecting_seldom
from wartable.engine.game import Game
from wartable.engine.orders import Order
from wartable.formats.scenarios import BUNDLED, load_scenario

BASELINE = "greywater"
#: Games of the other rulesets with no mission, to show how much of a cost is the ruleset's own.
PLAIN = ("toll-bridge", "two-crowns")
#: The scenarios take turns, so that all meet whatever else the machine is doing.
LAPS = 5


def activations(played: Game) -> int:
    """The runs of orders to one unit. An answer to a question, such as a melee's targets, is none."""
    game, count, last = played.replayed(()), 0, None
    for answer in played.answers:
        if isinstance(answer, Order) and not game.state.stack:
            count += bool(answer.unit) and answer.unit != last
            last = answer.unit
        game.answer(answer)
    return count


def main() -> bool:
    lap = max(options(__doc__, 500, "games of each").parse_args().size // LAPS, 1)
    scenarios = {path.stem: load_scenario(path.stem) for path in sorted(BUNDLED.glob("*.yaml"))}
    missions = [name for name, scenario in scenarios.items() if scenario.opening.mission.goals]
    seconds, counts = dict.fromkeys([BASELINE, *PLAIN, *missions], 0.0), Counter[str]()
    for start in range(1, LAPS * lap + 1, lap):
        for name in seconds:
            series = Series.of(scenarios[name], 0, "quick")
            for number in range(start, start + lap):
                began = time.process_time()
                game = series.game(number, narrate=False)
                seconds[name] += time.process_time() - began
                counts[name] += activations(game)
    usual = seconds[BASELINE] / counts[BASELINE]
    print(f"{BASELINE}: {usual * 1e6:.0f} microseconds an activation")
    ratios = {name: seconds[name] / counts[name] / usual for name in seconds}
    print(*[f"{name}, with no mission: {ratios[name]:.2f} times" for name in PLAIN], sep="\n")
    met = [
        verdict(f"{name}: {ratios[name]:.2f} times", "at most 1.5", ratios[name] <= 1.5) for name in missions
    ]
    return all(met)


if __name__ == "__main__":
    with collecting_seldom():
        sys.exit(not main())
