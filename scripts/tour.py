"""Save pictures of one part's states, and print what the browser tests would find wrong in them.

    python -m scripts.tour PART [STATE ...] [--screen NAME ...] [--language TAG] [--to FOLDER]

Each state gives one picture that holds every screen. A line marks the end of the first screenful.
"""

import argparse
import io
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from casino.web import create_app
from tests.browser.faults import faults_in
from tests.browser.tour import PARTS, Screen, State, Visitor, tours_of
from tests.support.browser import find_chromium, launch, serving
from tests.support.player import Player
from tests.support.stacked import Clock, StackedChance

TALLEST = 1320
WIDEST = 844  # A wider screen is scaled down to this, unless it is the only one.
GAP = 12


def visit_states(
    browser: Browser, part: str, names: Collection[str], scale: float = 1, language: str = "en"
) -> Iterator[tuple[Visitor, State]]:
    """Bring a tab to each named state of a part in turn, or to all of them if none is named."""
    for tour in tours_of(part):
        chance, clock = StackedChance(), Clock()
        with tempfile.TemporaryDirectory() as folder:
            app = create_app(f"sqlite:///{folder}/casino.db", chance=chance, clock=clock)
            player = Player(app)
            with (
                serving(app) as url,
                browser.new_page(reduced_motion="reduce", device_scale_factor=scale) as page,
            ):
                visitor = Visitor(page, url)
                for state in tour(player, chance, clock):
                    if not names or state.name in names:
                        visitor.visit(state, player, language)
                        yield visitor, state


def photograph(page: Page, screen: Screen, screenfuls: int) -> Image.Image:
    """Scroll and join, because a full-page screenshot would put the text size back to normal."""
    height = min(page.evaluate("document.documentElement.scrollHeight"), screenfuls * screen.height)
    picture = Image.new("RGB", (screen.width, height))
    for wanted in reversed(range(0, height, screen.height)):
        top = page.evaluate("(top) => (scrollTo(0, top), Math.round(scrollY))", wanted)
        picture.paste(Image.open(io.BytesIO(page.screenshot())), (0, top))
    ImageDraw.Draw(picture).line((0, screen.height, screen.width, screen.height), "magenta")
    return picture


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    """Upright pictures stand in a row, and the wide ones are stacked to their right."""
    if len(pictures) == 1:
        return pictures[0]
    sheet = Image.new("RGB", (sum(picture.width + GAP for picture in pictures), TALLEST), "gray")
    left = top = right = bottom = 0
    for picture in sorted(pictures, key=lambda one: one.width > one.height):
        is_wide = picture.width > picture.height
        if is_wide:
            picture.thumbnail((WIDEST, TALLEST))
        sheet.paste(picture, (left, top))
        right, bottom = max(right, left + picture.width), max(bottom, top + picture.height)
        if is_wide:
            top += picture.height + GAP
        else:
            left += picture.width + GAP
    return sheet.crop((0, 0, right, min(bottom, TALLEST)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Save pictures of one part's states.")
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("states", nargs="*", help="all of them, if none is named")
    parser.add_argument("--screen", nargs="+", help="such as phone, laptop or sideways-640")
    parser.add_argument("--language", default="en", help="such as de or ar")
    parser.add_argument("--to", type=Path, default=Path(tempfile.gettempdir(), "casino-tour"))
    arguments = parser.parse_args()
    folder = arguments.to / arguments.part
    folder.mkdir(parents=True, exist_ok=True)

    with sync_playwright() as playwright:
        browser = launch(playwright, find_chromium(playwright))
        for visitor, state in visit_states(
            browser, arguments.part, arguments.states, language=arguments.language
        ):
            screens = [s for s in state.screens if s.name in (arguments.screen or [s.name])]
            pictures = []
            for screen in screens:
                visitor.use(screen)
                screenfuls = 4 if len(screens) == 1 else 2 if screen.width < screen.height else 1
                pictures.append(photograph(visitor.page, screen, screenfuls))
                for fault in faults_in(visitor.page, state, screen):
                    print(f"  {fault}")
            if pictures:
                side_by_side(pictures).save(folder / f"{state.name}.png")
                print(folder / f"{state.name}.png")


if __name__ == "__main__":
    main()
