"""Where to play, the lessons, and today's five minutes."""

import re

import pytest

from casino.blackjack.count_chart import count_chart
from casino.blackjack.rules import CLASSIC, EUROPEAN, VEGAS, Move
from casino.blackjack.training.index_cards import cards_for
from casino.blackjack.training.lessons import path_for
from casino.blackjack.training.memory import DAY, HOUR, KNOWN, Memory, Recall
from casino.store.codec import encode
from tests.support.student import moves_on, question_on

TABLE, TODAY = "/learn/table", "/learn/today/start"


@pytest.fixture
def enrolled(student):
    student.move(TABLE, table="vegas")
    return student


def learn(student, subject):
    return student.finish_sitting(student.move(f"/learn/lessons/{subject}/start"))


def cost_on(page, which="now"):
    return float(re.sub(r"[^\d.]", "", page.words(f"#cost-{which}")))


def ticked(page, name):
    return page.soup.select_one(f"[name={name}][checked]")["value"]


def link_to(page, words):
    return next(link["href"] for link in page.soup.select("main a") if words in link.get_text())


def test_it_asks_once_where_they_will_play_and_offers_real_tables_first(student):
    page = student.get("/learn")
    offered = [button["value"] for button in page.soup.select("#where > button")]
    assert offered == ["vegas", "strip", "double-deck", "six-five", "european"]
    assert "table=vegas" in link_to(page, "own rules")
    assert not student.move(TABLE, table="european").soup.select("#where")


def test_a_casinos_own_rules_are_saved_by_their_form(student):
    form = student.get(link_to(student.get("/learn"), "own rules"))
    page = student.move("/blackjack/rules", table="vegas", pays="6:5", back=form.field("back"))
    assert "Vegas (blackjack pays 6:5)" in page.words("#today")
    assert student.get(TABLE).soup.select_one("#where button")["value"] == "vegas,pays=6:5"


def test_a_bad_table_names_its_cause_and_changes_nothing(enrolled):
    refused = enrolled.post(TABLE, table="moon")
    assert (refused.status, "table" in refused.alert) == (422, True)
    assert "Vegas" in enrolled.get("/learn").words("#today")


def test_a_day_is_what_is_due_and_then_the_next_lesson(enrolled, clock):
    before = enrolled.get("/learn")
    assert "0 of 13" in before.words("#today")
    assert enrolled.move(TODAY).words("#rule li") == "Stand on 13 to 16 against 2 to 6."
    assert learn(enrolled, "weak-dealer").words("h1") == "Lesson learnt"
    after = enrolled.get("/learn")
    assert after.words("#today h2") == "Done for today"
    assert "1 of 13" in after.words("#today")
    assert cost_on(before) - cost_on(after) == pytest.approx(11, abs=1)
    assert "Saves about $11 an hour" in after.words(".path-done")

    clock.advance(DAY)
    assert "10 hands to go over today. Next lesson: Doubling" in enrolled.get("/learn").words()
    page = enrolled.finish_sitting(enrolled.move(TODAY))
    assert page.words("h1") == "Hands gone over"
    assert link_to(page, "Read the rule") == "/learn/lessons/ten-and-eleven"


def test_a_miss_comes_back_and_an_unfinished_lesson_carries_on(enrolled):
    page = enrolled.move("/learn/lessons/high-hands/start")
    missed = question_on(page)
    page = enrolled.answer(page, rightly=False)
    assert page.one("data-grade") == "mistake"
    learn_page = enrolled.get("/learn")
    assert "10 hands left" in learn_page.words("#today")
    assert enrolled.move(TODAY).turn == page.turn
    assert enrolled.get("/learn/lessons/high-hands").words(".lesson-start") == "Carry on"
    assert enrolled.move("/learn/lessons/high-hands/start").turn == page.turn
    assert question_on(enrolled.answer(enrolled.answer(page))) == missed


def test_a_lesson_mixes_in_earlier_hands_with_another_answer(enrolled):
    assert moves_on(enrolled.move("/learn/lessons/insurance/start")) == ["insure", "decline"]
    enrolled.move("/learn/today/answer", move="decline")
    assert "0 of 5" in enrolled.move("/learn/lessons/surrender/start").words(".tally")


def test_a_word_is_explained_in_view_by_the_first_lesson_that_uses_it(enrolled):
    assert "To double is" in enrolled.get("/learn/lessons/ten-and-eleven").words("#rule > p")
    assert "To double is" in enrolled.get("/learn/lessons/low-hands").words("#words")


def test_a_second_tap_answers_nothing(enrolled):
    first = enrolled.move("/learn/lessons/twelve/start")
    second = enrolled.answer(first)
    assert enrolled.move("/learn/today/answer", move="hit", turn=first.turn).turn == second.turn


def test_there_is_no_answering_before_the_start(student):
    assert student.post("/learn/today/answer", move="hit").status == 409


def test_what_was_learnt_counts_at_another_table_that_agrees(enrolled):
    learn(enrolled, "weak-dealer")
    enrolled.rules = EUROPEAN
    assert "1 of 12" in enrolled.move(TABLE, table="european").words("#today")
    assert "does not need" in enrolled.get("/learn/lessons/surrender").words()
    assert enrolled.post("/learn/lessons/surrender/start").status == 409
    assert enrolled.get("/learn/lessons/roulette").status == 404


def test_the_whole_path_ends_at_the_charts_cost_and_leads_to_the_test(student):
    student.rules = CLASSIC
    page = student.move(TABLE, table="classic")
    for link in page.soup.select("#path a[href*=lessons]"):
        done = student.finish_sitting(student.move(f"{link['href']}/start"))
    assert link_to(done, "Readiness test") == "/learn/test/choose"
    page = student.get("/learn")
    assert cost_on(page) == cost_on(page, "by-chart")
    assert page.words("#today .button") == "Readiness test"

    result = student.sit_test(misses=0)
    assert "cannot show that you are ready" in result.words()
    assert student.get("/learn").words("#today .button") == "Counting cards"
    assert student.move(TODAY).status == 200


