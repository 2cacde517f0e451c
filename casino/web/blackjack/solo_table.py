"""Blackjack against the dealer, alone."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, request, session

from casino.blackjack import solo
from casino.blackjack.legal import largest_bet
from casino.blackjack.rules import Move, Rules, parse_rules
from casino.blackjack.solo import Solo
from casino.blackjack.transcript import result_for
from casino.refusal import BadInput
from casino.store import results
from casino.web.blackjack import advice_text, count_text, looks, refusals, review, text
from casino.web.blackjack.charts import last_shoe
from casino.web.blackjack.forms import (
    PLAIN_MOVES,
    BadHelp,
    insurance_answer,
    running_count,
    table_rules,
)
from casino.web.blackjack.my_table import load_sitting, my_table, save_sitting
from casino.web.blackjack.table_help import HelpLevel, help_at
from casino.web.core import forms, identity, problems
from casino.web.core.clock import now
from casino.web.core.moves import Moves, refusal_page
from casino.web.core.record import record_rounds
from casino.web.core.services import get_db, services
from casino.web.core.templating import offer_to_templates, page
from casino.web.core.words import sentences

blueprint = Blueprint("blackjack", __name__)
problems.add_sentences(refusals.SENTENCES, refusals.FIELDS)
offer_to_templates(
    blueprint,
    blackjack_text=text,
    blackjack_looks=looks,
    advice_text=advice_text,
    count_text=count_text,
)
blueprint.register_blueprint(review.blueprint)


def _save_round(after: Solo) -> None:
    """After a deal or a move, either of which may have settled the round."""
    save_sitting(after)
    if after.round and not after.round.is_live:
        result = result_for(identity.ensure_player(), after.round, seat=0)
        record_rounds(get_db(), [result], now())


@blueprint.get("/blackjack")
def show() -> str | Response:
    try:
        linked_rules = parse_rules(request.args) if "table" in request.args else None
    except BadInput as refused:
        return refusal_page(refused, _table_page)
    return _table_page(linked_rules)


def _table_page(linked_rules: Rules | None = None) -> str:
    sitting = load_sitting()
    if not sitting.brought:
        sitting = replace(sitting, rules=linked_rules or my_table())
    view = solo.view_solo(sitting)
    is_live = view.round is not None and view.round.is_live
    wants_hint = is_live and "hint" in request.args
    level = HelpLevel.GUIDE if view.guide else HelpLevel(session.get("help", HelpLevel.NONE))
    help_ = help_at(sitting, view, level, wants_hint)
    count = count_text.announcement(view.count) if view.count else None
    state = sentences(text.solo_status(view), count)
    return page(
        "blackjack/solo.html",
        view=view,
        status=sentences(None if wants_hint else state, help_.spoken),
        help=help_,
        help_level=level,
        last_shoe=last_shoe(view),
        record_number=_number_on_record(sitting),
        offered_rules=None if is_live or linked_rules == view.rules else linked_rules,
    )


def _number_on_record(sitting: Solo) -> int | None:
    """Of the round on the table, for as long as the record holds that round."""
    if sitting.round is None or sitting.round.is_live:
        return None
    player = identity.my_id()
    return results.number_of(get_db(), player, result_for(player, sitting.round, 0).transcript)


@blueprint.get("/amount")
def read_amount() -> dict[str, int]:
    """What a typed bet comes to, so that the page's chips can add to it. It stakes nothing."""
    with suppress(BadInput):
        return {"cents": forms.bet(request.args.get("largest", 0, type=int))}
    return {"cents": 0}


moves = Moves(blueprint, show, turn=lambda: load_sitting().turn)


@moves.at("/blackjack/buy-in")
def buy_in() -> None:
    sitting = load_sitting()
    solo.check_may_buy_in(sitting)  # before the fields: no amount would help
    save_sitting(solo.buy_in(sitting, table_rules(), forms.amount()))


@moves.at("/blackjack/bet")
def bet() -> None:
    sitting = load_sitting()
    solo.check_between_rounds(sitting)
    amount = forms.bet(largest_bet(sitting.rules, sitting.bankroll))
    _save_round(solo.bet(sitting, amount, services().chance.shoe))


def _play(move: Move) -> None:
    _save_round(solo.play(load_sitting(), move))


for _move in PLAIN_MOVES:
    moves.at(f"/blackjack/{_move}", name=_move)(partial(_play, _move))


@moves.at("/blackjack/insurance")
def insurance() -> None:
    _play(insurance_answer())


@moves.at("/blackjack/table")
def change_table() -> None:
    save_sitting(solo.change_table(load_sitting(), table_rules()))


@moves.at("/blackjack/leave")
def leave() -> None:
    save_sitting(solo.leave(load_sitting()))


def _load_with_typed_bet() -> Solo:
    """A choice of help may send the bet form's amount along. An unreadable one is passed over."""
    sitting = load_sitting()
    with suppress(BadInput):
        return solo.propose_bet(sitting, forms.bet(largest_bet(sitting.rules, sitting.bankroll)))
    return sitting


@moves.at("/blackjack/help")
def choose_help() -> None:
    """The guide ends by itself after a round, so the sitting keeps it, and not the session."""
    if forms.word("level") not in list(HelpLevel):
        raise BadInput(BadHelp.NO_SUCH_LEVEL)
    level, sitting = HelpLevel(forms.word("level")), _load_with_typed_bet()
    session["help"] = HelpLevel.NONE if level is HelpLevel.GUIDE else level
    save_sitting(
        solo.start_guide(sitting) if level is HelpLevel.GUIDE else solo.stop_guide(sitting)
    )


@moves.at("/blackjack/count")
def switch_count() -> None:
    is_hidden = forms.word("on") == "hidden"
    is_on = is_hidden or forms.yes_or_no("on")
    sitting = _load_with_typed_bet()
    save_sitting(solo.start_counting(sitting, is_hidden) if is_on else solo.stop_counting(sitting))


@moves.at("/blackjack/count/start")
def practise_counting() -> None:
    wanted = table_rules() if forms.field("table") else my_table()
    save_sitting(solo.sit_down_to_count(load_sitting(), wanted))


@moves.at("/blackjack/count/check")
def answer_spot_check() -> None:
    save_sitting(solo.answer_spot_check(load_sitting(), running_count()))
