"""What a phone and the screen may know. Until the end, the screen has key pegs and no colours."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.mastermind.feedback import History
from casino.mastermind.game import Game, Phase
from casino.mastermind.rules import Code, Rules
from casino.mastermind.view import GameView, view_game
from casino.night.events.race.race import Race
from casino.night.state import Guest, Guests, Night


@dataclass(frozen=True)
class RacerView:
    game: GameView
    place: int | None  # so far, for one who has broken the code


class KeyPegs(NamedTuple):
    black: int
    white: int


@dataclass(frozen=True)
class LaneView:
    key_pegs: tuple[KeyPegs, ...]
    broke_after: float | None  # seconds
    is_out_of_rows: bool

    @property
    def most_in_place(self) -> int:
        """The most black pegs that any of their guesses has earned."""
        return max((pegs.black for pegs in self.key_pegs), default=0)

    @property
    def has_acted(self) -> bool:
        """The screen gives a tick for this, so running out of rows does not count."""
        return self.broke_after is not None


@dataclass(frozen=True)
class RaceView:
    rules: Rules
    secret: Code | None = None
    winning_rows: History = ()


def view_racer(night: Night[Race], guest: Guest[Game]) -> RacerView:
    shown = replace(view_game(guest.part), revealed=None if night.window else night.state.secret)
    return RacerView(shown, night.state.places.get(guest.id))


def view_lanes(race: Race, guests: Guests[Game]) -> dict[int, LaneView]:
    times = race.times
    return {
        guest.id: LaneView(
            key_pegs=tuple(KeyPegs(row.black, row.white) for row in guest.part.rows),
            broke_after=times.get(guest.id),
            is_out_of_rows=guest.part.phase is Phase.LOST,
        )
        for guest in guests
    }


def view_race(night: Night[Race], guests: Guests[Game]) -> RaceView:
    race = night.state
    if night.window:
        return RaceView(race.rules)
    places = race.places
    rows = next((guest.part.rows for guest in guests if places.get(guest.id) == 1), ())
    return RaceView(race.rules, race.secret, rows)
