"""Why a move at a shared table is refused, in plain words: the cause, and how to put it right."""

from casino.blackjack.table.reasons import BadSeat, NotNow
from casino.web.problems import Sentences
from casino.web.words import lazy_gettext

SENTENCES: Sentences = {
    BadSeat.NO_SUCH_SEAT: lazy_gettext("Choose a seat from 1 to 5."),
    NotNow.NOT_SEATED: lazy_gettext("You are watching. Take a seat first."),
    NotNow.TABLE_FULL: lazy_gettext("All five seats are taken. You can watch until one is free."),
    NotNow.TABLE_CLOSED: lazy_gettext("This table has closed. Find another under Shared tables."),
    NotNow.STILL_LEAVING: lazy_gettext(
        "You have left. Your seat is freed when this round is settled."
    ),
    NotNow.ALREADY_BET: lazy_gettext("Your bet for this round is already placed."),
    NotNow.NO_BET_TO_TAKE_BACK: lazy_gettext(
        "A bet can only be taken back before the cards are dealt."
    ),
    NotNow.BET_BEFORE_DEALING: lazy_gettext("Place your own bet before you deal."),
    NotNow.SKIP_YOURSELF: lazy_gettext("It is your own turn, so there is nobody to skip."),
    NotNow.SKIP_TOO_SOON: lazy_gettext(
        "A player has %(seconds)s seconds to move before they can be skipped."
    ),
    NotNow.SEAT_NOT_IDLE: lazy_gettext("A seat can only be freed after %(minutes)s idle minutes."),
    NotNow.NOT_THE_HOST: lazy_gettext("Only the player who opened this table can close it."),
    NotNow.TABLE_IN_USE: lazy_gettext("Someone is seated. A table can be closed once it is empty."),
}
