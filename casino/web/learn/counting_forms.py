"""The fields of the counting drills and the trip planner, read into the engine's types."""

import re
from functools import partial
from math import ceil

from casino.blackjack.legal import check_bet, check_buy_in
from casino.blackjack.rules import LARGEST_BUY_IN, Rules
from casino.blackjack.training.reasons import BadAnswer, BadTrip
from casino.blackjack.training.trip import MOST_HOURS, ROUNDS_AN_HOUR, WIDEST_SPREAD, Trip
from casino.money import DOLLAR
from casino.refusal import BadInput
from casino.web.forms import fields, word
from casino.web.learn import study
from casino.web.learn.forms import amount
from casino.web.odds.forms import RULE_FIELDS, table_rules

USUAL_HOURS = 4
USUAL_BETS_BROUGHT = 30
_LONGEST_NUMBER = 20
_NUMBER = re.compile(r"([+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)) ?(?:h|hrs?|hours?)?")
_SPREAD = re.compile(r"(?:1 *(?:-|\N{EN DASH}|:|to) *)?(\d{1,3}) *x?")


def named_or_learners_table() -> Rules:
    return table_rules() if fields().keys() & RULE_FIELDS else study.learners_table()


def drill_answer() -> float:
    if (given := _number("answer")) is None:
        raise BadInput(BadAnswer.NOT_A_CHOICE)
    return given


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
    hours = _number("hours") if "hours" in fields() else USUAL_HOURS
    if hours is None or not 0 < hours <= MOST_HOURS:
        raise BadInput(BadTrip.HOURS, most=MOST_HOURS, field="hours")
    return Trip(usual.rules, bankroll, stake, max(1, round(hours * ROUNDS_AN_HOUR)), spread)


def _spread() -> int:
    """`8`, `1-8` or `1 to 8`."""
    match = _SPREAD.fullmatch(word("spread") or "1")
    if not (match and 1 <= int(match[1]) <= WIDEST_SPREAD):
        raise BadInput(BadTrip.SPREAD, most=WIDEST_SPREAD, field="spread")
    return int(match[1])


def _number(name: str) -> float | None:
    typed = word(name).replace("\N{MINUS SIGN}", "-")
    match = _NUMBER.fullmatch(typed) if len(typed) <= _LONGEST_NUMBER else None
    return float(match[1].replace(",", ".")) if match else None
