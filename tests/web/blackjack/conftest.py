import pytest


@pytest.fixture
def seated(player):
    """At the classic table with $100, and past the guide."""
    player.blackjack("buy-in", amount="100")
    player.blackjack("help", level="none")
    return player


@pytest.fixture
def at_vegas(seated):
    seated.blackjack("table", table="vegas")
    return seated
