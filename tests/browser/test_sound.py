"""Sounds and the buzz, the big screen's music, and their switches."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.actions import become, has_bankroll, reaches, tap
from tests.support.browser import PHONE
from tests.support.party import Party
from tests.support.player import Player

pytestmark = pytest.mark.slow

LISTEN = """window.heard = { notes: [], buzzes: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) {
  heard.notes.push(this.frequency.value);
  start.call(this, time);
};
navigator.vibrate = () => (heard.buzzes += 1);"""

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
RATE = 8000  # samples a second
RENDER = """async ([mood, steps, rate]) => {
  const { playStep } = await import(document.querySelector("script[src$='music.js']").src);
  const audio = new OfflineAudioContext(1, rate * steps / 2, rate);
  let end = 0;
  for (let count = 0; count < steps; count++) end += playStep(audio, mood, count, end);
  return (await audio.startRendering()).getChannelData(0).slice(0, end * rate).join(" ");
}"""


@pytest.fixture
def listening(open_page, player, url):
    def open_(path, device=PHONE):
        page = open_page(device, reduced_motion="reduce")
        page.add_init_script(LISTEN)
        become(page, player, url)
        page.goto(path)
        return page

    return open_


def test_solo_play_starts_silent_and_the_switch_is_remembered(listening, player, chance):
    player.blackjack("buy-in", amount="100")
    for _ in range(2):
        chance.stack("A K", dealer="9 9")
    page = listening("/blackjack")
    page.fill("#amount", "10")
    tap(page, "Deal")
    has_bankroll(page, 11000)
    assert page.evaluate("heard") == {"notes": [], "buzzes": 0}

    switch = page.get_by_role("switch", name="Sound")
    switch.tap()
    page.reload()
    expect(switch).to_be_checked()
    tap(page, "Deal")
    has_bankroll(page, 12000)
    heard = page.evaluate("heard")
    assert heard["notes"] == [523, 659, 784]
    assert heard["buzzes"] == 2  # One for the cards and one for the win.


@pytest.mark.parametrize("switched_off", [False, True])
def test_a_shared_table_calls_your_turn_unless_switched_off(
    listening, player, app, chance, switched_off
):
    table, bob = player.open_table(), Player(app)
    bob.move(f"{table}/sit", amount="100", name="Bob")
    player.move(f"{table}/sit", amount="100", name="Ann")
    chance.stack("10 10", "10 9", dealer="9 9")
    for seat in (bob, player):
        seat.move(f"{table}/bet", amount="10")
    page = listening(table)
    reaches(page, "play")
    (page.get_by_role("switch", name="Sound") if switched_off else page.locator("#dealer")).tap()
    bob.move(f"{table}/stand")
    expect(page.get_by_role("button", name="Stand")).to_be_visible()
    assert page.evaluate("heard.notes") == ([] if switched_off else [659, 880])


def test_the_music_is_quiet_and_in_tune_and_lifts(open_page, app):
    screen = open_page(TELEVISION, f"{Party.at(app).path}/screen")
    levels, lengths = {}, {}
    for mood in ("calm", "hurry", "finale"):
        samples = np.array(screen.evaluate(RENDER, [mood, 128, RATE]).split(), float)
        levels[mood], lengths[mood] = 10 * np.log10(np.mean(samples**2)), len(samples)
        power = np.abs(np.fft.rfft(samples))[1:] ** 2
        from_middle_c = 12 * np.log2(np.fft.rfftfreq(len(samples), 1 / RATE)[1:] / 261.63)
        nearest = np.round(from_middle_c)
        in_key = np.isin(nearest % 12, (0, 2, 4, 5, 7, 9, 11)) & (
            abs(from_middle_c - nearest) < 0.3
        )
        assert power[in_key].sum() > 0.8 * power.sum()  # Short notes are blurred. Noise gives 0.35.
        assert abs(samples).max() < 0.15
    assert -45 < levels["calm"] < min(levels["hurry"], levels["finale"]) < -30  # decibels
    assert lengths["calm"] > 1.5 * max(lengths["hurry"], lengths["finale"])


def test_only_a_big_screen_plays_music_until_it_is_switched_off(listening, app):
    party = Party.at(app)
    pages = [listening(party.path), listening(f"{party.path}/screen")]
    screen = listening(f"{party.path}/screen", TELEVISION)
    for page in (*pages, screen):
        page.locator("body").click(position={"x": 1, "y": 1})
    screen.wait_for_function("() => heard.notes.length > 8")
    assert [page.evaluate("heard.notes") for page in pages] == [[], []]

    screen.get_by_role("switch", name="Music").click()
    screen.reload()
    screen.locator("h1").click()
    expect(screen.get_by_role("switch", name="Music")).not_to_be_checked()
    expect(screen.get_by_role("switch", name="Sound")).to_be_checked()
    screen.wait_for_timeout(500)
    assert screen.evaluate("heard.notes") == []
