"""Two nights that differ only in what is hidden give the same bytes, ETags included."""

import pytest

from tests.support.party import Party
from tests.support.stacked import Clock, StackedChance

WORLDS = (
    {"bet": "10", "hole": "2C", "draws": "5H", "secret": "ROYG", "guess": "GYOR"},
    {"bet": "500", "hole": "9D", "draws": "KH", "secret": "OYGR", "guess": "RGYO"},
)


def all_that_others_can_get(party, guest):
    pages = ("", "/screen", "/results", "/host")
    paths = [*(party.path + page for page in pages), "/record", "/room", "/record/mastermind/last"]
    yield party.screen
    yield guest.post("bet", amount="no")
    yield from (one.player.get(path) for one in (guest, party.host) for path in paths)


def story(party, chance, world):
    ada, bo, _ = party.join("Ada", "Bo", "Cy")
    chance.secrets.append(world["secret"])
    party.start("mastermind")
    ada.guess(world["guess"], world["secret"])
    bo.guess(*["BBPP"] * 10)
    yield from all_that_others_can_get(party, bo)

    # Both worlds' guesses earn the same key pegs, which are all that others may see of a duel.
    party = Party(party.new_player)
    ada, bo = party.join("Ada", "Bo")
    party.start("duel")
    ada.move("code", code=world["secret"])
    yield from all_that_others_can_get(party, bo)
    chance.source.seed(0)  # for the pairs
    bo.move("code", code="PBGY")
    ada.guess(world["secret"][0] * 4)
    bo.guess("BBPP")
    yield from all_that_others_can_get(party, bo)
    bo.guess(*["BBPP"] * 9)
    yield party.screen

    party = Party(party.new_player)
    ada, bo, _ = party.join("Ada", "Bo", "Cy")
    party.start()
    ada.move("bet", amount=world["bet"])
    yield from all_that_others_can_get(party, bo)

    party = Party(party.new_player)
    ada, bo = party.join("Ada", "Bo")
    party.start(table="european")
    chance.stack("4S 4H", "9S 9H", dealer=f"KS {world['hole']}", draws=world["draws"])
    party.host.move("next")
    bo.move("stand")
    yield from all_that_others_can_get(party, bo)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_secret_a_guess_a_bet_and_the_hole_card(tmp_path, monkeypatch, start_app):
    told = []
    for number, world in enumerate(WORLDS):
        ids, codes = (f"{n:012}" for n in range(4)), iter(["BBBB", "CCCC", "DDDD", "FFFF"])
        monkeypatch.setattr("casino.web.nights.opening.new_id", ids.__next__)
        monkeypatch.setattr("casino.web.nights.opening.new_codes", codes.__iter__)
        chance = StackedChance(number)
        app = start_app(f"sqlite:///{tmp_path}/{number}.db", chance=chance, clock=Clock())
        pages = story(Party.at(app), chance, world)
        told.append([(page.response.text, page.response.headers.get("ETag")) for page in pages])
    assert told[0] == told[1]
