"""The answers that every move and live page shares."""

from tests.support.player import Page

SCRIPT = {"Casino-Script": "1"}


def scripted(player, path, shown, **fields):
    return Page(player.client.post(path, data=fields, headers=SCRIPT | {"Casino-Page": shown}))


def test_the_script_gets_the_page_itself_once_the_move_is_saved(player):
    page = scripted(player, "/blackjack/buy-in", "/blackjack", amount="100")
    assert (page.status, page.bankroll) == (200, 10000)
    assert page.soup.main == player.get("/blackjack").soup.main


def test_the_script_is_told_where_a_move_leads_from_another_page(player):
    answer = scripted(player, "/blackjack/buy-in", "/room", amount="100").response
    assert (answer.status_code, answer.headers["Casino-Location"]) == (200, "/blackjack")


def test_a_stale_move_is_said_once_with_or_without_script(player):
    player.blackjack("buy-in", amount="100")
    in_place = scripted(player, "/blackjack/bet", "/blackjack", amount="5", turn="0")
    plain = player.blackjack("bet", amount="5", turn="0")
    for page in (in_place, plain):
        assert page.bankroll == 10000
        assert "played nothing" in page.words("[data-stale]")
    assert not player.get("/blackjack").soup.select("[data-stale]")


def test_an_unchanged_poll_is_a_304(player):
    table = player.open_table()
    known = {"If-None-Match": player.get(table).response.headers["ETag"]}
    assert player.client.get(table, headers=known).status_code == 304
    assert player.client.get(table, headers=known | SCRIPT).status_code == 304


def test_a_steady_part_is_sent_again_only_when_it_changes(player):
    has = {"Casino-Has": player.get("/blackjack").soup.select_one("[data-sent-once]")["id"]}

    def rules_sent(action, **fields):
        answer = player.client.post(f"/blackjack/{action}", data=fields, headers=SCRIPT | has)
        return Page(answer).words("#rules")

    assert rules_sent("buy-in", amount="100") == ""
    assert "Surrender" in rules_sent("table", table="vegas")
