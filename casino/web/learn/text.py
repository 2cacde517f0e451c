"""Learn in words: flashcards, the heat map, the test, the course and the trip planner."""

from casino.blackjack.cards import VALUE
from casino.blackjack.coach import Grade
from casino.blackjack.odds import Section
from casino.blackjack.rules import Rules
from casino.blackjack.training.course import Course, Day
from casino.blackjack.training.deck import Question, Verdict
from casino.blackjack.training.flashcards import Practice, Progress
from casino.blackjack.training.index_cards import IndexAnswer, IndexQuestion
from casino.blackjack.training.lessons import Lesson
from casino.blackjack.training.memory import Mastery
from casino.blackjack.training.readiness import HANDS_IN_A_TEST, PASS_MARK, Readiness
from casino.blackjack.training.trip import ROUNDS_AN_HOUR, Percentiles
from casino.money import DOLLAR
from casino.web.blackjack import advice_text, rules_text
from casino.web.blackjack.advice_text import cell_name
from casino.web.blackjack.count_text import play_rule
from casino.web.blackjack.text import CHART_SAYS, MOVE_NAMES, card_name
from casino.web.core import formats
from casino.web.core.formats import money, number
from casino.web.core.words import _, lazy_gettext, lazy_pgettext, ngettext, pgettext, sentences
from casino.web.learn.drill_text import card_headline, card_situation
from casino.web.learn.lesson_text import TITLES

_STREAK_WORTH_SAYING = 5
SECTION_NAMES = {
    None: lazy_gettext("All hands"),
    Section.HARD: lazy_gettext("Hard hands"),
    Section.SOFT: lazy_gettext("Soft hands"),
    Section.PAIRS: lazy_gettext("Pairs"),
}
SECTION_BLURBS = {
    None: lazy_gettext("Every hand in the chart"),
    Section.HARD: lazy_gettext("No ace that counts 11"),
    Section.SOFT: lazy_gettext("An ace that counts 11"),
    Section.PAIRS: lazy_gettext("Two of a kind"),
}
# Each has a mark as well as a colour.
MASTERIES = {
    # Translators: These five say how well the player knows a hand.
    Mastery.UNSEEN: ("", lazy_gettext("Not tried")),
    Mastery.MISSED: (
        "\N{MULTIPLICATION SIGN}",
        lazy_pgettext("a flashcard that was answered wrongly", "Missed"),
    ),
    Mastery.LEARNING: ("~", lazy_gettext("Learning")),
    Mastery.KNOWN: ("\N{CHECK MARK}", lazy_gettext("Known")),
    Mastery.MASTERED: ("\N{BLACK STAR}", lazy_gettext("Mastered")),
}
_LEAST_SHARE_WORTH_SAYING = 0.01  # of a bet, in an hour


def situation(question: Question) -> str:
    if question.row is None:
        return pgettext("lesson", "Insurance")
    return cell_name(question.row, VALUE[question.upcard])


def headline(verdict: Verdict) -> str:
    match verdict.grade:
        case Grade.CHART:
            return _("Right: %(move)s.", move=MOVE_NAMES[verdict.chart])
        case Grade.BETTER:
            return _("Even better: %(move)s.", move=MOVE_NAMES[verdict.move])
        case Grade.MISTAKE:
            return str(CHART_SAYS[verdict.chart])


def reason(verdict: Verdict) -> str:
    if verdict.grade is Grade.BETTER:
        better = _("With just these cards, your move is a shade better.")
        return sentences(CHART_SAYS[verdict.chart], better)
    return advice_text.reason_in(verdict.question.position, verdict.chart)


def announcement(before: Verdict | IndexAnswer | None, asked: Question | IndexQuestion) -> str:
    """For a screen reader: how the last answer went, and what is asked now."""
    if isinstance(before, IndexAnswer):
        about_the_last = sentences(card_headline(before), play_rule(before.asked.card.play))
    else:
        about_the_last = sentences(headline(before), reason(before)) if before else ""
    hand = card_situation(asked) if isinstance(asked, IndexQuestion) else situation(asked)
    return sentences(about_the_last, _("Next: %(hand)s.", hand=hand))


def cards_alone(question: Question) -> str:
    """The test leaves the adding up to the learner, also one who listens."""
    cards, upcard = formats.all_of(map(card_name, question.cards)), card_name(question.upcard)
    return _("You have %(hand)s, against the dealer's %(card)s.", hand=cards, card=upcard)


