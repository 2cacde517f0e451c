"""A night's results, which stay: the totals, each event's places, and a file for a spreadsheet."""

import csv
import unicodedata
from io import StringIO

from flask import Blueprint, Response, abort

from casino.night import teams
from casino.night.people import podium_of, view_result, view_results, view_teams, view_totals
from casino.night.view import view_night
from casino.store import night_results, nights, topics
from casino.web.db import get_db
from casino.web.identity import my_id
from casino.web.live import Pace, live_page
from casino.web.nights.awards import with_awards
from casino.web.nights.events import PAGES
from casino.web.nights.pages import load, load_with_guests, night_page

_COLUMNS = ("event", "game", "name", "team", "place", "points", "score")
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads UTF-8 in the machine's own code page.

blueprint = Blueprint("results", __name__, url_prefix="/nights/<id:night_id>")


@blueprint.get("/results")
def show(night_id: str) -> Response:
    stored = load(night_id)
    results = with_awards(night_id, night_results.load_all(get_db(), night_id))
    is_host = my_id() in stored.night.hosts

    def render() -> str:
        night, guests = load_with_guests(night_id)
        overall, team_totals = view_totals(night, guests), view_teams(night, guests)
        return night_page(
            "nights/results.html",
            night_id,
            view_night(night),
            events=view_results(results, guests, places=1),
            overall=overall,
            podium=podium_of(overall),
            teams=team_totals,
            opened_at=stored.opened_at,
            own_id=stored.guest and stored.guest.id,
            is_host=is_host,
        )

    lacking_awards = [result.event for result in results if result.awards is None]
    names = nights.names(get_db(), night_id)
    night = view_night(stored.night)
    settled = (night.played, night.finished, night.title, night.teams, night.sequel)
    return live_page(
        (settled, names, lacking_awards, my_id(), is_host),
        render,
        listens_to=[topics.night_moves(night_id)],
        pace=Pace.BOARD,
        is_final=night.finished and not lacking_awards,
    )


@blueprint.get("/results/<int(min=1, max=999):event>")
def show_event(night_id: str, event: int) -> str:
    night, guests = load_with_guests(night_id)
    result = night_results.load(get_db(), night_id, event) or abort(404)
    return night_page(
        "nights/event_result.html",
        night_id,
        view_night(night),
        event=view_result(with_awards(night_id, [result])[0], guests),
        own_id=next((guest.id for guest in guests if guest.player == my_id() != 0), None),
    )


@blueprint.get("/results.csv")
def export(night_id: str) -> Response:
    _night, guests = load_with_guests(night_id)
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for result in view_results(night_results.load_all(get_db(), night_id), guests):
        for finisher in result.finishers:
            row, name = finisher.placing, _as_text(finisher.person.label)
            team = "" if row.team is None else teams.KEYS[row.team]
            score = PAGES[result.kind].exported_score(row)
            writer.writerow(
                (row.event, result.kind, name, team, row.shown_place, row.points, score)
            )
    response = Response(_BYTE_ORDER_MARK + file.getvalue(), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename="games-night.csv")
    return response


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1` as a formula, and read `007` or `3/4` as a figure."""
    first = unicodedata.normalize("NFKC", name)[0]
    return f"'{name}" if first in "=+-@" or first.isdigit() else name
