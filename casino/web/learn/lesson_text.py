"""A lesson in words. Its hands and cards come from the chart, and its reasons from here."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from casino.blackjack.cards import BEST_TOTAL
from casino.blackjack.odds import CHART_ORDER, RowName, Section, opening
from casino.blackjack.rationale import Rationale, rationale_for
from casino.blackjack.rules import Move
from casino.blackjack.training.lessons import Lesson, Line, Path
from casino.blackjack.training.syllabus import POINTS, Subject
from casino.web.blackjack import reason_text
from casino.web.blackjack.advice_text import pair_name
from casino.web.core.formats import all_of
from casino.web.core.words import Text, _, lazy_gettext, lazy_pgettext, sentences
from casino.web.learn.lesson_reasons import (
    AGAINST,
    KINDS_OF_HAND,
    MEANINGS,
    PAIRS_ARE_APART,
    PAIRS_KEPT_TOGETHER,
    REASONS,
)

TITLES = {
    Subject.WEAK_DEALER: lazy_gettext("13 to 16 against a low card"),
    Subject.STRONG_DEALER: lazy_gettext("13 to 16 against a high card"),
    Subject.TWELVE: lazy_gettext("12, the close call"),
    Subject.TEN_AND_ELEVEN: lazy_gettext("Doubling 10 and 11"),
    Subject.LOW_HANDS: lazy_gettext("Low hands"),
    Subject.HIGH_HANDS: lazy_gettext("High hands"),
    Subject.SOFT_HANDS: lazy_gettext("Soft 17 or less"),
    Subject.SOFT_18: lazy_gettext("Soft 18"),
    Subject.ACES_AND_EIGHTS: lazy_gettext("Pairs of aces and 8s"),
    Subject.SMALL_PAIRS: lazy_gettext("Small pairs"),
    Subject.NINES: lazy_gettext("A pair of 9s"),
    Subject.SURRENDER: lazy_pgettext("lesson", "When to surrender"),
    Subject.INSURANCE: lazy_pgettext("lesson", "Insurance"),
}
_AGAINST_SOME = {
    # Translators: In these rules, hands is like "13 to 16", "soft 18" or "A+A and 8+8", and
    # cards is the dealer's, like "2 to 6" or "10 and ace".
    Move.HIT: lazy_gettext("Hit %(hands)s against %(cards)s."),
    Move.STAND: lazy_gettext("Stand on %(hands)s against %(cards)s."),
    Move.DOUBLE: lazy_gettext("Double %(hands)s against %(cards)s."),
    Move.SPLIT: lazy_gettext("Split %(hands)s against %(cards)s."),
    Move.SURRENDER: lazy_gettext("Surrender %(hands)s against %(cards)s."),
    Move.DECLINE: lazy_gettext("Never take insurance."),
}
_AGAINST_ALL = _AGAINST_SOME | {
    Move.HIT: lazy_gettext("Hit %(hands)s."),
    Move.STAND: lazy_gettext("Stand on %(hands)s."),
    Move.DOUBLE: lazy_gettext("Always double %(hands)s."),
    Move.SPLIT: lazy_gettext("Split %(hands)s."),
}
_OTHERWISE = {
    Move.HIT: lazy_gettext("Otherwise, hit."),
    Move.STAND: lazy_gettext("Otherwise, stand."),
}
_OTHERWISE_WITH_HANDS = _OTHERWISE | {
    Move.HIT: lazy_gettext("Otherwise, hit %(hands)s."),
}
_LOWEST_HARD_TOTAL = 4
_SHORTEST_RANGE = 3  # two in a row read better as "5 and 6"


class Departure(NamedTuple):
    """An exception to a lesson's rule."""

    rule: str
    reason: str


class Meanings(NamedTuple):
    """What a beginner needs to know of a lesson's words. Those new on the path are shown first."""

    new: str
    met_before: str


def sentence(line: Line) -> str:
    wording = _AGAINST_ALL if line.upcards == CHART_ORDER else _AGAINST_SOME
    return str(wording[line.move]) % {"hands": _hands(line.rows), "cards": _cards(line.upcards)}


def rule(lesson: Lesson) -> list[str]:
    said = [sentence(line) for line in lesson.rule]
    if rest := lesson.otherwise:
        names_every_hand = {row for line in lesson.rule for row in line.rows} == set(rest.rows)
        wording = _OTHERWISE if names_every_hand else _OTHERWISE_WITH_HANDS
        said.append(str(wording[rest.move]) % {"hands": _hands(rest.rows)})
    return said


