"""How often the guest who leads before the last event wins a 30-minute night.

Seeded guests play the real engines. Their skills are spread evenly, and a guest's skill is their
chance of thinking a move through: of knowing the chart, or of guessing a code that fits every row.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import Any

from casino.blackjack import coach, odds
from casino.blackjack.rules import CLASSIC, Move
from casino.blackjack.view import view_round
from casino.mastermind.game import Game
from casino.mastermind.rules import Code, parse_rules
from casino.mastermind.solver.space import position_after, space_of
from casino.money import DOLLAR
from casino.night import flow, programme
from casino.night.events import mastermind, puzzles, quiz, series
from casino.night.events.blackjack import table
from casino.night.events.blackjack.state import BETS
from casino.night.events.duel import rounds as duel
from casino.night.standings import overall_points
from casino.night.state import Guest, Planned
from casino.web.nights.events import PAGES
from scripts.bench import report
from tests.night.evening import Evening

NIGHTS = 200
PARTIES = (4, 9)
LEAST_SKILL, MOST_SKILL = 0.3, 0.9
USUAL_BETS = (50, 100, 250, 500)  # dollars
SECONDS_FOR_A_GUESS = (10, 25)
# The programme as it was when every event counted the same.
EARLIER = (
    Planned("quiz", {"rounds": "10"}),
    Planned("mastermind", {"seconds": "150"}),
    Planned("blackjack", {"rounds": "6"}),
    Planned("puzzles", {"rounds": "4"}),
    Planned("quiz", {"rounds": "10"}),
    Planned("mastermind", {"seconds": "210", "variant": "standard"}),
    Planned("blackjack", {"rounds": "8"}),
)


def main(nights: int = NIGHTS) -> None:
    print(f"The leader's share of wins in {nights} nights, with its standard error")
    report.row("programme", *(f"{guests} guests" for guests in PARTIES))
    earlier, today = (
        [[Party(guests, seed).play(events) for seed in range(nights)] for guests in PARTIES]
        for events in (EARLIER, programme.WITH_BETTING[30])
    )
    for name, parties, share in (
        ("earlier, single", earlier, Party.leaders_share_undoubled),
        ("today's, single", today, Party.leaders_share_undoubled),
        ("today's, doubled", today, Party.leaders_share),
    ):
        shares = ([share(party) for party in same_size] for same_size in parties)
        report.row(name, *(f"{mean(s):.0%} ± {stdev(s) / sqrt(nights):.0%}" for s in shares))
    print("  Target, doubled: 40% to 70%")


class Party:
    def __init__(self, guests: int, seed: int) -> None:
        step = (MOST_SKILL - LEAST_SKILL) / (guests - 1)
        self.skills = {str(number): LEAST_SKILL + number * step for number in range(guests)}
        self.evening: Any = Evening(*self.skills, seed=seed)
        self.random = Random(f"guests {seed}")

    def play(self, events: Sequence[Planned]) -> "Party":
        evening = self.evening
        evening.night = replace(evening.night, programme=tuple(events))
        for event in events:
            evening.night, _ = programme.take_next(evening.night)
            evening.start(event.kind, self._first_state(event))
            while evening.night.window:
                self._play_a_window()
        return self

    def leaders_share(self) -> float:
        return self._share_of(overall_points(self.evening.guests))

    def leaders_share_undoubled(self) -> float:
        """No guest here plays by the standings, so the same night serves."""
        guests, last = self.evening.guests, self.evening.night.played
        before, after = overall_points(guests, last), overall_points(guests)
        return self._share_of({guest: before[guest] + after[guest] for guest in after})

    def _share_of(self, totals: dict[int, int]) -> float:
        """Those who tie share the win."""
        before = overall_points(self.evening.guests, before_event=self.evening.night.played)
        winners = [guest for guest in totals if totals[guest] == max(totals.values())]
        return mean(before[guest] == max(before.values()) for guest in winners)

    def _first_state(self, event: Planned) -> object:
        pages, fields = PAGES[event.kind], event.fields
        count = int(fields.get("rounds", pages.usual_rounds))
        seconds = int(fields.get("seconds", pages.usual_seconds))
        if event.kind == "blackjack":
            return table.set_up(CLASSIC, count, seconds)
        if event.kind in ("quiz", "puzzles"):
            return series.Series(_questions(event.kind, count), seconds)
        rules = parse_rules(fields)
        if event.kind == "duel":
            return duel.Duel(rules, count, seconds)
        return mastermind.Race(rules, self.evening.chance.secret(rules), seconds)

    def _play_a_window(self) -> None:
        """Each guest plays from the window's start, until they are done or out of time."""
        evening = self.evening
        turn, opened_at, window = evening.night.turn, evening.now, evening.night.window
        for name, skill in self.skills.items():
            evening.now = opened_at
            while evening.night.turn == turn and flow.has_to_act(
                evening.night, evening.guest(name)
            ):
                evening.now += self._seconds_to_think(window.seconds)
                if evening.now > window.deadline:
                    break
                evening.move(name, partial(self._move, self.random.random() < skill))
        if evening.night.turn == turn:
            evening.now = window.closes_at
            evening.close()

    def _seconds_to_think(self, allowed: int) -> float:
        is_guessing = self.evening.window == mastermind.GUESSES
        return self.random.uniform(*(SECONDS_FOR_A_GUESS if is_guessing else (1, allowed / 4)))

    def _move(self, thinks: bool, guest: Guest) -> tuple[object, object]:
        night, now, part = self.evening.night, self.evening.now, guest.part
        if night.kind == "mastermind":
            return mastermind.guess(night, guest, self._guess(part, thinks), now)
        moves: dict[str, Callable[[], object]] = {
            "blackjack": lambda: self._at_the_table(guest, thinks),
            "duel": lambda: self._in_a_duel(guest, thinks),
            "quiz": lambda: quiz.answer(night, part, self._vote(thinks), now),
            "puzzles": lambda: puzzles.guess(
                night, part, self._guess(night.state.latest, thinks), now
            ),
        }
        return night.state, moves[night.kind]()

    def _at_the_table(self, guest: Guest, thinks: bool) -> object:
        """In the last round, whoever is not ahead bets everything."""
        night, stack = self.evening.night, guest.part
        if night.is_open_for(BETS):
            is_all_in = night.state.is_betting_on_the_finale and stack.place != 1
            wanted = stack.chips if is_all_in else self.random.choice(USUAL_BETS) * DOLLAR
            return table.bet(night, stack, min(wanted, stack.largest_bet(night.state)))
        position = odds.position_in(view_round(stack.round))
        hunch = Move.HIT if sum(position.hand) < self.random.randint(12, 17) else Move.STAND
        move = coach.chart_move(position) if thinks or hunch not in position.moves else hunch
        return table.play(stack, move, self.evening.chance.shoe)

    def _in_a_duel(self, guest: Guest, thinks: bool) -> object:
        night, part = self.evening.night, guest.part
        if night.is_open_for(duel.CODES):
            return duel.set_code(night, part, self.evening.chance.secret(night.state.rules))
        return duel.guess(night, part, self._guess(part.attack.game, thinks), self.evening.now)

    def _vote(self, thinks: bool) -> Move:
        solved = self.evening.night.state.latest
        return Move(solved.right if thinks else self.random.choice(solved.question.moves))

    def _guess(self, game: Game, thinks: bool) -> Code:
        """Without thought, it fits only the latest row."""
        fitting = position_after(game.rules, game.rows if thinks else game.rows[-1:])
        return space_of(game.rules).code_of(int(fitting[self.random.randrange(len(fitting))]))


@cache
def _questions(kind: str, count: int) -> tuple[Any, ...]:
    """They are slow to make, and a guest's skill here is the same at any of them."""
    if kind == "quiz":
        return quiz.choose_questions(CLASSIC, count, 0)
    sizes = enumerate(puzzles.sizes_for(count, None))
    return tuple(puzzles.puzzle_from(rules, seed) for seed, rules in sizes)
