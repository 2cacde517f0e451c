"""The odds calculator, the strategy chart and the house-rules form."""

from tests.browser.tour import State


def open_other_tables(page):
    page.get_by_text("Other tables").click()


def tour_tools(player, chance, clock):
    yield State("odds-empty", "/blackjack/odds")
    yield State("odds", "/blackjack/odds?table=vegas&player=8,8&dealer=A")
    from_a_total = "/blackjack/odds?table=european&decks=2&player=16+v+10&seen=5+5+4"
    player.get(from_a_total)  # This waits for the answer, where a browser might be shown progress.
    yield State("odds-total", from_a_total)
    yield State("odds-refused", "/blackjack/odds?player=K,Q,5&dealer=2")
    yield State("other-tables", "/blackjack/odds", then=open_other_tables)
    yield State("chart", "/blackjack/chart?table=vegas")
    # This waits for the chart, so that the page is not one that reloads itself.
    player.move("/learn/cards/start", table="strip", decks="1")
    yield State("chart-own-rules", "/blackjack/chart?table=strip&decks=1", then=open_other_tables)
    yield State("house-rules", "/blackjack/rules?table=european")
    yield State("house-rules-refused", "/blackjack/rules?table=european&surrender=yes")
