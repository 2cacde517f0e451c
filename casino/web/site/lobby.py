"""The front door, and the map from which it, the top bar and the menu are drawn."""

from dataclasses import dataclass

from flask import Blueprint, Response, session, url_for

from casino.store import nights
from casino.web.core.identity import my_id
from casino.web.core.live import live_page
from casino.web.core.moves import Moves
from casino.web.core.services import get_db, services
from casino.web.core.session import is_damaged
from casino.web.core.sharing import share
from casino.web.core.templating import offer_to_templates, page
from casino.web.core.words import Text, lazy_gettext
from casino.web.mastermind import sitting
from casino.web.mastermind.challenge_results import my_day

blueprint = Blueprint("lobby", __name__)


@dataclass(frozen=True)
class Link:
    name: Text
    endpoint: str
    anchor: str | None = None

    @property
    def url(self) -> str:
        return url_for(self.endpoint, _anchor=self.anchor)


@dataclass(frozen=True)
class Part:
    key: str  # A page says that it belongs here by setting `section` to this.
    name: Text
    home: str  # The endpoint that the top bar leads to.
    links: tuple[Link, ...]


BLACKJACK = Part(
    "Blackjack",
    lazy_gettext("Blackjack"),
    "blackjack.show",
    (
        Link(lazy_gettext("Play blackjack"), "blackjack.show"),
        Link(lazy_gettext("House rules"), "odds.rules_page"),
        Link(lazy_gettext("Strategy charts"), "odds.chart"),
        Link(lazy_gettext("Odds calculator"), "odds.calculate"),
    ),
)
MASTERMIND = Part(
    "Mastermind",
    lazy_gettext("Mastermind"),
    "mastermind.show",
    (
        Link(lazy_gettext("Break a code"), "mastermind.show"),
        Link(lazy_gettext("Puzzles"), "mastermind.puzzles"),
        Link(lazy_gettext("Daily code"), "challenges.show_daily"),
        Link(lazy_gettext("Challenge a friend"), "challenges.show_own"),
        Link(lazy_gettext("Code breaker"), "solver.solve"),
    ),
)
TOGETHER = Part(
    "Room",
    lazy_gettext("Together"),
    "room.show",
    (
        Link(lazy_gettext("Games night"), "nights.index"),
        Link(lazy_gettext("Shared tables"), "room.show"),
        Link(lazy_gettext("Leaderboards"), "room.show", "leaderboards"),
    ),
)
LEARN = Part(
    "Learn",
    lazy_gettext("Learn"),
    "learn.show",
    (
        Link(lazy_gettext("Learn blackjack"), "learn.show"),
        Link(lazy_gettext("Counting cards"), "learn.counting.ladder"),
    ),
)
YOU = Part(
    "Record",
    lazy_gettext("You"),
    "record.show",
    (
        Link(lazy_gettext("Your name and record"), "record.show"),
        Link(lazy_gettext("Continue on another device"), "devices.show"),
    ),
)
SITE_MAP = (BLACKJACK, MASTERMIND, TOGETHER, LEARN, YOU)
offer_to_templates(blueprint, site_map=SITE_MAP)


@blueprint.get("/")
def show() -> Response:
    """It is live, so that the invitation follows this machine to a new address."""
    invitation, today, at_stake = share(), my_day(), sitting.at_stake(sitting.load())
    night = next(iter(nights.attended(get_db(), my_id(), most=1)), None)
    mine = nights.load(get_db(), night.id, my_id()) if night and not night.finished else None
    title, team = mine and mine.night.title, mine and mine.guest and mine.guest.team
    return live_page(
        (invitation, night, title, team, today, at_stake, my_id(), is_damaged()),
        lambda: page(
            "site/lobby.html",
            share=invitation,
            night=night,
            night_title=title,
            team=team,
            today=today,
            at_stake=at_stake,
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
