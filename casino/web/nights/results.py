"""A night's results, which stay: the totals, and each event's places."""

from collections.abc import Hashable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from flask import Blueprint, Response, abort, render_template, request, url_for
from markupsafe import Markup

from casino.night.people import podium_of, view_result, view_results, view_teams, view_totals
from casino.night.view import Shown, shown_so_far, view_guest, view_night
from casino.store import night_results, nights, topics
from casino.store.connection import Database
from casino.store.nights import Stored
from casino.web.core import formats, forms
from casino.web.core.clock import running_now
from casino.web.core.identity import my_id
from casino.web.core.live import Pace, leave_for, live_page
from casino.web.core.security import is_from_our_script
from casino.web.core.services import get_db, services
from casino.web.nights.awards import await_awards, with_awards
from casino.web.nights.pages import load, load_with_guests, night_page, sequel_of

SUMMARIES_KEPT = 16

blueprint = Blueprint("results", __name__, url_prefix="/nights/<id:night_id>")


class _Summary(NamedTuple):
    """The part of the results page that is the same for every visitor."""

    html: Markup
    lacking_awards: tuple[int, ...]  # events


@blueprint.get("/results")
def show(night_id: str) -> Response:
    """A page that is open when another night begins goes on to it. A fresh one stays."""
    stored = load(night_id)
    sequel = sequel_of(stored.night)
    is_screen = stored.guest is None or forms.word("screen") == "yes"
    way_back = url_for(
        "nights.live.screen" if is_screen else "nights.live.show", night_id=sequel or night_id
    )
    if sequel and is_from_our_script():
        return leave_for(way_back)
    shown = shown_so_far(stored.night, running_now())
    summary = _summary(night_id, stored, shown)
    if await_awards(night_id, summary.lacking_awards):
        summary = _summary(night_id, stored, shown)
    view = view_guest(stored.night, stored.guest)
    night = view.night
    return live_page(
        (summary, night.title, night.finished, view.person, shown.totals and view.points),
        lambda: night_page(
            "nights/results.html",
            night_id,
            night,
            view=view,
            shown=shown,
            summary=summary.html,
            opened_at=stored.opened_at,
            way_back=way_back,
        ),
        listens_to=[topics.night_moves(night_id)],
        pace=Pace.BOARD,
        changes_in=_until_more(shown),
        is_final=bool(sequel) or (shown.totals and not (stored.code or summary.lacking_awards)),
    )


def _until_more(shown: Shown) -> float | None:
    return shown.more_at - running_now() if shown.more_at < inf else None


def _summary(night_id: str, stored: Stored, shown: Shown) -> _Summary:
    """During an event every move counts as a change, yet only the seats can alter this page."""
    db, night = get_db(), stored.night
    roster: Hashable = stored.changes
    if night.window:
        roster = (night.started, night.regroupings, *nights.names(db, night_id).items())
    version = (night_results.checksums(db, night_id), roster, formats.locale(), request.script_root)
    return _rendered_summary(services().database, night_id, shown, version)


@lru_cache(maxsize=SUMMARIES_KEPT)
def _rendered_summary(
    database: Database, night_id: str, shown: Shown, version: Hashable
) -> _Summary:
    """Every guest asks for it at the same moment, so it is made once for each version."""
    night, guests = load_with_guests(night_id)
    results = night_results.load_all(database, night_id)
    overall = view_totals(night, guests) if shown.totals else ()
    html = render_template(
        "nights/results/summary.html",
        night_id=night_id,
        finished=night.finished,
        shown=shown,
        events=view_results((one for one in results if one.event <= shown.events), guests, 1),
        overall=overall,
        podium=podium_of(overall),
        teams=view_teams(night, guests) if shown.totals else (),
    )
    return _Summary(Markup(html), tuple(one.event for one in results if one.awards is None))


@blueprint.get("/results/<int(min=1, max=999):event>")
def show_event(night_id: str, event: int) -> Response:
    """It keeps itself up to date only until the screen has shown all of it."""
    night, guests = load_with_guests(night_id)
    result = night_results.load(get_db(), night_id, event) or abort(404)
    shown = shown_so_far(night, running_now())
    view = view_result(with_awards(night_id, result), guests)
    return live_page(
        (shown, view, my_id()),
        lambda: night_page(
            "nights/event_result.html",
            night_id,
            view_night(night),
            event=view,
            shown=shown,
            own_id=next((guest.id for guest in guests if guest.player == my_id() != 0), None),
        ),
        listens_to=[topics.night(night_id)],
        changes_in=_until_more(shown),
        is_final=event <= shown.awards,
    )
