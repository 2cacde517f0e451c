"""Continue on another device."""

from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from casino.web.core.identity import LIFETIME
from casino.web.core.limits import WRONG_TRIES_A_MINUTE
from casino.web.site.device_codes import LASTS
from casino.web.site.housekeeping import EVERY
from tests.support.databases import contents
from tests.support.player import Page, Player
from tests.support.running_time import let_time_pass
from tests.support.server import at_once

DAY = 86400


def with_chips(app, name, amount):
    player = Player(app)
    player.move("/room/name", name=name)
    player.blackjack("buy-in", amount=amount)
    return player


def code_of(player, **fields):
    return player.move("/devices/code", **fields).one("data-code")


@pytest.fixture
def ada(app):
    return with_chips(app, "Ada", "100")


@pytest.fixture
def phone(app):
    return Player(app)


def test_both_devices_are_then_one_player_with_one_set_of_games(ada, phone, chance, sql):
    assert "You are Ada" in phone.move("/devices/join", code=code_of(ada)).words()
    chance.stack("10 10", dealer="10 7")
    phone.blackjack("bet", amount="10")
    assert ada.blackjack("stand").bankroll == phone.get("/blackjack").bankroll == 11000
    assert phone.cookie != ada.cookie
    assert len(sql("SELECT id FROM players")) == 1


def test_a_code_is_read_however_it_is_typed(ada, phone):
    typed = " " + code_of(ada).lower().replace("-", " ")
    assert phone.post("/devices/join", code=typed).status == 303


def test_the_qr_leads_to_a_page_that_asks_and_changes_nothing(start_app, database_url):
    app = start_app(public_url="http://casino.example")
    ada, phone = with_chips(app, "Ada", "100"), Player(app)
    shown = ada.move("/devices/code")
    assert shown.soup.select_one(".qr svg")
    link, before = urlsplit(shown.words("#share-url")), contents(database_url)
    asking = phone.get(f"{link.path}?{link.query}")
    assert "will play as Ada" in asking.words()
    assert contents(database_url) == before
    assert phone.post("/devices/join", code=asking.field("code")).status == 303
    assert ada.get("/devices/your-code").words("h1") == "That worked"


def test_a_code_is_good_once_even_when_many_send_it_together(app, ada):
    code = code_of(ada)
    answers = at_once(partial(Player(app).post, "/devices/join", code=code) for _ in range(5))
    assert sorted(answer.status for answer in answers) == [303] + [422] * 4
    assert "used already" in Player(app).get("/devices", code=code).alert


@pytest.mark.parametrize(
    ("later", "status"), [(LASTS - 1, 303), (LASTS, 422), (DAY, 422), (-DAY, 422)]
)
def test_a_code_is_good_for_ten_minutes(ada, phone, clock, later, status):
    code = code_of(ada)
    clock.advance(later)
    assert bool(ada.get("/devices/your-code").all("data-code")) == (status == 303)
    assert phone.post("/devices/join", code=code).status == status


def test_a_new_code_replaces_the_last(ada, phone):
    first, second = code_of(ada), code_of(ada)
    assert phone.post("/devices/join", code=first).status == 422
    assert phone.post("/devices/join", code=second).status == 303


@pytest.mark.parametrize("typed", ["", "BCD", "BCDF-GHJK", "\0" * 8, "ﬃ" * 8, "B" * 40_000])
def test_a_wrong_code_is_refused_and_kept_in_its_field(phone, sql, typed):
    page = phone.post("/devices/join", code=typed)
    assert (page.status, page.field("code")) == (422, typed)
    assert "other device" in page.alert
    assert sql("SELECT id FROM players") == []


def test_wrong_tries_are_limited_for_each_address_on_both_routes(app, ada):
    code = code_of(ada)
    for _ in range(WRONG_TRIES_A_MINUTE // 2):
        assert Player(app).post("/devices/join", code="BBBB-BBBB").status == 422
        assert Player(app).get("/devices", code="BBBB-BBBB").status == 422
    refused = Player(app).post("/devices/join", code=code)
    assert (refused.status, refused.words("h1")) == (429, "Too many wrong tries")
    assert Player(app).get("/devices", code=code).status == 429
    elsewhere = {"data": {"code": code}, "environ_base": {"REMOTE_ADDR": "127.0.0.2"}}
    assert app.test_client().post("/devices/join", **elsewhere).status_code == 303


def test_a_browser_with_games_is_told_first_and_can_get_back_to_them(app, ada):
    bea, code = with_chips(app, "Bea", "7"), code_of(ada)
    assert "games of its own, as Bea" in bea.get("/devices", code=code).words("#own-games")
    warned = bea.post("/devices/join", code=code)
    assert (warned.status, bea.get("/blackjack").bankroll) == (409, 700)

    bea.move("/devices/join", code=warned.field("code"), confirm=warned.field("confirm"))
    assert bea.get("/blackjack").bankroll == 10000
    for name, bankroll in (("Bea", 700), ("Ada", 10000), ("Bea", 700)):
        offered = bea.get("/devices")
        assert name in offered.words("#former")
        bea.move("/devices/switch-back", player=offered.field("player"))
        assert bea.get("/blackjack").bankroll == bankroll
    assert ada.get("/blackjack").bankroll == 10000


def test_nobody_switches_to_a_player_that_they_never_were(app, ada, phone):
    bea = with_chips(app, "Bea", "7")
    bea.move("/devices/join", code=code_of(ada), confirm="yes")
    for stranger in (phone, ada):
        assert stranger.post("/devices/switch-back", player="2").status == 409


def test_the_player_left_behind_expires_like_any_other(app, ada, clock, sql):
    bea = with_chips(app, "Bea", "7")
    bea.move("/devices/join", code=code_of(ada), confirm="yes")
    let_time_pass(app, clock, LIFETIME.total_seconds() - EVERY)
    bea.move("/mastermind/new")
    assert len(sql("SELECT id FROM players")) == 2
    clock.advance(2 * EVERY)
    bea.move("/mastermind/new")
    assert sql("SELECT name FROM players") == [("Ada",)]
    assert bea.get("/blackjack").bankroll == 10000


def test_the_other_device_lands_on_the_page_that_either_came_from(app, ada):
    def landing(**fields):
        code = code_of(ada, next="/room")
        return Player(app).post("/devices/join", code=code, **fields).response.location

    assert landing() == "/room"
    assert landing(next="/daily") == "/daily"
    for other_site in ("//elsewhere.example", "/\\elsewhere.example", "http://elsewhere.example"):
        assert landing(next=other_site) == "/room"


def test_a_browser_that_keeps_no_cookie_is_told_and_wastes_no_code(app, ada, phone):
    code = code_of(ada)
    headers = {"Accept": "text/html", "Referer": "http://localhost/devices"}
    answer = app.test_client().post("/devices/join", data={"code": code}, headers=headers)
    assert "cookie" in Page(answer).alert
    assert phone.post("/devices/join", code=code).status == 303


def test_the_server_page_states_the_limit_on_wrong_tries():
    page = (Path(__file__).parents[3] / "docs" / "server.md").read_text(encoding="utf-8")
    for secrets in ("device codes", "admin keys"):
        assert f"| Wrong {secrets} from one address | {WRONG_TRIES_A_MINUTE} a minute |" in page
