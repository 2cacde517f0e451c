"""A shared blackjack table."""

from casino.blackjack.table.state import ABANDONED_AFTER, IDLE_AFTER
from tests.browser.states.blackjack import open_menu
from tests.browser.tour import State
from tests.support.player import Player
from tests.support.running_time import let_time_pass


def tour_five_seats(player, chance, clock):
    friends = [Player(player.app) for _ in range(4)]
    table = friends[0].open_table("vegas")
    for friend, name in zip(
        friends, ("Ann", "Ann", "ليلى", "Wolfeschlegelsteinhausen"), strict=True
    ):
        friend.move(f"{table}/sit", amount="200", name=name)
    yield State("watching", table)
    yield State("name-refused", table, (f"{table}/sit", {"name": "", "amount": "100"}))
    player.move(f"{table}/sit", amount="100", name="Kenji")
    friends[0].move(f"{table}/bet", amount="25")
    yield State("table-betting", table)
    chance.stack("10 9", "A K", "7 5", "9 9", "6 5", dealer="8 6", draws="Q 10 A 9 4")
    for seated in (player, *friends[1:]):
        seated.move(f"{table}/bet", amount="10")
    clock.advance(31)
    yield State("table-waiting", table)
    for friend, move in ((0, "stand"), (2, "hit"), (3, "split"), (3, "stand"), (3, "stand")):
        friends[friend].move(f"{table}/{move}")
    yield State("table-my-turn", table)
    player.move(f"{table}/double")
    yield State("table-settled", table)
    player.move(f"{table}/leave")
    yield State("table-goodbye", table)
    yield State("room", "/room", viewer=friends[0])
    let_time_pass(player.app, clock, IDLE_AFTER)
    yield State("table-idle-seats", table, then=open_menu)


def tour_two_seats(player, chance, clock):
    table, friend = player.open_table("vegas"), Player(player.app)
    yield State("table-new", table)
    player.move(f"{table}/sit", amount="100", name="Kenji")
    friend.move(f"{table}/sit", amount="100", name="Ann")
    player.move(f"{table}/bet", amount="10")
    yield State("table-bet-placed", table)
    chance.stack("8 8", "10 9", dealer="9 10", draws="3 10")
    friend.move(f"{table}/bet", amount="10")
    player.move(f"{table}/split")
    yield State("table-split", table)
    clock.advance(31)
    friend.move(f"{table}/skip")
    friend.move(f"{table}/stand")
    chance.stack("10 6", dealer="9 10")
    friend.move(f"{table}/bet", amount="10")
    friend.move(f"{table}/deal")
    yield State("table-skipped", table)
    let_time_pass(player.app, clock, ABANDONED_AFTER + 1)
    yield State("table-closed", table)


def tour_last_chips(player, chance, clock):
    table = player.open_table("vegas")
    player.move(f"{table}/sit", amount="20", name="Kenji")
    chance.stack("8 8", dealer="A 9")
    player.move(f"{table}/bet", amount="all")
    yield State("table-short-of-chips", table)
    player.move(f"{table}/stand")
    yield State("table-broke", table)
