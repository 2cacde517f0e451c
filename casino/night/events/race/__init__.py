"""The code race: everyone has the same secret, and fewest guesses wins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from casino.mastermind import coach
from casino.mastermind.game import Game
from casino.mastermind.game import Phase as GamePhase
from casino.mastermind.rules import Rules
from casino.mastermind.solver import is_exact
from casino.night.events.awards import Report, give_awards
from casino.night.events.race import race, view
from casino.night.events.race.race import GUESSES, Race
from casino.night.kind import Chance, EventKind, Phase, Score
from casino.night.reveal import Reveal, step_by_step
from casino.night.state import Award, Change, Guest, Guests, Night, Play
from casino.night.windows import with_window

FOR_A_PEG = 0.6  # seconds
FOR_THE_WINNERS_ROWS = 6.0


class CodeRace(EventKind[Race, Game]):
    name = "mastermind"
    state_type = Race
    part_type = Game
    play_type = Game

    def enter(self, state: Race) -> Game:
        return Game(state.rules, state.secret)

    def begin(self, night: Night[Race], guests: Guests[Game], chance: Chance, now: float) -> Change:
        return Change(with_window(night, GUESSES, night.state.seconds, now, crowd=len(guests)))

    def close_window(
        self, night: Night[Race], guests: Guests[Game], chance: Chance, now: float
    ) -> Change:
        return race.end(night, guests, now)

    def end(self, night: Night[Race], guests: Guests[Game], chance: Chance, now: float) -> Change:
        return race.end(night, guests, now)

    def regroup(self, night: Night[Race], guests: Guests[Game]) -> Change:
        removed = tuple(guest.id for guest in guests if not guest.is_in_the_running)
        return Change(replace(night, state=replace(night.state, removed=removed)))

    def has_to_act(self, night: Night[Race], part: Game) -> bool:
        return part.phase is GamePhase.PLAY

    def scores(self, night: Night[Race], guests: Guests[Game]) -> dict[int, Score]:
        return race.scores(night.state, guests)

    def report_on(self, plays: Sequence[Play]) -> Report | None:
        """On the large codes the coach only estimates, and slowly, so they have no awards."""
        game: Game = plays[0].played
        if not is_exact(game.rules):
            return None
        rows = [coach.review_row(game.rules, game.rows, index) for index in range(len(game.rows))]
        # Only a slip that anyone can see is worth an award.
        slips = [row for row in rows if row.before in (1, row.after)]
        worst = max(slips, key=lambda row: row.lost, default=None)
        reckoning = coach.reckon(rows)  # Only a broken code can be lucky.
        return Report(
            decisions=len(rows),
            right=sum(row.grade <= coach.Grade.GOOD for row in rows),
            cost=sum(max(row.lost, 0) for row in rows),
            luck=reckoning.luck if reckoning else 0,
            worst_cost=worst.lost if worst else 0,
            worst={"before": worst.before, "after": worst.after} if worst else {},
        )

    def awards(self, reports: Mapping[int, Report]) -> tuple[Award, ...]:
        return give_awards(reports)

    def reveal(self, night: Night[Race], revealed_at: float) -> Reveal:
        """The steps are the pegs of the secret."""
        return step_by_step(revealed_at, night.state.rules.pegs, FOR_A_PEG, FOR_THE_WINNERS_ROWS)

    def view_rules(self, state: Race) -> Rules:
        return state.rules

    def view_own(self, night: Night[Race], guest: Guest[Game]) -> tuple[Phase, view.RacerView]:
        return Phase(guest.part.phase), view.view_racer(night, guest)

    def view_stage(self, night: Night[Race], guests: Guests[Game]) -> view.RaceView:
        return view.view_race(night, guests)

    def view_rows(self, night: Night[Race], guests: Guests[Game]) -> dict[int, view.LaneView]:
        return view.view_lanes(night.state, guests)


KIND = CodeRace()
