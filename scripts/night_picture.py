"""Takes the picture of a games night: the real big screen in Chromium, and two phones."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

from casino.web import create_app
from tests.browser.actions import become
from tests.support.browser import find_chromium, launch, serving
from tests.support.party import Guest, Party
from tests.support.stacked import Clock, StackedChance

PICTURE = Path(__file__).resolve().parent.parent / "docs/images/night.jpg"
ADDRESS = "http://192.168.1.20:8000"
SECRET, MISSES = "PYGO", ("RRBB", "OYGP", "PYOG", "BGYR", "GOYP", "PGYO", "YPGO")
# Each guest's name, bet in dollars and cards, and how many guesses they miss in each of two races.
GUESTS = (
    ("Grandma", 250, "K Q", (4, 2)),
    ("Lucky Seven", 500, "A K", (5, 5)),
    ("The Shark", 100, "10 9", (2, 4)),
    ("Birthday Girl", 50, "10 6", (3, 3)),
    ("Dad", 250, "9 7", (6, 3)),
    ("Next Door", 50, "10 9", (3, 6)),
    ("Rookie", 10, "10 4", (7, 5)),
    ("Night Owl", 100, "8 7", (4, 7)),
    ("Mum", 300, "Q J", (5, 4)),
)
TELEVISION, PHONE = (1280, 720), (360, 640)
BACKDROP, BEZEL, MARGIN = "#3f2515", 12, 28


def main() -> None:
    chance, clock = StackedChance(), Clock()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        app = create_app(f"sqlite:///{folder}/casino.db", ADDRESS, chance=chance, clock=clock)
        party, guests = _play(app, chance, clock)
        browser = launch(playwright, find_chromium(playwright))
        with serving(app) as url:
            screen = _shot(browser, url, party.television, "/screen", TELEVISION)
            phones = [_shot(browser, url, guest, "", PHONE) for guest in (guests[0], guests[3])]
    _arranged(screen, phones).save(PICTURE, quality=88, subsampling=0, optimize=True)


def _play(app: Flask, chance: StackedChance, clock: Clock) -> tuple[Party, list[Guest]]:
    """A hand of blackjack and two races, to the end of the finale."""
    names, bets, cards, misses = zip(*GUESTS, strict=True)
    party = Party.at(app)
    guests = party.join(*names)
    party.host.move("title", title="Friday at Grandma\N{RIGHT SINGLE QUOTATION MARK}s")
    party.start(rounds=1)
    chance.stack(*cards, dealer="10 8")
    for guest, bet in zip(guests, bets, strict=True):
        guest.move("bet", amount=bet)
    party.host.move("next")
    for in_this_race in zip(*misses, strict=True):
        chance.secrets.append(SECRET)
        party.start("mastermind")
        for guest, count in zip(guests, in_this_race, strict=True):
            clock.advance(9)
            guest.guess(*MISSES[:count], SECRET)
    party.host.move("finish")
    party.wait_for_the_screen()
    return party, guests


def _shot(browser: Browser, url: str, who: Guest, path: str, size: tuple[int, int]) -> Image.Image:
    with browser.new_page(reduced_motion="reduce") as page:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        become(page, who.player, url)
        page.clock.set_fixed_time(0)  # so that every clock in the picture shows the same time
        page.goto(url + who.path + path)
        return Image.open(io.BytesIO(page.screenshot()))


def _arranged(screen: Image.Image, phones: list[Image.Image]) -> Image.Image:
    edge = MARGIN + BEZEL
    step = PHONE[0] + 2 * BEZEL + MARGIN
    width, height = screen.width + len(phones) * step + 2 * edge, screen.height + 2 * edge
    sheet = Image.new("RGB", (width, height), BACKDROP)
    _paste_framed(sheet, screen, edge, edge, corner=4)
    for place, phone in enumerate(phones, 1):
        left = edge + screen.width + place * step - phone.width
        _paste_framed(sheet, phone, left, (height - phone.height) // 2, corner=22)
    return sheet


def _paste_framed(sheet: Image.Image, shot: Image.Image, left: int, top: int, corner: int) -> None:
    frame = (left - BEZEL, top - BEZEL, left + shot.width + BEZEL, top + shot.height + BEZEL)
    ImageDraw.Draw(sheet).rounded_rectangle(frame, corner + BEZEL, fill="black")
    mask = Image.new("L", shot.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, shot.width - 1, shot.height - 1), corner, 255)
    sheet.paste(shot, (left, top), mask)


if __name__ == "__main__":
    main()
