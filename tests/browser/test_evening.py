"""A whole programme in teams, on a fast clock: a television, two phones and two scripted guests."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import become, reaches, tap
from tests.browser.test_nights import TELEVISION, RunningClock, click, join, open_the_hosts_page
from tests.support import answers
from tests.support.party import Party

pytestmark = pytest.mark.slow

SECRET = "PYGO"
COLOURS = {"R": "red", "O": "orange", "Y": "yellow", "G": "green", "B": "blue", "P": "purple"}
PAST_ANY_WINDOW = 200  # seconds


@pytest.fixture
def clock():
    return RunningClock()


def test_a_fifteen_minute_programme_in_teams(open_page, url, app, chance, clock):
    party = Party.at(app)
    screen = open_page(TELEVISION, "/")
    become(screen, party.host.player, url)
    screen.goto(f"{url}{party.path}/screen")
    code = screen.locator("[data-join-code]").inner_text()
    ada, bo = phones = [join(open_page, code, name) for name in ("Ada", "Bo")]
    cy, _ = bots = party.join("Cy", "Di")

    def get_ready(title):
        expect(screen.get_by_role("heading", level=1)).to_contain_text(title)
        for bot in bots:
            bot.move("ready")
        for phone in phones:
            reaches(phone, "briefing")
            tap(phone, "Ready")

    def let_the_clock_play_it_out():
        while cy.page.phase != "over":
            clock.advance(PAST_ANY_WINDOW)
            party.television.move("tick")
        clock.advance(PAST_ANY_WINDOW)
        screen.reload()
        is_last = not party.page("host").all("data-planned")
        expect(screen.locator("#team-totals")).to_be_visible(visible=not is_last)

    def come_back():
        """Whoever leaves an event to the clock is away by its end."""
        for bot in bots:
            bot.move("join")
        for phone in phones:
            phone.reload()
            tap(phone, "Count me in")

    def enter(phone, code, button="Guess"):
        tap(phone, *(COLOURS[letter] for letter in code), button)

    def ada_wins_at_blackjack():
        chance.stack("A K", "10 6", "10 6", "10 6", dealer="10 9")
        for bot in bots:
            bot.move("bet", amount="100")
        tap(bo, "Bet $100")
        tap(ada, "Bet $500")
        reaches(bo, "play")
        let_the_clock_play_it_out()

    open_the_hosts_page(screen)
    click(screen, "Make the teams")
    expect(ada.locator("#own-team")).to_be_visible()
    click(screen, "15 minutes")
    get_ready("Blackjack")
    ada_wins_at_blackjack()

    come_back()
    click(screen, "Next: Duel")
    get_ready("Duel")
    for bot in bots:
        bot.move("code", code=SECRET)
    for phone in phones:
        reaches(phone, "set")
        enter(phone, SECRET, "Use this code")
    expect(screen.get_by_role("heading", name="Who faces whom")).to_be_visible()
    for bot in bots:
        bot.guess("RRBB")
    enter(bo, "RRBB")
    expect(ada.locator("#chase .cluster")).to_have_count(1)
    enter(ada, SECRET)
    reaches(ada, "won")
    let_the_clock_play_it_out()

    come_back()
    click(screen, "Next: Quiz")
    get_ready("Quiz")
    reaches(ada, "play")
    right = answers.right_move(cy.page)
    for bot in bots:
        bot.move("answer", move=answers.wrong_move(bot.page))
    for phone in phones:
        tap(phone, right.capitalize())
    expect(screen.locator(f"[data-choice={right}]")).to_have_attribute("data-votes", "2")
    let_the_clock_play_it_out()

    come_back()
    click(screen, "Next: Blackjack")
    reaches(bo, "bet")
    ada_wins_at_blackjack()

    click(screen, "Next: The winner")
    expect(screen.locator("#finale")).to_be_attached()
    party.wait_for_the_screen()
    for page in (screen, ada):
        page.reload()
    expect(screen.locator("#finale h1")).to_contain_text("Ada")
    expect(ada.locator("[data-title]")).to_be_visible()
    ada.get_by_role("link", name="See the results").click()
    expect(ada.locator("[data-team]")).to_have_count(2)
    expect(ada.locator("[data-points]").first).to_have_attribute("data-points", "20")
    expect(ada.get_by_role("link", name="All places")).to_have_count(4)

    click(screen, "Another night, same guests")
    reaches(bo, "lobby")
    expect(screen.locator("#guests .name")).to_have_count(4)
