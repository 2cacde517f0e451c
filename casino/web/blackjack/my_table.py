"""A player's one table: where they sit alone, or else where they said that they would play."""

from collections.abc import Callable

from flask import Response, session

from casino.blackjack import solo
from casino.blackjack.rules import Rules, parse_rules, rules_code
from casino.blackjack.solo import Solo
from casino.blackjack.training.course import Course, choose_table
from casino.refusal import BadInput
from casino.store import learning
from casino.web.core import forms
from casino.web.core.identity import ensure_player, my_id
from casino.web.core.moves import refusal_page
from casino.web.core.services import get_db
from casino.web.core.session import from_session


def load_sitting() -> Solo:
    return from_session("blackjack", Solo) if "blackjack" in session else solo.NEWCOMER


def save_sitting(after: Solo) -> None:
    session["blackjack"] = after


def my_table() -> Rules:
    """Someone who never said has the table that they last left, and a newcomer has classic."""
    sitting = load_sitting()
    if sitting.brought:
        return sitting.rules
    return learning.load(get_db(), my_id(), Course).rules or sitting.rules


def named_or_my_table() -> Rules:
    """The table that the request names, or else the player's, with any rule that it changes."""
    table = forms.field("table") or rules_code(my_table())
    return parse_rules({**forms.fields(), "table": table})


def page_for_the_table(render: Callable[[Rules], str]) -> str | Response:
    """If the rules that the request names are refused, the page shows the player's own table."""
    try:
        return render(named_or_my_table())
    except BadInput as refused:
        return refusal_page(refused, lambda: render(my_table()))


def make_my_table(rules: Rules) -> None:
    """A player who is seated moves there, with their bankroll."""
    sitting, db, player = load_sitting(), get_db(), ensure_player()
    if sitting.brought and rules != sitting.rules:
        save_sitting(solo.change_table(sitting, rules))
    learning.save(db, player, choose_table(learning.load(db, player, Course), rules))
