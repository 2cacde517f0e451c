"""A sitting of flashcards: which question comes next, and what an answer changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from casino.blackjack import coach, odds
from casino.blackjack.coach import Grade
from casino.blackjack.odds import Section
from casino.blackjack.rules import CLASSIC, Rules
from casino.blackjack.training.deck import (
    Deck,
    Question,
    Verdict,
    ask,
    deck_for,
    in_section,
)
from casino.blackjack.training.memory import (
    CARDS_TO_WAIT,
    MISSED,
    Mastery,
    Memory,
    Rememberable,
    next_card,
)
from casino.blackjack.training.reasons import BadHands, NotNow
from casino.blackjack.transcript import Transcript, replay
from casino.refusal import BadInput, IllegalMove

MOST_DRILLS = 100


class Drill(NamedTuple):
    """A particular question that waits its turn: a mistake from the record, or a chosen cell."""

    question: Question
    due: int = 0  # it waits until the player has given this many answers


@dataclass(frozen=True)
class Practice:
    turn: int = 0  # counts every move, so that a stale form can be told
    rules: Rules = CLASSIC
    section: Section | None = None  # None is all hands
    question: Question | None = None
    verdict: Verdict | None = None  # on the question before
    drills: tuple[Drill, ...] = ()
    drills_every_table: bool = False  # the player asked for their mistakes, wherever made
    streak: int = 0
    drilled_to_round: int = 0  # mistakes up to this round of the record have joined the queue

    @property
    def deck(self) -> Deck:
        return in_section(deck_for(self.rules), self.section)


class Progress(NamedTuple):
    cards: int
    known: int
    due: int


def progress(deck: Sequence[Rememberable], memory: Memory, now: float) -> Progress:
    known = sum(memory.mastery(card.fact) in (Mastery.KNOWN, Mastery.MASTERED) for card in deck)
    due = sum(memory.is_due(card.fact, now) for card in deck)
    return Progress(len(deck), known, due)


def choose_hands(practice: Practice, rules: Rules, section: Section | None) -> Practice:
    """Begin a sitting. Mistakes from the record go on waiting for a sitting that suits them."""
    if not in_section(deck_for(rules), section):
        raise BadInput(BadHands.NO_PAIRS)
    return replace(
        practice,
        rules=rules,
        section=section,
        question=None,
        verdict=None,
        drills=tuple(drill for drill in practice.drills if drill.question.from_round),
        drills_every_table=False,
        streak=0,
    )


def choose_cell(practice: Practice, rules: Rules, cell: str, chance: Random) -> Practice:
    """Begin with this cell and the rest of its row, then go on through its section."""
    deck = deck_for(rules)
    chosen = next((card for card in deck if card.cell == cell), None)
    if chosen is None:
        raise BadInput(BadHands.NO_SUCH_CELL)
    others = [card for card in deck if card.row == chosen.row and card != chosen]
    chance.shuffle(others)
    practice = choose_hands(practice, rules, chosen.row.section)
    row = tuple(Drill(ask(rules, card, chance)) for card in (chosen, *others))
    return replace(practice, drills=row + practice.drills)


def choose_mistakes(practice: Practice, mistakes: Sequence[Question]) -> Practice:
    """Begin with these mistakes, then go on with the flashcards of the first one's table."""
    if not mistakes:
        raise IllegalMove(NotNow.NO_MISTAKES)
    practice = choose_hands(practice, mistakes[0].rules, section=None)
    return _add_mistakes(replace(practice, drills_every_table=True), mistakes)


def add_new_mistakes(practice: Practice, mistakes: Sequence[Question]) -> Practice:
    """Only those from rounds that have not joined the queue before."""
    new = [one for one in mistakes if (one.from_round or 0) > practice.drilled_to_round]
    return _add_mistakes(practice, new)


def _add_mistakes(practice: Practice, mistakes: Sequence[Question]) -> Practice:
    """Put them at the front of the queue. The same slip made twice is drilled once."""
    drills: dict[object, Drill] = {}
    for drill in (*map(Drill, mistakes), *practice.drills):
        question = drill.question
        drills.setdefault((question.rules, question.cell, question.moves), drill)
    latest = max([practice.drilled_to_round, *(one.from_round or 0 for one in mistakes)])
    return replace(practice, drills=tuple(drills.values())[:MOST_DRILLS], drilled_to_round=latest)


def mistakes_in(number: int, transcript: Transcript) -> dict[int, Question]:
    """The mistakes of round `number` of the record, by their step in the round."""
    views = replay(transcript)
    mistakes = {}
    for step in coach.own_steps(transcript):
        view, move = views[step], transcript.actions[step].move
        position = odds.position_in(view)
        if move is coach.chart_move(position):
            continue  # most moves end here, which spares working out their exact values
        if view.active and coach.advise(position).grade(move) is Grade.MISTAKE:
            cards = view.seats[view.active.seat].hands[view.active.hand].cards
            mistakes[step] = Question(view.rules, cards, view.dealer[0], view.moves, number)
    return mistakes


def answer(
    practice: Practice, memory: Memory, verdict: Verdict, now: float
) -> tuple[Practice, Memory]:
    """A drill leaves the queue once it is answered rightly."""
    memory = memory.after_verdict(verdict, now)
    drills = tuple(drill for drill in practice.drills if drill.question != verdict.question)
    if not verdict.is_right and len(drills) < len(practice.drills):
        drills = (Drill(verdict.question, memory.answers + CARDS_TO_WAIT[MISSED]), *drills)
    streak = practice.streak + 1 if verdict.is_right else 0
    return replace(practice, question=None, verdict=verdict, drills=drills, streak=streak), memory


def deal(practice: Practice, memory: Memory, now: float, chance: Random) -> Practice:
    """Open the next question."""
    question = _next_drill(practice, memory) or ask(
        practice.rules, next_card(practice.deck, memory, now, chance), chance
    )
    return replace(practice, turn=practice.turn + 1, question=question)


def _next_drill(practice: Practice, memory: Memory) -> Question | None:
    due = (drill.question for drill in practice.drills if drill.due <= memory.answers)
    return next((question for question in due if _suits(practice, question)), None)


def _suits(practice: Practice, question: Question) -> bool:
    """Whether a waiting drill is among the hands that the player chose for this sitting."""
    is_of_this_table = practice.drills_every_table or question.rules == practice.rules
    section = question.row.section if question.row else None
    return is_of_this_table and practice.section in (None, section)
