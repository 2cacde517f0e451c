"""Each guest plays a game of their own, all with the same secret, in one long window."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.mastermind import game as games
from casino.mastermind.game import Game, Phase
from casino.mastermind.rules import Code, Rules
from casino.night.kind import Score, as_shown
from casino.night.state import Change, Guest, Guests, Night, Play
from casino.night.windows import open_window, without_window
from casino.standings import places

GUESSES = "guesses"  # the kind of window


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
    if game.phase is not Phase.WON:
        return race, game
    breaker = Breaker(guest.id, len(game.rows), open_window(night).taken(now))
    return replace(race, breakers=(*race.breakers, breaker)), game


def end(night: Night[Race], guests: Guests[Game], now: float) -> Change:
    """Games reach the record only now, because a review shows the secret."""
    plays = []
    for guest in guests:
        if guest.part.rows:
            game = replace(guest.part, was_stopped=guest.part.phase is Phase.PLAY)
            plays.append(Play(guest.id, game, for_record=(guest.player, game)))
    return Change(replace(without_window(night), revealed_at=now), plays=tuple(plays))


def scores(race: Race, guests: Guests[Game]) -> dict[int, Score]:
    """All who have not broken the code share last place, and the closest is listed first."""
    placed, times, last = race.places, race.times, len(race.breakers) + 1
    return {
        one.id: Score(
            len(one.part.rows), (-placed.get(one.id, last),), one.id in placed, times.get(one.id)
        )
        for one in sorted(guests, key=lambda guest: -_closest(guest.part))
    }


def _closest(game: Game) -> int:
    return max((2 * row.black + row.white for row in game.rows), default=-1)
