"""A learner's course: their table, how far along its path they are, and today's cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from casino.blackjack import odds
from casino.blackjack.odds import Section
from casino.blackjack.rules import Rules
from casino.blackjack.training.deck import Deck, Flashcard, Question, Verdict, ask
from casino.blackjack.training.lessons import Lesson, Path
from casino.blackjack.training.memory import CARDS_TO_WAIT, MISSED, Mastery, Memory
from casino.blackjack.training.readiness import Readiness
from casino.blackjack.training.reasons import NotNow
from casino.blackjack.training.syllabus import Subject
from casino.refusal import IllegalMove

MOST_REVIEWS = 20  # with a lesson after them, they take about five minutes
# Cards from earlier lessons join each new one, so that no lesson is passed on one button.
EARLIER_CARDS = 4
# A lesson stays learnt through a slip or two, since those cards come back by themselves.
SHARE_TO_KEEP_RIGHT = 0.75


@dataclass(frozen=True)
class Sitting:
    """A fixed set of cards, which is over once each has been answered rightly."""

    subject: Subject | None  # None: the cards that were due
    size: int
    waiting: tuple[Question, ...]
    verdict: Verdict | None = None  # on the question before

    @property
    def done(self) -> int:
        return self.size - len(self.waiting)


@dataclass(frozen=True)
class Course:
    rules: Rules | None = None  # None until the learner has said where they will play
    turn: int = 0  # counts every move, so that a stale form can be told
    sitting: Sitting | None = None
    lesson_ended_at: int = 0
    # The learner's last choices for free practice. None is the course's table, and all hands.
    practice_rules: Rules | None = None
    practice_section: Section | None = None

    @property
    def question(self) -> Question | None:
        return self.sitting.waiting[0] if self.sitting and self.sitting.waiting else None

    def is_on(self, lesson: Lesson) -> bool:
        """Whether this lesson's cards have been begun, and some are left."""
        sitting = self.sitting
        return bool(sitting and sitting.waiting and sitting.subject is lesson.subject)


class Knowledge(NamedTuple):
    learnt: frozenset[Subject]
    next_lesson: Lesson | None
    reviews: Deck  # the cards to go over today
    # What a round is worth for each unit bet: played as the learner would now, and by the chart.
    value: float
    charts_value: float


def choose_table(course: Course, rules: Rules) -> Course:
    """What has been learnt stays, and counts wherever the new table's chart agrees."""
    if rules == course.rules:
        return course
    return replace(course, rules=rules, turn=course.turn + 1, sitting=None, practice_rules=None)


def choose_practice(course: Course, rules: Rules, section: Section | None) -> Course:
    return replace(course, practice_rules=rules, practice_section=section)


def knowledge(path: Path, memory: Memory, test: Readiness, now: float) -> Knowledge:
    learnt = frozenset(lesson.subject for lesson in path.lessons if _is_learnt(lesson, memory))
    next_lesson = next((one for one in path.lessons if one.subject not in learnt), None)
    due = [card for card in path.cards if memory.is_due(card.fact, now)]

    def missed(card: Flashcard) -> float:
        return path.prices[card.cell].missed(memory.facts[card.fact].move)

    due.sort(key=lambda card: (memory.facts[card.fact].level, -missed(card)))
    # A test is a sample of the chart, so it also speaks for the hands that it did not ask.
    beginners_miss = fmean(
        [path.prices[card.cell].beginners_wrong for card in path.cards],
        weights=[card.weight for card in path.cards],
    )
    unknown = min(1, test.share_missed_at(path.rules) / beginners_miss)
    given_away = 0.0
    for lesson in path.lessons:
        for card in lesson.cards:
            mastery = memory.mastery(card.fact)
            if mastery is Mastery.MISSED:
                given_away += missed(card)
            elif mastery is Mastery.UNSEEN and lesson.subject not in learnt:
                given_away += unknown * path.prices[card.cell].unlearnt
    value = odds.table_value(path.rules)
    return Knowledge(learnt, next_lesson, tuple(due[:MOST_REVIEWS]), value - given_away, value)


def begin_reviews(course: Course, path: Path, reviews: Deck, chance: Random) -> Course:
    return _begin(course, path, None, reviews, chance)


def begin_lesson(
    course: Course, path: Path, lesson: Lesson, memory: Memory, chance: Random
) -> Course:
    """Someone who went back to read the rule carries on where they were."""
    if course.is_on(lesson):
        return course
    moves = {card.move for card in lesson.key_cards}
    earlier = [
        card
        for other in path.lessons
        if other != lesson and _is_learnt(other, memory)
        for card in other.key_cards
    ]
    chance.shuffle(earlier)
    earlier.sort(key=lambda card: card.move in moves)
    cards = (*lesson.key_cards, *earlier[:EARLIER_CARDS])
    return _begin(course, path, lesson.subject, cards, chance)


def answer(course: Course, verdict: Verdict, now: float) -> Course:
    """A miss comes back a few cards later."""
    if (sitting := course.sitting) is None or not sitting.waiting:
        raise IllegalMove(NotNow.NO_QUESTION)
    asked, *waiting = sitting.waiting
    if not verdict.is_right:
        waiting.insert(CARDS_TO_WAIT[MISSED], asked)
    sitting = replace(sitting, waiting=tuple(waiting), verdict=verdict)
    if sitting.subject and not waiting:
        course = replace(course, lesson_ended_at=int(now))
    return replace(course, turn=course.turn + 1, sitting=sitting)


def _begin(
    course: Course, path: Path, subject: Subject | None, cards: Sequence[Flashcard], chance: Random
) -> Course:
    questions = tuple(ask(path.rules, card, chance) for card in chance.sample(cards, len(cards)))
    sitting = Sitting(subject, len(questions), questions)
    return replace(course, turn=course.turn + 1, sitting=sitting)


def _is_learnt(lesson: Lesson, memory: Memory) -> bool:
    masteries = [memory.mastery(card.fact) for card in lesson.key_cards]
    right = len(masteries) - masteries.count(Mastery.MISSED)
    return Mastery.UNSEEN not in masteries and right >= SHARE_TO_KEEP_RIGHT * len(masteries)
