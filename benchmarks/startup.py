"""The whole process of `wartable odds`, beside a Python that only imports typer and rich's tables."""

import statistics
import subprocess
import sys
import time

from measuring import WARTABLE, options, verdict

ODDS = (*WARTABLE, "odds", "Dwarven Infantry", "Orc Horde")
BASELINE = (sys.executable, "-c", "import typer, rich.table")


def seconds(command: tuple[str, ...]) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main() -> bool:
    runs = options(__doc__, 21, "runs of each, in turns").parse_args().size
    # The first of each only warms the disk cache.
    laps = [(seconds(ODDS), seconds(BASELINE)) for _ in range(runs + 1)][1:]
    ours, baseline = map(statistics.median, zip(*laps, strict=True))
    print(f"wartable odds: {ours * 1000:.0f} ms\nThe imports alone: {baseline * 1000:.0f} ms")
    return verdict(f"{ours / baseline:.1f} times as long", "at most 4", ours <= 4 * baseline)


if __name__ == "__main__":
    sys.exit(not main())
