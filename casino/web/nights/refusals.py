"""Why a move at a games night is refused, in plain words: the cause, and how to put it right."""

from casino.night.reasons import BadField, Illegal
from casino.web.core.problems import Sentences
from casino.web.core.words import lazy_gettext

SENTENCES: Sentences = {
    BadField.SECONDS: lazy_gettext(
        "The clock is a whole number of seconds, from %(least)s to %(most)s."
    ),
    BadField.ROUNDS: lazy_gettext("An event has from %(least)s to %(most)s rounds."),
    BadField.GAME: lazy_gettext("There is no such game. Choose one from the list."),
    BadField.GUEST: lazy_gettext("That guest is not here. Choose one from the list."),
    BadField.SAME_SEAT: lazy_gettext("Choose two different guests."),
    BadField.CODE: lazy_gettext(
        "No games night has that code. Look for the four letters on the big screen."
    ),
    BadField.NAME_WAS_REMOVED: lazy_gettext("The host removed that name. Choose another."),
    BadField.MINUTES: lazy_gettext("A programme lasts 15, 30 or 45 minutes."),
    BadField.PLANNED_EVENT: lazy_gettext("That event is not in the programme."),
    BadField.TEAMS: lazy_gettext("Choose from %(least)s to %(most)s teams, or none."),
    BadField.BADGE: lazy_gettext("Choose one of the badges shown."),
    BadField.BADGE_IS_TAKEN: lazy_gettext("That badge is taken in every colour. Choose another."),
    BadField.TEAM: lazy_gettext("There is no such team. Choose one from the list."),
    BadField.TITLE: lazy_gettext("A title is plain text of %(most)s characters at most."),
    Illegal.FINISHED: lazy_gettext("This night has finished."),
    Illegal.NOT_FINISHED: lazy_gettext("Finish this night first."),
    Illegal.FULL: lazy_gettext("This night is full: it has %(most)s guests."),
    Illegal.CLOSED_TO_NEWCOMERS: lazy_gettext(
        "The host has closed the door. Ask them to open it for you."
    ),
    Illegal.TOO_MANY_NIGHTS: lazy_gettext(
        "You are hosting %(most)s nights, the most at once. Finish one first."
    ),
    Illegal.NOT_A_GUEST: lazy_gettext("You are not in this night yet. Join it first."),
    Illegal.NO_LONGER_HOST: lazy_gettext(
        "Whoever runs Casino has taken this night over, so you are no longer its host."
    ),
    Illegal.NO_GUESTS: lazy_gettext("Nobody has joined yet. An event needs at least one guest."),
    Illegal.TOO_MANY_EVENTS: lazy_gettext(
        "A night has %(most)s events at most. Finish it, and start another."
    ),
    Illegal.EVENT_UNDER_WAY: lazy_gettext("An event is under way. It has to end first."),
    Illegal.NO_EVENT: lazy_gettext("No event is under way."),
    Illegal.NOT_IN_THIS_EVENT: lazy_gettext("That move belongs to another game."),
    Illegal.BRIEFING: lazy_gettext("The game has not begun yet. Tap Ready."),
    Illegal.NO_BRIEFING: lazy_gettext("No game is being explained now."),
    Illegal.NO_BETTING: lazy_gettext("This night has no betting. Choose another game."),
    Illegal.PAUSED: lazy_gettext("The host has paused the game."),
}
