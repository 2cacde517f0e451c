"""The puzzle sprint: everyone gets the same puzzle, and one guess."""

from casino.mastermind.game import Game
from casino.mastermind.rules import Code
from casino.night.events import series
from casino.night.events.series import Series, SeriesKind, Sheet
from casino.night.events.sprint import view
from casino.night.kind import Phase
from casino.night.state import Guest, Guests, Night

InSprint = Night[Series[Game]]


class Sprint(SeriesKind[Game]):
    name = "puzzles"
    state_type = Series[Game]
    seconds_to_show = 11
    seconds_for_a_step = 0.4

    def written(self, item: Game) -> tuple[str, str]:
        return " ".join(f"{row.guess}:{row.black}:{row.white}" for row in item.rows), item.secret

    def steps_to_uncover(self, item: Game) -> int:
        return item.rules.pegs

    def view_own(self, night: InSprint, guest: Guest[Sheet]) -> tuple[Phase, view.OwnView]:
        return series.phase_of(night.state, guest.part), view.view_own(night.state, guest.part)

    def view_stage(self, night: InSprint, guests: Guests[Sheet]) -> view.StageView:
        return view.view_stage(night.state, guests)


def guess(night: InSprint, sheet: Sheet, code: Code, now: float) -> Sheet:
    series.check_may_reply(night.state, sheet)
    return series.with_reply(night, sheet, code, code == night.state.latest.secret, now)


KIND = Sprint()
