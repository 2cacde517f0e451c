"""One player's sitting against the dealer, from the buy-in to the goodbye."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce

from casino.blackjack import count_practice
from casino.blackjack import round as rounds
from casino.blackjack.count_chart import is_worth_counting
from casino.blackjack.count_practice import CountPractice, CountView, NoSpotCheck
from casino.blackjack.legal import (
    Illegal,
    can_bet,
    check_bet,
    check_buy_in,
    largest_bet,
    repeat_bet,
)
from casino.blackjack.round import Action, Phase, Round, Wager
from casino.blackjack.rules import CLASSIC, VEGAS, Move, Rules
from casino.blackjack.shoe import NextShoe, Shoe
from casino.blackjack.view import RoundView, view_round
from casino.money import DOLLAR
from casino.refusal import IllegalMove

FIRST_BETS = tuple(dollars * DOLLAR for dollars in (1, 5, 10, 25, 50, 100, 500))
FIRST_BETS_IN_A_BANKROLL = 20  # so that a newcomer's money lasts
COUNTERS_BUY_IN = 1000 * DOLLAR


class GuideStep(StrEnum):
    BET = "bet"
    PLAY = "play"
    NO_CHOICE = "no-choice"
    DONE = "done"


@dataclass(frozen=True)
class Farewell:
    brought: int
    taken: int
    rounds: int


@dataclass(frozen=True)
class Solo:
    turn: int = 0  # counts every move, so that a stale form can be told
    rules: Rules = CLASSIC
    brought: int = 0
    bankroll: int = 0
    last_bet: int = 0
    rounds: int = 0  # dealt in this sitting
    round: Round | None = None
    farewell: Farewell | None = None
    guided_from: int | None = None  # the first round that the guide explains; None if it is off
    count: CountPractice | None = None


NEWCOMER = Solo(guided_from=1)


@dataclass(frozen=True)
class SoloView:
    turn: int
    rules: Rules
    phase: Phase
    brought: int
    bankroll: int
    can_bet: bool
    largest_bet: int
    next_bet: int
    rounds: int
    round: RoundView | None
    farewell: Farewell | None
    guide: GuideStep | None
    count: CountView | None


def buy_in(solo: Solo, rules: Rules, amount: int) -> Solo:
    check_may_buy_in(solo)
    check_buy_in(rules, amount)
    return replace(
        _with_new_shoe(solo),
        turn=solo.turn + 1,
        rules=rules,
        brought=solo.brought + amount,
        bankroll=solo.bankroll + amount,
        last_bet=0,  # the bet that emptied the last bankroll would empty this one
        farewell=None,
    )


def bet(solo: Solo, amount: int, next_shoe: NextShoe) -> Solo:
    check_between_rounds(solo)
    check_bet(solo.rules, solo.bankroll, amount)
    shoe = next_shoe(solo.rules, solo.round.cards_left if solo.round else (), 1)
    dealt = rounds.deal(solo.rules, shoe, [Wager(solo.bankroll, amount)])
    betting = replace(
        _without_finished_guide(solo),
        last_bet=amount,
        rounds=solo.rounds + 1,
        count=_with_logged_bet(solo, amount, shoe),
    )
    return _with_round(betting, dealt)


def propose_bet(solo: Solo, amount: int) -> Solo:
    """Offer this as the next bet, in place of the last one. Nothing is staked."""
    return replace(solo, last_bet=amount)


def play(solo: Solo, move: Move) -> Solo:
    if solo.round is None:
        raise IllegalMove(Illegal.NO_ROUND if solo.brought else Illegal.NOT_BOUGHT_IN)
    played = rounds.play(solo.round, Action(0, move))
    if count := _count_if_on(solo):
        solo = replace(solo, count=count_practice.with_move(count, view_round(solo.round), move))
    return _with_round(solo, played)


def change_table(solo: Solo, rules: Rules) -> Solo:
    check_between_rounds(solo)
    moved = solo if rules == solo.rules else _with_new_shoe(solo)
    return replace(moved, turn=solo.turn + 1, rules=rules)


def leave(solo: Solo) -> Solo:
    check_between_rounds(solo)
    cleared = _with_new_shoe(solo)
    return Solo(
        turn=solo.turn + 1,
        rules=solo.rules,
        farewell=Farewell(solo.brought, solo.bankroll, solo.rounds),
        guided_from=None if cleared.guided_from is None else 1,
        count=cleared.count,
    )


def start_counting(solo: Solo, is_hidden: bool) -> Solo:
    """Also shows or hides a count that is on already."""
    count = replace(solo.count or CountPractice(), is_on=True, is_hidden=is_hidden)
    return replace(stop_guide(solo), count=count)


def sit_down_to_count(solo: Solo, wanted: Rules | None = None) -> Solo:
    """Show the count at a table that has a shoe, with chips to bet. A live round is left alone."""
    counting = start_counting(solo, is_hidden=False)
    if solo.round and solo.round.is_live:
        return counting
    rules = next(filter(is_worth_counting, (wanted or solo.rules, solo.rules, VEGAS)))
    seated = change_table(counting, rules) if solo.brought else counting
    return seated if can_bet(rules, solo.bankroll) else buy_in(seated, rules, COUNTERS_BUY_IN)


def stop_counting(solo: Solo) -> Solo:
    return replace(solo, count=solo.count and replace(solo.count, is_on=False))


def answer_spot_check(solo: Solo, answer: int) -> Solo:
    round_ = view_round(solo.round) if solo.round else None
    if not (solo.count and count_practice.check_is_due(solo.count, round_)):
        raise IllegalMove(NoSpotCheck.NOT_DUE)
    return replace(solo, count=count_practice.with_answer(solo.count, round_, answer))


def start_guide(solo: Solo) -> Solo:
    """Guide the live round, or else the next."""
    is_settled = solo.round is not None and not solo.round.is_live
    return replace(solo, guided_from=solo.rounds + 1 if is_settled else solo.rounds)


def stop_guide(solo: Solo) -> Solo:
    return replace(solo, guided_from=None)


def check_may_buy_in(solo: Solo) -> None:
    if solo.round and solo.round.is_live:
        raise IllegalMove(Illegal.ROUND_LIVE)
    if can_bet(solo.rules, solo.bankroll):
        raise IllegalMove(Illegal.ALREADY_BOUGHT_IN)


def check_between_rounds(solo: Solo) -> None:
    if not solo.brought:
        raise IllegalMove(Illegal.NOT_BOUGHT_IN)
    if solo.round and solo.round.is_live:
        raise IllegalMove(Illegal.ROUND_LIVE)


def view_solo(solo: Solo) -> SoloView:
    has_money = can_bet(solo.rules, solo.bankroll)
    count = _count_if_on(solo)
    empty_table_phase = Phase.BET if has_money else Phase.BUY_IN
    round_ = view_round(solo.round) if solo.round else None
    return SoloView(
        turn=solo.turn,
        rules=solo.rules,
        phase=solo.round.phase if solo.round else empty_table_phase,
        brought=solo.brought,
        bankroll=solo.bankroll,
        can_bet=has_money,
        largest_bet=largest_bet(solo.rules, solo.bankroll),
        next_bet=suggested_bet(solo.rules, solo.bankroll, solo.last_bet),
        rounds=solo.rounds,
        round=round_,
        farewell=solo.farewell,
        guide=_guide_step(solo),
        count=count_practice.view_count(count, solo.rules, round_) if count else None,
    )


def suggested_bet(rules: Rules, bankroll: int, last_bet: int) -> int:
    """The last bet again, or a modest first one, as far as the table and the bankroll allow."""
    modest = [bet for bet in FIRST_BETS if bet * FIRST_BETS_IN_A_BANKROLL <= bankroll]
    first_bet = max(modest, default=FIRST_BETS[0])
    return repeat_bet(rules, bankroll, last_bet) or repeat_bet(rules, bankroll, first_bet)


def latest_decision(solo: Solo) -> tuple[RoundView, Move] | None:
    """The last move of the round on the table, and the table as it was before that move."""
    if solo.round is None or not solo.round.actions:
        return None
    *earlier, last = solo.round.actions
    dealt = rounds.deal(solo.round.rules, solo.round.shoe, solo.round.wagers)
    return view_round(reduce(rounds.play, earlier, dealt)), last.move


def _guide_step(solo: Solo) -> GuideStep | None:
    if solo.guided_from is None:
        return None
    if solo.round is None or solo.rounds < solo.guided_from:
        return GuideStep.BET
    if solo.round.is_live:
        return GuideStep.PLAY
    # A blackjack on either side ends a round with nothing decided, so the guide stays for another.
    return GuideStep.DONE if solo.round.actions else GuideStep.NO_CHOICE


def _without_finished_guide(solo: Solo) -> Solo:
    return stop_guide(solo) if _guide_step(solo) is GuideStep.DONE else solo


def _with_new_shoe(solo: Solo) -> Solo:
    """Clear the table, so that the next round is dealt from a fresh shuffle."""
    count = solo.count and CountPractice(solo.count.is_hidden, is_on=solo.count.is_on)
    return replace(_without_finished_guide(solo), round=None, count=count)


def _count_if_on(solo: Solo) -> CountPractice | None:
    return solo.count if solo.count and solo.count.is_on else None


def _with_logged_bet(solo: Solo, amount: int, shoe: Shoe) -> CountPractice | None:
    if not (solo.count or is_worth_counting(solo.rules)):
        return None
    return count_practice.with_bet(solo.count or count_practice.OFF, amount, shoe)


def _with_round(solo: Solo, round_: Round) -> Solo:
    return replace(solo, turn=solo.turn + 1, round=round_, bankroll=round_.seats[0].bankroll)
