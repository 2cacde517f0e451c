"""A code, its size and the notes beside it, as a form sends them."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from werkzeug.datastructures import MultiDict

from casino.mastermind.codes import letter_or_blank, parse_guess, parse_holes
from casino.mastermind.feedback import History
from casino.mastermind.rules import PRESETS, Code, Rules
from casino.mastermind.rules import SIZES as SIZES
from casino.mastermind.rules import rules_as_fields as rules_as_fields
from casino.mastermind.solo import Notes
from casino.refusal import BadInput
from casino.web.core import forms
from casino.web.mastermind.text import vocabulary

_HOLES_READ = 8  # more than any board has, so that an extra peg is refused and not dropped
_NO_NOTES = Notes()


class Repeat(Enum):
    ALREADY_PLAYED = auto()


def sent_code(rules: Rules, name: str = "guess") -> Code:
    """Typed as text in the field `name`, or else chosen hole by hole."""
    holes = [forms.field(f"peg{number}") for number in range(1, _HOLES_READ + 1)]
    if forms.word(name) or not any(holes):
        return parse_guess(rules, forms.field(name), vocabulary())
    extra = [hole for hole in holes[rules.pegs :] if hole]
    return parse_holes(rules, holes[: rules.pegs] + extra, vocabulary())


def chooser_fields(rules: Rules, refused: Mapping[str, str] | None) -> dict[str, str]:
    """What the chooser of sizes shows: these rules, under whichever of its fields were refused."""
    fields = {
        "variant": replace(rules, hard=False).name or "custom",
        "own_pegs": str(rules.pegs),
        "own_colours": str(rules.colours),
        "own_repeats": "yes" if rules.repeats else "no",
        "own_rows": str(rules.rows),
        "hard": "yes" if rules.hard else "no",
    }
    if not refused:
        return fields
    sent = {name: refused[name] for name in fields if name in refused}
    is_offered = sent.get("variant") in (*PRESETS, "custom")
    return fields | {"hard": "no"} | sent | ({} if is_offered else {"variant": "classic"})


def warn_of_repeat(rows: History, code: Code) -> None:
    """Refuse a repeated guess once, if the form asks for that by having `warned_of`.

    The page that shows the warning puts the guess in that field, so sending it again plays it.
    """
    if forms.fields().get("warned_of") in (None, forms.field("guess") or code):
        return
    for number, row in enumerate(rows, 1):
        if row.guess == code:
            raise BadInput(Repeat.ALREADY_PLAYED, row=number)


def sent_notes(fields: MultiDict[str, str], rules: Rules, kept: Notes = _NO_NOTES) -> Notes:
    """`kept`, with whichever of the half-filled row and the marks came in these fields."""
    holes = range(1, rules.pegs + 1)
    if any(f"peg{hole}" in fields for hole in holes):
        also = vocabulary()
        draft = (letter_or_blank(rules, fields.get(f"peg{hole}", ""), also) for hole in holes)
        kept = replace(kept, draft=tuple(draft))
    if "has_marks" not in fields:  # a form with no box ticked sends nothing else to tell it by
        return kept

    def ticked(name: str) -> str:
        return "".join(letter for letter in rules.letters if letter in fields.getlist(name))

    held = tuple(hole for hole in holes if str(hole) in fields.getlist("held"))
    return Notes(kept.draft, held, ticked("crossed_out"), ticked("certain"))
