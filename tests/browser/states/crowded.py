"""The tables at their fullest: every kind of help at once, on top of the most cards."""

from casino.blackjack.table.state import IDLE_AFTER
from tests.browser.states.blackjack import open_menu
from tests.browser.tour import State
from tests.support.player import Player
from tests.support.running_time import let_time_pass


def tour_four_hands_with_the_count(player, chance, clock):
    player.blackjack("buy-in", amount="1000", table="vegas")
    player.blackjack("count", on="yes")
    player.blackjack("help", level="after")
    chance.stack("8S 8H", dealer="10C 6D", draws="8D 8C 3S 9H QH 2D 5S 4H JC")
    player.blackjack("bet", amount="35")
    for move in ("split", "split", "split", "double", "stand", "hit"):
        player.blackjack(move)
    yield State("four-hands-counted", "/blackjack")
    yield State("four-hands-hinted", "/blackjack?hint=1")
    for move in ("hit", "stand", "stand"):
        player.blackjack(move)
    yield State("four-hands-judged", "/blackjack")


def tour_out_of_chips(player, chance, clock):
    player.blackjack("buy-in", amount="20", table="vegas")
    player.blackjack("help", level="after")
    chance.stack("10H 6S", dealer="KD 9C")
    player.blackjack("bet", amount="20")
    player.blackjack("stand")
    yield State("out-of-chips-judged", "/blackjack")


def tour_end_of_a_shoe(player, chance, clock):
    player.blackjack("buy-in", amount="500", table="vegas", decks="2", dealt="25")
    player.blackjack("count", on="yes")
    player.blackjack("help", level="after")
    for hand, dealer, draws in [
        ("2 3", "4 5", "6 2"),
        ("4 5", "6 3", "5 6"),
        ("2 4", "3 3", "5 6"),
        ("2 2", "6 4", "4 5"),
        ("10 2", "3 4", "K"),
    ]:
        chance.stack(hand, dealer=dealer, draws=draws)
        player.blackjack("bet", amount="10")
        page = player.blackjack("stand")
    assert page.soup.select("#to-summary")
    assert page.soup.select(".advice-note")
    yield State("note-at-the-end-of-a-shoe", "/blackjack")


def tour_idle_seat(player, chance, clock):
    table = player.open_table("vegas")
    Player(player.app).move(f"{table}/sit", amount="100", name="W" * 24)
    let_time_pass(player.app, clock, IDLE_AFTER + 1)
    assert player.move(f"{table}/sit", amount="100", name="Kenji").soup.select("[action$=free]")
    yield State("idle-seat-with-a-long-name", table, then=open_menu)
