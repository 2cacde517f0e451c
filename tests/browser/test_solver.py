import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, has_rows, look
from tests.support.browser import PHONE

pytestmark = pytest.mark.slow
SOLVER = "/mastermind/solver"


def choose(form, black, white):
    form.locator(f"[name=black][value='{black}']").check()
    form.locator(f"[name=white][value='{white}']").check()


@pytest.mark.parametrize("has_script", [True, False])
def test_a_second_tap_never_answers_the_next_guess(open_page, has_script):
    page = open_page(PHONE, SOLVER, java_script_enabled=has_script)
    choose(page, 1, 1)
    look(page)
    button(page, "Give the pegs").tap()
    has_rows(page, 1)
    look(page)
    button(page, "Give the pegs").tap()
    look(page)
    has_rows(page, 1)
    expect(page.locator("main h2").first).to_have_text("Guess 2: how close is this?")


def test_a_row_that_is_pointed_out_is_mended_where_it_stands(open_page):
    open_page.expected_errors.append("422")
    page = open_page(PHONE, f"{SOLVER}?history=RROY:0:0+ROGP:3:0+GBPP:0:2")
    row = page.locator(".broken")
    row.locator("summary").tap()
    choose(row, 1, 1)
    look(page)
    button(page, "Change row 1").tap()
    expect(page.locator("[data-best]")).to_have_attribute("data-best", "ROGB")
    has_rows(page, 3)
