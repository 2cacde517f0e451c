"""The count, a table's count chart and the summary of a shoe, in words."""

from casino.blackjack.count_chart import (
    HIGHEST_COUNT,
    LESSON_SPREAD,
    CountChart,
    IndexPlay,
    is_worth_counting,
)
from casino.blackjack.count_practice import CountView, SpotCheck
from casino.blackjack.rules import Move
from casino.blackjack.shoe_grades import LOWEST_BAND, ShoeGrades
from casino.web.blackjack.advice_text import cell_name
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.core import formats
from casino.web.core.words import _, pgettext, sentences


def signed(count: float, places: int = 0) -> str:
    """`+3`, `+1.5`, a negative count after a minus sign, and `0` with no sign."""
    return formats.signed(count, places) if round(count, places) else formats.number(0, places)


def or_more(count: int) -> str:
    return _("%(count)s or more", count=signed(count))


def or_less(count: int) -> str:
    return _("%(count)s or less", count=signed(count))


def band_name(count: int) -> str:
    return or_less(count) if count == LOWEST_BAND else signed(count)


def check_verdict(check: SpotCheck) -> str:
    count = signed(check.running_count)
    if check.is_right:
        return _("Right: the count is %(count)s.", count=count)
    return _("The count is %(count)s, not %(answer)s.", count=count, answer=signed(check.answer))


def announcement(count: CountView) -> str:
    if count.check:
        return check_verdict(count.check)
    if count.check_is_due:
        return _("What is the running count?")
    if count.is_hidden:
        return ""
    return _("Running count %(count)s.", count=signed(count.running_count))


def prospect(chart: CountChart, spread: int = LESSON_SPREAD) -> str:
    """What counting can do at this table, or why it can do nothing."""
    if not is_worth_counting(chart.rules):
        return _("Counting cannot help here, because every round starts from a full shoe.")
    if chart.break_even is None:
        return _(
            "Counting cannot win here: the house keeps its edge even at a true count of %(count)s.",
            count=signed(HIGHEST_COUNT),
        )
    turn = _(
        "The edge is yours from a true count of %(count)s, which is %(share)s of rounds.",
        count=signed(chart.break_even),
        share=chance(chart.share_with_the_edge),
    )
    if chart.can_win(spread):
        return turn
    too_few = _("That is too few: bets of 1 to %(most)s units cannot win here.", most=spread)
    return sentences(turn, too_few)


def chance(share: float) -> str:
    """Rounding never turns a small chance into none, or a large one into a certainty."""
    if share < 0.01:
        return _("under %(share)s", share=formats.percent(0.01))
    if share > 0.99:
        return _("over %(share)s", share=formats.percent(0.99))
    return formats.percent(share)


def play_name(play: IndexPlay) -> str:
    if play.row is None:
        return pgettext("side bet", "Insurance")
    hand = cell_name(play.row, play.upcard)
    # Translators: `hand` is, for example, "Hard 16 against 10".
    if play.gives_way_to is Move.SURRENDER:
        return _("%(hand)s, if you cannot surrender", hand=hand)
    if play.gives_way_to is Move.DOUBLE:
        return _("%(hand)s, if you cannot double", hand=hand)
    return hand


def play_rule(play: IndexPlay) -> str:
    # Translators: `move` and `other` are the labels of buttons, such as Stand and Hit.
    return _(
        "At %(count)s or more: %(move)s. Below that: %(other)s.",
        count=signed(play.index),
        move=MOVE_NAMES[play.play],
        other=MOVE_NAMES[play.instead_of],
    )


def betting_verdict(shoe: ShoeGrades) -> str:
    """Whether the player bet more when the count was in their favour."""
    if shoe.chart.raise_from is None:
        return prospect(shoe.chart)
    high, low = shoe.mean_bet(favourable=True), shoe.mean_bet(favourable=False)
    count = signed(shoe.chart.raise_from)
    if high is None:
        return _(
            "No round began at %(count)s or more, so this was a shoe for small bets.", count=count
        )
    if low is None:
        return _("Every round began at %(count)s or more: a shoe for larger bets.", count=count)
    means = _(
        "You bet %(high)s on average at a true count of %(count)s or more, and %(low)s otherwise.",
        high=formats.money(high),
        low=formats.money(low),
        count=count,
    )
    if high <= low:
        return sentences(means, _("Counting pays only if you bet more at high counts."))
    return sentences(means, _("Well timed."))
