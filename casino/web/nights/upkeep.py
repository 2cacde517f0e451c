"""What is done to nights from outside: by housekeeping, the admin and a device code."""

import re

from casino.night import claims, seats
from casino.night.state import Change
from casino.store import nights
from casino.store.claims import Brought
from casino.store.connection import Connection
from casino.store.device_codes import DeviceCode
from casino.web.core.clock import running_now
from casino.web.core.identity import NOBODY
from casino.web.core.ids import IdConverter
from casino.web.nights.playing import LockedNight

_MOST_AT_ONCE = 10  # nights that one guest is in
CLEARED_AFTER = 6 * 60 * 60  # seconds with no move, host's page or big screen
_TO_A_NIGHT = re.compile(rf"/nights/(?P<id>{IdConverter.regex})(?P<as_host>\?host=yes)?")


def take_over(db: Connection, night_id: str, player: int) -> None:
    locked = LockedNight(db, night_id, player)
    locked.save(Change(seats.take_over(locked.night, player)))


def due_for_clearing(db: Connection, most: int) -> list[str]:
    return nights.idle_since(db, running_now() - CLEARED_AFTER, most)


def clear_away(db: Connection, night_id: str) -> None:
    """Finish the night and free its code, unless someone has just come back. Its results stay."""
    if not nights.is_idle_since(db, night_id, running_now() - CLEARED_AFTER):
        return
    stored = nights.load(db, night_id, NOBODY)
    if stored and not stored.night.started:
        nights.delete(db, night_id)
        return
    if stored:  # a damaged night stays as it is, for whoever wants to look into it
        locked = LockedNight(db, night_id, NOBODY)
        if not locked.night.finished:
            locked.finish()
    nights.release_code(db, night_id)


def night_to_host(db: Connection, player: int, leads_to: str) -> str | None:
    """The night that a code of this player's lets another device host, if it is such a code.

    A host who has a seat may only want to play on elsewhere, so their code has to say so.
    """
    found = _TO_A_NIGHT.fullmatch(leads_to)
    stored = nights.load(db, found["id"], player) if found else None
    if found is None or stored is None or player not in stored.night.hosts:
        return None
    return found["id"] if found["as_host"] or stored.guest is None else None


def night_to_host_as_oneself(db: Connection, code: DeviceCode, player: int) -> str | None:
    """A phone goes on as the player that it is, unless only the code's player has a seat."""
    night_id = night_to_host(db, code.player, code.leads_to)
    if night_id and _has_seat(db, night_id, code.player) and not _has_seat(db, night_id, player):
        return None
    return night_id


def add_host(db: Connection, night_id: str, player: int) -> None:
    locked = LockedNight(db, night_id, player)
    locked.save(Change(seats.add_host(locked.night, player)))


def bring_along(db: Connection, player: int, holder: int) -> Brought:
    """The newcomer's browser is about to be `holder`, and must play on and host on."""
    attended = (one.id for one in nights.attended(db, player, _MOST_AT_ONCE))
    brought = Brought([], [])
    for night_id in sorted(night_id for night_id in attended if nights.load(db, night_id, player)):
        locked = LockedNight(db, night_id, player)
        if player in locked.night.hosts and holder not in locked.night.hosts:
            locked.save(Change(seats.add_host(locked.night, holder)))
            brought.hosted.append(night_id)
        guests = locked.everyone()
        seat_of = {guest.player: guest for guest in guests if guest.holds_name}
        new, old = seat_of.get(player), seat_of.get(holder)
        if new and old:
            if locked.night.finished:  # It never changes, so both seats stay as they are.
                continue
            locked.save_and_move_on(claims.agree(locked.night, guests, new, old))
        if new or not old:  # or the holder would give up their seat, and get none for it
            locked.save(claims.swap_players(locked.night, locked.everyone(), player, holder))
            brought.seats.append(night_id)
    return brought


def take_back(db: Connection, brought: Brought, player: int, holder: int) -> None:
    for night_id in sorted({*brought.seats, *brought.hosted}):
        if not nights.load(db, night_id, holder):
            continue
        locked = LockedNight(db, night_id, holder)
        if night_id in brought.hosted and player in locked.night.hosts:
            locked.save(Change(seats.remove_host(locked.night, holder)))
        if night_id in brought.seats:
            _take_seat_back(locked, player, holder)


def _take_seat_back(locked: LockedNight, player: int, holder: int) -> None:
    traded = ({one.player, one.holder} for one in locked.night.agreements)
    if locked.night.finished and {player, holder} in traded:
        return  # It is too late to trade back, and the seat was the holder's first.
    locked.save(claims.swap_players(locked.night, locked.everyone(), player, holder))
    if not locked.night.finished:
        locked.save_and_move_on(claims.undo(locked.night, locked.everyone(), player))


def _has_seat(db: Connection, night_id: str, player: int) -> bool:
    stored = nights.load(db, night_id, player)
    return bool(stored and stored.guest and stored.guest.holds_name)
