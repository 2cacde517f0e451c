"""A player's running totals at blackjack, so that no page or move has to add up their past."""

from dataclasses import dataclass

from casino.blackjack.transcript import RoundResult
from casino.standings import Entry, Leaderboard

# Each round counts its net in units of its own bet, so big stakes weigh no more than small ones.
LEADERBOARD = Leaderboard("blackjack", games_to_rank=20, decimals=1, ranks_by_mean=False)


@dataclass(frozen=True)
class Totals:
    won: int = 0
    lost: int = 0
    pushed: int = 0
    net: int = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.pushed

    def including(self, net: int) -> "Totals":
        return Totals(
            self.won + (net > 0), self.lost + (net < 0), self.pushed + (net == 0), self.net + net
        )


def board_entry(result: RoundResult) -> Entry | None:
    """House rules can be made to favour the player, so only the presets are ranked."""
    if result.transcript.rules.name is None:
        return None
    return Entry(result.player, LEADERBOARD, result.seat.net / result.seat.bet)
