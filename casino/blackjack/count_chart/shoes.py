"""The table's chart played out on three shoes: one at a low count, a fresh one, one at a high.

Under a fixed strategy every chance and gain changes smoothly with the count, so a parabola through
the three gives it at any other. Gains mean what they do in the odds package.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from casino.blackjack import odds
from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, VALUES, Counts, Total, total_of_values
from casino.blackjack.odds import Position, RowName
from casino.blackjack.odds.draws import NO_CARDS, all_draws
from casino.blackjack.odds.openings import BLACKJACK, Opening, TwoCards, all_openings
from casino.blackjack.odds.position import Flags, Floats, Integers
from casino.blackjack.odds.tree import Tree, grow_along
from casino.blackjack.odds.values import SURRENDER_VALUE
from casino.blackjack.rules import Move, Rules
from casino.blackjack.training import hi_lo

TAGS = np.array([hi_lo.TAGS[value] for value in VALUES])
RANKS = np.array([4 if value == TEN else 1 for value in VALUES])  # how many have each value
COUNT_OF_A_SWAP = 10  # for one card of each low rank, swapped for one of each high rank
SWAPS_FOR_A_DECK = 0.7  # which puts the outer shoes near true counts of -7 and +7
MOST_CARDS_PLAYED_OUT = 5
FRESH = 1  # the middle one of the three shoes
CLEARLY_WORSE = 0.1  # in bets; a move this far behind in all three is no index play
HIT_OR_STAND = (Move.STAND, Move.HIT)


class Choice(NamedTuple):
    """Leaving the chart's move for another, in one cell."""

    row: RowName | None  # None is insurance
    upcard: int
    chart: Move
    other: Move


class Hands(NamedTuple):
    """The sets of cards with which a choice comes up."""

    seen: Integers  # [hand, value]: its cards and the upcard
    chances: Floats  # [shoe, hand]: that a round comes to it
    gains: Floats  # [shoe, hand]: of the other move over the chart's


class Shoes:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.size = rules, len(rules.full_shoe)
        swaps = round(SWAPS_FOR_A_DECK * hi_lo.decks_in(self.size))
        self.outer_running_count = swaps * COUNT_OF_A_SWAP
        self.counts: list[Counts] = [
            tuple((rules.full_counts - side * swaps * TAGS * RANKS).tolist()) for side in (-1, 0, 1)
        ]
        self.round_values = np.zeros(len(self.counts))
        self.choices: defaultdict[Choice, list[Hands]] = defaultdict(list)
        openings = all_openings(rules)
        for upcard in VALUES:
            self._play_against(upcard, openings)
        if rules.insurance:
            self._add_insurance()

    def chart_edge(self, true_counts: Floats) -> Floats:
        """The value of a round that begins at each count, by the chart alone."""
        return self._between(self.round_values, true_counts * hi_lo.decks_in(self.size))

    def gain(self, choice: Choice, true_counts: Floats) -> Floats:
        """What the choice adds to a round, at each count that includes the hand and the upcard."""
        seen, chances, gains = zip(*self.choices[choice], strict=True)
        cards = np.concatenate(seen)
        decks_unseen = (self.size - cards.sum(axis=1)) / hi_lo.CARDS_IN_A_DECK
        before_the_deal = true_counts[:, None] * decks_unseen - cards @ TAGS
        chance = self._between(np.hstack(chances), before_the_deal).clip(min=0)
        gain: Floats = np.vecdot(chance, self._between(np.hstack(gains), before_the_deal))
        return gain

    def is_ever_close(self, choice: Choice) -> bool:
        return any(hands.gains.max() > -CLEARLY_WORSE for hands in self.choices[choice])

    def _between(self, by_shoe: Floats, running_counts: Floats) -> Floats:
        low, fresh, high = by_shoe
        x = running_counts / self.outer_running_count
        values: Floats = fresh + x * (high - low) / 2 + x**2 * ((high + low) / 2 - fresh)
        return values

    def _play_against(self, upcard: int, openings: Mapping[tuple[TwoCards, int], Opening]) -> None:
        strategy = _chart_strategy(self.rules, upcard)
        by_shoe = [_AgainstUpcard(self.rules, shoe, upcard, strategy) for shoe in self.counts]
        for hand, rows in _hands_that_play_alike():
            chances = np.array([against.chances[rows] for against in by_shoe])
            reached = chances.any(axis=0)
            if not reached.any():
                continue
            chances, rows = chances[:, reached], rows[reached]
            moves = _moves(self.rules, hand, upcard)
            chart = odds.chart_move(self.rules, hand, upcard, moves)
            gains = {
                move: np.array([against.gain(move, hand, rows) for against in by_shoe])
                for move in moves
            }
            if len(hand) == 2:
                losses = np.array([[against.loss_at_the_check(hand)] for against in by_shoe])
                gains = {move: gain - losses for move, gain in gains.items()}
                if Move.SPLIT in moves:
                    # Exact splits would be most of the work, so only the change is estimated.
                    exact = openings[(hand[0], hand[1]), upcard].gains[Move.SPLIT]
                    gains[Move.SPLIT] += exact - gains[Move.SPLIT][FRESH]
                self.round_values += (chances * gains[chart])[:, 0]
            row = odds.chart_row(hand, may_split=Move.SPLIT in moves)
            seen = all_draws().counts[rows] + (np.array(VALUES) == upcard)
            for other in moves:
                if other is not chart:
                    hands = Hands(seen, chances, gains[other] - gains[chart])
                    self.choices[Choice(row, upcard, chart, other)].append(hands)

    def _add_insurance(self) -> None:
        chances, gains = [], []
        for shoe in self.counts:
            unseen = self.rules.left_in(shoe, (ACE,))
            offer = Position(self.rules, (), ACE, unseen, (Move.INSURE, Move.DECLINE))
            chances.append([shoe[ACE - 1] / self.size])
            gains.append([odds.move_values(offer)[Move.INSURE]])
        seen = np.array([[int(value == ACE) for value in VALUES]])
        choice = Choice(None, ACE, Move.DECLINE, Move.INSURE)
        self.choices[choice].append(Hands(seen, np.array(chances), np.array(gains)))


