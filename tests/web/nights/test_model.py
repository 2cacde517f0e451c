"""Whole evenings of people doing what people do, each held against a model after every step."""

from random import Random

import pytest

from casino.night import claims, teams
from casino.night.events import KINDS
from casino.store import nights
from casino.web.core import identity
from casino.web.core.services import get_db
from casino.web.nights.playing import LockedNight
from casino.web.site import devices as device_routes
from tests.web.nights.model import EVENTS, MISHAPS, Evening

SEED = 0
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def evening(start_app, chance, clock):
    return lambda seed: Evening(start_app, chance, clock, Random(seed))


def test_an_evening_with_every_kind_of_event_and_of_mishap(evening):
    played = evening(SEED)
    played.run()
    assert EVENTS.keys() == KINDS.keys()
    assert set(MISHAPS) <= played.done.keys()


@pytest.mark.slow
@on_sqlite
@pytest.mark.parametrize("seed", range(1, 9))
def test_more_evenings(evening, seed):
    evening(seed).run()


@on_sqlite
def test_the_model_finds_a_device_code_that_merges_two_seats(evening, monkeypatch):
    played, switch_to = evening(SEED), device_routes._switch_to

    def merge_and_switch(player):
        night, guests = nights.load_with_guests(get_db(), played.party.id)
        pair = [guest for guest in guests if guest.player in (identity.my_id(), player)]
        if len(pair) == 2:
            locked = LockedNight(get_db(), played.party.id, player)
            locked.save(claims.agree(night, guests, *pair))
        switch_to(player)

    monkeypatch.setattr(device_routes, "_switch_to", merge_and_switch)
    with pytest.raises(AssertionError, match=r"^seats"):
        played.run()


@on_sqlite
def test_the_model_finds_points_that_stay_behind_in_an_old_team(evening, monkeypatch):
    monkeypatch.setattr(teams, "with_their_points", lambda guest: guest)
    with pytest.raises(AssertionError, match=r"^teams"):
        evening(SEED).run()
