"""Why a request to practise is turned down. The web layer owns the wording."""

from enum import Enum, auto


class NotNow(Enum):
    NO_QUESTION = auto()
    MOVE_NOT_OPEN = auto()
    NO_MISTAKES = auto()
    NO_SUCH_ROUND = auto()
    NO_SUCH_LESSON = auto()


class BadAnswer(Enum):
    NOT_A_CHOICE = auto()


class BadHands(Enum):
    UNKNOWN = auto()
    NO_PAIRS = auto()
    NO_SUCH_CELL = auto()


class BadTrip(Enum):
    HOURS = auto()
    SPREAD = auto()


class NoIndexPlays(Enum):
    AT_THIS_TABLE = auto()
