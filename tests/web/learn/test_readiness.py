import re

import pytest

from tests.support.student import question_on


def dollars_in(page):
    return float(re.search(r"cost about \$([\d,.]+) for each", page.words())[1].replace(",", ""))


def test_it_gives_no_verdicts_and_waits_while_flashcards_are_done(student):
    page = student.answer(student.move("/learn/test/start", table="vegas"), rightly=False)
    assert page.all("data-grade") == []
    student.answer(student.move("/learn/cards/start", table="vegas"))
    assert "Carry on from hand 2 of 100" in student.get("/learn").words()
    assert question_on(student.get("/learn/test")) == question_on(page)


def test_it_leaves_the_adding_up_to_the_learner(student):
    page = student.move("/learn/test/start", table="vegas")
    assert not page.soup.select(".total")
    assert re.fullmatch(r"You have \w+ of \w+ and \w+ of \w+, against .*", page.words("#status"))
    assert len(student.move("/learn/cards/start").soup.select(".total")) == 2


def test_there_is_no_answering_before_the_start(student):
    assert student.post("/learn/test/answer", move="hit").status == 409


@pytest.mark.slow
def test_too_many_misses_are_not_yet_and_are_priced_at_the_players_bet(student, chance):
    student.blackjack("buy-in", amount="1000")
    chance.stack("A K", dealer="9 9")
    student.blackjack("bet", amount="500")
    page = student.sit_test(misses=6)
    assert page.words("h1") == "Not yet"
    assert "94 of 100" in page.words()
    assert "at $500 a round" in page.words()
    assert len(page.soup.select(".misses li")) == 6
    doubled = student.get("/learn/test", bet="1000")
    assert dollars_in(doubled) == pytest.approx(2 * dollars_in(page), abs=1)
    assert student.get("/learn/test", bet="lots").status == 422
    assert "Missed 6 " in student.get("/learn/map", table="vegas").words()


@pytest.mark.slow
def test_a_pass_is_kept_as_the_best(student):
    assert student.sit_test(misses=0).words("h1") == "Pass"
    assert "Your best is 100 of 100" in student.get("/learn").words()
    assert student.post("/learn/test/answer", move="hit").status == 409
