"""Units typed as blocks: a name, then a `Stat: value` line for each stat, with its parts under it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wartable.core.errors import BadInput
from wartable.core.monsters import Column
from wartable.core.names import unknown
from wartable.files.importers.cells import Row, by_heading, heading
from wartable.files.text import one_line

_STAT = re.compile(r"[-–—•*\s]*+([^:]{1,40}):(.*)")
_FEWEST_STATS = 3


def read_blocks(lines: list[str], columns: Sequence[Column]) -> Iterator[Row | BadInput]:
    """The prose around the blocks is passed over."""
    known = by_heading(columns)
    kept = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    stats = [_STAT.match(line) for _, line in kept]
    keys = [heading(stat[1]) if stat else "" for stat in stats]
    # A name is a line with no stat in it. One with a colon, like `Orcs: Left Wing`, follows a blank line.
    names = [
        index
        for index, (number, _) in enumerate(kept)
        if not keys[index]
        or (keys[index] in known and known[keys[index]] == columns[0])
        or (keys[index] not in known and _opens(lines, number) and not _is_number(stats[index]))
    ]
    for start, end in pairwise([*names, len(kept)]):
        if sum(key in known for key in keys[start + 1 : end]) < _FEWEST_STATS:
            continue
        number, name = kept[start]
        if keys[start] in known:
            name = name.partition(":")[2]
        row, parent = Row(number, [(columns[0], name)]), ""
        for index in range(start + 1, end):
            key = keys[index]
            if f"{parent} {key}" in known and key not in known:
                key = f"{parent} {key}"
            elif key not in known:
                problem = unknown("stat", key, (each.heading for each in columns))
                yield BadInput(f"{row.name[:80]}: {problem}", line=kept[index][0])
                break
            elif len(known[key].path) == 1:
                parent = key
            row.cells.append((known[key], kept[index][1].partition(":")[2]))
        else:
            yield row


def _opens(lines: list[str], number: int) -> bool:
    return number == 1 or not lines[number - 2].strip()


def _is_number(stat: re.Match[str] | None) -> bool:
    return bool(stat and re.fullmatch(r"[-+0-9/ ]+", one_line(stat[2])))
