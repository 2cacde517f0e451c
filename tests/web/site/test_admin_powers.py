"""What the admin can do."""

from types import SimpleNamespace

import pytest

from casino.web import create_app
from casino.web.core.services import services_of
from tests.support.admin import admin_link
from tests.support.databases import is_sqlite
from tests.support.player import Player


@pytest.fixture
def admin(app):
    admin = Player(app)
    admin.get(admin_link(app))
    return admin


@pytest.fixture
def ada(player):
    player.move("/room/name", name="Ada")
    player.blackjack("buy-in", amount="100")
    return player


@pytest.fixture
def table(app, ada, chance):
    """The id of a table at which Ada holds a winning 20, and Bea a losing 16."""
    path, bea = ada.open_table(), Player(app)
    chance.stack("10 10", "9 7", dealer="K 7")
    ada.move(f"{path}/sit", amount="100")
    bea.move(f"{path}/sit", amount="100", name="Bea")
    for seated in (ada, bea):
        seated.move(f"{path}/bet", amount="10")
    return path.rpartition("/")[2]


@pytest.mark.parametrize(
    ("sought", "found"),
    [
        ("", [2, 1]),
        ("DA", [1]),
        ("юля", [2]),
        ("ipek", [2]),
        ("#2", [2]),
        ("٢", [2]),
        ("%", []),
        ("\0x", []),
    ],
)
def test_players_are_found_by_name_or_number(app, admin, ada, sought, found):
    Player(app).move("/room/name", name="Юля İpek")
    links = admin.get("/admin", find=sought).soup.select("#players li a")
    assert [link["href"] for link in links] == [f"/admin/players/{number}" for number in found]


def test_rename_a_player(admin, ada):
    assert admin.post("/admin/players/1/rename", name="").status == 422
    assert admin.move("/admin/players/1/rename", name="<b>Bo").field("name") == "<b>Bo"
    assert "You are <b>Bo" in ada.get("/devices").words()


@pytest.mark.parametrize("number", [2, 10**30])
def test_a_player_who_does_not_exist(admin, ada, number):
    assert admin.get(f"/admin/players/{number}").status == 404
    assert admin.post(f"/admin/players/{number}/code").status == 404


def test_a_player_who_lost_their_cookie_gets_their_chips_back(app, admin, ada):
    new_phone = Player(app)
    new_phone.move("/devices/join", code=admin.move("/admin/players/1/code").one("data-code"))
    assert new_phone.get("/blackjack").bankroll == 10000


def test_free_a_seat_in_mid_round(admin, ada, table, sql):
    admin.move("/admin/free-seat", table=table, player="2")
    ada.move(f"/tables/{table}/stand")
    assert sql("SELECT player, net FROM results ORDER BY 1") == [(1, 1000), (2, -1000)]
    assert "Bea" not in admin.get("/admin").words("#tables")
    again = admin.move("/admin/free-seat", table=table, player="2")
    assert again.soup.select("#notice[data-stale]")
    assert again.field("player") == "1"


def test_close_a_table_in_mid_round(admin, table, sql):
    assert "No table is open" in admin.move("/admin/close-table", table=table).words("#tables")
    assert sql("SELECT player, net FROM results ORDER BY 1") == [(1, 1000), (2, -1000)]
    assert admin.post("/admin/close-table", table="\0").status == 404


def test_a_new_season_empties_the_boards_and_keeps_the_records(admin, ada, chance, sql):
    chance.stack("10 10", dealer="10 7")
    ada.blackjack("bet", amount="10")
    ada.blackjack("stand")
    record = ada.get("/record").words()
    assert sql("SELECT player FROM standings") == [(1,)]
    assert "This season began on 14 Mar" in admin.move("/admin/new-season").words("#season")
    assert sql("SELECT player FROM standings") == []
    assert ada.get("/record").words() == record


def test_take_a_night_over(admin, ada):
    night = "/".join(ada.post("/nights").response.location.split("/")[:3])
    Player(ada.app).move(f"{night}/join", name="Cy")
    assert admin.post(f"{night}/start", game="blackjack").status == 403
    admin.move("/admin/take-over", night=admin.get("/admin").field("night"))
    assert ada.post(f"{night}/start", game="blackjack").status == 409
    assert admin.post(f"{night}/start", game="blackjack").status == 303
    assert admin.post("/admin/take-over", night="0" * 12).status == 404


def test_the_backup_opens_with_the_latest_move_in_it(admin, ada, database_url, tmp_path):
    answer = admin.get("/admin/backup").response
    if not is_sqlite(database_url):
        assert answer.status_code == 404
        assert "pg_dump" in admin.get("/admin").words("#backup")
        return
    assert answer.headers["Content-Disposition"] == "attachment; filename=casino-2027-03-14.db"
    assert answer.headers["Cache-Control"] == "no-store"
    (tmp_path / "backup.db").write_bytes(answer.data)
    restored = create_app(f"sqlite:///{tmp_path / 'backup.db'}")
    assert ada.second_tab(restored).get("/blackjack").bankroll == 10000
    services_of(restored).database.close()


def test_each_of_thirty_tables_is_within_reach(app, admin):
    for _ in range(30):
        Player(app).open_table()
    assert len(admin.get("/admin").soup.select(".admin-table")) == 30


def test_postgresql_is_left_to_its_own_backup_tool(app, player, monkeypatch):
    player.get(admin_link(app))
    on_postgresql = SimpleNamespace(database=SimpleNamespace(is_sqlite=False))
    monkeypatch.setattr("casino.web.site.admin.services", lambda: on_postgresql)
    assert "pg_dump" in player.get("/admin").words("#backup")
