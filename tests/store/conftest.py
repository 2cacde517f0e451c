import pytest

from tests.store.saved_casino import SavedCasino, restore
from tests.support.databases import connect
from tests.support.player import Player


@pytest.fixture
def connection(app, database_url):
    with connect(database_url) as connection:
        yield connection


@pytest.fixture
def mid_hand(player, chance):
    """$10 of $100 is on 10 6 against 10 7. Standing loses; a hit draws a 5 and wins."""
    chance.stack("10 6", dealer="10 7", draws="5")
    player.blackjack("buy-in", amount="100")
    player.blackjack("bet", amount="10")
    return player


@pytest.fixture
def neighbour(app):
    return Player(app)


@pytest.fixture
def table(player, neighbour, chance):
    """`player` holds a winning 20 and is to move; `neighbour` holds a losing 16."""
    path = player.open_table()
    chance.stack("10 10", "9 7", dealer="K 7")
    for seated in (player, neighbour):
        seated.move(f"{path}/sit", amount="100")
    for seated in (player, neighbour):
        seated.move(f"{path}/bet", amount="10")
    return path


@pytest.fixture
def dump():
    """The first release's, unless a test asks for others."""
    return "format_1"


@pytest.fixture
def restored(database_url, clock, start_app, dump):
    restore(database_url, clock, dump)
    app = start_app()
    with connect(database_url) as connection:
        return SavedCasino(app, connection)
