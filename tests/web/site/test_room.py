"""Names, and the room's boards."""

from casino.store import standings
from casino.web.core.services import services_of
from tests.support.player import Player


def named(app, name):
    player = Player(app)
    player.move("/room/name", name=name)
    return player


def board(page, heading):
    panel = page.soup.find("h2", string=heading).parent
    return [" ".join(row.get_text().split()) for row in panel.select("li")]


def test_a_name_stays_text_wherever_it_is_shown(app):
    name = "<img src=x>{{7*7}}&amp;"
    player = named(app, name)
    table = player.open_table()
    player.move(f"{table}/sit", amount="5")
    challenge = player.post("/challenges", code="ROYG").response.location
    player.move("/daily/play")
    for page in (
        player.get("/room"),
        player.get(table),
        player.get("/daily"),
        Player(app).get(challenge),
    ):
        assert name in page.words()
        assert not page.soup.select("img[src=x]")


def test_namesakes_are_told_apart_and_a_name_can_change(app):
    first, second = named(app, "Ann"), named(app, "Ann")
    table = first.open_table()
    for ann in (first, second):
        page = ann.move(f"{table}/sit", amount="5")
    assert page.words(".sitter .person") == "Ann #1 Ann #2"
    second.move("/room/name", name="Анна")
    assert first.get(table).words(".sitter .person") == "Ann Анна"


def test_a_bad_name_is_kept_and_changes_nothing(app):
    player = named(app, "Ann")
    page = player.post("/room/name", name="x" * 25)
    assert (page.status, page.field("name")) == (422, "x" * 25)
    assert player.get("/room").field("name") == "Ann"


def test_blackjack_ranks_by_bets_won_after_twenty_rounds(app, chance):
    for name, bet, wins, rounds in (
        ("Whale", 1000, 11, 20),
        ("Minnow", 1, 15, 20),
        ("New", 1, 19, 19),
    ):
        player = named(app, name)
        player.blackjack("buy-in", amount="100000")
        for number in range(rounds):
            hands = ("A K", "9 9") if number < wins else ("9 9", "A K")
            chance.stack(hands[0], dealer=hands[1])
            player.post("/blackjack/bet", amount=bet)
    page = player.get("/room")
    assert board(page, "Blackjack board") == [
        "1 Minnow +10.0 in 20 rounds",
        "2 Whale +2.0 in 20 rounds",
    ]
    assert len(board(page, "Played lately")) == 3


def test_mastermind_ranks_by_mean_guesses_without_hints(app, chance, clock):
    stories = {
        "Steady": ["RRRR RRRR ROYG"] * 5,
        "Quitter": ["ROYG"] * 4 + ["RRRR give-up", "RRRR give-up"],
        "Helped": ["ROYG"] * 4 + ["hint ROYG"],
    }
    for name, games in stories.items():
        player = named(app, name)
        for game in games:
            chance.secrets.append("ROYG")
            player.post("/mastermind/new")
            for step in game.split():
                player.post(f"/mastermind/{'guess' if step.isupper() else step}", guess=step)
    clock.advance(25 * 3600)
    page = player.get("/room")
    assert board(page, "Mastermind board") == [
        "1 Steady 3.00 in 5 games",
        "2 Quitter 4.33 in 6 games",
    ]
    assert board(page, "Played lately") == []


def play_games(player, chance, *games, **rules):
    for game in games:
        chance.secrets.append("ROYG")
        player.post("/mastermind/new", **rules)
        for step in game.split():
            player.post(f"/mastermind/{'guess' if step.isupper() else step}", guess=step)


def test_equal_results_share_a_place_and_everyone_finds_their_own_row(app, chance):
    for number in range(11):
        play_games(named(app, f"Ace {number}"), chance, *["ROYG"] * 5)
    last = named(app, "Last")
    play_games(last, chance, *["RRRR ROYG"] * 5)
    rows = board(last.get("/room"), "Mastermind board")
    assert [row.split()[0] for row in rows] == ["1"] * 10 + ["12"]
    assert rows[-1] == "12 Last 2.00 in 5 games"


def test_a_late_hint_does_not_hide_a_loss(app, chance):
    player = named(app, "Ann")
    play_games(player, chance, *["ROYG"] * 4, "RRRR " * 9 + "hint RRRR")
    assert board(player.get("/room"), "Mastermind board") == ["1 Ann 3.00 in 5 games"]


def test_only_presets_are_ranked(app, chance, sql):
    player = named(app, "Ann")
    play_games(player, chance, "ROYG", colours="4")
    player.blackjack("buy-in", amount="100", pays="3:2")
    chance.stack("A K", dealer="9 9")
    player.blackjack("bet", amount="10")
    assert sql("SELECT count(*) FROM results") == [(2,)]
    assert sql("SELECT * FROM standings") == []


def test_a_new_season_empties_the_boards_and_keeps_the_records(app, chance, clock):
    player = named(app, "Ann")
    play_games(player, chance, *["RRRR ROYG"] * 5)
    with services_of(app).database.writing() as db:
        standings.start_season(db, clock())
    assert board(player.get("/room"), "Mastermind board") == []
    play_games(player, chance, *["ROYG"] * 5)
    assert board(player.get("/room"), "Mastermind board") == ["1 Ann 1.00 in 5 games"]
    assert "Played 10" in player.get("/record").words()
