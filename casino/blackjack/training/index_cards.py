"""Flashcards for a table's index plays: a hand, a true count, and one of two right answers."""

from dataclasses import dataclass, replace
from random import Random

from casino.blackjack import odds
from casino.blackjack.cards import BEST_TOTAL, DECK, VALUE, VALUES, total_of_values, values_of
from casino.blackjack.count_chart import CountChart, IndexPlay
from casino.blackjack.legal import INSURANCE_ANSWERS
from casino.blackjack.odds.openings import HANDS, TwoCards
from casino.blackjack.rules import VEGAS, Move, Rules
from casino.blackjack.training.deck import Question, deal_question
from casino.blackjack.training.memory import Memory, next_card
from casino.blackjack.training.reasons import NoIndexPlays, NotNow
from casino.refusal import BadInput, IllegalMove

# How far from the index a question's count may be. The nearest counts teach the most.
FROM_THE_INDEX_UP, BELOW_THE_INDEX = (0, 0, 1, 2), (-1, -1, -2, -3)
AFTER_A_HIT = (Move.STAND, Move.HIT)
MOST_POINTS_THAT_ALWAYS_HIT = 8


@dataclass(frozen=True)
class IndexCard:
    """A play has a card for each side of its index, so that it is known only when both are."""

    play: IndexPlay
    move: Move

    @property
    def fact(self) -> str:
        """It counts as known at every table that has the same play at the same index."""
        return f"index:{self.play.cell}:{self.play.play}:{self.play.index}:{self.move}"

    @property
    def weight(self) -> float:
        return self.play.worth


@dataclass(frozen=True)
class IndexQuestion:
    card: IndexCard
    hand: Question
    true_count: int


@dataclass(frozen=True)
class IndexAnswer:
    asked: IndexQuestion
    move: Move

    @property
    def is_right(self) -> bool:
        return self.move is self.asked.card.move


@dataclass(frozen=True)
class IndexPractice:
    turn: int = 0  # counts every move, so that a stale form can be told
    rules: Rules = VEGAS
    asked: IndexQuestion | None = None
    answer: IndexAnswer | None = None  # to the question before


def cards_for(chart: CountChart) -> list[IndexCard]:
    return [IndexCard(play, move) for play in chart.plays for move in (play.play, play.instead_of)]


def start(
    practice: IndexPractice, chart: CountChart, memory: Memory, now: float, chance: Random
) -> IndexPractice:
    if not chart.plays:
        raise BadInput(NoIndexPlays.AT_THIS_TABLE)
    card = next_card(cards_for(chart), memory, now, chance)
    return IndexPractice(practice.turn + 1, chart.rules, ask(chart.rules, card, chance))


def answer(
    practice: IndexPractice,
    chart: CountChart,
    memory: Memory,
    move: Move,
    now: float,
    chance: Random,
) -> tuple[IndexPractice, Memory]:
    """The answer is remembered, and the next question opens."""
    if practice.asked is None:
        raise IllegalMove(NotNow.NO_QUESTION)
    given = judge(practice.asked, move)
    memory = memory.after_answer(practice.asked.card.fact, given.is_right, now)
    return replace(start(practice, chart, memory, now, chance), answer=given), memory


def judge(asked: IndexQuestion, move: Move) -> IndexAnswer:
    if move not in asked.hand.moves:
        raise IllegalMove(NotNow.MOVE_NOT_OPEN)
    return IndexAnswer(asked, move)


def has_met_any(memory: Memory) -> bool:
    return any(fact.startswith("index:") for fact in memory.facts)


def ask(rules: Rules, card: IndexCard, chance: Random) -> IndexQuestion:
    play = card.play
    distance = chance.choice(FROM_THE_INDEX_UP if card.move is play.play else BELOW_THE_INDEX)
    return IndexQuestion(card, _deal(rules, play, chance), play.index + distance)


def _deal(rules: Rules, play: IndexPlay, chance: Random) -> Question:
    """Two cards that the play decides, or else three, where two would surrender or double."""

    def two_cards(hands: list[TwoCards]) -> Question:
        return deal_question(rules, chance.choice(hands), play.upcard, chance)

    def third_cards(hand: tuple[int, ...]) -> list[int]:
        return [value for value in VALUES if play.decides((*hand, value), play.upcard, AFTER_A_HIT)]

    if play.row is None:
        hands = [hand for hand in HANDS if total_of_values(hand).points < BEST_TOTAL]
        return replace(two_cards(hands), moves=INSURANCE_ANSWERS)
    moves = {hand: odds.opening(rules, hand, play.upcard).moves for hand in HANDS}
    if hands := [hand for hand in HANDS if play.decides(hand, play.upcard, moves[hand])]:
        return two_cards(hands)

    small = [hand for hand in HANDS if sum(hand) <= MOST_POINTS_THAT_ALWAYS_HIT]
    begun = two_cards([hand for hand in small if third_cards(hand)])
    value = chance.choice(third_cards(values_of(begun.cards)))
    left = [card for card in DECK if card not in (*begun.cards, begun.upcard)]
    third = chance.choice([card for card in left if VALUE[card] == value])
    return replace(begun, cards=(*begun.cards, third), moves=AFTER_A_HIT)
