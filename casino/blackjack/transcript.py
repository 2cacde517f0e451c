"""A finished round, small enough to keep and complete enough to replay."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import ClassVar

from casino.blackjack.hand import Seat
from casino.blackjack.round import Action, Round, Wager, deal, play
from casino.blackjack.rules import Rules
from casino.blackjack.shoe import Shoe
from casino.blackjack.view import RoundView, view_round


@dataclass(frozen=True)
class Transcript:
    GAME: ClassVar[str] = "blackjack"

    rules: Rules
    shoe: Shoe  # only the cards that were dealt
    wagers: tuple[Wager, ...]
    actions: tuple[Action, ...]
    seat: int  # whose record this is


@dataclass(frozen=True)
class RoundResult:
    player: int
    seat: Seat
    transcript: Transcript


def result_for(player: int, round_: Round, seat: int) -> RoundResult:
    dealt = replace(round_.shoe, cards=round_.shoe.cards[: round_.drawn])
    transcript = Transcript(round_.rules, dealt, round_.wagers, round_.actions, seat)
    return RoundResult(player, round_.seats[seat], transcript)


def replay(transcript: Transcript) -> list[RoundView]:
    """The table before each action, and then as it ended."""
    dealt = deal(transcript.rules, transcript.shoe, transcript.wagers)
    return [view_round(state) for state in accumulate(transcript.actions, play, initial=dealt)]
