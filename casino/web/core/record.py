"""The one way onto a player's record, for a round or game that has ended anywhere."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from math import ceil

from flask import Response, abort

from casino.blackjack import totals as blackjack
from casino.blackjack.transcript import RoundResult
from casino.mastermind import totals as mastermind
from casino.mastermind.game import Game
from casino.night.view import view_night
from casino.standings import Entry, SeasonSum
from casino.store import nights, results, standings
from casino.store.connection import Connection
from casino.store.results import LARGEST_NUMBER, NewResult, Recordable
from casino.store.standings import NewSum
from casino.totals import Totals
from casino.web.core.clock import running_now
from casino.web.core.identity import my_id
from casino.web.core.services import get_db
from casino.web.core.templating import page

NIGHTS_SEARCHED = 5


def record_rounds(db: Connection, ended: Sequence[RoundResult], now: float) -> None:
    """The seats of one round, so each player comes once."""
    sums = totals_of(db, [result.player for result in ended])
    new, entries = [], []
    for result in ended:
        player, net = result.player, result.seat.net
        if player in sums:  # a player can be deleted while still seated
            sums[player] = replace(sums[player], blackjack=sums[player].blackjack.including(net))
            new.append(NewResult(player, result.transcript, net, sums[player].blackjack.net))
            entries.append(blackjack.board_entry(result))
    results.save_totals(db, sums, now)
    results.add(db, new, now)
    _add_to_leaderboards(db, [entry for entry in entries if entry])


def record_games(db: Connection, ended: Mapping[int, Game], now: float, *, ranked: bool) -> None:
    """Each player's game. One whose secret a friend chose should not be `ranked`."""
    sums = totals_of(db, ended)
    games = {player: game for player, game in ended.items() if player in sums}
    for player, game in games.items():
        sums[player] = replace(sums[player], mastermind=sums[player].mastermind.including(game))
    results.save_totals(db, sums, now)
    results.add(db, [NewResult(player, game) for player, game in games.items()], now)
    if ranked:
        entries = (mastermind.board_entry(player, game) for player, game in games.items())
        _add_to_leaderboards(db, [entry for entry in entries if entry])


def record_result(db: Connection, player: int, played: Recordable, now: float) -> None:
    """For a game that keeps no totals and has no leaderboard."""
    if sums := totals_of(db, [player]):
        results.save_totals(db, sums, now)  # This notes when they last played.
        results.add(db, [NewResult(player, played)], now)


def totals_of(db: Connection, players: Collection[int]) -> dict[int, Totals]:
    """Totals follow from the results, so any that cannot be read are counted again."""
    stored = results.load_totals(db, players) if players else {}
    return {player: sums or _recount(db, player) for player, sums in stored.items()}


def _add_to_leaderboards(db: Connection, entries: Sequence[Entry]) -> None:
    if not entries:
        return
    before = standings.sums(db, [entry.player for entry in entries])
    new = []
    for player, board, points in entries:
        after = before.get((player, board.name), SeasonSum()).including(points)
        new.append(NewSum(player, board.name, after.games, after.total, after.score_on(board)))
    standings.save(db, new)


def _recount(db: Connection, player: int) -> Totals:
    nets = results.every_net(db, player)
    games = [result.played for result in results.latest(db, player, Game, LARGEST_NUMBER)]
    return Totals(
        reduce(blackjack.Totals.including, nets, blackjack.Totals()),
        reduce(mastermind.Totals.including, reversed(games), mastermind.Totals()),
    )


def wait_for_the_screen() -> None:
    """A night's round is on the record once it is settled, but the big screen shows it first."""
    db, player = get_db(), my_id()
    for night in nights.attended(db, player, NIGHTS_SEARCHED):
        stored = nights.load(db, night.id, player)
        if not (stored and stored.guest and stored.guest.took_part):
            continue
        reveal = view_night(stored.night).reveal_on_phones
        if reveal and (left := reveal.result - running_now()) > 0:
            abort(Response(page("core/held_back.html"), 202, {"Refresh": str(ceil(left))}))
