"""The answer to a quiz's question or a sprint's puzzle, worked out from what a page shows."""

from itertools import product

from casino.blackjack import coach
from casino.blackjack.rules import CLASSIC, Move
from casino.blackjack.training.deck import Question
from casino.mastermind import rules as codes
from casino.mastermind.feedback import Row, could_be_secret


def question_on(page, rules=CLASSIC):
    cards = page.all("data-card", page.soup.select_one("[data-hand]"))
    upcard = page.all("data-card", page.soup.select_one("[data-dealer]"))[0]
    moves = tuple(Move(field["value"]) for field in page.soup.select("input[name=move]"))
    return Question(rules, tuple(cards), upcard, moves)


def right_move(page, rules=CLASSIC):
    return coach.chart_move(question_on(page, rules).position).value


def wrong_move(page, rules=CLASSIC):
    return "stand" if right_move(page, rules) == "hit" else "hit"


def rows_on(page):
    rows = page.soup.select("[data-guess]")
    return tuple(Row(r["data-guess"], int(r["data-black"]), int(r["data-white"])) for r in rows)


def right_code(page):
    rows = rows_on(page)
    rules = {3: codes.EASY, 4: codes.CLASSIC, 5: codes.SUPER}[rows[0].holes]
    every_code = map("".join, product(rules.letters, repeat=rules.pegs))
    (code,) = (code for code in every_code if could_be_secret(rules, rows, code))
    return code


def wrong_code(page):
    return rows_on(page)[0].guess


# For each game: its move, that move's field, and a right and a wrong value for it.
REPLIES = {
    "quiz": ("answer", "move", right_move, wrong_move),
    "puzzles": ("guess", "guess", right_code, wrong_code),
}
