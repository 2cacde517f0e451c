import pytest

from tests.support.party import Party


@pytest.fixture
def party(app):
    return Party.at(app)


@pytest.fixture
def race(party, chance):
    """Plays a race to its end. Its guests finish in the order given, each a guess behind."""

    def play(*guests):
        chance.secrets.append("ROYG")
        party.start("mastermind")
        for behind, guest in enumerate(guests):
            guest.guess(*["BBPP"] * behind, "ROYG")
        party.host.post("end")

    return play
