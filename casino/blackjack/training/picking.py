"""Which card of a deck to ask next, for any kind of card whose fact `Memory` keeps."""

from collections.abc import Sequence
from random import Random
from typing import Protocol, TypeVar

from casino.blackjack.training.memory import KNOWN, Memory

# Every third card is no repeat of a miss, so that a player who keeps missing still moves on.
FRESH_CARD_EVERY = 3


class Rememberable(Protocol):
    @property
    def fact(self) -> str: ...

    @property
    def weight(self) -> float:
        """How often it is picked, against the other cards."""


AnyCard = TypeVar("AnyCard", bound=Rememberable)


def pick(deck: Sequence[AnyCard], chance: Random) -> AnyCard:
    return chance.choices(deck, [card.weight for card in deck])[0]


def next_card(deck: Sequence[AnyCard], memory: Memory, now: float, chance: Random) -> AnyCard:
    """Misses first, then reviews that are due, then new cards, then the longest unasked."""
    unseen = [card for card in deck if card.fact not in memory.facts]
    seen = [card for card in deck if card.fact in memory.facts]
    seen.sort(key=lambda card: memory.facts[card.fact].card)
    due = [card for card in seen if memory.is_due(card.fact, now)]
    reviews = [card for card in due if memory.facts[card.fact].level >= KNOWN]
    misses = [card for card in due if memory.facts[card.fact].level < KNOWN]

    if misses and (memory.answers % FRESH_CARD_EVERY or not (reviews or unseen)):
        return min(misses, key=lambda card: memory.facts[card.fact].level)
    return pick(reviews or unseen or seen[: max(1, len(seen) // 4)], chance)
