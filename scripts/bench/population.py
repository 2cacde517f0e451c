"""Fills a database quickly: a few careers are really played and stored, then copied in bulk."""

import time
from contextlib import closing
from datetime import date
from random import Random
from typing import NamedTuple

from casino.blackjack import solo as blackjack
from casino.blackjack.round import Phase, Round
from casino.blackjack.rules import CLASSIC, ENDLESS, VEGAS, Move
from casino.blackjack.table.moves import sit
from casino.blackjack.table.state import Table
from casino.blackjack.transcript import result_for
from casino.chance import Chance
from casino.mastermind import game as games
from casino.mastermind import rules as codes
from casino.mastermind import solo as mastermind
from casino.mastermind.challenge import Challenge, Daily
from casino.mastermind.solver import possible_codes
from casino.mastermind.totals import guesses_charged
from casino.money import DOLLAR
from casino.store import challenges, devices, players, sessions, settings, tables
from casino.store.codec import encode
from casino.store.connection import Database, Transaction
from casino.store.devices import Device
from casino.web.core.ids import new_id
from casino.web.core.record import record_games, record_rounds
from scripts.bench.bots import BET, BUY_IN, STANDS_ON

PLAYERS_FOR_A_TABLE = 10
TABLES = (CLASSIC, ENDLESS, VEGAS)
SIZES = (codes.CLASSIC, codes.STANDARD, codes.SUPER)
# Each copies the rows of the played careers to the players in `copies`.
_COPY = (
    "INSERT INTO players (id, name, played_at, totals)"
    " SELECT copy, 'Player ' || copy, played_at - copy, totals"
    " FROM copies JOIN players ON id = original",
    "INSERT INTO sessions (player, checksum, data)"
    " SELECT copy, checksum, data FROM copies JOIN sessions ON player = original",
    "INSERT INTO standings (player, board, games, total, score)"
    " SELECT copy, board, games, total, score FROM copies JOIN standings ON player = original",
    "INSERT INTO attempts (challenge, player, state, guesses, changed_at, data)"
    " SELECT challenge, copy, state, guesses, changed_at, data"
    " FROM copies JOIN attempts ON player = original",
    # In this order a player's results lie scattered through the file, as real ones do.
    "INSERT INTO results (player, game, number, finished_at, net, running_net, data)"
    " SELECT copy, game, number, finished_at, net, running_net, data"
    " FROM copies JOIN results ON player = original ORDER BY number, copy",
)


class Population(NamedTuple):
    players: int
    careers: int  # player N repeats the career of player N - careers
    rounds: int  # of blackjack, for each player
    games: int  # of Mastermind, for each player


def populate(database_url: str, population: Population) -> list[str]:
    """Gives each player's cookie, in the order of their numbers."""
    chance, now = Chance(Random(0)), time.time()
    with closing(Database(database_url)) as database, database.writing() as transaction:
        for _ in range(population.careers):
            _play_career(transaction, population, chance, now)
        _copy_careers(transaction, population)
        for host in range(1, population.players + 1, PLAYERS_FOR_A_TABLE):
            table_id, empty = new_id(), Table(CLASSIC, host, active_at=now)
            tables.create(transaction, table_id, empty)
            tables.save(transaction, table_id, sit(empty, host, BUY_IN * DOLLAR, now).table)
        found = [
            Device(f"{n:043}", n, int(now), int(now)) for n in range(1, population.players + 1)
        ]
        for device in found:
            devices.save(transaction, device)
        cookie_name = settings.get(transaction, "cookie_names")
    return [f"{cookie_name}={device.id}" for device in found]


def _play_career(
    transaction: Transaction, population: Population, chance: Chance, now: float
) -> None:
    player = players.create(transaction)
    players.rename(transaction, player, f"Player {player}")
    rules = TABLES[(player - 1) % len(TABLES)]
    at_table = blackjack.buy_in(blackjack.Solo(), rules, BUY_IN * DOLLAR)
    for _ in range(population.rounds):
        at_table = blackjack.bet(at_table, BET * DOLLAR, chance.shoe)
        while at_table.round and at_table.round.is_live:
            at_table = blackjack.play(at_table, _next_move(at_table.round))
        assert at_table.round
        record_rounds(transaction, [result_for(player, at_table.round, seat=0)], now)

    at_board = mastermind.Solo()
    size = SIZES[player % len(SIZES)]
    for number in range(population.games):
        if number == 0 and player % 2:
            game = _begin_daily(transaction, player, chance, now)
        else:
            game = games.Game(size, chance.secret(size))
        at_board = mastermind.advance(at_board, game := _play_out(game)).solo
        if game.challenge:
            charged = guesses_charged(game)
            challenges.finish_attempt(transaction, game.challenge, player, game.rows, charged, now)
        record_games(transaction, {player: game}, now, ranked=True)

    sessions.save(transaction, player, encode({"blackjack": at_table, "mastermind": at_board}))


def _next_move(round_: Round) -> Move:
    if round_.phase is Phase.INSURANCE:
        return Move.DECLINE
    return Move.HIT if round_.seats[0].hands[0].total.points < STANDS_ON else Move.STAND


def _begin_daily(transaction: Transaction, player: int, chance: Chance, now: float) -> games.Game:
    today = Daily(date.fromtimestamp(now)).id
    drawn = Challenge(today, None, codes.CLASSIC, chance.secret(codes.CLASSIC))
    challenges.create(transaction, drawn, now)
    challenges.begin_attempt(transaction, today, player, now)
    daily = challenges.load(transaction, today)
    assert daily
    return games.Game(daily.rules, daily.secret, today)


def _play_out(game: games.Game) -> games.Game:
    while game.phase is games.Phase.PLAY:
        game = games.guess(game, possible_codes(game.rules, game.rows, limit=1)[0])
    return game


def _copy_careers(transaction: Transaction, population: Population) -> None:
    transaction.run("PRAGMA cache_size = -200000")  # KiB; for this connection only
    transaction.run("CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, original INTEGER)")
    for copy in range(population.careers + 1, population.players + 1):
        original = (copy - 1) % population.careers + 1
        transaction.run(
            "INSERT INTO copies VALUES (:copy, :original)", copy=copy, original=original
        )
    for statement in _COPY:
        transaction.run(statement)
