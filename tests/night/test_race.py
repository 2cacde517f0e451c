import pytest

from casino.refusal import IllegalMove
from tests.night.evening import Evening


@pytest.fixture
def evening():
    evening = Evening("Ada", "Bo", "Cy", "Di", "Ed")
    evening.start_race("ROYG")
    return evening


def test_fewer_guesses_win_then_the_sooner_finish_and_the_rest_share_last_place(evening):
    evening.guess("Ada", "BBBB", "RRRR", "ROYG")
    evening.now += 30
    evening.guess("Cy", "BBBB", "ROYG")
    evening.now += 0.1
    evening.guess("Bo", "BBBB", "ROYG")
    evening.guess("Ed", "ROYB")
    evening.close()
    assert evening.places() == [("Cy", 1, 4), ("Bo", 2, 3), ("Ada", 3, 2), ("Ed", 4, 1)]
    assert evening.screen.standings[0].detail.broke_after == 30
    assert [row.guess for row in evening.screen.stage.winning_rows] == ["BBBB", "ROYG"]
    assert len(evening.finished) == 4  # an untouched board is nobody's lost game


def test_nobody_sees_the_secret_or_a_colour_and_nothing_is_recorded_until_the_end(evening):
    evening.guess("Ada", *["BBPP"] * 10)
    evening.guess("Bo", "ROYG")
    assert evening.view("Ada").phase == "lost"
    assert "ROYG" not in repr((evening.view("Ada"), evening.view("Cy"), evening.screen))
    assert "BBPP" not in repr((evening.view("Cy"), evening.screen))
    assert evening.finished == []
    with pytest.raises(IllegalMove):
        evening.guess("Ada", "ROYG")

    evening.close()
    assert evening.view("Ada").own.game.revealed == evening.screen.stage.secret == "ROYG"


def test_the_race_ends_when_everyone_has_finished_late_guests_too():
    evening = Evening("Ada")
    evening.start_race("ROYG")
    evening.join("Bo")
    evening.guess("Ada", "ROYG")
    assert evening.window == "guesses"
    evening.guess("Bo", "ROYG")
    assert evening.view("Bo").phase == "over"


def test_a_removed_guest_comes_back_to_the_same_board_and_time(evening):
    evening.guess("Ada", "BBBB", "ROYG")
    evening.now += 30
    evening.guess("Bo", "BBBB", "ROYG")
    evening.remove("Ada")
    assert evening.view("Bo").own.place == 1
    evening.join("Al", was="Ada")
    assert (evening.view("Al").own.place, len(evening.view("Al").own.game.rows)) == (1, 2)
    assert evening.screen.standings[0].detail.broke_after == 0


def test_nobody_is_first_if_nobody_broke_the_code(evening):
    evening.guess("Ada", *["BBPP"] * 10)
    assert evening.screen.standings[0].detail.is_out_of_rows
    evening.close()
    assert evening.screen.result.podium == ()
    assert (evening.view("Ada").placing.shown_place, evening.view("Ada").points) == (None, 1)
