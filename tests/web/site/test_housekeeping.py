"""What is cleared away once it has been idle, and what the server's own absence must not cost."""

import pytest

from casino.blackjack.table.state import ABANDONED_AFTER
from casino.store import devices
from casino.web.core.identity import LIFETIME
from casino.web.nights.upkeep import CLEARED_AFTER
from casino.web.site.housekeeping import BATCH, EVERY
from tests.store.saved_casino import restore
from tests.support.databases import connect, contents
from tests.support.player import Player
from tests.support.running_time import let_time_pass

LIFE = LIFETIME.total_seconds()
HOUR, DAY = 3600, 86400


@pytest.fixture
def neighbour(app):
    return Player(app)


@pytest.fixture
def table(player, neighbour, chance):
    """`player` holds a winning 20 and is to move; `neighbour` holds a losing 16."""
    path = player.open_table()
    chance.stack("10 10", "9 7", dealer="K 7")
    for seated in (player, neighbour):
        seated.move(f"{path}/sit", amount="100")
    for seated in (player, neighbour):
        seated.move(f"{path}/bet", amount="10")
    return path


def row_counts(url):
    return {name: len(rows) for name, rows in contents(url).items() if rows}


def test_a_visitor_with_no_result_goes_with_all_their_rows(
    app, player, neighbour, clock, database_url
):
    player.blackjack("buy-in", amount="100")
    challenge = player.post("/challenges", code="ROYG").response.location
    let_time_pass(app, clock, LIFE - 100)
    neighbour.move(f"{challenge}/play")
    assert row_counts(database_url)["players"] == 2

    clock.advance(200)
    neighbour.guess("BBBB")
    counts = row_counts(database_url)
    assert counts.pop("devices", 1) == 1
    assert counts == {"players": 1, "sessions": 1}
    assert neighbour.guess("ROYG").phase == "won"


def win_a_game(player):
    player.guess("ROYG")


def set_a_code_that_is_cracked(player):
    challenge, rival = player.post("/challenges", code="ROYG").response.location, Player(player.app)
    rival.move(f"{challenge}/play")
    rival.guess("ROYG")


def learn_a_card(player):
    player.move("/learn/cards/start")
    player.move("/learn/cards/answer", move="hit")


@pytest.mark.parametrize("play", [win_a_game, set_a_code_that_is_cracked, learn_a_card])
def test_a_player_with_something_to_show_is_never_deleted(app, player, chance, clock, sql, play):
    chance.secrets.append("ROYG")
    player.move("/room/name", name="Ada")
    play(player)
    record = sql("SELECT * FROM results")
    Player(app).move("/room/name", name="Passer-by")
    let_time_pass(app, clock, 3 * LIFE)
    Player(app).post("/mastermind/new")
    assert sql("SELECT name FROM players WHERE name IS NOT NULL") == [("Ada",)]
    assert sql("SELECT * FROM results") == record
    assert player.get("/room").field("name") == "Ada"


def test_a_yearly_party_loses_nobody(database_url, start_app, clock):
    def guests_and_hosts():
        with connect(database_url) as connection:
            sql = "SELECT id FROM players WHERE id IN"
            sql += " (SELECT player FROM night_guests UNION SELECT host FROM nights WHERE finished)"
            return set(connection.execute(sql))

    restore(database_url, clock, "format_3")
    app = start_app()
    party, everyone = guests_and_hosts(), row_counts(database_url)["players"]
    let_time_pass(app, clock, 3 * LIFE)
    stranger = Player(app)
    for _ in range(everyone // BATCH + 1):
        stranger.post("/mastermind/new")
    assert guests_and_hosts() >= party > set()
    assert row_counts(database_url)["players"] < everyone


def test_a_backlog_is_cleared_a_batch_at_a_time(app, player, clock, sql):
    for _ in range(2 * BATCH + 3):
        Player(app).post("/mastermind/new")
    let_time_pass(app, clock, LIFE + 1)
    left = []
    for _ in range(3):
        player.post("/mastermind/new")
        left.append(len(sql("SELECT id FROM players")) - 1)
    assert left == [BATCH + 3, 3, 0]


def test_a_table_idle_for_an_hour_of_play_elsewhere_is_settled_and_closed(table, app, clock, sql):
    stranger = Player(app)
    for _ in range(ABANDONED_AFTER // 600):
        assert sql("SELECT player FROM results") == []
        clock.advance(600)
        stranger.post("/mastermind/new")
    clock.advance(EVERY)
    stranger.post("/mastermind/new")
    assert sql("SELECT player, net FROM results ORDER BY 1") == [(1, 1000), (2, -1000)]
    assert table not in stranger.get("/room").all("href")


def test_an_idle_night_is_cleared_away(app, player, clock, sql):
    Player(app).post("/nights")
    let_time_pass(app, clock, CLEARED_AFTER - EVERY)
    player.post("/mastermind/new")
    assert len(sql("SELECT id FROM nights")) == 1
    clock.advance(2 * EVERY)
    player.post("/mastermind/new")
    assert sql("SELECT id FROM nights") == []


@pytest.mark.parametrize("page", ["screen", "host"])
def test_a_night_is_not_cleared_away_under_its_host(app, player, clock, page):
    night = player.post("/nights").response.location
    let_time_pass(app, clock, CLEARED_AFTER + EVERY)
    assert player.get(f"{night}/{page}").status == 200
    assert player.post(f"{night}/title", title="Still on").status == 303


def test_a_table_settles_around_a_purged_player(table, player, neighbour, clock, sql):
    player.move(f"{table}/stand")
    sql("UPDATE devices SET last_move_at = 0 WHERE player = 1")
    clock.advance(100)
    neighbour.post("/mastermind/new")
    assert neighbour.move(f"{table}/stand").phase == "settled"
    assert sql("SELECT player, net FROM results") == [(2, -1000)]


def test_a_failed_sweep_does_not_spoil_the_move_before_it(player, monkeypatch, caplog):
    monkeypatch.setattr(devices, "unused_since", lambda *_: 1 / 0)
    assert player.blackjack("buy-in", amount="100").bankroll == 10000
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("away", [2 * HOUR, 401 * DAY, -401 * DAY])
def test_the_servers_absence_forfeits_nothing_and_deletes_nobody(
    table, app, start_app, player, neighbour, clock, sql, away, restarts
):
    clock.advance(away)
    stranger = Player(start_app() if restarts else app)
    for _ in range(4):
        stranger.move("/mastermind/new")
        clock.advance(EVERY)
    assert len(sql("SELECT id FROM players")) == 3
    assert sql("SELECT player FROM results") == []
    player.move(f"{table}/stand")
    assert neighbour.move(f"{table}/stand").phase == "settled"


def test_a_clock_set_back_does_not_block_skip(table, neighbour, clock):
    clock.advance(-DAY)
    assert neighbour.post(f"{table}/skip").status == 409
    clock.advance(60)
    assert "stand" in neighbour.move(f"{table}/skip").actions


def test_the_cookie_is_renewed_although_the_room_was_closed_meanwhile(player, clock):
    player.move("/mastermind/new")
    assert "Set-Cookie" not in player.post("/mastermind/new").response.headers
    clock.advance(300 * DAY)
    assert "Max-Age=34560000" in player.post("/mastermind/new").response.headers["Set-Cookie"]
