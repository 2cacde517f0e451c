from casino.night.events.awards import Report, give_awards
from tests.night.evening import Evening

ADA, BO = 1, 2


def test_blackjack_awards_tell_skill_from_luck():
    evening = Evening("Ada", "Bo", "Cy")
    evening.start_blackjack(rounds=1)
    evening.chance.stack("10 9", "10 9", "10 3", dealer="10 10")
    evening.bet(Ada=10, Bo=500, Cy=10)
    evening.play("Ada", "stand")
    evening.play("Bo", "hit", draws="2")
    evening.play("Cy", "stand")
    awards = evening.awards()
    assert [award.guests for award in awards.values()] == [(ADA,), (BO,), ()]
    assert (awards["mistake"].facts["move"], awards["mistake"].facts["total"]) == ("hit", 19)


def test_race_awards_tell_skill_from_luck():
    evening = Evening("Ada", "Bo")
    evening.start_race("ROYG")
    evening.guess("Ada", "ROYG")
    evening.guess("Bo", "ROYB", "ROYB", "ROYP", "ROYG")
    awards = evening.awards()
    assert awards["luckiest"].guests == (ADA,)
    assert round(awards["mistake"].facts["cost"], 6) == 1  # a repeated guess costs one whole guess


def test_those_who_tie_share_an_award_and_a_guest_with_no_decision_gets_none():
    evening = Evening("Ada", "Bo")
    evening.start_race("ROYG")
    evening.guess("Ada", "ROYG")
    evening.guess("Bo", "ROYG")
    assert evening.awards()["luckiest"].guests == (ADA, BO)
    assert give_awards({ADA: Report(0, 0, 0, 0, 0, {})}) == ()


def test_one_right_decision_does_not_make_the_best_player():
    counts = {1: (1, 1), 2: (12, 11), 3: (12, 6)}
    (best,) = give_awards({guest: Report(*made, 0, 0, 0, {}) for guest, made in counts.items()})
    assert best.guests == (BO,)
