"""How good each guess was, given only the rows before it, and what a whole game came down to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from casino.mastermind.feedback import History, Row, could_be_secret, first_broken_row
from casino.mastermind.rules import Code, Rules
from casino.mastermind.solver import is_exact, possible_codes, remaining_counts
from casino.mastermind.solver.advice import guess_to_beat, prospect

CODES_LISTED = 12
DECIMALS = 2  # of a guess, in a reckoning
ESTIMATE_MARGIN = 0.02  # an estimated loss smaller than this may be no loss at all


class Grade(IntEnum):
    """From best to worst."""

    BEST = auto()
    GOOD = auto()
    SLIP = auto()
    MISTAKE = auto()
    WASTED = auto()  # It could not win, and it could tell nothing that there was time to use.


# The least that earns a grade: in guesses lost on average, or else in the chance of a win lost.
THRESHOLDS = {Grade.MISTAKE: (0.5, 0.2), Grade.SLIP: (0.1, 0.05)}


@dataclass(frozen=True)
class RowReview:
    number: int  # from 1
    row: Row
    before: int  # codes possible
    after: int
    codes: tuple[Code, ...]  # those possible before, if few enough to list
    best: Code
    is_best_a_probe: bool  # It could not have been the secret.
    expected: float  # guesses from here on, after the best one
    lost: float  # guesses on average; below zero only if a chance of winning was lost instead
    chance_lost: float  # of a win in the rows left
    grade: Grade
    contradicts: int | None  # the first earlier row that rules this guess out


@dataclass(frozen=True)
class Reckoning:
    """A won game's length in three parts: `average + lost - luck` is the guesses that it took.

    Each is rounded as it is shown, and luck takes up the difference, so that they add up on paper.
    """

    average: float  # with the best play
    lost: float
    luck: float


def review_row(rules: Rules, history: History, index: int) -> RowReview:
    """`index` counts from 0. One row a call, so that a server can share the CPU between rows."""
    row, earlier = history[index], history[:index]
    *_, before, after = remaining_counts(rules, (*earlier, row))
    best = guess_to_beat(rules, earlier)
    ideal, played = prospect(rules, earlier, best), prospect(rules, earlier, row.guess)
    lost, chance_lost = played.guesses - ideal.guesses, ideal.chance - played.chance
    if not is_exact(rules):
        lost = lost if lost >= ESTIMATE_MARGIN else 0.0
        chance_lost = chance_lost if chance_lost >= ESTIMATE_MARGIN else 0.0
    is_wasted = played.chance == 0 or (before == after and not row.is_win)
    return RowReview(
        number=index + 1,
        row=row,
        before=before,
        after=after,
        codes=possible_codes(rules, earlier, CODES_LISTED) if before <= CODES_LISTED else (),
        best=best,
        is_best_a_probe=not could_be_secret(rules, earlier, best),
        expected=ideal.guesses,
        lost=lost,
        chance_lost=chance_lost,
        grade=Grade.WASTED if is_wasted else _grade(lost, chance_lost),
        contradicts=first_broken_row(earlier, row.guess),
    )


def costliest(reviews: Sequence[RowReview]) -> RowReview:
    """The earliest of the worst guesses."""
    return max(reviews, key=lambda review: (review.grade, review.chance_lost, review.lost))


def reckon(reviews: Sequence[RowReview]) -> Reckoning | None:
    """None unless the game was won."""
    if not (reviews and reviews[-1].row.is_win):
        return None
    average = round(reviews[0].expected, DECIMALS)
    lost = sum(round(max(review.lost, 0), DECIMALS) for review in reviews)
    return Reckoning(average, lost, luck=round(average + lost - len(reviews), DECIMALS))


def _grade(lost: float, chance_lost: float) -> Grade:
    for grade, (guesses, chance) in THRESHOLDS.items():
        if round(lost, 9) >= guesses or round(chance_lost, 9) >= chance:
            return grade
    return Grade.GOOD if lost > 0 or chance_lost > 0 else Grade.BEST
