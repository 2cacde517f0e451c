"""Flashcards, the heat map and the trip planner in words."""

from casino.blackjack.cards import ACE, VALUE
from casino.blackjack.coach import Grade
from casino.blackjack.odds import Section
from casino.blackjack.rules import Move
from casino.blackjack.training.counting import Drill, Ladder
from casino.blackjack.training.deck import Question, Verdict
from casino.blackjack.training.flashcards import Practice, Progress
from casino.blackjack.training.memory import Mastery
from casino.blackjack.training.readiness import HANDS_IN_A_TEST, Readiness
from casino.money import DOLLAR, format_money
from casino.web.blackjack import advice_text
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.english import counted, sentences
from casino.web.odds import wording

_STREAK_WORTH_SAYING = 5
HANDS = {
    "all": "Every hand in the chart",
    Section.HARD: "No ace that counts 11",
    Section.SOFT: "An ace that counts 11",
    Section.PAIRS: "Two of a kind",
}
SECTION_NAMES = {
    None: "All hands",
    Section.HARD: "Hard hands",
    Section.SOFT: "Soft hands",
    Section.PAIRS: "Pairs",
}
# Each mastery has a mark as well as a colour.
MASTERIES = {
    Mastery.UNSEEN: ("", "Not tried"),
    Mastery.MISSED: ("\N{MULTIPLICATION SIGN}", "Missed"),
    Mastery.LEARNING: ("~", "Learning"),
    Mastery.KNOWN: ("\N{CHECK MARK}", "Known"),
    Mastery.MASTERED: ("\N{BLACK STAR}", "Mastered"),
}


def situation(question: Question) -> str:
    """`Soft 18 against a 9`, `A pair of 8s against an ace`."""
    against = upcard_name(VALUE[question.upcard])
    points, is_soft = question.total
    if Move.SPLIT in question.moves:
        value = VALUE[question.cards[0]]
        return f"A pair of {'ace' if value == ACE else value}s against {against}"
    return f"{'Soft' if is_soft else 'Hard'} {points} against {against}"


def upcard_name(value: int) -> str:
    return {ACE: "an ace", 8: "an 8"}.get(value, f"a {value}")


def headline(verdict: Verdict) -> str:
    move, chart = MOVE_NAMES[verdict.move], MOVE_NAMES[verdict.chart]
    return {
        Grade.CHART: f"Right: {chart}.",
        Grade.BETTER: f"Even better: {move}.",
        Grade.MISTAKE: f"{chart}, not {move.lower()}.",
    }[verdict.grade]


def reason(verdict: Verdict) -> str:
    question = verdict.question
    if verdict.grade is Grade.BETTER:
        chart = MOVE_NAMES[verdict.chart].lower()
        return f"The chart's move is to {chart}, but with just these cards yours is a shade better."
    return advice_text.cause_in(question.position, verdict.chart)


def announcement(verdict: Verdict | None, question: Question) -> str:
    """For a screen reader: how the last answer went, and what is asked now."""
    about_the_last = (headline(verdict), reason(verdict)) if verdict else ()
    return sentences(*about_the_last, f"Next: {situation(question).lower()}.")


def outlook(progress: Progress) -> str:
    if progress.due:
        return f"You have {counted(progress.due, 'hand')} to go over today."
    if progress.known == progress.cards:
        return "You know them all today. Come back tomorrow to make them stick."
    return "Nothing is waiting, so the next hands are new ones."


def percent(chance: float) -> str:
    """Rounding never turns a small chance into none, or a large one into a certainty."""
    if chance < 0.01:
        return "Under 1%"
    return "Over 99%" if chance > 0.99 else f"{chance:.0%}"


def roughly(cents: float) -> str:
    """An estimate of $10 or more is given in whole dollars."""
    unit = DOLLAR if cents >= 10 * DOLLAR else 1
    return format_money(round(cents / unit) * unit)


def between(low: int, high: int) -> str:
    if low == high:
        return f"at {format_money(low)}"
    return f"between {format_money(low)} and {format_money(high)}"


def hours(number: float) -> str:
    return "1 hour" if number == 1 else f"{round(number, 2):g} hours"


def footnote(practice: Practice, progress: Progress) -> str:
    """The one thing most worth saying under a flashcard."""
    if (question := practice.question) and question.from_round:
        table = wording.short_name(question.rules)
        return f"{table}: you slipped on this hand in round {question.from_round}."
    if progress.known == progress.cards and not progress.due:
        return outlook(progress)
    if practice.streak >= _STREAK_WORTH_SAYING:
        return f"{practice.streak} right in a row"
    return wording.short_name(practice.rules)


def test_result(test: Readiness) -> str:
    outcome = "Pass." if test.has_passed else "Not yet."
    return sentences(outcome, f"You played {test.score} of {HANDS_IN_A_TEST} hands right.")


def drills_note(ladder: Ladder) -> str:
    if passed := sum(map(ladder.has_passed, Drill)):
        return f"{passed} of {len(Drill)} drills passed"
    return "Four short drills, then a real table"


def test_note(test: Readiness) -> str:
    if test.question:
        return f"Carry on from hand {len(test.answered) + 1} of {HANDS_IN_A_TEST}"
    if test.best is None:
        return f"{HANDS_IN_A_TEST} hands, with no help"
    return f"Your best is {test.best} of {HANDS_IN_A_TEST} ({wording.title(test.best_rules)})"


def expectation(cents: float) -> str:
    if cents > 0:
        return f"On average you win about {roughly(cents)}"
    return f"On average you lose about {roughly(-cents)}"
