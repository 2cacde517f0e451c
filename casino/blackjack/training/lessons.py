"""A table's chart as a dozen short lessons: each a rule, its exceptions, and a few cards.

Every move is read from the chart, so the lessons are right for any rules.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from casino.blackjack import odds
from casino.blackjack.cards import ACE
from casino.blackjack.odds import CHART_ORDER, Chart, RowName
from casino.blackjack.rules import Move, Rules
from casino.blackjack.training import gaps
from casino.blackjack.training.deck import DECKS_KEPT, Deck, Flashcard, deck_for, insurance_card
from casino.blackjack.training.syllabus import Region, Subject, regions

# A lesson asks every card at an edge of its rule, and others until it has this many.
FEWEST_KEY_CARDS = 10

# Moves by their row and upcard.
Cells = Mapping[tuple[RowName, int], Move]


class Line(NamedTuple):
    """One sentence of a lesson: make this move with these hands against these cards."""

    move: Move
    rows: tuple[RowName, ...]
    upcards: tuple[int, ...]

    def covers(self, row: RowName, upcard: int) -> bool:
        return row in self.rows and upcard in self.upcards


@dataclass(frozen=True)
class Lesson:
    subject: Subject
    rule: tuple[Line, ...]
    otherwise: Line | None = None  # for the lesson's hands that the rule leaves out
    exceptions: tuple[Line, ...] = ()
    if_not_allowed: tuple[Line, ...] = ()  # in place of a double or a surrender
    cards: Deck = ()  # no card is in two lessons
    key_cards: Deck = ()  # those that the lesson asks
    saves: float = 0  # in bets for each round

    @property
    def lines(self) -> tuple[Line, ...]:
        """The first that covers a hand gives its move."""
        return (*self.exceptions, *self.rule, *filter(None, [self.otherwise]))

    def move_for(self, row: RowName, upcard: int) -> Move | None:
        return next((line.move for line in self.lines if line.covers(row, upcard)), None)


@dataclass(frozen=True)
class Path:
    """A table's lessons, from the one that saves the most money to the one that saves least."""

    rules: Rules
    lessons: tuple[Lesson, ...]
    prices: Mapping[str, gaps.Price]  # by cell

    @property
    def cards(self) -> Deck:
        return tuple(card for lesson in self.lessons for card in lesson.cards)

    def lesson_on(self, subject: str | None) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson.subject == subject), None)


@lru_cache(maxsize=DECKS_KEPT)
def path_for(rules: Rules) -> Path:
    chart, deck, prices = odds.strategy_chart(rules), deck_for(rules), gaps.prices(rules)
    surrenders = tuple(card for card in deck if card.move is Move.SURRENDER)
    others = tuple(card for card in deck if card.move is not Move.SURRENDER)
    lessons = [
        _lesson(subject, region, chart, others) for subject, region in regions(rules).items()
    ]
    if surrenders:
        lessons.append(_surrender_lesson(chart, surrenders))
    if rules.insurance:
        card = insurance_card()
        rule = (Line(card.move, (), (ACE,)),)
        lessons.append(Lesson(Subject.INSURANCE, rule, cards=(card,), key_cards=(card,)))
    priced = (
        replace(lesson, saves=sum(prices[card.cell].unlearnt for card in lesson.cards))
        for lesson in lessons
    )
    return Path(rules, tuple(sorted(priced, key=lambda lesson: -lesson.saves)), prices)


def _lesson(subject: Subject, region: Region, chart: Chart, deck: Deck) -> Lesson:
    cells = {(row, up): chart.cell(row, up).best for row in region.rows for up in region.upcards}
    usual = Line(region.usual, region.rows, region.upcards)
    named = tuple(line for move in region.named for line in _lines(_unbroken(cells, move)))
    lesson = Lesson(subject, named or (usual,))
    if not all(lesson.move_for(*cell) for cell in cells):
        lesson = replace(lesson, otherwise=usual)
    exceptions = {cell: move for cell, move in cells.items() if lesson.move_for(*cell) is not move}
    cards = tuple(card for card in deck if (card.row, card.upcard) in cells)
    return replace(
        lesson,
        exceptions=_lines(exceptions),
        if_not_allowed=_if_not_allowed(chart, cards),
        cards=cards,
        key_cards=_key_cards(chart, cards),
    )


def _surrender_lesson(chart: Chart, cards: Deck) -> Lesson:
    rule = _lines({(card.row, card.upcard): card.move for card in cards})
    instead = _if_not_allowed(chart, cards)
    return Lesson(Subject.SURRENDER, rule, if_not_allowed=instead, cards=cards, key_cards=cards)


def _unbroken(cells: Cells, move: Move) -> Cells:
    """In each row, all from the first cell with this move to the last. A gap is an exception."""
    places: defaultdict[RowName, list[int]] = defaultdict(list)
    for (row, upcard), its_move in cells.items():
        if its_move is move:
            places[row].append(CHART_ORDER.index(upcard))
    return {
        (row, upcard): move
        for row, found in places.items()
        for upcard in CHART_ORDER[min(found) : max(found) + 1]
    }


def _lines(cells: Cells) -> tuple[Line, ...]:
    """Rows that make one move against the same cards share a line."""
    upcards: defaultdict[tuple[RowName, Move], list[int]] = defaultdict(list)
    for (row, upcard), move in cells.items():
        upcards[row, move].append(upcard)
    rows: defaultdict[tuple[Move, tuple[int, ...]], list[RowName]] = defaultdict(list)
    for (row, move), against in upcards.items():
        rows[move, tuple(against)].append(row)
    return tuple(Line(move, tuple(alike), against) for (move, against), alike in rows.items())


def _if_not_allowed(chart: Chart, cards: Deck) -> tuple[Line, ...]:
    """A row that has one such move throughout is said without the dealer's cards."""
    by_row: defaultdict[RowName, dict[int, Move]] = defaultdict(dict)
    for card in cards:
        if move := chart.cell(card.row, card.upcard).otherwise:
            by_row[card.row][card.upcard] = move
    cells: dict[tuple[RowName, int], Move] = {}
    for row, moves in by_row.items():
        first, *others = set(moves.values())
        said = moves if others else dict.fromkeys(CHART_ORDER, first)
        cells |= {(row, upcard): move for upcard, move in said.items()}
    return _lines(cells)


def _key_cards(chart: Chart, cards: Iterable[Flashcard]) -> Deck:
    def is_at_an_edge(card: Flashcard) -> bool:
        place = CHART_ORDER.index(card.upcard)
        beside = CHART_ORDER[max(0, place - 1) : place + 2]
        return any(chart.cell(card.row, upcard).best is not card.move for upcard in beside)

    # The checksum scatters the others over the lesson, in the same way at every table.
    scattered = sorted(cards, key=lambda card: (not is_at_an_edge(card), crc32(card.cell.encode())))
    return tuple(scattered[: max(FEWEST_KEY_CARDS, sum(map(is_at_an_edge, scattered)))])
