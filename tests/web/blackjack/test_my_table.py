"""A player has one table, which every tool follows, and choosing it is one step."""

import pytest

from tests.web.blackjack.test_house_rules_page import USE, send

# Each tool, and where it names its table.
TOOLS = {
    "/blackjack/chart": "title",
    "/blackjack/odds": "[name=table][checked] + b",
    "/blackjack/rules": "#table-name",
    "/learn/map": "main header",
    "/learn/cards/choose": ".which-table",
    "/learn/test": ".which-table",
    "/learn/counting": "#prospect",
    "/learn/indices": "main header",
    "/learn/trip": "[name=table][checked] + b",
}


def charted(player, **query):
    return player.get("/blackjack/chart", **query).words("title").split(" · ")[1]


@pytest.mark.parametrize(("path", "where"), TOOLS.items())
def test_a_tool_follows_the_seat_or_else_what_learn_was_told(player, path, where):
    assert "Classic" in player.get(path).words(where)
    player.post("/learn/table", table="european")
    assert "European" in player.get(path).words(where)
    player.post("/blackjack/buy-in", amount="100", table="strip")
    assert "Strip" in player.get(path).words(where)
    player.post("/blackjack/leave")
    assert "European" in player.get(path).words(where)


def test_a_link_shows_other_rules_and_changes_nothing(at_vegas):
    assert charted(at_vegas, table="strip") == "Strip"
    assert charted(at_vegas, dealt="50") == "Vegas (50% dealt)"
    assert charted(at_vegas) == "Vegas"


def test_a_rule_that_clashes_with_the_players_own_is_refused_by_name(seated):
    seated.blackjack("table", table="vegas,dealt=50")
    page = seated.get("/blackjack/odds", decks="endless")
    assert (page.status, "endless" in page.alert) == (422, True)


def test_show_me_seats_the_learner_at_their_table(player):
    player.post("/learn/table", table="european")
    welcome = player.blackjack("help", level="guide")
    page = send(player, welcome, "#welcome .primary")
    assert (page.words("#sitting h2"), bool(page.soup.select("#guide"))) == ("European", True)


def test_learn_does_not_ask_someone_who_sits_at_a_casinos_table(at_vegas):
    assert "Vegas" in at_vegas.get("/learn").words("#today")


def test_telling_learn_moves_the_seat_with_its_bankroll(seated):
    seated.post("/learn/table", table="strip")
    page = seated.get("/blackjack")
    assert (page.words("#sitting h2"), page.bankroll) == ("Strip", 10000)


def test_own_rules_at_the_table_need_no_second_confirmation(at_vegas):
    form = send(at_vegas, at_vegas.get("/blackjack"), "#own-rules")
    page = send(at_vegas, form, USE, pays="6:5")
    assert page.words("#sitting h2") == "Vegas (blackjack pays 6:5)"
    assert "Move to" not in page.words()


def test_a_charts_button_moves_the_seat_at_once(seated):
    page = send(seated, seated.get("/blackjack/chart", table="strip"), "main .move button")
    assert page.words("#sitting h2") == "Strip"


@pytest.mark.parametrize("path", ["/learn/table", "/blackjack/rules"])
def test_no_choice_of_rules_escapes_a_live_round(at_vegas, chance, path):
    chance.stack("10 6", dealer="9 8")
    at_vegas.blackjack("bet", amount="10")
    assert "has to finish first" in at_vegas.refusal(path, table="strip")
    assert at_vegas.post(path, table="vegas").status == 303
    assert (at_vegas.get("/blackjack").phase, charted(at_vegas)) == ("play", "Vegas")


@pytest.mark.parametrize("back", ["/room", "/nights/abc/host"])
def test_rules_for_other_people_move_nobodys_seat(at_vegas, back):
    at_vegas.post("/blackjack/rules", table="strip", back=back)
    assert charted(at_vegas) == "Vegas"
