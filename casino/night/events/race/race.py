"""Each guest plays a game of their own, all with the same secret, in one long window."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.mastermind import game as games
from casino.mastermind.game import Game, Phase
from casino.mastermind.rules import Code, Rules
from casino.night.kind import Score
from casino.night.state import Change, Guest, Guests, Night, Play
from casino.night.windows import open_window, without_window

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
    breakers: tuple[Breaker, ...] = ()  # best first
    removed: tuple[int, ...] = ()  # guests whose time is kept in case they come back

    @property
    def places(self) -> dict[int, int]:
        """Of those who have broken the code."""
        running = (one.guest for one in self.breakers if one.guest not in self.removed)
        return {guest: place for place, guest in enumerate(running, 1)}


def guess(night: Night[Race], guest: Guest[Game], code: Code, now: float) -> tuple[Race, Game]:
    race, game = night.state, games.guess(guest.part, code)
    if game.phase is not Phase.WON:
        return race, game
    breaker = Breaker(guest.id, len(game.rows), open_window(night).taken(now))
    # The sort is stable, so of two with as many guesses the sooner finish stays ahead.
    breakers = sorted((*race.breakers, breaker), key=lambda one: one.guesses)
    return replace(race, breakers=tuple(breakers)), game


def end(night: Night[Race], guests: Guests[Game], now: float) -> Change:
    """Games reach the record only now, because a review shows the secret."""
    plays = []
    for guest in guests:
        if guest.part.rows:
            game = games.give_up(guest.part) if guest.part.phase is Phase.PLAY else guest.part
            plays.append(Play(guest.id, game, for_record=(guest.player, game)))
    return Change(replace(without_window(night), revealed_at=now), plays=tuple(plays))


def scores(race: Race, guests: Guests[Game]) -> dict[int, Score]:
    """All who have not broken the code share last place, and the closest is listed first."""
    places, last = race.places, len(race.breakers) + 1
    return {
        guest.id: Score(len(guest.part.rows), (-places.get(guest.id, last),), guest.id in places)
        for guest in sorted(guests, key=lambda guest: -_closest(guest.part))
    }


def _closest(game: Game) -> int:
    return max((2 * row.black + row.white for row in game.rows), default=-1)
