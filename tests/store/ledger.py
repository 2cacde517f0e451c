"""What the database holds, read around the pages, and an audit of the money in it."""

import json
from typing import TypedDict

from casino.blackjack.solo import Solo
from casino.blackjack.table.state import Table
from casino.mastermind.solo import Solo as MastermindSolo
from casino.night.events.blackjack.state import STARTING_STACK, Stack
from casino.store.codec import decode


class Games(TypedDict, total=False):
    blackjack: Solo
    mastermind: MastermindSolo


def sittings(connection):
    """Each player's games, by the cookie of their one device."""
    rows = connection.execute("SELECT id, data FROM sessions JOIN devices USING (player)")
    return {cookie: decode(Games, data) for cookie, data in rows}


def shared_tables(connection):
    """Each table, by path."""
    rows = connection.execute("SELECT id, data FROM tables")
    return {f"/tables/{table_id}": decode(Table, data) for table_id, data in rows}


def winnings_held(connection):
    """All chips in hand, at stake or taken away, less all that were brought."""
    held, farewells = 0, []
    for games in sittings(connection).values():
        if solo := games.get("blackjack"):
            held += solo.bankroll + at_stake(solo.round) - solo.brought
            farewells.append(solo.farewell)
    for table in shared_tables(connection).values():
        held += sum(chair.stack + chair.bet - chair.brought for chair in table.occupied.values())
        held += at_stake(table.round)
        farewells += [departure.farewell for departure in table.departures]
    # This holds for a night's first event, among guests who were there from its start.
    for (data,) in connection.execute("SELECT data FROM night_guests"):
        part = json.loads(data)["part"] or {}
        if "chips" in part:
            stack = decode(Stack, json.dumps(part))
            held += stack.chips - STARTING_STACK
            # A round that was dealt and settled with no move of the guest's is on no record.
            if stack.round and not stack.round.is_live and not stack.played_round:
                held -= stack.round.seats[0].net
    return held + sum(farewell.taken - farewell.brought for farewell in farewells if farewell)


def winnings_recorded(connection):
    return sum(net for (net,) in connection.execute("SELECT net FROM results"))


def at_stake(round_, only_seat=None):
    seats = round_.seats if round_ and round_.is_live else ()
    seats = [seat for number, seat in enumerate(seats) if only_seat in (None, number)]
    return sum((seat.insurance or 0) + sum(hand.stake for hand in seat.hands) for seat in seats)
