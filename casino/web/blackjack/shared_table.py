"""A shared blackjack table."""

from functools import partial

from flask import Blueprint, Response, abort, url_for

from casino.blackjack.legal import largest_bet
from casino.blackjack.rules import Move
from casino.blackjack.table import moves as engine
from casino.blackjack.table.moves import TableChange
from casino.blackjack.table.state import (
    ABANDONED_AFTER,
    CHAIRS,
    IDLE_AFTER,
    SKIP_AFTER,
    BadSeat,
    Table,
)
from casino.blackjack.table.view import TableView, view_table
from casino.refusal import BadInput
from casino.store import players, results, tables, topics
from casino.web.blackjack import shared_text, shared_upkeep
from casino.web.blackjack.forms import PLAIN_MOVES, insurance_answer
from casino.web.core import forms, identity
from casino.web.core.clock import running_now
from casino.web.core.identity import my_id
from casino.web.core.live import live_page
from casino.web.core.moves import Moves
from casino.web.core.services import get_db, services
from casino.web.core.sharing import share
from casino.web.core.templating import page
from casino.web.core.visit import visit

blueprint = Blueprint("tables", __name__, url_prefix="/tables/<id:table_id>")


def _load(table_id: str) -> Table:
    """In a move, this takes the table's lock. A closed table is there only for its goodbyes."""
    table = visit().shared_table
    if table is None and (stored := tables.load(get_db(), table_id)):
        table = visit().shared_table = engine.as_it_stands(stored, running_now())
    if table is None or (table.is_closed and table.departure_of(my_id()) is None):
        abort(404)
    return table


def _save(table_id: str, change: TableChange) -> None:
    shared_upkeep.save(get_db(), table_id, change)
    visit().shared_table = change.table


@blueprint.get("")
def show(table_id: str) -> Response:
    table, now = _load(table_id), running_now()
    people = players.named(get_db(), table.players)
    is_shut_out = all(table.chairs) and table.chair_number(my_id()) is None
    other_table = (
        tables.with_a_free_seat(get_db(), shared_upkeep.open_since()) if is_shut_out else None
    )
    # Skip and the idle seats change with time alone, so the table's own version is not enough.
    timed = (table.seconds_to_skip(now) == 0, [c.is_idle(now) for c in table.occupied.values()])

    def render() -> str:
        view, table_url = view_table(table, my_id(), now), url_for(".show", table_id=table_id)
        return page(
            "blackjack/shared/closed.html" if view.is_closed else "blackjack/shared/table.html",
            table_id=table_id,
            table_url=table_url,
            view=view,
            words=shared_text,
            people=people,
            me=people.get(my_id()) or identity.me(),
            host=people[table.host],
            other_table=other_table,
            record_number=_number_on_record(view),
            status=shared_text.announcement(view, people),
            share=share(table_url),
        )

    return live_page(
        (table.version, my_id(), people, other_table, timed),
        render,
        listens_to=[topics.table(table_id), topics.NAMES],
        # Which other table has a free seat is nothing that this one's topic tells.
        changes_in=0 if is_shut_out else _seconds_to_timed_change(table, now),
    )


def _seconds_to_timed_change(table: Table, now: float) -> float | None:
    moments = [chair.active_at + IDLE_AFTER for chair in table.occupied.values()]
    if not table.is_closed:
        moments.append(table.active_at + ABANDONED_AFTER)
    if table.live_round:
        moments.append(table.waiting_since + SKIP_AFTER)
    return min((moment - now for moment in moments if moment > now), default=None)


def _number_on_record(view: TableView) -> int | None:
    past = view.past_round
    return results.number_of(get_db(), my_id(), past.transcript) if past else None


moves = Moves(blueprint, show, turn=lambda table_id: _load(table_id).turn_of(my_id()))


@moves.at("/sit")
def sit(table_id: str) -> None:
    table = _load(table_id)
    engine.chair_for_buy_in(table, my_id())  # before the fields: no amount would help
    identity.rename_me_if_asked()
    amount = forms.amount()
    _save(table_id, engine.sit(table, identity.ensure_player(), amount, running_now()))
    shared_upkeep.remember(table_id)


@moves.at("/bet")
def bet(table_id: str) -> None:
    table = _load(table_id)
    chair = table.occupied[engine.chair_for_bet(table, my_id())]
    amount = forms.bet(largest_bet(table.rules, chair.stack))
    _save(table_id, engine.bet(table, my_id(), amount, services().chance.shoe, running_now()))


@moves.at("/take-back")
def take_back(table_id: str) -> None:
    _save(table_id, engine.take_back_bet(_load(table_id), my_id(), running_now()))


@moves.at("/deal")
def deal(table_id: str) -> None:
    _save(table_id, engine.deal(_load(table_id), my_id(), services().chance.shoe, running_now()))


def _play(move: Move, table_id: str) -> None:
    _save(table_id, engine.play(_load(table_id), my_id(), move, running_now()))


for _move in PLAIN_MOVES:
    moves.at(f"/{_move}", name=_move)(partial(_play, _move))


@moves.at("/insurance")
def insurance(table_id: str) -> None:
    _play(insurance_answer(), table_id)


@moves.at("/skip")
def skip(table_id: str) -> None:
    _save(table_id, engine.skip(_load(table_id), my_id(), running_now()))


@moves.at("/leave")
def leave(table_id: str) -> None:
    _save(table_id, engine.leave(_load(table_id), my_id(), services().chance.shoe, running_now()))


@moves.at("/free")
def free(table_id: str) -> None:
    table = _load(table_id)
    number = {str(number + 1): number for number in range(CHAIRS)}.get(forms.word("seat"))
    if number is None:
        raise BadInput(BadSeat.NO_SUCH_SEAT)
    _save(table_id, engine.free_idle(table, number, services().chance.shoe, running_now()))


@moves.at("/close")
def close(table_id: str) -> str:
    table = _load(table_id)
    engine.check_may_close(table, my_id())
    _save(table_id, engine.close(table, running_now()))
    return url_for("room.show")
