from datetime import date, timedelta
from random import Random

import pytest

from casino.mastermind import challenge as challenges
from casino.mastermind.challenge import DAILY_VARIANTS, Challenge, Daily, Illegal
from casino.mastermind.proofs import effort, prove
from casino.mastermind.rules import CLASSIC
from casino.mastermind.solo import Solo
from casino.refusal import BadInput, IllegalMove

DAY = date(2027, 3, 14)
SETTER, FRIEND = 1, 2
CHALLENGE = Challenge("abc", SETTER, CLASSIC, "ROYG")


def test_a_daily_id_is_read_back_and_the_classic_one_is_as_released():
    dailies = [Daily(DAY, variant) for variant in DAILY_VARIANTS]
    dailies += [daily.played_late for daily in dailies]
    assert [challenges.daily_of(daily.id) for daily in dailies] == dailies
    assert dailies[0].id == "daily-2027-03-14"
    assert challenges.daily_of("3bfd73b23c76") is None


def test_dailies_are_numbered_by_day():
    assert [Daily(day).number for day in (date(2025, 1, 1), date(2026, 1, 1))] == [1, 366]


def test_only_three_presets_and_the_puzzle_are_daily():
    for variant in ("super", "puzzle"):
        assert challenges.parse_daily(DAY, {"variant": variant}) == Daily(DAY, variant)
    for fields in ({"variant": "easy"}, {"hard": "yes"}):
        with pytest.raises(BadInput):
            challenges.parse_daily(DAY, fields)


def test_the_daily_puzzle_takes_more_work_each_day_of_the_week():
    week = [Daily(DAY + timedelta(days=days), "puzzle") for days in range(1, 8)]
    puzzles = [challenges.daily_puzzle(daily, Random(1)) for daily in week]
    efforts = [effort(prove(puzzle.rules, puzzle.given)) for puzzle in puzzles]
    assert week[0].day.strftime("%A") == "Monday"
    assert efforts == sorted(set(efforts))


def test_beginning_puts_the_code_on_the_board():
    sitting = challenges.begin(CHALLENGE, FRIEND, False, Solo()).solo
    assert (sitting.game.secret, challenges.is_on_the_board("abc", sitting)) == ("ROYG", True)
    assert not challenges.is_ranked(sitting.game)


@pytest.mark.parametrize(
    ("challenge", "player", "has_tried", "reason"),
    [
        (CHALLENGE, SETTER, False, Illegal.OWN_CHALLENGE),
        (CHALLENGE, FRIEND, True, Illegal.ALREADY_TRIED),
    ],
)
def test_who_may_not_begin(challenge, player, has_tried, reason):
    with pytest.raises(IllegalMove) as refusal:
        challenges.begin(challenge, player, has_tried, Solo())
    assert refusal.value.reason is reason
