"""The page that stands in for an answer which the coach has not finished."""

import pytest
from playwright.sync_api import expect

from casino.web.core import progress
from casino.web.core.services import services_of
from tests.browser.faults import faults_in
from tests.browser.tour import UPRIGHT, State
from tests.support.browser import PHONE
from tests.support.coach import held_up

pytestmark = pytest.mark.slow


def test_progress_fits_is_accessible_and_gives_way_to_the_answer(app, open_page, monkeypatch):
    state = State("progress", "/blackjack/odds?player=10,6&dealer=9")
    monkeypatch.setattr(progress, "WAIT_FOR_A_PAGE", 0.1)
    with held_up(services_of(app).work_queue), monkeypatch.context() as no_reload:
        no_reload.setattr(progress, "_add_refresh", lambda response: response)
        page = open_page(PHONE, state.path, reduced_motion="reduce")
        expect(page.get_by_role("progressbar")).to_be_visible()
        assert faults_in(page, state, UPRIGHT) == []
    expect(page.locator("[data-move]")).to_have_count(2)
