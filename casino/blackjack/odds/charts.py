"""A table's strategy chart, and the move that it gives for any hand."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import ClassVar, NamedTuple

from cachetools import LRUCache, cached

from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, Total, total_of_values
from casino.blackjack.odds.openings import (
    BLACKJACK,
    HANDS,
    Opening,
    TwoCards,
    all_openings,
    is_pair,
)
from casino.blackjack.rules import PRESETS, Move, Pays, Rules

CHARTS_FILE = Path(__file__).with_name("charts.json")
CHARTS_KEPT = 128
CHART_ORDER = (*range(2, TEN + 1), ACE)


class Section(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"


class RowName(NamedTuple):
    section: Section
    label: str  # "16", "A,7" or "8,8"


@dataclass(frozen=True)
class Cell:
    best: Move
    otherwise: Move | None = None  # for when a double or surrender is not allowed


@dataclass(frozen=True)
class ChartRow:
    label: str
    cells: tuple[Cell, ...]  # against the upcards in CHART_ORDER


@dataclass(frozen=True)
class Chart:
    UPCARDS: ClassVar = CHART_ORDER

    hard: tuple[ChartRow, ...]
    soft: tuple[ChartRow, ...]
    pairs: tuple[ChartRow, ...]  # empty where the table has no split

    @property
    def sections(self) -> dict[Section, tuple[ChartRow, ...]]:
        """Those that have rows."""
        everything = {Section.HARD: self.hard, Section.SOFT: self.soft, Section.PAIRS: self.pairs}
        return {section: rows for section, rows in everything.items() if rows}

    def cell(self, row: RowName, upcard: int) -> Cell:
        cells = next(each.cells for each in self.sections[row.section] if each.label == row.label)
        return cells[CHART_ORDER.index(upcard)]


def strategy_chart(rules: Rules) -> Chart:
    """A preset's chart is read from a file. Any other takes a fraction of a second, once."""
    return stored_chart(rules) or derive_chart(rules_for_chart(rules))


def stored_chart(rules: Rules) -> Chart | None:
    """The chart, if these rules share it with a preset and so it needs no work."""
    return _preset_charts().get(rules_for_chart(rules))


@lru_cache(maxsize=CHARTS_KEPT)
def rules_for_chart(rules: Rules) -> Rules:
    """The same value for all tables that differ only in rules which change no move."""
    return replace(rules, dealt=0, pays=Pays.EVEN, insurance=False)


def chart_move(rules: Rules, hand: Sequence[int], upcard: int, moves: Collection[Move]) -> Move:
    """Which of the legal `moves` the table's chart gives for a hand of any number of cards."""
    if Move.DECLINE in moves:
        return Move.DECLINE
    chart = strategy_chart(rules)
    for may_split in (Move.SPLIT in moves, False):
        if row := chart_row(hand, may_split):
            cell = chart.cell(row, upcard)
            for move in (cell.best, cell.otherwise):
                if move and move in moves:
                    return move
    return Move.STAND  # at 21, and with split aces that are not to be split again


def chart_row(hand: Sequence[int], may_split: bool) -> RowName | None:
    """The row for these values. A hand of 21 or more has no decision, and so no row."""
    total = total_of_values(tuple(hand))
    if total.points >= BEST_TOTAL:
        return None
    if may_split and is_pair(tuple(hand)):
        return RowName(Section.PAIRS, _label(hand[0], hand[1]))
    return _row_for_total(total)


_derived: LRUCache[Rules, Chart] = LRUCache(CHARTS_KEPT)
_derived_lock = Lock()


def keep_chart(rules: Rules, chart: Chart) -> None:
    """Take in a chart that another process has worked out."""
    with _derived_lock:
        _derived[rules_for_chart(rules)] = chart


@cached(_derived, key=lambda rules: rules, lock=_derived_lock)
def derive_chart(rules: Rules) -> Chart:
    openings = all_openings(rules)
    splits = Move.SPLIT in rules.moves

    def row(label: str, hands: list[TwoCards], may_split: bool) -> ChartRow:
        by_upcard = ([openings[hand, upcard] for hand in hands] for upcard in CHART_ORDER)
        return ChartRow(label, tuple(_cell(alike, may_split) for alike in by_upcard))

    by_total: defaultdict[Total, list[TwoCards]] = defaultdict(list)
    for hand in HANDS:
        if hand != BLACKJACK:
            by_total[total_of_values(hand)].append(hand)
    hard: list[ChartRow] = []
    soft: list[ChartRow] = []
    for total, hands in sorted(by_total.items()):
        # A pair with a row of its own has no say here, unless nothing else makes the total.
        counted = [hand for hand in hands if not (splits and is_pair(hand))] or hands
        label = _row_for_total(total).label
        (soft if total.soft else hard).append(row(label, counted, may_split=False))
    pairs = [row(_label(v, v), [(v, v)], may_split=True) for v in CHART_ORDER if splits]
    return Chart(tuple(hard), tuple(soft), tuple(pairs))


def _cell(openings: list[Opening], may_split: bool) -> Cell:
    """The move that does best over these hands, each weighed by its chance."""

    def worth(move: Move) -> float:
        return sum(chance * gains[move] for chance, gains in openings)

    moves = (move for move in openings[0].gains if may_split or move is not Move.SPLIT)
    best, *others = sorted(moves, key=worth, reverse=True)
    first_moves_only = (Move.DOUBLE, Move.SURRENDER)
    if best in first_moves_only:
        return Cell(best, next(move for move in others if move not in first_moves_only))
    return Cell(best)


def _row_for_total(total: Total) -> RowName:
    if total.soft:
        return RowName(Section.SOFT, _label(ACE, total.points - (ACE + TEN)))
    return RowName(Section.HARD, str(total.points))


def _label(*values: int) -> str:
    return ",".join("A" if value == ACE else str(value) for value in values)


@cache
def _preset_charts() -> dict[Rules, Chart]:
    stored = json.loads(CHARTS_FILE.read_text(encoding="utf-8"))
    return {
        rules_for_chart(PRESETS[name]): Chart(
            *(_read_rows(chart.get(part, {})) for part in Section)
        )
        for name, chart in stored.items()
    }


def _read_rows(rows: dict[str, str]) -> tuple[ChartRow, ...]:
    return tuple(
        ChartRow(label, tuple(Cell(*map(Move, cell.split("/"))) for cell in cells.split()))
        for label, cells in rows.items()
    )
