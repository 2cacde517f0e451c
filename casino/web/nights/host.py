"""The host's page: the programme, the options for an event, the guests and the teams."""

from flask import Blueprint, Response, url_for

from casino.night import flow, teams
from casino.night.host_view import view_host
from casino.night.state import turn_of
from casino.night.view import view_night
from casino.store import topics
from casino.web.identity import my_id
from casino.web.live import live_page
from casino.web.moves import Moves
from casino.web.nights import controls
from casino.web.nights.pages import load, load_with_guests, night_page
from casino.web.sharing import share

_SETTINGS = {
    "allowed": {"seconds": flow.SECONDS, "rounds": flow.ROUNDS},
    "team_counts": teams.COUNTS,
}


def blueprint_leading_to(home: str) -> Blueprint:
    """The page lies behind both the big screen and the host's phone, and leads back to `home`."""
    blueprint = Blueprint("host", __name__, url_prefix="/host")

    def way_back(night_id: str) -> str:
        return url_for(home, night_id=night_id)

    @blueprint.get("")
    def show(night_id: str) -> Response:
        stored = load(night_id)
        if my_id() in stored.night.former_hosts:
            view = view_night(stored.night)
            return live_page(
                view,
                lambda: night_page("nights/former_host.html", night_id, view),
                listens_to=[topics.night(night_id)],
            )
        controls.check_is_host(stored.night, my_id())
        hosts_view = view_host(*load_with_guests(night_id))
        shown = {
            "view": hosts_view,
            "turn": turn_of(stored.night, stored.guest),
            "share": share(url_for("nights.guest.show", night_id=night_id)),
            "code": stored.code,
            "way_back": way_back(night_id),
        }
        return live_page(
            shown,
            lambda: night_page(
                "nights/host.html", night_id, hosts_view.night, **shown, **_SETTINGS
            ),
            listens_to=[topics.night_moves(night_id)],
        )

    controls.add_to(Moves(blueprint, page=show), onward=way_back)
    return blueprint
