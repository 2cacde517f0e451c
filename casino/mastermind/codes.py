"""Codes and histories, read as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from casino.mastermind.feedback import History, Row
from casino.mastermind.rules import COLOURS, Code, Rules
from casino.refusal import BadInput
from casino.typed_text import folded, plain

LONGEST_CODE = 100
LONGEST_HISTORY = 1500

# These spellings are read in every language.
_ENGLISH = ("red", "orange", "yellow", "green", "blue", "purple", "cyan", "magenta")
_NAMES = dict(zip(_ENGLISH, COLOURS, strict=True)) | {"violet": "P"}
_INITIALS = {letter.lower(): letter for letter in COLOURS}
_NUMBERS = {str(number): letter for number, letter in enumerate(COLOURS, 1)}
_EMOJI = dict(zip("🔴🟠🟡🟢🔵🟣🟥🟧🟨🟩🟦🟪", "ROYGBP" * 2, strict=True))
_SHORTEST_NAME = 3  # letters
_SHORT_NAMES = {
    name[:length]: letter
    for name, letter in _NAMES.items()
    for length in reversed(range(_SHORTEST_NAME, len(name) + 1))
}
_LETTER_OF = _SHORT_NAMES | _EMOJI | _NUMBERS | _INITIALS
# In a word, a name is tried first, so that "red" is one colour. Initials are taken as a run.
_SPELLING = re.compile(
    "|".join([*_SHORT_NAMES, *_EMOJI, *_NUMBERS])
    + f"|(?:(?!{'|'.join(_SHORT_NAMES)})[{''.join(_INITIALS)}])+"
)
_GAP = r"[ ,;.:/|+&=→()\[\]\"'-]"
_NEGATIVE = re.compile(rf"{_GAP}-\d")  # in "ROYG:-1:2" the hyphen is a sign, and not a gap
_BLACK, _WHITE = ("black", "blacks", "b"), ("white", "whites", "w")


class Vocabulary(NamedTuple):
    """The words of one more language in which a code may be typed."""

    colours: Mapping[str, str] = {}  # the letter that each name stands for
    fillers: tuple[str, ...] = ()  # words such as "and", which may stand between the names
    black: tuple[str, ...] = ()  # the words and the initial for a black peg
    white: tuple[str, ...] = ()


_NO_OTHER = Vocabulary()


class BadCode(Enum):
    TOO_LONG = auto()
    WRONG_LENGTH = auto()
    EMPTY_HOLE = auto()
    NOT_A_COLOUR = auto()
    AMBIGUOUS = auto()
    REPEATED_COLOUR = auto()


class BadHistory(Enum):
    TOO_MUCH_TEXT = auto()
    TOO_LONG = auto()
    MALFORMED_ROW = auto()
    TOO_MANY_PEGS = auto()
    ROW_AFTER_WIN = auto()
    NO_CODE_LEFT = auto()


def parse_guess(rules: Rules, typed: str, also: Vocabulary = _NO_OTHER) -> Code:
    """Colours by name, initial, number or emoji, in any case, apart or run together."""
    code = _read_colours(rules, typed, also)
    if len(code) != rules.pegs:
        raise BadInput(BadCode.WRONG_LENGTH, given=len(code), length=rules.pegs)
    return code


def parse_holes(rules: Rules, holes: list[str], also: Vocabulary = _NO_OTHER) -> Code:
    """One colour for each hole."""
    code = ""
    for number, typed in enumerate(holes, 1):
        letter = _read_colours(rules, typed, also)
        if not letter:
            raise BadInput(BadCode.EMPTY_HOLE, hole=number, length=rules.pegs)
        if len(letter) > 1:
            raise _not_a_colour(rules, typed)
        code += letter
    return parse_guess(rules, code)


def letter_or_blank(rules: Rules, typed: str, also: Vocabulary = _NO_OTHER) -> str:
    """The colour in a hole that may have been left empty."""
    try:
        letter = _read_colours(rules, typed, also)
    except BadInput:
        return ""
    return letter if len(letter) == 1 else ""


def check_secret(rules: Rules, code: Code) -> None:
    if not rules.repeats and len(set(code)) < len(code):
        raise BadInput(BadCode.REPEATED_COLOUR)


def parse_history(rules: Rules, typed: str, also: Vocabulary = _NO_OTHER) -> History:
    """Rows such as `ROYG:1:2 RRBB 0 1`. Whether they can all be true is the solver's question."""
    if len(typed) > LONGEST_HISTORY:
        raise BadInput(BadHistory.TOO_MUCH_TEXT, most=LONGEST_HISTORY)
    matches = _split_rows(rules, unicodedata.normalize("NFC", plain(typed)), also)
    if len(matches) > rules.rows:
        raise BadInput(BadHistory.TOO_LONG, given=len(matches), most=rules.rows)
    rows: list[Row] = []
    for number, match in enumerate(matches, 1):
        try:
            row = Row(parse_guess(rules, match["guess"], also), *_read_pegs(match, also))
        except BadInput as bad:
            raise BadInput(bad.reason, **bad.details, in_row=number, field="history") from bad
        if row.black + row.white > rules.pegs:
            raise BadInput(BadHistory.TOO_MANY_PEGS, row=number, length=rules.pegs)
        if rows and rows[-1].is_win:
            raise BadInput(BadHistory.ROW_AFTER_WIN, row=number)
        rows.append(row)
    return tuple(rows)


def format_history(history: History) -> str:
    return " ".join(f"{guess}:{black}:{white}" for guess, black, white in history)


