"""A host and guests at a games night, who play through the routes."""

from casino.web.core.services import services_of
from tests.support.player import Player

LONGEST_CEREMONY = 90  # seconds


class Guest:
    """One person's requests to one night."""

    def __init__(self, player, path):
        self.player, self.path = player, path

    @property
    def page(self):
        return self.player.get(self.path)

    def post(self, action, **fields):
        return self.player.post(f"{self.path}/{action}", **fields)

    def move(self, action, **fields):
        """Make a move that must be accepted, without loading the page that it leads to."""
        answer = self.post(action, **fields)
        assert answer.status == 303, answer.alert

    def guess(self, *codes):
        for code in codes:
            self.move("guess", guess=code)


class Party:
    """`new_player` gives a person with no cookie yet."""

    def __init__(self, new_player, host=None):
        self.new_player = new_player
        host = host or new_player()
        self.path = host.post("/nights").response.location
        self.id = self.path.rpartition("/")[2]
        self.host = Guest(host, self.path)
        self.television = Guest(new_player(), self.path)

    @classmethod
    def at(cls, app, host=None):
        return cls(lambda: Player(app), host)

    @property
    def screen(self):
        return self.television.player.get(f"{self.path}/screen")

    def join(self, *names):
        guests = [Guest(self.new_player(), self.path) for _ in names]
        for guest, name in zip(guests, names, strict=True):
            guest.move("join", name=name)
        return guests

    def start(self, game="blackjack", **fields):
        self.host.move("start", game=game, **fields)

    def standings(self):
        """The name, place and score of each row on the screen."""
        return [
            (row["data-standing"], int(row["data-place"]), int(row["data-score"]))
            for row in self.screen.soup.select("[data-standing]")
        ]

    def page(self, name):
        """One of the night's other pages, as the host gets it."""
        return self.host.player.get(f"{self.path}/{name}")

    def wait_for_the_screen(self):
        """Move the test's clock on, if the screen is still showing a result."""
        if "data-poll-after" in self.page("results").response.text:
            services_of(self.host.player.app).clock.advance(LONGEST_CEREMONY)

    def results(self, name="results"):
        """A page or file of results, once the screen has shown them."""
        self.wait_for_the_screen()
        return self.page(name)

    def totals(self):
        """Each guest's points for the night, best first, from the results page."""
        rows = self.results().soup.select("#overall .night-ranking li")
        return [(row.bdi.text, int(row.select_one("[data-points]")["data-points"])) for row in rows]
