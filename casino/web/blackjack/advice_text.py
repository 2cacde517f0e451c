"""The blackjack coach in words: a plain reason first, and figures only after it."""

from collections.abc import Collection
from typing import NamedTuple

from casino.blackjack.cards import ACE, TEN, Counts
from casino.blackjack.coach import Advice, Grade
from casino.blackjack.odds import Position
from casino.blackjack.rules import Move
from casino.money import DOLLAR, format_money
from casino.web.blackjack.reason_text import reason
from casino.web.blackjack.text import MOVE_NAMES
from casino.web.english import counted, sentences

GRADE_NAMES = {Grade.CHART: "Right", Grade.BETTER: "Better", Grade.MISTAKE: "Mistake"}

_DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}

_TENS = "Tens and pictures"
_CARD_GROUPS = {
    "Low cards (2 to 6)": range(2, 7),
    "Middle cards (7 to 9)": range(7, TEN),
    _TENS: (TEN,),
    "Aces": (ACE,),
}


class Share(NamedTuple):
    cards: str
    percent: float  # of the unseen cards
    usual_percent: float  # of a full shoe


def reason_in(position: Position, move: Move) -> str:
    return reason(position.rules, position.hand, position.upcard, move, position.moves)


def cause_in(position: Position, move: Move) -> str:
    return reason_in(position, move)


def chart_reason(advice: Advice) -> str:
    return reason_in(advice.position, advice.chart)


def lead(advice: Advice, for_a_counter: bool = False) -> tuple[str, str]:
    """The move to make, and why. Only someone who is counting cards is led off the chart."""
    if for_a_counter:
        cause = f"The chart says to {advice.chart}, but the shoe has changed."
        return f"{MOVE_NAMES[advice.best]}.", cause
    return f"{MOVE_NAMES[advice.chart]}.", chart_reason(advice)


def hint(advice: Advice, for_a_counter: bool = False) -> str:
    """All that the coach says before a move."""
    return sentences(*lead(advice, for_a_counter), departure(advice))


def departure(advice: Advice) -> str:
    """A note for when the exact values prefer another move than the chart's, or else nothing."""
    if advice.best is advice.chart:
        return ""
    if not advice.shoe_is_unusual:
        return f"With these very cards, {_DOING[advice.best]} does better than the chart."
    # The largest shift is named, and the whole mix is shown with the figures.
    shares = shoe_shares(advice)
    if advice.best is Move.INSURE:
        shares = [share for share in shares if share.cards == _TENS]
    share = max(shares, key=lambda share: abs(share.percent - share.usual_percent))
    return (
        f"In this shoe, {_DOING[advice.best]} does better than the chart. {share.cards} make up "
        f"{share.percent:.1f}% of it, against the usual {share.usual_percent:.1f}%."
    )


def shoe_shares(advice: Advice) -> list[Share]:
    unseen, full = advice.position.unseen, advice.position.rules.full_counts
    return [
        Share(name, _percent(unseen, values), _percent(full, values))
        for name, values in _CARD_GROUPS.items()
    ]


def judgement(advice: Advice, move: Move) -> str:
    """What the coach says once `move` has been chosen."""
    cause = cause_in(advice.position, advice.chart)
    match advice.grade(move):
        case Grade.CHART:
            return f"{_DOING[move].capitalize()} was the chart's move. {cause}"
        case Grade.BETTER:
            return (
                f"The chart says to {advice.chart}, but here {_DOING[move]} was as good or better."
            )
        case Grade.MISTAKE:
            return f"The chart says to {advice.chart}. {cause}"


def verdict(advice: Advice, move: Move) -> str:
    """The judgement with its grade, for a screen reader."""
    return f"{GRADE_NAMES[advice.grade(move)]}. {judgement(advice, move)}"


def loss(move: Move, cost: float) -> str:
    return f"{_DOING[move].capitalize()} cost {about(cost)}"


def about(cents: float) -> str:
    if cents < 0.5:
        return "less than a cent"
    rounded = round(cents) or 1
    return f"about {counted(rounded, 'cent') if rounded < DOLLAR else format_money(rounded)}"


def _percent(counts: Counts, values: Collection[int]) -> float:
    return 100 * sum(counts[value - 1] for value in values) / sum(counts)
