"""Why a code or a move is refused, in plain words: the cause, and how to put it right."""

from collections.abc import Callable
from enum import Enum

from casino.mastermind.codes import BadCode, BadHistory
from casino.mastermind.game import BadGuess, Illegal
from casino.mastermind.rules import BadRules
from casino.web.core import formats
from casino.web.core.problems import Sentences
from casino.web.core.words import LazyText, _, lazy_gettext, sentences
from casino.web.mastermind.forms import Repeat
from casino.web.mastermind.text import counts, marked_name

_RANGES = {
    "pegs": lazy_gettext("The number of pegs must be from %(least)s to %(most)s."),
    "colours": lazy_gettext("The number of colours must be from %(least)s to %(most)s."),
    "rows": lazy_gettext("The number of rows must be from %(least)s to %(most)s."),
}


def _wrong_length(given: int, length: int) -> str:
    values = {"given": given, "length": length}
    if given < length:
        return _("Too few colours: a code has %(length)s, and that has %(given)s.", **values)
    return _("Too many colours: a code has %(length)s, and that has %(given)s.", **values)


def _not_a_colour(typed: str, colours: str) -> str:
    names = formats.one_of(map(marked_name, colours))
    return _("“%(typed)s” is not a colour in this game. Use %(names)s.", typed=typed, names=names)


def _ruled_out(row: int, black: int, white: int) -> str:
    return _(
        "Row %(row)s rules that out: if it were the secret, that row would have earned"
        " %(pegs)s. In hard mode a guess must fit every row.",
        row=row,
        pegs=counts(black, white),
    )


def _naming_its_row(sentence: LazyText | Callable[..., str]) -> Callable[..., str]:
    """A bad code may be one row of a typed history."""

    def with_row(in_row: int | None = None, field: str = "", **details: object) -> str:
        cause = sentence % details if isinstance(sentence, LazyText) else sentence(**details)
        return sentences(_("Row %(row)s:", row=in_row) if in_row else None, cause)

    return with_row


_BAD_CODES: dict[Enum, LazyText | Callable[..., str]] = {
    BadCode.TOO_LONG: lazy_gettext("That is too long for a code. Give %(length)s colours."),
    BadCode.WRONG_LENGTH: _wrong_length,
    BadCode.EMPTY_HOLE: lazy_gettext(
        "Too few colours: hole %(hole)s is empty. Fill all %(length)s."
    ),
    BadCode.NOT_A_COLOUR: _not_a_colour,
    # Translators: outside English the pegs show numbers, so write "number" for "initial".
    BadCode.AMBIGUOUS: lazy_gettext(
        "“%(typed)s” could mean more than one thing here. Write each colour's name or initial."
    ),
}

SENTENCES: Sentences = {
    **{reason: _naming_its_row(sentence) for reason, sentence in _BAD_CODES.items()},
    BadCode.REPEATED_COLOUR: lazy_gettext(
        "In this game the secret has no colour twice. Change one of them."
    ),
    BadGuess.RULED_OUT: _ruled_out,
    Repeat.ALREADY_PLAYED: lazy_gettext(
        "You already played that in row %(row)s. Change it, or send it again to use a row on it."
    ),
    BadHistory.TOO_MUCH_TEXT: lambda most: _(
        "That is too long. Use %(most)s characters at most.", most=formats.number(most)
    ),
    BadHistory.TOO_LONG: lazy_gettext(
        "That is too long: it has %(given)s rows, and a game has %(most)s at most."
    ),
    # Translators: outside English the pegs show numbers, so write the example as 1234:1:2.
    BadHistory.MALFORMED_ROW: lazy_gettext(
        "Row %(row)s, “%(typed)s”, should be guess:black:white, like ROYG:1:2."
    ),
    BadHistory.TOO_MANY_PEGS: lazy_gettext(
        "Row %(row)s has too many pegs. A guess earns %(length)s at most."
    ),
    BadHistory.ROW_AFTER_WIN: lazy_gettext(
        "Row %(row)s comes after the code was found. Remove it."
    ),
    BadHistory.NO_CODE_LEFT: lazy_gettext(
        "Those pegs cannot all be true: no code is left at row %(row)s."
    ),
    BadRules.NO_SUCH_VARIANT: lazy_gettext("Choose a variant: classic, easy, standard or super."),
    BadRules.OUT_OF_RANGE: lambda field, **limits: _RANGES[field] % limits,
    BadRules.NOT_YES_OR_NO: lazy_gettext("Answer yes or no for “%(field)s”."),
    BadRules.TOO_FEW_COLOURS: lazy_gettext(
        "Without repeats, %(pegs)s pegs need at least %(pegs)s colours."
        " Add colours, or allow repeats."
    ),
    Illegal.NO_GAME: lazy_gettext("No game is under way."),
    Illegal.GAME_OVER: lazy_gettext("This game is over. Start a new one."),
    Illegal.NO_HINTS: lazy_gettext("Hints are off in challenges and the daily code until the end."),
}
FIELDS: dict[type[Enum], str] = {
    BadCode: "code",
    BadGuess: "code",
    BadHistory: "history",
    BadRules: "variant",
    Repeat: "repeat",
}
