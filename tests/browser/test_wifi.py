"""A phone on a network of its own, which fails. `python -m scripts.bench wifi` gives the times."""

import pytest

from scripts.bench import wifi
from scripts.bench.options import THIS

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not wifi.is_possible(), reason="takes Linux, root, iproute2 and nftables"),
]

# TCP's own next try would come 26 seconds after the first, or 12 after the link's return.
OUTAGE = 14
GENEROUS = 8


def test_a_phone_catches_up_and_sends_its_tap_again_once_the_link_is_back():
    with wifi.quiz_over_wifi(THIS) as quiz:
        assert quiz.question_in_an_outage(OUTAGE) < GENEROUS
        assert quiz.tap_in_an_outage(OUTAGE) < GENEROUS
        quiz.host.goto(quiz.host.url.removesuffix("/") + f"{quiz.path}/screen")
        assert "Answers: 1 of 2" in quiz.host.inner_text("main")
