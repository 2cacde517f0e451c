"""The blackjack calculator, the strategy charts and the house-rules form."""

from flask import Blueprint, Response, request

from casino.blackjack import calculator, coach, odds
from casino.blackjack.rules import CLASSIC, PRESETS, VEGAS, Rules
from casino.refusal import BadInput
from casino.web import problems
from casino.web.forms import field, word
from casino.web.moves import Moves, refusal_page
from casino.web.odds import draft, forms, refusals, rules_form, way_back, wording
from casino.web.odds.charts import chart_if_ready
from casino.web.odds.chooser import table_options
from casino.web.odds.typed_hands import in_english
from casino.web.services import services
from casino.web.templating import offer_to_templates, page

blueprint = Blueprint("odds", __name__)
problems.add_sentences(refusals.SENTENCES)
offer_to_templates(
    blueprint,
    rules_text=wording,
    table_options=table_options,
    TABLE_PRESETS=PRESETS,
    CHART_ORDER=odds.CHART_ORDER,
)


@blueprint.get("/blackjack/odds")
def calculate() -> str | Response:
    try:
        rules = forms.table_rules()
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
    rules = forms.rules_if_named() or CLASSIC
    return page("odds/calculator.html", rules=rules, question=question, advice=advice)


@blueprint.get("/blackjack/chart")
def chart() -> str | Response:
    try:
        return _chart_page(forms.table_rules())
    except BadInput as refused:
        return refusal_page(refused, lambda: _chart_page(CLASSIC))


def _chart_page(rules: Rules) -> str:
    value = odds.table_value(rules)
    return page("odds/chart.html", rules=rules, chart=chart_if_ready(rules), value=value)


@blueprint.get("/blackjack/rules")
def house_rules() -> str | Response:
    try:
        sent = _rules_sent()
    except BadInput as refused:
        return refusal_page(refused, lambda: _house_rules_page(_rules_to_start_from()))
    return _house_rules_page(sent if draft.is_sent() else _rules_to_start_from())


def _rules_sent() -> draft.Draft:
    return draft.as_sent() if draft.is_sent() else draft.Draft(forms.table_rules())


def _rules_to_start_from() -> draft.Draft:
    rules = forms.rules_if_named() or forms.remembered_rules() or VEGAS
    return draft.Draft(rules, field("set_aside"))


def _house_rules_page(shown: draft.Draft) -> str:
    at_a_night = word("night") == "yes"
    rules = forms.as_played(shown.rules, at_a_night)
    return page(
        "odds/house_rules.html",
        rules=rules,
        set_aside=shown.set_aside,
        back=way_back.as_it_was(),
        at_a_night=at_a_night,
        questions=rules_form.questions(rules, at_a_night),
    )


@Moves(blueprint, page=house_rules).at("/blackjack/rules", methods=["POST"])
def use_house_rules() -> str:
    rules = _rules_sent().rules
    forms.remember(rules)
    return way_back.with_rules(rules)
