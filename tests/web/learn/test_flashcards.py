from concurrent.futures import ThreadPoolExecutor

import pytest

from casino.blackjack.odds.openings import opening
from casino.blackjack.rules import CLASSIC, parse_rules
from casino.blackjack.training.memory import DAY
from casino.web.blackjack import reason_text
from casino.web.core.visit import visit
from casino.web.core.work_queue import WorkQueue
from tests.support.student import Student, question_on

START, ANSWER = "/learn/cards/start", "/learn/cards/answer"
FROM_RECORD = "/learn/cards/from-record"


def stand_on(player, chance, hand, dealer):
    chance.stack(hand, dealer=dealer)
    player.blackjack("bet", amount="10")
    player.blackjack("stand")


def reasons_for(hand, upcard):
    moves = opening(Student.rules, hand, upcard).moves
    return [reason_text.reason(Student.rules, hand, upcard, move, moves) for move in moves]


def test_each_answer_brings_its_verdict_a_reason_and_the_next_question(student):
    started = student.post(START, table="vegas", hands="pairs")
    assert (started.status, started.response.location) == (303, "/learn/cards")
    page = student.get("/learn/cards")
    assert page.all("data-grade") == []

    for rightly, grade in ((True, "chart"), (False, "mistake")):
        (first, second), _ = asked = question_on(page)
        page = student.answer(page, rightly)
        assert first == second
        assert page.one("data-grade") == grade
        assert page.words("[data-grade] p span") in reasons_for(*asked)
        assert question_on(page) != asked
        assert len(page.all("data-hand")) == len(page.all("data-dealer")) == 1
    assert "1 of 100 known" in page.words()


def test_leaving_the_chart_where_the_exact_values_agree_is_better(student):
    pages = (student.move(START, table="vegas", cell="hard:12:4") for _ in range(50))
    assert any(question_on(page) == ((2, 10), 4) for page in pages)
    page = student.move(ANSWER, move="hit")
    assert page.one("data-grade") == "better"
    assert "The chart says to stand." in page.words("[data-grade]")


def test_it_starts_with_all_hands_at_the_classic_table(student):
    page = student.move(START)
    assert "0 of 260 known" in page.words()
    assert page.words("#main-moves") == "Hit Stand"


@pytest.mark.slow
def test_any_house_rules_are_graded_by_their_own_chart_outside_the_transaction(
    student, monkeypatch
):
    run = WorkQueue.run

    def run_with_no_lock_held(*args, **options):
        assert visit().transaction is None
        return run(*args, **options)

    monkeypatch.setattr(WorkQueue, "run", run_with_no_lock_held)
    fields = {"table": "vegas", "soft17": "hit", "decks": "4"}
    student.move(START, cell="hard:11:1", **fields)
    assert student.move(ANSWER, move="double").one("data-grade") == "chart"
    student.rules = parse_rules(fields)
    assert student.answer(student.get("/learn/cards"), False).one("data-grade") == "mistake"


@pytest.mark.slow
def test_a_miss_is_kept_through_a_restart_and_comes_first_the_next_day(student, start_app, clock):
    student.move("/learn/table", table="vegas")
    page = student.move(START, table="vegas", hands="soft")
    missed = question_on(page)
    student.answer(page, rightly=False)
    clock.advance(DAY)
    returning = student.second_tab(start_app())
    assert "1 hand to go over today" in returning.get("/learn").words()
    assert question_on(returning.move(START, table="vegas", hands="soft")) == missed


def test_a_second_tap_and_a_reload_answer_nothing(student):
    first = student.move(START, table="vegas")
    second = student.answer(first)
    assert student.post(ANSWER, move="split", turn=first.turn).status == 303
    student.get(ANSWER, move="hit")
    again = student.get("/learn/cards")
    assert (again.turn, question_on(again)) == (second.turn, question_on(second))


@pytest.mark.slow
def test_taps_that_overlap_count_once(student):
    page = student.move(START, table="vegas")
    tabs = [student.second_tab() for _ in range(6)]
    with ThreadPoolExecutor(len(tabs)) as pool:
        answers = list(pool.map(lambda tab: tab.post(ANSWER, move="hit", turn=page.turn), tabs))
    assert {answer.status for answer in answers} == {303}
    assert int(student.get("/learn/cards").turn) == int(page.turn) + 1


@pytest.mark.parametrize(("move", "status"), [("", 422), ("fold", 422), ("split", 409)])
def test_a_refused_answer_keeps_the_question(student, move, status):
    page = student.move(START, table="vegas", hands="hard")
    refused = student.post(ANSWER, move=move)
    assert (refused.status, question_on(refused)) == (status, question_on(page))
    assert "moves shown" in refused.alert


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hands": "red"}, "all, hard, soft or pairs"),
        ({"hands": "pairs"}, "cannot be split"),
        ({"cell": "hard:99:2"}, "no such cell"),
        ({"table": "moon"}, "table"),
        ({"table": "vegas", "decks": "9"}, "ecks"),
    ],
)
@pytest.mark.slow
def test_a_bad_start_names_its_cause_and_keeps_the_sitting(student, fields, cause):
    page = student.move(START, table="vegas")
    refused = student.post(START, **fields)
    assert refused.status == 422
    assert cause in refused.alert
    assert question_on(student.get("/learn/cards")) == question_on(page)


def test_there_is_no_answering_before_the_start(student):
    assert student.get("/learn/cards").all("data-hand") == []
    refused = student.post(ANSWER, move="hit")
    assert (refused.status, refused.alert) == (409, "There is no question to answer. Start first.")


def test_mistakes_in_the_record_are_drilled_one_after_another(student, chance):
    student.rules = CLASSIC
    student.blackjack("buy-in", amount="100")
    stand_on(student, chance, "5 4", "10 9")
    stand_on(student, chance, "10 9", "10 9")
    stand_on(student, chance, "10 3", "9 9")

    page = student.move(FROM_RECORD)
    assert (question_on(page), "in round 3" in page.words()) == (((3, 10), 9), True)
    page = student.answer(page)
    assert question_on(page) == ((4, 5), 10)
    assert "in round" not in student.answer(page).words()
    assert question_on(student.move(FROM_RECORD, round="1", step="0")) == ((4, 5), 10)


def test_a_new_mistake_joins_the_next_sitting_once(student, chance):
    student.rules = CLASSIC
    student.blackjack("buy-in", amount="100")
    stand_on(student, chance, "5 4", "10 9")
    page = student.move(START)
    assert question_on(page) == ((4, 5), 10)
    student.answer(page)
    assert "in round" not in student.move(START).words()


def test_insurance_that_was_a_mistake_is_drilled_too(student, chance):
    student.blackjack("buy-in", amount="100", table="vegas")
    chance.stack("10 10", dealer="A K")
    student.blackjack("bet", amount="10")
    student.blackjack("insurance", take="yes")
    assert "insurance?" in student.move(FROM_RECORD).words()
    assert student.move(ANSWER, move="decline").one("data-grade") == "chart"


@pytest.mark.parametrize(("fields", "status"), [({}, 409), ({"round": "9" * 30}, 422)])
def test_a_record_without_that_mistake_says_so(student, fields, status):
    refused = student.post(FROM_RECORD, **fields)
    assert (refused.status, "round" in refused.alert) == (status, True)
