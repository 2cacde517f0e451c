"""A guest's page and moves."""

from flask import Blueprint, Response

from casino.blackjack.rules import Move
from casino.names import parse_name
from casino.night import blackjack, flow, race
from casino.night.view import view_guest
from casino.store import nights, players
from casino.web import forms
from casino.web.blackjack.forms import PLAIN_MOVES
from casino.web.clock import running_now
from casino.web.identity import ensure_player, me, my_id
from casino.web.live import live_page
from casino.web.mastermind.forms import sent_code, warn_of_repeat
from casino.web.moves import MoveHandler, Moves
from casino.web.nights import controls, text
from casino.web.nights.pages import load, night_page
from casino.web.nights.playing import LockedNight, night_move
from casino.web.services import services

blueprint = Blueprint("guest", __name__, url_prefix="/nights/<id:night_id>")


@blueprint.get("")
def show(night_id: str) -> Response:
    stored = load(night_id)
    view = view_guest(stored.night, stored.guest)
    is_host = stored.night.host == my_id()
    suggested_name = "" if view.name or view.was_removed else me().name or ""
    return live_page(
        (view, is_host, suggested_name),
        lambda: night_page(
            "nights/guest.html",
            night_id,
            view.night,
            view=view,
            is_host=is_host,
            suggested_name=suggested_name,
            status=text.announcement(view),
        ),
    )


moves = Moves(blueprint, page=show)
controls.add_to(moves)


@moves.at("/join")
@night_move
def join(locked: LockedNight) -> None:
    if locked.own_row and not locked.own_row.removed:
        return  # a second tap, which must not undo a name that the host has changed
    taken = nights.names(locked.db, locked.id).values()
    flow.check_may_join(locked.night, len(taken))
    known_as = me().name
    name = parse_name(forms.fields().get("name", known_as or ""))
    player = ensure_player()
    locked.save(flow.join(locked.night, player, name, taken, locked.own_row, running_now()))
    if known_as is None:
        players.rename(locked.db, player, name)


@moves.at("/bet")
@night_move
def bet(locked: LockedNight) -> None:
    stack = blackjack.check_may_bet(locked.night, locked.me())  # first, as no amount would help
    locked.save_and_move_on(blackjack.bet(locked.night, locked.me(), forms.bet(stack.largest_bet)))


def _playing(move: Move) -> MoveHandler:
    @night_move
    def play(locked: LockedNight) -> None:
        shoe = services().chance.shoe
        locked.save_and_move_on(blackjack.play(locked.night, locked.me(), move, shoe))

    return play


for _move in PLAIN_MOVES:
    moves.at(f"/{_move}", name=_move.value)(_playing(_move))


@moves.at("/guess")
@night_move
def guess(locked: LockedNight) -> None:
    game = race.check_may_guess(locked.night, locked.me())
    code = sent_code(game.rules)
    change = race.guess(locked.night, locked.me(), code, running_now())
    warn_of_repeat(game.rows, code)
    locked.save_and_move_on(change)
