"""How the dealer's hand ends, for many shoes at once.

Every order of the same cards is as likely as any other. With n cards of a value in the shoe, a
stage that holds three of them has the factors n, n - 1 and n - 2 in its chance, and the shoe's
size gives the divisors in the same way. So each stage's chance follows from that of a stage with
one card fewer, by one factor and one divisor.

The card that ends the hand adds one more factor, which is linear in the shoe's counts. A matrix
product adds it, so the finished hands, which far outnumber the stages, are never listed.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from casino.blackjack.cards import ACE, BEST_TOTAL, VALUES, best_total
from casino.blackjack.odds.position import BLACKJACK_HOLE, Floats, Integers
from casino.blackjack.rules import DEALER_STANDS_ON, Rules, Soft17, dealer_hits

BUST = BEST_TOTAL + 1
ENDINGS = np.arange(DEALER_STANDS_ON, BUST + 1)

# [the player's total, the dealer's ending]: what the player wins
SHOWDOWN = np.where(ENDINGS == BUST, 1, np.sign(np.arange(BUST)[:, None] - ENDINGS))

SHOES_AT_ONCE = 256  # keeps the working matrix under 1 MB, inside the processor's cache


class Start(NamedTuple):
    """What the dealer holds before drawing, which is nearly always just the upcard."""

    hard: int  # the sum, with an ace as 1
    has_ace: bool
    blackjack_hole: int | None = None  # the value that would make a blackjack, if one would

    @classmethod
    def from_upcard(cls, upcard: int) -> "Start":
        return cls(upcard, upcard == ACE, BLACKJACK_HOLE.get(upcard))


@dataclass(frozen=True)
class Stages:
    """Every stage from one start, shortest first. No ending is a blackjack."""

    levels: list[slice]  # the stages of no cards, of one card, and so on
    shorter: Integers  # [stage]: a stage that lacks one of its cards
    added: Integers  # [stage]: that card's place in a shoe's counts
    held: Integers  # [stage, 1]: how many of that value the shorter stage has
    orders: Floats  # [total, stage]: how many lead to the stage, if it has that total
    endings: Floats  # [last card's value and ending, total]: 1 where that card ends the hand so
    ways_held: Floats  # [ending, stage]: ways to end that need a card the stage itself holds


def ending_chances(rules: Rules, start: Start, shoes: Integers) -> Floats:
    """[shoe, ending]. A row falls short of 1 by the chance of a blackjack."""
    stages = stages_from(start, rules.soft17)
    if rules.decks is None:  # an endless deck is the same after any draw
        return _weigh(stages, shoes[:1], depletes=False).repeat(len(shoes), axis=0)
    batches = np.split(shoes, range(SHOES_AT_ONCE, len(shoes), SHOES_AT_ONCE))
    return np.concatenate([_weigh(stages, batch, depletes=True) for batch in batches])


def _weigh(stages: Stages, shoes: Integers, depletes: bool) -> Floats:
    counts = np.ascontiguousarray(shoes.T, dtype=float)
    sizes = counts.sum(axis=0) - depletes * np.arange(len(stages.levels))[:, None]
    one_given_card = 1 / np.maximum(sizes, 1)
    # By [stage, shoe], this becomes the chance of one order of the stage, then one given card.
    # Where a value runs out its factor is zero, and so are the chances of all stages after it.
    weights = counts[stages.added]
    weights -= depletes * stages.held
    weights[0] = one_given_card[0]
    for rows, divided in zip(stages.levels[1:], one_given_card[1:], strict=True):
        weights[rows] *= weights[stages.shorter[rows]] * divided
    by_last_card = (stages.endings @ (stages.orders @ weights)).reshape(
        len(VALUES), len(ENDINGS), -1
    )
    chances: Floats = np.einsum("vs,ves->se", counts, by_last_card)
    return chances - (stages.ways_held @ weights).T if depletes else chances


@cache
def stages_from(start: Start, soft17: Soft17) -> Stages:
    orders = _count_orders(start, soft17)
    rows = {cards: row for row, cards in enumerate(orders)}
    steps, ends = (
        np.zeros((len(rows), 3), dtype=np.int64),
        np.zeros((len(rows), len(VALUES), len(ENDINGS))),
    )
    for cards, row in rows.items():
        for value, ending in _next_cards(start, cards, soft17):
            if ending:
                ends[row, value - 1, ending - DEALER_STANDS_ON] = 1
            else:
                steps[rows[tuple(sorted((*cards, value)))]] = row, value - 1, cards.count(value)
    shorter, added, held = steps.T
    firsts = np.flatnonzero(np.diff([len(cards) for cards in rows], prepend=-1)).tolist()
    levels = list(map(slice, firsts, [*firsts[1:], None]))
    # Stages with the same total end alike, so they are added up before their last cards come.
    totals = [(sum(cards), ACE in cards) for cards in rows]
    _, one_of_each, alike = np.unique(totals, axis=0, return_index=True, return_inverse=True)
    counts = np.array(list(orders.values()), dtype=float)
    holds = np.array([[*map(cards.count, VALUES)] for cards in rows])
    return Stages(
        levels,
        shorter,
        added,
        held[:, None],
        orders=np.eye(len(one_of_each))[:, alike] * counts,
        endings=ends[one_of_each].reshape(len(one_of_each), -1).T,
        ways_held=np.einsum("sve,sv,s->es", ends, holds, counts),
    )


def _count_orders(start: Start, soft17: Soft17) -> Counter[tuple[int, ...]]:
    """Each stage's cards, and in how many orders the dealer can come by them."""
    orders: Counter[tuple[int, ...]] = Counter()
    longest: Counter[tuple[int, ...]] = Counter({(): 1})
    while longest:
        orders += longest
        shorter, longest = longest, Counter()
        for cards, count in shorter.items():
            for value, ending in _next_cards(start, cards, soft17):
                if not ending:
                    longest[tuple(sorted((*cards, value)))] += count
    return orders


def _next_cards(
    start: Start, cards: tuple[int, ...], soft17: Soft17
) -> list[tuple[int, int | None]]:
    """Each value that can come next without making a blackjack, and the ending it makes, if any."""
    endings = _endings_after(start.hard + sum(cards), start.has_ace or ACE in cards, soft17)
    return [(value, endings[value]) for value in VALUES if cards or value != start.blackjack_hole]


@cache
def _endings_after(hard: int, has_ace: bool, soft17: Soft17) -> dict[int, int | None]:
    totals = {value: best_total(hard + value, has_ace or value == ACE) for value in VALUES}
    return {
        value: None if dealer_hits(total, soft17) else min(total.points, BUST)
        for value, total in totals.items()
    }
