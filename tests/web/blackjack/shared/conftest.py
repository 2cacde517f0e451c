"""A shared table, and players to sit at it."""

import pytest

from tests.support.player import Player


@pytest.fixture
def table(player):
    return player.open_table("vegas")


@pytest.fixture
def sit(app, table):
    def sit_down(name, amount="100"):
        newcomer = Player(app)
        newcomer.move(f"{table}/sit", amount=amount, name=name)
        return newcomer

    return sit_down


@pytest.fixture
def playing(table, sit, chance):
    """Ann holds 20 and is to play; Bob holds 16; the dealer has 19."""
    ann, bob = sit("Ann"), sit("Bob")
    chance.stack("10 10", "10 6", dealer="9 10")
    for seated in (ann, bob):
        seated.move(f"{table}/bet", amount="10")
    return ann, bob
