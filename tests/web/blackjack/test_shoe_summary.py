"""What a counter is told after a shoe."""

from casino.web.blackjack import charts

SHORT_SHOE = "vegas,decks=1,dealt=25"


def sit(player, table=SHORT_SHOE):
    player.blackjack("buy-in", amount="100", table=table)
    player.blackjack("count", on="yes")


def stand_on(player, chance, bet, hand, dealer, draws=""):
    chance.stack(hand, dealer=dealer, draws=draws)
    player.blackjack("bet", amount=bet)
    return player.blackjack("stand")


def raise_at_a_high_count(player, chance, bet="9"):
    """The second round begins at +6.7, and ends the shoe."""
    stand_on(player, chance, "1", "2 3", "4 5", "6 2")
    assert not player.get("/blackjack").soup.select("#shoe-summary")
    return stand_on(player, chance, bet, "3 4", "5 2", "2 3 6")


def test_a_shoe_ends_in_a_summary_of_bets_beside_the_true_count(player, chance):
    sit(player)
    page = raise_at_a_high_count(player, chance)
    assert page.words(".count") == "Running count +13 · Next shoe starts at 0"
    assert page.soup.select_one("#to-summary")["href"] == "#shoe-summary"
    assert page.words("#shoe-summary > p:first-of-type") == (
        "You bet $9 on average at a true count of +1 or more, and $1 otherwise. Well timed."
    )
    assert page.words("#shoe-summary .figures") == "Bets right 2 of 2"
    assert page.words("#bets-by-round tbody :is(th, td)") == "1 0.0 $1 ✓ 2 +6.7 $9 ✓"
    assert page.words("#bets-by-count tbody :is(th, td)") == "+6 1 $9 $8 0 1 $1 $1"


def test_a_flat_bet_at_a_high_count_is_marked(player, chance):
    sit(player)
    page = raise_at_a_high_count(player, chance, bet="1")
    assert "Counting pays only if you bet more" in page.words("#shoe-summary")
    assert page.words("#shoe-summary .figures") == "Bets right 1 of 2"


def test_a_raise_is_not_praised_at_a_table_that_never_turns(player, chance):
    sit(player, "classic,dealt=25")
    summary = raise_at_a_high_count(player, chance).words("#shoe-summary")
    assert "Counting cannot win here" in summary
    assert "Bets right 1 of 2" in summary


def test_a_raise_at_plus_two_is_not_praised_at_six_to_five(player, chance):
    sit(player, "six-five,decks=2,dealt=7")
    stand_on(player, chance, "1", "2 3", "9 4", "5")
    summary = stand_on(player, chance, "9", "10 9", "10 9").words("#shoe-summary")
    assert "No round began at +5 or more" in summary
    assert "cannot win here" in summary
    assert "Bets right 1 of 2" in summary


def test_switching_the_count_neither_falsifies_nor_erases_the_summary(player, chance):
    sit(player)
    stand_on(player, chance, "1", "2 3", "4 5", "6 2")
    player.blackjack("count", on="no")
    assert not stand_on(player, chance, "9", "3 4", "5 2", "2 3 6").soup.select("#shoe-summary")
    summary = player.blackjack("count", on="yes").words("#shoe-summary")
    assert "You bet $9 on average at a true count of +1 or more, and $1 otherwise" in summary
    stand_on(player, chance, "1", "10 9", "10 9")
    player.blackjack("count", on="no")
    assert player.blackjack("count", on="hidden").words("#shoe-summary") == summary


def test_index_plays_are_graded_at_the_count_that_they_were_made_at(player, chance):
    sit(player)
    stand_on(player, chance, "1", "2 3", "4 5", "6 2")
    stand_on(player, chance, "5", "10 2", "3 4", "10")
    page = stand_on(player, chance, "5", "10 K", "5 9", "8")
    assert "Index plays right 1 of 2" in page.words("#shoe-summary .figures")
    right, missed = (" ".join(row.text.split()) for row in page.soup.select(".index-plays li"))
    assert right == "✓ Hard 12 against 3 Your move at +8.4: Stand."
    assert missed == (
        "\N{MULTIPLICATION SIGN} 10+10 against 5 Your move at +8.2: Stand. "
        "At +4 or more: Split. Below that: Stand."
    )


def test_the_table_does_not_wait_long_for_a_summary(player, chance, monkeypatch):
    monkeypatch.setattr(charts, "_chart_if_ready", lambda rules, wait: None)
    sit(player)
    assert "still working out" in raise_at_a_high_count(player, chance).words("#shoe-summary")
