from dataclasses import replace

import pytest

from casino.mastermind import game as games
from casino.mastermind import solo
from casino.mastermind.feedback import score
from casino.mastermind.game import Game
from casino.mastermind.rules import CLASSIC
from casino.mastermind.solo import Farewell, Notes, Solo

FRESH = Game(CLASSIC, "ROYG")
BEGUN = games.guess(FRESH, "BBBB")
NEXT = Game(CLASSIC, "PBGY")
PUZZLE = games.puzzle(CLASSIC, "ROYG", (score("ROYG", "BPRO"),))


def test_each_move_is_a_turn_and_only_the_last_ends_the_game():
    sitting, ended = solo.advance(Solo(), BEGUN)
    assert (sitting.turn, sitting.played, ended) == (1, 0, None)
    won = games.guess(BEGUN, "ROYG")
    sitting, ended = solo.advance(sitting, won)
    assert (sitting.turn, sitting.played, sitting.won, ended) == (2, 1, 1, won)


@pytest.mark.parametrize("game", [BEGUN, replace(FRESH, challenge="abc")])
def test_starting_again_forfeits_a_game_under_way_and_shows_its_secret_once(game):
    sitting, ended = solo.start(Solo(game=game), NEXT)
    assert (sitting.game, sitting.played, sitting.given_up) == (NEXT, 1, "ROYG")
    assert ended == games.give_up(game)
    assert solo.advance(sitting, games.guess(NEXT, "RRRR")).solo.given_up is None


@pytest.mark.parametrize("game", [None, FRESH, PUZZLE, games.give_up(BEGUN)])
def test_any_other_board_is_swapped_at_no_loss(game):
    assert solo.start(Solo(game=game), NEXT) == (Solo(turn=1, game=NEXT, started_at=1), None)


def test_leaving_sums_the_sitting_up():
    sitting, ended = solo.leave(Solo(turn=7, game=BEGUN, played=2, won=1))
    assert sitting == Solo(
        turn=8, started_at=8, farewell=Farewell(played=3, won=1, given_up="ROYG")
    )
    assert ended.gave_up


def test_a_puzzle_counts_in_the_sitting_and_goes_to_the_record():
    sitting, ended = solo.advance(Solo(game=PUZZLE), games.guess(PUZZLE, "ROYG"))
    assert (sitting.won, ended) == (1, sitting.game)


def test_notes_last_until_the_next_game_and_held_pegs_carry_over():
    notes = Notes(held=(1, 4), crossed_out="B", certain="R").after_playing("RPPG")
    assert notes == Notes(("R", "", "", "G"), (1, 4), "B", "R")
    sitting = solo.advance(solo.advance(Solo(), BEGUN, notes).solo, BEGUN).solo
    assert sitting.notes == notes
    assert solo.start(sitting, NEXT).solo.notes == Notes()
