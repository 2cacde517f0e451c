"""When each part of a result is shown. The screen and the phones all follow these times."""

from typing import NamedTuple

# In seconds. The first gives the screen time to fetch a result, so that no phone is ahead of it.
BEFORE_THE_FIRST_STEP = 1.0
AFTER_THE_SCREEN = 0.3
BEFORE_THE_ROWS_MOVE = 0.9
FOR_A_SCENE = 7.0  # a podium, or the awards
BEFORE_THE_TOTALS_MOVE = 1.5


class Reveal(NamedTuple):
    steps: tuple[float, ...]  # such as each card that the dealer turns
    result: float
    standings: float
    podium: float

    @property
    def team_podium(self) -> float:
        """At the end of a night it follows the guests' podium."""
        return self.podium + FOR_A_SCENE

    @property
    def on_phones(self) -> "Reveal":
        later = tuple(step + AFTER_THE_SCREEN for step in self.steps)
        others = (self.result, self.standings, self.podium)
        return Reveal(later, *(moment + AFTER_THE_SCREEN for moment in others))


class Ceremony(NamedTuple):
    """After an event the screen shows one thing at a time. It stays on the night's totals."""

    podium: float
    awards: float
    totals: float
    totals_move: float


def ceremony_from(podium: float, has_awards: bool) -> Ceremony:
    awards = podium + FOR_A_SCENE
    totals = awards + FOR_A_SCENE * has_awards
    return Ceremony(podium, awards, totals, totals + BEFORE_THE_TOTALS_MOVE)


def step_by_step(revealed_at: float, steps: int, pace: float, until_podium: float) -> Reveal:
    first = revealed_at + BEFORE_THE_FIRST_STEP
    result = first + steps * pace
    return Reveal(
        steps=tuple(first + step * pace for step in range(steps)),
        result=result,
        standings=result + BEFORE_THE_ROWS_MOVE,
        podium=result + until_podium,
    )
