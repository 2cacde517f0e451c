"""What only the admin asks of the database: their way in, and any player."""

import secrets
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from casino.names import Player, likeness
from casino.store import settings
from casino.store.connection import Connection

LINK_LASTS = 10 * 60  # seconds
_SELECT = "SELECT id, name, played_at FROM players"


class ListedPlayer(NamedTuple):
    player: Player
    played_at: int | None  # when they last finished a game
    night_name: str | None = None  # at a games night, if that is what they were found by


def make_link_key(db: Connection, now: float) -> str:
    """Only its digest is stored, so a copy of the database signs nobody in by it."""
    key = secrets.token_hex(16)
    db.run("DELETE FROM admin_links WHERE made_at < :cutoff", cutoff=now - LINK_LASTS)
    db.run("INSERT INTO admin_links VALUES (:digest, :now)", digest=_digest(key), now=now)
    return key


def use_link_key(db: Connection, key: str, now: float) -> bool:
    """Of two browsers that bring one key, only the first finds a row to delete."""
    sql = "DELETE FROM admin_links WHERE digest = :digest RETURNING made_at"
    row = db.row(sql, digest=_digest(key))
    return row is not None and abs(now - row[0]) <= LINK_LASTS


def sign_everyone_out(db: Connection) -> None:
    """Every admin's cookie is made from this secret."""
    settings.put(db, "admin_secret", secrets.token_hex(32))
    db.run("DELETE FROM admin_links")


def find_player(db: Connection, player: int) -> ListedPlayer | None:
    row = db.row(f"{_SELECT} WHERE id = :id", id=player)
    return _listed(*row) if row else None


def search_players(db: Connection, sought: str, most: int) -> list[ListedPlayer]:
    """Find players by part of a name or by number. The newest come first."""
    # SQL would fold the case of ASCII letters only.
    wanted = likeness(sought)
    rows = (
        (player, name, played_at)
        for player, name, played_at in db.rows(f"{_SELECT} ORDER BY id DESC")
        if wanted in likeness(name or "") or wanted.removeprefix("#") == str(player)
    )
    at_nights = _search_night_names(db, sought) if sought else []
    found = {one.player.id: one for one in at_nights}
    others = [_listed(*row) for row in islice(rows, most) if row[0] not in found]
    return [*found.values(), *others][:most]


def _search_night_names(db: Connection, sought: str) -> list[ListedPlayer]:
    """The name on the big screen may be numbered, or not the player's own at all."""
    rows = db.rows(
        "SELECT players.id, players.name, played_at, night_guests.name FROM nights"
        " JOIN night_guests ON night = nights.id JOIN players ON players.id = player"
        " WHERE code IS NOT NULL AND night_guests.name IS NOT NULL ORDER BY players.id DESC"
    )
    wanted = likeness(sought)
    return [
        ListedPlayer(Player(player, name), played_at, night_name)
        for player, name, played_at, night_name in rows
        if wanted in likeness(night_name)
    ]


def _digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def _listed(player: int, name: str | None, played_at: int | None) -> ListedPlayer:
    return ListedPlayer(Player(player, name), played_at)
