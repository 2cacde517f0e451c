"""Opening a night, and finding one by its code. Its own pages are nested here."""

from flask import Blueprint, Response, redirect, request, url_for
from werkzeug import Response as Redirect

from casino.night import badges
from casino.night.programme import MINUTES
from casino.night.reasons import BadField
from casino.night.state import Change, Night
from casino.refusal import BadInput
from casino.store import nights
from casino.web.core import forms
from casino.web.core.identity import ensure_player, my_id
from casino.web.core.moves import Moves, refusal_page
from casino.web.core.problems import add_sentences
from casino.web.core.services import get_db
from casino.web.core.templating import offer_to_templates, page
from casino.web.nights import controls, export, opening, refusals, results, text
from casino.web.nights.badge_pictures import BADGE_PICTURES
from casino.web.nights.controls import PageConverter
from casino.web.nights.events import PAGES
from casino.web.nights.opening import open_night

NIGHTS_LISTED = 20

blueprint = Blueprint("nights", __name__)
blueprint.record_once(lambda state: state.app.url_map.converters.update(page=PageConverter))
blueprint.register_blueprint(controls.moves.blueprint)
blueprint.register_blueprint(results.blueprint)
blueprint.register_blueprint(export.blueprint)
add_sentences(refusals.SENTENCES)
for _pages in PAGES.values():
    add_sentences(_pages.sentences, _pages.refused_fields)
offer_to_templates(
    blueprint,
    night_text=text,
    badges=badges,
    BADGE_PICTURES=BADGE_PICTURES,
    night_events=PAGES,
    PROGRAMME_MINUTES=MINUTES,
)


@blueprint.get("/nights")
def index() -> str:
    return page("nights/index.html", attended=nights.attended(get_db(), my_id(), NIGHTS_LISTED))


@Moves(blueprint, page=index).at("/nights", methods=["POST"])
def create() -> str:
    player = ensure_player()
    night_id = open_night(player, Change(Night((player,), None)))
    opens_on = ".live.screen" if forms.word("screen") == "yes" else ".live.show"
    return url_for(opens_on, night_id=night_id)


@blueprint.get("/join")
def find() -> str | Response | Redirect:
    if "code" not in request.args:
        return page("nights/find.html")
    night_id = nights.with_code(get_db(), opening.parse_code(forms.field("code")))
    if night_id is None:
        return refusal_page(BadInput(BadField.CODE, field="code"), lambda: page("nights/find.html"))
    return redirect(url_for(".live.show", night_id=night_id), 303)
