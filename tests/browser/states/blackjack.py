"""The solo blackjack table, its review and its drill."""

from tests.browser.tour import State


def open_menu(page):
    page.click("#game-menu summary")


def open_figures(page):
    page.click(".advice summary")


def tour_first_hand(player, chance, clock):
    player.blackjack("buy-in", amount="100")
    yield State("guide-bet", "/blackjack")
    chance.stack("AH 7S", dealer="KD 6C", draws="8D 9C")
    player.blackjack("bet", amount="5")
    yield State("guide-play", "/blackjack")
    player.blackjack("hit")
    player.blackjack("hit")
    yield State("guide-done", "/blackjack")
    yield State("guide-lesson", "/blackjack", then=lambda page: page.click("#guide summary"))


def tour_classic(player, chance, clock):
    yield State("buy-in", "/blackjack")
    yield State("buy-in-refused", "/blackjack", refused=("/blackjack/buy-in", {"amount": "1,2345"}))
    player.blackjack("buy-in", amount="100")
    player.blackjack("help", level="none")
    yield State("bet", "/blackjack")
    yield State("menu", "/blackjack", then=open_menu)
    chance.stack("10H 6S", dealer="KD 6C", draws="8D")
    player.blackjack("bet", amount="10")
    yield State("play", "/blackjack")
    yield State("hint", "/blackjack?hint=1")
    yield State("hint-figures", "/blackjack?hint=1", then=open_figures)
    player.blackjack("stand")
    yield State("dealer-bust", "/blackjack")
    yield State("bet-refused", "/blackjack", refused=("/blackjack/bet", {"amount": "5000"}))
    chance.stack("2 2", dealer="9 Q", draws="2 2 3 A A A A 3 3")
    player.blackjack("bet", amount="19.99")
    for _ in range(9):
        player.blackjack("hit")
    yield State("eleven-cards", "/blackjack")
    chance.stack("7 8", dealer="A J")
    player.blackjack("bet", amount="129.99")
    yield State("broke", "/blackjack")
    player.blackjack("leave")
    yield State("goodbye", "/blackjack")


def tour_vegas(player, chance, clock):
    player.blackjack("buy-in", amount="1000", table="vegas")
    player.blackjack("help", level="before")
    chance.stack("8S 8H", dealer="AC 6D", draws="8D 8C 3S 9H QH 2D 5S 4H JC")
    player.blackjack("bet", amount="35")
    yield State("insurance", "/blackjack")
    player.blackjack("insurance", take="yes")
    yield State("five-moves", "/blackjack")
    player.blackjack("split")
    yield State("two-hands", "/blackjack")
    for move in ("split", "split", "double", "stand", "hit"):
        player.blackjack(move)
    yield State("four-hands", "/blackjack")
    for move in ("hit", "stand", "stand"):
        player.blackjack(move)
    yield State("four-hands-settled", "/blackjack")
    yield State("review", "/record/blackjack/last")
    chance.stack("10 6", dealer="10 7")
    player.blackjack("bet", amount="25")
    player.blackjack("surrender")
    yield State("surrender", "/blackjack")
    chance.stack("AS QH", dealer="5 7")
    player.blackjack("bet", amount="25")
    yield State("blackjack", "/blackjack")
    yield State("drill", "/record/blackjack/1/drill/0")
    yield State("drill-answered", "/record/blackjack/1/drill/0?move=decline")


def tour_quiet_coach(player, chance, clock):
    player.blackjack("buy-in", amount="100", table="vegas")
    player.blackjack("help", level="after")
    chance.stack("10H 6S", dealer="KD 9C")
    player.blackjack("bet", amount="10")
    player.blackjack("stand")
    yield State("quiet-mistake", "/blackjack")
    yield State("review-mistake", "/record/blackjack/1", then=open_figures)


def tour_house_rules(player, chance, clock):
    player.blackjack("buy-in", amount="100", table="european")
    player.blackjack("help", level="none")
    yield State("linked-table", "/blackjack?table=strip&decks=2&das=no")
    chance.stack("5H 6S", dealer="KD AC")
    player.blackjack("bet", amount="10")
    yield State("no-peek", "/blackjack")


def tour_counting(player, chance, clock):
    def stand_on(bet, hand, dealer, draws=""):
        chance.stack(hand, dealer=dealer, draws=draws)
        player.blackjack("bet", amount=bet)
        player.blackjack("stand")

    player.blackjack("buy-in", amount="500", table="vegas", decks="2", dealt="25")
    player.blackjack("count", on="yes")
    yield State("count-fresh", "/blackjack")
    stand_on("5", "2 3", "4 5", "6 2")
    stand_on("20", "4 5", "6 3", "5 6")
    yield State("count-shown", "/blackjack")
    chance.stack("10 2", dealer="3 4", draws="K")
    player.blackjack("bet", amount="40")
    yield State("count-changes-move", "/blackjack")
    player.blackjack("stand")
    player.blackjack("count", on="hidden")
    stand_on("40", "10 K", "Q 9")
    yield State("spot-check", "/blackjack")
    player.blackjack("count/check", count="9")
    stand_on("10", "10 K", "Q 2", "J")
    yield State("shoe-summary", "/blackjack")
    yield State("shoe-summary-menu", "/blackjack", then=open_menu)
    player.blackjack("count", on="yes")
    player.blackjack("help", level="after")
    stand_on("10", "7 7", "10 9")
    yield State("count-and-verdict", "/blackjack")
