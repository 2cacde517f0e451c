"""The Hi-Lo count: 2 to 6 add one, 7 to 9 add nothing, and tens and aces take one away."""

from collections.abc import Iterable
from math import trunc

from casino.blackjack.cards import ACE, DECK, TEN, VALUE, VALUES, Card, Counts

CARDS_IN_A_DECK = len(DECK)
TAGS = {ACE: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, TEN: -1}


def tag(card: Card) -> int:
    """What seeing this card adds to the count."""
    return TAGS[VALUE[card]]


def running_count(seen: Iterable[Card]) -> int:
    return sum(tag(card) for card in seen)


def running_count_from_unseen(unseen: Counts) -> int:
    """The count of every other card in the shoe. This works because a whole deck counts zero."""
    return -sum(TAGS[value] * count for value, count in zip(VALUES, unseen, strict=True))


def decks_in(cards: int) -> float:
    return cards / CARDS_IN_A_DECK


def true_count(running: int, cards_unseen: int) -> float:
    """The running count for each deck that has not been seen.

    It is cut to the one decimal place that is shown. Rounding would carry +1.99 over to +2.
    """
    return trunc(10 * running * CARDS_IN_A_DECK / cards_unseen) / 10 if cards_unseen else 0.0
