"""The order and pace of the finale, and the truth of its titles."""

from itertools import pairwise
from random import Random

import pytest

from casino.night import finale, programme
from casino.night.standings import overall_places, places_by_most, points_for
from casino.night.state import Guest, Night, Placing
from scripts.bench.suspense import Party

KINDS = {1: "blackjack", 2: "duel", 3: "quiz", 4: "mastermind", 5: "blackjack"}


def a_finale(count, seed):
    """After five events with random scores, some of them equal, and some guests missing."""
    random, rows = Random(seed), {guest: [] for guest in range(1, count + 1)}
    for event in KINDS:
        scores = {one: random.randrange(2 * count) for one in rows if random.random() < 0.9}
        places = places_by_most(scores)
        for guest, points in points_for(places, weight=1).items():
            rows[guest].append(Placing(event, guest, places[guest], points, scores[guest]))
    guests = [Guest(one, one, str(one), None, placings=tuple(rows[one])) for one in rows]
    final = overall_places(guests)
    guests = [Guest(**vars(guest) | {"final_place": final.get(guest.id)}) for guest in guests]
    return finale.arranged(Night((0,), None, played=5, kinds_played=KINDS), tuple(guests))


@pytest.mark.parametrize(("count", "longest"), [(2, 12), (9, 30), (100, 55), (200, 70)])
def test_everyone_is_called_from_last_to_first_and_the_top_three_slowly(count, longest):
    night, guests = a_finale(count, seed=1)
    listed = finale.last_to_first(guests)
    assert len(listed) == count
    for worse, better in pairwise(listed):
        assert 0 < worse.at <= better.at
        if better.place <= 3 and better.place != worse.place:
            assert better.at - worse.at >= 3
    assert listed[-1].at == night.crowned_at <= longest


def test_every_title_is_true():
    seen = set()
    for seed in range(60):
        _, guests = a_finale(2 + seed % 8, seed)
        for guest in guests:
            seen.add(guest.title.key)
            assert is_true(guest, guests), (seed, guest)
    assert len(seen) >= 10


def is_true(guest, guests):
    (key, kind, times), own = guest.title, {row.event: row.place for row in guest.placings}
    rows = [row for one in guests for row in one.placings]

    def standing(after):
        def total(one):
            return sum(row.points for row in one.placings if row.event <= after)

        return 1 + sum(total(other) > total(guest) for other in guests)

    def is_in_top_half(event):
        return event in own and 2 * own[event] <= sum(row.event == event for row in rows)

    winners = [row for one in guests if one.final_place == 1 for row in one.placings]
    return {
        "unbeaten": list(own.values()) == [1] * 5,
        "champion": any(KINDS[event] == kind and own[event] == 1 for event in own),
        "comeback": any(standing(event) - standing(5) == times for event in own),
        "pacesetter": any(standing(event) == 1 for event in range(1, 5)),
        "giant-slayer": any(own.get(row.event, row.place) < row.place for row in winners),
        "podium-regular": sum(place <= 3 for place in own.values()) >= times,
        "strong-finish": is_in_top_half(5),
        "flying-start": is_in_top_half(1),
        "star": any(KINDS[event] == kind and is_in_top_half(event) for event in own),
        "ever-present": len(own) == 5,
        "good-sport": bool(own),
        "good-company": True,
    }[key]


def test_the_simulations_guests_play_a_whole_programme_whose_last_event_alone_is_doubled():
    events = programme.WITH_BETTING[30]
    results = Party(4, seed=0).play(events).evening.results.values()
    assert [result.kind for result in results] == [event.kind for event in events]
    fewest = [result.placings[-1].points for result in results]
    assert fewest == [1] * (len(events) - 1) + [2]
