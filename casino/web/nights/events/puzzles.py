"""The puzzle sprint's settings, its one move, and its words."""

from casino.mastermind.feedback import score
from casino.mastermind.game import Game
from casino.mastermind.puzzles import Puzzle
from casino.mastermind.rules import SIZES, parse_rules
from casino.night.events import puzzles, series
from casino.night.events.puzzles import Sprint, puzzle_from, sizes_for, smallest_first
from casino.night.events.series import Series, Sheet
from casino.night.kind import Phase, Progress
from casino.night.state import Guest
from casino.night.view import GuestView
from casino.web.core.clock import running_now
from casino.web.core.services import services
from casino.web.core.words import _, lazy_gettext, lazy_pgettext, ngettext
from casino.web.mastermind.forms import sent_code
from casino.web.nights.event_pages import Settings, register
from casino.web.nights.events.series import SeriesPages, new_seed

_SIZE_FIELDS = ("variant", "repeats", *SIZES)


def guess(night: puzzles.InSprint, guest: Guest[Sheet]) -> tuple[Series[Game], Sheet]:
    series.check_may_reply(night.state, guest.part)  # first, as no code would help
    code = sent_code(night.state.latest.rules)
    return night.state, puzzles.guess(night, guest.part, code, running_now())


class Pages(SeriesPages):
    kind = Sprint
    title = lazy_gettext("Puzzle sprint")
    blurb = lazy_gettext("Everyone has the same puzzle and one guess. Most solved wins.")
    usual_seconds = 60
    seconds_label = lazy_gettext("Seconds for each puzzle")
    usual_rounds = 5
    rounds_label = lazy_pgettext("how many", "Puzzles")
    moves = {"guess": guess}
    scripts = ("board",)
    game_class = "mastermind"
    example = Puzzle("OYR", (score("OYR", "ROY"), score("OYR", "OGB")))  # for the briefing

    def set_up(self, settings: Settings) -> Series[Game]:
        is_named = any(settings.fields.get(field, "").strip() for field in _SIZE_FIELDS)
        sizes = sizes_for(settings.rounds, parse_rules(settings.fields) if is_named else None)
        made = (services().work_queue.run(puzzle_from, size, new_seed()) for size in sizes)
        return Series(smallest_first(made), settings.seconds)

    def right(self, count: int) -> str:
        # Translators: how many puzzles were solved.
        return ngettext("%(num)s solved", "%(num)s solved", count)

    def progress(self, progress: Progress) -> str:
        return _("Puzzle %(number)s of %(count)s", number=progress.number, count=progress.out_of)

    def announcement(self, view: GuestView) -> str:
        if view.phase is Phase.PLAY and view.night.progress:
            return self.progress(view.night.progress)
        return _("Watch the big screen…") if view.phase is Phase.WAIT else ""


register(Pages())
