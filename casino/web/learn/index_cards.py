"""Flashcards for the index plays."""

from flask import Blueprint

from casino.blackjack.count_chart import CountChart
from casino.blackjack.training import flashcards, index_cards
from casino.blackjack.training.course import table_to_count_at
from casino.blackjack.training.index_cards import IndexPractice
from casino.blackjack.training.memory import Memory
from casino.web.blackjack.charts import count_chart_of
from casino.web.blackjack.my_table import my_table, named_or_my_table
from casino.web.core.clock import now
from casino.web.core.moves import Moves
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import forms, indices, study, text

blueprint = Blueprint("index_cards", __name__)


@blueprint.get("/learn/indices/cards")
def show() -> str:
    practice = study.load(IndexPractice)
    if practice.asked is None:
        return indices.page_for(table_to_count_at(my_table()))
    cards = index_cards.cards_for(count_chart_of(practice.rules))
    return page(
        "learn/index_cards.html",
        practice=practice,
        progress=flashcards.progress(cards, study.load(Memory), now()),
        status=text.announcement(practice.answer, practice.asked),
    )


def _chart_to_start() -> CountChart:
    return count_chart_of(named_or_my_table())


def _chart_of_the_sitting() -> CountChart:
    return count_chart_of(study.load(IndexPractice).rules)


@Moves(blueprint, show).at("/learn/indices/cards/start", prepare=_chart_to_start)
def start(chart: CountChart) -> None:
    practice, memory = study.load(IndexPractice), study.load(Memory)
    study.save(index_cards.start(practice, chart, memory, now(), services().chance.source))


answers = Moves(blueprint, show, turn=lambda: study.load(IndexPractice).turn)


@answers.at("/learn/indices/cards/answer", prepare=_chart_of_the_sitting)
def answer(chart: CountChart) -> None:
    practice, memory = study.load(IndexPractice), study.load(Memory)
    chance = services().chance.source
    study.save(*index_cards.answer(practice, chart, memory, forms.move(), now(), chance))
