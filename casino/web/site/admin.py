"""The admin's door, and the pages behind it: claims, players, tables, nights and backups."""

import re
from collections import Counter
from datetime import date
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from flask import (
    Blueprint,
    Response,
    abort,
    after_this_request,
    redirect,
    request,
    send_file,
    url_for,
)
from flask.typing import ResponseReturnValue

from casino.names import Player, parse_name
from casino.store import backups, claims, nights, players, settings, standings, tables
from casino.store.admin import ListedPlayer, find_player, search_players, sign_everyone_out
from casino.web.blackjack import shared_upkeep
from casino.web.blackjack.shared_upkeep import open_since
from casino.web.core import forms, identity
from casino.web.core.clock import now, running_now
from casino.web.core.ids import IdConverter
from casino.web.core.moves import Moves, answer_as_stale
from casino.web.core.services import get_db, services
from casino.web.core.templating import page
from casino.web.core.visit import Problem, visit
from casino.web.core.words import _
from casino.web.nights import upkeep as night_upkeep
from casino.web.site import admin_access, device_codes

blueprint = Blueprint("admin", __name__, url_prefix="/admin")

MOST_LISTED = 20  # players
# Tables and nights cannot be searched for, so any that is left out is beyond the admin's reach.
_MOST_IN_PLAY = 200
_LONGEST_SEARCH = 100
_PLAYER = f"/players/<int(max={2**31 - 1}):player>"  # A larger number would overflow its column.


class Waiting(NamedTuple):
    player: Player
    may_be: list[ListedPlayer]
    is_clear: bool  # The name fits one earlier player, and nobody else asks for them.


class OpenTable(NamedTuple):
    listed: tables.Listed
    seated: list[Player]


@blueprint.before_request
def admit_only_the_admin() -> ResponseReturnValue | None:
    """Every route is behind this. A key may come from a link or from the sign-in form."""
    # A HEAD only looks at a link, and must not use it up.
    is_link = request.endpoint == "admin.show" and request.method == "GET" and "key" in request.args
    if is_link or (request.endpoint == "admin.sign_in" and request.method == "POST"):
        # The browser that used a link may well open it again.
        if admin_access.accept_key(forms.field("key")) or (is_link and admin_access.is_signed_in()):
            after_this_request(admin_access.sign_in)
            # The redirect takes the key out of the address bar, which may be on a television.
            then = "lobby.show" if forms.field("then") == "home" else "admin.show"
            return redirect(url_for(then), 303) if is_link else None
        if is_link:
            visit().problem = Problem(
                _("That link has been used, or is too old. Get a new one."), None
            )
        else:
            visit().problem = Problem(
                _("That is not the key."), "key" if admin_access.own_key() else None
            )
    elif admin_access.is_signed_in():
        return None
    return page("site/admin/sign_in.html", has_own_key=bool(admin_access.own_key())), 403


@blueprint.get("")
def show() -> str:
    db, database = get_db(), services().database
    sought = "".join(filter(str.isprintable, request.args.get("find", "")[:_LONGEST_SEARCH]))
    open_nights = nights.unfinished(db, _MOST_IN_PLAY)
    return page(
        "site/admin/admin.html",
        claims=_waiting_claims(),
        agreed_claims=claims.agreed(db, now()),
        sought=sought,
        players=search_players(db, sought.strip(), MOST_LISTED),
        most_listed=MOST_LISTED,
        tables=[_open_table(listed) for listed in tables.listed(db, _MOST_IN_PLAY, open_since())],
        nights=open_nights,
        hosts=players.named(db, {night.host for night in open_nights}),
        season_started_at=standings.season_started_at(db),
        is_sqlite=database.is_sqlite,
        backups=backups.listed(Path(database.location)) if database.is_sqlite else [],
        backup_failure=settings.get(db, "backup_failure"),
        has_own_key=bool(admin_access.own_key()),
    )


@blueprint.get("/backup")
def download_backup() -> Response:
    database = services().database
    if not database.is_sqlite:
        abort(404)
    with TemporaryDirectory() as folder:
        backup = Path(folder, "backup.db")
        backups.back_up(Path(database.location), backup)
        contents = BytesIO(backup.read_bytes())
    response = send_file(
        contents,
        mimetype="application/vnd.sqlite3",
        as_attachment=True,
        download_name=f"casino-{date.fromtimestamp(now())}.db",
    )
    response.headers["Cache-Control"] = "no-store"
    return response


