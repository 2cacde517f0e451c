"""Blackjack as a party: nobody just watches, and the last round is a showdown."""

from tests.support.party import Party


def play_round(chance, bets, *hands, dealer, draws=""):
    chance.stack(*hands, dealer=dealer, draws=draws)
    for guest, amount in bets.items():
        guest.move("bet", amount=amount)
    for guest in bets:
        guest.post("stand")


def test_a_guest_who_is_broke_is_topped_up_to_the_minimum(app, chance, clock):
    party = Party.at(app)
    (ada,) = party.join("Ada")
    party.start(rounds=4)
    for _ in range(2):
        play_round(chance, {ada: "500"}, "10 7", dealer="10 9")
    assert (ada.page.bankroll, ada.page.words("#top-up")) == (
        1000,
        "The house has topped you up to $10.",
    )
    play_round(chance, {ada: "10"}, "10 10", dealer="10 9")
    assert (ada.page.bankroll, ada.page.words("#top-up")) == (2000, "")
    play_round(chance, {ada: "all"}, "10 7", dealer="10 9")
    assert party.standings() == [("Ada", 1, 0)]


def test_only_the_last_round_takes_a_whole_stack(app, chance):
    party = Party.at(app)
    (ada,) = party.join("Ada")
    party.start(rounds=2)
    assert ada.post("bet", amount="501").status == 422
    play_round(chance, {ada: "all"}, "10 10", dealer="10 9")
    assert ada.page.words("#no-limit") == "Last round: you may bet everything."
    assert ada.post("bet", amount="5").alert == "Bet at least $10."
    assert "up to $1,500" in ada.post("bet", amount="1501").alert
    play_round(chance, {ada: "1500"}, "10 10", dealer="10 9")
    assert party.standings() == [("Ada", 1, 300_000)]


def test_the_last_bets_stay_secret_and_are_then_turned_one_by_one(app, chance, clock):
    party = Party.at(app)
    ada, bo, cy = party.join("Ada", "Bo", "Cy")
    party.start(rounds=1)
    chance.stack("10 10", "10 8", "10 7", dealer="9 10")
    for guest, amount in ((ada, "111"), (bo, "777"), (cy, "33")):
        guest.move("bet", amount=amount)
    ada.move("stand")
    assert not any(bet in party.screen.words() for bet in ("$111", "$777", "$33"))
    assert not party.screen.soup.select(".guests-cards")

    bo.move("stand")
    cy.move("stand")
    screen = party.screen
    shown = {
        one.select_one(".name").text: (
            one.select_one(".secret-bet"),
            one.select_one(".needs [data-until]").text,
        )
        for one in screen.soup.select(".showdown .featured > li")
    }
    assert {name: (bet.text.strip(), needs) for name, (bet, needs) in shown.items()} == {
        "Ada": ("Bet $111", "Needs from the dealer: 18, 19 or 20"),
        "Bo": ("Bet $777", "Needs from the dealer: 17 or bust"),
        "Cy": ("Bet $33", "Needs from the dealer: 21"),
    }
    moments = [float(bet["data-held"]) for bet, _ in shown.values()]
    moments += [
        float(screen.soup.select_one(part)["data-held"]) for part in (".turned-up", ".turned")
    ]
    moments.append(float(ada.page.soup.select_one(".turned")["data-held"]))
    assert moments == sorted(set(moments))


def test_a_showdown_says_when_nothing_can_change_it(app, chance):
    party = Party.at(app)
    ada, bo = party.join("Ada", "Bo")
    party.start(rounds=1)
    play_round(chance, {ada: "all", bo: "10"}, "A K", "10 8", dealer="9 10")
    assert party.screen.words(".needs [data-until]") == "Wins whatever comes Cannot win now"
