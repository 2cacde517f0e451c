"""An audit after each step: chips move only with a round, and by just what its record says."""

import json
from collections import Counter

from casino.night.events.blackjack.state import SMALLEST_BET, Stack
from casino.store.codec import decode
from tests.store.ledger import at_stake, shared_tables, sittings


class Accounts:
    def __init__(self):
        self._open = {}  # each sitting's winnings so far, by its place and player
        self._results = set()
        self._stacks = {}  # at nights, by night, event and guest

    def check(self, connection):
        still_open, closed = _winnings(connection)
        moved = self._moved_at_nights(connection)
        for sitting in self._open.keys() | still_open.keys():
            before = self._open.get(sitting, 0)
            # A table that is cleared away takes its goodbyes with it.
            moved[sitting[1]] += still_open.get(sitting, closed.get(sitting, before)) - before
        results = set(connection.execute("SELECT player, game, number, net FROM results"))
        recorded = Counter()
        for player, _game, _number, net in results - self._results:
            recorded[player] += net
        self._open, self._results = still_open, results
        for player in moved.keys() | recorded.keys():
            assert moved[player] == recorded[player], (
                f"player {player}'s chips moved by {moved[player]}, "
                f"and their record by {recorded[player]}"
            )

    def _moved_at_nights(self, connection):
        """Only by rounds that the guest played, as the others stay off their record."""
        moved = Counter()
        for seat, player, stack in _night_stacks(connection):
            earlier, self._stacks[seat] = self._stacks.get(seat), stack
            if stack.round is None:
                continue
            brought, (own,) = stack.round.wagers[0].bankroll, stack.round.seats
            left = brought if stack.round.is_live else brought + own.net
            assert stack.chips in (left, max(left, SMALLEST_BET)), f"{seat} has {stack.chips}"
            if not stack.round.is_live and (earlier is None or earlier.round != stack.round):
                moved[player] += own.net * stack.played_round
        return moved


def _night_stacks(connection):
    rows = connection.execute(
        "SELECT nights.id, nights.data, night_guests.data"
        " FROM nights JOIN night_guests ON night = nights.id"
    )
    for night_id, *data in rows:
        night, guest = map(json.loads, data)
        if night["kind"] == "blackjack" and guest["part"]:
            stack = decode(Stack, json.dumps(guest["part"]))
            yield (night_id, night["started"], guest["id"]), guest["player"], stack


def _winnings(connection):
    still_open, closed = {}, {}
    players = dict(connection.execute("SELECT id, player FROM devices").fetchall())
    for cookie, games in sittings(connection).items():
        solo, sitting = games.get("blackjack"), ("solo", players[cookie])
        if solo and solo.brought:
            still_open[sitting] = solo.bankroll + at_stake(solo.round) - solo.brought
        elif solo and solo.farewell:
            closed[sitting] = solo.farewell.taken - solo.farewell.brought
    for path, table in shared_tables(connection).items():
        for gone in table.departures:
            closed[path, gone.player] = gone.farewell.taken - gone.farewell.brought
        for number, chair in table.occupied.items():
            seat = table.seat_number(number, chair.player)
            staked = 0 if seat is None else at_stake(table.round, seat)
            still_open[path, chair.player] = chair.stack + chair.bet + staked - chair.brought
    return still_open, closed
