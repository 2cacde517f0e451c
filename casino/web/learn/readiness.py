"""The readiness test: its start, its questions and its result, all at one address."""

from flask import Blueprint, Response, url_for

from casino.blackjack.rules import Rules
from casino.blackjack.training import readiness
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import HANDS_IN_A_TEST, PASS_MARK, Readiness
from casino.refusal import BadInput
from casino.web.blackjack.my_table import my_table, named_or_my_table
from casino.web.core.clock import now
from casino.web.core.moves import Moves, refusal_page
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import forms, study, text

blueprint = Blueprint("readiness", __name__)
_FIGURES = {"hands": HANDS_IN_A_TEST, "pass_mark": PASS_MARK}


@blueprint.get("/learn/test")
def show() -> str | Response:
    test = study.load(Readiness)
    if test.question:
        status = text.cards_alone(test.question)
        return page("learn/test_question.html", test=test, status=status, **_FIGURES)
    if not test.is_finished:
        return choose()
    usual_bet = study.usual_bet()
    try:
        return _result(test, forms.amount("bet", usual_bet))
    except BadInput as refused:
        return refusal_page(refused, lambda: _result(test, usual_bet))


@blueprint.get("/learn/test/choose")
def choose() -> str:
    test, rules = study.load(Readiness), my_table()
    return page("learn/test_start.html", test=test, rules=rules, **_FIGURES)


def _result(test: Readiness, bet: int) -> str:
    priced = services().bulk_queue.run(readiness.price_misses, test.rules, test.misses)
    costs = [(miss, bets * bet) for miss, bets in priced]
    status = text.test_score(test)
    return page(
        "learn/test_result.html", status=status, test=test, bet=bet, costs=costs, **_FIGURES
    )


@Moves(blueprint, choose).at("/learn/test/start", prepare=lambda: study.ready(named_or_my_table()))
def start(rules: Rules) -> str:
    study.save(readiness.start(study.load(Readiness), rules, services().chance.source))
    return url_for(".show")


def _work_out_grade() -> None:
    study.work_out_grade(study.load(Readiness).question)


answers = Moves(blueprint, show, turn=lambda: study.load(Readiness).turn)


@answers.at("/learn/test/answer", prepare=_work_out_grade)
def answer(_graded: None) -> None:
    """The flashcards learn from the test too, so its misses come back there."""
    test = study.load(Readiness)
    verdict = study.judge_answer(test.question)
    memory = study.load(Memory).after_verdict(verdict, now())
    study.save(memory, readiness.answer(test, verdict, services().chance.source))
