"""How likely each result of one round is, for a player who follows the chart.

The shape comes from playing out every hand with independent draws, splitting at most once. The
average is then moved to the table's exact value, which is what matters most over a long trip.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from casino.blackjack import odds
from casino.blackjack.cards import ACE, BEST_TOTAL, DECK, VALUE, VALUES, Total, total_of_values
from casino.blackjack.odds.openings import BLACKJACK, opening
from casino.blackjack.odds.position import BLACKJACK_HOLE
from casino.blackjack.rules import Move, Rules, Soft17, dealer_hits

T = TypeVar("T")
Chances = Mapping[T, float]

BET = 10  # results are in tenths of a bet, so that 6:5 and 3:2 both pay a whole number
DRAW = {value: list(VALUE.values()).count(value) / len(DECK) for value in VALUES}
# Stand-ins for the dealer's total: a bust is below every hand, and a blackjack above them all.
DEALER_BUST, DEALER_BLACKJACK = 0, BEST_TOTAL + 1


class Ending(NamedTuple):
    points: int
    stake: int

    def net_against(self, dealer: int) -> int:
        if self.points > BEST_TOTAL or self.points < dealer:
            return -self.stake
        return self.stake if self.points > dealer else 0


@lru_cache(maxsize=32)
def round_results(rules: Rules) -> Chances[int]:
    """The chance of each net result, in tenths of the bet."""
    results = mix((DRAW[upcard], _AgainstUpcard(rules, upcard).results()) for upcard in VALUES)
    return with_average(results, odds.table_value(rules))


def with_average(results: Chances[int], edge: float) -> Chances[int]:
    """The same results, with enough plain losses turned to wins, or back, to have this edge."""
    average = sum(net * chance for net, chance in results.items())
    losses_to_wins = (edge * BET - average) / (2 * BET)
    return {**results, BET: results[BET] + losses_to_wins, -BET: results[-BET] - losses_to_wins}


class _AgainstUpcard:
    def __init__(self, rules: Rules, upcard: int) -> None:
        self.rules, self.upcard = rules, upcard
        self.dealer = mix(
            (DRAW[hole], {DEALER_BLACKJACK: 1.0})
            if hole == BLACKJACK_HOLE.get(upcard)
            else (DRAW[hole], _dealer_totals(total_of_values((upcard, hole)), rules.soft17))
            for hole in VALUES
        )
        self.after_a_hit: dict[Total, Chances[Ending]] = {}

    def results(self) -> Chances[int]:
        return mix(
            (DRAW[first] * DRAW[second], self._results_of((min(first, second), max(first, second))))
            for first, second in product(VALUES, repeat=2)
        )

    def _results_of(self, hand: tuple[int, int]) -> Chances[int]:
        moves = opening(self.rules, hand, self.upcard).moves
        move = odds.chart_move(self.rules, hand, self.upcard, moves)
        endings = self._split(hand[0]) if move is Move.SPLIT else self._play(hand, moves)

        def against(dealer: int) -> Chances[int]:
            if hand == BLACKJACK:
                pays = 0 if dealer == DEALER_BLACKJACK else self.rules.blackjack_pays
                return {int(pays * BET): 1}
            if dealer == DEALER_BLACKJACK and self.rules.peek:
                return {-BET: 1}
            if move is Move.SURRENDER:
                return {-BET // 2: 1}
            nets = mix((chance, {end.net_against(dealer): 1}) for end, chance in endings.items())
            if move is Move.SPLIT:  # once the dealer's total is given, the hands are independent
                return mix((nets[a] * nets[b], {a + b: 1}) for a, b in product(nets, repeat=2))
            return nets

        return mix((chance, against(dealer)) for dealer, chance in self.dealer.items())

    def _split(self, card: int) -> Chances[Ending]:
        """How one of the two hands ends."""

        def moves(hand: tuple[int, int]) -> tuple[Move, ...]:
            if card == ACE:
                return (Move.STAND,)
            may_double = self.rules.das and self.rules.may_double_on(total_of_values(hand))
            return (Move.STAND, Move.HIT, Move.DOUBLE) if may_double else (Move.STAND, Move.HIT)

        hands = ((card, drawn) for drawn in VALUES)
        return mix((DRAW[hand[1]], self._play(hand, moves(hand))) for hand in hands)

    def _play(self, hand: tuple[int, ...], moves: tuple[Move, ...]) -> Chances[Ending]:
        match odds.chart_move(self.rules, hand, self.upcard, moves):
            case Move.HIT:
                return mix((DRAW[drawn], self._play_on((*hand, drawn))) for drawn in VALUES)
            case Move.DOUBLE:
                return mix(
                    (DRAW[drawn], {Ending(total_of_values((*hand, drawn)).points, 2 * BET): 1})
                    for drawn in VALUES
                )
            case _:
                return {Ending(total_of_values(hand).points, BET): 1}

    def _play_on(self, hand: tuple[int, ...]) -> Chances[Ending]:
        """After a hit only the total matters, so each is played out once."""
        total = total_of_values(hand)
        if total not in self.after_a_hit:
            self.after_a_hit[total] = self._play(hand, (Move.STAND, Move.HIT))
        return self.after_a_hit[total]


@cache
def _dealer_totals(total: Total, soft17: Soft17) -> Chances[int]:
    if not dealer_hits(total, soft17):
        return {total.points if total.points <= BEST_TOTAL else DEALER_BUST: 1}
    held = (ACE, total.points - 11) if total.soft else (total.points,)  # a soft ace counts 11
    return mix(
        (DRAW[drawn], _dealer_totals(total_of_values((*held, drawn)), soft17)) for drawn in VALUES
    )


def mix(cases: Iterable[tuple[float, Chances[T]]]) -> dict[T, float]:
    """Add up the chances within several cases, each weighed by the chance of its case."""
    mixed: defaultdict[T, float] = defaultdict(float)
    for weight, chances in cases:
        for result, chance in chances.items():
            mixed[result] += weight * chance
    return dict(mixed)
