"""The solver in words: a game's review, a puzzle's proof, and answers that fit no code."""

from collections.abc import Collection, Iterable, Sequence

from casino.mastermind.coach import DECIMALS, Grade, Reckoning, RowReview, costliest
from casino.mastermind.facts import Absent, InHole, NotInHole, Present
from casino.mastermind.feedback import History
from casino.mastermind.proofs import AtMost, Clue, Fact
from casino.mastermind.solver.slips import Diagnosis
from casino.web.core import formats
from casino.web.core.words import _, lazy_pgettext, ngettext, pgettext, sentences
from casino.web.mastermind.text import black_pegs, white_pegs

NOTICEABLE_LUCK = 0.5  # guesses
_GRADE_NAMES = {
    Grade.BEST: lazy_pgettext("grade of a guess", "Best"),
    Grade.GOOD: lazy_pgettext("grade of a guess", "Good"),
    Grade.SLIP: lazy_pgettext("grade of a guess", "Slip"),
    Grade.MISTAKE: lazy_pgettext("grade of a guess", "Mistake"),
    Grade.WASTED: lazy_pgettext("grade of a guess", "Wasted"),
}


def story(reviews: Sequence[RowReview], reckoning: Reckoning | None) -> str:
    if not reviews:
        return _("The game ended before its first guess.")
    return sentences(_play(reviews), _luck(reckoning) if reckoning else _how_near(reviews[-1]))


def grade_name(grade: Grade, is_exact: bool) -> str:
    """An estimate cannot prove that a guess is the best."""
    if grade is Grade.BEST and not is_exact:
        return pgettext("grade of a guess", "Strong")
    return str(_GRADE_NAMES[grade])


def verdict(review: RowReview, is_exact: bool) -> str:
    if review.grade is Grade.BEST:
        if review.before == 1:
            return _("It was the only code left, and you found it.")
        return _("No guess was better.") if is_exact else _("The solver found nothing better.")
    if review.grade is Grade.GOOD:
        return _("It was very nearly as good as any.")
    ruled_out = _("Row %(row)s had already ruled your guess out.", row=review.contradicts)
    return sentences(_shortcoming(review), ruled_out if review.contradicts else None)


def narrowing(review: RowReview) -> str:
    if review.row.is_win:
        return ngettext(
            "It was one of %(num)s possible code.",
            "It was one of %(num)s possible codes.",
            review.before,
        )
    if review.after == review.before:
        return ngettext(
            "All %(num)s code was still possible.",
            "All %(num)s codes were still possible.",
            review.before,
        )
    return ngettext(
        "It took %(num)s possible code down to %(after)s.",
        "It took %(num)s possible codes down to %(after)s.",
        review.before,
        after=formats.number(review.after),
    )


def cost(review: RowReview) -> str:
    """What a guess gave away, as a cell of the table of figures."""
    costs = []
    if (lost := round(review.lost, DECIMALS)) > 0:
        count, figure = formats.count_like(lost, DECIMALS), formats.number(lost, DECIMALS)
        costs.append(ngettext("%(guesses)s guess", "%(guesses)s guesses", count, guesses=figure))
    if review.chance_lost > 0:
        share = formats.percent(max(review.chance_lost, 0.01))
        costs.append(_("%(share)s of the chance to win", share=share))
    if costs:
        return formats.all_of(costs)
    return _("Almost nothing") if review.lost > 0 else _("Nothing")


def _play(reviews: Sequence[RowReview]) -> str:
    worst = costliest(reviews)
    as_bad = [review.number for review in reviews if review.grade is worst.grade]
    numbers = formats.all_of(as_bad)
    match worst.grade, len(as_bad):
        case Grade.BEST, _:
            return _("The solver could not have chosen better.")
        case Grade.GOOD, _:
            return _("You played well: no guess gave much away.")
        case Grade.SLIP, 1:
            return _("You played well, with one slip at guess %(number)s.", number=worst.number)
        case Grade.SLIP, _:
            return _(
                "You made no real mistake, but guesses %(numbers)s were slips.", numbers=numbers
            )
        case Grade.MISTAKE, _:
            return _("Guess %(number)s was the mistake that cost you most.", number=worst.number)
        case Grade.WASTED, 1:
            return _("Guess %(number)s was a wasted turn.", number=worst.number)
    return _("Guesses %(numbers)s were wasted turns.", numbers=numbers)


def _luck(reckoning: Reckoning) -> str:
    if reckoning.luck >= NOTICEABLE_LUCK:
        return _("Luck was on your side.")
    if reckoning.luck <= -NOTICEABLE_LUCK:
        return _("Luck was against you.")
    return _("Luck played little part.")


def _how_near(last: RowReview) -> str:
    if last.after == 1:
        return _("By the end, your rows fitted only the secret.")
    return ngettext(
        "At the end, %(num)s code still fitted your rows.",
        "At the end, %(num)s codes still fitted your rows.",
        last.after,
    )


def _shortcoming(review: RowReview) -> str:
    if review.before == 1:
        return _("Only one code was left, and this was not it.")
    if review.after == review.before:
        return _("Its pegs could tell you nothing new.")
    if review.grade is Grade.WASTED:
        return _("On the last row, only a guess that could be the secret can win.")
    if review.chance_lost > 0:
        return _("Another guess gave a better chance of winning in the rows left.")
    if review.grade is Grade.MISTAKE:
        return _("Another guess was likely to find the code much sooner.")
    return _("Another guess was likely to find the code a little sooner.")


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


def where_to_look(diagnosis: Diagnosis) -> str:
    if not diagnosis.suspects:
        return _("More than one row must have the wrong pegs.")
    rows = formats.one_of(diagnosis.suspects)
    return _("Changing the pegs in row %(rows)s would make them all fit.", rows=rows)


def would_fit(answers: Collection[tuple[int, int]]) -> str:
    pairs = (formats.all_of((black_pegs(black), white_pegs(white))) for black, white in answers)
    return _("The other rows would fit %(pegs)s here.", pegs=formats.one_of(pairs))
