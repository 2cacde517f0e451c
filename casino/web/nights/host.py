"""The host's page: the programme, the options for an event, the guests and the teams."""

from flask import Response, abort, url_for

from casino.night import teams
from casino.night.reasons import Illegal
from casino.night.state import Night, turn_of
from casino.night.view import view_host, view_night
from casino.refusal import IllegalMove
from casino.store import topics
from casino.web.core.identity import my_id
from casino.web.core.live import live_page
from casino.web.core.sharing import share
from casino.web.nights.hosted import note_that_it_is_hosted
from casino.web.nights.pages import (
    blueprint,
    load,
    load_with_guests,
    night_page,
    this_address,
    way_back,
)
from casino.web.nights.starting import last_forms


@blueprint.get("/host")
@blueprint.get("/screen/host", endpoint="screens_host")
def host(night_id: str) -> Response:
    stored = load(night_id)
    if my_id() in stored.night.former_hosts:
        view = view_night(stored.night)
        return live_page(
            view,
            lambda: night_page(
                "nights/former_host.html", night_id, view, way_back=way_back(night_id)
            ),
            listens_to=[topics.night(night_id)],
        )
    check_is_host(stored.night, my_id())
    note_that_it_is_hosted(night_id, stored)
    hosts_view = view_host(*load_with_guests(night_id))
    shown = {
        "view": hosts_view,
        "turn": turn_of(stored.night, stored.guest),
        "share": share(url_for("nights.live.show", night_id=night_id)),
        "code": stored.code,
        "team_counts": teams.COUNTS,
        "last_forms": last_forms(),
        "here": this_address(night_id),
        "way_back": way_back(night_id),
    }
    return live_page(
        shown,
        lambda: night_page("nights/host.html", night_id, hosts_view.night, **shown),
        listens_to=[topics.night_moves(night_id)],
    )


def check_is_host(night: Night, player: int) -> None:
    if player in night.former_hosts:
        raise IllegalMove(Illegal.NO_LONGER_HOST)
    if player not in night.hosts:
        abort(403)
