"""The ladder of counting drills. The server keeps the time, so the drills need no script."""

from flask import Blueprint

from casino.blackjack.count_chart import CountChart
from casino.blackjack.rules import VEGAS
from casino.blackjack.training import counting, flashcards
from casino.blackjack.training.counting import CHOICES, GOALS, SHOE_DECKS, Drill, Ladder
from casino.blackjack.training.course import table_to_count_at
from casino.blackjack.training.index_cards import cards_for
from casino.blackjack.training.memory import Memory
from casino.web.blackjack.charts import count_chart_of
from casino.web.blackjack.my_table import my_table
from casino.web.core.clock import now
from casino.web.core.moves import Moves
from casino.web.core.services import services
from casino.web.core.templating import page
from casino.web.learn import drill_text, forms, index_cards, indices, study

blueprint = Blueprint("counting", __name__)
for part in (indices, index_cards):
    blueprint.register_blueprint(part.blueprint)
_DRILL = f"/learn/counting/<any({', '.join(repr(drill.value) for drill in Drill)}):name>"


@blueprint.get("/learn/counting")
def ladder() -> str:
    rules = my_table()
    counted_rules = table_to_count_at(rules)
    cards = cards_for(count_chart_of(counted_rules))
    return page(
        "learn/ladder.html",
        ladder=study.load(Ladder),
        chart=count_chart_of(rules),
        counted_rules=counted_rules,
        cards=flashcards.progress(cards, study.load(Memory), now()),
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
