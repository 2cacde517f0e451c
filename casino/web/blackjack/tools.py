"""The blackjack calculator, the strategy charts and the house-rules form."""

from flask import Blueprint, Response, request

from casino.blackjack import calculator, coach, odds
from casino.blackjack.rules import Rules
from casino.refusal import BadInput
from casino.web.blackjack import chooser, forms, house_rules, rules_text
from casino.web.blackjack.charts import chart_if_ready
from casino.web.blackjack.forms import in_english, rules_if_named
from casino.web.blackjack.my_table import (
    make_my_table,
    my_table,
    named_or_my_table,
    page_for_the_table,
)
from casino.web.core.forms import field, word
from casino.web.core.moves import Moves, refusal_page
from casino.web.core.services import services
from casino.web.core.templating import offer_to_templates, page

blueprint = Blueprint("odds", __name__)
offer_to_templates(blueprint, rules_text=rules_text, table_choices=chooser)


@blueprint.get("/blackjack/odds")
def calculate() -> str | Response:
    try:
        rules = named_or_my_table()
        if "player" not in request.args and "dealer" not in request.args:
            return _calculator_page()
        question = calculator.parse_question(
            rules, *(in_english(field(name)) for name in ("player", "dealer", "seen"))
        )
    except BadInput as refused:
        return refusal_page(refused, _calculator_page)
    return _calculator_page(question, services().work_queue.run(coach.advise, question.position))


def _calculator_page(
    question: calculator.Question | None = None, advice: coach.Advice | None = None
) -> str:
    rules = rules_if_named(my_table())
    return page("blackjack/tools/calculator.html", rules=rules, question=question, advice=advice)


@blueprint.get("/blackjack/chart")
def chart() -> str | Response:
    return page_for_the_table(_chart_page)


def _chart_page(rules: Rules) -> str:
    value = odds.table_value(rules)
    return page("blackjack/tools/chart.html", rules=rules, chart=chart_if_ready(rules), value=value)


@blueprint.get("/blackjack/rules")
def rules_page() -> str | Response:
    try:
        return _house_rules_page(house_rules.as_sent())
    except BadInput as refused:
        sound_part = house_rules.Draft(rules_if_named(my_table()), field("set_aside"))
        return refusal_page(refused, lambda: _house_rules_page(sound_part))


def _house_rules_page(shown: house_rules.Draft) -> str:
    at_a_night = word("night") == "yes"
    rules = forms.as_played(shown.rules, at_a_night)
    return page(
        "blackjack/tools/house_rules.html",
        rules=rules,
        set_aside=shown.set_aside,
        back=house_rules.as_it_was(),
        at_a_night=at_a_night,
        questions=house_rules.questions(rules, at_a_night),
    )


@Moves(blueprint, page=rules_page).at("/blackjack/rules", methods=["POST"])
def use_house_rules() -> str:
    """Rules for a night or a shared table are for other people, so they move nobody's seat."""
    rules = house_rules.as_sent().rules
    forms.remember(rules)
    way_back = house_rules.with_rules(rules)
    if way_back.startswith(("/blackjack", "/learn")):
        make_my_table(rules)
    return way_back
