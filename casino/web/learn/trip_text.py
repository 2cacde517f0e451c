"""The trip planner in words."""

from casino.blackjack.training.trip import Percentiles
from casino.web.formats import money, number
from casino.web.learn.text import roughly
from casino.web.words import _


def expectation(cents: float) -> str:
    if cents > 0:
        return _("On average you win about %(amount)s", amount=roughly(cents))
    return _("On average you lose about %(amount)s", amount=roughly(-cents))


def hourly(cents: float) -> str:
    if cents > 0:
        return _("In the long run these bets earn about %(amount)s an hour.", amount=roughly(cents))
    return _("In the long run these bets lose about %(amount)s an hour.", amount=roughly(-cents))


def wide_range(ends: Percentiles) -> str:
    """Every trip that goes broke ends at the bottom, so a range may hold more than its share."""
    return _("At least 9 trips in 10 end with %(range)s", range=span(ends.low, ends.high))


def narrow_range(ends: Percentiles) -> str:
    return _("At least half end with %(range)s", range=span(ends.lower_middle, ends.upper_middle))


def span(low: int, high: int) -> str:
    if low == high:
        return money(low)
    # Translators: a range of money, such as $10 to $80.
    return _("%(low)s to %(high)s", low=money(low), high=money(high))


def hours(count: float) -> str:
    """`4` or `2.25`, with no more places than it needs."""
    return number(count, len(f"{round(count, 2):g}".partition(".")[2]))
