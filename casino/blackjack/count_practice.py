"""Counting cards at a solo table: the count, the spot checks, and the log of each shoe."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from casino.blackjack.cards import VALUE, values_of
from casino.blackjack.count_chart import is_worth_counting
from casino.blackjack.rules import Move, Rules
from casino.blackjack.shoe import Shoe
from casino.blackjack.training import hi_lo
from casino.blackjack.view import RoundView

ROUNDS_BETWEEN_CHECKS = 4


class NoSpotCheck(Enum):
    NOT_DUE = auto()


class CountedBet(NamedTuple):
    bet: int
    running_count: int  # as the bet was placed
    cards_in_shoe: int

    @property
    def true_count(self) -> float:
        return hi_lo.true_count(self.running_count, self.cards_in_shoe)


class CountedMove(NamedTuple):
    hand: tuple[int, ...]
    upcard: int
    moves: tuple[Move, ...]
    move: Move
    true_count: float  # with the hand and the upcard, to one decimal place as it was shown


class SpotCheck(NamedTuple):
    after_bets: int  # how many rounds the shoe had dealt to the player
    answer: int
    running_count: int

    @property
    def is_right(self) -> bool:
        return self.answer == self.running_count


@dataclass(frozen=True)
class ShoeLog:
    """What the player did between two shuffles."""

    bets: tuple[CountedBet, ...] = ()
    checks: tuple[SpotCheck, ...] = ()
    moves: tuple[CountedMove, ...] = ()  # those made while the count was on


@dataclass(frozen=True)
class CountPractice:
    is_hidden: bool = False  # the player keeps the count, and is asked for it now and then
    shoe: ShoeLog = ShoeLog()
    shoe_before: ShoeLog | None = None
    is_on: bool = True  # bets are logged either way, so that a shoe's summary has them all


OFF = CountPractice(is_on=False)


@dataclass(frozen=True)
class CountView:
    is_worth_keeping: bool
    is_hidden: bool
    running_count: int
    true_count: float
    cards_dealt: int
    cards_in_shoe: int
    check_is_due: bool
    check: SpotCheck | None  # the answer given since the last round
    finished_shoe: ShoeLog | None  # the latest shoe that has been dealt to its end


def running_count(round_: RoundView | None) -> int:
    """The count of every card seen since the shuffle."""
    if round_ is None:
        return 0
    return hi_lo.running_count_from_unseen(round_.shoe_counts) + hi_lo.running_count(round_.face_up)


def with_bet(practice: CountPractice, bet: int, shoe: Shoe) -> CountPractice:
    """Note a bet on the round that `shoe` is about to deal."""
    if shoe.shuffled:
        before = practice.shoe if practice.shoe.bets else practice.shoe_before
        practice = replace(practice, shoe=ShoeLog(), shoe_before=before)
    counted = CountedBet(bet, hi_lo.running_count_from_unseen(shoe.counts), sum(shoe.counts))
    return replace(practice, shoe=replace(practice.shoe, bets=(*practice.shoe.bets, counted)))


def with_move(practice: CountPractice, round_: RoundView, move: Move) -> CountPractice:
    """Note the move that is about to be made in this round."""
    if not (round_.active and is_worth_counting(round_.rules)):
        return practice
    cards = round_.seats[round_.active.seat].hands[round_.active.hand].cards
    true_count = hi_lo.true_count(running_count(round_), max(0, sum(round_.unseen)))
    counted = CountedMove(values_of(cards), VALUE[round_.dealer[0]], round_.moves, move, true_count)
    return replace(practice, shoe=replace(practice.shoe, moves=(*practice.shoe.moves, counted)))


def with_answer(practice: CountPractice, round_: RoundView | None, answer: int) -> CountPractice:
    log = practice.shoe
    check = SpotCheck(len(log.bets), answer, running_count(round_))
    return replace(practice, shoe=replace(log, checks=(*log.checks, check)))


def check_is_due(practice: CountPractice, round_: RoundView | None) -> bool:
    """A check comes every few rounds and at the end of the shoe. Betting on passes it over."""
    bets = len(practice.shoe.bets)
    is_asked = practice.is_on and practice.is_hidden
    if not (is_asked and bets and round_) or round_.is_live or _latest_check(practice):
        return False
    is_time = round_.shuffle_is_next or bets % ROUNDS_BETWEEN_CHECKS == 0
    return is_time and is_worth_counting(round_.rules)


def view_count(practice: CountPractice, rules: Rules, round_: RoundView | None) -> CountView:
    full = len(rules.full_shoe)
    in_shoe = round_.cards_in_shoe if round_ and rules.decks else full
    unseen = sum(round_.unseen) if round_ else full
    count = running_count(round_)
    has_just_ended = round_ and round_.shuffle_is_next and practice.shoe.bets
    finished = practice.shoe if has_just_ended else practice.shoe_before
    return CountView(
        is_worth_keeping=is_worth_counting(rules),
        is_hidden=practice.is_hidden and is_worth_counting(rules),
        running_count=count,
        true_count=hi_lo.true_count(count, unseen) if rules.decks and unseen > 0 else 0.0,
        cards_dealt=full - in_shoe,
        cards_in_shoe=in_shoe,
        check_is_due=check_is_due(practice, round_),
        check=_latest_check(practice),
        finished_shoe=finished if is_worth_counting(rules) else None,
    )


def _latest_check(practice: CountPractice) -> SpotCheck | None:
    log = practice.shoe
    return next((check for check in log.checks if check.after_bets == len(log.bets)), None)
