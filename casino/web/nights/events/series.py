"""What the quiz and the puzzle sprint share on the web."""

from typing import ClassVar

from casino.night.events.series import REPLIES, SHOWING, TooLate
from casino.night.state import Placing
from casino.web.core.problems import Sentences
from casino.web.core.services import services
from casino.web.core.words import lazy_gettext, ngettext
from casino.web.nights.event_pages import EventPages


def new_seed() -> int:
    """The coach's queue takes only plain values, so a seed stands in for the source of chance."""
    return services().chance.source.getrandbits(128)


class SeriesPages(EventPages):
    fills_screen = True
    closers = {REPLIES: lazy_gettext("Show the answer"), SHOWING: lazy_gettext("Next")}
    sentences: ClassVar[Sentences] = {
        TooLate.ALREADY_REPLIED: lazy_gettext("Your answer is in, and cannot be changed."),
        TooLate.CLOSED: lazy_gettext("Too late: the answer is being shown."),
    }

    def score(self, placing: Placing) -> str:
        return self.right(placing.score)

    def right(self, count: int) -> str:
        # Translators: how many answers were correct.
        return ngettext("%(num)s right", "%(num)s right", count)
