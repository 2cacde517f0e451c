from casino.night.events.dice import Dice

from casino.web.core.services import services
from casino.web.nights.event_pages import EventPages, register


def roll(night, guest):
    return night.state, guest.part or services().chance.source.randint(1, 6)


class Pages(EventPages):
    kind = Dice
    title = "Dice"
    blurb = "The highest roll wins."
    usual_seconds = 30
    seconds_label = "Seconds to roll"
    closers = {"rolls": "Stop rolling"}
    moves = {"roll": roll}

    def set_up(self, settings):
        return settings.seconds

    def score(self, placing):
        return f"Rolled {placing.score}"


register(Pages())
