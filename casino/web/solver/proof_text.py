"""The steps of a puzzle's proof in words."""

from collections.abc import Iterable

from casino.mastermind.facts import Absent, InHole, NotInHole, Present
from casino.mastermind.feedback import History
from casino.mastermind.proofs import AtMost, Clue, Fact
from casino.web.words import _, ngettext


def clue_sentence(clue: Clue, rows: History) -> str:
    row = rows[clue.row - 1]
    if clue.is_about_places:
        if not row.black:
            return _("Row %(row)s has no peg in its right place.", row=clue.row)
        return ngettext(
            "Row %(row)s has exactly %(num)s peg in its right place.",
            "Row %(row)s has exactly %(num)s pegs in their right places.",
            row.black,
            row=clue.row,
        )
    if not row.black + row.white:
        return _("Row %(row)s has none of the code's colours.", row=clue.row)
    return ngettext(
        "Row %(row)s and the code have exactly %(num)s peg in common, in any place.",
        "Row %(row)s and the code have exactly %(num)s pegs in common, in any place.",
        row.black + row.white,
        row=clue.row,
    )


def grouped(facts: Iterable[Fact]) -> list[tuple[str, str]]:
    """Each thing that is said, with the colours that it is said of: colours first, then by hole."""
    groups: dict[tuple[str, str], str] = {}
    for fact in sorted(facts, key=_hole_of):
        # "At most 1 of: red, blue" would read as a count of the two together.
        is_a_count = isinstance(fact, AtMost) or (isinstance(fact, Present) and fact.times > 1)
        key = _label(fact), fact.colour if is_a_count else ""
        groups[key] = groups.get(key, "") + fact.colour
    return [(label, colours) for (label, _apart), colours in groups.items()]


def _hole_of(fact: Fact) -> int:
    return fact.hole if isinstance(fact, InHole | NotInHole) else 0


def _label(fact: Fact) -> str:
    # Translators: pegs are drawn after each of these labels.
    match fact:
        case Absent():
            return _("Not in the code:")
        case Present(times=1):
            return _("In the code:")
        case Present(times=times):
            return _("At least %(times)s of:", times=times)
        case AtMost(times=times):
            return _("At most %(times)s of:", times=times)
        case InHole(hole=hole):
            return _("In hole %(hole)s:", hole=hole)
        case NotInHole(hole=hole):
            return _("Not in hole %(hole)s:", hole=hole)
