from casino.standings import places


def test_equal_scores_share_a_place_and_the_next_is_skipped():
    placed = places({"Di": 9, "Bo": 5, "Cy": 5, "Ada": 2})
    assert list(placed.items()) == [("Ada", 1), ("Bo", 2), ("Cy", 2), ("Di", 4)]


def test_a_later_part_of_a_score_breaks_a_tie():
    assert places({"Ada": (-3, 8.5), "Bo": (-3, 7.0), "Cy": (-2, 1.0)}) == {
        "Bo": 1,
        "Ada": 2,
        "Cy": 3,
    }


def test_those_who_are_not_listed_still_count():
    assert places({"Ada": 4}, ahead=30) == {"Ada": 31}