def rounded(cents: float) -> int:
    """An estimate is given in dollars from $10, and in tens of cents from $1."""
    unit = DOLLAR if abs(cents) >= 10 * DOLLAR else 10 if abs(cents) >= DOLLAR else 1
    return round(cents / unit) * unit


def roughly(cents: float) -> str:
    return formats.money(rounded(cents))


def footnote(practice: Practice, progress: Progress) -> str:
    """The one thing most worth saying under a flashcard."""
    if (question := practice.question) and question.from_round:
        return _(
            "%(table)s: you slipped on this hand in round %(number)s.",
            table=rules_text.short_name(question.rules),
            number=question.from_round,
        )
    if progress.known == progress.cards and not progress.due:
        return _("You know them all today. Come back tomorrow to make them stick.")
    if practice.streak >= _STREAK_WORTH_SAYING:
        return ngettext("%(num)s right in a row", "%(num)s right in a row", practice.streak)
    return rules_text.short_name(practice.rules)


def test_outcome(test: Readiness) -> str:
    return pgettext("test result", "Pass") if test.has_passed else _("Not yet")


def test_score(test: Readiness) -> str:
    return _(
        "You played %(score)s of %(total)s hands right. A pass takes %(pass_mark)s.",
        score=test.score,
        total=HANDS_IN_A_TEST,
        pass_mark=PASS_MARK,
    )


def agenda(course: Course, day: Day) -> str:
    if course.sitting and (left := course.sitting.left):
        return ngettext("You have %(num)s hand left.", "You have %(num)s hands left.", left)
    lesson = day.knowledge.next_lesson
    if not (day.due or lesson):
        return _("You know every lesson, and no hand is due today.")
    if day.is_done:
        return _("That is enough for today. These hands will come back, to make them stick.")
    return sentences(
        None if day.has_reviewed else due_today(day.due), next_lesson(lesson) if lesson else None
    )


def due_today(due: int) -> str:
    return ngettext(
        "You have %(num)s hand to go over today.", "You have %(num)s hands to go over today.", due
    )


def next_lesson(lesson: Lesson) -> str:
    return _("Next lesson: %(title)s.", title=TITLES[lesson.subject])


def in_an_hour(value: float, bet: int) -> str:
    """What rounds of this value add up to, as a gain or a loss."""
    return formats.gain(rounded(value * bet * ROUNDS_AN_HOUR))


def saving(lesson: Lesson, bet: int) -> str:
    bets = lesson.saves * ROUNDS_AN_HOUR
    if bets < _LEAST_SHARE_WORTH_SAYING:
        return _("Most beginners play these right")
    return _("Saves about %(amount)s an hour", amount=roughly(bets * bet))


def test_note(test: Readiness, rules: Rules) -> str:
    if test.question:
        number = len(test.answered) + 1
        return _("Carry on from hand %(number)s of %(total)s", number=number, total=HANDS_IN_A_TEST)
    if test.best is None:
        return _("%(total)s hands, with no help", total=HANDS_IN_A_TEST)
    best = _("Your best is %(score)s of %(total)s", score=test.best, total=HANDS_IN_A_TEST)
    return (
        best if test.best_rules == rules else f"{best} · {rules_text.short_name(test.best_rules)}"
    )


def expectation(cents: float) -> str:
    if cents > 0:
        return _("On average you win about %(amount)s", amount=roughly(cents))
    return _("On average you lose about %(amount)s", amount=roughly(-cents))


def hourly(cents: float) -> str:
    if cents > 0:
        return _("In the long run these bets earn about %(amount)s an hour.", amount=roughly(cents))
    return _("In the long run these bets lose about %(amount)s an hour.", amount=roughly(-cents))


def wide_range(ends: Percentiles) -> str:
    """Every trip that goes broke ends at the bottom, so a range may hold more than its share."""
    return _("At least 9 trips in 10 end with %(range)s", range=span(ends.low, ends.high))


def narrow_range(ends: Percentiles) -> str:
    return _("At least half end with %(range)s", range=span(ends.lower_middle, ends.upper_middle))


def span(low: int, high: int) -> str:
    if low == high:
        return money(low)
    # Translators: a range of money, such as $10 to $80.
    return _("%(low)s to %(high)s", low=money(low), high=money(high))


def hours(count: float) -> str:
    """`4` or `2.25`, with no more places than it needs."""
    return number(count, len(f"{round(count, 2):g}".partition(".")[2]))
