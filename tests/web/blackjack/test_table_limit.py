"""No stake overflows the database's integers, and none that once could traps its player."""

import pytest

from casino.blackjack import legal
from casino.blackjack.rules import LARGEST_BET

FORTUNE = 10**22  # cents; a 64-bit integer ends near 10**19


@pytest.fixture
def without_limits(monkeypatch):
    """The first release had no table limit, and a lucky player could get this rich."""
    monkeypatch.setattr(legal, "LARGEST_BUY_IN", FORTUNE)
    monkeypatch.setattr(legal, "LARGEST_BET", FORTUNE)
    return monkeypatch


def test_a_round_staked_before_there_was_a_limit_settles_and_play_goes_on(
    player, chance, without_limits
):
    chance.stack("10 10", dealer="10 7")
    player.blackjack("buy-in", amount=FORTUNE // 100)
    player.blackjack("bet", amount=FORTUNE // 100)
    without_limits.undo()
    assert player.blackjack("stand").bankroll == 2 * FORTUNE
    assert player.get("/record").status == player.get("/record/blackjack/1").status == 200

    refused = player.post("/blackjack/bet", amount=FORTUNE // 100)
    assert refused.status == 422
    assert "$10,000,000" in refused.alert
    chance.stack("10 9", dealer="10 10")
    player.blackjack("bet", amount="all")
    assert player.blackjack("stand").bankroll == 2 * FORTUNE - LARGEST_BET
