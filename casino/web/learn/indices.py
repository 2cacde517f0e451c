"""A table's count chart: where the edge turns, what to bet, and the index plays."""

from flask import Blueprint, Response

from casino.blackjack.count_chart import LESSON_SPREAD
from casino.blackjack.rules import Rules
from casino.refusal import BadInput
from casino.web.blackjack.charts import count_chart_of
from casino.web.blackjack.my_table import my_table, named_or_my_table
from casino.web.core.moves import refusal_page
from casino.web.core.templating import page

blueprint = Blueprint("indices", __name__)


@blueprint.get("/learn/indices")
def show() -> str | Response:
    try:
        rules = named_or_my_table()
    except BadInput as refused:
        return refusal_page(refused, lambda: page_for(my_table()))
    return page_for(rules)


def page_for(rules: Rules) -> str:
    return page("learn/indices.html", chart=count_chart_of(rules), spread=LESSON_SPREAD)
