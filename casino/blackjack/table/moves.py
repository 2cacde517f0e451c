"""What players may do at a shared table, and what follows by itself: the deal and the payout."""

from dataclasses import replace
from typing import NamedTuple

from casino.blackjack import round as rounds
from casino.blackjack.legal import Illegal, can_bet, check_bet, check_buy_in
from casino.blackjack.round import Action, Round, Wager
from casino.blackjack.rules import Move
from casino.blackjack.shoe import NextShoe
from casino.blackjack.solo import Farewell
from casino.blackjack.table.state import (
    ABANDONED_AFTER,
    IDLE_AFTER,
    SKIP_AFTER,
    Chair,
    Dealt,
    Departure,
    NotNow,
    Table,
)
from casino.blackjack.transcript import RoundResult, result_for
from casino.refusal import IllegalMove

GOODBYES_KEPT = 10


class TableChange(NamedTuple):
    table: Table
    ended: tuple[RoundResult, ...] = ()  # each seat's result, if the change settled a round


def sit(table: Table, player: int, amount: int, now: float) -> TableChange:
    """Take the first free chair, or buy in again after running out."""
    number = chair_for_buy_in(table, player)
    check_buy_in(table.rules, amount)
    chair = table.chairs[number] or Chair(player, 0, now, brought=0, stack=0)
    chair = replace(
        chair,
        brought=chair.brought + amount,
        stack=chair.stack + amount,
        last_bet=0,  # the bet that emptied the last stack would empty this one
        bought_in_after=table.rounds,
    )
    return TableChange(_acted(_with_chair(table, number, chair), number, now))


def bet(table: Table, player: int, amount: int, next_shoe: NextShoe, now: float) -> TableChange:
    number = chair_for_bet(table, player)
    chair = table.occupied[number]
    check_bet(table.rules, chair.stack, amount)
    chair = replace(chair, stack=chair.stack - amount, bet=amount, last_bet=amount)
    table = _acted(_with_chair(table, number, chair), number, now)
    return _deal_if_all_have_bet(TableChange(table), next_shoe, now)


def take_back_bet(table: Table, player: int, now: float) -> TableChange:
    number = _own_chair(table, player)
    chair = table.occupied[number]
    if not chair.bet:
        raise IllegalMove(NotNow.NO_BET_TO_TAKE_BACK)
    chair = replace(chair, stack=chair.stack + chair.bet, bet=0)
    return TableChange(_acted(_with_chair(table, number, chair), number, now))


def deal(table: Table, player: int, next_shoe: NextShoe, now: float) -> TableChange:
    """Deal without waiting for those who have not bet."""
    number = _own_chair(table, player)
    if table.live_round:
        raise IllegalMove(Illegal.ROUND_LIVE)
    if not table.occupied[number].bet:
        raise IllegalMove(NotNow.BET_BEFORE_DEALING)
    return _deal_round(_acted(table, number, now), next_shoe, now)


def play(table: Table, player: int, move: Move, now: float) -> TableChange:
    number = _own_chair(table, player)
    if table.live_round is None:
        raise IllegalMove(Illegal.NO_ROUND)
    seat = table.seat_number(number, player)
    if seat is None:
        raise IllegalMove(Illegal.NOT_YOUR_TURN)
    played = rounds.play(table.live_round, Action(seat, move))
    return _with_round(_acted(table, number, now), played, now)


def skip(table: Table, player: int, now: float) -> TableChange:
    """Stand, or decline insurance, for someone who keeps the table waiting."""
    number = _own_chair(table, player)
    round_, awaited = table.live_round, table.awaited
    if round_ is None or awaited is None:
        raise IllegalMove(Illegal.NO_ROUND)
    if awaited.player == player:
        raise IllegalMove(NotNow.SKIP_YOURSELF)
    if table.seconds_to_skip(now):
        raise IllegalMove(NotNow.SKIP_TOO_SOON, seconds=SKIP_AFTER)
    skipped = rounds.play_for_absent(round_, table.dealt_to.index(awaited))
    return _with_round(_acted(table, number, now), skipped, now)


def leave(table: Table, player: int, next_shoe: NextShoe, now: float) -> TableChange:
    number = _own_chair(table, player)
    change = _vacate(_acted(table, number, now), number, now)
    return _deal_if_all_have_bet(change, next_shoe, now)


