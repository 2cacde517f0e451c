"""The reasons for which a games night refuses a value or a move. Each event adds its own."""

from enum import Enum, auto


class BadField(Enum):
    SECONDS = auto()
    ROUNDS = auto()
    GAME = auto()
    GUEST = auto()
    SAME_SEAT = auto()
    CODE = auto()
    NAME_WAS_REMOVED = auto()
    MINUTES = auto()
    PLANNED_EVENT = auto()
    TEAMS = auto()
    TEAM = auto()
    TITLE = auto()
    BADGE = auto()
    BADGE_IS_TAKEN = auto()


class Illegal(Enum):
    FINISHED = auto()
    NOT_FINISHED = auto()
    FULL = auto()
    CLOSED_TO_NEWCOMERS = auto()
    TOO_MANY_NIGHTS = auto()
    NOT_A_GUEST = auto()
    NO_LONGER_HOST = auto()
    NO_GUESTS = auto()
    TOO_MANY_EVENTS = auto()
    EVENT_UNDER_WAY = auto()
    NO_EVENT = auto()
    NOT_IN_THIS_EVENT = auto()
    BRIEFING = auto()
    NO_BRIEFING = auto()
    NO_BETTING = auto()
    PAUSED = auto()
