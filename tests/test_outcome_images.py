"""The committed outcome animations are light, short and safe to watch."""

from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup
from flask import get_template_attribute
from PIL import Image, ImageSequence

from casino.blackjack.hand import Outcome

FOLDER = Path(__file__).resolve().parents[1] / "static" / "outcomes"
OUTCOMES = [*(outcome.value for outcome in Outcome), "code-cracked", "code-missed"]
NAMES = sorted(path.stem for path in FOLDER.glob("*.gif"))

each_outcome = pytest.mark.parametrize("name", NAMES)


@cache
def frames_of(name):
    with Image.open(FOLDER / f"{name}.gif") as gif:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def mean_luminance(frame):
    """Relative luminance as WCAG defines it, from 0 to 1."""
    srgb = np.asarray(frame)[::4, ::4] / 255
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    return (linear @ [0.2126, 0.7152, 0.0722]).mean()


@each_outcome
def test_is_light(name):
    assert (FOLDER / f"{name}.gif").stat().st_size < 150_000


@each_outcome
def test_is_animated_at_the_shared_size(name):
    frames = frames_of(name)
    assert len(frames) >= 20
    assert {frame.size for frame in frames} == {(288, 216)}


@each_outcome
def test_plays_once(name):
    with Image.open(FOLDER / f"{name}.gif") as gif:
        assert "loop" not in gif.info


@each_outcome
def test_ends_within_five_seconds(name):
    durations = [frame.info["duration"] for frame in frames_of(name)]
    assert min(durations) >= 20  # browsers stretch anything shorter to 100 ms
    assert sum(durations) < 5000


@each_outcome
def test_does_not_flash(name):
    """WCAG's flash is a rise and a fall of 0.1; no animation travels that far and back."""
    levels = [mean_luminance(frame) for frame in frames_of(name)]
    changes = [after - before for before, after in pairwise(levels)]
    brightening = sum(change for change in changes if change > 0)
    darkening = -sum(change for change in changes if change < 0)
    assert min(brightening, darkening) < 0.1
    assert max(map(abs, changes)) < 0.05


@each_outcome
def test_still_is_the_last_frame(name):
    with Image.open(FOLDER / f"{name}.png") as still:
        assert still.convert("RGB").tobytes() == frames_of(name)[-1].tobytes()


def test_every_outcome_has_its_own_picture():
    assert len({frames_of(name)[-1].tobytes() for name in NAMES}) == len(NAMES)


@pytest.mark.parametrize("outcome", OUTCOMES)
def test_every_picture_is_shown_in_turn_with_words_of_its_own(app, outcome):
    with app.test_request_context():
        scene = get_template_attribute("core/scene.html", "scene")
        shown = [BeautifulSoup(scene(outcome, n), "html.parser").img for n in range(1, 8)]
    names = [Path(picture["src"]).stem for picture in shown]
    assert all(one != other for one, other in pairwise(names))
    assert set(names) == {name for name in NAMES if name.rstrip("-23") == outcome}
    assert len(set(names)) == len({picture["alt"] for picture in shown})
    assert len(set(names)) >= (2 if outcome == "surrender" else 3)


def test_two_losses_running_look_different_even_across_a_goodbye(player, chance):
    def lose():
        chance.stack("10 6", dealer="10 9")
        player.blackjack("buy-in", amount="100")
        player.blackjack("bet", amount="10")
        picture = player.blackjack("stand").soup.select_one(".scene img")["src"]
        player.blackjack("leave")
        return Path(picture).stem

    assert [lose(), lose()] == ["lose", "lose-2"]
