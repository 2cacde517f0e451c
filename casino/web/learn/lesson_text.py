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
_DOUBLE_A_WEAK_DEALER = lazy_gettext(
    "From a low card the dealer often goes over 21, while one card cannot take you over. "
    "That puts you ahead, so a second bet pays."
)
_NO_RISK = lazy_gettext("No card can take these hands over 21, so a draw can only help.")
# A lesson shows the reason for each move that its rule has at the learner's table. None names the
# dealer's cards exactly, unless they are the same at every table.
REASONS = {
    Subject.WEAK_DEALER: {
        Move.STAND: lazy_gettext(
            "The dealer must draw until reaching 17, and from a low card goes over 21 about four "
            "times in ten. If you go over first, you lose even then. So leave the risk to the "
            "dealer."
        ),
    },
    Subject.STRONG_DEALER: {
        Move.HIT: lazy_gettext(
            "From a high card the dealer ends on 17 to 21 at least seven times in ten, and each "
            "of those beats you. You will lose most of these hands either way, but drawing loses "
            "fewer."
        ),
    },
    Subject.TWELVE: {
        Move.STAND: lazy_gettext(
            "Standing on 12 wins only if the dealer goes over 21, and these are the cards from "
            "which that happens most."
        ),
        Move.HIT: lazy_gettext(
            "Against the rest a draw is the smaller risk: only a card worth 10 takes 12 over 21."
        ),
    },
    Subject.TEN_AND_ELEVEN: {
        Move.DOUBLE: lazy_gettext(
            "Four cards in 13 are worth 10, and any of them gives you 20 or 21. You win these "
            "hands more often than you lose them, so this is the time to bet more."
        ),
        Move.HIT: lazy_gettext(
            "Against the dealer's best cards that lead shrinks or is gone. A hit costs nothing, "
            "and lets you draw again."
        ),
    },
    Subject.LOW_HANDS: {Move.DOUBLE: _DOUBLE_A_WEAK_DEALER, Move.HIT: _NO_RISK},
    Subject.HIGH_HANDS: {
        Move.STAND: lazy_gettext(
            "Most cards would take a hard 17 or more over 21, so drawing loses more even when "
            "you are behind. A soft 19 or 20 is already a strong hand."
        ),
    },
    Subject.SOFT_HANDS: {
        Move.DOUBLE: _DOUBLE_A_WEAK_DEALER,
        Move.HIT: lazy_gettext(
            "Never stand on soft 17 or less: it wins only if the dealer goes over 21. "
            "A draw is safe, because your ace can drop to 1."
        ),
    },
    Subject.SOFT_18: {
        Move.DOUBLE: _DOUBLE_A_WEAK_DEALER,
        Move.HIT: lazy_gettext(
            "18 feels good, but it is behind the dealer's best cards. A draw is safe, because "
            "your ace can drop to 1."
        ),
        Move.STAND: lazy_gettext(
            "Against the rest 18 holds its own, and only an ace, 2 or 3 would improve it."
        ),
    },
    Subject.ACES_AND_EIGHTS: {
        Move.SPLIT: lazy_gettext(
            "Two aces make a poor 12, but each alone starts from 11. Two 8s make 16, the worst "
            "total, but each alone often grows into 18."
        ),
    },
    Subject.SMALL_PAIRS: {
        Move.SPLIT: lazy_gettext(
            "These pairs make poor totals. Against a weak card it pays to start again with two "
            "hands, since both can win when the dealer goes over 21."
        ),
        Move.HIT: lazy_gettext(
            "Elsewhere a split only turns one weak hand into two, with twice the money at risk."
        ),
    },
    Subject.NINES: {
        Move.SPLIT: lazy_gettext(
            "18 is only a middling hand. A lone 9 often grows into 19, and you have two of them."
        ),
        Move.STAND: lazy_gettext(
            "Against the dealer's best cards each 9 would start behind, so do not add a bet."
        ),
    },
    Subject.SURRENDER: {
        Move.SURRENDER: lazy_gettext(
            "These hands win only about one time in four, so playing them out costs more than "
            "half your bet on average. Every other hand is worth playing."
        ),
    },
    Subject.INSURANCE: {
        Move.DECLINE: lazy_gettext(
            "It pays 2 to 1, so it must win one time in three to break even, but only tens and "
            "pictures win it: four cards in 13. A good hand of your own does not change that. "
            "“Even money” on a blackjack is the same bet."
        ),
    },
}
PAIRS_KEPT_TOGETHER = {
    RowName(Section.PAIRS, "5,5"): lazy_gettext(
        "Never split 5s: they are a good 10 together, and two poor hands apart."
    ),
    RowName(Section.PAIRS, "10,10"): lazy_gettext("Never split tens: 20 is too good to break up."),
}
AGAINST = lazy_gettext("You play against the card that the dealer shows. J, Q and K count 10.")
# A lesson shows the first of these that it has.
KINDS_OF_HAND = {
    Section.SOFT: lazy_gettext(
        "A hand is soft while an ace in it counts 11: ace and 6 is soft 17. Any other is hard."
    ),
    Section.HARD: lazy_gettext(
        "A rule that does not say “soft” is for hands with no ace that counts 11."
    ),
}
PAIRS_ARE_APART = lazy_gettext("Pairs have rules of their own.")
MEANINGS = {
    Move.HIT: lazy_gettext("To hit is to take another card."),
    Move.STAND: lazy_gettext("To stand is to take no more cards."),
    Move.DOUBLE: lazy_gettext("To double is to add a second bet and take exactly one more card."),
    Move.SPLIT: lazy_gettext(
        "To split is to play a pair as two hands, with a second bet on the new one."
    ),
    Move.SURRENDER: lazy_gettext("To surrender is to give up the hand and get half your bet back."),
    Move.DECLINE: lazy_gettext(
        "Insurance is a side bet, offered when the dealer shows an ace, that the dealer has "
        "blackjack."
    ),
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
