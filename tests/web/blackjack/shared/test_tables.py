"""Shared tables."""


def test_a_round_is_played_in_seat_order_and_recorded_for_each(table, playing):
    ann, bob = playing
    assert bob.refusal(f"{table}/hit") == "It is not your turn."
    assert "Ann" in bob.get(table).words("#whose-turn")
    assert ann.get(table).words("#whose-turn") == "Your turn."
    ann.move(f"{table}/stand")
    page = bob.move(f"{table}/stand")
    assert (page.phase, page.all("data-outcome"), page.bankroll) == (
        "settled",
        ["win", "lose"],
        9000,
    )
    assert "Net +$10" in ann.get("/record").words()
    assert bob.get("/record/blackjack/last").all("data-grade") == ["mistake"]


def test_a_settlement_writes_no_other_players_session(table, playing, sql):
    ann, bob = playing
    ann.move(f"{table}/stand")
    before = sql("SELECT * FROM sessions WHERE player = 2")
    bob.move(f"{table}/stand")
    assert sql("SELECT * FROM sessions WHERE player = 2") == before
    assert ann.get("/blackjack").phase == "buy-in"


def test_a_neighbours_move_does_not_stale_a_form_but_ones_own_does(table, sit, chance):
    ann, bob, _ = sit("Ann"), sit("Bob"), sit("Cy")
    turn = bob.get(table).turn
    ann.move(f"{table}/bet", amount="10")
    assert [bob.move(f"{table}/bet", amount="10", turn=turn).bankroll for _ in "12"] == [9000] * 2


def test_someone_who_has_bet_may_deal_without_the_rest(table, sit, chance):
    ann, bob = sit("Ann"), sit("Bob")
    assert "your own bet" in ann.refusal(f"{table}/deal")
    assert ann.move(f"{table}/bet", amount="10").phase == "bet"
    assert "already placed" in ann.refusal(f"{table}/bet", amount="10")
    chance.stack("10 10", dealer="9 10")
    assert ann.move(f"{table}/deal").all("data-stake") == ["1000"]
    assert bob.get(table).bankroll == 10000


def test_a_latecomer_joins_the_next_round(table, playing, sit):
    cy = sit("Cy")
    assert "In the next round" in cy.get(table).words(".mine")
    assert cy.refusal(f"{table}/bet", amount="5")
    for seated in playing:
        seated.move(f"{table}/stand")
    for seated in (*playing, cy):
        page = seated.move(f"{table}/bet", amount="5")
    assert page.all("data-stake") == ["500"] * 3


def test_the_sixth_watches(table, sit, player):
    for name in "ABCDE":
        sit(name)
    assert "All five seats are taken" in player.refusal(f"{table}/sit", amount="5")
    assert "You are watching" in player.refusal(f"{table}/bet", amount="5")


def test_leaving_in_mid_round_stands_the_hand_and_settles_it(table, playing):
    ann, bob = playing
    assert "You have left" in bob.move(f"{table}/leave").words("#actions")
    assert ann.move(f"{table}/stand").all("data-outcome") == ["win", "lose"]
    assert "You take away $90" in bob.get(table).words("#goodbye")
    assert "Lost 1" in bob.get("/record").words()


def test_leaving_hands_back_a_bet_or_lets_the_others_start(table, sit):
    ann, bob, cy = sit("Ann"), sit("Bob"), sit("Cy")
    ann.move(f"{table}/bet", amount="10")
    assert "You take away $100" in ann.move(f"{table}/leave").words("#goodbye")
    bob.move(f"{table}/bet", amount="10")
    assert cy.move(f"{table}/leave").all("data-stake") == ["1000"]


def test_a_bet_can_be_taken_back_until_the_deal(table, sit, chance):
    ann, bob = sit("Ann"), sit("Bob")
    ann.move(f"{table}/bet", amount="all")
    assert ann.move(f"{table}/take-back").bankroll == 10000
    assert bob.move(f"{table}/bet", amount="10").phase == "bet"
    chance.stack("10 10", "10 6", dealer="9 10")
    ann.move(f"{table}/bet", amount="5")
    assert "before the cards are dealt" in ann.refusal(f"{table}/take-back")


def test_review_opens_this_tables_round_or_is_not_offered(table, playing, chance):
    ann, bob = playing
    for seated in playing:
        seated.move(f"{table}/stand")
    chance.stack("A K", dealer="9 7")
    ann.blackjack("buy-in", amount="100")
    ann.blackjack("bet", amount="1")
    assert ann.get(table).soup.select_one("#review")["href"] == "/record/blackjack/1"
    bob.move("/record/erase")
    assert not bob.get(table).soup.select("#review")


