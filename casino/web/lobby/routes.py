"""The front door."""

from flask import Blueprint, Response, session

from casino.store import nights
from casino.web.challenges.today import my_day
from casino.web.db import get_db
from casino.web.identity import my_id
from casino.web.live import live_page
from casino.web.lobby.site_map import SITE_MAP
from casino.web.moves import Moves
from casino.web.services import services
from casino.web.session import is_damaged
from casino.web.sharing import share
from casino.web.templating import offer_to_templates, page

blueprint = Blueprint("lobby", __name__)
offer_to_templates(blueprint, site_map=SITE_MAP)


@blueprint.get("/")
def show() -> Response:
    """It is live, so that the invitation follows this machine to a new address."""
    invitation, today = share(), my_day()
    night = next(iter(nights.attended(get_db(), my_id(), most=1)), None)
    mine = nights.load(get_db(), night.id, my_id()) if night and not night.finished else None
    title, team = mine and mine.night.title, mine and mine.guest and mine.guest.team
    return live_page(
        (invitation, night, title, team, today, my_id(), is_damaged()),
        lambda: page(
            "lobby.html", share=invitation, night=night, night_title=title, team=team, today=today
        ),
    )


@blueprint.get("/healthz")
def health() -> Response:
    services().database.ping()
    return Response("ok\n", mimetype="text/plain")


@Moves(blueprint, show).at("/start-afresh")
def start_afresh() -> None:
    """Saving over a damaged session sets it aside. A sound one is left as it is."""
    if is_damaged():
        session.clear()
