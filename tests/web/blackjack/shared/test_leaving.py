"""Leaving a shared table, coming back to it, and the table that everyone has walked away from."""

import pytest

from casino.blackjack.table.state import ABANDONED_AFTER, IDLE_AFTER
from casino.web.core.limits import TABLES_FOR_A_PLAYER
from tests.support.databases import contents
from tests.support.player import Player
from tests.support.running_time import let_time_pass


@pytest.fixture
def table(player, chance):
    """`player` has bet their whole $20, and holds 16 against 19."""
    path = player.open_table()
    player.move(f"{path}/sit", amount="20")
    chance.stack("10 6", dealer="9 10")
    player.move(f"{path}/bet", amount="all")
    return path


@pytest.mark.parametrize("leaves_first", [True, False])
def test_new_chips_do_not_lie_beside_the_old_hand(app, player, table, leaves_first):
    player.move(f"{table}/stand")
    if leaves_first:
        player.move(f"{table}/leave")
    page = player.move(f"{table}/sit", amount="50")
    assert (page.phase, page.bankroll, page.all("data-card")) == ("bet", 5000, [])
    assert not Player(app).get(table).all("data-hand")


def test_an_hour_old_table_is_closed_before_anyone_has_moved(
    app, player, table, clock, database_url
):
    let_time_pass(app, clock, ABANDONED_AFTER + 1)
    before = contents(database_url)
    assert "You lose $20." in player.get(table).words("#closed")
    assert table not in player.get("/room").all("href")
    assert "This table has closed" in player.post(f"{table}/hit").alert
    assert contents(database_url) == before


def test_hour_old_tables_do_not_keep_their_host_from_opening_another(app, player, table, clock):
    for _ in range(TABLES_FOR_A_PLAYER - 1):
        player.open_table()
    assert player.post("/tables").status == 409
    let_time_pass(app, clock, ABANDONED_AFTER + 1)
    assert player.post("/tables").status == 303
    assert player.get("/record/blackjack/last").status == 200


def test_the_room_marks_the_table_where_one_sits_until_the_seat_is_gone(app, player, clock):
    guest, table = Player(app), player.open_table()
    player.open_table()
    guest.move(f"{table}/sit", amount="20")
    assert guest.get("/room").words("#open-tables .badge") == "You sit here"
    assert guest.get("/room").soup.select(f"a[href='{table}'] .badge")
    assert not player.get("/room").soup.select("#open-tables .badge")

    let_time_pass(app, clock, IDLE_AFTER)
    player.move(f"{table}/free", seat="1")
    assert not guest.get("/room").soup.select("#open-tables .badge")
