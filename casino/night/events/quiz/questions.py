"""Choosing a quiz's hands, from easy to hard. This asks the coach, so it is too slow for a move."""

from dataclasses import dataclass
from random import Random

from casino.blackjack import coach
from casino.blackjack.odds import opening
from casino.blackjack.rationale import Rationale, rationale_for
from casino.blackjack.rules import Move, Rules
from casino.blackjack.training.deck import Flashcard, Question, ask, deck_for

HANDS_SUPPOSED = 100  # what a move is worth is told over this many hands
# A hand is as hard as the idea behind its answer. Any idea that is not listed is hardest.
_EASIER_IDEAS = (
    {Rationale.HIT_CANNOT_BUST, Rationale.STAND_STRONG_HAND},
    {
        *(Rationale.STAND_TOO_RISKY, Rationale.HIT_DEALER_IS_AHEAD),
        *(Rationale.DOUBLE_GOOD_START, Rationale.SPLIT_ACES),
    },
    {
        *(Rationale.STAND_DEALER_MAY_BUST, Rationale.HIT_ACE_MAKES_IT_SAFE),
        *(Rationale.SPLIT_EIGHTS, Rationale.SPLIT_DEALER_MAY_BUST, Rationale.STAND_TENS_TOO_GOOD),
    },
)
LEVELS = len(_EASIER_IDEAS) + 1


@dataclass(frozen=True)
class Solved:
    """A question with the coach's answer. Every other move is a mistake."""

    question: Question
    right: Move
    values: dict[Move, float]  # expected gain per unit bet

    @property
    def margin(self) -> float:
        others = (value for move, value in self.values.items() if move is not self.right)
        return self.values[self.right] - max(others)


def choose_questions(rules: Rules, count: int, seed: int) -> tuple[Solved, ...]:
    """No cell of the chart comes twice, and neither does an idea while its level has another."""
    chance, deck = Random(seed), deck_for(rules)
    ideas = {card: idea_of(rules, card) for card in chance.sample(deck, len(deck))}
    unused = list(ideas)
    chosen: dict[Flashcard, Solved] = {}

    def unfitness(card: Flashcard) -> tuple[bool, int, int]:
        is_last = len(chosen) == count - 1
        wanted_level = round((LEVELS - 1) * len(chosen) / max(1, count - 1))
        return (
            is_last and {one.move for one in chosen} == {card.move},
            abs(level_of(ideas[card]) - wanted_level),
            sum(ideas[one] is ideas[card] for one in chosen),
        )

    while len(chosen) < count:
        card = min(unused, key=unfitness)
        unused.remove(card)
        solved = _solve(ask(rules, card, chance))
        # Nobody should lose a point on a near tie, or see the same figure beside two moves.
        if solved.margin * HANDS_SUPPOSED > 1:
            chosen[card] = solved
    in_order = sorted(chosen, key=lambda card: (level_of(ideas[card]), -chosen[card].margin))
    return tuple(chosen[card] for card in in_order)


def idea_of(rules: Rules, card: Flashcard) -> Rationale:
    hand = card.hands[0]
    moves = opening(rules, hand, card.upcard).moves
    return rationale_for(rules, hand, card.upcard, card.move, moves)


def level_of(idea: Rationale) -> int:
    return next((level for level, ideas in enumerate(_EASIER_IDEAS) if idea in ideas), LEVELS - 1)


def _solve(question: Question) -> Solved:
    advice = coach.advise(question.position)
    values = {move: float(advice.values[move]) for move in Move if move in question.moves}
    return Solved(question, advice.chart, values)
