"""No request gets a 500, and none changes money except by a legal move."""

import re
from functools import partial
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from werkzeug.test import create_environ, run_wsgi_app

import casino.web
from casino.blackjack.table.state import IDLE_AFTER
from tests.store import junk
from tests.store.ledger import sittings, winnings_held, winnings_recorded
from tests.store.saved_casino import SavedCasino
from tests.support.admin import admin_link
from tests.support.databases import connect, contents_through, is_sqlite
from tests.support.party import Guest, Party
from tests.support.player import Player

pytestmark = pytest.mark.slow
VARIABLE = re.compile(r"<(?:[^>]*:)?(\w+)>")
# These delete money's records, or the goodbyes that hold it, so the audit cannot follow them.
FORGETFUL = ("/erase", "/close")
TABLE_RULES = "decks dealt soft17 pays double das split_hands resplit_aces surrender insurance peek"
CODE_RULES = "pegs colours repeats rows hard"
# For each address: someone in whose state its fields are read, the fields that a sound request
# needs, and those that it may have. A needed field may give its own value, as `name=value`.
READERS = {
    "POST /blackjack/buy-in": ("newcomer", "amount", f"table turn {TABLE_RULES}"),
    "POST /blackjack/bet": ("betting", "amount", "turn"),
    "POST /blackjack/table": ("betting", "table", ""),
    "POST /blackjack/insurance": ("insuring", "take", ""),
    "POST /blackjack/help": ("playing", "level", ""),
    "POST /blackjack/count": ("split", "on", ""),
    "POST /mastermind/new": ("won", "", f"variant turn puzzle {CODE_RULES}"),
    "POST /mastermind/guess": ("guessing", "guess", "confirm"),
    "POST /room/name": ("newcomer", "name", ""),
    "POST /tables": ("newcomer", "", "table name"),
    "POST /tables/<id:table_id>/sit": ("newcomer", "amount", "name turn"),
    "POST /tables/<id:table_id>/bet": ("betting guest", "amount", ""),
    "POST /tables/<id:table_id>/free": ("newcomer", "seat", ""),
    "POST /challenges": ("newcomer", "code", "variant name"),
    "POST /daily/play": ("newcomer", "", "name variant"),
    "POST /daily/2027-03-14/name": ("newcomer", "name", "variant"),
    "POST /learn/cards/start": ("newcomer", "", "table hands cell"),
    "POST /learn/cards/answer": ("learner", "move", "turn"),
    "POST /learn/cards/from-record": ("mistaken", "", "round"),
    "POST /learn/test/start": ("newcomer", "", "table"),
    "POST /learn/test/answer": ("learner", "move", ""),
    "POST /learn/counting/values/answer": ("learner", "answer", ""),
    "POST /nights/<id:night_id>/start": ("lobby compere", "game", "seconds rounds table decks"),
    "POST /nights/<id:night_id>/host/start": ("lobby compere", "game=mastermind", "variant pegs"),
    "POST /nights/<id:night_id>/rename": ("lobby compere", "guest=Early name", ""),
    "POST /nights/<id:night_id>/remove": ("lobby compere", "guest=Early", ""),
    "POST /nights/<id:night_id>/programme": ("lobby compere", "minutes=15", "betting"),
    "POST /nights/<id:night_id>/add-event": ("lobby compere", "game", "seconds rounds"),
    "POST /nights/<id:night_id>/teams": ("lobby compere", "count=2", ""),
    "POST /nights/<id:night_id>/title": ("lobby compere", "", "title"),
    "POST /nights/<id:night_id>/door": ("lobby compere", "open=no", ""),
    "POST /nights/<id:night_id>/name": ("blackjack partygoer", "name", ""),
    "POST /nights/<id:night_id>/join": ("lobby latecomer", "name", ""),
    "POST /nights/<id:night_id>/bet": ("blackjack partygoer", "amount=10", "turn"),
    "POST /nights/<id:night_id>/guess": ("mastermind partygoer", "guess", "warned_of"),
    "POST /admin/players/1/rename": ("admin", "name", ""),
    "GET /learn/trip": ("newcomer", "bankroll bet hours", "table"),
    "GET /blackjack/odds": ("newcomer", "player dealer", "table seen"),
    "GET /blackjack/chart": ("newcomer", "", "table"),
    "GET /mastermind/solver": ("newcomer", "history guess black white", "variant row secret"),
}
# Any value of these has a meaning: a stale form, or a plain no.
NEVER_REFUSED = ("turn", "confirm", "warned_of")