moves = Moves(blueprint, page=show)


@moves.at("/sign-in")
def sign_in() -> None:
    """`admit_only_the_admin` has checked the key and set the cookie."""


@moves.at("/sign-out")
def sign_out() -> str:
    after_this_request(admin_access.sign_out)
    return url_for("lobby.show")


@moves.at("/sign-out-others")
def sign_out_others() -> None:
    sign_everyone_out(get_db())
    after_this_request(admin_access.sign_in)


@moves.at("/free-seat")
def free_seat() -> None:
    """The form names the player, because someone else may have taken the chair since."""
    if not _free_chairs(_id_field("table"), {forms.field("player")}):
        answer_as_stale()


@moves.at("/close-table")
def close_table() -> None:
    shared_upkeep.close_table(get_db(), _id_field("table"))


@moves.at("/take-over")
def take_over() -> str:
    night_id = _id_field("night")
    night_upkeep.take_over(get_db(), night_id, identity.ensure_player())
    return url_for("nights.live.screen", night_id=night_id)


@moves.at("/new-season")
def start_season() -> None:
    standings.start_season(get_db(), now())


@moves.at("/agree-to-claims")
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
    # Nobody would be left to play a newcomer's chair. Tables are locked in the order of their ids.
    for table_id in sorted(one.id for one in tables.listed(db, _MOST_IN_PLAY, open_since())):
        _free_chairs(table_id, set(map(str, chosen)))
    for player, holder in chosen.items():
        brought = night_upkeep.bring_along(db, player, holder)
        claims.agree(db, player, holder, brought, now(), running_now())
    if not chosen:
        answer_as_stale()


@moves.at("/refuse-claim")
def refuse_claim() -> None:
    for player in claims.waiting(get_db(), now()):
        if str(player.id) == forms.field("player"):
            claims.drop(get_db(), player.id)


@moves.at("/undo-claim")
def undo_claim() -> None:
    claims.take_turn(get_db())
    for player, holder in claims.agreed(get_db(), now()).items():
        if str(player) == forms.field("player"):
            brought = claims.undo(get_db(), player, holder.id)
            night_upkeep.take_back(get_db(), brought, player, holder.id)


@blueprint.get(_PLAYER)
def show_player(player: int) -> str:
    """Their name, and a way back in if they have lost their cookie."""
    return page("site/admin/player.html", listed=_load(player), code=device_codes.latest_of(player))


player_moves = Moves(blueprint, page=show_player)


@player_moves.at(f"{_PLAYER}/rename")
def rename(player: int) -> None:
    _load(player)
    players.rename(get_db(), player, parse_name(forms.field("name")))


@player_moves.at(f"{_PLAYER}/code")
def make_code(player: int) -> None:
    _load(player)
    device_codes.issue(player)


def _load(player: int) -> ListedPlayer:
    return find_player(get_db(), player) or abort(404)


def _waiting_claims() -> list[Waiting]:
    asked = claims.waiting(get_db(), now())
    rivals = Counter(one.player.id for may_be in asked.values() for one in may_be)
    return [
        Waiting(player, may_be, len(may_be) == rivals[may_be[0].player.id] == 1)
        for player, may_be in asked.items()
    ]


def _free_chairs(table_id: str, player_ids: set[str]) -> bool:
    """Whether any of them sat there."""
    table = tables.load(get_db(), table_id)
    chairs = table.occupied.items() if table else ()
    theirs = [number for number, chair in chairs if str(chair.player) in player_ids]
    for number in theirs:
        shared_upkeep.free_seat(get_db(), table_id, number)
    return bool(theirs)


def _open_table(listed: tables.Listed) -> OpenTable:
    table = tables.load(get_db(), listed.id)
    seated = [chair.player for chair in table.occupied.values()] if table else []
    named = players.named(get_db(), seated)
    return OpenTable(listed, [named[player] for player in seated])


def _id_field(name: str) -> str:
    if not re.fullmatch(IdConverter.regex, forms.field(name)):
        abort(404)
    return forms.field(name)
