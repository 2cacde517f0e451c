"""Everyone rolls one die, and the highest roll wins."""

from casino.night.events import register
from casino.night.kind import EventKind, Phase, Score
from casino.night.state import Change
from casino.night.windows import with_window, without_window

NOT_ROLLED = 0


class Dice(EventKind[int, int]):
    name = "dice"
    state_type = int  # the seconds in which to roll
    part_type = int  # the roll

    def enter(self, state):
        return NOT_ROLLED

    def begin(self, night, guests, chance, now):
        return Change(with_window(night, "rolls", night.state, now))

    def close_window(self, night, guests, chance, now):
        return Change(without_window(night))

    end = close_window

    def has_to_act(self, night, part):
        return part == NOT_ROLLED

    def scores(self, night, guests):
        return {guest.id: Score(guest.part, (guest.part,)) for guest in guests}

    def view_own(self, night, guest):
        return Phase.WAIT if guest.part else Phase.PLAY, guest.part

    def view_stage(self, night, guests):
        return sum(guest.part != NOT_ROLLED for guest in guests)


register(Dice())
