"""The blackjack coach in words: a plain reason first, and figures only after it."""

from typing import NamedTuple

from casino.blackjack.cards import ACE, TEN, Counts
from casino.blackjack.coach import Advice, Grade
from casino.blackjack.odds import Position, RowName, Section
from casino.blackjack.rules import Move
from casino.blackjack.training.syllabus import POINTS
from casino.money import DOLLAR
from casino.web.blackjack.reason_text import reason, value_name
from casino.web.blackjack.text import CHART_SAYS, MOVE_NAMES
from casino.web.core.formats import money, percent
from casino.web.core.words import Text, _, lazy_gettext, lazy_pgettext, ngettext, sentences

GRADE_NAMES = {
    Grade.CHART: lazy_pgettext("grade of a move", "Right"),
    Grade.BETTER: lazy_pgettext("grade of a move", "Better"),
    Grade.MISTAKE: lazy_pgettext("grade of a move", "Mistake"),
}
_TENS = (TEN,)
_CARD_GROUPS: dict[tuple[int, ...], Text] = {
    (2, 3, 4, 5, 6): lazy_gettext("Low cards (2 to 6)"),
    (7, 8, 9): lazy_gettext("Middle cards (7 to 9)"),
    _TENS: lazy_gettext("Tens and pictures"),
    (ACE,): lazy_gettext("Aces"),
}


class Share(NamedTuple):
    cards: Text
    now: float  # of the unseen cards
    usual: float  # of a full shoe


def reason_in(position: Position, move: Move) -> str:
    return reason(position.rules, position.hand, position.upcard, move, position.moves)


def chart_reason(advice: Advice) -> str:
    return reason_in(advice.position, advice.chart)


def lead(advice: Advice, for_a_counter: bool = False) -> tuple[str, str]:
    """The move to make, and why. Only someone who is counting cards is led off the chart."""
    if for_a_counter:
        return as_a_sentence(MOVE_NAMES[advice.best]), str(CHART_SAYS[advice.chart])
    return as_a_sentence(MOVE_NAMES[advice.chart]), chart_reason(advice)


def as_a_sentence(name: Text) -> str:
    # Translators: one word as a whole sentence, such as "Stand." Only the full stop may change.
    return _("%(word)s.", word=name)


def hint(advice: Advice, for_a_counter: bool = False) -> str:
    """All that the coach says before a move."""
    return sentences(*lead(advice, for_a_counter), departure(advice))


def departure(advice: Advice) -> str:
    """A note for when the exact values prefer another move than the chart's, or else nothing."""
    if advice.best is advice.chart:
        return ""
    move = MOVE_NAMES[advice.best]
    if not advice.shoe_is_unusual:
        return _("Better than the chart with these very cards: %(move)s.", move=move)
    # The largest shift is named, and the whole mix is shown with the figures.
    shares = [_share(advice, _TENS)] if advice.best is Move.INSURE else shoe_shares(advice)
    cards, now, usual = max(shares, key=lambda share: abs(share.now - share.usual))
    return _(
        "Better than the chart in this shoe: %(move)s. "
        "%(cards)s make up %(now)s of it, against the usual %(usual)s.",
        move=move,
        cards=cards,
        now=percent(now, 1),
        usual=percent(usual, 1),
    )


def shoe_shares(advice: Advice) -> list[Share]:
    return [_share(advice, values) for values in _CARD_GROUPS]


def judgement(advice: Advice, move: Move) -> str:
    """What the coach says once `move` has been chosen."""
    cause = chart_reason(advice)
    match advice.grade(move):
        case Grade.CHART:
            return sentences(_("That was the chart's move."), cause)
        case Grade.BETTER:
            return sentences(CHART_SAYS[advice.chart], _("Here your move was as good or better."))
        case Grade.MISTAKE:
            return sentences(CHART_SAYS[advice.chart], cause)


def verdict(advice: Advice, move: Move) -> str:
    """The judgement with its grade, for a screen reader."""
    return sentences(as_a_sentence(GRADE_NAMES[advice.grade(move)]), judgement(advice, move))


def loss(cents: float) -> str:
    return _("Your move cost %(amount)s.", amount=about(cents))


def about(cents: float) -> str:
    """An amount of money that is an average, and so no whole number of cents."""
    rounded = round(cents)
    if not rounded:
        return _("less than a cent")
    if rounded < DOLLAR:
        return ngettext("about %(num)s cent", "about %(num)s cents", rounded)
    return _("about %(amount)s", amount=money(rounded))


def _share(advice: Advice, values: tuple[int, ...]) -> Share:
    def share_of(counts: Counts) -> float:
        return sum(counts[value - 1] for value in values) / sum(counts)

    unseen, full = advice.position.unseen, advice.position.rules.full_counts
    return Share(_CARD_GROUPS[values], share_of(unseen), share_of(full))


def cell_name(row: RowName, upcard: int) -> str:
    """`Soft 18 against 9`, `8+8 against ace`."""
    up = value_name(upcard)
    match row.section:
        case Section.HARD:
            return _("Hard %(total)s against %(up)s", total=POINTS[row], up=up)
        case Section.SOFT:
            return _("Soft %(total)s against %(up)s", total=POINTS[row], up=up)
        case Section.PAIRS:
            return _("%(pair)s against %(up)s", pair=pair_name(row), up=up)


def pair_name(row: RowName) -> str:
    """The chart's `8,8` would be lost in a list of hands."""
    return row.label.replace(",", "+")
