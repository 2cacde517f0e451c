"""The course in words: what today holds, and what a lesson is worth."""

from datetime import date

from casino.blackjack.rules import Rules
from casino.blackjack.training.course import Course, Knowledge
from casino.blackjack.training.lessons import Lesson
from casino.blackjack.training.readiness import HANDS_IN_A_TEST, Readiness
from casino.blackjack.training.trip import ROUNDS_AN_HOUR
from casino.web import formats
from casino.web.clock import now
from casino.web.learn import text
from casino.web.learn.lesson_text import TITLES
from casino.web.odds import wording
from casino.web.words import _, ngettext, sentences

_LEAST_SHARE_WORTH_SAYING = 0.01  # of a bet, in an hour


def is_done_for_today(course: Course) -> bool:
    return date.fromtimestamp(course.lesson_ended_at) == date.fromtimestamp(now())


def agenda(course: Course, knowledge: Knowledge) -> str:
    if course.sitting and course.question:
        left = len(course.sitting.waiting)
        return ngettext("You have %(num)s hand left.", "You have %(num)s hands left.", left)
    due, lesson = len(knowledge.reviews), knowledge.next_lesson
    if not (due or lesson):
        return _("You know every lesson, and no hand is due today.")
    return sentences(due_today(due) if due else None, next_lesson(lesson) if lesson else None)


def due_today(due: int) -> str:
    return ngettext(
        "You have %(num)s hand to go over today.", "You have %(num)s hands to go over today.", due
    )


def next_lesson(lesson: Lesson) -> str:
    return _("Next lesson: %(title)s.", title=TITLES[lesson.subject])


def in_an_hour(value: float, bet: int) -> str:
    """What rounds of this value add up to, as a gain or a loss."""
    return formats.gain(text.rounded(value * bet * ROUNDS_AN_HOUR))


def saving(lesson: Lesson, bet: int) -> str:
    bets = lesson.saves * ROUNDS_AN_HOUR
    if bets < _LEAST_SHARE_WORTH_SAYING:
        return _("Most beginners play these right")
    return _("Saves about %(amount)s an hour", amount=text.roughly(bets * bet))


def test_note(test: Readiness, rules: Rules) -> str:
    if test.question:
        number = len(test.answered) + 1
        return _("Carry on from hand %(number)s of %(total)s", number=number, total=HANDS_IN_A_TEST)
    if test.best is None:
        return _("%(total)s hands, with no help", total=HANDS_IN_A_TEST)
    best = _("Your best is %(score)s of %(total)s", score=test.best, total=HANDS_IN_A_TEST)
    return best if test.best_rules == rules else f"{best} · {wording.short_name(test.best_rules)}"
