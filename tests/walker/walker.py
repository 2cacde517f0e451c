"""Several players who press whatever the pages offer, while time passes.

It knows no route by name, so a new feature is walked as soon as a page leads to it.
"""

from collections import Counter, deque
from dataclasses import dataclass, field
from random import Random
from urllib.parse import urlencode, urlsplit

from werkzeug.datastructures import MultiDict

from tests.support.databases import connect
from tests.support.player import Page, Player
from tests.support.running_time import let_time_pass
from tests.walker.accounts import Accounts
from tests.walker.pages import filled_in, offers_on

ADMIN_KEY = "the-walkers-own-admin-key"
PLAYERS = 3
SPELL = 50  # steps
# Seconds: past a night's window, a table's wait, an idle seat, an abandoned table and a day.
WAITS = (3, 25, 35, 200, 700, 4000, 90_000)
SHORT_WAITS = WAITS[:4]


@dataclass
class Tab:
    player: Player
    url: str = "/"
    offers: list = field(default_factory=list)
    earlier_offers: list = field(default_factory=list)
    loaded_after: int = 0  # how many changes the world had seen by then


class Walker:
    """`inspect` is given each page, for a test's own checks."""

    def __init__(self, app, database_url, clock, seed, inspect=None, language="en"):
        self.app, self.database_url, self.clock = app, database_url, clock
        self.random, self.inspect, self.language = Random(seed), inspect, language
        self.tabs = [Tab(Player(app)) for _ in range(PLAYERS)]
        self.accounts = Accounts()
        self.tried, self.reached = Counter(), set()
        self.overheard = {"key": (ADMIN_KEY,)}
        self.changes = 0
        self.shared_games = {}  # the latest address of each kind of live game
        self.meeting_place = None
        self.trail = deque(maxlen=25)
        self.routes = app.url_map.bind("localhost")
        self.bookmarks = sorted(
            rule.rule
            for rule in app.url_map.iter_rules()
            if not rule.arguments and "POST" not in rule.methods
        )

    def walk(self, steps):
        try:
            for tab in self.tabs:
                self.load(tab, "GET", "/")
            tab = self.tabs[0]
            for step in range(steps):
                if step % SPELL == 0:
                    self.begin_spell()
                if self.random.random() < 0.3:
                    tab = self.random.choice(self.tabs)
                self.step(tab)
        except AssertionError as fault:
            fault.add_note("The last steps:\n" + "\n".join(self.trail))
            raise

    def begin_spell(self):
        """Half of the time everyone meets on one page, or no shared game would get far."""
        places = list(self.shared_games.values())
        self.meeting_place = (
            self.random.choice(places) if places and self.random.random() < 0.5 else None
        )

    def step(self, tab):
        luck = self.random.random()
        if self.meeting_place and luck > 0.08:
            if tab.url != self.meeting_place or tab.loaded_after < self.changes:
                self.load(tab, "GET", self.meeting_place)
            moves = [offer for offer in tab.offers if offer.method == "POST" and offer.is_in_main]
            if moves:
                self.press(tab, self.choose(moves))
        elif luck < 0.04:
            self.wait()
            self.load(tab, "GET", tab.url)
        elif luck < 0.10:
            self.load(tab, "GET", self.random.choice(self.tabs).url)  # a friend's link
        elif luck < 0.12 or not tab.offers:
            self.load(tab, "GET", self.random.choice(self.bookmarks))
        elif luck < 0.15 and tab.earlier_offers:
            self.press(tab, self.choose(tab.earlier_offers))  # after going Back
        elif luck < 0.5 and tab.loaded_after < self.changes:
            self.load(tab, "GET", tab.url)
        else:
            offer, is_fresh = self.choose(tab.offers), tab.loaded_after == self.changes
            page = self.press(tab, offer)
            assert not (is_fresh and page.status in (404, 405)), f"{offer.url} leads nowhere"

    def wait(self):
        seconds = self.random.choice(SHORT_WAITS if self.meeting_place else WAITS)
        self.trail.append(f"{seconds} s pass")
        let_time_pass(self.app, self.clock, seconds)
        self.changes += 1

    def choose(self, offers):
        """A page's main buttons are pressed most, so games get played; then whatever is new."""
        buttons = Counter(offer.url for offer in offers)

        def appeal(offer):
            is_main_move = offer.method == "POST" and offer.element.css.match(
                ".primary, [data-key]"
            )
            novelty = 1 / (1 + self.tried[self.endpoint(offer.method, offer.url)])
            usual = 0.02 if not offer.is_in_main else 0.3 if offer.method == "POST" else 0.05
            return (5 * is_main_move + usual + novelty) / buttons[offer.url]

        return self.random.choices(offers, [appeal(offer) for offer in offers])[0]

    def press(self, tab, offer):
        self.tried[self.endpoint(offer.method, offer.url)] += 1
        if offer.form is None:
            return self.load(tab, "GET", offer.url)
        fields = filled_in(offer, self.random, self.overheard)
        if offer.method == "GET":
            return self.load(tab, "GET", f"{urlsplit(offer.url).path}?{urlencode(fields)}")
        return self.load(tab, "POST", offer.url, fields)

    def load(self, tab, method, url, fields=()):
        self.trail.append(f"player {self.tabs.index(tab)}: {method} {url} {fields or ''}")
        headers = {"Accept-Language": self.language}
        response = tab.player.client.open(
            url, method=method, data=MultiDict(fields), headers=headers
        )
        assert response.status_code < 500, f"{method} {url} failed with {response.status_code}"
        if response.status_code < 400:
            self.reached.add(self.endpoint(method, url))
        if method == "POST":
            self.changes += 1
            with connect(self.database_url) as connection:
                self.accounts.check(connection)
        if response.location:
            return self.load(tab, "GET", response.location)
        page = Page(response)
        if response.mimetype == "text/html":
            self.read(tab, url, page)
        return page

    def read(self, tab, url, page):
        tab.url, tab.loaded_after = url, self.changes
        tab.earlier_offers, tab.offers = tab.offers, offers_on(page, url)
        refreshes = "ETag" in page.response.headers or "Refresh" in page.response.headers
        assert refreshes or any(offer.is_in_main for offer in tab.offers), f"{url} is a dead end"
        if "ETag" in page.response.headers and page.soup.select_one("[data-phase]"):
            self.shared_games[self.endpoint("GET", url)] = url
        if codes := page.soup.select("[data-code], [data-join-code]"):
            self.overheard["code"] = tuple(code.get_text(strip=True) for code in codes)
        if self.inspect:
            self.inspect(page)

    def endpoint(self, method, url):
        path = urlsplit(url).path
        return self.routes.match(path, method)[0] if self.routes.test(path, method) else None
