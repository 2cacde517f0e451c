import pytest

TRIP = {"table": "vegas", "bankroll": "100,000", "bet": "100", "hours": "2,5"}


def test_it_gives_the_expected_loss_the_range_and_the_chance_of_going_broke(player):
    page = player.get("/learn/trip", **TRIP)
    # 200 rounds at an edge of 0.33%, and 0.02% more for the cut card.
    assert page.words("#forecast h2") == "On average you lose about $71"
    assert page.words(".figures div:first-child dd") == "under 1%"
    assert "9 trips in 10 end with $97," in page.words("figure")
    assert len(page.soup.select("figure svg polygon")) == 2
    assert "still loses at nearly every table" in page.words()


def test_the_range_is_true_of_a_trip_that_nearly_always_goes_broke(player):
    page = player.get("/learn/trip", table="classic", bankroll="10", bet="10", hours="4")
    assert "At least half end with $0 " in page.words("figure")


def test_a_table_that_favours_the_player_is_called_an_exception(player):
    rules = {"decks": "1"}
    page = player.get("/learn/trip", **TRIP | rules)
    assert "you win" in page.words("#forecast h2")
    assert "rare exception" in page.words()


@pytest.mark.parametrize("spread", ["8", " 1-8", "1 to 8", "1\N{EN DASH}8", "8x"])
def test_a_counter_is_told_what_a_spread_earns_and_risks(player, spread):
    page = player.get("/learn/trip", table="vegas", bankroll="2000", bet="10", spread=spread)
    assert "$10 to $80 a round" in page.words("#forecast")
    assert page.words("#long-run > p") == (
        "In the long run these bets earn about $11 an hour. "
        "Luck moves an ordinary hour by about $260 either way. "
        "The chance of losing all $2,000 one day, if you keep playing like this: 52%."
    )
    assert page.words("#ramp td") == "$10 $20 $40 $60 $80"
    assert page.soup.select_one("option[selected]")["value"] == "8"


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ("classic", "Counting cannot help here"),
        ("endless", "Counting cannot help here"),
        ("classic,dealt=75", "Counting cannot win here"),
        ("six-five", "bets of 1 to 12 units cannot win here"),
    ],
)
def test_it_says_where_counting_cannot_win(player, table, why):
    page = player.get("/learn/trip", table=table, hours="1", spread="12")
    assert why in page.words("#long-run")
    assert "these bets lose about" in page.words("#long-run")


@pytest.mark.parametrize("spread", ["0", "21", "2-8", "wide", "1.5"])
def test_a_spread_that_makes_no_sense_is_refused(player, spread):
    page = player.get("/learn/trip", **TRIP, spread=spread)
    assert (page.status, page.soup.select_one("[aria-invalid]")["name"]) == (422, "spread")
    assert page.alert == "The largest bet can be 1 to 20 times the smallest."


def test_the_form_starts_from_the_players_last_bet(player, chance):
    assert player.get("/learn/trip").field("bet") == "10"
    player.blackjack("buy-in", amount="100")
    chance.stack("A K", dealer="9 9")
    player.blackjack("bet", amount="25")
    page = player.get("/learn/trip")
    assert (page.field("bankroll"), page.field("bet")) == ("750", "25")


@pytest.mark.parametrize(
    "fields",
    [
        {"bankroll": "0.01", "bet": "0.01", "hours": ".001", "table": "classic"},
        {"bankroll": "1000000", "bet": "1000000", "hours": "1 hour", "table": "six-five"},
    ],
)
@pytest.mark.slow
def test_the_smallest_and_the_largest_trips_are_drawn(player, fields):
    assert player.get("/learn/trip", **fields).soup.select_one("figure svg polyline")["points"]


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("bankroll", "plenty"),
        ("bankroll", "2000000"),
        ("bet", "0"),
        ("bet", "2.50"),
        ("bet", "200000"),
        ("hours", ""),
        ("hours", "0"),
        ("hours", "51"),
        ("hours", "nan"),
        ("hours", "<b>"),
    ],
)
def test_a_bad_field_is_marked_and_keeps_what_was_typed(player, field, typed):
    page = player.get("/learn/trip", **TRIP | {field: typed})
    assert (page.status, page.field(field)) == (422, typed)
    assert page.soup.select_one("[aria-invalid]")["name"] == field
    assert len(page.soup.select("[role=alert]")) == 1
