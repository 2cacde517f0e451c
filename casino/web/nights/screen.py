"""The big screen. It needs no cookie, and shows the host's controls to the host alone."""

from flask import Response, url_for

from casino.night.claims import view_claims
from casino.night.screen import view_screen
from casino.night.state import Night, Result, turn_of
from casino.store import night_results, topics
from casino.web.core.clock import now, running_now
from casino.web.core.identity import my_id
from casino.web.core.live import Pace, leave_for, live_page
from casino.web.core.services import get_db, services
from casino.web.core.sharing import share
from casino.web.nights.awards import with_awards
from casino.web.nights.hosted import note_that_it_is_hosted
from casino.web.nights.pages import blueprint, load, load_with_guests, night_page, sequel_of

HELP_AFTER = 30  # seconds in which no phone has connected


@blueprint.get("/screen")
def screen(night_id: str) -> Response:
    stored = load(night_id)
    if sequel := sequel_of(stored.night):
        return leave_for(url_for(".screen", night_id=sequel))
    note_that_it_is_hosted(night_id, stored)
    is_host = my_id() in stored.night.hosts
    result = _latest_result(night_id, stored.night)
    invitation = share(url_for("nights.live.show", night_id=night_id))
    may_need_help = invitation.reaches_others and not services().addresses.has_been_reached

    def render() -> str:
        night, guests = load_with_guests(night_id)
        has_moved_on = night.turn != stored.night.turn
        view = view_screen(
            night, guests, _latest_result(night_id, night) if has_moved_on else result
        )
        # Behind a proxy, a guest who is no host is the only sign that a phone has connected.
        has_only_hosts = all(guest.player in night.hosts for guest in guests)
        return night_page(
            "nights/screen.html",
            night_id,
            view.night,
            view=view,
            is_host=is_host,
            claims=view_claims(night, guests) if is_host else (),
            was_host=my_id() in night.former_hosts,
            turn=turn_of(night, stored.guest),
            share=invitation,
            code=stored.code,
            help_at=_help_at(stored.opened_at) if may_need_help and has_only_hosts else None,
            join_page=share(url_for("nights.find")),
        )

    lacks_awards = result is not None and result.awards is None
    return live_page(
        (stored.changes, is_host, lacks_awards, invitation, may_need_help),
        render,
        listens_to=[topics.night_moves(night_id)],
        pace=Pace.SCREEN,
    )


def _help_at(opened_at: int) -> float:
    """A page's moments are in the running time, and a night's opening is a date."""
    return running_now() + (opened_at + HELP_AFTER - now())


def _latest_result(night_id: str, night: Night) -> Result | None:
    result = night_results.load(get_db(), night_id, night.event) if night.has_result else None
    return with_awards(night_id, result) if result else None
