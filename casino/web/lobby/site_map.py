"""Where everything is. The top bar, the menu and the lobby are all drawn from this map."""

from dataclasses import dataclass

from flask import url_for

from casino.web.words import Text, lazy_gettext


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
        Link(lazy_gettext("House rules"), "odds.house_rules"),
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
