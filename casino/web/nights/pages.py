"""What a night's pages share: their addresses, loading it, and timing the parts of a result."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from flask import Blueprint, abort, current_app, request, url_for
from jinja2 import Environment
from jinja2.runtime import Macro
from markupsafe import Markup

from casino.night.people import TeamTotal, podium_of, view_teams
from casino.night.reveal import Reveal
from casino.night.state import Guests, Night
from casino.night.view import NightView
from casino.store import nights
from casino.store.connection import Database
from casino.store.nights import Stored
from casino.web.core.clock import running_now
from casino.web.core.identity import NOBODY, my_id
from casino.web.core.services import get_db, services
from casino.web.core.templating import drawn_once, page

_TEMPLATE_FOLDERS = ("nights/", "core/", "blackjack/", "mastermind/")
_compiling = threading.Lock()

# A guest's page, the big screen and the host's page, which offer one another's moves.
blueprint = Blueprint("live", __name__, url_prefix="/nights/<id:night_id>")


@dataclass(frozen=True)
class Timing:
    """Attributes that hold part of a page back until a moment on the running clock.

    reveal.js takes them off on time. Without script, the page's next refresh leaves them out.
    A moment of None has long passed.
    """

    now: float

    def is_before(self, moment: float | None) -> bool:
        return moment is not None and self.now < moment

    def shown_from(self, moment: float | None, sound: str = "") -> Markup:
        if not self.is_before(moment):
            return Markup()
        return Markup('data-from="{:.2f}" data-sound="{}"').format(moment, sound)

    def shown_until(self, moment: float | None) -> Markup:
        if not self.is_before(moment):
            return Markup("hidden")
        return Markup('data-until="{:.2f}"').format(moment)

    def held_until(self, moment: float | None, sound: str = "") -> Markup:
        """The style sheet says what a held element looks like."""
        if not self.is_before(moment):
            return Markup()
        return Markup('data-held="{:.2f}" data-sound="{}"').format(moment, sound)

    def drawn_once(self, macro: Macro, shown: object, reveal: Reveal | None) -> Markup:
        """`macro(shown, reveal, timing)`, which is the same on every phone in the room.

        It may ask only about the moments of `reveal`, and so changes only when one has passed.
        """
        moments = (*reveal.steps, reveal.result, reveal.standings, reveal.podium) if reveal else ()
        latest = max((moment for moment in moments if moment <= self.now), default=0)
        return drawn_once(macro, shown, reveal, Timing(latest))


def current_page() -> str:
    """The page that this request shows or was sent from, as the part of its path after the id."""
    return "".join(f"{step}/" for step in request.path.split("/") if step in ("screen", "host"))


def this_address(night_id: str) -> str:
    return f"{url_for('nights.live.show', night_id=night_id)}/{current_page()}".removesuffix("/")


def way_back(night_id: str) -> str:
    """The host's page lies behind both the big screen and a phone, and leads back there."""
    return this_address(night_id).removesuffix("/host")


def load(night_id: str) -> Stored:
    return nights.load(get_db(), night_id, my_id()) or abort(404)


def load_with_guests(night_id: str) -> tuple[Night, Guests]:
    return nights.load_with_guests(get_db(), night_id) or abort(404)


def sequel_of(night: Night) -> str | None:
    """The night to which its guests went on, unless that was never played and has been deleted."""
    return night.sequel if night.sequel and nights.load(get_db(), night.sequel, NOBODY) else None


def team_podium(night_id: str, stored: Stored) -> tuple[tuple[TeamTotal, ...], ...]:
    """It is empty until a night with teams is finished."""
    if not (stored.night.finished and stored.night.teams):
        return ()
    return _team_podium(services().database, night_id, stored.changes)


@lru_cache(maxsize=16)
def _team_podium(
    _database: Database, night_id: str, _changes: int
) -> tuple[tuple[TeamTotal, ...], ...]:
    """Every phone asks for it at the same moment, and it takes every guest's row."""
    return podium_of([team for team in view_teams(*load_with_guests(night_id)) if team.score])


def night_page(template: str, night_id: str, night: NightView, **context: Any) -> str:
    with _compiling:
        _compile_templates(current_app.jinja_env)
    return page(template, night_id=night_id, night=night, timing=Timing(running_now()), **context)


@lru_cache(maxsize=1)
def _compile_templates(environment: Environment) -> None:
    """When an event starts, every phone needs the same new templates at the same moment.

    Jinja would compile them in each of those requests at once, and stall the room for seconds.
    """
    for name in environment.list_templates():
        if name.startswith(_TEMPLATE_FOLDERS):
            environment.get_template(name)
