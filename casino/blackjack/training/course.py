"""A learner's course: their table, how far along its path they are, and today's cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from casino.blackjack import odds
from casino.blackjack.count_chart import is_worth_counting
from casino.blackjack.odds import Section
from casino.blackjack.rules import VEGAS, Rules
from casino.blackjack.training import index_cards
from casino.blackjack.training.deck import Deck, Flashcard, Question, Verdict, ask
from casino.blackjack.training.index_cards import IndexAnswer, IndexCard, IndexQuestion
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
Asked = TypeVar("Asked")


@dataclass(frozen=True)
class Sitting:
    """A fixed set of cards, which is over once each has been answered rightly."""

    subject: Subject | None  # None: the cards that were due
    size: int
    waiting: tuple[Question, ...]
    verdict: Verdict | None = None  # on the question before
    index_plays: tuple[IndexQuestion, ...] = ()  # these wait behind the chart's hands
    index_answer: IndexAnswer | None = None  # in place of the verdict, after an index play

    @property
    def left(self) -> int:
        return len(self.waiting) + len(self.index_plays)


@dataclass(frozen=True)
class Course:
    rules: Rules | None = None  # None until the learner has said where they will play
    turn: int = 0  # counts every move, so that a stale form can be told
    sitting: Sitting | None = None
    lesson_ended_at: int = 0
    reviews_ended_at: int = 0
    practice_section: Section | None = None  # the last choice for free practice; None is all hands

    @property
    def question(self) -> Question | None:
        if self.index_question:
            return self.index_question.hand
        return self.sitting.waiting[0] if self.sitting and self.sitting.waiting else None

    @property
    def index_question(self) -> IndexQuestion | None:
        sitting = self.sitting
        return sitting.index_plays[0] if sitting and sitting.left and not sitting.waiting else None

    def is_on(self, lesson: Lesson) -> bool:
        """Whether this lesson's cards have been begun, and some are left."""
        sitting = self.sitting
        return bool(sitting and sitting.waiting and sitting.subject is lesson.subject)


class Knowledge(NamedTuple):
    learnt: frozenset[Subject]
    next_lesson: Lesson | None
    # What a round is worth for each unit bet: played as the learner would now, and by the chart.
    value: float
    charts_value: float


class Day(NamedTuple):
    """A day's five minutes are one sitting of the cards that are due, and one lesson."""

    path: Path
    knowledge: Knowledge
    hands: Deck  # all that are due, the least known first
    index_plays: tuple[IndexCard, ...]
    has_reviewed: bool
    is_done: bool

    @property
    def due(self) -> int:
        return len(self.hands) + len(self.index_plays)


def choose_table(course: Course, rules: Rules) -> Course:
    """What has been learnt stays, and counts wherever the new table's chart agrees."""
    if rules == course.rules and (course.question is None or course.question.rules == rules):
        return course
    return replace(course, rules=rules, turn=course.turn + 1, sitting=None)


def plan_day(
    course: Course,
    path: Path,
    index_deck: Sequence[IndexCard],
    memory: Memory,
    test: Readiness,
    now: float,
) -> Day:
    def is_today(time: float) -> bool:
        return date.fromtimestamp(time) == date.fromtimestamp(now)

    def is_due(fact: str) -> bool:
        """A card that was gone over today can wait for tomorrow, or no day would ever be done."""
        return memory.is_due(fact, now) and not is_today(memory.facts[fact].reached)

    hands = [card for card in path.cards if is_due(card.fact)]
    hands.sort(key=lambda card: (memory.facts[card.fact].level, -_missed(card, path, memory)))
    plays = tuple(card for card in index_deck if is_due(card.fact))
    known = knowledge(path, memory, test)
    has_reviewed = is_today(course.reviews_ended_at) or not (hands or plays)
    has_learnt = is_today(course.lesson_ended_at) or not known.next_lesson
    is_done = has_reviewed and has_learnt and not course.question
    return Day(path, known, tuple(hands), plays, has_reviewed, is_done)


def knowledge(path: Path, memory: Memory, test: Readiness) -> Knowledge:
    learnt = frozenset(lesson.subject for lesson in path.lessons if _is_learnt(lesson, memory))
    next_lesson = next((one for one in path.lessons if one.subject not in learnt), None)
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
                given_away += _missed(card, path, memory)
            elif mastery is Mastery.UNSEEN and lesson.subject not in learnt:
                given_away += unknown * path.prices[card.cell].unlearnt
    value = odds.table_value(path.rules)
    return Knowledge(learnt, next_lesson, value - given_away, value)


def table_to_count_at(rules: Rules) -> Rules:
    """Vegas stands in for a table where a count gains nothing."""
    return rules if is_worth_counting(rules) else VEGAS


def begin_reviews(course: Course, day: Day, chance: Random) -> Course:
    """Index plays get up to half of the sitting, and any room that the chart's hands leave."""
    cards = day.index_plays[: max(MOST_REVIEWS // 2, MOST_REVIEWS - len(day.hands))]
    rules = table_to_count_at(day.path.rules)
    plays = tuple(index_cards.ask(rules, card, chance) for card in chance.sample(cards, len(cards)))
    hands = _shuffled(day.path, day.hands[: MOST_REVIEWS - len(plays)], chance)
    sitting = Sitting(None, len(hands) + len(plays), hands, index_plays=plays)
    return _begin(course, day.path, sitting)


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
    questions = _shuffled(path, cards, chance)
    return _begin(course, path, Sitting(lesson.subject, len(questions), questions))


def answer(course: Course, given: Verdict | IndexAnswer, now: float) -> Course:
    """`given` is the answer to the course's open question."""
    if (sitting := course.sitting) is None:
        raise IllegalMove(NotNow.NO_QUESTION)
    if isinstance(given, Verdict):
        sitting = replace(sitting, waiting=_after(sitting.waiting, given.is_right), verdict=given)
    else:
        plays = _after(sitting.index_plays, given.is_right)
        sitting = replace(sitting, index_plays=plays, index_answer=given)
    if not sitting.left and sitting.subject:
        course = replace(course, lesson_ended_at=int(now))
    elif not sitting.left:
        course = replace(course, reviews_ended_at=int(now))
    return replace(course, turn=course.turn + 1, sitting=sitting)


def _after(waiting: tuple[Asked, ...], is_right: bool) -> tuple[Asked, ...]:
    """The first has been answered. A miss comes back a few cards later."""
    asked, *rest = waiting
    if not is_right:
        rest.insert(CARDS_TO_WAIT[MISSED], asked)
    return tuple(rest)


def _shuffled(path: Path, cards: Sequence[Flashcard], chance: Random) -> tuple[Question, ...]:
    return tuple(ask(path.rules, card, chance) for card in chance.sample(cards, len(cards)))


def _begin(course: Course, path: Path, sitting: Sitting) -> Course:
    """Someone who begins without having named a table has accepted the one that was shown."""
    return replace(course, rules=course.rules or path.rules, turn=course.turn + 1, sitting=sitting)


def _missed(card: Flashcard, path: Path, memory: Memory) -> float:
    return path.prices[card.cell].missed(memory.facts[card.fact].move)


def _is_learnt(lesson: Lesson, memory: Memory) -> bool:
    masteries = [memory.mastery(card.fact) for card in lesson.key_cards]
    right = len(masteries) - masteries.count(Mastery.MISSED)
    return Mastery.UNSEEN not in masteries and right >= SHARE_TO_KEEP_RIGHT * len(masteries)