def _read_colours(rules: Rules, typed: str, also: Vocabulary) -> str:
    """Text that is all English is read as English, so no code's meaning depends on the language."""
    if len(typed) > LONGEST_CODE:
        raise BadInput(BadCode.TOO_LONG, length=rules.pegs)
    # Among numbers, the Spanish "y" can only be "and", as initials and numbers are never mixed.
    numbers = re.sub(f"{_GAP}|{_any_of(('and', *also.fillers))}", "", folded(typed))
    text = numbers if numbers.isdecimal() and set(numbers) <= _NUMBERS.keys() else plain(typed)
    words = [word for word in re.split(_GAP, text) if word.lower() not in ("", "and")]
    is_english = all(map(_english_spellings, words))
    spellings = []
    for word in words:
        found = None if is_english else _translated(word, also)
        if found is None:
            found = _english_spellings(word)
        if found is None or not set(_letters(found)) <= set(rules.letters):
            raise _not_a_colour(rules, word)
        spellings += found
    _check_one_meaning(spellings)
    return _letters(spellings)


def _english_spellings(word: str) -> list[str] | None:
    found = _SPELLING.findall(word.lower())
    return found if "".join(found) == word.lower() else None


def _translated(word: str, vocabulary: Vocabulary) -> list[str] | None:
    """The English names of the colours in a word: one cut short, or any number run together."""
    word = folded(word)
    meanings: dict[str, list[str]] = {folded(filler): [] for filler in vocabulary.fillers}
    for name, letter in vocabulary.colours.items():
        meanings[folded(name)] = [_ENGLISH[COLOURS.index(letter)]]
    found = re.findall(_any_of(meanings), word)
    if word and "".join(found) == word:
        return [name for part in found if part for name in meanings[part]]
    begun = {name for whole in meanings if whole.startswith(word) for name in meanings[whole]}
    return list(begun) if len(word) >= _SHORTEST_NAME and len(begun) == 1 else None


def _any_of(words: Iterable[str]) -> str:
    """A pattern for these words, with or without their accents. It tries the longest first."""
    spellings = {spelling for word in words for spelling in (word, folded(word))}
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


def _letters(spellings: list[str]) -> str:
    return "".join(_LETTER_OF.get(spelling, spelling.upper()) for spelling in spellings)


def _check_one_meaning(spellings: list[str]) -> None:
    """In "2 red" the number may be a count, and in "red gr blue" the initials may mean green."""
    has_names = any(spelling in _SHORT_NAMES for spelling in spellings)
    is_all_numbers = all(spelling in _NUMBERS for spelling in spellings)
    for spelling in spellings:
        is_run_of_initials = spelling not in _LETTER_OF
        if (spelling in _NUMBERS and not is_all_numbers) or (
            has_names and is_run_of_initials and _could_shorten_a_name(spelling)
        ):
            raise BadInput(BadCode.AMBIGUOUS, typed=spelling)


def _could_shorten_a_name(initials: str) -> bool:
    return any(re.match(".*".join(initials), name) for name in _NAMES)


def _not_a_colour(rules: Rules, word: str) -> BadInput:
    return BadInput(BadCode.NOT_A_COLOUR, typed=word, colours=rules.letters)


def _split_rows(rules: Rules, text: str, also: Vocabulary) -> list[re.Match[str]]:
    """A guess in words runs up to its pegs. One in numbers ends at a colon, or when it is full."""
    gap = f"(?:{_GAP}|{_any_of(('and', *also.fillers))})"
    count = rf"\d \s* (?:{_any_of((*_BLACK, *_WHITE, *also.black, *also.white))}) (?![a-z])"
    row = re.compile(
        rf"""(?P<guess> [^\d⚫⚪\u2796]+ | \d+(?=:) | \d (?:{gap}*\d){{{rules.pegs - 1}}} {_GAP}*)
        :? \s* (?:
            (?P<black>\d\d?) {_GAP}+ (?P<white>\d\d?) (?!\d)        # 1:2
          | (?P<joined>\d\d) (?!\d)                                 # 12
          | (?P<first>{count}) (?:{gap}* (?P<second>{count}))?      # 1b2w
          | (?P<drawn>[⚫⚪\u2796] (?:\s*[⚫⚪\u2796])*)            # ⚫⚪⚪
        )""",
        re.VERBOSE | re.IGNORECASE,
    )
    matches: list[re.Match[str]] = []
    while text := re.sub(f"^{_GAP}+", "", text):
        match = row.match(text)
        if not match or _NEGATIVE.search(match[0]):
            raise BadInput(BadHistory.MALFORMED_ROW, row=len(matches) + 1, typed=text.split()[0])
        matches.append(match)
        text = text[match.end() :]
    return matches


def _read_pegs(match: re.Match[str], also: Vocabulary) -> tuple[int, int]:
    """The numbers of black and of white pegs, however the row gave them."""
    if drawn := match["drawn"]:
        return drawn.count("⚫"), drawn.count("⚪")
    if match["first"]:
        counts = [(int(one[0]), folded(one[1:])) for one in match.group("first", "second") if one]
        # The Spanish and French b is white, except beside an English w.
        has_english_white = any(word in _WHITE for _, word in counts)
        whites = _WHITE if has_english_white else tuple(map(folded, also.white))
        white = sum(count for count, word in counts if word in whites)
        return sum(count for count, _ in counts) - white, white
    if joined := match["joined"]:
        return divmod(int(joined), 10)
    return int(match["black"]), int(match["white"])