def test_a_full_table_points_to_one_with_room(table, sit, player):
    for name in "ABCDE":
        sit(name)
    assert "Open another table" in player.get(table).words("#actions")
    other = player.open_table()
    assert player.get(table).soup.select_one("#actions a")["href"] == other


def test_a_table_plays_by_its_own_house_rules(player, chance):
    table = player.post("/tables", table="vegas", pays="6:5", surrender="no").response.location
    player.move(f"{table}/sit", amount="100")
    chance.stack("A K", dealer="9 7")
    assert player.move(f"{table}/bet", amount="10").bankroll == 11200
    chance.stack("10 6", dealer="9 7")
    assert "surrender" not in player.move(f"{table}/bet", amount="10").actions


def test_a_broke_seat_holds_nobody_up_and_may_buy_in_again(table, sit, chance):
    ann, bob = sit("Ann", "10"), sit("Bob")
    assert "still have chips" in ann.refusal(f"{table}/sit", amount="5")
    chance.stack("10 10", "10 6", dealer="K A")
    for seated in (ann, bob):
        seated.move(f"{table}/bet", amount="10")
    assert bob.move(f"{table}/bet", amount="10").all("data-stake") == ["1000"]
    assert ann.move(f"{table}/sit", amount="5").bankroll == 500


def test_a_table_survives_a_restart_in_mid_round(table, playing, start_app):
    restarted = start_app()
    ann, bob = (seated.second_tab(restarted) for seated in playing)
    ann.move(f"{table}/stand")
    assert bob.move(f"{table}/stand").all("data-outcome") == ["win", "lose"]


def test_the_etag_changes_with_all_that_the_page_shows(table, playing, clock):
    ann, bob = playing
    for change in (
        lambda: clock.advance(30),
        lambda: ann.move("/room/name", name="Annie"),
        lambda: clock.advance(600),
        lambda: ann.move(f"{table}/stand"),
    ):
        known = {"If-None-Match": bob.get(table).response.headers["ETag"]}
        assert bob.client.get(table, headers=known).status_code == 304
        change()
        assert bob.client.get(table, headers=known).status_code == 200


def test_a_player_has_three_tables_and_may_close_an_empty_one(table, player, sit):
    second, _ = player.open_table(), player.open_table()
    assert "3 tables open" in player.refusal("/tables", table="classic")
    assert "Only the player who opened" in sit("Ann").refusal(f"{second}/close")
    assert "Someone is seated" in player.refusal(f"{table}/close")
    player.move(f"{second}/close")
    assert player.post("/tables").status == 303


def test_a_bad_name_or_amount_seats_nobody_and_keeps_both(table, player):
    for name, amount in (("x" * 25, "50"), ("Ann", "lots")):
        page = player.post(f"{table}/sit", name=name, amount=amount)
        assert (page.status, page.field("name"), page.field("amount")) == (422, name, amount)
        assert not page.soup.select(".mine")


def test_the_scripts_answer_to_a_move_is_the_page_that_a_poll_would_get(table, playing):
    ann, bob = playing
    script = {"Casino-Script": "1"}
    for mover, move in [(ann, "stand"), (bob, "stand"), (bob, "bet"), (ann, "leave")]:
        answer = mover.client.post(f"{table}/{move}", data={"amount": "10"}, headers=script)
        assert answer.text == mover.client.get(table, headers=script).text


def test_a_player_who_loses_their_last_chips_sees_the_result_and_may_buy_in_or_leave(
    table, sit, chance
):
    ann = sit("Ann", amount="20")
    chance.stack("10 6", dealer="9 10")
    ann.move(f"{table}/bet", amount="all")
    page = ann.move(f"{table}/stand")
    assert (page.status, page.bankroll, page.all("data-outcome")) == (200, 0, ["lose"])
    assert {"sit", "leave"} <= page.actions
    assert ann.move(f"{table}/sit", amount="50").bankroll == 5000


def test_a_neighbours_next_bet_shows_beside_their_settled_hand(table, playing):
    ann, bob = playing
    for seated in playing:
        seated.move(f"{table}/stand")
    ann.move(f"{table}/bet", amount="25")
    assert bob.get(table).words("#chair-1 .sitter .badge") == "Bet $25"
