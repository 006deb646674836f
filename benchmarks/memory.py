"""The peak memory of each process in a simulation with a CSV, and again with ten times the games."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from measuring import WARTABLE, options, verdict


def peaks(games: int) -> tuple[float, float]:
    """Resident megabytes: of the main process, and of its largest worker."""
    with tempfile.TemporaryDirectory() as folder:
        sheet = str(Path(folder) / "games.csv")
        command = [*WARTABLE, "simulate", "greywater", "-n", str(games), "--jobs", "2", "--csv", sheet]
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        main = worker = 0
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                main = max(main, process.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in process.children())])
            time.sleep(0.1)
    if process.returncode:
        sys.exit("The simulation failed.")
    return main / 1e6, worker / 1e6


def main() -> bool:
    games = options(__doc__, 1000, "games in the smaller run").parse_args().size
    few, many = peaks(games), peaks(10 * games)
    for count, (own, worker) in ((games, few), (10 * games, many)):
        print(f"{count:,} games: {own:.0f} MB in the main process, {worker:.0f} MB in a worker")
    growth = max(after / before for before, after in zip(few, many, strict=True)) - 1
    figure = f"At most {max(many):.0f} MB, and {growth:+.0%} for ten times the games"
    return verdict(figure, "under 150 MB, and the same within 10%", max(many) < 150 and growth <= 0.1)


if __name__ == "__main__":
    sys.exit(not main())
