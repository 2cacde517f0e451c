"""What it costs not to know a cell of the chart, in bets for each round played.

Someone who has not learnt a cell is taken to play it as beginners do. They never double, split or
surrender. Half of them copy the dealer, and the other half never risk going over 21. Half of them
take insurance.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, VALUES, Total, best_total, total_of_values
from casino.blackjack.odds import chart_row
from casino.blackjack.odds.openings import HANDS, Opening, TwoCards, all_openings
from casino.blackjack.odds.values import INSURANCE_PAYS, INSURANCE_STAKE
from casino.blackjack.rules import DEALER_STANDS_ON, Move, Rules
from casino.blackjack.training.deck import INSURANCE_CELL, cell_name, deck_for

COPIES_THE_DEALER = DEALER_STANDS_ON
NEVER_BUSTS = 12
# The hard total from which each kind of beginner stands. Both stand from a soft 17.
HABITS = (COPIES_THE_DEALER, NEVER_BUSTS)
SHARE_WHO_INSURE = 0.5
_HANDS_BY_TOTAL = {
    total: [hand for hand in HANDS if total_of_values(hand) == total]
    for total in map(total_of_values, HANDS)
}

Openings = Mapping[tuple[TwoCards, int], Opening]


class Price(NamedTuple):
    unlearnt: float
    slips: Mapping[Move | None, float]  # for each wrong move
    beginners_wrong: float  # the share of them who would miss its flashcard

    def missed(self, move: Move | None) -> float:
        """A move that is not known, or not open at this table, is taken to be the cheapest."""
        return self.slips.get(move, min(self.slips.values()))


def prices(rules: Rules) -> dict[str, Price]:
    """By cell. Together, the unlearnt ones are all that a beginner gives away beside the chart."""
    openings = all_openings(rules)
    by_habit = [habit_costs(rules, openings, stands_from) for stands_from in HABITS]
    priced = {}
    for card in deck_for(rules):
        unlearnt = sum(costs[card.cell] for costs in by_habit) / len(by_habit)
        dealt = [openings[hand, card.upcard] for hand in card.hands]
        slips: dict[Move | None, float] = {
            move: sum(_given_up(opening, card.move, move) for opening in dealt)
            for move in dealt[0].gains.keys() - {card.move}
        }
        habits = [_by_habit(total_of_values(card.hands[0]), stands_from) for stands_from in HABITS]
        # A beginner's slip is made with longer hands too.
        for move, costs in zip(habits, by_habit, strict=True):
            if move in slips:
                slips[move] = costs[card.cell]
        wrong = sum(move in slips for move in habits) / len(habits)
        priced[card.cell] = Price(unlearnt, slips, wrong)
    if rules.insurance:
        always = _cost_of_insuring(rules)
        priced[INSURANCE_CELL] = Price(
            SHARE_WHO_INSURE * always, {Move.INSURE: always}, SHARE_WHO_INSURE
        )
    return priced


def habit_costs(rules: Rules, openings: Openings, stands_from: int) -> defaultdict[str, float]:
    """What one habit gives up in each cell, on the first two cards and on the hands that follow."""
    costs: defaultdict[str, float] = defaultdict(float)
    for card in deck_for(rules):
        for hand in card.hands:
            move = _by_habit(total_of_values(hand), stands_from)
            costs[card.cell] += _given_up(openings[hand, card.upcard], card.move, move)
    for upcard in VALUES:
        for total, chance in _later_hands(rules, openings, upcard, stands_from).items():
            # A longer hand is valued as the two-card hands of its total are.
            hands = _HANDS_BY_TOTAL[total]
            alike = [openings[hand, upcard] for hand in hands]
            worth = {move: _average(alike, move) for move in (Move.HIT, Move.STAND)}
            given_up = max(worth.values()) - worth[_by_habit(total, stands_from)]
            if row := chart_row(hands[0], may_split=False):
                costs[cell_name(row, upcard)] += chance * given_up
    return costs


def _later_hands(
    rules: Rules, openings: Openings, upcard: int, stands_from: int
) -> dict[Total, float]:
    """How often a habit comes to each total under 21 with three cards or more."""
    draws = dict(zip(VALUES, rules.full_counts, strict=True))
    reached: defaultdict[Total, float] = defaultdict(float)
    # Hands are known by their sum with aces as 1, and by whether they hold one.
    hands: defaultdict[tuple[int, bool], float] = defaultdict(float)
    for hand in HANDS:
        hands[sum(hand), ACE in hand] += openings[hand, upcard].chance
    for points in range(BEST_TOTAL):
        for has_ace in (False, True):
            chance = hands[points, has_ace]
            if not chance or _by_habit(best_total(points, has_ace), stands_from) is Move.STAND:
                continue
            for value, count in draws.items():
                after = points + value, has_ace or value == ACE
                share = chance * count / len(rules.full_shoe)
                hands[after] += share
                reached[best_total(*after)] += share
    return {total: chance for total, chance in reached.items() if total.points < BEST_TOTAL}


def _by_habit(total: Total, stands_from: int) -> Move:
    stands = total.points >= (DEALER_STANDS_ON if total.soft else stands_from)
    return Move.STAND if stands else Move.HIT


def _given_up(opening: Opening, right: Move, made: Move) -> float:
    return opening.chance * (opening.gains[right] - opening.gains[made])


def _average(alike: list[Opening], move: Move) -> float:
    return sum(one.chance * one.gains[move] for one in alike) / sum(one.chance for one in alike)


def _cost_of_insuring(rules: Rules) -> float:
    offered = rules.full_counts[ACE - 1] / sum(rules.full_counts)
    unseen = rules.left_in(rules.full_counts, (ACE,))
    ten = unseen[TEN - 1] / sum(unseen)
    return offered * INSURANCE_STAKE * (1 - ten - INSURANCE_PAYS * ten)
