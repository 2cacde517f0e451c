"""One bad row never takes a page away from anyone else, or every page from its own player."""

import json

import pytest

from casino.blackjack.table.state import ABANDONED_AFTER
from tests.support.databases import contents
from tests.support.running_time import let_time_pass

PAGES = ["/", "/blackjack", "/mastermind", "/room", "/record", "/daily", "/challenges"]
UNREADABLE = ["''", "'{\"form'", "'17'", "'null'"]
SESSIONS = "SELECT CAST(player AS TEXT), data FROM sessions"
CHANGED_DIGIT = "replace(data, '9000', '9900')"


def assert_pages_work(*players):
    for player in players:
        assert {path: player.get(path).status for path in PAGES} == dict.fromkeys(PAGES, 200)


def finish_round(table, *players):
    return [player.move(f"{table}/stand") for player in players][-1]


@pytest.mark.parametrize("damage", [*UNREADABLE, CHANGED_DIGIT])
def test_a_damaged_session_is_set_aside_and_its_player_starts_afresh(mid_hand, sql, damage):
    mid_hand.move("/room/name", name="Ada")
    sql(f"UPDATE sessions SET data = {damage}")
    damaged = sql(SESSIONS)

    assert all("damaged" in mid_hand.get(path).alert for path in PAGES)
    assert mid_hand.post("/blackjack/hit", turn="2").status == 303
    assert mid_hand.post("/blackjack/hit").status == 409
    assert sql(SESSIONS) == damaged

    assert mid_hand.move("/start-afresh").alert == ""
    assert mid_hand.blackjack("buy-in", amount="5").bankroll == 500
    assert mid_hand.get("/room").field("name") == "Ada"
    assert sql("SELECT id, data FROM damaged_rows WHERE source = 'sessions'") == damaged


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("damage", ["x'ff00fe'", "CAST(x'ff00fe' AS TEXT)"])
def test_bytes_that_are_no_text_are_set_aside_exactly(mid_hand, sql, damage):
    sql(f"UPDATE sessions SET data = {damage}")
    assert "damaged" in mid_hand.get("/blackjack").alert
    mid_hand.blackjack("buy-in", amount="5")
    assert sql("SELECT hex(data) FROM damaged_rows") == [("FF00FE",)]


def test_starting_afresh_leaves_a_sound_session_alone(mid_hand, sql):
    mid_hand.move("/start-afresh")
    assert mid_hand.get("/blackjack").phase == "play"
    assert sql("SELECT * FROM damaged_rows") == []


@pytest.mark.parametrize("damage", ["'{\"kind'", CHANGED_DIGIT])
def test_a_damaged_table_is_closed_and_later_set_aside(
    table, player, neighbour, sql, clock, database_url, damage
):
    sql(f"UPDATE tables SET data = {damage}, rules = 'junk'")
    damaged, before = sql("SELECT id, data FROM tables"), contents(database_url)
    assert player.get(table).status == player.post(f"{table}/stand").status == 404
    assert_pages_work(player, neighbour)
    assert contents(database_url) == before

    let_time_pass(player.app, clock, ABANDONED_AFTER + 1)
    neighbour.blackjack("buy-in", amount="5")
    assert sql("SELECT id FROM tables") == []
    assert sql("SELECT id, data FROM damaged_rows WHERE source = 'tables'") == damaged


@pytest.mark.parametrize("damage", ["'{\"black'", "'17'"])
def test_damaged_totals_are_recounted(table, player, neighbour, chance, sql, damage):
    chance.secrets.append("ROYG")
    chance.stack("10 6", dealer="10 7", draws="5")
    player.guess("BBBB", "ROYG")
    player.blackjack("buy-in", amount="100")
    player.blackjack("bet", amount="3")
    player.blackjack("hit")
    record = player.get("/record").words()

    sql(f"UPDATE players SET totals = {damage}")
    assert player.get("/record").words() == record
    assert finish_round(table, player, neighbour).phase == "settled"
    ((totals,),) = sql("SELECT totals FROM players WHERE id = 1")
    assert json.loads(totals)["blackjack"] == {
        "won": 2,
        "lost": 0,
        "pushed": 0,
        "net": 1300,
    }


def test_wrong_totals_do_not_stop_a_table_from_settling(mid_hand, table, neighbour, sql):
    mid_hand.blackjack("hit")
    sql("UPDATE players SET totals = '{}'")
    assert finish_round(table, mid_hand, neighbour).phase == "settled"
    assert sql("SELECT number FROM results WHERE player = 1 ORDER BY 1") == [(1,), (2,)]


@pytest.mark.parametrize("damage", ["'{\"kind'", "'17'"])
def test_a_damaged_result_is_left_out_of_the_record(mid_hand, table, neighbour, sql, damage):
    mid_hand.blackjack("hit")
    mid_hand.guess("BBBB")
    mid_hand.move("/mastermind/give-up")
    sql(f"UPDATE results SET data = {damage}")
    assert_pages_work(mid_hand)
    assert mid_hand.get("/record/blackjack/1").status == 404
    assert mid_hand.get("/record/mastermind/1").status == 404

    sql("UPDATE players SET totals = ''")
    finish_round(table, mid_hand, neighbour)
    assert_pages_work(mid_hand)
    assert mid_hand.get("/record/blackjack/2").status == 200


@pytest.mark.parametrize("damage", ["data = '[['", "state = 'junk'"])
def test_a_damaged_attempt_is_unlisted_but_still_used_up(player, neighbour, chance, sql, damage):
    chance.secrets.append("ROYG")
    player.move("/daily/play", name="Ada")
    player.guess("ROYG")
    assert "Ada" in neighbour.get("/daily").words()
    sql(f"UPDATE attempts SET {damage}")
    assert_pages_work(player, neighbour)
    assert "Ada" not in neighbour.get("/daily").words()
    assert player.post("/daily/play").status == 409


@pytest.mark.parametrize("damage", ["rules = 'junk'", "secret = 'RO'", "secret = 'WXYZ'"])
def test_a_damaged_challenge_counts_as_deleted(player, neighbour, sql, damage):
    path = player.post("/challenges", code="ROYG").response.location
    sql(f"UPDATE challenges SET {damage}")
    assert neighbour.get(path).status == neighbour.post(f"{path}/play").status == 404
    assert_pages_work(player, neighbour)
