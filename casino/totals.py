"""A player's running totals, for every game that keeps some."""

from dataclasses import dataclass, field

from casino.blackjack.totals import Totals as BlackjackTotals
from casino.mastermind.totals import Totals as MastermindTotals


@dataclass(frozen=True)
class Totals:
    blackjack: BlackjackTotals = field(default_factory=BlackjackTotals)
    mastermind: MastermindTotals = field(default_factory=MastermindTotals)
