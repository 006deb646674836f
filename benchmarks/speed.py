"""Whole greywater battles a second on one core, beside whole games of catanatron. Both in CPU time."""

import statistics
import subprocess
import sys
import time
from importlib.machinery import ExtensionFileLoader

from measuring import options, verdict

from wartable.analysis.series import Series
from wartable.analysis.workers import collecting_seldom
from wartable.engine import game as engine
from wartable.engine.orders import Order
from wartable.formats.scenarios import load_scenario

#: The two take turns, so that both meet whatever else the machine is doing.
LAPS = 5

CATANATRON = """
import importlib.metadata, sys, time
from catanatron import Color, Game, RandomPlayer

assert importlib.metadata.version("catanatron") == "3.2.1"
games = int(sys.argv[1])
for seed in range(-1, games):
    if seed == 0:
        began = time.process_time()
    Game([RandomPlayer(colour) for colour in Color], seed=seed + 2).play()
print(games / (time.process_time() - began))
"""


def battles(series: Series, numbers: range) -> tuple[float, float]:
    """Battles and activations a second."""
    activations, seconds = 0, 0.0
    for number in numbers:
        began = time.process_time()
        answers = series.game(number, narrate=False).answers
        seconds += time.process_time() - began
        activations += sum(isinstance(answer, Order) and answer.verb == "done" for answer in answers)
    return len(numbers) / seconds, activations / seconds


def main() -> bool:
    parser = options(__doc__, 500, "games of each")
    parser.add_argument("--python", default=sys.executable, help="a Python that has catanatron 3.2.1")
    given = parser.parse_args()
    series, lap = Series.of(load_scenario("greywater"), 0, "quick"), max(given.size // LAPS, 1)
    ours, theirs = [], []
    for start in range(1, LAPS * lap + 1, lap):
        baseline = subprocess.run([given.python, "-c", CATANATRON, str(lap)], capture_output=True, text=True)
        if baseline.returncode:
            sys.exit(f"{baseline.stderr}\nInstall catanatron==3.2.1, and name its Python with --python.")
        theirs.append(float(baseline.stdout))
        with collecting_seldom():
            ours.append(battles(series, range(start, start + lap)))
    games, activations = map(statistics.harmonic_mean, zip(*ours, strict=True))
    catan = statistics.harmonic_mean(theirs)
    print(f"wartable: {games:.1f} battles and {activations:,.0f} activations a second")
    print(f"catanatron: {catan:.1f} games a second")
    target = 8 if isinstance(engine.__loader__, ExtensionFileLoader) else 3
    return verdict(f"{games / catan:.2f} times catanatron", f"at least {target}", games >= target * catan)


if __name__ == "__main__":
    sys.exit(not main())
