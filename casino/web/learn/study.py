"""This player's learning, and the sums that must be done before a move's transaction opens."""

from casino.blackjack import odds
from casino.blackjack.rules import VEGAS, Move, Rules
from casino.blackjack.training import course, flashcards
from casino.blackjack.training.course import Course
from casino.blackjack.training.deck import Question, Verdict, judge
from casino.blackjack.training.flashcards import Practice
from casino.blackjack.training.lessons import Path, path_for
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import Readiness
from casino.blackjack.training.reasons import NotNow
from casino.blackjack.transcript import Transcript
from casino.money import DOLLAR
from casino.refusal import IllegalMove
from casino.store import learning, results
from casino.store.learning import AnyTopic, Topic
from casino.store.results import Result
from casino.web.blackjack.charts import chart_for
from casino.web.core.clock import now
from casino.web.core.identity import ensure_player, my_id
from casino.web.core.services import get_db, services
from casino.web.learn import forms

ROUNDS_SEARCHED = 100
DEFAULT_BET = 10 * DOLLAR

# Mistakes by their round's number and their step in it.
Mistakes = dict[tuple[int, int], Question]


def load(kind: type[Topic]) -> Topic:
    return learning.load(get_db(), my_id(), kind)


def save(*topics: AnyTopic) -> None:
    learning.save(get_db(), ensure_player(), *topics)


def learners_table() -> Rules:
    """The table that every page of Learn starts from.

    Until the learner names one, it is the one that they last practised for, or else a casino's
    table that they last played at, or else vegas.
    """
    if chosen := load(Course).rules:
        return chosen
    if (practice := load(Practice)).has_begun:
        return practice.rules
    last = _last_round()
    return last.rules if last and last.rules.doubles_and_splits else VEGAS


def learners_path() -> Path:
    return services().bulk_queue.run(path_for, ready(learners_table()))


def knowledge(path: Path) -> course.Knowledge:
    return course.knowledge(path, load(Memory), load(Readiness), now())


def free_practice() -> tuple[Rules, odds.Section | None]:
    """The table and the hands that the learner last chose to practise."""
    mine = load(Course)
    rules, section = mine.practice_rules or learners_table(), mine.practice_section
    has_no_such_hands = section is odds.Section.PAIRS and Move.SPLIT not in rules.moves
    return rules, None if has_no_such_hands else section


def usual_bet() -> int:
    last = _last_round()
    return last.wagers[last.seat].bet if last else DEFAULT_BET


def _last_round() -> Transcript | None:
    result = results.find(get_db(), my_id(), Transcript, number=None)
    return result.played if result else None


def ready(rules: Rules) -> Rules:
    """Have the chart worked out, after which the engine finds it at once."""
    chart_for(rules)
    return rules


def work_out_grade(question: Question | None) -> None:
    """The coach keeps its sums, so `judge_answer` then takes no time inside the transaction.

    This refuses nothing, because the form may yet turn out to be stale.
    """
    if question and (move := forms.move_among(question.moves)):
        ready(question.rules)
        if move is not question.chart_move:
            services().work_queue.run(judge, question, move)


def judge_answer(question: Question | None) -> Verdict:
    if question is None:
        raise IllegalMove(NotNow.NO_QUESTION)
    return judge(question, forms.move())


def recent_mistakes(after: int = 0) -> Mistakes:
    """Newest first, from the rounds after number `after`."""
    rounds = results.latest(get_db(), my_id(), Transcript, ROUNDS_SEARCHED)
    return _mistakes_in([result for result in rounds if result.number > after])


def mistakes_of_round(number: int) -> Mistakes:
    result = results.find(get_db(), my_id(), Transcript, number)
    return _mistakes_in([result] if result else [])


def _mistakes_in(rounds: list[Result[Transcript]]) -> Mistakes:
    """A round at a time, so that other people's hints are answered in between."""
    run = services().work_queue.run
    return {
        (result.number, step): question
        for result in rounds
        for step, question in run(flashcards.mistakes_in, result.number, result.played).items()
    }
