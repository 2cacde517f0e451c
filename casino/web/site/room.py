"""The room: open tables, who is here, today's code and the boards."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, Response, url_for

from casino.blackjack import totals as blackjack
from casino.blackjack.table.state import Table
from casino.mastermind import totals as mastermind
from casino.names import Player, tell_apart
from casino.refusal import IllegalMove
from casino.standings import Leaderboard, places
from casino.store import players, standings, tables, topics
from casino.store.connection import Connection
from casino.store.standings import Scored
from casino.web.blackjack import shared_upkeep
from casino.web.blackjack.forms import table_rules
from casino.web.blackjack.shared_upkeep import open_since
from casino.web.core import identity
from casino.web.core.clock import now, running_now
from casino.web.core.ids import new_id
from casino.web.core.limits import TABLES_FOR_A_PLAYER, OverLimit
from casino.web.core.live import Pace, live_page
from casino.web.core.moves import Moves
from casino.web.core.services import get_db, services
from casino.web.core.templating import page
from casino.web.mastermind.challenge_results import dailies_of, today, todays_results

blueprint = Blueprint("room", __name__)
TABLES_LISTED = 60
PLAYERS_LISTED = 20
PLACES_ON_A_BOARD = 10
LATELY = 24 * 60 * 60


class Ranked(NamedTuple):
    place: int
    player: Player
    games: int
    score: float


def ranking(db: Connection, board: Leaderboard, most: int, viewer: int) -> list[Ranked]:
    """The best `most`, and then the viewer's own row if it is further down."""
    leaders = standings.best_scores(db, board, most)
    ranked = _placed(board, leaders)
    may_be_lower = len(leaders) == most and all(row.player.id != viewer for row in leaders)
    if may_be_lower and (own := standings.score_of(db, board, viewer)):
        ranked += _placed(board, [own], ahead=standings.count_better(db, board, own.score))
    return ranked


def _placed(board: Leaderboard, rows: Sequence[Scored], ahead: int = 0) -> list[Ranked]:
    scores = {row: row.score if board.ranks_by_mean else -row.score for row in rows}
    return [Ranked(place, *row) for row, place in places(scores, ahead).items()]


@blueprint.get("/room")
def show() -> Response:
    db, me = get_db(), identity.me()
    open_tables = tables.listed(db, TABLES_LISTED, open_since())
    lately = players.played_since(db, now() - LATELY, PLAYERS_LISTED)
    boards = {
        board: ranking(db, board, PLACES_ON_A_BOARD, me.id)
        for board in (blackjack.LEADERBOARD, *mastermind.LEADERBOARDS.values())
    }
    shown = {
        "me": me,
        "tables": open_tables,
        "my_seats": shared_upkeep.among(open_tables),
        "lately": lately,
        "boards": boards,
        "dailies": todays_results(PLACES_ON_A_BOARD),
        "season_started_at": standings.season_started_at(db),
    }

    def render() -> str:
        hosts = (table.host for table in open_tables)
        ranked = (row.player for rows in boards.values() for row in rows)
        return page(
            "site/room/room.html",
            people=tell_apart([*hosts, *ranked, *(player for player, _ in lately)]),
            blackjack_board=blackjack.LEADERBOARD,
            mastermind_boards=list(mastermind.LEADERBOARDS.values()),
            **shown,
        )

    listens_to = [topics.ROOM, topics.NAMES]
    listens_to += [topics.challenge(daily.id) for daily in dailies_of(today())]
    return live_page(shown, render, listens_to, Pace.BOARD)


moves = Moves(blueprint, show)


@moves.at("/room/name")
def rename() -> None:
    identity.rename_me()


@moves.at("/tables")
def open_table() -> str:
    rules, host = table_rules(), identity.ensure_player()
    if tables.count_hosted(get_db(), host, open_since()) >= TABLES_FOR_A_PLAYER:
        raise IllegalMove(OverLimit.TABLES, most=TABLES_FOR_A_PLAYER)
    identity.rename_me_if_asked()
    services().rate_limits.count_new("tables")
    table_id = new_id()
    tables.create(get_db(), table_id, Table(rules, host, active_at=running_now()))
    return url_for("tables.show", table_id=table_id)
