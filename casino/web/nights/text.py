"""A games night in words. Each kind of event has its own as well."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from urllib.parse import urlsplit

from casino.night.events import KINDS
from casino.night.kind import Phase
from casino.night.people import Finisher, Person, TeamTotal, Total
from casino.night.state import Title
from casino.night.view import GuestView, NightView
from casino.web.core import formats
from casino.web.core.language import tag
from casino.web.core.words import _, lazy_gettext, ngettext
from casino.web.nights.event_pages import AwardWords
from casino.web.nights.events import PAGES

TEAM_NAMES = (
    lazy_gettext("Red Foxes"),
    lazy_gettext("Blue Whales"),
    lazy_gettext("Green Frogs"),
    lazy_gettext("Yellow Bees"),
    lazy_gettext("Purple Owls"),
    lazy_gettext("Orange Tigers"),
    lazy_gettext("Pink Flamingos"),
    lazy_gettext("White Wolves"),
)
_GAP_BETWEEN_NAMES = 3  # characters
_SPACE_FOR_THE_REST = 10


def title(night: NightView) -> str:
    return night.title or _("Games night")


def name(person: Person) -> str:
    return person.name or _("Removed guest")


def place(number: int) -> str:
    """Only English has a short ordinal that suits every guest, so the others get a numeral."""
    if tag() != "en":
        return formats.number(number)
    endings = {"one": "st", "two": "nd", "few": "rd", "other": "th"}
    return f"{number}{endings[formats.locale().ordinal_form(number)]}"


def points(count: int) -> str:
    return ngettext("%(num)s point", "%(num)s points", count)


def kinds_on_offer(night: NightView) -> list[str]:
    return [name for name, kind in KINDS.items() if night.has_betting or not kind.has_betting]


def on_the_clock(seconds: float) -> str:
    """As the page's script writes it: `13`, and `1:05` from a minute up."""
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes else str(rest)


def address(url: str) -> str:
    """What to type into a phone, which tries plain HTTP by itself."""
    return url.removeprefix(f"{urlsplit(url).scheme}://")


def progress(night: NightView, number: int | None = None) -> str:
    """Such as "Round 2 of 10", or else the event's name."""
    if night.kind is None:
        return title(night)
    pages = PAGES[night.kind]
    if night.progress is None:
        return str(pages.title)
    return pages.progress(night.progress._replace(number=number or night.progress.number))


def names_that_fit(people: Sequence[Person], width: int) -> int:
    """How many of them to show in `width` characters, before "+3 more". Always at least one."""
    widths = list(accumulate(len(name(person)) + _GAP_BETWEEN_NAMES for person in people))
    if widths and widths[-1] <= width:
        return len(people)
    return max(1, bisect_right(widths, width - _SPACE_FOR_THE_REST))


def winner(podium: Sequence[Sequence[Total | Finisher]], is_whole_night: bool = False) -> str:
    if not podium:
        return _("Thanks for coming") if is_whole_night else _("No winner")
    first, *others = podium[0]
    if others:
        return _("It\N{RIGHT SINGLE QUOTATION MARK}s a tie!")
    isolated = f"\u2068{name(first.person)}\u2069"
    return _("%(name)s wins!", name=isolated)


def winning_team(podium: Sequence[Sequence[TeamTotal]]) -> str:
    first, *others = podium[0]
    if others:
        return _("It\N{RIGHT SINGLE QUOTATION MARK}s a tie!")
    return _("%(team)s win!", team=TEAM_NAMES[first.team])


def guests_title(earned: Title) -> AwardWords:
    """The same words serve the big screen and the guest's own phone."""
    game, times = PAGES[earned.kind].title if earned.kind else "", earned.times
    words = {
        "unbeaten": (_("Unbeaten"), _("Came first in every game.")),
        "champion": (_("%(game)s champion", game=game), _("Nobody did better in that game.")),
        "comeback": (
            _("Great comeback"),
            ngettext("Climbed %(num)s place.", "Climbed %(num)s places.", times),
        ),
        "pacesetter": (_("Pacesetter"), _("Led the standings for a while.")),
        "giant-slayer": (_("Giant slayer"), _("Beat the night's winner in a game.")),
        "podium-regular": (
            _("Podium regular"),
            ngettext("Stood on %(num)s podium.", "Stood on %(num)s podiums.", times),
        ),
        "strong-finish": (_("Strong finish"), _("Came in the top half of the last game.")),
        "flying-start": (_("Flying start"), _("Came in the top half of the first game.")),
        "star": (_("%(game)s star", game=game), _("Came in the top half of that game.")),
        "ever-present": (_("Ever-present"), _("Played every game of the night.")),
        "good-sport": (_("Good sport"), _("Joined in, and made it a game.")),
        "good-company": (_("Good company"), _("Came along for the night.")),
    }
    return AwardWords(*words[earned.key])


def announcement(view: GuestView) -> str:
    """For a screen reader."""
    night = view.night
    if night.is_paused:
        return _("The host has paused the game.")
    if view.phase is Phase.BRIEFING and night.kind:
        return _("Next: %(game)s", game=PAGES[night.kind].title)
    if view.own and night.kind and view.phase is not Phase.OVER:
        return PAGES[night.kind].announcement(view)
    return _("You are in!") if view.person and view.phase is Phase.LOBBY else ""
