"""The gain of a split.

Each hand is played as the same cards would be had they been dealt unsplit. Under such a fixed
strategy the cards that the other hands hit with do not change a hand's expected gain. Only their
second cards do, as those decide the resplits, and only by whether they match the pair.

"Does not match" is "any card" less "matches". So the chance of a run of second cards is a
polynomial in "matches", and its k-th term needs the gain of one hand with k more matches gone.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import comb
from typing import NamedTuple

import numpy as np

from casino.blackjack.cards import ACE, BEST_TOTAL, VALUES, total_of_values
from casino.blackjack.odds.draws import NO_CARDS, draws_within
from casino.blackjack.odds.position import Flags, Floats, Position
from casino.blackjack.odds.tree import Tree, grow, grow_along


class Strategy(NamedTuple):
    """The rows of a tree on which a hand hits, and those on which it doubles if it may."""

    hits: Flags
    doubles: Flags


class Run(NamedTuple):
    """The second cards dealt while a resplit was still open."""

    matches: int  # each made one more hand
    misses: int  # each stayed in its hand

    @property
    def hands(self) -> int:
        return 2 + self.matches


@dataclass(frozen=True)
class HandGains:
    """One hand, by [further matches gone, its second card], times the chance of both."""

    plain: Floats  # the gain when it never doubles
    from_doubling: Floats  # what doubling adds, if the table allows it on that card
    doubles: Flags  # [its second card]: whether it wants to double


def split_gain(position: Position, gains: HandGains) -> float:
    rules, pair = position.rules, position.hand[0]
    allowed = [rules.das and rules.may_double_on(total_of_values((pair, v))) for v in VALUES]
    plain = _any_card_and_miss(gains.plain, pair)
    from_doubling = _any_card_and_miss(gains.from_doubling * allowed, pair)
    double_chance = float(np.dot(gains.doubles & allowed, position.unseen)) / sum(position.unseen)

    def run_gain(run: Run) -> float:
        spare_bets = position.spare_bets - (run.hands - 1)
        share = _share_of_doubles_paid(run.hands, spare_bets, double_chance)
        return _run_gain(run, *(plain + share * from_doubling).tolist())

    # Nobody is made to resplit, and with fives or tens it would only repeat the mistake.
    return max(sum(map(run_gain, _runs(limit))) for limit in range(2, _most_hands(position) + 1))


def hand_gains(position: Position, strategy: Strategy | None = None) -> HandGains:
    """The costly part of a split. `strategy` is for the draws to one card of the pair."""
    pair = position.hand[0]
    half = replace(position, hand=(pair,))
    one_match = position.depletes * (np.array(VALUES) == pair)
    draws = draws_within(BEST_TOTAL - pair)
    if pair == ACE:  # a split ace takes its one card and no more
        strategy = Strategy(*np.zeros((2, len(draws)), dtype=bool))
    elif strategy is None:  # the other half of the pair goes back in the shoe
        unsplit = replace(half, unseen=tuple((position.unseen + one_match).tolist()))
        strategy = best_strategy(grow(unsplit))

    # Only the draws that this strategy can lead to are worked out, which is a small part of them.
    cards_drawn = draws.counts.sum(axis=1)
    doubles = strategy.doubles & (cards_drawn == 1)
    hits = strategy.hits | (cards_drawn == 0)
    kept = draws.reached_by(hits | doubles)
    may_stand = ~hits | (cards_drawn == 2)  # a double stands on whatever it draws
    hits, doubles = hits[kept], doubles[kept]

    matches_gone = np.arange(2 * (_most_hands(position) - 2) + 1)
    shoes = np.maximum(position.unseen - matches_gone[:, None] * one_match, 0)
    tree = grow_along(half, draws.only(kept), shoes, may_stand[kept])
    second_card = tree.next_card[:, NO_CARDS]
    gone_chances = np.cumprod([1, *second_card[:-1, pair - 1]])
    chances = gone_chances[:, None] * second_card

    rows = tree.draws.after[NO_CARDS]
    played = np.where(hits, tree.hit(hits), tree.stand)[:, rows]
    from_doubling = (tree.double()[:, rows] - played) * doubles[rows]
    return HandGains(chances * played, chances * from_doubling, doubles[rows])


def best_strategy(tree: Tree) -> Strategy:
    hit, double = tree.hit(), tree.double()
    return Strategy(tree.prefers(hit), tree.prefers(double) & (double > hit))


def _most_hands(position: Position) -> int:
    """How many hands this pair can become, for the table's rules and the bankroll."""
    if position.hand[0] == ACE and not position.rules.resplit_aces:
        return 2
    return max(min(position.rules.split_hands - position.hands, position.spare_bets) + 1, 2)


def _any_card_and_miss(by_second_card: Floats, pair: int) -> Floats:
    """The sum over every second card, and the sum over those that do not match the pair."""
    any_card = by_second_card.sum(axis=1)
    return np.array([any_card, any_card - by_second_card[:, pair - 1]])


def _runs(limit: int, matches: int = 0, misses: int = 0) -> Iterator[Run]:
    """Every order in which second cards can fall for a player who resplits up to `limit` hands."""
    run = Run(matches, misses)
    if run.hands in (limit, run.misses):
        yield run
    else:
        yield from _runs(limit, matches + 1, misses)
        yield from _runs(limit, matches, misses + 1)


def _run_gain(run: Run, any_card: list[float], a_miss: list[float]) -> float:
    """The gain of all the hands that a run leaves, times the chance of the run."""
    gain = (run.hands - run.misses) * _beside(any_card, run.matches, run.misses)
    if run.misses:
        gain += run.misses * _beside(a_miss, run.matches, run.misses - 1)
    return gain


def _beside(gains: list[float], matches: int, misses: int) -> float:
    """One hand's gain beside these other second cards, by inclusion and exclusion."""
    return float(sum((-1) ** k * comb(misses, k) * gains[matches + k] for k in range(misses + 1)))


def _share_of_doubles_paid(hands: int, spare_bets: int, chance: float) -> float:
    """How often a hand that wants to double finds a stake, if each wants to independently."""
    if spare_bets >= hands:
        return 1
    others = hands - 1
    return sum(
        comb(others, rivals)
        * chance**rivals
        * (1 - chance) ** (others - rivals)
        * min(max(spare_bets, 0) / (rivals + 1), 1)
        for rivals in range(hands)
    )
