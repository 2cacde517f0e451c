"""Spaced repetition: how well a player knows each fact, and which card to ask next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Protocol, TypeVar

from casino.blackjack.rules import Move
from casino.blackjack.training.deck import Verdict

HOUR = 3600
DAY = 24 * HOUR
MISSED, RECOVERING, KNOWN = 0, 1, 2
CARDS_TO_WAIT = {MISSED: 2, RECOVERING: 9}
DAYS_TO_WAIT = {KNOWN: 1, 3: 3, 4: 7, 5: 21, 6: 60}
TOP_LEVEL = max(DAYS_TO_WAIT)
# Someone who practised last night should find the cards due this morning.
EARLY_BY = 16 * HOUR
# Every third card is no repeat of a miss, so that a player who keeps missing still moves on.
FRESH_CARD_EVERY = 3


class Mastery(StrEnum):
    UNSEEN = "unseen"
    MISSED = "missed"
    LEARNING = "learning"
    KNOWN = "known"
    MASTERED = "mastered"  # right again on a later day


@dataclass(frozen=True)
class Recall:
    level: int
    card: int  # how many answers the player had given when this fact was last asked
    reached: int  # the time at which it reached its level
    move: Move | None = None  # the last answer, for a cell of the chart


@dataclass(frozen=True)
class Memory:
    answers: int = 0
    facts: dict[str, Recall] = field(default_factory=dict)

    def mastery(self, fact: str) -> Mastery:
        if fact not in self.facts:
            return Mastery.UNSEEN
        lowest = {MISSED: Mastery.MISSED, RECOVERING: Mastery.LEARNING, KNOWN: Mastery.KNOWN}
        return lowest.get(self.facts[fact].level, Mastery.MASTERED)

    def is_due(self, fact: str, now: float) -> bool:
        recall = self.facts.get(fact)
        if recall is None:
            return False
        waited = now - recall.reached
        if recall.level in CARDS_TO_WAIT:
            return waited >= HOUR or self.answers - recall.card >= CARDS_TO_WAIT[recall.level]
        return waited >= DAYS_TO_WAIT[recall.level] * DAY - EARLY_BY

    def after_verdict(self, verdict: Verdict, now: float) -> "Memory":
        return self.after_answer(verdict.fact, verdict.is_right, now, verdict.move)

    def after_answer(
        self, fact: str, is_right: bool, now: float, move: Move | None = None
    ) -> "Memory":
        before = self.facts.get(fact)
        if not is_right:
            level, reached = MISSED, int(now)
        elif before is None:
            level, reached = KNOWN, int(now)
        elif before.level == MISSED or self.is_due(fact, now):
            level, reached = min(before.level + 1, TOP_LEVEL), int(now)
        else:
            level, reached = before.level, before.reached  # cramming earns no longer wait
        answers = self.answers + 1
        return Memory(answers, self.facts | {fact: Recall(level, answers, reached, move)})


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
