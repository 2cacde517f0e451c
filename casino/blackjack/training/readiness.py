"""The readiness test: 100 different cells of the chart, with no verdict until the end."""

from dataclasses import dataclass, replace
from random import Random

from casino.blackjack.odds import rules_for_chart
from casino.blackjack.odds.openings import all_openings
from casino.blackjack.rules import CLASSIC, Move, Rules
from casino.blackjack.training.deck import Question, Verdict, ask, deck_for
from casino.blackjack.training.memory import pick

HANDS_IN_A_TEST = 100
PASS_MARK = 95
# A test has at least this many doubles, and as many splits: too many to miss and still pass.
FEWEST_DOUBLES_OR_SPLITS = 12


@dataclass(frozen=True)
class Readiness:
    turn: int = 0  # counts every move, so that a stale form can be told
    rules: Rules = CLASSIC
    question: Question | None = None
    answered: tuple[str, ...] = ()  # cells
    misses: tuple[Verdict, ...] = ()
    best: int | None = None  # the highest score of any finished test
    best_rules: Rules = CLASSIC
    passed_at: frozenset[Rules] = frozenset()

    @property
    def is_finished(self) -> bool:
        return len(self.answered) == HANDS_IN_A_TEST

    @property
    def score(self) -> int:
        return len(self.answered) - len(self.misses)

    @property
    def has_passed(self) -> bool:
        return self.is_finished and self.score >= PASS_MARK

    def was_passed_at(self, rules: Rules) -> bool:
        """A pass holds at every table with the same chart, and at no other."""
        return rules_for_chart(rules) in map(rules_for_chart, self.passed_at)

    def share_missed_at(self, rules: Rules) -> float:
        """In the latest test of this chart that is still known. With none, it is all of them."""
        chart = rules_for_chart(rules)
        if self.is_finished and rules_for_chart(self.rules) == chart:
            return 1 - self.score / HANDS_IN_A_TEST
        if self.best is not None and rules_for_chart(self.best_rules) == chart:
            return 1 - self.best / HANDS_IN_A_TEST
        return 1 - PASS_MARK / HANDS_IN_A_TEST if self.was_passed_at(rules) else 1


def start(test: Readiness, rules: Rules, chance: Random) -> Readiness:
    return _deal(replace(test, rules=rules, answered=(), misses=()), chance)


def answer(test: Readiness, verdict: Verdict, chance: Random) -> Readiness:
    misses = test.misses if verdict.is_right else (*test.misses, verdict)
    test = replace(test, answered=(*test.answered, verdict.question.cell), misses=misses)
    if not test.is_finished:
        return _deal(test, chance)
    if test.has_passed:
        test = replace(test, passed_at=test.passed_at | {test.rules})
    if test.best is None or test.score >= test.best:
        test = replace(test, best=test.score, best_rules=test.rules)
    return replace(test, turn=test.turn + 1, question=None)


def price_misses(rules: Rules, misses: tuple[Verdict, ...]) -> tuple[tuple[Verdict, float], ...]:
    """Each miss, costliest first, with the bets that it costs in 100 rounds if it is a habit.

    A habit covers every two cards in its cell, each as often as it is dealt.
    """
    flashcards = {card.cell: card for card in deck_for(rules)}
    openings = all_openings(rules)

    def price(miss: Verdict) -> float:
        card = flashcards[miss.question.cell]
        dealt = (openings[hand, card.upcard] for hand in card.hands)
        return 100 * sum(chance * (gains[card.move] - gains[miss.move]) for chance, gains in dealt)

    return tuple(sorted(((miss, price(miss)) for miss in misses), key=lambda pair: -pair[1]))


def _deal(test: Readiness, chance: Random) -> Readiness:
    deck = deck_for(test.rules)
    unasked = [card for card in deck if card.cell not in test.answered]
    asked = [card.move for card in deck if card.cell in test.answered]
    owed = [
        move
        for move in (Move.DOUBLE, Move.SPLIT)
        if move in test.rules.moves
        for _ in range(FEWEST_DOUBLES_OR_SPLITS - asked.count(move))
    ]
    # This spreads them through the test, and is certain once only they are left to ask.
    if chance.randrange(HANDS_IN_A_TEST - len(asked)) < len(owed):
        unasked = [card for card in unasked if card.move in owed]
    question = ask(test.rules, pick(unasked, chance), chance)
    return replace(test, turn=test.turn + 1, question=question)
