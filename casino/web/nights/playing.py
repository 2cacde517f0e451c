"""A night during a move: locking it, closing its windows, and saving each change."""

from collections.abc import Callable
from functools import wraps

from flask import Response, abort, after_this_request

from casino.night import flow, windows
from casino.night.reasons import Illegal
from casino.night.state import Change, Guest, Guests, Night, turn_of
from casino.night.view import view_night
from casino.refusal import IllegalMove, Refused
from casino.store import night_results, nights, topics
from casino.store.connection import Connection
from casino.web.core import forms
from casino.web.core.clock import now, running_now
from casino.web.core.identity import my_id
from casino.web.core.moves import MoveHandler, answer_as_stale
from casino.web.core.services import get_db, services
from casino.web.core.session import transaction
from casino.web.nights import awards
from casino.web.nights.events import PAGES


class LockedNight:
    """A night whose row this transaction holds, so no two requests can close the same window."""

    def __init__(self, db: Connection, night_id: str, player: int) -> None:
        nights.lock(db, night_id)
        stored = nights.load(db, night_id, player) or abort(404)
        self.db, self.id, self.player = db, night_id, player
        self.night: Night = stored.night
        self.own_row: Guest | None = stored.guest  # also that of a guest who has gone
        self.was_overdue = self.has_woken = False
        self.awaits_awards: int | None = None  # an event that this transaction has ended

    def me(self) -> Guest:
        if self.own_row is None or not self.own_row.is_seated:
            raise IllegalMove(Illegal.NOT_A_GUEST)
        return self.own_row

    def me_awake(self) -> Guest:
        windows.check_not_finished(self.night)
        self.wake()
        return self.me()

    def wake(self) -> None:
        """Any tap brings back a guest who is away, and forgives a window that they have missed."""
        guest = None if self.night.finished else self.own_row
        if guest and guest.is_seated and (guest.is_away or guest.misses):
            self.save(flow.come_in(self.night, guest))
            self.has_woken = True

    def everyone(self) -> Guests:
        """Reads every guest, which a guest's move does only if it closes the window."""
        _night, guests = nights.load_with_guests(self.db, self.id) or abort(404)
        return guests

    def save(self, change: Change) -> None:
        self._tell_phones(change)
        self.night = night = change.night
        own = (guest for guest in change.guests if guest.player == self.player != 0)
        self.own_row = next(own, self.own_row)
        nights.save(self.db, self.id, night, change.guests, running_now())
        if change.plays and night.kind:
            night_results.add_plays(self.db, self.id, night, change.plays)
            PAGES[night.kind].record(self.db, [play.for_record for play in change.plays], now())
        if change.result:
            night_results.save(self.db, self.id, change.result)
            if change.result.awards is None:
                self.awaits_awards = change.result.event

    def _tell_phones(self, change: Change) -> None:
        """A guest's own move is nothing to the other phones, so they are left in peace."""
        before, after = self.night, change.night
        if _common_to_phones(before) != _common_to_phones(after) or len(change.guests) > 1:
            self.db.announce(topics.night(self.id))
        else:
            # The mover is among them, as their seat may just have passed to another player.
            players = {self.player, *(guest.player for guest in change.guests)}
            self.db.announce(*(topics.guest(self.id, player) for player in players))

    def save_and_move_on(self, change: Change) -> None:
        """A window closes as soon as there is nobody left to wait for."""
        self.save(change)
        if windows.is_due_to_close(self.night):
            self.close_window()

    def close_if_overdue(self) -> None:
        self.was_overdue = self.night.is_overdue(running_now())
        if self.was_overdue:
            self.close_window()

    def close_window(self) -> None:
        guests, chance = self.everyone(), services().chance
        self.save_and_move_on(flow.close_window(self.night, guests, chance, running_now()))

    def finish(self) -> None:
        self.save(flow.finish(self.night, self.everyone(), services().chance, running_now()))


def _common_to_phones(night: Night) -> object:
    return view_night(night), night.turn, night.hosts, night.former_hosts, night.claims


def night_move(handler: Callable[[LockedNight], str | Response | None]) -> MoveHandler:
    """Any move first closes an overdue window. That is kept even if the move came too late.

    The form's `turn` is checked here and not by `Moves`, because closing a window changes it.
    """

    @wraps(handler)
    def move(night_id: str) -> str | Response | None:
        locked = LockedNight(get_db(), night_id, my_id())

        @after_this_request
        def ask_for_awards(response: Response) -> Response:
            if locked.awaits_awards:
                awards.work_out_soon(night_id, locked.awaits_awards)
            return response

        def wake_again(response: Response) -> Response:
            """A refusal undoes the whole move, but the tap still shows that the guest is back."""
            with transaction():
                LockedNight(get_db(), night_id, locked.player).wake()
            return response

        locked.close_if_overdue()
        if forms.field("turn") in ("", str(turn_of(locked.night, locked.own_row))):
            try:
                return handler(locked)
            except Refused:
                if not locked.was_overdue:
                    if locked.has_woken:
                        after_this_request(wake_again)
                    raise
        if locked.player not in locked.night.hosts:  # A host's second tap on Next is no return.
            locked.wake()
        answer_as_stale()
        return None

    return move
