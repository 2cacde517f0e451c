from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from casino.mastermind.codes import parse_history
from casino.mastermind.feedback import first_broken_row, score
from casino.mastermind.rules import CLASSIC, PRESETS, STANDARD, SUPER, Rules, choose_secret
from casino.mastermind.solver import Advice, advise, is_exact
from casino.mastermind.solver.advice import prospect
from scripts.bench.mastermind_coach import clear_caches, total_following_hints
from tests.mastermind.solver import oracle

# History, codes left, least total. From the project's reference figures for the classic code,
# on which two other programs agree.
CLASSIC_REFERENCE = [
    ("ROYG:1:2", 72, 222),
    ("RROY:0:2", 102, 328),
    ("PPRR:1:0", 96, 310),
    ("YGGY:2:0", 48, 141),
    ("BGGG:0:0", 24, 79),
    ("YGYO:1:2", 30, 84),
    ("PBPY:0:2 OBPY:0:3", 50, 141),
    ("PGRG:0:1 YPRG:0:2", 32, 90),
    ("OGYR:0:3 BGPY:0:2", 28, 73),
    ("GBRO:0:2 YGRB:1:2", 16, 39),
    ("YOBG:1:1 RPOG:1:2", 13, 29),
    ("PGRO:1:2 BRYO:0:3", 17, 39),
    ("GYRB:2:1 POBR:0:2", 4, 7),
    ("YPOY:0:3 RYBP:1:1", 5, 10),
    ("RYOB:0:3 ROYB:1:2 RBOY:0:3", 24, 60),
    ("GOYB:0:2 GPBR:0:3 PRRP:2:0", 16, 37),
    ("ORBO:1:2 YOYP:0:2 YBOP:1:2", 6, 11),
    ("YPBP:1:1 RRGR:2:0 GOPY:0:2", 6, 12),
    ("BRYR:1:2 PGRB:0:2 RYOB:0:4", 3, 5),
    ("YBPO:0:3 ORRO:1:0 BRYY:1:1", 2, 3),
]


