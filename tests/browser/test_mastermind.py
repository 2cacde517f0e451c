"""Mastermind, start to finish: by touch, by keyboard, and with JavaScript off."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    become,
    button,
    centre,
    has_rows,
    let_pass,
    look,
    press,
    reaches,
    tap,
)
from tests.support.browser import LAPTOP, PHONE

pytestmark = pytest.mark.slow


def test_mastermind_by_touch(open_page, chance):
    chance.secrets.append("ROYG")
    page = open_page(PHONE, "/mastermind")
    tap(page, "red", "orange", "blue", "blue", "Undo", "green", "Guess")
    expect(page.locator("[data-guess=ROBG]")).to_contain_text("3 black, 0 white")
    page.tap(".show-more")
    tap(page, "Copy last", "Hole 3: blue", "yellow", "Guess")
    reaches(page, "won")
    expect(page.get_by_role("status")).to_contain_text("The secret was red, orange, yellow, green.")
    tap(page, "Play again")
    look(page)
    page.tap(".show-more")
    tap(page, "Hint", "Use it", "Guess")
    expect(page.locator("[data-guess]")).to_have_attribute("data-guess", "RROY")


def test_mastermind_by_keyboard(open_page, chance):
    chance.secrets.append("ROYG")
    page = open_page(LAPTOP, "/mastermind")
    for key in ("r", "o", "b", "Backspace", "g", "y", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_have_text(
        "Guess 1, red, orange, green, yellow: 2 black, 2 white; 9 guesses left."
    )
    page.keyboard.type("royg\n")
    reaches(page, "won")
    press(page, "Enter")
    has_rows(page, 0)


def test_mastermind_without_javascript(open_page, chance):
    chance.secrets.append("ROYG")
    page = open_page(PHONE, "/mastermind", java_script_enabled=False)
    for count, guess in enumerate(("RRBB", "ROYG"), 1):
        for number, letter in enumerate(guess, 1):
            page.get_by_role("combobox", name=f"Hole {number}").select_option(letter)
        tap(page, "Guess")
        has_rows(page, count)
    reaches(page, "won")


def in_the_holes(page):
    return "".join(text.strip() or "-" for text in page.locator(".hole").all_text_contents())


def drag(page, source, target):
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target), steps=3)
    page.mouse.up()


def test_enter_guesses_after_mouse_clicks_but_not_on_a_choice(open_page, chance):
    chance.secrets.append("ROYG")
    page = open_page(LAPTOP, "/mastermind")
    for name in ("blue", "blue", "purple", "red"):
        button(page, name).click()
    page.click(".show-more")
    page.get_by_label("Cross out blue").press("Enter")
    look(page)
    has_rows(page, 0)
    button(page, "Hole 4: red").click()
    button(page, "purple").click()
    page.keyboard.press("Enter")
    expect(page.locator("[data-guess]")).to_have_attribute("data-guess", "BBPP")


def test_pegs_are_dragged_in_swapped_copied_and_dragged_out(open_page):
    page = open_page(LAPTOP, "/mastermind")
    page.keyboard.type("bbpp\n")
    has_rows(page, 1)
    holes = page.locator(".hole").all()
    drag(page, button(page, "green"), holes[2])
    drag(page, page.locator("#row-1 .peg").first, holes[0])
    assert in_the_holes(page) == "B-G-"
    drag(page, holes[0], holes[2])
    assert in_the_holes(page) == "G-B-"
    drag(page, holes[0], page.locator("#peg-key"))
    button(page, "red").click()
    assert in_the_holes(page) == "R-B-"
    expect(page.locator("#lines details[open], .dragged")).to_have_count(0)


def test_a_finger_flicks_a_peg_into_a_hole_and_its_next_tap_counts(open_page):
    page = open_page(PHONE, "/mastermind")
    touch = page.context.new_cdp_session(page)
    start, end = centre(button(page, "blue")), centre(page.locator(".hole").nth(1))
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(button(page, "Hole 2: blue")).to_be_visible()
    tap(page, "red")
    assert in_the_holes(page) == "RB--"


def test_marks_have_keys_and_outlast_a_reload_a_hint_and_a_guess(open_page, chance):
    chance.secrets += ["ROYG"] * 2
    page = open_page(LAPTOP, "/mastermind")
    marked = page.locator(".mark :checked")
    page.keyboard.type("vbxbvrrho")
    page.reload()
    page.keyboard.press("?")
    expect(page.locator("#note")).to_be_visible()
    assert in_the_holes(page) == "RO--"
    page.keyboard.type("pp\n")
    has_rows(page, 1)
    assert in_the_holes(page) == "R---"
    assert marked.evaluate_all("boxes => boxes.map(box => box.ariaLabel)") == [
        "Mark red as certain",
        "Cross out blue",
        "Hold hole 1",
    ]
    page.keyboard.type("oyg\n")
    reaches(page, "won")
    press(page, "Enter")
    has_rows(page, 0)
    assert (marked.count(), in_the_holes(page)) == (0, "----")


def test_marks_saved_on_one_device_outlast_another_that_had_the_game_open(
    open_page, player, url, chance
):
    chance.secrets.append("ROYG")
    player.guess("RRRR")
    page = open_page(LAPTOP)
    become(page, player, url)
    page.goto("/mastermind")
    page.keyboard.type("xp")
    player.move("/mastermind/guess", guess="BBBB", has_marks="yes", crossed_out="B")
    page.reload()
    page.keyboard.type("oooo\n")
    has_rows(page, 3)
    saved = player.get("/mastermind").soup.select(".mark [checked]")
    assert [box["value"] for box in saved] == ["B", "P"]


def test_a_laptop_shows_the_rest_after_one_click_and_a_typed_guess_saves_the_marks(open_as, player):
    player.move("/mastermind/new", variant="super")
    page = open_as(player, LAPTOP, "/mastermind")
    expect(page.locator("main .button:visible")).to_have_text(
        ["Teach me", "More", "Undo", "Guess"], use_inner_text=True
    )
    page.click(".show-more")
    page.get_by_label("Cross out blue").check()
    page.get_by_label("Or type a guess").fill("rrrrr")
    page.keyboard.press("Enter")
    has_rows(page, 1)
    expect(page.locator("#marks")).to_be_visible()
    assert [box["value"] for box in player.get("/mastermind").soup.select(".mark [checked]")] == [
        "B"
    ]


def test_a_refusal_goes_with_the_pegs_that_it_was_about(open_as, open_page, player, chance):
    open_page.expected_errors.append("422")
    chance.secrets.append("ROYG")
    player.move("/mastermind/new", hard="yes")
    player.guess("BPRO")
    page = open_as(player, LAPTOP, "/mastermind")
    page.keyboard.type("bpor\n")
    expect(page.locator("#problem")).to_contain_text("Row 1 rules that out")
    let_pass(page, 1000)
    page.keyboard.press("Backspace")
    expect(page.locator("#problem")).to_have_count(0)
    page.keyboard.press("?")
    expect(page.locator("#note")).to_be_visible()
    expect(page.locator("#problem")).to_have_count(0)


def test_a_repeated_guess_takes_a_second_press(open_page):
    open_page.expected_errors.append("422")
    page = open_page(PHONE, "/mastermind")
    tap(page, *["red"] * 4, "Guess", *["red"] * 4, "Guess")
    expect(page.locator("#problem")).to_contain_text("You already played that in row 1")
    has_rows(page, 1)
    tap(page, "Guess")
    has_rows(page, 2)


def test_a_puzzle_of_a_chosen_size_from_the_phones_menu(open_page):
    page = open_page(PHONE, "/mastermind")
    page.tap("#game-menu summary")
    page.tap(".size-chooser summary")
    page.get_by_role("radio", name="Custom").tap()
    page.get_by_label("Pegs", exact=True).select_option("6")
    page.get_by_role("radio", name="Easy").tap()
    tap(page, "Puzzle")
    expect(page.locator("#primer")).to_contain_text("Only one code fits")
    expect(page.locator(".hole:visible")).to_have_count(3)


def test_without_javascript_errors_are_in_view_and_a_hint_keeps_the_row(open_page):
    open_page.expected_errors.append("422")
    page = open_page(PHONE, "/mastermind", java_script_enabled=False)
    second_hole = page.get_by_role("combobox", name="Hole 2")
    second_hole.select_option("B")
    for control in (page.get_by_role("checkbox", name="More"), second_hole):
        control.press("Enter")
        page.keyboard.press("Escape")
    look(page)
    expect(page.locator("#note, #problem")).to_have_count(0)
    tap(page, "Guess")
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)
    page.tap(".show-more")
    tap(page, "Hint")
    expect(page.locator("#note")).to_be_visible()
    expect(second_hole).to_have_value("B")
    page.get_by_label("Or type a guess").fill("pink")
    tap(page, "Send")
    expect(page.locator("#problem")).to_be_in_viewport(ratio=1)


def test_marks_open_in_view_and_a_guess_closes_them_and_any_explanation(
    open_page, player, url, chance
):
    chance.secrets.append("ROYG")
    player.guess(*["RRRR"] * 8)
    page = open_page(PHONE)
    become(page, player, url)
    page.goto("/mastermind")
    page.tap("#row-1 summary")
    tap(page, *["blue"] * 4)
    page.evaluate("scrollTo(0, 0)")
    page.tap(".show-more")
    expect(page.locator(".show-more")).to_be_in_viewport(ratio=0.9)
    tap(page, "Guess")
    expect(page.locator("#palette")).to_be_visible()
    expect(page.locator("#lines details[open]")).to_have_count(0)
