"""The Learn pages' fields, read into the engine's types."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from math import ceil

from babel.units import format_unit

from casino.blackjack.legal import check_bet, check_buy_in
from casino.blackjack.odds import Section
from casino.blackjack.rules import LARGEST_BUY_IN, Move, Rules
from casino.blackjack.training.reasons import BadAnswer, BadHands, BadTrip, NotNow
from casino.blackjack.training.trip import MOST_HOURS, ROUNDS_AN_HOUR, WIDEST_SPREAD, Trip
from casino.money import DOLLAR
from casino.refusal import BadInput
from casino.typed_text import folded, readings
from casino.web.core import formats, forms
from casino.web.core.forms import BadChoice, fields, word
from casino.web.core.language import thousands_mark

USUAL_HOURS = 4
USUAL_BETS_BROUGHT = 30
_ANSWER = re.compile(r"[+-]?\d{1,9}(?:[.,]\d{1,9})?")
_HOURS = re.compile(r"\+?([\d.,]{1,20}) ?(\D*)")
_HOURS_AND_MINUTES = re.compile(r"(\d\d?) ?[h:] ?([0-5]\d) ?(?:m|min)?")
_SPREAD = re.compile(r"(?:1 *(?:-|:|to) *)?(\d{1,3}) *x?")


def section() -> Section | None:
    """None is all hands."""
    if word("hands") in ("", "all"):
        return None
    try:
        return Section(word("hands"))
    except ValueError:
        raise BadInput(BadHands.UNKNOWN) from None


def move_among(moves: Iterable[Move]) -> Move | None:
    return next((move for move in moves if move == word("move")), None)


def move() -> Move:
    if chosen := move_among(Move):
        return chosen
    raise BadInput(BadChoice.MOVE)


def round_and_step() -> tuple[int, int] | None:
    """The decision in the player's record that the form names, if it names one."""
    number, step = word("round"), word("step") or "0"
    if not number:
        return None
    if not all(re.fullmatch("[0-9]{1,9}", typed) for typed in (number, step)):
        raise BadInput(NotNow.NO_SUCH_ROUND)
    return int(number), int(step)


def amount(name: str, usual: int, check: Callable[[int], None] | None = None) -> int:
    """A refusal names this field, since the form has more than one amount."""
    try:
        cents = forms.amount(name) if name in fields() else usual
        if check:
            check(cents)
    except BadInput as bad:
        raise BadInput(bad.reason, **bad.details, field=name) from bad
    return cents


def drill_answer() -> float:
    if not _ANSWER.fullmatch(word("answer")):
        raise BadInput(BadAnswer.NOT_A_CHOICE)
    return float(word("answer").replace(",", "."))


def usual_trip(rules: Rules, usual_bet: int) -> Trip:
    """What the planner's form starts with. Its whole dollars suit every table."""
    stake = min(ceil(usual_bet / DOLLAR) * DOLLAR, LARGEST_BUY_IN)
    bankroll = min(USUAL_BETS_BROUGHT * stake, LARGEST_BUY_IN)
    return Trip(rules, bankroll, stake, USUAL_HOURS * ROUNDS_AN_HOUR)


def trip(usual: Trip) -> Trip:
    """A field that a link leaves out is as in the `usual` trip."""
    spread = _spread()
    enough_for_the_spread = min(usual.bankroll * spread, LARGEST_BUY_IN)
    bankroll = amount("bankroll", enough_for_the_spread, partial(check_buy_in, usual.rules))
    stake = amount("bet", usual.bet, partial(check_bet, usual.rules, bankroll))
    hours = _hours() if "hours" in fields() else USUAL_HOURS
    if hours is None or not 0 < hours <= MOST_HOURS:
        raise BadInput(BadTrip.HOURS, most=MOST_HOURS, field="hours")
    return Trip(usual.rules, bankroll, stake, max(1, round(hours * ROUNDS_AN_HOUR)), spread)


def _spread() -> int:
    """`8`, `1-8` or `1 to 8`."""
    match = _SPREAD.fullmatch(word("spread") or "1")
    if not (match and 1 <= int(match[1]) <= WIDEST_SPREAD):
        raise BadInput(BadTrip.SPREAD, most=WIDEST_SPREAD, field="spread")
    return int(match[1])


def _hours() -> float | None:
    """`2.5`, `2h30`, or `2.5 hours` in English or in the page's language."""
    if match := _HOURS_AND_MINUTES.fullmatch(word("hours")):
        return int(match[1]) + int(match[2]) / 60
    # Between them, these counts take every plural form.
    shown = (
        format_unit(count, "duration-hour", length, locale=formats.locale())
        for count in (1, 3, 11)
        for length in ("long", "short")
    )
    units = {"", "h", "hr", "hrs", "hour", "hours"} | {folded(one).strip("13 .") for one in shown}
    match = _HOURS.fullmatch(word("hours"))
    if not match or match[2].rstrip(".") not in units:
        return None
    # No trip lasts thousands of hours, so of two readings only the smaller is plausible.
    return min(map(float, readings(match[1], thousands_mark())), default=None)
