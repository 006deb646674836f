"""Many games of random play: python -m tests.support.soak RULESET GAMES"""

import sys
import traceback
from argparse import ArgumentParser

from tests.support.trial import Trial
from wartable.rulesets import NAMES


def main(arguments=None):
    parser = ArgumentParser(prog="python -m tests.support.soak", description="Play many games at random.")
    parser.add_argument("ruleset", choices=NAMES)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; the rest count up from it")
    parser.add_argument("--scenario", default="", help="one to play, instead of making them up")
    parser.add_argument("--inspect", type=float, default=0.0, help="the share of pauses to check thoroughly")
    parser.add_argument("--save", type=float, default=0.0, help="the share of those to save, load and undo")
    given = parser.parse_args(arguments)
    answers = failures = 0
    for seed in range(given.seed, given.seed + given.games):
        try:
            answers += len(
                Trial(given.ruleset, seed, given.scenario, given.inspect, given.save).play().answers
            )
        except Exception:
            traceback.print_exc()
            failures += 1
    print(f"{given.games} games, {answers} answers, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
