"""What a phone and the screen may know of a quiz. An open question has no answer and no votes."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from casino.blackjack.coach import Grade
from casino.blackjack.rules import Move
from casino.blackjack.training.deck import Question
from casino.night.events.quiz.questions import Solved
from casino.night.events.series import Marks, Series, Sheet, marks_of, replies_to
from casino.night.state import Guests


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
