"""A table's deck of flashcards, one for each cell of its chart, and the questions that they ask."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from casino.blackjack import coach, odds
from casino.blackjack.cards import ACE, DECK, TEN, VALUE, Card, Total, total, values_of
from casino.blackjack.coach import Grade
from casino.blackjack.legal import INSURANCE_ANSWERS
from casino.blackjack.odds import CHART_ORDER, RowName, Section, chart_row
from casino.blackjack.odds.openings import HANDS, TwoCards, opening
from casino.blackjack.rules import Move, Rules
from casino.blackjack.training.reasons import NotNow
from casino.refusal import IllegalMove

DECKS_KEPT = 32
INSURANCE_CELL = "insurance"
# A row with one move all the way along takes little learning, so its cards are picked less often.
WEIGHT_OF_A_PLAIN_ROW = 0.2


@dataclass(frozen=True)
class Flashcard:
    row: RowName
    upcard: int
    move: Move  # the chart's
    hands: tuple[TwoCards, ...]  # every two cards that belong in the row
    weight: float

    @property
    def cell(self) -> str:
        return INSURANCE_CELL if self.move is Move.DECLINE else cell_name(self.row, self.upcard)

    @property
    def fact(self) -> str:
        return _fact(self.cell, self.move)


@dataclass(frozen=True)
class Question:
    """A decision on a fresh shoe."""

    rules: Rules
    cards: tuple[Card, ...]
    upcard: Card
    moves: tuple[Move, ...]
    from_round: int | None = None  # the round of the player's record that it comes from

    @property
    def total(self) -> Total:
        return total(self.cards)

    @property
    def dealer_total(self) -> Total:
        return total((self.upcard,))

    @property
    def position(self) -> odds.Position:
        hand, upcard = values_of(self.cards), VALUE[self.upcard]
        unseen = self.rules.left_in(self.rules.full_counts, (*hand, upcard))
        return odds.Position(self.rules, hand, upcard, unseen, self.moves)

    @property
    def chart_move(self) -> Move:
        return coach.chart_move(self.position)

    @property
    def row(self) -> RowName | None:
        """Insurance has no row in the chart."""
        if Move.INSURE in self.moves:
            return None
        return chart_row(values_of(self.cards), may_split=Move.SPLIT in self.moves)

    @property
    def cell(self) -> str:
        return cell_name(self.row, VALUE[self.upcard]) if self.row else INSURANCE_CELL


@dataclass(frozen=True)
class Verdict:
    question: Question
    move: Move
    chart: Move
    grade: Grade

    @property
    def is_right(self) -> bool:
        return self.grade is not Grade.MISTAKE

    @property
    def fact(self) -> str:
        return _fact(self.question.cell, self.chart)


Deck = tuple[Flashcard, ...]


@lru_cache(maxsize=DECKS_KEPT)
def deck_for(rules: Rules) -> Deck:
    """A row that no first two cards lead to, such as hard 20 where tens may be split, has none."""
    hands_by_row: defaultdict[RowName, list[TwoCards]] = defaultdict(list)
    for hand in HANDS:
        if row := chart_row(hand, may_split=Move.SPLIT in rules.moves):
            hands_by_row[row].append(hand)
    chart = odds.strategy_chart(rules)
    deck = []
    for row, hands in hands_by_row.items():
        moves = {upcard: chart.cell(row, upcard).best for upcard in CHART_ORDER}
        weight = 1 if len(set(moves.values())) > 1 else WEIGHT_OF_A_PLAIN_ROW
        deck += [Flashcard(row, up, move, tuple(hands), weight) for up, move in moves.items()]
    return tuple(deck)


def insurance_card() -> Flashcard:
    """It is in no deck, since the chart has no cell for it. A 20 is when insurance tempts most."""
    return Flashcard(RowName(Section.HARD, "20"), ACE, Move.DECLINE, ((TEN, TEN),), weight=1)


def chart_of(rules: Rules, cards: Deck) -> odds.Chart:
    """The rows of the table's chart that these cards are in."""
    chart, names = odds.strategy_chart(rules), {card.row for card in cards}

    def kept(section: Section) -> tuple[odds.ChartRow, ...]:
        rows = chart.sections.get(section, ())
        return tuple(row for row in rows if (section, row.label) in names)

    return odds.Chart(*map(kept, Section))


def in_section(deck: Deck, section: Section | None) -> Deck:
    """With no section, the whole deck."""
    return tuple(card for card in deck if section in (None, card.row.section))


def ask(rules: Rules, flashcard: Flashcard, chance: Random) -> Question:
    """Deal real cards for a cell, so that the player learns the hand and not one picture of it."""
    question = deal_question(rules, chance.choice(flashcard.hands), flashcard.upcard, chance)
    is_insuring = flashcard.move is Move.DECLINE
    return replace(question, moves=INSURANCE_ANSWERS) if is_insuring else question


def deal_question(rules: Rules, hand: TwoCards, upcard: int, chance: Random) -> Question:
    shuffled = chance.sample(DECK, len(DECK))

    def take(value: int, rank: str = "") -> Card:
        card = next(card for card in shuffled if VALUE[card] == value and card.startswith(rank))
        shuffled.remove(card)
        return card

    one, other = chance.sample(hand, 2)
    first = take(one)
    second = take(other, rank=first[:-1] if one == other else "")  # a pair should look like one
    return Question(rules, (first, second), take(upcard), opening(rules, hand, upcard).moves)


def judge(question: Question, move: Move) -> Verdict:
    """Only a move that leaves the chart needs the exact values, which take a moment."""
    if move not in question.moves:
        raise IllegalMove(NotNow.MOVE_NOT_OPEN)
    chart = question.chart_move
    grade = Grade.CHART if move is chart else coach.advise(question.position).grade(move)
    return Verdict(question, move, chart, grade)


def cell_name(row: RowName, upcard: int) -> str:
    return f"{row.section}:{row.label}:{upcard}"


def _fact(cell: str, move: Move) -> str:
    """A fact includes its move, so it counts as known at every table whose chart agrees."""
    return f"{cell}:{move}"
