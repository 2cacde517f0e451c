"""Why an amount, a name or a choice is refused, on whichever page it was sent from."""

from collections.abc import Callable
from enum import Enum

from casino.money import BadAmount
from casino.names import BadName
from casino.web.core.formats import typed_money
from casino.web.core.forms import BadChoice
from casino.web.core.identity import BadBrowser
from casino.web.core.limits import OverLimit
from casino.web.core.problems import Sentences
from casino.web.core.words import LazyText, _, lazy_gettext


def _with_example(sentence: LazyText) -> Callable[..., str]:
    return lambda **_details: sentence % {"example": typed_money(1250)}


def _ambiguous(typed: str, meanings: tuple[int, int], **_details: object) -> str:
    larger, smaller = map(typed_money, meanings)
    return _(
        "%(typed)s is ambiguous. Write %(larger)s or %(smaller)s, whichever you mean.",
        typed=typed,
        larger=larger,
        smaller=smaller,
    )


SENTENCES: Sentences = {
    BadAmount.EMPTY: _with_example(lazy_gettext("Enter an amount, such as 10 or %(example)s.")),
    BadAmount.NOT_A_NUMBER: _with_example(
        lazy_gettext("That is not an amount. Use digits, such as 10 or %(example)s.")
    ),
    BadAmount.TOO_LONG: _with_example(
        lazy_gettext("That amount is too long. Use a few digits, such as 10 or %(example)s.")
    ),
    BadAmount.ZERO: lazy_gettext("The amount must be more than zero."),
    BadAmount.NEGATIVE: lazy_gettext("The amount cannot be negative. Enter more than zero."),
    BadAmount.PART_OF_A_CENT: lazy_gettext(
        "That has part of a cent. Use two decimal places at most."
    ),
    BadAmount.AMBIGUOUS: _ambiguous,
    BadAmount.STRAY_COMMA: lazy_gettext(
        "The comma in %(typed)s is unclear. Group thousands in threes, or leave the comma out."
    ),
    BadName.EMPTY: lazy_gettext("Enter a name of 1 to %(most)s characters."),
    BadName.TOO_LONG: lazy_gettext("That name is too long. Use %(most)s characters at most."),
    BadName.CONTROL_CHARACTER: lazy_gettext(
        "That name has a hidden control character. Type it afresh."
    ),
    BadChoice.YES_OR_NO: lazy_gettext("Answer yes or no."),
    BadChoice.MOVE: lazy_gettext("Choose one of the moves shown."),
    OverLimit.TABLES: lazy_gettext(
        "You have %(most)s tables open, the most for one player. Close one first."
    ),
    BadName.TOO_MANY_ACCENTS: lazy_gettext(
        "That name has too many accents on one letter. Type it afresh."
    ),
    BadBrowser.KEEPS_NO_COOKIE: lazy_gettext(
        "This browser did not keep Casino's cookie, so your game cannot be saved. "
        "Allow cookies for this site, or open it in another browser, and try again."
    ),
}
FIELDS: dict[type[Enum], str] = {BadAmount: "amount", BadName: "name"}
