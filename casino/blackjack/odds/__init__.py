"""What each move is worth, from the cards a player cannot see. Pure, like the engine.

unseen  the shoe and the hole card together
draw    the cards that a hand takes from here on, whatever their order
stage   cards under the upcard on which the dealer must draw again, whatever their order
clear   the dealer has no blackjack
gain    what a move wins per unit bet, counted as nothing where the dealer's check ends the round
value   a gain divided by the chance that play begins: what a move is worth to the player choosing
"""

from casino.blackjack.odds.charts import (
    CHART_ORDER,
    Cell,
    Chart,
    ChartRow,
    RowName,
    Section,
    chart_move,
    chart_row,
    keep_chart,
    rules_for_chart,
    stored_chart,
    strategy_chart,
)
from casino.blackjack.odds.openings import deal_chance, opening
from casino.blackjack.odds.position import Position, position_in
from casino.blackjack.odds.table_values import table_value
from casino.blackjack.odds.values import bust_chance, clear_caches, move_values

__all__ = [
    "CHART_ORDER",
    "Cell",
    "Chart",
    "ChartRow",
    "Position",
    "RowName",
    "Section",
    "bust_chance",
    "chart_move",
    "chart_row",
    "clear_caches",
    "deal_chance",
    "keep_chart",
    "move_values",
    "opening",
    "position_in",
    "rules_for_chart",
    "stored_chart",
    "strategy_chart",
    "table_value",
]
