"""Simple things that follow from the rows: each fact is true of every code left."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from casino.mastermind.feedback import History
from casino.mastermind.rules import Rules
from casino.mastermind.solver.space import position_after, space_of


@dataclass(frozen=True)
class Absent:
    colour: str


@dataclass(frozen=True)
class Present:
    """The code has the colour this many times, or perhaps more unless `is_exact`."""

    colour: str
    times: int
    is_exact: bool


@dataclass(frozen=True)
class InHole:
    colour: str
    hole: int  # from 1


@dataclass(frozen=True)
class EitherColour:
    """The code has at least one of the two colours."""

    one: str
    other: str


@dataclass(frozen=True)
class NotInHole:
    colour: str
    hole: int


Fact = Absent | Present | InHole | EitherColour | NotInHole


def next_fact(rules: Rules, history: History) -> Fact | None:
    """The plainest fact among those learned most recently. Some rows prove nothing this simple."""
    facts = all_facts(rules, history)
    for rows in reversed(range(len(history))):
        known_before = all_facts(rules, history[:rows])
        if learned := [fact for fact in facts if fact not in known_before]:
            return learned[0]
    return None


def all_facts(rules: Rules, history: History) -> list[Fact]:
    """Plainest first, leaving out those that merely repeat another."""
    return list(_Tally(rules, history).facts())


class _Tally:
    """How the colours lie in the codes left."""

    def __init__(self, rules: Rules, history: History) -> None:
        holes = space_of(rules).digits[position_after(rules, history)].T.copy()
        is_colour = {colour: holes == digit for digit, colour in enumerate(rules.letters)}
        # For each colour: its count in each code, and by hole whether all or any codes have it.
        self._counts = {colour: at.sum(axis=0, dtype=np.uint8) for colour, at in is_colour.items()}
        self._always = {colour: at.all(axis=1) for colour, at in is_colour.items()}
        self._ever = {colour: at.any(axis=1) for colour, at in is_colour.items()}

    def facts(self) -> Iterator[Fact]:
        fewest = {colour: int(counts.min()) for colour, counts in self._counts.items()}
        most = {colour: int(counts.max()) for colour, counts in self._counts.items()}
        possible = [colour for colour in most if most[colour]]

        yield from (Absent(colour) for colour in most if colour not in possible)
        for colour in possible:
            if fewest[colour]:
                yield Present(colour, fewest[colour], fewest[colour] == most[colour])
        for colour in possible:
            for hole in np.flatnonzero(self._always[colour]).tolist():
                yield InHole(colour, hole + 1)
        for one, other in combinations([colour for colour in possible if not fewest[colour]], 2):
            if (self._counts[one] | self._counts[other]).all():
                yield EitherColour(one, other)
        is_open = ~np.any(list(self._always.values()), axis=0)
        for colour in possible:
            for hole in np.flatnonzero(is_open & ~self._ever[colour]).tolist():
                yield NotInHole(colour, hole + 1)