@pytest.mark.parametrize(("typed", "remaining", "total"), CLASSIC_REFERENCE)
def test_reference_positions(typed, remaining, total):
    advice = advise(CLASSIC, parse_history(CLASSIC, typed))
    assert (advice.remaining, advice.expected) == (remaining, total / remaining)


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        # The project's reference figures, from a separate exhaustive search.
        (Rules(3, 4, repeats=True, rows=10), 206),
        (Rules(3, 6, repeats=True, rows=10), 854),
        (Rules(4, 5, repeats=False, rows=10), 430),
        (Rules(4, 5, repeats=True, rows=10), 2463),
        # From another such search, over only the guesses that could be the secret.
        pytest.param(replace(STANDARD, hard=True), 5660, marks=pytest.mark.slow),
    ],
)
def test_other_sizes_reach_their_optimal_totals(rules, total):
    advice = advise(rules, ())
    assert advice.expected == total / advice.remaining
    assert total_following_hints(rules) == total


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("rows", [1, 2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_few_rows_put_a_win_before_a_quick_win(seed, rows, hard):
    chance = Random(seed)
    rules = Rules(3, 4, repeats=True, rows=10, hard=hard)
    history = oracle.random_history(rules, chance, most_codes=30)
    rules, codes = oracle.with_rows_left(rules, history, rows), oracle.codes_left(rules, history)
    best, after = oracle.best_within(rules, codes, rows)
    advice = advise(rules, history)
    assert after(advice.guess) == best
    assert advice.chance == ((len(codes) - best[0]) / len(codes) if best[0] else None)
    for guess in chance.choices(codes if hard else oracle.all_guesses(rules), k=5):
        missed, guesses = after(guess)
        expected = guesses / len(codes), (len(codes) - missed) / len(codes)
        assert prospect(rules, history, guess) == expected


@pytest.mark.parametrize(
    ("rules", "typed"), [(STANDARD, "RRRO:3:0 RRRR:3:0"), (SUPER, "RRRRO:4:0 RRRRR:4:0")]
)
def test_the_last_row_and_hard_mode_get_a_guess_that_could_be_the_secret(rules, typed):
    history = parse_history(rules, typed)
    codes = oracle.codes_left(rules, history)
    assert advise(rules, history).guess not in codes
    assert advise(replace(rules, hard=True), history).guess in codes
    last = advise(oracle.with_rows_left(rules, history, 1), history)
    assert (last.guess in codes, last.chance) == (True, 1 / len(codes))


def test_with_two_rows_left_an_estimate_leaves_as_many_parts_as_any_guess():
    rules = Rules(5, 4, repeats=True, rows=10)
    history = oracle.random_history(rules, Random(1), most_codes=40)
    codes = oracle.codes_left(rules, history)

    def wins(guess):
        return len({score(code, guess) for code in codes})

    advice = advise(oracle.with_rows_left(rules, history, 2), history)
    assert wins(advice.guess) == max(map(wins, oracle.all_guesses(rules)))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("rules", oracle.EVERY_SIZE, ids=oracle.label)
def test_the_hints_break_a_code_of_any_size(rules, hard):
    rules, history = replace(rules, hard=hard), ()
    secret = choose_secret(rules, Random(1))
    while not any(row.is_win for row in history):
        advice = advise(rules, history)
        assert (advice.expected is not None) == is_exact(rules)
        assert not (hard and first_broken_row(history, advice.guess))
        history = (*history, score(secret, advice.guess))
    assert len(history) <= 9


def test_the_hints_add_up_to_the_optimal_total():
    def guesses_at(secret, history=()):
        row = score(secret, advise(CLASSIC, history).guess)
        return 1 if row.is_win else 1 + guesses_at(secret, (*history, row))

    assert sum(map(guesses_at, oracle.codes_left(CLASSIC, ()))) == 1435


@pytest.mark.parametrize(
    ("rules", "secrets", "total"),
    [(CLASSIC, 360, 1435), (STANDARD, 1296, 5625)],  # the reference figures; Koyama and Lai, 1993
)
def test_following_the_hints_reaches_the_optimal_total(rules, secrets, total):
    assert advise(rules, ()) == Advice("RROY", secrets, total / secrets, is_probe=not rules.repeats)
    assert total_following_hints(rules) == total


@pytest.mark.parametrize("rules", [CLASSIC, STANDARD], ids=lambda rules: rules.name)
@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_small_positions_match_brute_force(rules, seed):
    history = oracle.random_history(rules, Random(seed), most_codes=12)
    codes = oracle.codes_left(rules, history)
    least = oracle.least_total(codes)
    advice = advise(rules, history)
    assert advice.expected == least / len(codes)
    assert oracle.total_after(codes, advice.guess) == least
    could_win = any(oracle.total_after(codes, code) == least for code in codes)
    assert (advice.guess in codes) == could_win


def test_a_guess_that_cannot_win_is_advised_when_it_is_better():
    history = parse_history(STANDARD, "RRRO:3:0 RRRR:3:0")
    codes = oracle.codes_left(STANDARD, history)
    advice = advise(STANDARD, history)
    assert advice.guess not in codes
    assert advice.expected == oracle.least_total(codes) / len(codes)


def test_a_row_that_tells_nothing_changes_nothing():
    once = parse_history(STANDARD, "RRRR:0:0")
    assert advise(STANDARD, once * 4) == advise(STANDARD, once)


@pytest.mark.parametrize(
    ("rules", "typed", "advice"),
    [
        (STANDARD, "ROYG:0:0 BBBB:0:0", Advice("PPPP", 1, 1.0)),
        (SUPER, "ROYGB:0:0 PPPCC:0:0", Advice("MMMMM", 1, None)),
        (CLASSIC, "RROY:1:1 ROGB:4:0", Advice("ROGB", 1, 0.0)),
        (SUPER, "RRCMB:5:0", Advice("RRCMB", 1, 0.0)),
    ],
)
def test_the_last_code_before_and_after_it_is_played(rules, typed, advice):
    assert advise(rules, parse_history(rules, typed)) == advice


@pytest.mark.parametrize("seed", range(3))
def test_an_estimate_is_close_to_the_search_where_both_can_run(monkeypatch, seed):
    history = oracle.random_history(STANDARD, Random(seed), most_codes=90)
    exact = advise(STANDARD, history)
    monkeypatch.setattr("casino.mastermind.solver.advice.is_exact", lambda rules: False)
    guess = advise.__wrapped__(STANDARD, history).guess
    estimated = prospect.__wrapped__(STANDARD, history, guess)
    monkeypatch.undo()
    assert estimated.guesses == pytest.approx(exact.expected, abs=0.15)
    assert prospect(STANDARD, history, guess).guesses == pytest.approx(exact.expected, abs=0.1)


@pytest.mark.slow
def test_threads_starting_from_empty_caches_agree_with_one_thread():
    chance = Random(3)
    questions = [
        (rules, oracle.random_history(rules, chance, most_codes=150))
        for rules in [*PRESETS.values()] * 4
    ]
    alone = [advise(*question) for question in questions]
    clear_caches()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(advise, *zip(*questions, strict=True))) == alone
