"""The code race's settings, its one move, and its words."""

from collections.abc import Sequence

from casino.mastermind.game import Game, check_in_play
from casino.mastermind.rules import parse_rules
from casino.night.events import mastermind
from casino.night.events.mastermind import GUESSES, CodeRace, Race, RacerView
from casino.night.people import GivenAward
from casino.night.state import Guest, Night, Placing
from casino.night.view import GuestView
from casino.store.connection import Connection
from casino.web.core.clock import running_now
from casino.web.core.record import record_games
from casino.web.core.services import services
from casino.web.core.words import _, lazy_gettext, ngettext
from casino.web.mastermind import text as mastermind_text
from casino.web.mastermind.forms import sent_code, warn_of_repeat
from casino.web.nights import event_pages
from casino.web.nights.event_pages import AwardWords, EventPages, Settings, register


def guess(night: Night[Race], guest: Guest[Game]) -> tuple[Race, Game]:
    check_in_play(guest.part)  # first, as no code would help
    code = sent_code(guest.part.rules)
    played = mastermind.guess(night, guest, code, running_now())
    warn_of_repeat(guest.part.rows, code)
    return played


class Pages(EventPages):
    kind = CodeRace
    title = lazy_gettext("Code race")
    blurb = lazy_gettext("Everyone has the same secret code. Fewest guesses wins.")
    usual_seconds = 180
    seconds_label = lazy_gettext("Seconds for the race")
    closers = {GUESSES: lazy_gettext("End the race")}
    moves = {"guess": guess}
    scripts = ("board",)
    game_class = "mastermind"

    def set_up(self, settings: Settings) -> Race:
        rules = parse_rules(settings.fields)
        return Race(rules, services().chance.secret(rules), settings.seconds)

    def score(self, placing: Placing) -> str:
        if not placing.has_scored:
            return _("Not broken")
        return ngettext("%(num)s guess", "%(num)s guesses", placing.score)

    def exported_score(self, placing: Placing) -> int | None:
        return placing.score if placing.has_scored else None

    def award(self, award: GivenAward) -> AwardWords:
        facts = award.facts
        if award.key == "best":
            return event_pages.best(award)
        if award.key == "luckiest":
            rows = int(facts["decisions"])
            return event_pages.luckiest(
                ngettext(
                    "Broke the code in just %(num)s guess.",
                    "Broke the code in just %(num)s guesses.",
                    rows,
                )
            )
        if facts["before"] == 1:
            return event_pages.mistake(_("Only one code still fitted, and someone tried another."))
        return event_pages.mistake(_("Someone made a guess that could rule nothing out."))

    def announcement(self, view: GuestView) -> str:
        rows = view.own.game.rows if isinstance(view.own, RacerView) else ()
        return mastermind_text.pegs(rows[-1]) if rows else _("The code race has begun.")

    def record(self, db: Connection, finished: Sequence[tuple[int, Game]], now: float) -> None:
        # A game against the clock, among people who can whisper, stays off the leaderboards.
        record_games(db, dict(finished), now, ranked=False)


register(Pages())
