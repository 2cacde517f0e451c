"""The admin's answer to newcomers who say that they have played here before."""

from collections import Counter
from typing import NamedTuple

from flask import request

from casino.names import Player
from casino.store import claims
from casino.store.admin import ListedPlayer
from casino.web.core import forms
from casino.web.core.clock import now, running_now
from casino.web.core.moves import answer_as_stale
from casino.web.core.services import get_db
from casino.web.nights import upkeep as night_upkeep


class Waiting(NamedTuple):
    player: Player
    may_be: list[ListedPlayer]
    is_clear: bool  # The name fits one earlier player, and nobody else asks for them.


def waiting() -> list[Waiting]:
    asked = claims.waiting(get_db(), now())
    rivals = Counter(one.player.id for may_be in asked.values() for one in may_be)
    return [
        Waiting(player, may_be, len(may_be) == rivals[may_be[0].player.id] == 1)
        for player, may_be in asked.items()
    ]


def agree_to_claims() -> None:
    """The form names each pair, so nobody who has asked since it was shown gets in unseen."""
    db, sent = get_db(), request.form.getlist("claim")
    claims.take_turn(db)
    chosen = {
        player.id: holder.id
        for player, may_be in claims.waiting(db, now()).items()
        for holder, *_ in may_be
        if f"{player.id}-{holder.id}" in sent
    }
    for player, holder in chosen.items():
        nights = night_upkeep.bring_seats_along(db, player, holder)
        claims.agree(db, player, holder, nights, now(), running_now())
    if not chosen:
        answer_as_stale()


def refuse_claim() -> None:
    for player in claims.waiting(get_db(), now()):
        if str(player.id) == forms.field("player"):
            claims.drop(get_db(), player.id)


def undo_claim() -> None:
    claims.take_turn(get_db())
    for player, holder in claims.agreed(get_db(), now()).items():
        if str(player) == forms.field("player"):
            for night_id in claims.undo(get_db(), player, holder.id):
                night_upkeep.take_seat_back(get_db(), night_id, player, holder.id)
