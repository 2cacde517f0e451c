"""A player who drives the app through its routes and reads its pages."""

from functools import cached_property

from bs4 import BeautifulSoup


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code

    @cached_property
    def soup(self):
        return BeautifulSoup(self.response.text, "html.parser")

    def all(self, attribute, within=None):
        return [tag[attribute] for tag in (within or self.soup).select(f"[{attribute}]")]

    def one(self, attribute):
        (value,) = self.all(attribute)
        return value

    def words(self, selector="main"):
        return " ".join(" ".join(tag.get_text() for tag in self.soup.select(selector)).split())

    def ranks(self, selector):
        cards = self.all("data-card", self.soup.select_one(selector))
        return " ".join(card if card == "hidden" else card[:-1] for card in cards)

    def field(self, name):
        return self.soup.select_one(f"input[name={name}]")["value"]

    @property
    def phase(self):
        return self.one("data-phase")

    @property
    def bankroll(self):
        return int(self.one("data-bankroll"))

    @property
    def turn(self):
        return self.field("turn")

    @property
    def alert(self):
        return self.words("[role=alert]")

    @property
    def actions(self):
        """The last part of each POST form's address."""
        forms = self.soup.select("main form[method=post]")
        return {form["action"].rpartition("/")[2] for form in forms}


class Player:
    def __init__(self, app):
        self.app = app
        self.client = app.test_client()

    def get(self, path, **query):
        return Page(self.client.get(path, query_string=query or None))

    def post(self, path, **fields):
        return Page(self.client.post(path, data=fields))

    def refusal(self, path, **fields):
        """The reason given for a move that is not allowed."""
        page = self.post(path, **fields)
        assert page.status == 409
        return page.alert

    def move(self, path, **fields):
        """Make a move that must be accepted, and give the page that it leads to."""
        answer = self.post(path, **fields)
        assert answer.status == 303, answer.alert
        return self.get(answer.response.location)

    def blackjack(self, action, **fields):
        return self.move(f"/blackjack/{action}", **fields)

    def guess(self, *guesses):
        return [self.move("/mastermind/guess", guess=guess) for guess in guesses][-1]

    def open_table(self, table="classic"):
        return self.post("/tables", table=table).response.location

    @property
    def cookie(self):
        return self.client.get_cookie(self.app.config["SESSION_COOKIE_NAME"]).value

    def second_tab(self, app=None):
        twin = Player(app or self.app)
        twin.client.set_cookie(twin.app.config["SESSION_COOKIE_NAME"], self.cookie)
        return twin
