"""Why a request to practise is refused."""

from enum import Enum

from casino.blackjack.training.reasons import BadHands, NotNow
from casino.web.problems import Sentences
from casino.web.words import lazy_gettext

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
}
FIELDS: dict[type[Enum], str] = {BadHands: "hands"}
