"""What the benchmarks share: one size option, and one way to state a result against its target."""

import argparse
import sys

#: The command line, as a process of its own.
WARTABLE = (sys.executable, "-m", "wartable")


def options(description: str | None, size: int, meaning: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--size", type=int, default=size, help=f"{meaning} (default: {size})")
    return parser


def verdict(figure: str, target: str, met: bool) -> bool:
    print(f"{figure}. Target: {target}. {'Met' if met else 'MISSED'}.")
    return met
