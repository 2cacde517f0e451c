"""A newcomer's claim to be an earlier player of that name. It is offered, asked, then agreed.

Nothing is merged. Agreeing moves the newcomer's devices, so undoing only has to move them back.
"""

from typing import NamedTuple

from casino.names import Player
from casino.store import devices
from casino.store.admin import ListedPlayer
from casino.store.connection import Connection

LASTS = 3 * 60 * 60  # seconds of the wall clock, for the admin to answer or to undo
_MOST_LISTED = 1000
_IS_FRESH = f"abs(changed_at - :now) < {LASTS}"
# Someone who has no browser left has become another player already.
_EARLIER_NAMESAKE = (
    "players AS earlier ON earlier.likeness = players.likeness AND earlier.id < players.id"
    " AND EXISTS (SELECT 1 FROM devices WHERE devices.player = earlier.id AND kept_for IS NULL)"
)


class OwnClaim(NamedTuple):
    name: str
    is_asked: bool


class Brought(NamedTuple):
    """The nights in which the newcomer's seat went along, and those whose hosting did."""

    seats: list[str]
    hosted: list[str]


def offer(db: Connection, player: int) -> None:
    """After a change of name, which also withdraws what was asked under the last one."""
    drop(db, player)
    db.run(
        f"INSERT INTO claims (player) SELECT players.id FROM players JOIN {_EARLIER_NAMESAKE}"
        " WHERE players.id = :player LIMIT 1 ON CONFLICT DO NOTHING",
        player=player,
    )


def ask(db: Connection, player: int, now: float) -> None:
    db.run("DELETE FROM claims WHERE changed_at < :cutoff", cutoff=now - LASTS)
    sql = "UPDATE claims SET changed_at = :now WHERE player = :player AND changed_at IS NULL"
    db.run(sql, player=player, now=now)


def drop(db: Connection, player: int) -> None:
    db.run("DELETE FROM claims WHERE player = :player AND holder IS NULL", player=player)


def own(db: Connection, player: int, now: float) -> OwnClaim | None:
    """One that was refused looks just like one that ran out."""
    row = db.row(
        "SELECT name, changed_at FROM claims JOIN players ON id = player WHERE player = :player"
        f" AND holder IS NULL AND (changed_at IS NULL OR {_IS_FRESH})",
        player=player,
        now=now,
    )
    return OwnClaim(row[0], row[1] is not None) if row else None


def take_turn(db: Connection) -> None:
    """Admins answer one at a time, or a second tap would trade the seats back again."""
    db.locked_row("SELECT 1 FROM settings WHERE name = 'admin_secret'")


def waiting(db: Connection, now: float) -> dict[Player, list[ListedPlayer]]:
    """Each who has asked, and the players that they may be."""
    found: dict[Player, list[ListedPlayer]] = {}
    for player, name, holder, holders_name, played_at in db.rows(
        "SELECT players.id, players.name, earlier.id, earlier.name, earlier.played_at FROM claims"
        f" JOIN players ON players.id = player JOIN {_EARLIER_NAMESAKE}"
        f" WHERE holder IS NULL AND {_IS_FRESH} ORDER BY players.id, earlier.id LIMIT :most",
        now=now,
        most=_MOST_LISTED,
    ):
        earlier = ListedPlayer(Player(holder, holders_name), played_at)
        found.setdefault(Player(player, name), []).append(earlier)
    return found


def agreed(db: Connection, now: float) -> dict[int, Player]:
    """Those that can still be undone: by the newcomer, the player that they became."""
    sql = f"SELECT player, id, name FROM claims JOIN players ON id = holder WHERE {_IS_FRESH}"
    rows = db.rows(f"{sql} ORDER BY player", now=now)
    return {player: Player(holder, name) for player, holder, name in rows}


def agree(
    db: Connection, player: int, holder: int, brought: Brought, now: float, running_time: float
) -> None:
    # A phone of the holder's that is lent out counts too, as it keeps a way back to them.
    sql = "SELECT coalesce(kept_for, id) FROM devices WHERE player = :holder"
    own_devices = " ".join(device for (device,) in db.rows(sql, holder=holder))
    db.run(
        "UPDATE claims SET holder = :holder, changed_at = :now, nights = :nights,"
        " hosted = :hosted, own_devices = :own WHERE player = :player",
        player=player,
        holder=holder,
        now=now,
        nights=" ".join(brought.seats),
        hosted=" ".join(brought.hosted),
        own=own_devices,
    )
    for device in devices.of_player(db, player):
        devices.keep_way_back(db, device, running_time)
        devices.save(db, device._replace(player=holder))
        db.run(  # Undoing someone else's claim to this player must leave this device alone.
            "UPDATE claims SET own_devices = own_devices || :more"
            " WHERE holder = :holder AND player != :player",
            more=f" {device.id}",
            holder=holder,
            player=player,
        )


def undo(db: Connection, player: int, holder: int) -> Brought:
    """Any device that was let in since goes too."""
    sql = "DELETE FROM claims WHERE player = :player RETURNING own_devices, nights, hosted"
    own_devices, nights, hosted = db.row(sql, player=player) or ("", "", "")
    values = {"player": player, "holder": holder, "own": own_devices.split()}
    if own_devices:
        db.run("DELETE FROM device_codes WHERE player = :holder", holder=holder)
        db.run(
            "UPDATE devices SET player = :player"
            " WHERE player = :holder AND coalesce(kept_for, id) NOT IN :own",
            **values,
        )
    return Brought(nights.split(), hosted.split())
