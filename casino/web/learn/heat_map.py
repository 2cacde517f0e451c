"""The chart as a map of what this player knows."""

from collections import Counter

from flask import Blueprint, Response

from casino.blackjack.rules import Rules
from casino.blackjack.training.deck import chart_of, deck_for
from casino.blackjack.training.memory import Memory
from casino.refusal import BadInput
from casino.web.blackjack.my_table import my_table, named_or_my_table
from casino.web.core.moves import refusal_page
from casino.web.core.templating import page
from casino.web.learn import study

blueprint = Blueprint("heat_map", __name__)


@blueprint.get("/learn/map")
def show() -> str | Response:
    try:
        return _heat_map(named_or_my_table())
    except BadInput as refused:
        return refusal_page(refused, lambda: _heat_map(my_table()))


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
