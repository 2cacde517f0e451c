"""The duel's settings, its two moves, and its words."""

from collections.abc import Sequence
from typing import ClassVar

from casino.mastermind.game import Game
from casino.mastermind.rules import parse_rules
from casino.night.events.duel import CodeDuel, rounds
from casino.night.events.duel.rounds import CODES, GUESSES, VERDICTS, Duel, Duellist, NotNow
from casino.night.events.duel.view import OwnView
from casino.night.kind import Phase
from casino.night.state import Guest, Night, Placing
from casino.night.view import GuestView
from casino.store.connection import Connection
from casino.web.core.clock import running_now
from casino.web.core.problems import Sentences
from casino.web.core.record import record_games
from casino.web.core.words import _, lazy_gettext, ngettext
from casino.web.mastermind import text as mastermind_text
from casino.web.mastermind.forms import sent_code, warn_of_repeat
from casino.web.nights.event_pages import EventPages, Settings, register


def set_code(night: Night[Duel], guest: Guest[Duellist]) -> tuple[Duel, Duellist]:
    rounds.check_may_set(night, guest.part)  # first, as no code would help
    return night.state, rounds.set_code(night, guest.part, sent_code(night.state.rules, "code"))


def guess(night: Night[Duel], guest: Guest[Duellist]) -> tuple[Duel, Duellist]:
    attack = rounds.attack_in_play(night, guest.part)
    code = sent_code(night.state.rules)
    duellist = rounds.guess(night, guest.part, code, running_now())
    warn_of_repeat(attack.game.rows, code)
    return night.state, duellist


class Pages(EventPages):
    kind = CodeDuel
    title = lazy_gettext("Duel")
    blurb = lazy_gettext("Set a code for a rival, and break theirs. Fewer guesses wins.")
    usual_seconds = 120
    seconds_label = lazy_gettext("Seconds to break a code")
    usual_rounds = 3
    rounds_label = lazy_gettext("Rounds")
    closers = {
        CODES: lazy_gettext("Start now"),
        GUESSES: lazy_gettext("End the round"),
        VERDICTS: lazy_gettext("Next round"),
    }
    moves = {"code": set_code, "guess": guess}
    sentences: ClassVar[Sentences] = {
        NotNow.CODES_ARE_SET: lazy_gettext("You can set a new code when the next round begins."),
        NotNow.NO_RIVAL: lazy_gettext("You have no rival yet, so there is no code to guess."),
    }
    scripts = ("board",)
    game_class = "mastermind"
    has_lobby_button = False  # The lobby has enough to choose from, and every programme has a duel.

    def set_up(self, settings: Settings) -> Duel:
        return Duel(parse_rules(settings.fields), settings.rounds, settings.seconds)

    def score(self, placing: Placing) -> str:
        return ngettext("%(num)s duel point", "%(num)s duel points", placing.score)

    def announcement(self, view: GuestView) -> str:
        if view.phase is Phase.SET:
            return _("Set your secret code")
        game = view.own.game if isinstance(view.own, OwnView) else None
        if game is None:
            return ""
        return mastermind_text.pegs(game.rows[-1]) if game.rows else _("The duel has begun.")

    def record(self, db: Connection, finished: Sequence[tuple[int, Game]], now: float) -> None:
        record_games(db, dict(finished), now, ranked=False)  # A friend chose the secret.


register(Pages())
