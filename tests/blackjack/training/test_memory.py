from casino.blackjack.training.memory import DAY, HOUR, Mastery, Memory

FACT = "hard 16 v 10: hit"


def after_other_cards(memory, cards):
    for number in range(cards):
        memory = memory.after_answer(f"other {number}", True, now=0)
    return memory


def test_a_miss_is_due_after_two_other_cards_and_again_after_nine():
    missed = Memory().after_answer(FACT, False, now=0)
    assert missed.mastery(FACT) is Mastery.MISSED
    assert not after_other_cards(missed, 1).is_due(FACT, 0)
    assert after_other_cards(missed, 2).is_due(FACT, 0)

    recovering = after_other_cards(missed, 2).after_answer(FACT, True, now=0)
    assert recovering.mastery(FACT) is Mastery.LEARNING
    assert not after_other_cards(recovering, 8).is_due(FACT, 0)
    known = after_other_cards(recovering, 9).after_answer(FACT, True, now=0)
    assert known.mastery(FACT) is Mastery.KNOWN


def test_a_miss_is_due_at_once_in_the_next_sitting():
    assert Memory().after_answer(FACT, False, now=0).is_due(FACT, HOUR)


def test_the_wait_grows_with_each_right_answer_on_its_day():
    memory, asked_on = Memory().after_answer(FACT, True, now=0), []
    for day in range(1, 200):
        if memory.is_due(FACT, day * DAY):
            asked_on.append(day)
            memory = memory.after_answer(FACT, True, day * DAY)
    assert asked_on == [1, 4, 11, 32, 92, 152]
    assert memory.mastery(FACT) is Mastery.MASTERED


def test_cramming_masters_nothing_and_does_not_put_off_the_next_review():
    memory = Memory()
    for hour in range(6):
        memory = memory.after_answer(FACT, True, hour * HOUR)
    assert memory.mastery(FACT) is Mastery.KNOWN
    assert memory.is_due(FACT, 8 * HOUR)


def test_one_miss_sends_a_mastered_fact_to_the_bottom():
    memory = Memory().after_answer(FACT, True, 0).after_answer(FACT, True, DAY)
    assert memory.after_answer(FACT, False, 4 * DAY).mastery(FACT) is Mastery.MISSED


def test_an_unseen_fact_is_not_due():
    assert Memory().mastery(FACT) is Mastery.UNSEEN
    assert not Memory().is_due(FACT, DAY)
