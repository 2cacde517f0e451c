"""Every first decision from a fresh shoe: its chance, and what each move gains.

All hands under one upcard are rows of a single tree, grown from no cards at all. So the dealer is
played out once for each set of cards, however many hands lead to it, and the same tree supplies
the strategy for every split.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, VALUES, total_of_values
from casino.blackjack.odds.draws import NO_CARDS, all_draws, draws_within
from casino.blackjack.odds.position import Position
from casino.blackjack.odds.split import HandGains, Strategy, best_strategy, hand_gains, split_gain
from casino.blackjack.odds.tree import grow
from casino.blackjack.odds.values import SURRENDER_VALUE
from casino.blackjack.rules import MOST_HANDS, VEGAS, Move, Rules

TwoCards = tuple[int, int]

HANDS = tuple(combinations_with_replacement(VALUES, 2))
BLACKJACK = (ACE, TEN)
CLEARLY_WORSE = 0.02  # in bets; a split that loses this much is not worth making twice


class Opening(NamedTuple):
    """Two cards against an upcard."""

    chance: float  # of being dealt them, in either order
    gains: Mapping[Move, float]  # for the whole round, a dealer's blackjack included


def opening(rules: Rules, hand: TwoCards, upcard: int) -> Position:
    """The position after the check, for a player who can cover any move."""
    unseen = rules.left_in(rules.full_counts, (*hand, upcard))
    total = total_of_values(hand)
    allowed = {
        Move.STAND: True,
        Move.HIT: True,
        Move.DOUBLE: rules.may_double_on(total),
        Move.SURRENDER: rules.surrender,
        Move.SPLIT: rules.split_hands > 1 and is_pair(hand),
    }
    moves = tuple(filter(allowed.get, allowed)) if total.points < BEST_TOTAL else (Move.STAND,)
    return Position(rules, hand, upcard, unseen, moves)


def all_openings(rules: Rules) -> dict[tuple[TwoCards, int], Opening]:
    # The trees depend on three of the rules only, so tables that agree on those share them.
    shared = replace(
        VEGAS, decks=rules.decks, soft17=rules.soft17, peek=rules.peek, resplit_aces=True
    )
    return {
        (hand, upcard): _against(shared, upcard).value(opening(rules, hand, upcard))
        for upcard in VALUES
        for hand in HANDS
    }


def is_pair(hand: tuple[int, ...]) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def deal_chance(position: Position) -> float:
    """The chance of an opening's two cards, in either order, and its upcard."""
    shoe = list(position.rules.full_counts)
    chance = 1.0 if is_pair(position.hand) else 2.0
    for value in (*position.hand, position.upcard):
        chance *= shoe[value - 1] / sum(shoe)
        shoe[value - 1] -= position.depletes
    return chance


class _AgainstUpcard:
    """The gains of all two-card hands against one upcard, under the most generous rules."""

    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules, self.upcard = rules, upcard
        tree = grow(Position(rules, (), upcard, rules.left_in(rules.full_counts, (upcard,)), ()))
        self.strategy = best_strategy(tree)
        self.split_hands: dict[tuple[int, int], HandGains] = {}  # by the pair and the most hands
        two_cards = tree.draws.after[tree.draws.after[NO_CARDS]]  # [first card, second card]
        self.gains = {
            Move.STAND: tree.stand[two_cards].tolist(),
            Move.HIT: tree.hit()[two_cards].tolist(),
            Move.DOUBLE: tree.double()[two_cards].tolist(),
        }

    def value(self, position: Position) -> Opening:
        first, second = position.hand
        chance = deal_chance(position)
        if position.is_blackjack:
            pays = float(position.rules.blackjack_pays)
            return Opening(chance, {Move.STAND: pays * position.clear_chance})
        gains = {move: by_cards[first - 1][second - 1] for move, by_cards in self.gains.items()}
        gains[Move.SURRENDER] = SURRENDER_VALUE * position.play_chance
        if Move.SPLIT in position.moves:
            gains[Move.SPLIT] = self._split(position, max(gains[Move.HIT], gains[Move.STAND]))
        lost_at_the_check = 1 - position.play_chance
        return Opening(chance, {move: gains[move] - lost_at_the_check for move in position.moves})

    def _split(self, position: Position, unsplit_gain: float) -> float:
        """Resplits are most of a chart's work, and only repeat the mistake of a bad split."""
        pair = position.hand[0]
        two_hands = replace(position, rules=replace(position.rules, split_hands=2))
        gain = split_gain(two_hands, self._split_hand(pair, most_hands=2))
        # Aces that are not split again have to stand on 12, so for them a resplit may still pay.
        is_bad = pair != ACE and gain < unsplit_gain - CLEARLY_WORSE
        if is_bad or position.rules.split_hands == 2:
            return gain
        return split_gain(position, self._split_hand(pair, MOST_HANDS))

    def _split_hand(self, pair: int, most_hands: int) -> HandGains:
        if (pair, most_hands) not in self.split_hands:
            rows = all_draws().after[: len(draws_within(BEST_TOTAL - pair)), pair - 1]
            strategy = Strategy(self.strategy.hits[rows], self.strategy.doubles[rows])
            rules = replace(self.rules, split_hands=most_hands)
            gains = hand_gains(opening(rules, (pair, pair), self.upcard), strategy)
            self.split_hands[pair, most_hands] = gains
        return self.split_hands[pair, most_hands]


_against = lru_cache(maxsize=4 * len(VALUES))(_AgainstUpcard)
