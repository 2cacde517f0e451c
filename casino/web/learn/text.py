"""Flashcards, the heat map and the readiness test in words."""

from casino.blackjack.cards import VALUE
from casino.blackjack.coach import Grade
from casino.blackjack.odds import RowName, Section
from casino.blackjack.training.deck import Question, Verdict
from casino.blackjack.training.flashcards import Practice, Progress
from casino.blackjack.training.memory import Mastery
from casino.blackjack.training.readiness import HANDS_IN_A_TEST, PASS_MARK, Readiness
from casino.blackjack.training.syllabus import POINTS
from casino.money import DOLLAR
from casino.web import formats
from casino.web.blackjack import advice_text
from casino.web.blackjack.reason_text import value_name
from casino.web.blackjack.text import CHART_SAYS, MOVE_NAMES
from casino.web.odds import wording
from casino.web.words import _, lazy_gettext, lazy_pgettext, ngettext, pgettext, sentences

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


def situation(question: Question) -> str:
    if question.row is None:
        return pgettext("lesson", "Insurance")
    return cell_name(question.row, VALUE[question.upcard])


def cell_name(row: RowName, upcard: int) -> str:
    """`Soft 18 against 9`, `8+8 against ace`."""
    up = value_name(upcard)
    match row.section:
        case Section.HARD:
            return _("Hard %(total)s against %(up)s", total=POINTS[row], up=up)
        case Section.SOFT:
            return _("Soft %(total)s against %(up)s", total=POINTS[row], up=up)
        case Section.PAIRS:
            return _("%(pair)s against %(up)s", pair=pair_name(row), up=up)


def pair_name(row: RowName) -> str:
    """The chart's `8,8` would be lost in a list of hands."""
    return row.label.replace(",", "+")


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


def announcement(verdict: Verdict | None, question: Question) -> str:
    """For a screen reader: how the last answer went, and what is asked now."""
    about_the_last = (headline(verdict), reason(verdict)) if verdict else ()
    return sentences(*about_the_last, _("Next: %(hand)s.", hand=situation(question)))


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
            table=wording.short_name(question.rules),
            number=question.from_round,
        )
    if progress.known == progress.cards and not progress.due:
        return _("You know them all today. Come back tomorrow to make them stick.")
    if practice.streak >= _STREAK_WORTH_SAYING:
        return ngettext("%(num)s right in a row", "%(num)s right in a row", practice.streak)
    return wording.short_name(practice.rules)


def test_outcome(test: Readiness) -> str:
    return pgettext("test result", "Pass") if test.has_passed else _("Not yet")


def test_score(test: Readiness) -> str:
    return _(
        "You played %(score)s of %(total)s hands right. A pass takes %(pass_mark)s.",
        score=test.score,
        total=HANDS_IN_A_TEST,
        pass_mark=PASS_MARK,
    )
