"""A night during a move: locking it, closing its windows, and saving each change."""

from collections.abc import Callable
from functools import wraps

from flask import abort

from casino.night import flow
from casino.night.reasons import Illegal
from casino.night.state import Change, Guest, Guests, Night, turn_of
from casino.refusal import IllegalMove, Refused
from casino.store import nights
from casino.store.connection import Connection
from casino.store.nights import Play
from casino.web import forms
from casino.web.clock import now, running_now
from casino.web.db import get_db
from casino.web.identity import my_id
from casino.web.moves import MoveHandler, answer_as_stale
from casino.web.record.results import record_games, record_rounds
from casino.web.services import services


class LockedNight:
    """A night whose row this transaction holds, so no two requests can close the same window."""

    def __init__(self, db: Connection, night_id: str, player: int) -> None:
        nights.lock(db, night_id)
        stored = nights.load(db, night_id, player) or abort(404)
        self.db, self.id, self.player = db, night_id, player
        self.night: Night = stored.night
        self.own_row: Guest | None = stored.guest  # also that of a guest who was removed
        self.was_overdue = False

    def me(self) -> Guest:
        if self.own_row is None or self.own_row.removed:
            raise IllegalMove(Illegal.NOT_A_GUEST)
        return self.own_row

    def everyone(self) -> Guests:
        """Reads every guest, which a guest's move does only if it closes the window."""
        _, guests = nights.load_with_guests(self.db, self.id) or abort(404)
        return guests

    def save(self, change: Change) -> None:
        self.night = change.night
        own = (guest for guest in change.guests if guest.player == self.player)
        self.own_row = next(own, self.own_row)
        nights.save(self.db, self.id, change.night, change.guests, running_now())
        if change.rounds:
            plays = [Play(one.player, one.transcript, one.seat.net) for one in change.rounds]
            nights.add_plays(self.db, self.id, change.night, plays)
            record_rounds(self.db, change.rounds, now())
        if change.games:
            nights.add_plays(self.db, self.id, change.night, [Play(*one) for one in change.games])
            # A game against the clock, in a room that can whisper, stays off the boards.
            record_games(self.db, dict(change.games), now(), ranked=False)

    def save_and_move_on(self, change: Change) -> None:
        """A window closes as soon as there is nobody left to wait for."""
        self.save(change)
        if self.night.window and self.night.waiting <= 0:
            self.close_window()

    def close_if_overdue(self) -> None:
        self.was_overdue = self.night.is_overdue(running_now())
        if self.was_overdue:
            self.close_window()

    def close_window(self) -> None:
        shoe = services().chance.shoe
        self.save(flow.close_window(self.night, self.everyone(), shoe, running_now()))

    def finish(self) -> None:
        self.save(flow.finish(self.night, self.everyone(), services().chance.shoe, running_now()))


def night_move(handler: Callable[[LockedNight], str | None]) -> MoveHandler:
    """Any move first closes an overdue window. That is kept even if the move came too late.

    The form's `turn` is checked here and not by `Moves`, because closing a window changes it.
    """

    @wraps(handler)
    def move(night_id: str) -> str | None:
        locked = LockedNight(get_db(), night_id, my_id())
        locked.close_if_overdue()
        if forms.field("turn") in ("", str(turn_of(locked.night, locked.own_row))):
            try:
                return handler(locked)
            except Refused:
                if not locked.was_overdue:
                    raise
        answer_as_stale()
        return None

    return move
