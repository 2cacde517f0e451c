from functools import partial

import pytest

from casino.web.core import work_queue
from tests.support.player import Player
from tests.support.server import at_once

WIN, PUSH, MISTAKE = ("10 10", "10 9"), ("10 9", "10 9"), ("9 6", "10 9")


def stand_on(player, chance, *rounds):
    for hand, dealer in rounds:
        chance.stack(hand, dealer=dealer)
        player.post("/blackjack/bet", amount="10")
        player.post("/blackjack/stand")


@pytest.fixture
def veteran(player, chance):
    player.blackjack("buy-in", amount="100")
    stand_on(player, chance, WIN, WIN, PUSH, MISTAKE)
    for guesses in (["RRRR", "ROYG"], ["RRRR"] * 10, ["ROYG"], ["OOOO", "ROYG"]):
        chance.secrets.append("ROYG")
        player.move("/mastermind/new")
        player.guess(*guesses)
    return player


def test_the_totals(veteran):
    figures = veteran.get("/record").words(".figures")
    assert "Won 2 Lost 1 Pushed 1 Net +$10" in figures
    assert "Played 4 Win rate 75% Wins in a row 2 Best run 2" in figures
    # Perfect play expects 4 x -$0.4253, and standing on 9 6 against a ten costs $0.2942.
    assert "Accuracy 75% Lost to mistakes $0.29 Luck +$11.99" in figures


def test_the_headings_count_the_rounds(player, chance):
    player.blackjack("buy-in", amount="100")
    for heading in ("Your last round", "Your last 2 rounds"):
        stand_on(player, chance, WIN)
        assert heading in player.get("/record").words("h3")


def test_the_charts(veteran):
    page = veteran.get("/record")
    chart = page.soup.select_one(".chart svg")
    assert chart["aria-label"] == "Now +$10; lowest $0, highest +$20"
    assert len(chart.polyline["points"].split()) == 5
    assert [bar["height"] for bar in page.soup.select(".histogram rect")][:3] == ["1", "2", "0"]


def test_each_round_and_mistake_leads_to_its_own_page(veteran):
    page = veteran.get("/record")
    assert veteran.get(page.soup.select_one(".history a")["href"]).words("h1") == "Round 4"
    drill = page.soup.select_one("a[href*=drill]")["href"]
    assert veteran.get(drill, move="hit").all("data-grade") == ["chart"]
    assert page.one("data-accuracy") == "75"


def test_a_record_is_its_players_alone(veteran, app):
    stranger = Player(app)
    stranger.blackjack("buy-in", amount="5")
    assert stranger.get("/record/blackjack/1").status == 404
    assert [veteran.get(f"/record/blackjack/{n}").status for n in (0, 5, 10**30)] == [404] * 3


def test_erasing_keeps_the_bankroll_and_starts_the_count_again(veteran, chance, sql):
    page = veteran.move("/record/erase")
    assert "No rounds yet" in page.words()
    assert sql("SELECT count(*) FROM results") == [(0,)]
    stand_on(veteran, chance, WIN)
    assert veteran.get("/record/blackjack/1").status == 200
    assert veteran.get("/blackjack").bankroll == 12000


@pytest.mark.slow
def test_a_long_record_lists_the_last_hundred_and_leaves_the_session_small(player, chance, sql):
    player.blackjack("buy-in", amount="100")
    sizes = []
    for rounds in (10, 220):
        stand_on(player, chance, *[PUSH] * rounds)
        sizes += sql("SELECT length(data) FROM sessions")[0]
    assert sizes[1] - sizes[0] < 10
    page = player.get("/record")
    links = [link["href"] for link in page.soup.select(".history a")]
    assert links == [f"/record/blackjack/{number}" for number in range(230, 130, -1)]
    assert 50 < len(page.soup.polyline["points"].split()) <= 101


def test_the_chart_is_not_moved_by_buy_ins_or_other_tables(player, chance):
    for brought in ("15", "500"):
        player.blackjack("buy-in", amount=brought)
        stand_on(player, chance, MISTAKE)
        player.blackjack("leave")
    heights = [
        point.split(",")[1] for point in player.get("/record").soup.polyline["points"].split()
    ]
    assert heights == ["6.0", "100.0", "194.0"]


def test_each_set_of_rules_has_its_own_histogram(veteran, chance):
    chance.secrets.append("RRCMB")
    veteran.move("/mastermind/new", variant="super")
    veteran.guess("RRCMB")
    tallies = veteran.get("/record").soup.select(".tally")
    wins = [[int(bar["height"]) for bar in tally.select("rect")] for tally in tallies]
    assert wins == [[1] + [0] * 11, [1, 2] + [0] * 8]


def test_a_busy_coach_gives_no_figures_rather_than_false_ones(veteran, monkeypatch):
    monkeypatch.setattr(work_queue, "MOST_WAITING", 0)
    page = veteran.get("/record")
    assert "Luck" not in page.words()
    assert page.words("#not-graded a") == "Try again"


@pytest.mark.slow
def test_a_class_of_thirty_opens_its_records_and_reviews_at_once(app):
    pupils = [Player(app) for _ in range(30)]
    for pupil in pupils:
        pupil.blackjack("buy-in", amount="1000", table="double-deck", insurance="no")
        for _ in range(5):
            pupil.post("/blackjack/bet", amount="10")
            pupil.post("/blackjack/stand")
        pupil.move("/mastermind/new", variant="super")
        pupil.guess("RROYG", "BBPCM")
        pupil.move("/mastermind/give-up")
    reviews = at_once(partial(pupil.get, "/record/mastermind/1") for pupil in pupils)
    assert {page.status for page in reviews} == {200}
    records = at_once(partial(pupil.get, "/record") for pupil in pupils)
    assert all("Skill and luck · Your last 5 rounds" in page.words() for page in records)


def test_erasing_warns_that_the_streak_goes_too(player):
    player.move("/mastermind/new")
    assert "your daily streak" in player.get("/record").words("#erase")


def test_the_record_leads_to_where_a_name_is_chosen(player):
    assert "/room#own-name" in player.get("/record").all("href")
    assert player.move("/room/name", name=" Ada ").field("name") == "Ada"


def test_earlier_rounds_are_a_tap_away(player, chance):
    player.blackjack("buy-in", amount="100")
    for _ in range(8):
        chance.stack("A K", dealer="9 9")
        player.blackjack("bet", amount="5")
    record = player.get("/record")
    assert record.words("#earlier-rounds summary") == "2 more"
    assert [one.text for one in record.soup.select("#earlier-rounds b")] == ["Round 2", "Round 1"]
