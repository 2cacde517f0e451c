"""Opening a night, finding one by its code, and its results. The live pages are nested here."""

from flask import Blueprint, Response, abort, redirect, request, url_for
from werkzeug import Response as Redirect
from werkzeug.exceptions import TooManyRequests

from casino.night.awards import give_awards
from casino.night.reasons import BadField, Illegal
from casino.night.results import view_results
from casino.night.state import Night
from casino.refusal import BadInput, IllegalMove
from casino.store import nights
from casino.web import forms
from casino.web.clock import now, running_now
from casino.web.db import get_db
from casino.web.identity import ensure_player, my_id
from casino.web.ids import new_id
from casino.web.live import live_page
from casino.web.moves import Moves, refusal_page
from casino.web.nights import forms as night_forms
from casino.web.nights import guest, host, refusals, screen, text
from casino.web.nights.awards import reports_on
from casino.web.nights.pages import load
from casino.web.problems import add_sentences
from casino.web.services import services
from casino.web.templating import offer_to_templates, page

NIGHTS_FOR_A_HOST = 3
NIGHTS_LISTED = 20

blueprint = Blueprint("nights", __name__)
for _live in (guest.blueprint, screen.blueprint):
    _live.register_blueprint(host.blueprint_leading_to(f"nights.{_live.name}.show"))
    blueprint.register_blueprint(_live)
add_sentences(refusals.SENTENCES, refusals.FIELDS)
offer_to_templates(blueprint, night_text=text)


@blueprint.get("/nights")
def index() -> str:
    return page("nights/index.html", attended=nights.attended(get_db(), my_id(), NIGHTS_LISTED))


@Moves(blueprint, page=index).at("/nights", methods=["POST"])
def create() -> str:
    player, night_id = ensure_player(), new_id()
    if nights.count_hosted(get_db(), player) >= NIGHTS_FOR_A_HOST:
        raise IllegalMove(Illegal.TOO_MANY_NIGHTS, most=NIGHTS_FOR_A_HOST)
    services().rate_limits.count_new("nights")
    for code in night_forms.new_codes():
        if nights.create(get_db(), night_id, code, Night(player), now(), running_now()):
            opens_on = ".screen.show" if forms.word("screen") == "yes" else ".guest.show"
            return url_for(opens_on, night_id=night_id)
    raise TooManyRequests  # nearly every code is in use


@blueprint.get("/join")
def find() -> str | Response | Redirect:
    if "code" not in request.args:
        return page("nights/find.html")
    night_id = nights.with_code(get_db(), night_forms.code())
    if night_id is None:
        return refusal_page(BadInput(BadField.CODE, field="code"), lambda: page("nights/find.html"))
    return redirect(url_for(".guest.show", night_id=night_id), 303)


@blueprint.get("/nights/<id:night_id>/results")
def results(night_id: str) -> Response:
    opened_at = load(night_id).opened_at
    night, guests = nights.load_with_guests(get_db(), night_id) or abort(404)
    view = view_results(night, guests)
    reports = reports_on(night_id, night, [event.number for event in view.events])
    awards = {event: give_awards(guests, one) for event, one in reports.items()}
    return live_page(
        (view, my_id(), list(awards)),
        lambda: page(
            "nights/results.html",
            night_id=night_id,
            view=view,
            awards=awards,
            opened_at=opened_at,
            my_id=my_id(),
        ),
    )
