"""One simulation with two workers, beside two independent processes that each play half the games."""

import subprocess
import sys
import time

from measuring import WARTABLE, options, verdict


def seconds(processes: int, games: int, jobs: int) -> float:
    """By the wall clock, start-up included. It needs two idle cores."""
    command = [*WARTABLE, "simulate", "greywater", "--json", "-n", str(games), "--jobs", str(jobs)]
    began = time.perf_counter()
    running = [
        subprocess.Popen([*command, "--seed", str(seed)], stdout=subprocess.DEVNULL)
        for seed in range(processes)
    ]
    if any([process.wait() for process in running]):  # noqa: C419  Every one must be waited for.
        sys.exit("A simulation failed.")
    return time.perf_counter() - began


def main() -> bool:
    half = max(options(__doc__, 2000, "games in all").parse_args().size // 2, 1)
    apart, together = seconds(2, half, jobs=1), seconds(1, 2 * half, jobs=2)
    print(f"Two processes: {2 * half / apart:.1f} games a second")
    print(f"Two workers: {2 * half / together:.1f} games a second")
    return verdict(f"{apart / together:.0%} of two processes", "at least 90%", apart / together >= 0.9)


if __name__ == "__main__":
    sys.exit(not main())
