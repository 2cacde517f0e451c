"""The Learn page, the flashcards, and the chart as a map of those that the player knows."""

from collections import Counter
from dataclasses import replace

from flask import Blueprint, Response, url_for

from casino.blackjack.rules import Rules
from casino.blackjack.training import flashcards
from casino.blackjack.training.counting import Ladder
from casino.blackjack.training.course import Course
from casino.blackjack.training.deck import Question, chart_of, deck_for
from casino.blackjack.training.flashcards import Practice
from casino.blackjack.training.memory import Memory
from casino.blackjack.training.readiness import Readiness
from casino.web.blackjack.my_table import my_table, named_or_my_table, page_for_the_table
from casino.web.core import problems
from casino.web.core.clock import now
from casino.web.core.forms import field, fields, word
from casino.web.core.moves import Moves
from casino.web.core.services import services
from casino.web.core.templating import offer_to_templates, page
from casino.web.learn import (
    counting,
    course,
    drill_text,
    forms,
    lesson_text,
    readiness,
    refusals,
    study,
    text,
    trip,
)

blueprint = Blueprint("learn", __name__)
for part in (counting, course, readiness, trip):
    blueprint.register_blueprint(part.blueprint)
problems.add_sentences(refusals.SENTENCES, refusals.FIELDS)
offer_to_templates(blueprint, learn_text=text)
blueprint.context_processor(lambda: {"drill_text": drill_text, "lesson_text": lesson_text})


@blueprint.get("/learn")
def show() -> str:
    """Until the learner has named a table, the page asks for one in place of the lessons."""
    rules = my_table()
    return page(
        "learn/learn.html",
        course=study.load(Course),
        rules=rules,
        day=study.learners_day() if study.has_a_table() else None,
        bet=study.usual_bet(),
        practice_section=study.hands_to_practise(rules),
        test=study.load(Readiness),
        ladder=study.load(Ladder),
    )


@blueprint.get("/learn/cards")
def cards() -> str:
    practice = study.load(Practice)
    if practice.question is None:
        return choose()
    study.ready(practice.rules)
    return page(
        "learn/cards.html",
        practice=practice,
        progress=flashcards.progress(practice.deck, study.load(Memory), now()),
        status=text.announcement(practice.verdict, practice.question),
    )


@blueprint.get("/learn/cards/choose")
def choose() -> str:
    rules = my_table()
    return page("learn/choose.html", rules=rules, kind=study.hands_to_practise(rules))


def _new_mistakes() -> list[Question]:
    study.ready(named_or_my_table())
    return list(study.recent_mistakes(after=study.load(Practice).drilled_to_round).values())


@Moves(blueprint, choose).at("/learn/cards/start", prepare=_new_mistakes)
def start(mistakes: list[Question]) -> str:
    """With a `cell` of the heat map, the sitting begins there."""
    practice, rules = study.load(Practice), named_or_my_table()
    practice = flashcards.add_new_mistakes(practice, mistakes)
    if cell := field("cell"):
        return _deal(flashcards.choose_cell(practice, rules, cell, services().chance.source))
    if "hands" in fields():
        study.save(replace(study.load(Course), practice_section=forms.section()))
    return _deal(flashcards.choose_hands(practice, rules, forms.section()))


def _mistakes_to_practise() -> list[Question]:
    """The one that the form names comes first, even from long ago, or last if it was just tried."""
    mistakes = study.recent_mistakes()
    if chosen := forms.round_and_step():
        mistakes = study.mistakes_of_round(chosen[0]) | mistakes
    ordered = sorted(mistakes, key=lambda place: place == chosen, reverse=word("done") != "yes")
    return [mistakes[place] for place in ordered]


@Moves(blueprint, show).at("/learn/cards/from-record", prepare=_mistakes_to_practise)
def practise_mistakes(mistakes: list[Question]) -> str:
    return _deal(flashcards.choose_mistakes(study.load(Practice), mistakes))


def _work_out_grade() -> None:
    practice = study.load(Practice)
    study.ready(practice.rules)
    study.work_out_grade(practice.question)


answers = Moves(blueprint, cards, turn=lambda: study.load(Practice).turn)


@answers.at("/learn/cards/answer", prepare=_work_out_grade)
def answer(_graded: None) -> None:
    practice = study.load(Practice)
    verdict = study.judge_answer(practice.question)
    practice, memory = flashcards.answer(practice, study.load(Memory), verdict, now())
    study.save(memory, flashcards.deal(practice, memory, now(), services().chance.source))


def _deal(practice: Practice) -> str:
    study.save(flashcards.deal(practice, study.load(Memory), now(), services().chance.source))
    return url_for("learn.cards")


@blueprint.get("/learn/map")
def heat_map() -> str | Response:
    return page_for_the_table(_heat_map)


def _heat_map(rules: Rules) -> str:
    deck, memory = deck_for(study.ready(rules)), study.load(Memory)
    cells = {(*card.row, card.upcard): (card, memory.mastery(card.fact)) for card in deck}
    return page(
        "learn/heat_map.html",
        rules=rules,
        chart=chart_of(rules, deck),
        cells=cells,
        counts=Counter(mastery for _card, mastery in cells.values()),
    )
