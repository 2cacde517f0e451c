"""The solo table's routes. The numbered rules themselves are in seeds/."""

import pytest

from tests.support.player import Player


def gif(page):
    return page.soup.select_one(".scene img")["src"].rpartition("/")[2]


@pytest.mark.parametrize(("bet", "after"), [("0.29", 10029), ("19.99", 11999)])
def test_odd_cents_are_exact(seated, chance, bet, after):
    chance.stack("10 10", dealer="10 9")
    seated.blackjack("bet", amount=bet)
    assert seated.blackjack("stand").bankroll == after


def test_stand_sent_five_times_settles_once(seated, chance):
    chance.stack("10 10", dealer="10 9")
    turn = seated.blackjack("bet", amount="10").turn
    assert [seated.blackjack("stand", turn=turn).bankroll for _ in range(5)] == [11000] * 5
    assert [seated.post("/blackjack/stand").status for _ in range(5)] == [409] * 5
    assert seated.get("/blackjack").bankroll == 11000


def test_reloading_or_betting_again_does_not_redeal(seated, chance):
    chance.stack("10 6", dealer="9 8")
    dealt = seated.blackjack("bet", amount="10")
    again = seated.post("/blackjack/bet", amount="nonsense")
    assert (again.status, again.alert) == (409, "A round is being played. It has to finish first.")
    assert again.all("data-card") == dealt.all("data-card")
    assert seated.get("/blackjack").response.data == dealt.response.data


def test_hitting_does_not_show_the_hole_card(seated, chance):
    chance.stack("2 3", dealer="9 8", draws="4")
    seated.blackjack("bet", amount="10")
    assert seated.blackjack("hit").ranks("[data-dealer]") == "9 hidden"


def test_a_bad_bet_is_kept_beside_its_cause(seated):
    page = seated.post("/blackjack/bet", amount='"><b>1.5.5')
    assert (page.status, page.field("amount"), page.bankroll) == (422, '"><b>1.5.5', 10000)
    assert page.soup.select_one("#amount")["aria-describedby"] == "problem"
    assert "not an amount" in page.alert


def test_a_bad_buy_in_keeps_the_chosen_table(player):
    page = player.post("/blackjack/buy-in", amount="1,000,000.01", table="vegas")
    assert (page.status, page.alert) == (422, "You can bring $1,000,000 at most.")
    assert page.soup.select_one("[name=table][checked]")["value"] == "vegas"
    assert player.post("/blackjack/buy-in", amount="5", table="moon").status == 422
    assert player.blackjack("buy-in", amount="1,000,000").bankroll == 100_000_000


@pytest.mark.parametrize("move", ["bet", "hit", "stand", "double", "table", "leave"])
def test_a_newcomer_is_told_to_buy_in(player, move):
    page = player.post(f"/blackjack/{move}", amount="5")
    assert (page.status, page.phase) == (409, "buy-in")
    assert "Buy in first" in page.alert


def test_the_last_bet_is_offered_again_as_far_as_the_bankroll_goes(seated, chance):
    for bet, offered in (("12.50", "12.50"), ("60", "27.50")):
        chance.stack("10 10", dealer="A K")
        assert seated.blackjack("bet", amount=bet).field("amount") == offered


def test_a_form_from_an_earlier_sitting_is_stale(seated):
    turn = seated.get("/blackjack").turn
    seated.blackjack("leave")
    seated.blackjack("buy-in", amount="50")
    assert seated.blackjack("bet", amount="10", turn=turn).phase == "bet"


def test_a_friend_has_a_bankroll_of_their_own(seated, app):
    assert Player(app).blackjack("buy-in", amount="7").bankroll == 700
    assert seated.get("/blackjack").bankroll == 10000


def test_changing_table_keeps_the_bankroll(seated):
    page = seated.blackjack("table", table="vegas")
    assert (page.phase, page.bankroll) == ("bet", 10000)
    assert "Insurance pays 2 to 1" in page.words(".print")
    assert "whole dollars" in seated.post("/blackjack/bet", amount="2.50").alert


def test_cents_too_few_for_vegas_are_kept_through_a_new_buy_in(player):
    player.blackjack("buy-in", amount="0.50")
    assert player.blackjack("table", table="vegas").phase == "buy-in"
    assert player.blackjack("buy-in", amount="10", table="vegas").bankroll == 1050


def test_endless_can_deal_one_card_many_times(player, chance):
    player.blackjack("buy-in", amount="100", table="endless")
    chance.stack("2S 2S", dealer="2S 2S", draws="2S")
    player.blackjack("bet", amount="10")
    assert player.blackjack("hit").all("data-card").count("2S") == 4


