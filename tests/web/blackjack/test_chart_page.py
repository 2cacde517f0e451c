"""The strategy chart's page."""

from casino.web.blackjack import charts
from casino.web.core.services import services_of


def rows(page):
    return ["".join(row.text.split()) for row in page.soup.select("tr")]


def test_each_table_has_its_chart_and_its_value(player):
    classic, vegas = (player.get("/blackjack/chart", table=name) for name in ("classic", "vegas"))
    assert "loses about $4.25 for each $100 bet (4.253%)" in classic.words()
    assert {cell.text.strip() for cell in classic.soup.select("td")} == {"H", "S"}
    assert "8,8" + "P" * 10 in rows(vegas)
    assert vegas.one("data-table-value") == "-0.00330268"


def test_the_two_rows_for_aces_are_told_apart_where_there_are_two(player):
    vegas = player.get("/blackjack/chart", table="vegas")
    assert [row[:4] for row in rows(vegas) if row.startswith("A,A")] == ["A,A*", "A,AP"]
    assert "* Two aces that you cannot afford to split" in vegas.words()
    assert "*" not in player.get("/blackjack/chart").words()


def test_nonsense_names_its_field(player):
    page = player.get("/blackjack/chart", table="european", surrender="yes")
    assert page.status == 422
    assert "surrender" in page.alert


def test_a_slow_chart_shows_progress_and_holds_up_nothing_else(app, player, monkeypatch):
    queue = services_of(app).bulk_queue
    with monkeypatch.context() as impatient:
        impatient.setattr(charts, "SECONDS_BEFORE_PROGRESS", 0)
        waiting = player.get("/blackjack/chart?decks=3")
        assert (waiting.status, waiting.response.headers["Refresh"]) == (200, "1")
        assert waiting.soup.progress
        assert not rows(waiting)
        assert rows(player.get("/blackjack/chart?table=strip&dealt=50"))
        assert player.blackjack("buy-in", amount=100).phase == "bet"
    queue.run(int)  # the queue works in order, so the chart is done when this is
    ready = player.get("/blackjack/chart?decks=3")
    assert "Refresh" not in ready.response.headers
    assert "12HHSSSHHHHH" in rows(ready)
    assert ready.one("data-table-value") == waiting.one("data-table-value")
