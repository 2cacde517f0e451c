"""A database in each released format opens and plays on. If this fails, write a migration."""

import pytest
from sqlalchemy import inspect

from casino.blackjack.rules import CLASSIC, VEGAS
from casino.blackjack.training.readiness import Readiness
from casino.store import learning
from casino.store.connection import Database
from casino.web.core.services import services_of
from tests.store.ledger import winnings_held, winnings_recorded
from tests.store.saved_casino import SavedCasino, restore
from tests.support.databases import connect, empty_database
from tests.support.player import Player


@pytest.fixture(params=["format_1", "format_2", "format_3", "format_4"])
def dump(request):
    return request.param


def test_blackjack_plays_on_from_every_phase(restored, chance):
    expected = {
        "gone": "buy-in",
        "betting": "bet",
        "insuring": "insurance",
        "playing": "play",
        "settled": "settled",
    }
    assert {name: restored.player(name).get("/blackjack").phase for name in expected} == expected

    assert restored.player("gone").blackjack("buy-in", amount="7").bankroll == 700
    assert restored.player("playing").blackjack("hit").bankroll == 11000
    assert restored.player("insuring").blackjack("insurance", take="yes").bankroll == 10000
    restored.player("split").blackjack("stand")
    assert restored.player("split").blackjack("stand").bankroll == 12000
    for name, bankroll in (("betting", 10100), ("settled", 13000)):
        chance.stack("A K", dealer="9 7")
        assert restored.player(name).blackjack("bet", amount="1").bankroll == bankroll


def test_a_browser_is_known_by_its_cookie_and_then_by_the_databases_own(restored):
    returning = restored.player("betting")
    bankroll = returning.get("/blackjack").bankroll
    returning.move("/room/name", name="Ada")
    returning.client.delete_cookie("casino_session")
    assert returning.get("/blackjack").bankroll == bankroll > 0


def test_the_coach_stays_on(restored):
    page = restored.player("playing").get("/blackjack")
    assert page.soup.select_one("#help-level [aria-current]")["value"] == "before"


def test_mastermind_plays_on_from_every_phase(restored):
    assert restored.player("won").get("/mastermind").phase == "won"
    assert restored.player("lost").get("/mastermind").phase == "lost"
    secrets = {"guessing": "ROYG", "hinted": "RRCMB", "daily": "GYOR", "challenged": "PBGY"}
    for name, secret in secrets.items():
        assert restored.player(name).guess(secret).phase == "won"
    assert restored.player("walked out").move("/mastermind/new").phase == "play"

    results = restored.player("newcomer").get(f"/challenges/{restored.challenge_id}").words()
    assert results.index("小明") < results.index("champion") < results.index("challenged")


def test_shared_tables_play_on_from_every_phase(restored, chance, database_url):
    def move(state, who, action, **fields):
        return restored.player(f"{state} {who}").move(f"{restored.table(state)}/{action}", **fields)

    assert move("empty", "host", "sit", amount="5").bankroll == 500
    chance.stack("10 10", "9 7", dealer="K 7")
    assert move("betting", "guest", "bet", amount="10").phase == "play"
    move("insuring", "host", "insurance", take="yes")
    assert move("insuring", "guest", "insurance", take="no").phase == "play"
    assert move("playing", "host", "stand").bankroll == 11000
    chance.stack("A K", dealer="9 7")
    assert move("settled", "host", "bet", amount="1").bankroll == 11100
    with connect(database_url) as connection:
        assert winnings_held(connection) == winnings_recorded(connection)


def test_records_and_boards_are_still_there(restored, clock):
    clock.advance(120)  # A record waits until a night's screen has shown its result.
    for name in restored.cookies:
        page = restored.player(name).get("/record")
        assert (page.status, page.alert) == (200, "")
    assert restored.player("settled").get("/record/blackjack/20").status == 200
    assert restored.player("won").get("/record/mastermind/1").status == 200
    assert "settled" in Player(restored.app).move("/room/name", name="Ada").words(".ranking")


def test_totals_and_standings_carry_on_from_where_they_were(restored, chance):
    settled = restored.player("settled")
    assert "Won 20 Lost 0 Pushed 0 Net +$29" in settled.get("/record").words()
    chance.stack("A K", dealer="9 7")
    settled.blackjack("bet", amount="1")
    assert settled.get("/record").soup.select_one(".chart svg")["aria-label"].startswith("Now +$30")
    assert "1 settled +21.0 in 21 rounds" in settled.get("/room").words(".ranking")

    won = restored.player("won")  # one game, in two guesses, which is too few to rank
    for _ in range(4):
        chance.secrets.append("ROYG")
        won.move("/mastermind/new")
        won.guess("ROYG")
    assert "1 won 1.20 in 5 games" in won.get("/room").words(".ranking")
    assert "Played 5 Win rate 100%" in won.get("/record").words()


