"""The quiz and the puzzle sprint on a television and two phones, one of them without script."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, reaches, tap
from tests.support.answers import right_code, right_move, wrong_code, wrong_move
from tests.support.browser import PHONE
from tests.support.party import Party

pytestmark = pytest.mark.slow

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
TO_PLAY_OUT = 45_000  # milliseconds, for the longest of hands
COLOUR_NAMES = {"R": "red", "O": "orange", "Y": "yellow", "G": "green", "B": "blue"}


@pytest.fixture
def clock():
    """Real time, because pages uncover an answer by it."""
    return time.time


def test_a_quiz_and_a_sprint_with_script_and_without(open_page, app):
    party = Party.at(app)
    (watcher,) = party.join("Watcher")
    screen = open_page(TELEVISION, f"{party.path}/screen")
    ada, bo = (open_page(PHONE, party.path, java_script_enabled=on) for on in (True, False))
    for phone, name in ((ada, "Ada"), (bo, "Bo")):
        phone.fill("#name", name)
        button(phone, "Join").click()
        expect(phone.locator("#night-bar")).to_contain_text(name)

    party.start("quiz", rounds=1, seconds=600)
    right, wrong = right_move(watcher.page), wrong_move(watcher.page)
    reaches(ada, "play")
    tap(ada, right.title())
    button(bo, wrong.title()).click()
    expect(screen.get_by_text("Answers: 2 of 3")).to_be_visible()
    watcher.move("answer", move=right)
    expect(screen.get_by_text(f"Right move: {right.title()}")).to_be_visible(timeout=TO_PLAY_OUT)
    expect(screen.locator(f"[data-choice={right}]")).to_contain_text("2 votes")
    expect(ada.locator("[data-grade=chart]")).to_be_visible()
    expect(bo.locator("[data-grade=mistake]")).to_be_visible()
    party.host.move("end")

    party.start("puzzles", rounds=2, seconds=600)
    code, miss = right_code(watcher.page), wrong_code(watcher.page)
    reaches(ada, "play")
    tap(ada, *(COLOUR_NAMES[letter] for letter in code), "Guess")
    reaches(ada, "wait")
    for hole, letter in enumerate(miss, 1):
        bo.select_option(f"[name=peg{hole}]", letter)
    button(bo, "Guess").click()
    reaches(bo, "wait")
    party.host.move("next")
    expect(screen.locator(".sprint-first h2")).to_contain_text("Ada")
    expect(ada.get_by_role("heading", name="Right!")).to_be_visible(timeout=TO_PLAY_OUT)
    expect(bo.get_by_text("It breaks row 1")).to_be_visible()

    party.host.move("next")
    reaches(ada, "play")
    expect(ada.locator("[data-holes] .hole .peg")).to_have_text([""] * 4)


def test_a_pause_keeps_a_half_filled_row(open_page, app):
    party = Party.at(app)
    ada = open_page(PHONE, party.path)
    ada.fill("#name", "Ada")
    tap(ada, "Join")
    reaches(ada, "lobby")
    for game in ("puzzles", "mastermind"):
        party.start(game, seconds=600)
        reaches(ada, "play")
        tap(ada, "red")
        party.host.move("pause")
        expect(ada.locator("#paused")).to_be_visible()
        party.host.move("resume")
        expect(ada.locator(".hole").first).to_have_attribute("aria-label", "Hole 1: red")
        party.host.move("end")
        expect(ada.locator("#palette")).to_have_count(0)
