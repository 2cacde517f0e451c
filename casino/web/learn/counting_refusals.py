"""Why a counting drill, an index card or a plan for a trip is refused."""

from enum import Enum

from casino.blackjack.training.reasons import BadAnswer, BadTrip, NoIndexPlays
from casino.web.problems import Sentences
from casino.web.words import lazy_gettext

SENTENCES: Sentences = {
    BadAnswer.NOT_A_CHOICE: lazy_gettext("Choose one of the answers shown."),
    BadTrip.HOURS: lazy_gettext(
        "Enter the hours as a number above 0 and up to %(most)s, such as 4 or 2.5."
    ),
    BadTrip.SPREAD: lazy_gettext("The largest bet can be 1 to %(most)s times the smallest."),
    NoIndexPlays.AT_THIS_TABLE: lazy_gettext("This table has no index plays. Choose another."),
}
FIELDS: dict[type[Enum], str] = {NoIndexPlays: "table"}
