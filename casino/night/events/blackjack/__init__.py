"""Blackjack as an event: everyone against one dealer, and most chips wins."""

from collections.abc import Mapping, Sequence

from casino.blackjack import cards, coach
from casino.blackjack.rules import Rules
from casino.blackjack.transcript import Transcript
from casino.night.events import register
from casino.night.events.awards import Report, give_awards
from casino.night.events.blackjack import showdown, table, view
from casino.night.events.blackjack.state import BETS, MOVES, BlackjackEvent, Stack
from casino.night.events.blackjack.table import AtTable
from casino.night.kind import Chance, EventKind, Phase, Progress, Score
from casino.night.reveal import BEFORE_THE_FIRST_STEP, Reveal, step_by_step
from casino.night.state import Award, Change, Guest, Guests, Play

FOR_A_CARD = 0.9  # seconds
FOR_THE_LAST_ROUND = 4.5
MOST_OF_A_WINDOW = 0.4  # the next bets are already open, so a short clock hurries the dealer


class Blackjack(EventKind[BlackjackEvent, Stack]):
    name = "blackjack"
    has_betting = True
    state_type = BlackjackEvent
    part_type = Stack
    play_type = Transcript

    def enter(self, state: BlackjackEvent) -> Stack:
        return Stack(state.smallest_stack)

    def begin(self, night: AtTable, guests: Guests[Stack], chance: Chance, now: float) -> Change:
        return Change(table.open_bets(night, now))

    def close_window(
        self, night: AtTable, guests: Guests[Stack], chance: Chance, now: float
    ) -> Change:
        close = table.deal if night.is_open_for(BETS) else table.settle
        return close(night, guests, chance.shoe, now)

    def end(self, night: AtTable, guests: Guests[Stack], chance: Chance, now: float) -> Change:
        if night.is_open_for(BETS):
            return table.end(night, guests)
        return table.settle(night, guests, chance.shoe, now, is_last=True)

    def regroup(self, night: AtTable, guests: Guests[Stack]) -> Change:
        return Change(*table.ranked(night, guests)) if night.revealed_at else Change(night)

    def has_to_act(self, night: AtTable, part: Stack) -> bool:
        return table.has_to_act(night, part)

    def scores(self, night: AtTable, guests: Guests[Stack]) -> dict[int, Score]:
        return table.scores(guests)

    def report_on(self, plays: Sequence[Play]) -> Report:
        breakdown = coach.Breakdown()
        decisions: list[coach.Decision] = []
        for play in plays:
            graded = coach.grade(play.played)
            breakdown = breakdown.including(play.played, play.net, graded)
            decisions += graded
        worst = max(decisions, key=lambda decision: decision.cost, default=None)
        return Report(
            decisions=breakdown.decisions,
            right=breakdown.right_decisions,
            cost=breakdown.mistakes,
            luck=breakdown.luck,
            worst_cost=worst.cost if worst else 0,
            worst=_facts_of(worst) if worst else {},
        )

    def awards(self, reports: Mapping[int, Report]) -> tuple[Award, ...]:
        return give_awards(reports)

    def progress(self, night: AtTable) -> Progress:
        return Progress(night.state.dealt + night.is_open_for(BETS), night.state.rounds)

    def reveal(self, night: AtTable, revealed_at: float) -> Reveal | None:
        """The steps are the hole card and each draw."""
        if night.is_open_for(MOVES):
            return None
        steps, pace = len(night.state.dealer) - 1, FOR_A_CARD
        if night.window:
            time_for_cards = night.window.seconds * MOST_OF_A_WINDOW - BEFORE_THE_FIRST_STEP
            pace = min(pace, time_for_cards / steps)
        dealers_turn = showdown.moments(night.state, revealed_at).dealer
        return step_by_step(dealers_turn, steps, pace, FOR_THE_LAST_ROUND)

    def view_rules(self, state: BlackjackEvent) -> Rules:
        return state.rules

    def view_own(self, night: AtTable, guest: Guest[Stack]) -> tuple[Phase, view.SeatView]:
        seat = view.view_seat(night, guest.part)
        return seat.phase, seat

    def view_stage(self, night: AtTable, guests: Guests[Stack]) -> view.TableView:
        return view.view_table(night, guests)

    def view_rows(self, night: AtTable, guests: Guests[Stack]) -> dict[int, view.RowView]:
        return view.view_rows(night, guests)


def _facts_of(decision: coach.Decision) -> dict[str, int | float | str]:
    total = cards.total_of_values(decision.position.hand)
    return {
        "move": decision.move.value,
        "total": total.points,
        "soft": int(total.soft),
        "upcard": decision.position.upcard,
    }


register(Blackjack())
