import pytest

from casino.night.people import Person
from casino.web.nights import text
from casino.web.nights.events.blackjack import text as blackjack_text


def test_ordinals(app):
    places = (1, 2, 3, 4, 11, 12, 13, 21, 102, 111)
    with app.test_request_context():
        written = " ".join(map(text.place, places))
    assert written == "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th"


def test_the_clock_rounds_up():
    assert [text.on_the_clock(left) for left in (0, 0.2, 59.5, 65)] == ["0", "1", "1:00", "1:05"]


@pytest.mark.parametrize(
    ("largest", "offered"), [(500, [10, 50, 100, 250, 500]), (100, [10, 50, 100]), (12, [10, 12])]
)
def test_one_tap_bets_end_with_the_largest_allowed(largest, offered):
    assert list(blackjack_text.one_tap_bets(largest * 100)) == [
        dollars * 100 for dollars in offered
    ]


@pytest.mark.parametrize(
    ("names", "shown"), [(["Ada"] * 5, 5), (["Ada"] * 6, 3), (["x" * 24] * 2, 1)]
)
def test_names_leave_room_to_count_the_rest(names, shown):
    assert text.names_that_fit([Person(1, name) for name in names], 30) == shown
