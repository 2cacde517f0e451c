"""The duel's rules: who meets whom, and who wins."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from casino.mastermind.rules import CLASSIC
from casino.mastermind.solver import advise
from casino.night.events.duel import rounds
from tests.night.evening import Evening

CODE, MISS = "PYGO", "BBPP"


class Duels(Evening):
    def __init__(self, *names, count=1, seed=0):
        super().__init__(*names, seed=seed)
        self.start("duel", rounds.Duel(CLASSIC, count, 120))

    def set_codes(self, *names):
        for name in names or self.players:
            part = rounds.set_code(self.night, self.guest(name).part, CODE)
            self.move(name, lambda guest, part=part: (self.night.state, part))

    def guess(self, name, *codes):
        for code in codes:
            part = rounds.guess(self.night, self.guest(name).part, code, self.now)
            self.move(name, lambda guest, part=part: (self.night.state, part))

    def break_in(self, **guesses):
        """Eleven is a full board of misses."""
        for name, count in guesses.items():
            secret = self.guest(name).part.attack.game.secret
            self.guess(name, *([MISS] * (count - 1) + [secret])[: CLASSIC.rows])
            self.now += 1

    def rival(self, name):
        attack = self.guest(name).part.attack
        return attack and next(guest.name for guest in self.guests if guest.id == attack.rival)

    def table(self):
        return [(row.person.name, row.place, row.score) for row in self.screen.standings]


@pytest.mark.parametrize(
    ("ada", "bo", "table"),
    [
        (4, 3, [("Bo", 1, 2), ("Ada", 2, 0)]),
        (4, 4, [("Ada", 1, 1), ("Bo", 1, 1)]),
        (10, 11, [("Ada", 1, 2), ("Bo", 2, 0)]),
        (11, 11, [("Ada", 1, 0), ("Bo", 1, 0)]),
    ],
)
def test_fewer_guesses_wins_and_time_breaks_no_tie(ada, bo, table):
    duels = Duels("Ada", "Bo")
    duels.set_codes()
    duels.break_in(Ada=ada, Bo=bo)
    assert (duels.window, duels.table()) == (None, table)
    assert bool(duels.screen.result.podium) == (ada < 11)
    assert [len(game.rows) for _, game in duels.finished] == [min(ada, 10), min(bo, 10)]


def test_in_a_ring_each_is_measured_against_whoever_broke_their_code():
    duels = Duels("Ada", "Bo", "Cy", count=2)
    duels.set_codes()
    second = duels.rival("Ada")
    third = duels.rival(second)
    assert duels.rival(third) == "Ada"
    duels.break_in(**{"Ada": 3, second: 5, third: 4})
    assert duels.table() == [("Ada", 1, 2), (third, 2, 2), (second, 3, 0)]
    duels.close()
    duels.set_codes()
    assert duels.rival("Ada") == third


def test_in_a_ring_both_neighbours_of_one_who_leaves_win_by_breaking_their_codes():
    duels = Duels("Ada", "Bo", "Cy")
    duels.set_codes()
    leaver = duels.rival("Ada")
    chaser = duels.rival(leaver)
    duels.leave(leaver)
    duels.break_in(**{"Ada": 5, chaser: 3})
    assert duels.table() == [(chaser, 1, 2), ("Ada", 2, 2), (leaver, 3, 0)]
    assert sorted(side.points for side in duels.screen.stage.matches[0].sides) == [0, 2, 2]


def test_the_first_pairs_are_random_and_then_winners_meet_winners():
    first_rivals = set()
    for seed in range(12):
        duels = Duels("Ada", "Bo", "Cy", "Di", count=2, seed=seed)
        duels.set_codes()
        loser = duels.rival("Ada")
        winner, other = (name for name in ("Bo", "Cy", "Di") if name != loser)
        duels.break_in(**{"Ada": 2, loser: 3, winner: 5, other: 6})
        duels.close()
        duels.set_codes()
        assert duels.rival("Ada") == winner
        first_rivals.add(loser)
    assert first_rivals == {"Bo", "Cy", "Di"}


def every_pairing(guests):
    if not guests:
        yield ()
    for size in (1, 2) if len(guests) % 2 else (1,):
        for others in combinations(guests[1:], size):
            rest = [guest for guest in guests[1:] if guest not in others]
            yield from (((guests[0], *others), *more) for more in every_pairing(rest))


def repeats(pairing, faced):
    return sum(faced[one, other] for ring in pairing for one in ring for other in ring)


@pytest.mark.parametrize("count", [*range(2, 10), 20, 21, 199, 200])
def test_no_pair_meets_again_while_another_pairing_is_possible(count):
    random, faced, guests = Random(count), Counter(), list(range(count))
    for _ in range(7):
        guests.sort(key=lambda guest: guest + random.random() * 3)
        pairing = rounds.rings(guests, faced)
        assert sorted(guest for ring in pairing for guest in ring) == sorted(guests)
        assert sum(len(ring) == 3 for ring in pairing) == count % 2
        fewest = min(repeats(one, faced) for one in every_pairing(guests)) if count < 10 else 0
        assert repeats(pairing, faced) == fewest
        faced.update((ring[at - 1], guest) for ring in pairing for at, guest in enumerate(ring))


def test_a_present_guest_gets_a_random_code_and_one_who_is_away_gets_no_rival():
    duels = Duels("Ada", "Bo", "Cy", count=2)
    duels.set_codes("Ada", "Bo")
    duels.chance.secrets.append("PBGY")
    duels.close()
    assert duels.view("Cy").own.code == "PBGY"
    duels.break_in(Ada=3, Bo=3)
    duels.close()
    duels.close()
    duels.set_codes("Ada", "Bo")
    assert [duels.rival(name) for name in ("Ada", "Bo", "Cy")] == ["Bo", "Ada", None]


def test_a_round_that_was_sat_out_counts_as_a_code_that_was_not_broken():
    duels = Duels("Ada", "Bo", count=2)
    duels.set_codes()
    duels.join("Cy")
    duels.break_in(Ada=9, Bo=8)
    duels.close()
    duels.set_codes()
    duels.break_in(Ada=11, Bo=11, Cy=11)
    assert [row.detail.guesses for row in duels.screen.standings] == [19, 20, 22]


def test_a_deserted_duel_runs_out_and_keeps_its_points():
    duels = Duels("Ada", "Bo", count=3)
    duels.set_codes()
    duels.break_in(Ada=1, Bo=2)
    duels.close()
    for name in ("Ada", "Bo"):
        duels.leave(name)
    while duels.window:
        assert duels.window == rounds.CODES
        duels.close()
    assert duels.table() == [("Ada", 1, 2), ("Bo", 2, 0)]


@pytest.mark.parametrize(("behind", "points"), [(-1, 2), (0, 1), (1, 0)])
def test_alone_the_guesses_to_beat_are_the_solvers(behind, points):
    duels = Duels("Ada")
    duels.set_codes()
    rows = duels.night.state.solver.game.rows
    assert [row.guess for row in rows] == [
        advise(CLASSIC, rows[:n]).guess for n in range(len(rows))
    ]
    duels.break_in(Ada=len(rows) + behind)
    assert duels.table() == [("Ada", 1, points)]


@pytest.mark.slow
def test_two_hundred_guests_play_three_rounds():
    random, duels = Random(0), Duels(*(f"Guest {number}" for number in range(200)), count=3)
    for number in range(3):
        if number:
            duels.close()
        duels.set_codes()
        assert len(duels.screen.stage.matches) == 100
        duels.break_in(**{name: random.randint(1, 3) for name in duels.players})
    assert sum(points for *_, points in duels.table()) == 3 * 100 * rounds.FOR_A_WIN
    assert all(len({one.rival for one in guest.part.outcomes}) == 3 for guest in duels.guests)
