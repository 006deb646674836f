"""The strong bot at its default budget against quick, seats swapped, and what its turn costs on greywater."""

import sys
import time

from matches import match
from measuring import options, verdict

from wartable.analysis.series import Series
from wartable.formats.scenarios import load_scenario

#: One for each ruleset.
SCENARIOS = ("mirror", "toll-bridge", "two-crowns")


def seconds_a_turn(games: int) -> float:
    scenario = load_scenario("greywater")
    turns, began = 0, time.process_time()
    for number in range(1, games + 1):
        turns += Series.of(scenario, 0, {number % 2: "strong"}).result(number).rounds
    return (time.process_time() - began) / turns


def main() -> bool:
    parser = options(__doc__, 200, "games on each scenario")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--only", metavar="SCENARIO", help="any scenario; greywater is timed")
    given = parser.parse_args()
    met = []
    for name in [given.only] if given.only else SCENARIOS:
        if name != "greywater":
            won, lost = match(name, "strong", "quick", given.size, given.jobs)
            target = (
                ("at least 80%", won.chance >= 0.8) if name == "mirror" else ("more than quick", won > lost)
            )
            met.append(verdict(f"strong wins {won}", *target))
    if given.only in (None, "greywater"):
        print(f"greywater: {seconds_a_turn(max(given.size // 50, 2)):.2f} s of CPU a turn")
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
