import pytest

from casino.blackjack.count_chart import count_chart
from casino.blackjack.count_practice import CountedBet, CountedMove, ShoeLog
from casino.blackjack.legal import INSURANCE_ANSWERS
from casino.blackjack.rules import PRESETS, VEGAS, Move
from casino.blackjack.shoe_grades import grade_shoe
from casino.blackjack.training.hi_lo import true_count

HIT_OR_STAND = (Move.HIT, Move.STAND)


def bets(*at_counts):
    return tuple(CountedBet(bet, count * 2, 104) for bet, count in at_counts)


@pytest.mark.parametrize(("table", "is_right"), [("vegas", True), ("six-five", False)])
def test_a_raise_at_plus_two_is_right_only_where_the_table_has_turned(table, is_right):
    shoe = grade_shoe(ShoeLog(bets((100, 0), (100, -1), (400, 2))), count_chart(PRESETS[table]))
    assert [graded.is_right for graded in shoe.bets] == [True, True, is_right]


@pytest.mark.parametrize(("running", "cards", "shown"), [(9, 235, 1.9), (3, 80, 1.9), (9, 234, 2)])
def test_a_count_just_under_a_raise_is_shown_and_graded_as_under_it(running, cards, shown):
    log = ShoeLog((*bets((100, 0)), CountedBet(100, running, cards)))
    graded = grade_shoe(log, count_chart(PRESETS["european"])).bets[-1]
    assert graded.true_count == true_count(running, cards) == shown
    assert graded.is_right == (shown < 2)


def test_bets_are_judged_against_the_players_usual_one():
    log = ShoeLog(bets((500, 0), (500, -3), (100, -5), (900, 0), (500, 1), (900, 3)))
    shoe = grade_shoe(log, count_chart(VEGAS))
    assert [graded.is_right for graded in shoe.bets] == [True, True, True, False, False, True]
    assert (shoe.mean_bet(favourable=True), shoe.mean_bet(favourable=False)) == (700, 500)
    assert [band[:4] for band in shoe.bands] == [
        (3, 1, 900, 3000),
        (1, 1, 500, 1000),
        (0, 2, 700, 500),
        (-2, 2, 300, 500),
    ]


@pytest.mark.parametrize(
    ("made", "grades"),
    [
        (CountedMove((10, 2), 3, HIT_OR_STAND, Move.STAND, 2.0), [True]),
        (CountedMove((10, 2), 3, HIT_OR_STAND, Move.HIT, 2.0), [False]),
        (CountedMove((10, 2), 3, HIT_OR_STAND, Move.STAND, 1.9), [False]),
        (CountedMove((10, 2), 3, HIT_OR_STAND, Move.HIT, 1.9), []),
        (CountedMove((10, 3), 2, HIT_OR_STAND, Move.HIT, -1.5), [True]),
        (CountedMove((10, 3), 2, HIT_OR_STAND, Move.STAND, -1.5), [True]),
        (CountedMove((10, 3), 2, HIT_OR_STAND, Move.STAND, -2.0), [False]),
        (CountedMove((10, 9), 1, INSURANCE_ANSWERS, Move.DECLINE, 3.4), [False]),
        (CountedMove((10, 9), 5, HIT_OR_STAND, Move.HIT, 9.0), []),
    ],
)
def test_a_play_is_graded_where_the_count_or_the_player_leaves_the_chart(made, grades):
    shoe = grade_shoe(ShoeLog(bets((100, 0)), moves=(made,)), count_chart(VEGAS))
    assert [graded.is_right for graded in shoe.plays] == grades
