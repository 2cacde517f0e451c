"""The kinds of event on offer. Importing one registers its pages and its engine."""

from casino.web.nights.event_pages import PAGES as PAGES
from casino.web.nights.events import blackjack, duel, mastermind, puzzles, quiz  # noqa: F401