def test_a_damaged_session_is_not_made_to_look_sound(database_url, clock, start_app, dump):
    restore(database_url, clock, dump)
    with connect(database_url) as connection:
        connection.execute("UPDATE sessions SET data = replace(data, '9000', '9900')")
        restored = SavedCasino(start_app(), connection)
    assert "damaged" in restored.player("playing").get("/blackjack").alert


@pytest.mark.parametrize(("best", "has_passed"), [(94, False), (95, True)])
def test_a_best_score_from_format_2_is_still_a_pass(
    database_url, clock, start_app, best, has_passed
):
    restore(database_url, clock, "format_2")
    with connect(database_url) as connection:
        scored = f"""replace(data, '"best":null', '"best":{best}')"""
        connection.execute(f"UPDATE learning SET data = {scored}")
    test = learning.load(services_of(start_app()).database, 29, Readiness)
    assert (test.was_passed_at(CLASSIC), test.was_passed_at(VEGAS)) == (has_passed, False)


@pytest.mark.parametrize("dump", ["format_2", "format_3", "format_4"])
def test_what_came_with_format_2_plays_on(restored, sql):
    page = restored.player("house rules").get("/blackjack")
    assert (page.bankroll, page.one("data-running-count")) == (11200, "-2")
    assert restored.player("hard").post("/mastermind/guess", guess="MMMMMM").status == 422
    assert restored.player("hard").guess("ROYGBM").phase == "won"
    assert len(restored.player("puzzled").get("/mastermind").all("data-guess")) >= 3
    assert "Vegas" in restored.player("learner").get("/learn").words("#today")
    assert restored.player("learner").move("/learn/cards/answer", move="hit").all("data-grade")

    nights = dict(sql("SELECT name, nights.id FROM nights JOIN players ON players.id = host"))
    blackjack, race = (f"/nights/{nights[f'{game} night']}" for game in ("blackjack", "mastermind"))
    assert restored.player("blackjack late").move(f"{blackjack}/bet", amount="20").all("data-hand")
    assert restored.player("mastermind late").move(f"{race}/guess", guess="ROYG").phase == "over"


@pytest.mark.parametrize("dump", ["format_3"])
def test_what_came_with_format_3_plays_on(restored, sql):
    nights = dict(sql("SELECT name, nights.id FROM nights JOIN players ON players.id = host"))

    def late_guest(title, action, **fields):
        path = f"/nights/{nights[f'{title} night']}/{action}"
        return restored.player(f"{title} late").move(path, **fields)

    assert late_guest("programme", "ready").phase == "play"
    assert late_guest("quiz", "answer", move="stand").all("data-grade")
    assert len(late_guest("puzzles", "guess", guess="ROYG").all("data-secret")) == 1
    export = Player(restored.app).get(f"/nights/{nights['finished night']}/results.csv")
    assert export.response.text.splitlines()[1:] == [
        "1,blackjack,finished early,,1,2,2000",
        "1,blackjack,Removed guest,,2,1,0",
    ]
    pupil = restored.player("pupil")
    assert "European" in pupil.get("/blackjack/chart").words("title")
    assert pupil.get("/learn/today").all("data-hand")
    assert pupil.get("/learn/indices/cards").all("data-hand")
    assert pupil.get("/record/mastermind/1").status == 200


@pytest.mark.parametrize("dump", ["format_4"])
def test_what_came_with_format_4_plays_on(restored, sql):
    nights = dict(sql("SELECT name, nights.id FROM nights JOIN players ON players.id = host"))
    duel, quiz = (f"/nights/{nights[f'{title} night']}" for title in ("duel", "quiz"))
    assert restored.player("duel night").get(f"{duel}/host").soup.select("[action$=give-seat]")
    assert restored.player("duel late").get(duel).one("data-rival") == "duel early"
    assert restored.player("duel late").move(f"{duel}/guess", guess="ROYG").phase == "over"
    assert restored.player("quiz late").move(f"{quiz}/answer", move="stand").phase == "settled"


def test_the_migrated_dump_has_the_schema_of_a_new_database(restored, tmp_path_factory):
    def schema(engine):
        found = inspect(engine)
        return {
            name: (
                [(c["name"], str(c["type"]), c["nullable"]) for c in found.get_columns(name)],
                sorted(index["column_names"] for index in found.get_indexes(name)),
            )
            for name in found.get_table_names()
        }

    migrated = services_of(restored.app).database.engine
    with empty_database(migrated.name, tmp_path_factory.mktemp("new")) as url:
        new = Database(url)
        try:
            assert schema(migrated) == schema(new.engine)
            assert {"players", "devices", "results"} <= set(schema(new.engine))
        finally:
            new.close()
