"""Mastermind in words, as they are shown and typed. Templates know this as `mastermind_text`."""

from dataclasses import replace

from casino.mastermind.challenge import daily_of
from casino.mastermind.codes import Vocabulary
from casino.mastermind.feedback import Answer, Row
from casino.mastermind.game import Phase
from casino.mastermind.rules import COLOURS, Code, Rules
from casino.mastermind.view import GameView
from casino.web.core import formats
from casino.web.core.words import _, lazy_gettext, lazy_pgettext, ngettext, pgettext, sentences

VARIANT_NAMES = {
    "classic": lazy_pgettext("size of code", "Classic"),
    "easy": lazy_pgettext("size of code", "Easy"),
    "standard": lazy_pgettext("size of code", "Standard"),
    "super": lazy_pgettext("size of code", "Super"),
    "custom": lazy_pgettext("size of code", "Custom"),
    "puzzle": lazy_gettext("Puzzle"),
}
GUIDE_TIPS = (
    lazy_gettext("Now try a code that would give this row the same small pegs."),
    lazy_gettext("Press More to mark what you know."),
    lazy_gettext("Tap any row to have it explained again."),
    lazy_gettext("If you are stuck, press More and then Hint."),
)
_COLOUR_NAMES = {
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
    return str(_COLOUR_NAMES[letter])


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


def black_pegs(count: int) -> str:
    # Translators: a count of black key pegs. It stands beside a row, so keep it short.
    return ngettext("%(num)s black", "%(num)s black", count)


def white_pegs(count: int) -> str:
    # Translators: a count of white key pegs. It stands beside a row, so keep it short.
    return ngettext("%(num)s white", "%(num)s white", count)


def counts(black: int, white: int) -> str:
    return formats.each_of((black_pegs(black), white_pegs(white)))


def pegs(row: Row | Answer) -> str:
    return counts(row.black, row.white)


def pegs_in_parts(row: Row) -> tuple[str, str]:
    """As `pegs`, cut where a line may break."""
    white = white_pegs(row.white)
    return pegs(row).removesuffix(white).rstrip(), white


def guesses(count: int) -> str:
    return ngettext("%(num)s guess", "%(num)s guesses", count)


def codes_fit(count: int) -> str:
    return ngettext("%(num)s code fits", "%(num)s codes fit", count)


def size_name(rules: Rules) -> str:
    """`Classic`, `Super, hard`, or `Custom` for a size that no preset has."""
    return _in_its_mode(str(VARIANT_NAMES[replace(rules, hard=False).name or "custom"]), rules)


def size_blurb(rules: Rules, with_rows: bool = False) -> str:
    parts = [
        ngettext("%(num)s peg", "%(num)s pegs", rules.pegs),
        ngettext("%(num)s colour", "%(num)s colours", rules.colours),
        _("may repeat") if rules.repeats else _("no repeats"),
    ]
    if with_rows:
        parts.append(ngettext("%(num)s row", "%(num)s rows", rules.rows))
    return formats.each_of(parts)


def title(view: GameView) -> str:
    if daily := daily_of(view.challenge):
        if daily.is_puzzle:
            name = _("Daily puzzle #%(number)s", number=daily.number)
        else:
            name = _("Daily #%(number)s", number=daily.number)
        return _("%(game)s, played late", game=name) if daily.is_late else name
    return _("Puzzle") if view.given else kind_of_game(view.rules, view.challenge)


def kind_of_game(rules: Rules, challenge_id: str | None) -> str:
    return _in_its_mode(_("Challenge"), rules) if challenge_id else size_name(rules)


def goal(view: GameView) -> str:
    """What to do, on a board that has no guess yet."""
    rules = view.rules
    if view.given:
        return sentences(
            _("Only one code fits all these rows."),
            _("Its colours may repeat.") if rules.repeats else _("Its colours are all different."),
            _("You have one guess to find it."),
        )
    return sentences(
        _("Find %(pegs)s hidden colours, which may repeat.", pegs=rules.pegs)
        if rules.repeats
        else _("Find %(pegs)s hidden colours, all different.", pegs=rules.pegs),
        _("Each guess must fit the rows so far.") if rules.hard else None,
    )


def guide_tip(rows_played: int) -> str:
    """The last tip serves for all the later rows."""
    return str(GUIDE_TIPS[min(rows_played, len(GUIDE_TIPS)) - 1])


def explanation(row: Row) -> str:
    """What a row's key pegs say about its colours."""
    if row.is_win:
        return _("Every peg is in its right place.")
    if not row.black + row.white:
        return _("None of these colours is in the code.")
    return sentences(
        _in_place(row.black) if row.black else None,
        _misplaced(row.white) if row.white else None,
        _unmatched(row) if row.black + row.white < row.holes else None,
        _("You are not told which.") if row.white < row.holes else None,
    )


def result(view: GameView) -> str:
    if view.phase is Phase.WON:
        if view.given:
            return _("You solved it!")
        return ngettext(
            "You win! Cracked in %(num)s guess.",
            "You win! Cracked in %(num)s guesses.",
            len(view.rows),
        )
    if view.gave_up:
        return _("You gave up.")
    if view.was_stopped:
        return _("The race ended before you broke the code.")
    return _("That is not the code.") if view.given else _("You lose: out of guesses.")


def wrong_answer(view: GameView) -> str | None:
    """Why an answer to a puzzle cannot be the code."""
    if not view.given or view.phase is not Phase.LOST or view.gave_up:
        return None
    if view.broken_row is None:
        return _("It fits the rows, but this secret has no colour twice.")
    number, would_earn = view.broken_row
    return _(
        "It breaks row %(row)s, which would have earned %(pegs)s.",
        row=number,
        pegs=pegs(would_earn),
    )


def announcement(view: GameView) -> str:
    if view.revealed:
        secret = _("The secret was %(code)s.", code=colours(view.revealed))
        return sentences(result(view), wrong_answer(view), secret)
    if view.given:
        return goal(view)
    left = view.last_row - len(view.rows)
    if not view.rows:
        return ngettext(
            "A new board. Pick %(pegs)s colours; you have %(num)s guess.",
            "A new board. Pick %(pegs)s colours; you have %(num)s guesses.",
            left,
            pegs=view.rules.pegs,
        )
    return ngettext(
        "Guess %(number)s, %(code)s: %(pegs)s; %(num)s guess left.",
        "Guess %(number)s, %(code)s: %(pegs)s; %(num)s guesses left.",
        left,
        number=len(view.rows),
        code=colours(view.rows[-1].guess),
        pegs=pegs(view.rows[-1]),
    )


def _in_its_mode(name: str, rules: Rules) -> str:
    # Translators: a kind of game, such as Classic, played in hard mode.
    return _("%(game)s, hard", game=name) if rules.hard else name


def _in_place(count: int) -> str:
    return ngettext(
        "%(num)s peg is in its right place.", "%(num)s pegs are in their right places.", count
    )


def _misplaced(count: int) -> str:
    return ngettext(
        "%(num)s peg is a right colour in the wrong place.",
        "%(num)s pegs are right colours in the wrong places.",
        count,
    )


def _unmatched(row: Row) -> str:
    count = row.holes - row.black - row.white
    if len(set(row.guess)) == row.holes:
        # Translators: A count of pegs. Say so, because your pegs are marked with numbers.
        return ngettext("%(num)s is not in the code.", "%(num)s are not in the code.", count)
    # A second red earns nothing against one red, though red is in the code.
    return ngettext(
        "%(num)s is a wrong colour or a spare copy.",
        "%(num)s are wrong colours or spare copies.",
        count,
    )
