"""The quiz: everyone sees the same hand, and picks a move."""

from casino.blackjack.rules import Move, Rules
from casino.blackjack.training.reasons import NotNow
from casino.night.events import series
from casino.night.events.quiz import view
from casino.night.events.quiz.questions import Solved
from casino.night.events.series import Series, SeriesKind, Sheet
from casino.night.kind import Phase
from casino.night.state import Guest, Guests, Night
from casino.refusal import IllegalMove

InQuiz = Night[Series[Solved]]


class Quiz(SeriesKind[Solved]):
    name = "quiz"
    state_type = Series[Solved]
    summary_type = tuple[view.Poll, ...]
    seconds_to_show = 11
    seconds_for_a_step = 1.5  # the votes rise, and then the right move is marked

    def written(self, item: Solved) -> tuple[str, str]:
        return f"{' '.join(item.question.cards)} v {item.question.upcard}", item.right

    def summary(self, night: InQuiz, guests: Guests[Sheet]) -> tuple[view.Poll, ...]:
        numbers = range(1, night.state.closed + 1)
        return tuple(view.poll_of(night.state, number, guests) for number in numbers)

    def view_rules(self, state: Series[Solved]) -> Rules:
        return state.items[0].question.rules

    def view_own(self, night: InQuiz, guest: Guest[Sheet]) -> tuple[Phase, view.OwnView]:
        return series.phase_of(night.state, guest.part), view.view_own(night.state, guest.part)

    def view_stage(self, night: InQuiz, guests: Guests[Sheet]) -> view.StageView:
        return view.view_stage(night.state, guests)


def answer(night: InQuiz, sheet: Sheet, move: Move, now: float) -> Sheet:
    series.check_may_reply(night.state, sheet)
    solved = night.state.latest
    if move not in solved.question.moves:
        raise IllegalMove(NotNow.MOVE_NOT_OPEN)
    return series.with_reply(night, sheet, move, move is solved.right, now)


KIND = Quiz()
