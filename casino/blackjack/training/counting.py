"""The ladder of counting drills: their questions, a run through one, and personal bests."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from casino.blackjack.cards import DECK, Card
from casino.blackjack.count_chart import CountChart, units_to_bet
from casino.blackjack.training import hi_lo
from casino.blackjack.training.reasons import BadAnswer, NotNow
from casino.refusal import BadInput, IllegalMove

SHOE_DECKS = 6
CARDS_IN_HALF_A_DECK = hi_lo.CARDS_IN_A_DECK // 2
CARDS_HELD_BACK = range(3, 6)
COUNTS = tuple(range(-5, 6))
DECKS_LEFT = tuple(halves / 2 for halves in range(1, 2 * SHOE_DECKS))
# A drawn pile is up to this many cards from a whole half deck, so the nearest is never in doubt.
PILE_SLACK = 5
# A run of bets asks each of these once, so it meets every bet, and the first raise from both sides.
STEPS_FROM_THE_RAISE = (-4, -2, -1, -1, 0, 0, 1, 2, 3, 5)
RUN_LASTS = 15 * 60  # seconds, after which the drill is offered afresh


class Drill(StrEnum):
    """In the order of the ladder."""

    VALUES = "values"
    COUNTDOWN = "countdown"
    DECKS_LEFT = "decks-left"
    TRUE_COUNT = "true-count"
    BET_SIZE = "bet-size"

    @property
    def next_up(self) -> "Drill | None":
        return dict(pairwise(Drill)).get(self)


class Goal(NamedTuple):
    questions: int
    right: int
    seconds: int


GOALS = {
    Drill.VALUES: Goal(questions=20, right=20, seconds=30),
    Drill.COUNTDOWN: Goal(questions=1, right=1, seconds=40),
    Drill.DECKS_LEFT: Goal(questions=10, right=9, seconds=60),
    Drill.TRUE_COUNT: Goal(questions=10, right=9, seconds=60),
    Drill.BET_SIZE: Goal(questions=10, right=9, seconds=75),
}
CHOICES: dict[Drill, tuple[float, ...]] = {
    Drill.VALUES: (-1, 0, 1),
    Drill.COUNTDOWN: COUNTS,
    Drill.DECKS_LEFT: DECKS_LEFT,
    Drill.TRUE_COUNT: COUNTS,
    Drill.BET_SIZE: tuple(sorted({units_to_bet(count, raise_from=1) for count in COUNTS})),
}


@dataclass(frozen=True)
class Prompt:
    """What a question shows. Each drill fills in only the fields that it needs."""

    cards: tuple[Card, ...] = ()
    discards: int = 0
    running_count: int = 0
    raise_from: int | None = None  # the true count at which the learner's table calls for more

    @property
    def decks_left(self) -> float:
        """To the nearest half deck."""
        return SHOE_DECKS - round(self.discards / CARDS_IN_HALF_A_DECK) / 2

    @property
    def true_count(self) -> int:
        """With its fraction dropped."""
        return int(self.running_count / self.decks_left)


class Answered(NamedTuple):
    prompt: Prompt
    given: float
    wanted: float

    @property
    def is_right(self) -> bool:
        return self.given == self.wanted


@dataclass(frozen=True)
class Score:
    right: int
    seconds: float

    def beats(self, other: "Score | None") -> bool:
        """Being right comes before being quick."""
        if other is None:
            return self.right > 0
        return (self.right, -self.seconds) > (other.right, -other.seconds)

    def meets(self, goal: Goal) -> bool:
        return self.right >= goal.right and self.seconds <= goal.seconds


@dataclass(frozen=True)
class Run:
    drill: Drill
    prompts: tuple[Prompt, ...]
    started: float
    answers: tuple[float, ...] = ()
    score: Score | None = None  # once every question is answered
    is_best: bool = False

    @property
    def answered(self) -> tuple[Answered, ...]:
        pairs = zip(self.prompts, self.answers, strict=False)
        return tuple(Answered(shown, given, solve(self.drill, shown)) for shown, given in pairs)


@dataclass(frozen=True)
class Ladder:
    turn: int = 0  # counts every move, so that a stale form can be told
    run: Run | None = None
    bests: dict[Drill, Score] = field(default_factory=dict)

    def has_passed(self, drill: Drill) -> bool:
        return drill in self.bests and self.bests[drill].meets(GOALS[drill])

    @property
    def is_climbed(self) -> bool:
        return all(map(self.has_passed, Drill))


@dataclass(frozen=True)
class RunView:
    """A run without the questions that are still to come."""

    drill: Drill
    answered: tuple[Answered, ...]
    prompt: Prompt | None
    seconds: float
    score: Score | None
    is_best: bool


def start(ladder: Ladder, drill: Drill, chart: CountChart, now: float, chance: Random) -> Ladder:
    """Only the size of the bet depends on the table. It needs a count to raise the bet at."""
    run = Run(drill, _prompts(drill, chart, chance), started=now)
    return replace(ladder, turn=ladder.turn + 1, run=run)


def answer(ladder: Ladder, drill: Drill, given: float, now: float) -> Ladder:
    run = ladder.run
    if run is None or run.drill is not drill or run.score:
        raise IllegalMove(NotNow.NO_QUESTION)
    if given not in CHOICES[drill]:
        raise BadInput(BadAnswer.NOT_A_CHOICE)
    run = replace(run, answers=(*run.answers, given))
    bests = ladder.bests
    if len(run.answers) == len(run.prompts):
        score = Score(sum(one.is_right for one in run.answered), _seconds_taken(run, now))
        # A clock that was set back must not leave a best that nobody can beat.
        run = replace(run, score=score, is_best=now > run.started and score.beats(bests.get(drill)))
        if run.is_best:
            bests = bests | {drill: score}
    return Ladder(ladder.turn + 1, run, bests)


def view_run(ladder: Ladder, drill: Drill, now: float) -> RunView | None:
    """None if the player has no recent run of this drill."""
    run = ladder.run
    if run is None or run.drill is not drill or now - run.started > RUN_LASTS:
        return None
    prompt = None if run.score else run.prompts[len(run.answers)]
    seconds = run.score.seconds if run.score else _seconds_taken(run, now)
    return RunView(run.drill, run.answered, prompt, seconds, run.score, run.is_best)


def solve(drill: Drill, prompt: Prompt) -> float:
    match drill:
        case Drill.VALUES | Drill.COUNTDOWN:
            return hi_lo.running_count(prompt.cards)
        case Drill.DECKS_LEFT:
            return prompt.decks_left
        case Drill.TRUE_COUNT:
            return prompt.true_count
        case Drill.BET_SIZE:
            return units_to_bet(prompt.true_count, prompt.raise_from)


def _seconds_taken(run: Run, now: float) -> float:
    return round(max(0.0, now - run.started), 1)


def _prompts(drill: Drill, chart: CountChart, chance: Random) -> tuple[Prompt, ...]:
    questions = GOALS[drill].questions
    match drill:
        case Drill.VALUES:
            return tuple(Prompt(cards=(card,)) for card in chance.sample(DECK, questions))
        case Drill.COUNTDOWN:
            shown = len(DECK) - chance.choice(CARDS_HELD_BACK)
            return (Prompt(cards=tuple(chance.sample(DECK, shown))),)
        case Drill.DECKS_LEFT:
            return tuple(
                Prompt(discards=_discards(left) + chance.randint(-PILE_SLACK, PILE_SLACK))
                for left in chance.sample(DECKS_LEFT, questions)
            )
        case Drill.TRUE_COUNT:
            depths = chance.sample(DECKS_LEFT, questions)
            return tuple(_true_count_prompt(left, chance) for left in depths)
        case Drill.BET_SIZE:
            steps = chance.sample(STEPS_FROM_THE_RAISE, questions)
            return tuple(_bet_prompt(chart, step, chance) for step in steps)


def _true_count_prompt(decks_left: float, chance: Random) -> Prompt:
    largest = int(max(COUNTS) * decks_left)
    running_count = chance.choice((-1, 1, 1)) * chance.randint(1, largest)  # a plus matters more
    return Prompt(discards=_discards(decks_left), running_count=running_count)


def _bet_prompt(chart: CountChart, steps_from_the_raise: int, chance: Random) -> Prompt:
    true_count = (chart.raise_from or 0) + steps_from_the_raise
    decks = chart.rules.decks or SHOE_DECKS
    decks_left = chance.choice([left for left in DECKS_LEFT if left < decks])
    running_count = ceil(true_count * decks_left) + chance.randrange(max(1, int(decks_left)))
    return Prompt((), _discards(decks_left), running_count, chart.raise_from)


def _discards(decks_left: float) -> int:
    return round((SHOE_DECKS - decks_left) * hi_lo.CARDS_IN_A_DECK)
