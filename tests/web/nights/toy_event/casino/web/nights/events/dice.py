from casino.web.nights.event_pages import EventPages
from casino.web.services import services


def roll(night, guest):
    return night.state, guest.part or services().chance.source.randint(1, 6)


class Pages(EventPages):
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
