"""Run in a copy of the project that has the toy event, this plays it to the podium."""

from pathlib import Path
from random import Random

from casino.chance import Chance
from casino.web import create_app
from tests.support.party import Party
from tests.support.stacked import Clock


class LoadedDie(Random):
    rolls = iter([2, 6])

    def randint(self, a, b):
        return next(self.rolls)


database = f"sqlite:///{Path('casino.db').absolute()}"
party = Party.at(create_app(database, chance=Chance(LoadedDie()), clock=Clock()))
ada, bo = party.join("Ada", "Bo")
assert party.host.player.get(f"{party.path}/host").soup.select("#start-dice")
party.start("dice", briefing="yes")
assert all("A six beats a five" in page.words() for page in (ada.page, party.screen))
for guest in (ada, bo):
    guest.move("ready")
assert ("roll" in ada.page.actions, ada.post("hit").status) == (True, 409)
ada.move("roll")
assert (ada.page.phase, "1 rolled" in party.screen.words()) == ("wait", True)
bo.move("roll")
assert party.standings() == [("Bo", 1, 6), ("Ada", 2, 2)]
assert "Rolled 6" in party.screen.words(".podium")
assert "Rolled 2" in party.results("results/1").words()
print(bo.page.words(".big-place"))
