"""Ways to damage a sound sample, for property tests."""

import copy

from hypothesis import settings
from hypothesis import strategies as st

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40)
PIECES = st.sampled_from(
    [*"\n\t ,;:\"'()[]{}<>/-+.#&*|0d²٣−“”\x1b\x85\u2028", "", "99999999999", "-5", "0d0", "\n\n", "\\ud800"]
) | st.text(max_size=4)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | PIECES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "value"]), inner),
    max_leaves=4,
)


@st.composite
def damaged(draw, sample):
    """Text with a few stretches replaced, or JSON with a few values replaced."""
    sample = copy.deepcopy(sample)
    for _ in range(draw(st.integers(1, 3))):
        if isinstance(sample, str | bytes):
            at, piece = draw(st.integers(0, len(sample))), draw(PIECES)
            rest = sample[at + draw(st.integers(0, 6)) :]
            sample = sample[:at] + (piece if isinstance(sample, str) else piece.encode()) + rest
        else:
            holder, key = draw(st.sampled_from(list(places(sample))))
            holder[key] = draw(VALUES)
    return sample


@st.composite
def misplaced(draw, sample):
    """JSON with one value that is of the right type but belongs elsewhere, which gets past a schema."""
    sample = copy.deepcopy(sample)
    holder, key = draw(st.sampled_from(list(places(sample))))
    others = [each[at] for each, at in places(sample) if type(each[at]) is type(holder[key])]
    others += [-1, 0, 7, 10**9] if type(holder[key]) is int else [None]
    holder[key] = copy.deepcopy(draw(st.sampled_from(others)))
    return sample


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])
