"""How often a round begins at each true count, for one player who plays every round."""

from math import ceil, comb
from typing import NamedTuple

import numpy as np

from casino.blackjack.odds.position import Floats, Integers
from casino.blackjack.rules import Rules
from casino.blackjack.training.hi_lo import CARDS_IN_A_DECK

CARDS_IN_A_ROUND = 5.4  # on average, for one player and the dealer
FEWEST_CARDS_IN_A_ROUND = 4
LOW_CARDS_IN_A_DECK = 20  # and as many high ones
# Low cards make long rounds, so fewer begin where many have been dealt: the cut-card effect. This
# is the fall in that number for each point of running count per card dealt. It is an estimate.
FEWER_ROUNDS_AFTER_LOW_CARDS = 0.35


class Beginnings(NamedTuple):
    """Each is by [the depth in the shoe, the running count]."""

    true_counts: Floats
    chances: Floats  # of the running count, at that depth
    shares: Floats  # of all rounds


def beginnings(rules: Rules) -> Beginnings:
    """The first round begins at the top, and later ones anywhere before the cut card."""
    size = len(rules.full_shoe)
    decks = size // CARDS_IN_A_DECK
    dealt = np.array([0, *range(FEWEST_CARDS_IN_A_ROUND, ceil(size * rules.dealt / 100))])
    rounds = np.where(dealt, 1 / CARDS_IN_A_ROUND, 1)
    running_counts = np.arange(-LOW_CARDS_IN_A_DECK * decks, LOW_CARDS_IN_A_DECK * decks + 1)
    true_counts = running_counts * CARDS_IN_A_DECK / (size - dealt[:, None])
    chances = _running_count_chances(decks, dealt)
    count_per_card = running_counts / np.maximum(dealt, 1)[:, None]
    shares = chances * rounds[:, None] * (1 - FEWER_ROUNDS_AFTER_LOW_CARDS * count_per_card)
    return Beginnings(true_counts, chances, shares / shares.sum())


def _running_count_chances(decks: int, dealt: Integers) -> Floats:
    """By counting the ways to deal so many low cards, high cards and others."""
    low_cards = LOW_CARDS_IN_A_DECK * decks
    other_cards = CARDS_IN_A_DECK * decks - 2 * low_cards
    lows, highs = np.indices((low_cards + 1, low_cards + 1))
    counted = np.zeros((2 * low_cards + 1, 2 * low_cards + 1))  # [how many, their running count]
    counted[lows + highs, lows - highs + low_cards] = _ways(low_cards, lows) * _ways(
        low_cards, highs
    )
    ways = _ways(other_cards, dealt[:, None] - np.arange(len(counted))) @ counted
    chances: Floats = ways / ways.sum(axis=1, keepdims=True)
    return chances


def _ways(cards: int, chosen: Integers) -> Floats:
    """Binomial coefficients, which are zero where so many cannot be chosen."""
    every = np.array([float(comb(cards, number)) for number in range(cards + 1)])
    return np.where((chosen >= 0) & (chosen <= cards), every.take(chosen, mode="clip"), 0)
