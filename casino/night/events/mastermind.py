"""The code race: everyone has the same secret, and fewest guesses wins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.mastermind import coach
from casino.mastermind import game as games
from casino.mastermind.feedback import Answer, History
from casino.mastermind.game import Game
from casino.mastermind.game import Phase as GamePhase
from casino.mastermind.rules import Code, Rules
from casino.mastermind.solver import is_exact
from casino.mastermind.view import GameView, view_game
from casino.night.events import register
from casino.night.events.awards import Report, give_awards
from casino.night.kind import Chance, EventKind, Phase, Score, as_shown
from casino.night.reveal import Reveal, step_by_step
from casino.night.state import Award, Change, Guest, Guests, Night, Play
from casino.night.windows import open_window, with_window, without_window
from casino.standings import places

GUESSES = "guesses"  # the kind of window
MOST_WATCHED = 2
FOR_A_PEG = 0.6  # seconds
FOR_THE_WINNERS_ROWS = 6.0


class Breaker(NamedTuple):
    """A guest who has broken the code."""

    guest: int
    guesses: int
    seconds: float


@dataclass(frozen=True)
class Race:
    rules: Rules
    secret: Code
    seconds: int
    breakers: tuple[Breaker, ...] = ()
    removed: tuple[int, ...] = ()  # guests whose time is kept in case they come back
    chasers: tuple[int, ...] = ()  # who still race, with the latest to have guessed first

    @property
    def times(self) -> dict[int, float]:
        return {one.guest: as_shown(one.seconds) for one in self.breakers}

    @property
    def places(self) -> dict[int, int]:
        """Of those who have broken the code."""
        running = (one for one in self.breakers if one.guest not in self.removed)
        return places({one.guest: (one.guesses, as_shown(one.seconds)) for one in running})


def guess(night: Night[Race], guest: Guest[Game], code: Code, now: float) -> tuple[Race, Game]:
    race, game = night.state, games.guess(guest.part, code)
    others = tuple(one for one in race.chasers if one != guest.id)
    race = replace(race, chasers=(guest.id, *others) if game.phase is GamePhase.PLAY else others)
    if game.phase is not GamePhase.WON:
        return race, game
    breaker = Breaker(guest.id, len(game.rows), open_window(night).taken(now))
    return replace(race, breakers=(*race.breakers, breaker)), game


def _closest(game: Game) -> int:
    return max((2 * row.black + row.white for row in game.rows), default=-1)


@dataclass(frozen=True)
class RacerView:
    game: GameView
    place: int | None  # so far, for one who has broken the code


class Watched(NamedTuple):
    """The latest guess of someone who is still racing. It has no name, as they may be the last."""

    number: int
    key_pegs: Answer
    guess: Code | None  # only for a guest who knows the secret


@dataclass(frozen=True)
class LaneView:
    key_pegs: tuple[Answer, ...]
    broke_after: float | None  # seconds
    is_out_of_rows: bool

    @property
    def most_in_place(self) -> int:
        """The most black pegs that any of their guesses has earned."""
        return max((pegs.black for pegs in self.key_pegs), default=0)


@dataclass(frozen=True)
class RaceView:
    rules: Rules
    secret: Code | None = None
    winning_rows: History = ()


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
        return self.end(night, guests, chance, now)

    def end(self, night: Night[Race], guests: Guests[Game], chance: Chance, now: float) -> Change:
        """Games reach the record only now, because a review shows the secret."""
        plays = []
        for guest in guests:
            if guest.part.rows:
                game = replace(guest.part, was_stopped=guest.part.phase is GamePhase.PLAY)
                plays.append(Play(guest.id, game, for_record=(guest.player, game)))
        return Change(replace(without_window(night), revealed_at=now), plays=tuple(plays))

    def regroup(self, night: Night[Race], guests: Guests[Game]) -> Change:
        removed = tuple(guest.id for guest in guests if not guest.is_in_the_running)
        here = {guest.id for guest in guests if guest.is_here}
        chasers = tuple(one for one in night.state.chasers if one in here)
        return Change(replace(night, state=replace(night.state, removed=removed, chasers=chasers)))

    def has_to_act(self, night: Night[Race], part: Game) -> bool:
        return part.phase is GamePhase.PLAY

    def scores(self, night: Night[Race], guests: Guests[Game]) -> dict[int, Score]:
        """All who have not broken the code share last place, and the closest is listed first."""
        placed, times, last = night.state.places, night.state.times, len(night.state.breakers) + 1
        closest_first = sorted(guests, key=lambda guest: -_closest(guest.part))
        return {
            key: Score(len(game.rows), (-placed.get(key, last),), key in placed, times.get(key))
            for key, game in ((guest.id, guest.part) for guest in closest_first)
        }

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

    def follows(self, night: Night[Race], part: Game) -> tuple[int, ...]:
        is_watching = night.is_open_for(GUESSES) and part.phase is not GamePhase.PLAY
        return night.state.chasers[:MOST_WATCHED] if is_watching else ()

    def view_rules(self, state: Race) -> Rules:
        return state.rules

    def view_own(self, night: Night[Race], guest: Guest[Game]) -> tuple[Phase, RacerView]:
        secret = None if night.window else night.state.secret
        shown = replace(view_game(guest.part), revealed=secret)
        return Phase(guest.part.phase), RacerView(shown, night.state.places.get(guest.id))

    def view_followed(
        self, night: Night[Race], guest: Guest[Game], followed: Guests[Game]
    ) -> tuple[Watched, ...]:
        knows = guest.part.phase is GamePhase.WON
        latest = ((len(one.part.rows), one.part.rows[-1]) for one in followed if one.part.rows)
        return tuple(
            Watched(number, row.answer, row.guess if knows else None) for number, row in latest
        )

    def view_stage(self, night: Night[Race], guests: Guests[Game]) -> RaceView:
        race = night.state
        if night.window:
            return RaceView(race.rules)
        placed = race.places
        rows = next((guest.part.rows for guest in guests if placed.get(guest.id) == 1), ())
        return RaceView(race.rules, race.secret, rows)

    def view_rows(self, night: Night[Race], guests: Guests[Game]) -> dict[int, LaneView]:
        times = night.state.times
        return {
            guest.id: LaneView(
                key_pegs=tuple(row.answer for row in guest.part.rows),
                broke_after=times.get(guest.id),
                is_out_of_rows=guest.part.phase is GamePhase.LOST,
            )
            for guest in guests
        }


register(CodeRace())
