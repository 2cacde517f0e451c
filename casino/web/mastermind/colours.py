"""The colours in the page's language: their names, their pegs' marks, and how they are typed."""

from casino.mastermind.codes import Vocabulary
from casino.mastermind.rules import COLOURS, Code
from casino.web.core import formats
from casino.web.core.words import lazy_gettext, lazy_pgettext, pgettext

_NAMES = {
    "R": lazy_gettext("red"),
    "O": lazy_gettext("orange"),
    "Y": lazy_gettext("yellow"),
    "G": lazy_gettext("green"),
    "B": lazy_gettext("blue"),
    "P": lazy_gettext("purple"),
    "C": lazy_gettext("cyan"),
    "M": lazy_gettext("magenta"),
}
_OTHER_NAMES = {
    # Translators: never shown. For each colour, list the other single words that people type for it
    # (synonyms, genders, short forms), with spaces between them. Case and accents do not matter.
    "R": lazy_pgettext("other ways to type the colour", "red"),
    "O": lazy_pgettext("other ways to type the colour", "orange"),
    "Y": lazy_pgettext("other ways to type the colour", "yellow"),
    "G": lazy_pgettext("other ways to type the colour", "green"),
    "B": lazy_pgettext("other ways to type the colour", "blue"),
    "P": lazy_pgettext("other ways to type the colour", "purple"),
    "C": lazy_pgettext("other ways to type the colour", "cyan"),
    "M": lazy_pgettext("other ways to type the colour", "magenta"),
}
_AS_NUMBERS = str.maketrans(COLOURS, "12345678")


def colour_name(letter: str) -> str:
    return str(_NAMES[letter])


def colours(code: Code) -> str:
    return formats.each_of(map(colour_name, code))


def marks(letters: str) -> str:
    """What pegs show in place of these letters. Initials mean nothing outside English."""
    return letters if formats.is_english() else letters.translate(_AS_NUMBERS)


def marked_name(letter: str) -> str:
    """Where a peg's mark is not its initial, someone who cannot tell the colours needs both."""
    name = colour_name(letter)
    return name if formats.is_english() else f"{name} ({marks(letter)})"


def marked_names(letters: str) -> str:
    return formats.each_of(map(marked_name, letters))


def vocabulary() -> Vocabulary:
    if formats.is_english():
        return Vocabulary()
    # Translators: never shown. List the words and prefixes that people put between or before the
    # colours when they type a code, such as "and" and "the", with spaces between them.
    fillers = pgettext("between typed colours", "and")
    names = {name: letter for letter, others in _OTHER_NAMES.items() for name in others.split()}
    names |= {colour_name(letter): letter for letter in COLOURS}
    # Translators: never shown. List the words and the initial that people type after a number of
    # key pegs of this colour, with spaces between them.
    black, white = pgettext("typed key pegs", "black b"), pgettext("typed key pegs", "white w")
    return Vocabulary(names, *(tuple(words.split()) for words in (fillers, black, white)))
