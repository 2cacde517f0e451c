"""The steps by which a puzzle's rows force its code, each small enough for a person to check.

A set of codes is a whole number here, with one bit for each secret that the rules allow.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from casino.mastermind.facts import Absent, InHole, NotInHole, Present
from casino.mastermind.feedback import History
from casino.mastermind.rules import Rules
from casino.mastermind.solver.space import all_secrets, space_of

EASY_CLUES = 2  # as many as a person can hold in mind at once


@dataclass(frozen=True)
class AtMost:
    colour: str
    times: int


Fact = Absent | Present | AtMost | InHole | NotInHole  # Here, `Present` is never exact.


class Clue(NamedTuple):
    """A row tells two things: how many pegs it shares with the code, and how many are in place."""

    row: int  # from 1
    is_about_places: bool


@dataclass(frozen=True)
class Deduction:
    """Every code that agrees with `known` and `clues` has the facts `found`.

    With no clues, it works by elimination. With nothing found, it is the dead end of a trial: no
    code agrees with them at all.
    """

    clues: tuple[Clue, ...]
    found: tuple[Fact, ...]
    known: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Trial:
    """What is `supposed` leads to a dead end, so its opposite is `found`."""

    supposed: Fact
    steps: tuple["Step", ...]
    found: tuple[Fact, ...]


Step = Deduction | Trial


def prove(rules: Rules, rows: History) -> tuple[Step, ...]:
    """The rows must leave just one code. By the last step, each of its holes has been found."""
    prover = _Prover(rules, rows)
    steps: list[Step] = []
    codes = prover.everything
    while codes.bit_count() > 1:
        step = prover.next_step(codes)
        own, eliminated = prover.split(step, codes)
        steps += [replace(step, found=own), *eliminated]
        codes &= prover.having(step.found)
    holes: set[Fact] = {fact for fact in _found_in(steps) if isinstance(fact, InHole)}
    return prover.trim(steps, [], holes)


def effort(steps: Iterable[Step]) -> int:
    """How many times the proof has to look at a row, which is a measure of the puzzle."""
    return sum(effort(step.steps) if isinstance(step, Trial) else len(step.clues) for step in steps)


def is_plain(steps: Iterable[Step]) -> bool:
    """Whether no step has to weigh many clues at once."""
    return all(isinstance(step, Trial) or len(step.clues) <= EASY_CLUES for step in steps)


def _found_in(steps: Iterable[Step]) -> list[Fact]:
    return [fact for step in steps for fact in step.found]


class _Prover:
    def __init__(self, rules: Rules, rows: History) -> None:
        space = space_of(rules)
        secrets = all_secrets(space, rules.repeats)
        self._rows = rows
        self.everything = (1 << len(secrets)) - 1
        self._facts = dict(_every_fact(rules, space.digits[secrets].T))
        self._clues: dict[Clue, int] = {}
        for number, row in enumerate(rows, 1):
            answers = space.answers(space.number_of(row.guess), secrets)
            black, white = np.divmod(answers, rules.pegs + 1)
            self._clues[Clue(number, False)] = _as_set(black + white == row.black + row.white)
            self._clues[Clue(number, True)] = _as_set(black == row.black)

    def having(self, facts: Iterable[Fact], clues: Iterable[Clue] = ()) -> int:
        codes = self.everything
        for fact in facts:
            codes &= self._facts[fact]
        for clue in clues:
            codes &= self._clues[clue]
        return codes

    def news(self, after: int, before: int) -> tuple[Fact, ...]:
        """The facts that are true of all the codes `after`, and were not of all those `before`."""
        return tuple(
            fact
            for fact, codes in self._facts.items()
            if after & codes == after and before & codes != before
        )

    def next_step(self, codes: int) -> Step:
        """The easiest kind of step that tells something new."""
        step = self._deduce(codes, EASY_CLUES) or self._shortest_trial(codes)
        step = step or self._deduce(codes, len(self._clues))
        assert step, "the rows leave more than one code"
        return step

    def split(self, step: Step, codes: int) -> tuple[tuple[Fact, ...], list[Deduction]]:
        """What the step itself shows, and a step of its own for what follows by elimination."""
        if isinstance(step, Trial):
            direct = step.found
        else:
            direct = tuple(
                fact for fact in step.found if any(self._is_about(c, fact) for c in step.clues)
            )
        implied = self.news(codes & self.having(direct), codes)
        follow = tuple(fact for fact in implied if fact not in direct)
        own = tuple(fact for fact in step.found if fact not in follow)
        return own, [Deduction((), follow)] if follow else []

    def _is_about(self, clue: Clue, fact: Fact) -> bool:
        guess = self._rows[clue.row - 1].guess
        if isinstance(fact, InHole | NotInHole):
            return clue.is_about_places and guess[fact.hole - 1] == fact.colour
        return not clue.is_about_places and fact.colour in guess

    def _deduce(self, codes: int, most_clues: int) -> Deduction | None:
        """A deduction from the fewest clues. Like a person, it settles colours before places."""

        def merit(step: Deduction) -> tuple[int, int]:
            places = sum(clue.is_about_places for clue in step.clues)
            return -places, -(codes & self.having(step.found)).bit_count()

        useful = [clue for clue, fitting in self._clues.items() if codes & fitting != codes]
        for count in range(1, most_clues + 1):
            steps = []
            for clues in combinations(useful, count):
                if not (left := codes & self.having((), clues)):
                    return Deduction(clues, ())
                if found := self.news(left, codes):
                    steps.append(Deduction(clues, found))
            if steps:
                return max(steps, key=merit)
        return None

    def _shortest_trial(self, codes: int) -> Trial | None:
        solution = self.having((), self._clues)
        wrong = [
            fact
            for fact, having in self._facts.items()
            if _opposite(fact) and codes & having and not solution & having
        ]
        for most_clues in range(1, EASY_CLUES + 1):
            if trials := [trial for fact in wrong if (trial := self._try(fact, codes, most_clues))]:
                return min(trials, key=lambda trial: self._cost(trial, codes))
        return None

    def _cost(self, trial: Trial, codes: int) -> float:
        """Effort, for each code that the trial rules out."""
        return effort(trial.steps) / (codes & self._facts[trial.supposed]).bit_count()

    def _try(self, supposed: Fact, codes: int, most_clues: int) -> Trial | None:
        steps: list[Deduction] = []
        codes &= self._facts[supposed]
        while step := self._deduce(codes, most_clues):
            if not step.found:
                return Trial(supposed, (*steps, step), _opposite(supposed))
            own, eliminated = self.split(step, codes)
            steps += [replace(step, found=own), *eliminated]
            codes &= self.having(step.found)
        return None

    def trim(
        self, steps: Sequence[Step], before: list[Fact], needed: set[Fact]
    ) -> tuple[Step, ...]:
        """Work back from the end, keeping only what is `needed`, and adding what that rests on."""
        kept: list[Step] = []
        for index, step in reversed(list(enumerate(steps))):
            earlier = before + _found_in(steps[:index])
            found = tuple(fact for fact in step.found if fact in needed)
            if step.found and not found:
                continue
            if isinstance(step, Trial):
                inner = self.trim(step.steps, [*earlier, step.supposed], needed)
                kept.append(replace(step, steps=inner, found=found))
            else:
                known = self._fewest_known(earlier, step.clues, found, needed)
                needed.update(known)
                kept.append(Deduction(step.clues, found, known))
        return tuple(reversed(kept))

    def _fewest_known(
        self, earlier: list[Fact], clues: Iterable[Clue], found: Sequence[Fact], needed: set[Fact]
    ) -> tuple[Fact, ...]:
        """Facts that nothing else needs are dropped first, and of those the weakest."""
        wrong = self.having((), clues) & ~(self.having(found) if found else 0)
        known = list(earlier)
        for fact in sorted(earlier, key=lambda one: (one in needed, -self._facts[one].bit_count())):
            others = [other for other in known if other != fact]
            if not wrong & self.having(others):
                known = others
        return tuple(known)


def _every_fact(rules: Rules, holes: NDArray[np.uint8]) -> Iterator[tuple[Fact, int]]:
    """Each fact, with the codes that have it. `holes` has a row for each hole."""
    is_colour = {colour: holes == digit for digit, colour in enumerate(rules.letters)}
    for colour, at in is_colour.items():
        counts = at.sum(axis=0)
        yield Absent(colour), _as_set(counts == 0)
        yield Present(colour, 1, is_exact=False), _as_set(counts >= 1)
        for times in range(2, rules.pegs + 1) if rules.repeats else ():
            yield Present(colour, times, is_exact=False), _as_set(counts >= times)
            yield AtMost(colour, times - 1), _as_set(counts < times)
    for hole in range(rules.pegs):
        for colour, at in is_colour.items():
            yield InHole(colour, hole + 1), _as_set(at[hole])
            yield NotInHole(colour, hole + 1), _as_set(~at[hole])


def _opposite(fact: Fact) -> tuple[Fact, ...]:
    """Empty for a fact that a person would not think of trying."""
    match fact:
        case Absent(colour):
            return (Present(colour, 1, is_exact=False),)
        case Present(colour, 1):
            return (Absent(colour),)
        case InHole(colour, hole):
            return (NotInHole(colour, hole),)
    return ()


def _as_set(is_member: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(is_member, bitorder="little").tobytes(), "little")
