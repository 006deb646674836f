"""The quick bot against rush on mirror, seats swapped."""

import sys

from matches import match
from measuring import options, verdict


def main() -> bool:
    parser = options(__doc__, 1000, "games")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    won, _ = match("mirror", "quick", "rush", given.size, given.jobs)
    return verdict(f"quick wins {won}", "at least 70%", won.chance >= 0.7)


if __name__ == "__main__":
    sys.exit(not main())
