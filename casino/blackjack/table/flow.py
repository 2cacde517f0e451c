"""What a shared table does by itself between its players' moves: deal, pay and free chairs."""

from dataclasses import replace
from typing import NamedTuple

from casino.blackjack import round as rounds
from casino.blackjack.legal import can_bet
from casino.blackjack.round import Round, Wager
from casino.blackjack.shoe import NextShoe
from casino.blackjack.solo import Farewell
from casino.blackjack.table.state import Chair, Dealt, Departure, Table
from casino.blackjack.transcript import RoundResult, result_for

GOODBYES_KEPT = 10


class TableChange(NamedTuple):
    table: Table
    ended: tuple[RoundResult, ...] = ()  # each seat's result, if the change settled a round


def deal_if_all_have_bet(change: TableChange, next_shoe: NextShoe, now: float) -> TableChange:
    """Someone with too few chips to bet is not waited for."""
    table = change.table
    chairs = table.occupied.values()
    awaited = any(not chair.bet and can_bet(table.rules, chair.stack) for chair in chairs)
    if awaited or not any(chair.bet for chair in chairs):
        return change
    # Nobody can bet during a round, so a change that has just settled one never gets this far.
    return deal_round(table, next_shoe, now)


def deal_round(table: Table, next_shoe: NextShoe, now: float) -> TableChange:
    betting = {number: chair for number, chair in table.occupied.items() if chair.bet}
    wagers = [Wager(chair.stack + chair.bet, chair.bet) for chair in betting.values()]
    shoe = next_shoe(table.rules, table.round.cards_left if table.round else (), len(wagers))
    for number, chair in table.occupied.items():
        if chair.bet:
            chair = replace(chair, bet=0, rounds=chair.rounds + 1, earlier_round=None)
        else:
            chair = replace(chair, earlier_round=table.last_round_of(number))
        table = with_chair(table, number, chair)
    dealt_to = tuple(Dealt(number, chair.player) for number, chair in betting.items())
    table = replace(table, dealt_to=dealt_to, rounds=table.rounds + 1)
    return with_round(table, rounds.deal(table.rules, shoe, wagers), now)


def with_round(table: Table, round_: Round, now: float) -> TableChange:
    """Carry on from `round_`, past anyone who is leaving, and bring the stacks up to date."""
    chairs = table.occupied
    while (spot := round_.active) and chairs[table.dealt_to[spot.seat].chair].leaving:
        round_ = rounds.play_for_absent(round_, spot.seat)
    if round_ is not table.round:
        table = replace(table, round=round_, waiting_since=now)
    for (number, _), seat in zip(table.dealt_to, round_.seats, strict=True):
        table = with_chair(table, number, replace(chairs[number], stack=seat.bankroll))
        if chairs[number].leaving and not round_.is_live:
            table = _empty_chair(table, number)
    if round_.is_live:
        return TableChange(table)
    players = (dealt.player for dealt in table.dealt_to)
    ended = tuple(result_for(who, round_, seat) for seat, who in enumerate(players))
    return TableChange(table, ended)


def vacate(table: Table, number: int, now: float) -> TableChange:
    """Free a chair now or, if it holds cards, once they are settled."""
    chair = table.occupied[number]
    round_ = table.live_round
    if round_ is None or table.seat_number(number, chair.player) is None:
        return TableChange(_empty_chair(table, number))
    return with_round(with_chair(table, number, replace(chair, leaving=True)), round_, now)


def with_chair(table: Table, number: int, chair: Chair | None) -> Table:
    return replace(table, chairs=(*table.chairs[:number], chair, *table.chairs[number + 1 :]))


def _empty_chair(table: Table, number: int) -> Table:
    chair = table.occupied[number]
    farewell = Farewell(chair.brought, chair.stack + chair.bet, chair.rounds)
    departure = Departure(chair.player, farewell, table.last_round_of(number), chair.was_freed)
    departures = (*table.departures, departure)[-GOODBYES_KEPT:]
    return with_chair(replace(table, departures=departures), number, None)
