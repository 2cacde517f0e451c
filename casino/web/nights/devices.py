"""What a device code means for a night: the seat follows the person, and a phone can be a host."""

import re

from casino.night import seats
from casino.night.state import Change
from casino.store import nights
from casino.store.connection import Connection
from casino.web.ids import IdConverter
from casino.web.nights.playing import LockedNight

_TO_A_NIGHT = re.compile(rf"/nights/(?P<id>{IdConverter.regex})(?P<as_host>\?host=yes)?")


def night_to_host(db: Connection, player: int, leads_to: str) -> str | None:
    """The night that a code of this player's lets another device host, if it is such a code.

    A host who has a seat may only want to play on elsewhere, so their code has to say so.
    """
    found = _TO_A_NIGHT.fullmatch(leads_to)
    stored = nights.load(db, found["id"], player) if found else None
    if found is None or stored is None or player not in stored.night.hosts:
        return None
    return found["id"] if found["as_host"] or stored.guest is None else None


def add_host(db: Connection, night_id: str, player: int) -> None:
    locked = LockedNight(db, night_id, player)
    locked.save(Change(seats.add_host(locked.night, player)))


def follow(db: Connection, was: int, becomes: int) -> None:
    """A person who `was` one player goes on as another, and takes their open nights along."""
    for night_id in nights.unfinished_with(db, was):
        if nights.load(db, night_id, was):  # unless it is damaged
            _follow_in(LockedNight(db, night_id, was), becomes)


def _follow_in(locked: LockedNight, becomes: int) -> None:
    if locked.player in locked.night.hosts:
        locked.save(Change(seats.add_host(locked.night, becomes)))
    if locked.own_row is None or locked.night.finished:
        return
    guests = locked.everyone()
    other = next((guest for guest in guests if guest.player == becomes), None)
    if other is None:
        nights.set_aside_seat(locked.db, locked.id, becomes)
        locked.save(seats.pass_on(locked.night, locked.own_row, becomes))
    else:
        old, new = sorted((other, locked.own_row), key=lambda guest: guest.id)
        locked.save_and_move_on(seats.merge(locked.night, guests, old, new, becomes))
