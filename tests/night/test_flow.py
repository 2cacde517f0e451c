from collections import defaultdict
from random import Random

import pytest

from casino.blackjack.rules import PRESETS
from casino.blackjack.transcript import replay
from casino.night import flow, windows
from casino.night.events.blackjack.state import SMALLEST_BET
from casino.night.standings import places_by_most, points_for
from casino.night.state import MOST_EVENTS, MOST_GUESTS
from casino.refusal import BadInput, IllegalMove
from tests.night.evening import Evening


def test_equal_results_share_a_place_and_each_guest_beaten_is_a_point():
    places = places_by_most({1: 50, 2: 70, 3: 50, 4: 0})
    assert places == {2: 1, 1: 2, 3: 2, 4: 4}
    assert points_for(places, weight=1) == {2: 4, 1: 2, 3: 2, 4: 1}


def test_a_pause_stops_the_clock_and_the_moves():
    evening = Evening("Ada")
    evening.start_blackjack(seconds=20)
    evening.night = windows.pause(evening.night, evening.now + 5)
    assert not evening.night.is_overdue(evening.now + 100)
    with pytest.raises(IllegalMove):
        evening.bet(Ada=10)

    evening.night = windows.resume(evening.night, evening.now + 100)
    assert not evening.night.is_overdue(evening.now + 115.9)
    assert evening.night.is_overdue(evening.now + 116)


def test_namesakes_are_numbered():
    evening = Evening("Sam", "sam", "S\u200bam")
    assert [guest.name for guest in evening.guests] == ["Sam", "sam 2", "S\u200bam 3"]


def test_a_removed_guest_may_come_back_under_another_name_with_their_points():
    evening = Evening("Rude", "Bo")
    evening.start_race("ROYG")
    evening.guess("Rude", "ROYG")
    evening.guess("Bo", "BBPP")
    evening.close()
    evening.remove("Rude")
    assert "Rude" not in repr(evening.screen)
    with pytest.raises(BadInput):
        evening.join("rude", was="Rude")
    evening.join("Kind", was="Rude")
    assert evening.view("Kind").points == 2


def test_finishing_plays_out_the_live_round_and_places_everyone_by_points():
    evening = Evening("Ada", "Bo", "Cy")
    evening.start_race("ROYG")
    evening.guess("Bo", "ROYG")
    evening.guess("Ada", "BBPP")
    evening.guess("Cy", "BBPP")
    evening.close()
    evening.start_blackjack()
    evening.chance.stack("10 10", "10 9", "10 6", dealer="10 9")
    evening.bet(Ada=10, Bo=10, Cy=10)
    evening.finish()
    assert evening.totals() == [
        ("Bo", 1, 5),
        ("Ada", 2, 4),
        ("Cy", 3, 2),
    ]
    assert (evening.view("Ada").final_place, len(evening.finished)) == (2, 6)
    with pytest.raises(IllegalMove):
        evening.join("Di")


def test_a_night_holds_only_so_many_guests_and_events():
    evening = Evening(*(f"Guest {number}" for number in range(MOST_GUESTS)))
    with pytest.raises(IllegalMove):
        evening.join("One more")

    evening = Evening("Ada")
    for _ in range(MOST_EVENTS):
        evening.start_race()
        evening.guess("Ada", "ROYG")
    with pytest.raises(IllegalMove):
        evening.start_race()


@pytest.mark.parametrize("seed", range(12))
def test_in_any_order_of_moves_chips_add_up_and_the_count_of_the_awaited_is_right(seed):
    random = Random(seed)
    evening = Evening("Ada", "Bo", "Cy", seed=seed)
    evening.start_blackjack(random.choice(list(PRESETS.values())), rounds=12)
    brought, nets = defaultdict(dict), defaultdict(dict)
    while evening.window:
        name = random.choice(evening.guests).name
        view, roll, neighbours = evening.view(name), random.random(), evening.guests
        before = evening.night.turn, {one.name: evening.view(one.name) for one in neighbours}
        if view.person is None:
            evening.join(name if view.presence == "left" else f"{name}+", was=name)
        elif roll < 0.08:
            evening.close()
        elif roll < 0.1:
            evening.join(f"Late {len(evening.guests)}")
        elif roll < 0.13:
            random.choice([evening.remove, evening.leave])(name)
        elif view.own.may_bet or view.phase == "play":
            if view.own.may_bet:
                evening.bet(**{name: random.randint(10, min(500, view.own.bankroll // 100))})
            else:
                evening.play(name, random.choice(view.own.round.moves))
            if evening.night.turn == before[0]:
                assert [one for one, old in before[1].items() if evening.view(one) != old] == [name]
        for guest in evening.guests:
            if round_ := guest.part and guest.part.round:
                brought[guest.id][guest.part.round_number] = round_.wagers[0].bankroll
                nets[guest.id][guest.part.round_number] = round_.seats[0].net
        if evening.window:
            awaited = sum(flow.is_awaited(evening.night, guest) for guest in evening.guests)
            assert evening.night.waiting == awaited

    assert evening.screen.standings
    for row in evening.screen.standings:
        own = [play.for_record for play in evening.plays if play.guest == row.person.id]
        assert all(replay(result.transcript)[-1].seats == (result.seat,) for result in own)
        stacks = list(brought[row.person.id].values())
        after = list(map(sum, zip(stacks, nets[row.person.id].values(), strict=True)))
        assert stacks[1:] == [max(chips, SMALLEST_BET) for chips in after[:-1]]
        assert row.score in (after[-1], max(after[-1], SMALLEST_BET))