def free_idle(table: Table, number: int, next_shoe: NextShoe, now: float) -> TableChange:
    """Anyone may free an idle chair: whoever wants it is not seated yet."""
    chair = table.occupied.get(number)
    if chair is None or not chair.is_idle(now):
        raise IllegalMove(NotNow.SEAT_NOT_IDLE, minutes=IDLE_AFTER // 60)
    return free(table, number, next_shoe, now)


def free(table: Table, number: int, next_shoe: NextShoe, now: float) -> TableChange:
    """Send a chair's player away, as if they had left."""
    freed = replace(table.occupied[number], was_freed=True)
    change = _vacate(_with_chair(_changed(table, now), number, freed), number, now)
    return _deal_if_all_have_bet(change, next_shoe, now)


def close(table: Table, now: float) -> TableChange:
    """Send everyone away, which stands their hands and settles a live round."""
    table = replace(_changed(table, now), is_closed=True)
    ended: tuple[RoundResult, ...] = ()
    for number in table.occupied:
        if table.chairs[number]:  # a settlement frees every chair that was waiting for it
            table, settled = _vacate(table, number, now)
            ended += settled
    return TableChange(table, ended)


def as_it_stands(table: Table, now: float) -> Table:
    """An abandoned table is closed from that moment on, whether or not it has been saved so."""
    is_abandoned = not table.is_closed and now - table.active_at >= ABANDONED_AFTER
    return close(table, now).table if is_abandoned else table


def check_may_close(table: Table, player: int) -> None:
    if player != table.host:
        raise IllegalMove(NotNow.NOT_THE_HOST)
    if table.occupied:
        raise IllegalMove(NotNow.TABLE_IN_USE)


def chair_for_buy_in(table: Table, player: int) -> int:
    _check_open(table)
    if table.chair_number(player) is None:
        if all(table.chairs):
            raise IllegalMove(NotNow.TABLE_FULL)
        return table.chairs.index(None)
    number = _own_chair(table, player)
    chair = table.occupied[number]
    in_round = table.live_round and table.seat_number(number, player) is not None
    if in_round or chair.bet or can_bet(table.rules, chair.stack):
        raise IllegalMove(Illegal.ALREADY_BOUGHT_IN)
    return number


def chair_for_bet(table: Table, player: int) -> int:
    number = _own_chair(table, player)
    if table.live_round:
        raise IllegalMove(Illegal.ROUND_LIVE)
    if table.occupied[number].bet:
        raise IllegalMove(NotNow.ALREADY_BET)
    return number


def _check_open(table: Table) -> None:
    if table.is_closed:
        raise IllegalMove(NotNow.TABLE_CLOSED)


def _own_chair(table: Table, player: int) -> int:
    _check_open(table)
    number = table.chair_number(player)
    if number is None:
        raise IllegalMove(NotNow.NOT_SEATED)
    if table.occupied[number].leaving:
        raise IllegalMove(NotNow.STILL_LEAVING)
    return number


def _acted(table: Table, number: int, now: float) -> Table:
    """The table's version becomes the chair's turn, so no turn comes twice, even after leaving."""
    table = _changed(table, now)
    chair = replace(table.occupied[number], turn=table.version, active_at=now)
    return _with_chair(table, number, chair)


def _changed(table: Table, now: float) -> Table:
    return replace(table, version=table.version + 1, active_at=now)


def _deal_if_all_have_bet(change: TableChange, next_shoe: NextShoe, now: float) -> TableChange:
    """Someone with too few chips to bet is not waited for."""
    table = change.table
    chairs = table.occupied.values()
    awaited = any(not chair.bet and can_bet(table.rules, chair.stack) for chair in chairs)
    if awaited or not any(chair.bet for chair in chairs):
        return change
    # Nobody can bet during a round, so a change that has just settled one never gets this far.
    return _deal_round(table, next_shoe, now)


def _deal_round(table: Table, next_shoe: NextShoe, now: float) -> TableChange:
    betting = {number: chair for number, chair in table.occupied.items() if chair.bet}
    wagers = [Wager(chair.stack + chair.bet, chair.bet) for chair in betting.values()]
    shoe = next_shoe(table.rules, table.round.cards_left if table.round else (), len(wagers))
    for number, chair in table.occupied.items():
        if chair.bet:
            chair = replace(chair, bet=0, rounds=chair.rounds + 1, earlier_round=None)
        else:
            chair = replace(chair, earlier_round=table.last_round_of(number))
        table = _with_chair(table, number, chair)
    dealt_to = tuple(Dealt(number, chair.player) for number, chair in betting.items())
    table = replace(table, dealt_to=dealt_to, rounds=table.rounds + 1)
    return _with_round(table, rounds.deal(table.rules, shoe, wagers), now)


def _with_round(table: Table, round_: Round, now: float) -> TableChange:
    """Carry on from `round_`, past anyone who is leaving, and bring the stacks up to date."""
    chairs = table.occupied
    while (spot := round_.active) and chairs[table.dealt_to[spot.seat].chair].leaving:
        round_ = rounds.play_for_absent(round_, spot.seat)
    if round_ is not table.round:
        table = replace(table, round=round_, waiting_since=now)
    for (number, _), seat in zip(table.dealt_to, round_.seats, strict=True):
        table = _with_chair(table, number, replace(chairs[number], stack=seat.bankroll))
        if chairs[number].leaving and not round_.is_live:
            table = _empty_chair(table, number)
    if round_.is_live:
        return TableChange(table)
    players = (dealt.player for dealt in table.dealt_to)
    ended = tuple(result_for(who, round_, seat) for seat, who in enumerate(players))
    return TableChange(table, ended)


def _vacate(table: Table, number: int, now: float) -> TableChange:
    """Free a chair now or, if it holds cards, once they are settled."""
    chair = table.occupied[number]
    round_ = table.live_round
    if round_ is None or table.seat_number(number, chair.player) is None:
        return TableChange(_empty_chair(table, number))
    return _with_round(_with_chair(table, number, replace(chair, leaving=True)), round_, now)


def _with_chair(table: Table, number: int, chair: Chair | None) -> Table:
    return replace(table, chairs=(*table.chairs[:number], chair, *table.chairs[number + 1 :]))


def _empty_chair(table: Table, number: int) -> Table:
    chair = table.occupied[number]
    farewell = Farewell(chair.brought, chair.stack + chair.bet, chair.rounds)
    departure = Departure(chair.player, farewell, table.last_round_of(number), chair.was_freed)
    departures = (*table.departures, departure)[-GOODBYES_KEPT:]
    return _with_chair(replace(table, departures=departures), number, None)
