"""Learning to count: the ladder of drills, a table's index plays, and their flashcards.

The server keeps the time, so the drills need no script.
"""

from flask import Blueprint, Response

from casino.blackjack.count_chart import LESSON_SPREAD, CountChart
from casino.blackjack.rules import VEGAS, Rules
from casino.blackjack.training import counting, flashcards, index_cards
from casino.blackjack.training.counting import CHOICES, GOALS, SHOE_DECKS, Drill, Ladder
from casino.blackjack.training.course import table_to_count_at
from casino.blackjack.training.index_cards import IndexPractice
from casino.blackjack.training.memory import Memory
from casino.web.blackjack.charts import count_chart_of
from casino.web.blackjack.my_table import my_table, named_or_my_table, page_for_the_table
from casino.web.core.clock import now
from casino.web.core.moves import Moves
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import drill_text, forms, study, text

blueprint = Blueprint("counting", __name__)
_DRILL = f"/learn/counting/<any({', '.join(repr(drill.value) for drill in Drill)}):name>"


@blueprint.get("/learn/counting")
def ladder() -> str:
    rules = my_table()
    counted_rules = table_to_count_at(rules)
    deck = index_cards.cards_for(count_chart_of(counted_rules))
    return page(
        "learn/ladder.html",
        ladder=study.load(Ladder),
        chart=count_chart_of(rules),
        counted_rules=counted_rules,
        cards=flashcards.progress(deck, study.load(Memory), now()),
    )


def _chart_to_drill(name: str) -> CountChart:
    """Only the size of the bet depends on the table. Vegas stands in for one that has no raise."""
    chart = count_chart_of(my_table() if name == Drill.BET_SIZE else VEGAS)
    return chart if chart.raise_from else count_chart_of(VEGAS)


@blueprint.get(_DRILL)
def show(name: str) -> str:
    drill, ladder = Drill(name), study.load(Ladder)
    run = counting.view_run(ladder, drill, now())
    return page(
        "learn/drill_question.html" if run and run.prompt else "learn/drill.html",
        drill=drill,
        run=run,
        turn=ladder.turn,
        goal=GOALS[drill],
        best=ladder.bests.get(drill),
        choices=CHOICES[drill],
        decks=SHOE_DECKS,
        rules=my_table(),
        chart=_chart_to_drill(name),
        status=drill_text.announcement(run) if run else "",
    )


moves = Moves(blueprint, show, turn=lambda name: study.load(Ladder).turn)


@moves.at(f"{_DRILL}/start", prepare=_chart_to_drill)
def start(chart: CountChart, name: str) -> None:
    chance = services().chance.source
    study.save(counting.start(study.load(Ladder), Drill(name), chart, now(), chance))


@moves.at(f"{_DRILL}/answer")
def answer(name: str) -> None:
    given = forms.drill_answer()
    study.save(counting.answer(study.load(Ladder), Drill(name), given, now()))


@blueprint.get("/learn/indices")
def indices() -> str | Response:
    return page_for_the_table(_indices_page)


def _indices_page(rules: Rules) -> str:
    return page("learn/indices.html", chart=count_chart_of(rules), spread=LESSON_SPREAD)


@blueprint.get("/learn/indices/cards")
def cards() -> str:
    practice = study.load(IndexPractice)
    if practice.asked is None:
        return _indices_page(table_to_count_at(my_table()))
    deck = index_cards.cards_for(count_chart_of(practice.rules))
    return page(
        "learn/index_cards.html",
        practice=practice,
        progress=flashcards.progress(deck, study.load(Memory), now()),
        status=text.announcement(practice.answer, practice.asked),
    )


def _chart_to_start() -> CountChart:
    return count_chart_of(named_or_my_table())


def _chart_of_the_sitting() -> CountChart:
    return count_chart_of(study.load(IndexPractice).rules)


@Moves(blueprint, cards).at("/learn/indices/cards/start", prepare=_chart_to_start)
def start_cards(chart: CountChart) -> None:
    practice, memory = study.load(IndexPractice), study.load(Memory)
    study.save(index_cards.start(practice, chart, memory, now(), services().chance.source))


answers = Moves(blueprint, cards, turn=lambda: study.load(IndexPractice).turn)


@answers.at("/learn/indices/cards/answer", prepare=_chart_of_the_sitting)
def answer_card(chart: CountChart) -> None:
    practice, memory = study.load(IndexPractice), study.load(Memory)
    chance = services().chance.source
    study.save(*index_cards.answer(practice, chart, memory, forms.move(), now(), chance))
