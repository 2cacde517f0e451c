"""How likely each result of one round is, for a player who follows the chart.

The shape comes from playing out every deal with independent draws, to three hands at most. The
average is then moved to the table's exact value, which is what matters most over a long trip.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import prod
from typing import NamedTuple, TypeVar

from casino.blackjack import odds
from casino.blackjack.cards import ACE, BEST_TOTAL, DECK, VALUE, VALUES, Total, total_of_values
from casino.blackjack.count_chart import CountChart
from casino.blackjack.count_chart.frequencies import LOW_CARDS_IN_A_DECK
from casino.blackjack.count_chart.shoes import HIT_OR_STAND
from casino.blackjack.odds.dealer import BUST
from casino.blackjack.odds.openings import BLACKJACK, HANDS
from casino.blackjack.odds.position import BLACKJACK_HOLE
from casino.blackjack.rules import Double, Move, Rules, amend_rules, dealer_hits
from casino.blackjack.training.hi_lo import TAGS, decks_in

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
def round_results(
    rules: Rules,
    counter: CountChart | None = None,
    true_count: int = 0,
    has_one_stake: bool = False,
) -> Chances[int]:
    """The chance of each net result, in tenths of the bet. A counter also makes the index plays."""
    table = amend_rules(rules, double=Double.NONE, split_hands=1) if has_one_stake else rules
    against = (_AgainstUpcard(rules, table, upcard, counter, true_count) for upcard in VALUES)
    results = mix((1, one.results()) for one in against)
    return with_average(mix([(1 / sum(results.values()), results)]), odds.table_value(table))


def with_average(results: Chances[int], edge: float) -> Chances[int]:
    """The same results, with their chances tilted towards wins or losses to have this edge."""
    average, tilt = average_of(results), (edge - average_of(results)) / variance_of(results)
    return {net: chance * (1 + tilt * (net / BET - average)) for net, chance in results.items()}


def average_of(results: Chances[int]) -> float:
    """In bets."""
    return sum(net / BET * chance for net, chance in results.items())


def variance_of(results: Chances[int]) -> float:
    average = average_of(results)
    return sum((net / BET - average) ** 2 * chance for net, chance in results.items())


class _AgainstUpcard:
    """The player follows the chart for `rules`, with the moves that `table` allows."""

    def __init__(
        self, rules: Rules, table: Rules, upcard: int, counter: CountChart | None, true_count: int
    ) -> None:
        self.rules, self.table, self.upcard = rules, table, upcard
        self.counter, self.true_count = counter, true_count
        # How much more common each value is than in a fresh shoe.
        self.lean = {v: 1 - TAGS[v] * true_count / (2 * LOW_CARDS_IN_A_DECK) for v in VALUES}
        self.draw = {value: DRAW[value] * self.lean[value] for value in VALUES}
        self._dealer = cache(self._dealer_totals)
        self._endings = cache(self._endings_of)

    def results(self) -> Chances[int]:
        """They add up to the chance of this upcard."""
        deals, unsplit, splits = {}, [], []
        for hand in HANDS:
            position = odds.opening(self.table, hand, self.upcard)
            lean = prod(self.lean[value] for value in (*hand, self.upcard))
            chance = deals[hand] = odds.deal_chance(position) * lean
            if (move := self._move(hand, position.moves)) is Move.SPLIT:
                splits.append((chance, self._split(hand[0]), self._resplit_chance(position)))
            elif hand != BLACKJACK:
                unsplit.append((chance, self._endings(total_of_values(hand), move)))
        endings, blackjack = mix(unsplit), deals.pop(BLACKJACK)
        is_insured = self._move((), (Move.INSURE, Move.DECLINE)) is Move.INSURE

        def against(dealer: int) -> Chances[int]:
            has_blackjack = dealer == DEALER_BLACKJACK
            pays = 0 if has_blackjack else self.rules.blackjack_pays
            cases: list[tuple[float, Chances[int]]] = [(blackjack, {int(pays * BET): 1})]
            if has_blackjack and self.rules.peek:
                cases.append((sum(deals.values()), {-BET: 1}))
            else:
                cases.append((1, _nets(endings, dealer)))
                for chance, half, again in splits:
                    # Once the dealer's total is given, the hands are independent.
                    one = _nets(half, dealer)
                    two = _sums(one, one)
                    cases += [(chance * (1 - again), two), (chance * again, _sums(two, one))]
            side_bet = is_insured * (BET if has_blackjack else -BET // 2)
            return _sums(mix(cases), {side_bet: 1})

        dealers = mix(
            (chance, {DEALER_BLACKJACK: 1.0})
            if hole == BLACKJACK_HOLE.get(self.upcard)
            else (chance, self._dealer(total_of_values((self.upcard, hole))))
            for hole, chance in self.draw.items()
        )
        return mix((chance, against(dealer)) for dealer, chance in dealers.items())

    def _move(self, hand: tuple[int, ...], moves: tuple[Move, ...]) -> Move:
        if self.counter and (play := self.counter.play_for(hand, self.upcard, moves)):
            # The cards on the felt count too, in a shoe that is about half dealt.
            seen = sum(TAGS.get(value, 0) for value in (*hand, self.upcard))
            return play.move_at(self.true_count + 2 * seen / decks_in(len(self.rules.full_shoe)))
        return odds.chart_move(self.rules, hand, self.upcard, moves)

    def _resplit_chance(self, position: odds.Position) -> float:
        """That either second card is another of the pair, and may be split off."""
        card = position.hand[0]
        if self.rules.split_hands == 2 or (card == ACE and not self.rules.resplit_aces):
            return 0
        return 1 - (1 - self.lean[card] * position.unseen[card - 1] / sum(position.unseen)) ** 2

    def _split(self, card: int) -> Chances[Ending]:
        """How one of the hands ends."""

        def play(hand: tuple[int, int]) -> Chances[Ending]:
            total = total_of_values(hand)
            doubles = (Move.DOUBLE,) if self.rules.das and self.rules.may_double_on(total) else ()
            move = Move.STAND if card == ACE else self._move(hand, (*HIT_OR_STAND, *doubles))
            return self._endings(total, move)

        return mix((chance, play((card, drawn))) for drawn, chance in self.draw.items())

    def _endings_of(self, total: Total, move: Move | None) -> Chances[Ending]:
        """With no move given, the hand has hit already, and only its total matters."""
        match move or self._move(_held(total), HIT_OR_STAND):
            case Move.HIT:
                return mix((chance, self._endings(to, None)) for chance, to in self._next(total))
            case Move.DOUBLE:
                return mix(
                    (chance, {Ending(to.points, 2 * BET): 1}) for chance, to in self._next(total)
                )
            case Move.SURRENDER:
                return {Ending(BUST, BET // 2): 1}
            case _:
                return {Ending(total.points, BET): 1}

    def _dealer_totals(self, total: Total) -> Chances[int]:
        if not dealer_hits(total, self.rules.soft17):
            return {total.points if total.points < BUST else DEALER_BUST: 1}
        return mix((chance, self._dealer(to)) for chance, to in self._next(total))

    def _next(self, total: Total) -> Iterable[tuple[float, Total]]:
        return zip(self.draw.values(), _totals_after(total), strict=True)


@cache
def _totals_after(total: Total) -> list[Total]:
    """With one more card, of each value. Every bust is alike."""
    return [min(total_of_values((*_held(total), drawn)), Total(BUST, False)) for drawn in VALUES]


def _held(total: Total) -> tuple[int, ...]:
    return (ACE, total.points - 11) if total.soft else (total.points,)  # a soft ace counts 11


def _nets(endings: Chances[Ending], dealer: int) -> Chances[int]:
    return mix((chance, {end.net_against(dealer): 1}) for end, chance in endings.items())


def _sums(first: Chances[int], second: Chances[int]) -> Chances[int]:
    """Of two independent results."""
    return mix((first[a], {a + b: chance for b, chance in second.items()}) for a in first)


def mix(cases: Iterable[tuple[float, Chances[T]]]) -> dict[T, float]:
    """Add up the chances within several cases, each weighed by the chance of its case."""
    mixed: defaultdict[T, float] = defaultdict(float)
    for weight, chances in cases:
        for result, chance in chances.items():
            mixed[result] += weight * chance
    return dict(mixed)