def reasons(lesson: Lesson) -> list[Text]:
    moves = dict.fromkeys(line.move for line in lesson.lines if line not in lesson.exceptions)
    rows = {card.row for card in lesson.cards}
    return [
        *(REASONS[lesson.subject][move] for move in moves),
        *(reason for row, reason in PAIRS_KEPT_TOGETHER.items() if row in rows),
    ]


def exceptions(path: Path, lesson: Lesson) -> list[Departure]:
    """Those that rest on one idea go together, with the coach's reason for their first hand."""
    by_idea: dict[Rationale, Departure] = {}
    for line in lesson.exceptions:
        card = next(card for card in path.cards if line.covers(card.row, card.upcard))
        moves = opening(path.rules, card.hands[0], card.upcard).moves
        decision = (path.rules, card.hands[0], card.upcard, line.move, moves)
        idea = rationale_for(*decision)
        so_far = by_idea.get(idea) or Departure("", reason_text.reason(*decision))
        by_idea[idea] = so_far._replace(rule=sentences(so_far.rule, sentence(line)))
    return list(by_idea.values())


def if_not_allowed(lesson: Lesson) -> str:
    return sentences(*map(sentence, lesson.if_not_allowed))


def meanings(path: Path, lesson: Lesson) -> Meanings:
    earlier = path.lessons[: path.lessons.index(lesson)]
    met = {meaning for other in earlier for meaning in _meanings(path, other)}
    needed = _meanings(path, lesson)
    return Meanings(
        new=sentences(*(meaning for meaning in needed if meaning not in met)),
        met_before=sentences(*(meaning for meaning in needed if meaning in met)),
    )


def _meanings(path: Path, lesson: Lesson) -> list[str]:
    moves = {line.move for line in lesson.lines}
    sections = {row.section for line in lesson.lines for row in line.rows}
    kind = next((kind for kind in KINDS_OF_HAND if kind in sections), None)
    names_cards = any(line.rows and line.upcards != CHART_ORDER for line in lesson.rule)
    leaves_out_pairs = Move.SPLIT in path.rules.moves and sections == {Section.HARD}
    needed = [
        AGAINST if names_cards else None,
        KINDS_OF_HAND[kind] if kind else None,
        PAIRS_ARE_APART if leaves_out_pairs else None,
        *(meaning for move, meaning in MEANINGS.items() if move in moves),
    ]
    return [str(meaning) for meaning in needed if meaning]


def _hands(rows: Sequence[RowName]) -> str:
    hard, soft = (
        _runs([POINTS[row] for row in rows if row.section is section])
        for section in (Section.HARD, Section.SOFT)
    )
    names = [name for run in hard for name in _totals(run)]
    if soft:
        # Translators: A hand with no ace that counts 11. The value is like "17 or more".
        names = [_("hard %(totals)s", totals=name) for name in names]
        totals = all_of(name for run in soft for name in _totals(run))
        # Translators: A hand with an ace that counts 11. The value is like "18" or "13 to 17".
        names.append(_("soft %(totals)s", totals=totals))
    names += [pair_name(row) for row in rows if row.section is Section.PAIRS]
    return all_of(names)


def _totals(run: list[int]) -> list[str]:
    if len(run) > 1 and run[-1] == BEST_TOTAL - 1:
        return [_("%(total)s or more", total=run[0])]
    if run[0] == _LOWEST_HARD_TOTAL:
        return [_("%(total)s or less", total=run[-1])]
    return _as_range([str(total) for total in run])


def _cards(upcards: Sequence[int]) -> str:
    """The ace comes last, and is never the end of a range."""
    named = ([reason_text.value_name(upcard) for upcard in run] for run in _runs(upcards))
    return all_of(name for run in named for name in _as_range(run))


def _as_range(names: list[str]) -> list[str]:
    if len(names) < _SHORTEST_RANGE:
        return names
    # Translators: A range of totals or cards, such as "13 to 16" or "2 to 6".
    return [_("%(first)s to %(last)s", first=names[0], last=names[-1])]


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    """Those that follow one another without a gap."""
    together = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    return [[number for _place, number in run] for _gap, run in together]
