"""What a story calls units and hexes: `the 4th Cohort` and `the ford`, not cohort4 and F3."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Final, NamedTuple

from wartable.engine.log import Event
from wartable.engine.names import counted, fold, listed, slug

_NUMBERED: Final = re.compile(r"(.*?)[-_]?(\d{1,4})")
#: A hex, and any words for what stands on it.
_HEX: Final = re.compile(r"(?<![\w-])([Tt]he (\w+) at )?([A-Z]+\d+)(?![\w-])")
#: Kinds of event whose words are somebody's own, or quote an order.
_QUOTED: Final = ("moment", "event", "goal", "note", "stopped", "result")
_ARTICLE: Final = re.compile(r"(?i)(the|an?) ")
_PLURAL: Final = re.compile(r"([^su']s|men|folk|i|ae|people|dead)$")
#: A shorter id, such as `inf` or `a`, is taken for an abbreviation.
_SHORTEST_WORD: Final = 4
#: A side whose name ends in one of these, or is a plural, takes `the`.
_BODIES: Final = re.compile(
    r"(?i)\b(alliance|army|band|clan|company|crown|cult|dead|drow|east|empire|fleet|garrison|guard|guild|horde"
    r"|host|league|legion|living|north|order|party|relief|south|town|tribe|undead|vale|village|watch|west)$"
)
_MOST_LISTED: Final = 4
_SMALL_WORDS: Final = ("of", "the", "and")
_NUMBERS: Final = (
    *(
        "no",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
    ),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_ODD_ORDINALS: Final = {
    0: "opening",
    1: "first",
    2: "second",
    3: "third",
    5: "fifth",
    8: "eighth",
    9: "ninth",
    12: "twelfth",
}


class Known(NamedTuple):
    """What a viewer knows of a unit, from which it gets its name."""

    id: str
    label: str
    kind: str
    #: The name that the scenario gives it, if any.
    given: str = ""
    #: Whether it is one person, and not a body of troops.
    person: bool = False
    #: The name of its side, for which its id may begin with an initial: `w-foot`.
    side: str = ""


class Names:
    """Names the units that a viewer has seen. A name never changes when more are seen.

    `places` has the name of each hex that has one, and `labelled` serves for whatever else a sentence holds.
    """

    def __init__(
        self,
        seen: Iterable[Known],
        hexes: Sequence[str],
        places: Mapping[int, str],
        labelled: Callable[[str], str],
        sides: tuple[str, ...] = (),
    ) -> None:
        known = tuple(seen)
        self._names = _dealt(known, sides)
        self._people = {each.id for each in known if each.person}
        self._places, self._labelled = places, labelled
        self._by_hex = {hexes[at]: at for at in places}

    def unit(self, id: str) -> str:
        """A unit's name as it stands inside a sentence."""
        return self._names.get(id) or self._labelled(id)

    def units(self, ids: Iterable[str]) -> str:
        """Several units as a sentence lists them. Past a few, the rest are counted."""
        names = [self.unit(id) for id in dict.fromkeys(ids)]
        if len(names) > _MOST_LISTED:
            names[_MOST_LISTED - 1 :] = [spelt(len(names) - _MOST_LISTED + 1, "other")]
        return listed(names) if names else ""

    def is_person(self, id: str) -> bool:
        return id in self._people

    def verb(self, ids: Sequence[str], one: str, many: str) -> str:
        """The form of a verb that agrees with these units: `is` or `are`."""
        if len(ids) > 1:
            return many
        head = self.unit(ids[0]).partition(" of ")[0]
        return many if ids[0] not in self._people and _PLURAL.search(head) else one

    def place(self, at: int) -> str:
        """The name of the place that a hex is in, or nothing."""
        return with_article(self._places.get(at, ""))

    def sentence(self, event: Event, exact: bool = False) -> str:
        """An event's text with names in it. If `exact`, a place's name is followed by its hex."""
        if event.kind in _QUOTED:
            return self._labelled(event.text)
        # A roll's text is its unit and then a caption, such as `defense`.
        return self._within(event.text, event.units, "," if event.kind in ("roll", "pool") else "", exact)

    def deed(self, text: str, ids: Sequence[str]) -> str:
        """Such as `bones attacks spears`, with names in it and a verb that agrees with the first."""
        subject, _, rest = text.partition(" ")
        if subject in ids:
            verb, _, rest = rest.partition(" ")
            text = f"{subject} {self.verb([subject], verb, verb.removesuffix('s'))} {rest}"
        return self._within(text, ids, "", True)

    def caption(self, roll: Event) -> str:
        """What some dice were rolled for."""
        return self._within(roll.shown.purpose, roll.units, ",", True) if roll.shown else ""

    def _within(self, text: str, ids: Iterable[str], after_subject: str, exact: bool) -> str:
        """Some words about these units, with their names for their ids."""
        found = {
            (0, len(id)) if text.startswith(f"{id} ") else _last_word(text, id): id
            for id in dict.fromkeys(ids)
        }
        parts, done = [], 0
        for (start, end), id in sorted(found.items()):
            if done <= start < end:
                name = self.unit(id) if start else capitalised(self.unit(id)) + after_subject
                parts += [self._placed(text[done:start], exact), name]
                done = end
        return "".join(parts) + self._placed(text[done:], exact)

    def _placed(self, text: str, exact: bool) -> str:
        def place(found: re.Match[str]) -> str:
            lead, thing, hex = found.groups("")
            if hex not in self._by_hex:
                return found[0]
            name = self.place(self._by_hex[hex]) + (f" ({hex})" if exact else "")
            if thing.lower() not in name.lower().split():
                return lead + name
            # Not `the gate at the gate`.
            return capitalised(name) if lead[0].isupper() else name

        return _HEX.sub(place, self._labelled(text))