def test_practise_keeps_the_chosen_hands_where_the_table_has_them(enrolled):
    enrolled.move("/learn/cards/start", hands="pairs")
    enrolled.move("/learn/cards/start", cell="hard:16:10")
    assert enrolled.get("/learn").field("hands") == "pairs"
    assert ticked(enrolled.get("/learn/cards/choose"), "hands") == "pairs"
    enrolled.move(TABLE, table="classic")
    assert ticked(enrolled.get("/learn/cards/choose"), "hands") == "all"


def test_the_tests_button_leads_to_a_new_test_and_a_pass_is_for_its_own_table(enrolled):
    enrolled.rules = EUROPEAN
    page = enrolled.move("/learn/test/start", table="european")
    assert "ends the test that you are in" in enrolled.get(link_to(page, "Start again")).words()
    enrolled.sit_test(misses=1)
    page = enrolled.get("/learn")
    assert "99 of 100 · European" in page.words("#path")
    assert not page.soup.select(".path-done [href*=test]")
    start = enrolled.get(link_to(enrolled.move(TABLE, table="european"), "Readiness test"))
    assert start.words("#start .primary") == "Start the test"
    assert enrolled.get(link_to(start, "Your last result")).words("h1") == "Pass"


def know(sql, cards):
    """As if these cards had been answered rightly, long ago."""
    memory = Memory(len(cards), {card.fact: Recall(KNOWN, 0, 0) for card in cards})
    sql("INSERT INTO learning SELECT id, 'memory', :data FROM players", data=encode(memory))


def test_all_that_is_due_is_counted_and_one_sitting_of_it_ends_the_day(enrolled, sql):
    know(sql, path_for(VEGAS).cards)
    assert "331 hands to go over today" in enrolled.get("/learn").words("#today")
    page = enrolled.move(TODAY)
    assert page.words(".tally") == "0 of 20"
    assert "enough for today" in enrolled.finish_sitting(page).words()
    done = enrolled.get("/learn")
    assert done.words("#today h2, #today button") == "Done for today Five more minutes"
    assert ("to go over" in done.words(), done.soup.select("#today .primary")) == (False, [])
    assert enrolled.move(TODAY).words(".tally") == "0 of 20"


def test_a_lessons_misses_wait_for_tomorrow_once_it_is_done(enrolled, clock):
    page = enrolled.move("/learn/lessons/weak-dealer/start")
    enrolled.finish_sitting(enrolled.answer(page, rightly=False))
    clock.advance(HOUR)
    page = enrolled.get("/learn")
    assert (page.words("#today h2"), "to go over" in page.words()) == ("Done for today", False)


def test_index_cards_that_are_due_follow_the_charts_hands(enrolled, sql):
    insure = cards_for(count_chart(VEGAS))[0]
    know(sql, [path_for(VEGAS).cards[0], insure])
    assert "2 hands to go over today" in enrolled.get("/learn").words("#today")
    page = enrolled.answer(enrolled.move(TODAY))
    assert int(page.one("data-true-count")) >= insure.play.index
    assert enrolled.post("/learn/today/answer", move="hit").status == 409
    page = enrolled.move("/learn/today/answer", move="decline")
    assert (page.one("data-grade"), page.words(".tally")) == ("mistake", "1 of 2")
    assert enrolled.move("/learn/today/answer", move="insure").words("h1") == "Hands gone over"
    assert "to go over" not in enrolled.get("/learn").words()
    assert enrolled.move(TODAY).soup.select("#rule")


def test_the_path_teaches_a_signal_for_every_move(enrolled):
    page = enrolled.get(link_to(enrolled.get("/learn"), "At a real table"))
    assert page.words("#signals dt") == "Hit Stand Double Split Surrender"


def test_a_slip_costs_money_but_leaves_its_lesson_learnt(enrolled):
    learn(enrolled, "weak-dealer")
    cost = cost_on(enrolled.get("/learn"))
    enrolled.move("/learn/cards/start", table="vegas", cell="pairs:10,10:10")
    enrolled.move("/learn/cards/answer", move="hit")
    enrolled.move("/learn/cards/start", table="vegas", cell="hard:16:6")
    enrolled.move("/learn/cards/answer", move="hit")
    page = enrolled.get("/learn")
    assert cost_on(page) > cost + 10
    assert "1 of 13" in page.words("#today")


def test_a_slip_is_priced_as_the_move_that_was_made(enrolled):
    path, costs = path_for(VEGAS), {}
    price = path.prices["pairs:10,10:10"]
    before = cost_on(enrolled.get("/learn"))
    for move in (Move.SPLIT, Move.HIT):
        enrolled.move("/learn/cards/start", table="vegas", cell="pairs:10,10:10")
        enrolled.move("/learn/cards/answer", move=move)
        costs[move] = cost_on(enrolled.get("/learn")) - before
        assert costs[move] == pytest.approx(800 * price.missed(move), abs=1)
    # Tens meet a ten in 2.8% of rounds, and 92% of those are played. Standing wins 0.56 of a bet,
    # splitting 0.04, and hitting loses 0.85.
    assert costs == pytest.approx({Move.SPLIT: 11, Move.HIT: 29}, abs=1.5)


@pytest.mark.slow
def test_a_perfect_test_leaves_no_mistakes_to_price(enrolled):
    enrolled.sit_test(misses=0)
    page = enrolled.get("/learn")
    assert cost_on(page) == cost_on(page, "by-chart")
