"""How the dealer's hand ends, for many shoes at once.

Every order of the same cards is as likely as any other. With n cards of a value in the shoe, a
stage that holds three of them has the factors n, n - 1 and n - 2 in its chance, and the shoe's
size gives the divisors in the same way. In logarithms that product is a sum, so one matrix
product weighs every stage for every shoe.

The card that ends the hand adds one more factor, which is linear in the shoe's counts. A second
matrix product adds it, so the finished hands, which far outnumber the stages, are never listed.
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

WHOLE_SHOE = len(VALUES)  # a pile is the cards of one value, or this one, which is all of them
NONE_LEFT = 1e-30  # for a count of zero, which has no logarithm; far below rounding error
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
    """Every stage from one start. Ways to end count the stage's orders, and no blackjack."""

    pile: Integers  # [factor]: the pile that it counts
    taken: Integers  # [factor]: how many cards the dealer already has from that pile
    powers: Floats  # [factor, stage]: 1 multiplies, -1 divides, 0 is not part of the stage
    ways: Floats  # [stage, last card's value and ending]: ways to end, for each such card
    ways_held: Floats  # [stage, ending]: those that need a card the stage itself holds


def ending_chances(rules: Rules, start: Start, shoes: Integers) -> Floats:
    """[shoe, ending]. A row falls short of 1 by the chance of a blackjack."""
    stages = stages_from(start, rules.soft17)
    if rules.decks is None:  # an endless deck is the same after any draw
        return _weigh(stages, shoes[:1], depletes=False).repeat(len(shoes), axis=0)
    batches = np.split(shoes, range(SHOES_AT_ONCE, len(shoes), SHOES_AT_ONCE))
    return np.concatenate([_weigh(stages, batch, depletes=True) for batch in batches])


def _weigh(stages: Stages, shoes: Integers, depletes: bool) -> Floats:
    piles = np.column_stack([shoes, shoes.sum(axis=1)])
    left = piles[:, stages.pile] - depletes * stages.taken
    least = np.where(stages.pile == WHOLE_SHOE, 1, NONE_LEFT)
    logs = np.log(np.maximum(left, least)) @ stages.powers
    weights = np.exp(logs, out=logs)  # one order of the stage, then one given card
    by_last_card = (weights @ stages.ways).reshape(len(shoes), len(VALUES), len(ENDINGS))
    chances: Floats = (shoes[:, None, :] @ by_last_card)[:, 0]
    return chances - weights @ stages.ways_held if depletes else chances


@cache
def stages_from(start: Start, soft17: Soft17) -> Stages:
    orders = _count_orders(start, soft17)
    # The last card's divisor is the same whatever its value, so it is counted with the stage.
    needs = np.array([[*map(cards.count, VALUES), len(cards) + 1] for cards in orders])
    pile, taken = np.array(
        [(pile, taken) for pile, most in enumerate(needs.max(axis=0)) for taken in range(most)]
    ).T
    powers = (needs[:, pile] > taken) * np.where(pile == WHOLE_SHOE, -1.0, 1.0)

    ways = np.zeros((len(orders), len(VALUES), len(ENDINGS)))
    for stage, (cards, count) in enumerate(orders.items()):
        for value, ending in _next_cards(start, cards, soft17):
            if ending:
                ways[stage, value - 1, ending - DEALER_STANDS_ON] = count
    ways_held = (ways * needs[:, :WHOLE_SHOE, None]).sum(axis=1)
    return Stages(pile, taken, powers.T, ways.reshape(len(orders), -1), ways_held)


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