def with_article(name: str) -> str:
    """A given name as it stands inside a sentence: `the east road`, but `Greywater`."""
    return f"the {name}" if name[:1].islower() and not _ARTICLE.match(name) else re.sub("^The ", "the ", name)


def people(side: str) -> str:
    """A side's name as it stands inside a sentence: `the Horde` and `the Raiders`, but `Aldmark`."""
    head = side.partition(" of ")[0]
    is_body = _BODIES.search(head) or re.search(r"([^aiosu']s|men|folk)$", head)
    return (
        f"the {side}"
        if is_body and not _ARTICLE.match(side) and "'s " not in side
        else re.sub("^The ", "the ", side)
    )


def bare(name: str) -> str:
    """A name without its article."""
    article = _ARTICLE.match(name)
    return name[article.end() :] if article else name


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def spelt(number: int, one: str, many: str = "") -> str:
    """A number with its noun, in words while it is small: `two units`, `24 units`."""
    figure, _, noun = counted(number, one, many).partition(" ")
    return f"{_NUMBERS[number] if 0 <= number < len(_NUMBERS) else figure} {noun}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or spelt(number, "time")


def nth(number: int) -> str:
    """An ordinal, in words while it is small."""
    return _ODD_ORDINALS.get(number, f"{_NUMBERS[number]}th") if number < len(_NUMBERS) else ordinal(number)


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def _last_word(text: str, word: str) -> tuple[int, int]:
    """Where a word stands, or (0, 0). An id such as `a` or `1` may also be there as an ordinary word."""
    found = list(re.finditer(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text))
    governed = [each for each in found if text.endswith((" to ", " at ", " of "), 0, each.start())]
    return (governed or found)[-1].span() if found else (0, 0)


@lru_cache(maxsize=16)
def _dealt(seen: tuple[Known, ...], sides: tuple[str, ...]) -> dict[str, str]:
    """Gives each unit, in the order in which they were seen, the best of its names that is still free."""
    names: dict[str, str] = {}
    taken = {fold(people(side)) for side in sides}
    for unit in seen:
        free = (name for name in _candidates(unit) if fold(name) not in taken)
        names[unit.id] = with_article(unit.given) or next(free)
        taken.add(fold(names[unit.id]))
    return names


def _candidates(unit: Known) -> Iterator[str]:
    """A unit's kind if its id says no more than that, or else its id as a name, or else a number."""
    kind = bare(unit.kind)
    numbered = None if slug(unit.label) == slug(kind) else _NUMBERED.fullmatch(unit.label)
    stem, rank = (numbered[1], f"{ordinal(int(numbered[2]))} ") if numbered else (unit.label, "")
    words = fold(stem).split()
    is_word = "".join(words).isalpha() and len(stem) >= _SHORTEST_WORD - unit.person
    of_kind = {word.removesuffix("s") for word in slug(kind).split("-")}
    if not is_word or all(word.removesuffix("s") in of_kind for word in words):
        yield f"the {rank}{kind}"
    if is_word:
        spelling = re.split("[-_]", stem)
        if spelling[1:] and fold(spelling[0]) == fold(unit.side[:1]):
            spelling[0] = bare(unit.side)
        title = " ".join(word if word in _SMALL_WORDS else capitalised(word) for word in spelling)
        yield title if unit.person and not rank else f"the {rank}{bare(title)}"
    yield f"the {kind}"
    yield from (f"the {ordinal(number)} {kind}" for number in count(2))
