"""Why a request to practise, or a plan for a trip, is refused."""

from enum import Enum

from casino.blackjack.training.reasons import BadAnswer, BadHands, BadTrip, NoIndexPlays, NotNow
from casino.web.core.problems import Sentences
from casino.web.core.words import lazy_gettext

SENTENCES: Sentences = {
    NotNow.NO_QUESTION: lazy_gettext("There is no question to answer. Start first."),
    NotNow.MOVE_NOT_OPEN: lazy_gettext(
        "This hand cannot make that move. Choose one of the moves shown."
    ),
    NotNow.NO_MISTAKES: lazy_gettext("Your recent rounds have no mistakes to practise."),
    NotNow.NO_SUCH_LESSON: lazy_gettext("Your table does not need this lesson."),
    NotNow.NO_SUCH_ROUND: lazy_gettext("That is not a round in your record."),
    BadHands.UNKNOWN: lazy_gettext("Choose the hands to practise: all, hard, soft or pairs."),
    BadHands.NO_PAIRS: lazy_gettext(
        "Pairs cannot be split at this table. Choose other hands or another table."
    ),
    BadHands.NO_SUCH_CELL: lazy_gettext(
        "This table's chart has no such cell. Choose the hands to practise."
    ),
    BadAnswer.NOT_A_CHOICE: lazy_gettext("Choose one of the answers shown."),
    BadTrip.HOURS: lazy_gettext(
        "Enter the hours as a number above 0 and up to %(most)s, such as 4 or 2.5."
    ),
    BadTrip.SPREAD: lazy_gettext("The largest bet can be 1 to %(most)s times the smallest."),
    NoIndexPlays.AT_THIS_TABLE: lazy_gettext("This table has no index plays. Choose another."),
}

FIELDS: dict[type[Enum], str] = {BadHands: "hands", NoIndexPlays: "table"}
