"""The admin's page for one player: their name, and a way back in if they have lost their cookie."""

from flask import Blueprint, abort

from casino.names import parse_name
from casino.store import players
from casino.store.admin import ListedPlayer, find_player
from casino.web.core import forms
from casino.web.core.moves import Moves
from casino.web.core.services import get_db
from casino.web.core.templating import page
from casino.web.site import device_codes

# A larger number would overflow the database's column.
blueprint = Blueprint("player", __name__, url_prefix=f"/players/<int(max={2**31 - 1}):player>")


@blueprint.get("")
def show(player: int) -> str:
    return page("site/admin/player.html", listed=_load(player), code=device_codes.latest_of(player))


moves = Moves(blueprint, page=show)


@moves.at("/rename")
def rename(player: int) -> None:
    _load(player)
    players.rename(get_db(), player, parse_name(forms.field("name")))


@moves.at("/code")
def make_code(player: int) -> None:
    _load(player)
    device_codes.issue(player)


def _load(player: int) -> ListedPlayer:
    return find_player(get_db(), player) or abort(404)
