"""This player's learning, and the sums that must be done before a move's transaction opens."""

from casino.blackjack import odds
from casino.blackjack.rules import CLASSIC, Move, Rules
from casino.blackjack.training import course, flashcards, index_cards
from casino.blackjack.training.course import Course
from casino.blackjack.training.deck import Question, Verdict, judge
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
from casino.web.blackjack.charts import chart_for, count_chart_of
from casino.web.blackjack.my_table import my_table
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


def has_a_table() -> bool:
    """Classic is where everyone starts, so sitting there is no answer to where they will play."""
    return load(Course).rules is not None or my_table() != CLASSIC


def learners_path() -> Path:
    return services().bulk_queue.run(path_for, ready(my_table()))


def learners_day() -> course.Day:
    path, memory = learners_path(), load(Memory)
    is_a_counter = index_cards.has_met_any(memory)  # nobody else need wait for a count chart
    chart = count_chart_of(course.table_to_count_at(path.rules)) if is_a_counter else None
    index_deck = index_cards.cards_for(chart) if chart else []
    return course.plan_day(load(Course), path, index_deck, memory, load(Readiness), now())


def hands_to_practise(rules: Rules) -> odds.Section | None:
    """Those that the learner last chose, if this table has them."""
    section = load(Course).practice_section
    return None if section is odds.Section.PAIRS and Move.SPLIT not in rules.moves else section


def usual_bet() -> int:
    last = results.find(get_db(), my_id(), Transcript, number=None)
    return last.played.wagers[last.played.seat].bet if last else DEFAULT_BET


def ready(rules: Rules) -> Rules:
    """Have the chart worked out, after which the engine finds it at once."""
    chart_for(rules)
    return rules


def work_out_grade(question: Question | None) -> None:
    """The queue keeps its answer, so `judge_answer` then takes no time inside the transaction.

    This refuses nothing, because the form may yet turn out to be stale.
    """
    if question and (move := forms.move_among(question.moves)):
        ready(question.rules)
        if move is not question.chart_move:
            services().work_queue.run(judge, question, move)


def judge_answer(question: Question | None) -> Verdict:
    if question is None:
        raise IllegalMove(NotNow.NO_QUESTION)
    move = forms.move()
    return services().work_queue.kept(judge, question, move) or judge(question, move)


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
