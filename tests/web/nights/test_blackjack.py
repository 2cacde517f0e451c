import pytest

from tests.support.party import Guest


@pytest.fixture
def pair(party, chance):
    """Ada and Bo, with bets open for the first of two rounds."""
    guests = party.join("Ada", "Bo")
    party.start(rounds=2)
    chance.stack("10 9", "10 6", dealer="10S 6D", draws="2C")
    return guests


def etag(page):
    return page.response.headers["ETag"]


def test_an_event_from_the_first_bet_to_the_record(party, pair, chance, clock):
    ada, bo = pair
    assert (ada.page.phase, ada.page.bankroll) == ("bet", 100_000)
    ada.move("bet", amount="100")
    assert (ada.page.phase, ada.page.bankroll) == ("wait", 90_000)
    bo.move("bet", amount="all")
    page = bo.page
    assert (page.phase, page.one("data-stake")) == ("play", "50000")
    assert (page.ranks("[data-hand]"), page.ranks("[data-dealer]")) == ("10 6", "10 hidden")

    ada.move("stand")
    bo.move("stand")
    page = ada.page
    assert (page.phase, page.bankroll, page.one("data-outcome")) == ("settled", 110_000, "win")
    assert page.ranks("[data-dealer]") == party.screen.ranks("[data-dealer]") == "10 6 2"
    assert party.standings() == [("Ada", 1, 110_000), ("Bo", 2, 50_000)]

    chance.stack("10 9", "10 9", dealer="A K")
    ada.move("bet", amount="10")
    assert ada.page.all("data-hand") == []
    bo.move("bet", amount="10")
    page = ada.page
    assert (page.phase, page.one("data-outcome")) == ("over", "dealer-blackjack")
    assert "Ada" in party.screen.words("[data-award=best]")
    assert "Standing on 16 against the dealer's 10" in party.screen.words("[data-award=mistake]")
    clock.advance(20)
    assert ada.player.get("/record/blackjack/1").all("data-grade") == ["chart"]


def test_a_guests_move_changes_the_screen_and_no_other_phone(party, pair):
    ada, bo = pair
    before = [etag(page) for page in (ada.page, party.screen, bo.page, party.host.page)]
    ada.move("bet", amount="10")
    party.join("Late")
    after = [etag(page) for page in (ada.page, party.screen, bo.page, party.host.page)]
    assert [old == new for old, new in zip(before, after, strict=True)] == [
        False,
        False,
        True,
        True,
    ]


def test_the_passing_of_time_changes_no_page_and_closes_nothing(party, pair, clock):
    ada, _ = pair
    tags = {party.path: etag(ada.page), f"{party.path}/screen": etag(party.screen)}
    clock.advance(60)
    for path, tag in tags.items():
        assert ada.player.client.get(path, headers={"If-None-Match": tag}).status_code == 304


def test_the_screen_closes_an_overdue_window_once_and_becomes_nobody(party, pair, clock, sql):
    ada, _ = pair
    clock.advance(20)
    party.television.move("tick")
    assert ada.page.phase == "bet"

    clock.advance(1)
    party.television.move("tick")
    party.television.move("tick")
    assert (ada.page.phase, ada.page.one("data-stake")) == ("play", "1000")
    assert sql("SELECT count(*) FROM players") == [(3,)]


@pytest.mark.parametrize("sends_turn", [True, False])
def test_a_late_move_is_not_played_but_closes_the_window(pair, clock, sends_turn):
    ada, _ = pair
    turn = ada.page.turn if sends_turn else ""
    clock.advance(21)
    ada.move("bet", amount="500", turn=turn)
    page = ada.page
    assert (page.phase, page.one("data-stake"), page.all("data-stale")) == ("play", "1000", [""])


def test_without_script_there_is_a_refresh_and_a_button_for_an_overdue_window(pair, clock):
    ada, _ = pair
    assert ada.page.soup.select_one("noscript meta")["content"].startswith("22;")
    assert not ada.page.soup.select("#overdue")
    clock.advance(21)
    ada.player.move(ada.page.soup.select_one("#overdue")["action"])
    assert ada.page.phase == "play"


def test_a_repeated_form_plays_once_and_a_neighbours_move_does_not_stale_it(pair, chance):
    ada, bo = pair
    ada.move("bet", amount="10")
    bo.move("bet", amount="10")
    turn = bo.page.turn
    ada.move("stand")
    chance.rounds.append(["2"])
    for _ in range(2):
        bo.move("hit", turn=turn)
    assert bo.page.ranks("[data-hand]") == "10 6 2"


def test_the_result_is_held_back_on_a_phone_until_after_the_screen(party, pair, clock):
    ada, _ = pair
    for _ in range(2):
        party.host.move("next")
    on_screen = party.screen.soup.select_one(".verdict [data-from]")["data-from"]
    assert float(ada.page.soup.select_one(".own-result")["data-from"]) > float(on_screen)
    assert "win" not in ada.page.words("#status")
    clock.advance(5)
    assert ada.page.all("data-from") == []


def test_refusals_keep_the_input_and_say_why(party, pair):
    ada, _ = pair
    refused = ada.post("bet", amount="501")
    assert (refused.status, refused.field("amount")) == (422, "501")
    assert refused.alert == "Bet from $10 to $500."
    assert [ada.post(move).status for move in ("hit", "guess")] == [409, 409]
    assert party.television.post("bet", amount="10").status == 409


def test_another_device_or_a_restart_returns_a_guest_to_their_seat(party, pair, start_app, clock):
    ada, _ = pair
    party.host.move("next")
    clock.advance(3600)
    again = Guest(ada.player.second_tab(start_app()), party.path)
    again.move("tick")
    assert (again.page.phase, again.page.ranks("[data-hand]")) == ("play", "10 9")


def test_the_host_picks_house_rules_but_not_the_decks_or_insurance(party, chance):
    (ada,) = party.join("Ada")
    party.start(table="vegas", soft17="hit")
    chance.stack("8 8", dealer="A 6", draws="K")
    ada.move("bet", amount="100")
    assert {"double", "split", "surrender"} <= ada.page.actions
    chance.rounds.append(["3"])
    ada.move("split")
    chance.rounds.append(["K", "8"])
    ada.move("double")
    ada.move("stand")
    page = ada.page
    assert (page.all("data-outcome"), page.bankroll) == (["win", "lose"], 110_000)
    assert page.ranks("[data-dealer]") == "A 6 K"


def test_a_guest_is_told_when_their_stack_cannot_cover_a_double(party, chance):
    (ada,) = party.join("Ada")
    party.start(rounds=3, table="vegas")
    chance.stack("10 6", dealer="10 9")
    ada.move("bet", amount="all")
    ada.move("stand")
    chance.stack("6 5", dealer="5 9")
    ada.move("bet", amount="all")
    assert ada.page.words("#notes") == "Too few chips to double."