class _Strategy(NamedTuple):
    """The chart, as flags on the rows of a tree."""

    takes_a_card: Flags  # in a round that is played from the deal
    hits: Flags  # where it can only hit or stand
    doubles: Flags  # after a split


class _AgainstUpcard:
    """Every hand under one upcard from one shoe, as the rows of a tree grown from no cards."""

    def __init__(self, rules: Rules, shoe: Counts, upcard: int, strategy: _Strategy) -> None:
        self.start = Position(rules, (), upcard, rules.left_in(shoe, (upcard,)), ())
        self.tree = tree = _grow(self.start)
        self.chances = _chances_of_rows(tree, strategy.takes_a_card) * shoe[upcard - 1] / sum(shoe)
        hit, double = tree.hit(strategy.hits), tree.double()
        self.gains = {Move.STAND: tree.stand, Move.HIT: hit, Move.DOUBLE: double}
        self.after_a_split = np.select([strategy.doubles, strategy.hits], [double, hit], tree.stand)

    def loss_at_the_check(self, hand: tuple[int, ...]) -> float:
        return 0 if hand == BLACKJACK else 1 - self._opening(hand).play_chance

    def gain(self, move: Move, hand: tuple[int, ...], rows: Integers) -> Floats:
        if move is Move.SURRENDER:
            return np.array([SURRENDER_VALUE * self._opening(hand).play_chance])
        if move is Move.SPLIT:
            return np.array([2 * self._half_a_split(hand[0])])
        if hand == BLACKJACK:
            pays = float(self.start.rules.blackjack_pays)
            return np.array([pays * self._opening(hand).clear_chance])
        return self.gains[move][rows]

    def _opening(self, hand: tuple[int, ...]) -> Position:
        rules, upcard = self.start.rules, self.start.upcard
        return Position(rules, hand, upcard, rules.left_in(self.start.unseen, hand), ())

    def _half_a_split(self, card: int) -> float:
        """As if the other half were back in the shoe, and nothing could be split again."""
        row = self.tree.draws.after[NO_CARDS, card - 1]
        played = self.tree.stand if card == ACE else self.after_a_split
        return float(self.tree.next_card[row] @ played[self.tree.draws.after[row]])


def _grow(start: Position) -> Tree:
    """Long hands are most of the rows and few of the rounds, so each stands like its total."""
    is_short = all_draws().counts.sum(axis=1) <= MOST_CARDS_PLAYED_OUT
    tree = grow_along(start, all_draws(), np.array(start.unseen), may_stand=is_short)
    totals = tree.totals[is_short]
    by_total = np.bincount(totals, tree.stand[is_short]) / np.bincount(totals).clip(min=1)
    return replace(tree, stand=np.where(is_short, tree.stand, by_total[tree.totals]))


def _chart_strategy(rules: Rules, upcard: int) -> _Strategy:
    hits, doubles = np.zeros((2, len(all_draws())), dtype=bool)
    takes_a_card = all_draws().counts.sum(axis=1) < 2
    for hand, rows in _hands_that_play_alike():
        move_among = partial(odds.chart_move, rules, hand, upcard)
        moves = _moves(rules, hand, upcard)
        takes_a_card[rows] = move_among(moves) is Move.HIT
        hits[rows] = move_among(HIT_OR_STAND) is Move.HIT
        if rules.das and Move.DOUBLE in moves:
            doubles[rows] = move_among((*HIT_OR_STAND, Move.DOUBLE)) is Move.DOUBLE
    return _Strategy(takes_a_card, hits, doubles)


def _moves(rules: Rules, hand: tuple[int, ...], upcard: int) -> tuple[Move, ...]:
    return odds.opening(rules, (hand[0], hand[1]), upcard).moves if len(hand) == 2 else HIT_OR_STAND


def _chances_of_rows(tree: Tree, takes_a_card: Flags) -> Floats:
    chances = np.zeros(len(tree.draws) + 1)  # the last is for a bust
    chances[NO_CARDS] = 1
    for rows in tree.draws.levels:
        drawing = chances[rows] * takes_a_card[rows]
        np.add.at(chances, tree.draws.after[rows], drawing[:, None] * tree.next_card[rows])
    return chances[:-1]


@cache
def _hands_that_play_alike() -> list[tuple[tuple[int, ...], Integers]]:
    """Each two cards, and one longer hand for each total under 21, with the rows it stands for."""
    hands = [tuple(np.repeat(VALUES, counts).tolist()) for counts in all_draws().counts]
    openings = [[row] for row, hand in enumerate(hands) if len(hand) == 2]
    by_total: defaultdict[Total, list[int]] = defaultdict(list)
    for row, hand in enumerate(hands):
        if len(hand) > 2 and (total := total_of_values(hand)).points < BEST_TOTAL:
            by_total[total].append(row)
    return [(hands[rows[0]], np.array(rows)) for rows in (*openings, *by_total.values())]