class Prober:
    """Sends raw requests to the saved casino, audits each, and then puts its rows back."""

    def __init__(self, restored, connection, mark, night_ids):
        self.restored, self.connection, self.mark = restored, connection, mark
        self.night_ids = night_ids
        signed_in = restored.app.test_client().get(admin_link(restored.app))
        self.admin_cookie = signed_in.headers["Set-Cookie"].partition(";")[0]
        self.saved = contents_through(connection)
        self.saved_games = sittings(connection)

    def send(self, method, path, form, name, headers=()):
        cookie = self.restored.cookies.get(name, "")
        own = f"{self.restored.cookie_name}={cookie}"
        body = form if method == "POST" else b""
        environ = create_environ(method=method) | {
            "PATH_INFO": path,
            "QUERY_STRING": "" if body else form.decode("latin-1"),
            "HTTP_COOKIE": self.admin_cookie if name == "admin" else own,
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": BytesIO(body),
        }
        status = int(run_wsgi_app(self.restored.app, environ | dict(headers), buffered=True)[1][:3])
        after = contents_through(self.connection)
        try:
            assert status < 500, (method, path, form[:200])
            if after != self.saved:
                assert (method, status) == ("POST", 303)
                self._audit(path, cookie)
        finally:
            if after != self.saved:
                self._put_back()
        return status

    def _audit(self, path, cookie):
        if not path.endswith(FORGETFUL):
            assert winnings_held(self.connection) == winnings_recorded(self.connection)
        games = sittings(self.connection)
        for owner, saved in self.saved_games.items():
            if owner != cookie:
                assert games[owner] == saved
            elif not path.startswith("/blackjack/"):
                assert games[owner].get("blackjack") == saved.get("blackjack")

    def _put_back(self):
        cursor = self.connection.cursor()
        cursor.execute("BEGIN")
        for name in reversed(self.saved):
            cursor.execute(f"DELETE FROM {name}")
        for name, rows in self.saved.items():
            if rows:
                marks = ", ".join([self.mark] * len(rows[0]))
                cursor.executemany(f"INSERT INTO {name} VALUES ({marks})", rows)
        cursor.execute("COMMIT")


def open_nights(app):
    """The id of a night in each state. The dump's own nights have run out of time by now."""

    def named(name):
        player = Player(app)
        player.move("/room/name", name=name)
        return player

    night_ids = {}
    for state in ("lobby", "blackjack", "mastermind"):
        party = Party.at(app, host=named(f"{state} compere"))
        Guest(named(f"{state} partygoer"), party.path).move("join", name="Early")
        named(f"{state} latecomer")
        if state != "lobby":
            party.start(state)
        night_ids[state] = party.id
    return night_ids


@pytest.fixture
def dump():
    return "format_2"


@pytest.fixture
def prober(restored, database_url, clock, chance):
    clock.advance(IDLE_AFTER)  # so that a seat can be freed
    mistaken = Player(restored.app)
    mistaken.move("/room/name", name="mistaken")  # which also gets the upkeep done
    mistaken.blackjack("buy-in", amount="100")
    chance.stack("3 2", dealer="10 7")
    mistaken.blackjack("bet", amount="10")
    mistaken.blackjack("stand")
    night_ids = open_nights(restored.app)
    with connect(database_url) as connection:
        mark = "?" if is_sqlite(database_url) else "%s"
        yield Prober(SavedCasino(restored.app, connection), connection, mark, night_ids)


def test_the_junk_knows_every_field_that_the_routes_read():
    source = "".join(
        path.read_text("utf-8") for path in Path(casino.web.__file__).parent.rglob("*.py")
    )
    readers = r"field|word|yes_or_no|choice|_setting|\w*_number|_amount"
    readers += r"|(?:form|args|fields\(\))\.get"
    read = set(re.findall(rf'\b(?:{readers})\((?:fields, )?"(\w+)"', source))
    assert {"amount", "turn", "seconds", "hours"} <= read <= set(junk.SOUND)


