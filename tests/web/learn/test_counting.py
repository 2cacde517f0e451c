import re

import pytest

from tests.support.student import count_on

COUNTDOWN = "/learn/counting/countdown"


def count_down(student, clock, seconds, error=0):
    page = student.move(f"{COUNTDOWN}/start")
    clock.advance(seconds)
    count = count_on(page)
    return student.move(f"{COUNTDOWN}/answer", answer=count - error if count > 0 else count + error)


def figures_on(page):
    figures = page.words(".givens dd").replace("\N{MINUS SIGN}", "-").replace("½", ".5")
    return map(float, figures.split())


def test_the_server_times_a_countdown_and_keeps_the_best(student, clock):
    assert "Pass Right in 31.5 s Personal best" in count_down(student, clock, 31.5).words()
    assert "Personal best" not in count_down(student, clock, 35).words()
    wrong = count_down(student, clock, 5, error=1).words()
    assert "Not yet Wrong in 5.0 s" in wrong
    assert "The running count was" in wrong
    assert "Your best: Right in 31.5 s ✓ Passed" in student.get("/learn/counting").words()
    assert "Drills passed: 1 of 5" in student.get("/learn").words()


@pytest.mark.slow
def test_each_card_value_gets_its_verdict(student, clock):
    page = student.move("/learn/counting/values/start")
    for number in range(20):
        clock.advance(1)
        given = count_on(page) if number else (count_on(page) + 2) % 3 - 1
        page = student.move("/learn/counting/values/answer", answer=given, turn=page.turn)
        if number < 19:
            assert page.words(".feedback b").startswith("Right" if number else "Not")
    assert "Not yet 19 of 20 in 20.0 s" in page.words()


@pytest.mark.slow
def test_the_decks_left_can_be_read_from_the_drawn_tray(student, clock):
    page = student.move("/learn/counting/decks-left/start")
    for _ in range(10):
        clock.advance(2)
        percent_full = int(re.search(r"(\d+)% full", page.soup.main.svg["aria-label"])[1])
        decks_left = round(12 * (1 - percent_full / 100)) / 2
        page = student.move("/learn/counting/decks-left/answer", answer=decks_left)
    assert "Pass 10 of 10" in page.words()


@pytest.mark.slow
def test_the_true_count_follows_from_the_figures_shown(student, clock):
    page = student.move("/learn/counting/true-count/start")
    for _ in range(10):
        clock.advance(2)
        running, decks_left = figures_on(page)
        page = student.move("/learn/counting/true-count/answer", answer=int(running / decks_left))
    assert "Pass 10 of 10" in page.words()
    assert page.soup.select_one(".outcome a")["href"] == "/learn/counting/bet-size"


def test_the_bet_follows_from_the_lesson_and_the_figures_shown(student, clock):
    lesson = student.get("/learn/counting/bet-size")
    assert lesson.words(".by-count tbody :is(th, td)") == (
        "0 or less 1 unit +1 or more 2 units +2 or more 4 units +3 or more 6 units "
        "+4 or more 8 units"
    )
    page = student.move("/learn/counting/bet-size/start")
    for number in range(10):
        clock.advance(2)
        running, decks_left = figures_on(page)
        units = min(max(1, 2 * int(running / decks_left)), 8)
        given = units if number else 1 + (units == 1)
        page = student.move("/learn/counting/bet-size/answer", answer=given)
    assert "Pass 9 of 10" in page.words()
    assert re.search(r"divided by .* is a true count of .* Bet \d unit", page.words(".misses"))
    assert page.soup.select_one(".outcome a")["href"] == "/learn/indices"


@pytest.mark.parametrize(
    ("table", "on_the_ladder", "in_the_lesson"),
    [
        ("six-five", "bets of 1 to 8 units cannot win here", "+4 or less"),
        ("classic", "Counting cannot help here", "this drill uses another"),
    ],
)
def test_the_lesson_is_for_the_learners_table(student, table, on_the_ladder, in_the_lesson):
    student.move("/learn/table", table=table)
    assert on_the_ladder in student.get("/learn/counting").words("#prospect")
    assert in_the_lesson in student.get("/learn/counting/bet-size").words()


@pytest.mark.parametrize("answer", ["", "nine", "6", "nan", "1" * 400])
def test_an_answer_that_is_no_choice_costs_nothing(student, answer):
    page = student.move(f"{COUNTDOWN}/start")
    refused = student.post(f"{COUNTDOWN}/answer", answer=answer)
    assert (refused.status, refused.turn) == (422, page.turn)
    assert refused.alert == "Choose one of the answers shown."


def test_a_run_left_for_an_hour_is_offered_afresh(student, clock):
    student.move(f"{COUNTDOWN}/start")
    clock.advance(3600)
    assert student.get(COUNTDOWN).actions & {"start", "answer"} == {"start"}


def test_a_drill_that_is_not_running_takes_no_answer(student):
    assert student.post(f"{COUNTDOWN}/answer", answer="0").status == 409
    assert student.get("/learn/counting/juggling").status == 404
