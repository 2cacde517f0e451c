"""What the Hi-Lo count is worth at a table: the edge at each count, the bets and the index plays.

Pure, like the engine. docs/blackjack-odds.md gives the method.

index       the true count from which one move is better than another
break-even  the lowest whole true count at which the player has the edge
unit        a counter's smallest bet
spread      the largest bet, in units
"""

from casino.blackjack.count_chart.chart import (
    HIGHEST_COUNT,
    LESSON_SPREAD,
    CountChart,
    IndexPlay,
    is_worth_counting,
    units_to_bet,
)
from casino.blackjack.count_chart.derive import count_chart, stored_count_chart

__all__ = [
    "HIGHEST_COUNT",
    "LESSON_SPREAD",
    "CountChart",
    "IndexPlay",
    "count_chart",
    "is_worth_counting",
    "stored_count_chart",
    "units_to_bet",
]
