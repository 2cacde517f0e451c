"""A shared table goes on without a player who has stopped playing."""

from casino.web.blackjack.shared_upkeep import GOODBYES_SHOWN_FOR
from tests.support.running_time import let_time_pass


def test_an_absent_player_is_skipped_after_thirty_seconds(table, playing, player, clock):
    ann, bob = playing
    clock.advance(29)
    assert "30 seconds" in bob.refusal(f"{table}/skip")
    clock.advance(1)
    assert ann.refusal(f"{table}/skip")
    assert player.refusal(f"{table}/skip")
    assert "skip" in bob.get(table).actions
    assert bob.move(f"{table}/skip").words("#whose-turn") == "Your turn."
    assert "30 seconds" in ann.refusal(f"{table}/skip")
    assert bob.move(f"{table}/stand").all("data-outcome") == ["win", "lose"]


def test_a_skip_declines_insurance(table, sit, chance, clock):
    ann, bob = sit("Ann"), sit("Bob")
    chance.stack("10 10", "10 6", dealer="A K")
    for seated in (ann, bob):
        seated.move(f"{table}/bet", amount="10")
    clock.advance(30)
    bob.move(f"{table}/skip")
    assert bob.move(f"{table}/insurance", take="yes").bankroll == 10000
    assert ann.get(table).bankroll == 9000


def test_an_idle_seat_is_freed_and_its_result_recorded(table, playing, player, clock):
    ann, bob = playing
    clock.advance(599)
    assert "10 idle minutes" in bob.refusal(f"{table}/free", seat="1")
    clock.advance(1)
    assert player.post(f"{table}/free", seat="9").status == 422
    player.move(f"{table}/free", seat="1")
    bob.move(f"{table}/stand")
    assert "You take away $110" in ann.get(table).words("#goodbye")
    assert "Won 1" in ann.get("/record").words()


def test_an_abandoned_table_is_settled_and_says_goodbye(app, table, playing, player, clock, sql):
    ann, _ = playing
    let_time_pass(app, clock, 3601)
    assert table not in player.move("/room/name", name="Host").all("href")
    assert player.get(table).status == 404
    page = ann.get(table)
    assert (page.status, page.words("h1")) == (200, "This table has closed")
    assert "You take away $110" in page.words("#goodbye")
    assert "Your 20 beats the dealer's 19. You win $10." in page.words("#goodbye")
    assert "has closed" in ann.refusal(f"{table}/sit", amount="5")
    assert "Won 1" in ann.get("/record").words()

    let_time_pass(app, clock, GOODBYES_SHOWN_FOR + 1)
    player.move("/room/name", name="Host")
    assert sql("SELECT * FROM tables") == []


def test_everyone_sees_the_countdown_to_skip(table, playing, clock):
    clock.advance(12)
    assert [seated.get(table).all("data-countdown") for seated in playing] == [["18.0"]] * 2


def test_a_skipped_player_is_told_and_keeps_their_result(table, playing, chance, clock):
    ann, bob = playing
    clock.advance(30)
    bob.move(f"{table}/skip")
    assert "You were skipped" in ann.get(table).words("#while-away")
    bob.move(f"{table}/stand")
    for _ in range(2):
        chance.stack("10 9", dealer="9 10")
        bob.move(f"{table}/bet", amount="10")
        bob.move(f"{table}/deal")
        bob.move(f"{table}/stand")
    told = ann.get(table).words("#while-away")
    assert "You were skipped" in told
    assert "Your last round: Your 20 beats the dealer's 19. You win $10." in told
    assert not ann.move(f"{table}/bet", amount="10").soup.select("#while-away")


def test_a_browser_that_becomes_another_player_leaves_no_chair_behind(table, playing):
    ann, bob = playing
    code = bob.move("/devices/code").one("data-code")
    assert "leaves the shared table" in ann.get("/devices", code=code).words()
    ann.move("/devices/join", code=code, confirm="yes")
    ann.move(f"{table}/stand")
    ann.move(f"{table}/bet", amount="10")
    assert "Ann" not in bob.get(table).words()

    ann.move("/devices/switch-back", player=ann.get("/devices").field("player"))
    assert "$110" in ann.get(table).words()
    assert "leave" in bob.get(table).actions  # His own phone still plays his chair.
