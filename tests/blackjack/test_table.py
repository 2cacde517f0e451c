"""Anything at all, in any order, at a shared table."""

from contextlib import suppress
from random import Random

import pytest

from casino.blackjack.rules import PRESETS, Move
from casino.blackjack.table import moves
from casino.blackjack.table.moves import TableChange
from casino.blackjack.table.state import Table
from casino.blackjack.table.view import view_table
from casino.chance import Chance
from casino.refusal import Refused

PLAYERS = range(1, 8)


def attempt(table, player, source, now):
    shoe = Chance(source).shoe
    choices = [
        lambda: moves.sit(table, player, source.randint(1, 20) * 100, now),
        lambda: moves.deal(table, player, shoe, now),
        lambda: moves.skip(table, player, now),
        lambda: moves.leave(table, player, shoe, now),
        lambda: moves.free_idle(table, source.randrange(5), shoe, now),
        lambda: moves.take_back_bet(table, player, now),
        lambda: moves.bet(table, player, source.randint(1, 4) * 100, shoe, now),
        lambda: moves.play(table, player, source.choice(list(Move)), now),
    ]
    with suppress(Refused):
        return source.choices(choices, weights=[3, 1, 1, 0.4, 1, 1, 8, 20])[0]()
    return TableChange(table)


@pytest.mark.parametrize("kind", PRESETS)
def test_every_cent_is_accounted_for_and_nobody_stales_a_neighbour(kind):
    source, table, now = Random(kind), Table(PRESETS[kind], host=1, active_at=0), 0
    won = dict.fromkeys(PLAYERS, 0)  # since sitting down
    settled = 0
    for _ in range(3_000):
        now += source.choice([1, 1, 1, 20])
        actor = source.choice(PLAYERS)
        before, (table, results) = table, attempt(table, actor, source, now)
        settled += bool(results)
        for result in results:
            won[result.player] += result.seat.net

        if table is before:  # It was refused, so there is nothing new to check.
            continue
        for player in PLAYERS:
            view = view_table(table, player, now)
            if view.mine:
                assert player == actor or view.turn == before.turn_of(player)
                chair = table.chairs[view.mine.number]
                if not table.live_round:
                    assert chair.stack + chair.bet == chair.brought + won[player]
            elif before.chair_number(player) is not None:
                assert (
                    view.departure.farewell.taken == view.departure.farewell.brought + won[player]
                )
                won[player] = 0

    assert settled > 10
    assert settled == table.rounds - bool(table.live_round)
    cleared, results = moves.close(table, now)
    assert len(results) == (len(table.dealt_to) if table.live_round else 0)
    assert not cleared.occupied
    assert not cleared.live_round
