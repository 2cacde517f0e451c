"""How well and how fast the Mastermind coach plays: python -m scripts.bench.mastermind_coach"""

import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random

from casino.mastermind.coach import review_row
from casino.mastermind.codes import format_history, parse_history
from casino.mastermind.facts import next_fact
from casino.mastermind.feedback import History, Row, score
from casino.mastermind.puzzles import make_puzzle
from casino.mastermind.rules import PRESETS, SIZES, SUPER, Code, Rules, choose_secret
from casino.mastermind.solver import advise, is_exact, possible_codes, remaining_counts
from casino.mastermind.solver.advice import prospect
from casino.mastermind.solver.book import SMALLEST_IN_BOOK, opening_book, super_book
from casino.mastermind.solver.slips import diagnose
from casino.mastermind.solver.space import all_secrets, position_after, shared_space
from casino.mastermind.solver.tables import tables_of
from casino.refusal import BadInput
from scripts.make_opening_book import large_positions

SEED = 1
RANDOM_GAMES = 10
ROWS_A_GAME = 4
SLIPS = 300
SMALLEST_HARD = SMALLEST_IN_BOOK * 3 // 4
LARGEST = Rules(pegs=6, colours=8, repeats=True, rows=12)

# Weak guesses leave the most codes, and so the most work.
HARD_SUPER = (
    "",
    "RRRRR:0:0",
    "RROYG:0:2",
    "RRRRR:0:0 OOOOO:1:0",
    "ROYGB:0:2 ROYGB:0:2",
    "ROYGG:0:2 RBPYC:0:2",
    "ROOYG:0:2 RYBPC:0:2",
    "ROYGB:0:2 ROYBG:0:2 RPCOG:0:2",
    "ROOYG:0:2 RROYG:0:2 BPCBM:0:2",
    "RROOY:0:1 RRROY:0:1 ROROY:0:1 GOBPC:0:2",
)

Question = tuple[Rules, History]


def clear_caches() -> None:
    """Forget the tables and the books as well as the advice, as in a new process."""
    answers = advise, prospect, position_after
    for function in (*answers, all_secrets, opening_book, super_book, shared_space, tables_of):
        function.cache_clear()


def total_following_hints(rules: Rules) -> int:
    """Play every secret by the hints, with the game's own scorer."""

    def total(history: History, secrets: Sequence[Code]) -> int:
        guess = advise(rules, history).guess
        parts: dict[Row, list[Code]] = {}
        for secret in secrets:
            parts.setdefault(score(secret, guess), []).append(secret)
        return len(secrets) + sum(
            total((*history, row), part) for row, part in parts.items() if not row.is_win
        )

    return total((), possible_codes(rules, (), limit=remaining_counts(rules, ())[0]))


def games_with_a_slip(rules: Rules, chance: Random, games: int) -> Iterator[tuple[History, int]]:
    """Histories that one wrong answer has left with no code, each with the wrong row's number."""
    while games:
        secret, wrong = choose_secret(rules, chance), chance.randint(1, 4)
        history: History = ()
        try:
            while not any(row.is_win for row in history):
                guess = advise(rules, history).guess
                answered_for = choose_secret(rules, chance) if len(history) + 1 == wrong else secret
                history = (*history, score(answered_for, guess))
        except BadInput:
            games -= 1
            yield history, wrong


def hard_questions(rules: Rules) -> list[Question]:
    """For the search: every position in the book, and the largest ones outside it."""
    if is_exact(rules):
        return [(rules, history) for history in large_positions(rules, SMALLEST_HARD)]
    typed = HARD_SUPER if rules == SUPER else [""]
    return [(rules, parse_history(rules, rows)) for rows in typed]


def random_questions(rules: Rules, chance: Random, games: int) -> list[Question]:
    """The first rows of games played at random, which leave more codes than a person would."""
    questions: list[Question] = []
    for _ in range(games):
        secret = choose_secret(rules, chance)
        history: History = ()
        while len(history) < ROWS_A_GAME and not any(row.is_win for row in history):
            guess = "".join(chance.choices(rules.letters, k=rules.pegs))
            if rules.hard:
                guess = chance.choice(possible_codes(rules, history, limit=1000))
            history = (*history, score(secret, guess))
            questions.append((rules, history))
    return questions


def short_of_rows(questions: list[Question]) -> list[Question]:
    """Repeat the first row until only three are left, which makes the search work hardest."""
    return [
        (rules, history[:1] * (rules.rows - len(history) - 3) + history)
        for rules, history in questions
        if history and not history[0].is_win
    ]


def review_game(rules: Rules, history: History) -> None:
    for index in range(len(history)):
        review_row(rules, history, index)


def report(label: str, work: Callable[[Rules, History], object], questions: list[Question]) -> None:
    timed = []
    for rules, history in questions:
        clear_caches()
        start = time.process_time()
        work(rules, history)
        place = f"{rules.pegs}x{rules.colours} {format_history(tuple(dict.fromkeys(history)))}"
        timed.append((1000 * (time.process_time() - start), place))
    worst, slowest = max(timed)
    median = statistics.median(milliseconds for milliseconds, _ in timed)
    print(
        f"  {label:<18}{len(timed):>4} times, median {median:4.0f} ms,"
        f" worst {worst:4.0f} ms at {slowest}"
    )


def report_times(questions: list[Question], chance: Random) -> None:
    played = [(rules, history) for rules, history in questions if history]
    report("hint", advise, questions)
    report("hint, 3 rows left", advise, short_of_rows(questions))
    report("fact", next_fact, played)
    report("whole review", review_game, [*played, *short_of_rows(played[::10])])
    report(
        "puzzle", lambda rules, _: make_puzzle(rules, chance), [(rules, ()) for rules, _ in played]
    )


def report_slips(rules: Rules, chance: Random) -> None:
    games = list(games_with_a_slip(rules, chance, SLIPS))
    found = [(diagnose(rules, history).suspects, wrong) for history, wrong in games]
    print(
        f"  one wrong answer: pointed out in {sum(wrong in rows for rows, wrong in found)} of"
        f" {len(games)} games, among {statistics.mean(len(rows) for rows, _ in found):.1f} of"
        f" {statistics.mean(len(history) for history, _ in games):.1f} rows on average"
    )


def peak_megabytes(work: Callable[[], object]) -> float:
    clear_caches()
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    print("Mastermind coach: CPU time, each call starting with no tables, book or cached advice")
    chance = Random(SEED)
    for name, rules in PRESETS.items():
        total, secrets = total_following_hints(rules), remaining_counts(rules, ())[0]
        print(f"{name}: {total} guesses over {secrets} secrets, {total / secrets:.4f}")
        report_slips(rules, chance)
        report_times(hard_questions(rules) + random_questions(rules, chance, RANDOM_GAMES), chance)

    print("every size with repeats, in and out of hard mode: the opening and a random game")
    questions = random_questions(LARGEST, chance, games=3)
    for pegs, colours, hard in product(SIZES["pegs"], SIZES["colours"], (False, True)):
        rules = Rules(pegs, colours, repeats=True, rows=12, hard=hard)
        questions += [(rules, ()), *random_questions(rules, chance, games=1)]
    report_times(questions, chance)
    largest = [question for question in questions if question[0] == LARGEST]
    peak = max(peak_megabytes(partial(advise, *question)) for question in largest)
    print(f"  most memory allocated by a hint at six pegs and eight colours: {peak:.0f} MB")


if __name__ == "__main__":
    main()