def test_only_legal_moves_are_offered_and_others_say_why(at_vegas, chance):
    chance.stack("10 6", dealer="9 8")
    page = at_vegas.blackjack("bet", amount="60")
    assert page.actions - {"language"} == {"hit", "stand", "surrender", "help", "count"}
    refused = at_vegas.post("/blackjack/double")
    assert refused.status == 409
    assert refused.alert == "Your bankroll cannot cover a second stake."
    assert gif(at_vegas.blackjack("surrender", turn=page.turn)) == "surrender.gif"


def test_a_split_marks_the_active_hand_and_its_gif_follows_the_net(at_vegas, chance):
    chance.stack("8 8", dealer="10 9", draws="3 10 9")
    at_vegas.blackjack("bet", amount="10")
    at_vegas.blackjack("split")
    page = at_vegas.blackjack("double")
    assert page.ranks("[data-hand][aria-current]") == "8 9"
    page = at_vegas.blackjack("stand")
    assert (page.all("data-stake"), page.all("data-outcome")) == (["2000", "1000"], ["win", "lose"])
    assert (gif(page), page.bankroll) == ("win.gif", 11000)


def test_insurance_is_even_money_on_a_blackjack(at_vegas, chance):
    chance.stack("A K", dealer="A Q")
    page = at_vegas.blackjack("bet", amount="10")
    assert (page.phase, page.ranks("[data-dealer]")) == ("insurance", "A hidden")
    assert "Even money" in page.words("#actions")
    assert at_vegas.post("/blackjack/insurance", take="maybe").status == 422
    assert at_vegas.blackjack("insurance", take="yes").bankroll == 11000


@pytest.mark.slow
def test_the_page_says_when_the_shoe_is_shuffled(at_vegas):
    notes = []
    for _ in range(60):
        page = at_vegas.blackjack("bet", amount="1")
        if page.phase == "insurance":
            page = at_vegas.blackjack("insurance", take="no")
        notes.append(
            (at_vegas.blackjack("stand") if page.phase == "play" else page).words("#notes")
        )
    (last,) = [number for number, note in enumerate(notes) if "reshuffled next" in note]
    assert [n for n, note in enumerate(notes) if "Freshly shuffled" in note] == [0, last + 1]


def test_a_first_bet_is_suggested_and_the_felt_shows_it(seated):
    page = seated.get("/blackjack")
    assert (page.field("amount"), page.words("#circle")) == ("5", "Bet $5")
    assert seated.blackjack("bet", amount=page.field("amount")).all("data-stake") == ["500"]


def test_all_bets_as_much_as_the_table_takes(player, chance):
    page = player.blackjack("buy-in", amount="7.50", table="vegas")
    assert (page.one("data-largest-bet"), page.one("data-bet-step")) == ("700", "100")
    chance.stack("10 9", dealer="9 8")
    assert player.blackjack("bet", amount="all").bankroll == 50


def test_a_refusal_is_shown_with_the_buttons(seated):
    assert seated.post("/blackjack/bet", amount="0").soup.select_one("#controls #problem")
    assert seated.post("/blackjack/hit").soup.select_one("#controls #problem")


def test_buying_in_again_waits_for_the_cards_and_keeps_the_rules(player, chance):
    player.blackjack("buy-in", amount="10", table="vegas", decks="2")
    chance.stack("10 7", dealer="10 2", draws="8")
    player.blackjack("bet", amount="10")
    form = player.blackjack("stand").soup.select_one("#buy-in[data-after-cards]")
    table = form.select_one("[name=table]")["value"]
    assert "2 decks" in player.blackjack("buy-in", amount="10", table=table).words(".print")


def test_a_link_to_other_rules_offers_the_move_and_makes_none(seated, chance):
    page = seated.get("/blackjack", table="strip", decks="2")
    assert "1 deck" in page.words(".print")
    table = page.soup.select_one("#centre [name=table]")["value"]
    assert "2 decks" in seated.blackjack("table", table=table).words(".print")
    for _ in ("between rounds", "in a round"):
        refused = seated.get("/blackjack", table="moon")
        assert (refused.status, len(refused.soup.select("[role=alert]"))) == (422, 1)
        chance.stack("10 6", dealer="9 8")
        seated.post("/blackjack/bet", amount="1")


def test_buying_in_again_suggests_a_modest_bet(seated, chance):
    chance.stack("7 8", dealer="A J")
    seated.blackjack("bet", amount="all")
    assert seated.blackjack("buy-in", amount="100").field("amount") == "5"
