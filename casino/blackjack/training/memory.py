"""Spaced repetition: how well a player knows each fact, and when it should be asked again.

This is the Leitner system. A fact climbs one level for each right answer given when it was due,
and falls to the bottom for a miss. The two lowest levels wait a few cards, and the others days.
"""

from dataclasses import dataclass, field
from enum import StrEnum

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
