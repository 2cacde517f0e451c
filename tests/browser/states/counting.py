from casino.blackjack.training.memory import DAY
from tests.browser.tour import State
from tests.support.student import count_on, moves_on

INDEX_CARDS = "/learn/indices/cards"


def tour_drills(player, chance, clock):
    player.move("/learn/table", table="vegas")
    yield State("drill-start", "/learn/counting/values")
    yield State("tray-lesson", "/learn/counting/decks-left")
    yield State("bet-lesson", "/learn/counting/bet-size")
    for drill, answer in (("values", 1), ("decks-left", 2), ("true-count", 1), ("bet-size", 2)):
        player.move(f"/learn/counting/{drill}/start")
        player.move(f"/learn/counting/{drill}/answer", answer=answer)
        yield State(drill, f"/learn/counting/{drill}")
    page = player.move("/learn/counting/countdown/start")
    yield State("countdown", "/learn/counting/countdown")
    clock.advance(33)
    player.move("/learn/counting/countdown/answer", answer=count_on(page))
    yield State("drill-result", "/learn/counting/countdown")
    yield State("ladder", "/learn/counting")


def tour_trip(player, chance, clock):
    yield State("trip-form", "/learn/trip")
    for name, query in (
        ("trip", "table=vegas&bankroll=300&bet=10&hours=4"),
        ("trip-counting", "table=vegas&bankroll=2000&bet=10&spread=8"),
        ("trip-in-vain", "table=six-five&spread=8"),
    ):
        player.get(f"/learn/trip?{query}")  # The answer is kept, so the browser need not wait.
        yield State(name, f"/learn/trip?{query}")


def tour_index_plays(player, chance, clock):
    yield State("indices", "/learn/indices?table=vegas")
    yield State("no-indices", "/learn/indices?table=classic")
    page = player.move(f"{INDEX_CARDS}/start", table="vegas")
    yield State("first-index-card", INDEX_CARDS)
    player.move(f"{INDEX_CARDS}/answer", move=moves_on(page)[-1])
    yield State("index-card", INDEX_CARDS)
    player.move("/learn/table", table="vegas")
    clock.advance(DAY)
    player.move("/learn/today/start")
    yield State("index-card-due", "/learn/today")
