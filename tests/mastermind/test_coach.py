from dataclasses import replace
from random import Random

import pytest

from casino.mastermind.coach import Grade, costliest, reckon, review_row
from casino.mastermind.codes import parse_history
from casino.mastermind.feedback import score
from casino.mastermind.rules import CLASSIC, PRESETS, STANDARD, SUPER, choose_secret
from casino.mastermind.solver import advise, is_exact
from tests.mastermind.solver import oracle


def review(rules, typed):
    history = parse_history(rules, typed)
    return [review_row(rules, history, index) for index in range(len(history))]


def test_a_best_opening_in_other_colours_loses_nothing():
    [opening] = review(CLASSIC, "BPGP:0:2")
    assert (opening.before, opening.after, opening.best) == (360, 102, "RROY")
    assert (opening.lost, opening.chance_lost, opening.grade) == (0, 0, Grade.BEST)


@pytest.mark.parametrize("variant", PRESETS)
def test_a_game_played_by_the_hints_loses_nothing(variant):
    rules = PRESETS[variant]
    secret, history = choose_secret(rules, Random(4)), ()
    while not any(row.is_win for row in history):
        history = (*history, score(secret, advise(rules, history).guess))
    for index, row in enumerate(history):
        reviewed = review_row(rules, history, index)
        assert reviewed.best == row.guess or not is_exact(rules)
        assert (reviewed.lost, reviewed.grade) == (0, Grade.BEST)


def test_a_repeated_guess_loses_one_whole_guess():
    first, again = review(STANDARD, "RRRR:0:0 RRRR:0:0")
    assert (first.before, first.after, again.before, again.after) == (1296, 625, 625, 625)
    assert 0 < first.lost < 1
    assert again.lost == pytest.approx(1)


def test_missing_the_only_code_left_loses_one_whole_guess():
    *_, miss, win = review(STANDARD, "ROYG:0:0 BBBB:0:0 PPPB:3:0 PPPP:4:0")
    assert (miss.best, miss.lost, win.lost) == ("PPPP", 1.0, 0.0)


@pytest.mark.parametrize("rules", [CLASSIC, STANDARD], ids=lambda rules: rules.name)
@pytest.mark.parametrize("seed", range(10))
@pytest.mark.slow
def test_guesses_lost_match_brute_force(rules, seed):
    chance = Random(seed)
    earlier = oracle.random_history(rules, chance, most_codes=12)
    codes = oracle.codes_left(rules, earlier)
    for guess in [*codes, *chance.sample(oracle.all_guesses(rules), 10)]:
        reviewed = review_row(rules, (*earlier, score(codes[0], guess)), len(earlier))
        extra = oracle.total_after(codes, guess) - oracle.least_total(codes)
        assert reviewed.lost == pytest.approx(extra / len(codes), abs=1e-12)
        assert (reviewed.lost == 0) == (extra == 0)


@pytest.mark.parametrize(
    ("rules", "typed", "grade"),
    [
        (STANDARD, "RROY:0:0", Grade.BEST),
        (STANDARD, "ROYG:0:0", Grade.GOOD),
        (STANDARD, "RRRO:0:0", Grade.SLIP),
        (STANDARD, "RRRR:0:0", Grade.MISTAKE),
        (STANDARD, "RRRR:0:0 RRRR:0:0", Grade.WASTED),
        (replace(STANDARD, hard=True), "RROY:0:0", Grade.BEST),
        (SUPER, "MMCCB:0:0", Grade.BEST),
        (SUPER, "RRRRO:0:0", Grade.SLIP),
        (SUPER, "RRRRR:0:0", Grade.MISTAKE),
        (SUPER, "ROYGB:0:0 PPPCC:0:0 MMMMR:4:0", Grade.WASTED),
    ],
)
def test_grades_tell_a_slip_from_a_wasted_turn(rules, typed, grade):
    assert review(rules, typed)[-1].grade is grade


@pytest.mark.parametrize(
    ("rules", "typed"), [(STANDARD, "RRRO:3:0 RRRR:3:0"), (SUPER, "RRRRO:4:0 RRRRR:4:0")]
)
def test_on_the_last_row_only_a_guess_that_could_win_is_best(rules, typed):
    earlier = parse_history(rules, typed)
    secret, *_, other = oracle.codes_left(rules, earlier)
    probe, last = advise(rules, earlier).guess, oracle.with_rows_left(rules, earlier, 1)
    assert review_row(rules, (*earlier, score(secret, probe)), 2).grade is Grade.BEST
    assert review_row(last, (*earlier, score(secret, probe)), 2).grade is Grade.WASTED
    assert review_row(last, (*earlier, score(secret, other)), 2).grade is Grade.BEST


def test_with_two_rows_left_a_guess_that_risks_the_game_is_marked_down():
    typed = "RRRO:3:0 RRRR:3:0 RRRY:3:0"
    assert review(STANDARD, typed)[-1].chance_lost == 0
    risky = review(replace(STANDARD, rows=4), typed)[-1]
    assert (risky.chance_lost, risky.grade) == (3 / 4 - 2 / 4, Grade.MISTAKE)


def test_the_codes_are_listed_once_they_are_a_dozen_or_fewer():
    rows = review(STANDARD, "ROYG:0:0 BBBB:1:0 BPPP:4:0")
    assert [row.before for row in rows] == [1296, 16, 4]
    assert [row.codes for row in rows] == [(), (), ("BPPP", "PBPP", "PPBP", "PPPB")]


def test_a_won_game_comes_down_to_play_and_luck():
    rows = review(STANDARD, "RROY:0:0 RROY:0:0 GBPP:4:0")
    reckoning = reckon(rows)
    assert costliest(rows).number == 2
    assert reckoning.average == round(5625 / 1296, 2)
    assert reckoning.lost == pytest.approx(1 + round(rows[2].lost, 2))
    assert reckoning.average + reckoning.lost - reckoning.luck == pytest.approx(3)
    assert reckon(rows[:2]) is reckon([]) is None


def test_a_guess_is_charged_to_the_first_row_that_rules_it_out():
    rows = review(STANDARD, "RRRR:0:0 OOOO:1:0 OOYY:1:0 RRGG:0:1 OGBP:4:0")
    assert [row.contradicts for row in rows] == [None, None, 2, 1, None]


def test_a_repeated_colour_in_classic_contradicts_no_row():
    assert review(CLASSIC, "RRRR:0:0 OOYY:1:1")[1].contradicts is None
