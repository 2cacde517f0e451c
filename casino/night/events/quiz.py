"""The quiz: everyone sees the same hand, and picks a move."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from casino.blackjack import coach
from casino.blackjack.coach import Grade
from casino.blackjack.odds import opening
from casino.blackjack.rationale import Rationale, rationale_for
from casino.blackjack.rules import Move, Rules
from casino.blackjack.training.deck import Flashcard, Question, ask, deck_for
from casino.blackjack.training.reasons import NotNow
from casino.night.events import register, series
from casino.night.events.series import Marks, Series, SeriesKind, Sheet, marks_of, replies_to
from casino.night.kind import Phase
from casino.night.state import Guest, Guests, Night
from casino.refusal import IllegalMove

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


class Poll(NamedTuple):
    """A question that has closed, and how many chose each of its moves."""

    solved: Solved
    votes: dict[Move, int]

    @property
    def most_votes(self) -> int:
        return max(self.votes.values())


@dataclass(frozen=True)
class StageView:
    question: Question
    poll: Poll | None


@dataclass(frozen=True)
class OwnView:
    question: Question
    choice: Move | None
    solved: Solved | None
    marks: Marks

    @property
    def grade(self) -> Grade | None:
        if not (self.solved and self.choice):
            return None
        return Grade.CHART if self.choice is self.solved.right else Grade.MISTAKE


def poll_of(quiz: Series[Solved], number: int, guests: Guests[Sheet]) -> Poll:
    solved = quiz.items[number - 1]
    votes = Counter(reply.choice for _, reply in replies_to(number, guests))
    return Poll(solved, {move: votes[move] for move in solved.values})


def view_stage(quiz: Series[Solved], guests: Guests[Sheet]) -> StageView:
    poll = None if quiz.is_open else poll_of(quiz, quiz.asked, guests)
    return StageView(quiz.latest.question, poll)


def view_own(quiz: Series[Solved], sheet: Sheet) -> OwnView:
    reply = sheet.reply_to(quiz.asked)
    return OwnView(
        question=quiz.latest.question,
        choice=Move(reply.choice) if reply else None,
        solved=None if quiz.is_open else quiz.latest,
        marks=marks_of(quiz, sheet),
    )


InQuiz = Night[Series[Solved]]


class Quiz(SeriesKind[Solved]):
    name = "quiz"
    state_type = Series[Solved]
    summary_type = tuple[Poll, ...]
    seconds_to_show = 11
    seconds_for_a_step = 1.5  # the votes rise, and then the right move is marked

    def written(self, item: Solved) -> tuple[str, str]:
        return f"{' '.join(item.question.cards)} v {item.question.upcard}", item.right

    def summary(self, night: InQuiz, guests: Guests[Sheet]) -> tuple[Poll, ...]:
        numbers = range(1, night.state.closed + 1)
        return tuple(poll_of(night.state, number, guests) for number in numbers)

    def view_rules(self, state: Series[Solved]) -> Rules:
        return state.items[0].question.rules

    def view_own(self, night: InQuiz, guest: Guest[Sheet]) -> tuple[Phase, OwnView]:
        return series.phase_of(night.state, guest.part), view_own(night.state, guest.part)

    def view_stage(self, night: InQuiz, guests: Guests[Sheet]) -> StageView:
        return view_stage(night.state, guests)


def answer(night: InQuiz, sheet: Sheet, move: Move, now: float) -> Sheet:
    series.check_may_reply(night.state, sheet)
    solved = night.state.latest
    if move not in solved.question.moves:
        raise IllegalMove(NotNow.MOVE_NOT_OPEN)
    return series.with_reply(night, sheet, move, move is solved.right, now)


register(Quiz())