@pytest.mark.parametrize("address", READERS)
def test_every_awkward_value_in_every_field(prober, address):
    """The sound request must be accepted and each field refused, or it may never have been read."""
    method, rule = address.split()
    name, needed, optional = READERS[address]
    night_id = prober.night_ids.get(name.split()[0])
    path = VARIABLE.sub(night_id or prober.restored.table_ids["betting host"], rule)
    given = (field.partition("=") for field in needed.split())
    sound = {field: (value or junk.SOUND[field][0]).encode() for field, _, value in given}
    assert prober.send(method, path, junk.encode(sound), name) == (200 if method == "GET" else 303)
    for field in [*sound, *optional.split()]:
        forms = (junk.encode(sound | {field: value}) for value in junk.AWKWARD)
        statuses = {prober.send(method, path, form, name) for form in forms}
        assert 422 in statuses or field in NEVER_REFUSED, field


def test_every_awkward_value_in_a_hole(prober):
    holes = {f"peg{number}": b"R" for number in range(1, 5)}
    send = partial(prober.send, "POST", "/mastermind/guess", name="guessing")
    assert send(junk.encode(holes)) == 303
    for hole in ("peg1", "peg8"):
        assert 422 in {send(junk.encode(holes | {hole: value})) for value in junk.AWKWARD}


def test_every_route_with_junk(prober):
    restored = prober.restored
    known = {
        "table_id": list(restored.table_ids.values()),
        "challenge_id": [restored.challenge_id],
        "page": ["", "screen/", "host/", "screen/host/"],
        "filename": ["css/base.css", "../app.py"],
        "name": ["values", "countdown", "decks-left", "true-count"],
        "day": ["2027-03-14", "2027-03-13"],
    }
    seated = [name for name in restored.cookies if name.endswith(("host", "guest"))]
    partying = [name for name in restored.cookies if name.endswith(("compere", "partygoer"))]
    for rule in restored.app.url_map.iter_rules():
        names = [None, *restored.cookies]
        if "table_id" in rule.arguments:
            names = seated
        elif "night_id" in rule.arguments:
            names = partying
        elif rule.rule.startswith("/admin"):
            names = ["admin"]

        @settings(max_examples=10, suppress_health_check=list(HealthCheck))
        @seed(rule.rule)
        @given(st.data(), st.just(rule), st.sampled_from(names))
        def probe(data, rule, name):
            def fill(variable):
                if data.draw(st.integers(0, 4)) == 4:
                    return data.draw(junk.header_values)
                own_table = restored.table_ids.get(f"{name}".replace("guest", "host"))
                if variable[1] == "table_id" and own_table:
                    return own_table
                if variable[1] == "night_id":
                    return prober.night_ids[name.split()[0]]
                return data.draw(st.sampled_from(known.get(variable[1], ["1", "0", "20"])))

            usual = "POST" if "POST" in rule.methods else "GET"
            method = data.draw(st.sampled_from([usual] * 8 + ["GET", "HEAD", "POST", "PUT"]))
            form = data.draw(junk.forms if data.draw(st.integers(0, 5)) < 5 else junk.values)
            headers = data.draw(junk.headers) if data.draw(st.integers(0, 2)) == 2 else {}
            prober.send(method, VARIABLE.sub(fill, rule.rule), form, name, headers)

        probe()


def test_every_odd_header(prober):
    table = prober.restored.table("betting")
    for header, odd in junk.ODD_HEADERS.items():
        for value in [*odd, "", "\0", "\xff", "9" * 5000]:
            for method, path in [("GET", "/"), ("GET", table), ("POST", f"{table}/bet")]:
                prober.send(method, path, b"amount=1", "betting guest", {header: value})
            prober.send(
                "GET",
                f"{prober.restored.app.static_url_path}/css/base.css",
                b"",
                None,
                {header: value},
            )


def test_every_awkward_value_in_every_path(prober):
    for rule in prober.restored.app.url_map.iter_rules():
        for variable in VARIABLE.finditer(rule.rule) if "POST" not in rule.methods else ():
            for value in junk.AWKWARD:
                before, after = (VARIABLE.sub("1", part) for part in rule.rule.split(variable[0]))
                prober.send("GET", before + value.decode("latin-1") + after, b"", "settled")
