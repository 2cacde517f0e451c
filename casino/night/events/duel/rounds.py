"""A duel's rounds: setting a code, meeting a rival, and who has won."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations, count, permutations
from math import inf
from typing import NamedTuple

from casino.mastermind import game as games
from casino.mastermind.codes import check_secret
from casino.mastermind.game import Game
from casino.mastermind.game import Phase as GamePhase
from casino.mastermind.rules import Code, Rules
from casino.mastermind.solver.advice import guess_to_beat
from casino.night.kind import Chance
from casino.night.state import Guests, Night
from casino.refusal import IllegalMove

CODES, GUESSES, VERDICTS = "codes", "guesses", "verdicts"  # the kinds of window
SOLVER = 0  # stands in the place of a guest's id
FOR_A_WIN, FOR_A_DRAW = 2, 1  # duel points
MOST_SEARCHES, MOST_STEPS = 8, 5000  # for new pairs, as they are made during a move

Ring = tuple[int, ...]  # two or three guests, each of whom breaks the next one's code


class NotNow(Enum):
    CODES_ARE_SET = auto()
    NO_RIVAL = auto()


@dataclass(frozen=True)
class Attack:
    """One guest's guesses at their rival's code."""

    rival: int
    chaser: int  # who is after the guest's own code, and is the rival too except in a ring of three
    game: Game
    times: tuple[float, ...] = ()  # of the guesses
    is_walkover: bool = False  # the rival left with their own board unfinished

    @property
    def is_broken(self) -> bool:
        return self.game.phase is GamePhase.WON

    @property
    def is_done(self) -> bool:
        return self.game.phase is not GamePhase.PLAY

    @property
    def cost(self) -> int:
        """A code that is not broken counts as one more guess than the board has rows."""
        return len(self.game.rows) if self.is_broken else self.game.rules.rows + 1


class Outcome(NamedTuple):
    """Of one round, for one guest."""

    round: int
    rival: int
    cost: int
    points: int


@dataclass(frozen=True)
class Duellist:
    code: Code | None = None  # their own in this round
    attack: Attack | None = None  # None until they are paired
    outcomes: tuple[Outcome, ...] = ()


@dataclass(frozen=True)
class Duel:
    rules: Rules
    rounds: int
    seconds: int  # for breaking each code
    round: int = 0
    settled: int = 0  # rounds settled so far
    has_verdicts: bool = False  # a round has just been settled, and its verdicts are on show
    paired_at: float = 0
    solver: Attack | None = None  # played out in advance, against a guest who is alone
    toughest: Attack | None = None  # on the code that has held out longest


class Tally(NamedTuple):
    points: int
    guesses: int

    @property
    def merit(self) -> tuple[int, int]:
        return self.points, -self.guesses


def tally(duel: Duel, duellist: Duellist, rounds: int) -> Tally:
    """After so many rounds. One that they sat out costs as much as a code that they never broke."""
    played = [one for one in duellist.outcomes if one.round <= rounds]
    guesses = sum(one.cost for one in played) + (rounds - len(played)) * (duel.rules.rows + 1)
    return Tally(sum(one.points for one in played), guesses)


def check_may_set(night: Night[Duel], duellist: Duellist) -> None:
    if duellist.code or not night.is_open_for(CODES):
        raise IllegalMove(NotNow.CODES_ARE_SET)


def set_code(night: Night[Duel], duellist: Duellist, code: Code) -> Duellist:
    check_may_set(night, duellist)
    check_secret(night.state.rules, code)
    return replace(duellist, code=code)


def attack_in_play(night: Night[Duel], duellist: Duellist) -> Attack:
    if duellist.attack is None:
        raise IllegalMove(NotNow.NO_RIVAL)
    if duellist.attack.is_done or not night.is_open_for(GUESSES):
        raise IllegalMove(games.Illegal.GAME_OVER)
    return duellist.attack


def guess(night: Night[Duel], duellist: Duellist, code: Code, now: float) -> Duellist:
    attack = attack_in_play(night, duellist)
    game = games.guess(attack.game, code)
    return replace(duellist, attack=replace(attack, game=game, times=(*attack.times, now)))


def pair(duel: Duel, present: Guests[Duellist], chance: Chance) -> tuple[Duel, dict[int, Duellist]]:
    """Anyone who has set no code gets a random one."""
    parts = {guest.id: guest.part for guest in present}
    codes = {guest: part.code or chance.secret(duel.rules) for guest, part in parts.items()}
    if len(parts) == 1:
        codes[SOLVER] = chance.secret(duel.rules)
    order = chance.source.sample(list(parts), len(parts))
    order.sort(key=lambda guest: tally(duel, parts[guest], duel.settled).merit, reverse=True)
    faced = Counter((guest, one.rival) for guest in parts for one in parts[guest].outcomes)
    attacks = {
        guest: Attack(rival, chaser, Game(duel.rules, codes[rival]))
        for ring in ([(*parts, SOLVER)] if SOLVER in codes else rings(order, faced))
        for chaser, guest, rival in _each_with_neighbours(ring)
    }
    solver = _played_by_the_solver(attacks[SOLVER]) if SOLVER in attacks else None
    paired = {one: Duellist(codes[one], attacks[one], part.outcomes) for one, part in parts.items()}
    return replace(duel, solver=solver), paired


def rings(order: Sequence[int], faced: Counter[tuple[int, int]]) -> tuple[Ring, ...]:
    """Neighbours in `order` are paired, unless another pairing brings fewer together again.

    `faced` counts how often each guest has been given each other's code. The search is complete
    for a party. In a crowd it is cut short, and begun again with those who met twice going first.
    """
    rank = {guest: place for place, guest in enumerate(order)}
    best: tuple[Ring, ...] = ()
    fewest = inf

    def meetings(ring: Ring) -> int:
        return sum(faced[two] for two in permutations(ring, 2))

    def choices(first: int, *others: int) -> Iterator[Ring]:
        """A ring of three is put off for as long as it can be."""
        nearest = sorted(others, key=lambda other: abs(rank[other] - rank[first]))
        if len(others) != 2:
            yield from sorted(((first, other) for other in nearest), key=meetings)
        for two in () if len(others) % 2 else combinations(nearest, 2):
            # Three who have met before go round the other way.
            yield first, *sorted(two, key=lambda other: faced[first, other])

    def search(left: list[int], made: tuple[Ring, ...], repeats: int, steps: Iterator[int]) -> None:
        nonlocal best, fewest
        if not left:
            best, fewest = made, repeats
            return
        for ring in choices(*left):
            if repeats >= fewest or next(steps) > MOST_STEPS:
                return
            if (with_it := repeats + meetings(ring)) < fewest:
                search([one for one in left if one not in ring], (*made, ring), with_it, steps)

    queue = list(order)
    for _ in range(MOST_SEARCHES):
        search(queue, (), 0, count())
        met_twice = {guest for ring in best if meetings(ring) for guest in ring}
        queue.sort(key=lambda guest: guest not in met_twice)
    return best


def settle(duel: Duel, guests: Guests[Duellist]) -> tuple[Duel, dict[int, Duellist]]:
    """One who has left breaks no code, and whoever breaks theirs has won, in a ring too."""
    attacks = attacks_of(duel, guests)
    gone = {guest.id for guest in guests if not guest.is_seated}
    walked_out = {guest for guest in attacks if guest in gone and not attacks[guest].is_done}
    parts = {}
    for guest in guests:
        if own := guest.part.attack:
            own = replace(own, is_walkover=own.rival in walked_out)
            outcome = Outcome(duel.round, own.rival, own.cost, points_for(own, attacks))
            parts[guest.id] = Duellist(guest.part.code, own, (*guest.part.outcomes, outcome))
    tried = [attack for attack in (duel.toughest, *attacks.values()) if attack and attack.game.rows]
    toughest = max(tried, key=lambda one: (len(one.game.rows), one.cost), default=None)
    return replace(duel, settled=duel.round, has_verdicts=True, toughest=toughest), parts


def attacks_of(duel: Duel, guests: Guests[Duellist]) -> dict[int, Attack]:
    """By who makes them."""
    attacks = {guest.id: guest.part.attack for guest in guests if guest.part.attack}
    return attacks | {SOLVER: duel.solver} if duel.solver else attacks


def points_for(own: Attack, attacks: Mapping[int, Attack]) -> int:
    chaser = attacks.get(own.chaser)  # Its row may be damaged.
    held = chaser.cost if chaser and not own.is_walkover else inf
    if not own.is_broken or own.cost > held:
        return 0
    return FOR_A_WIN if own.cost < held else FOR_A_DRAW


def _each_with_neighbours(ring: Ring) -> Iterator[tuple[int, int, int]]:
    return ((ring[at - 1], guest, ring[(at + 1) % len(ring)]) for at, guest in enumerate(ring))


def _played_by_the_solver(attack: Attack) -> Attack:
    game = attack.game
    while game.phase is GamePhase.PLAY:
        game = games.guess(game, guess_to_beat(game.rules, game.rows))
    return replace(attack, game=game)
