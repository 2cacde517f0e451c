"""What a phone and the big screen may see of a duel. A board's colours would give its code away."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from casino.mastermind.feedback import Answer, History
from casino.mastermind.rules import Code, Rules
from casino.mastermind.view import GameView, view_game
from casino.night.events.duel.rounds import (
    GUESSES,
    SOLVER,
    Attack,
    Duel,
    Duellist,
    Outcome,
    attacks_of,
    points_for,
    tally,
)
from casino.night.people import Earlier, Person, person_of
from casino.night.state import Guest, Guests, Night
from casino.standings import places

FOR_THE_PAIRS = 6.0  # seconds in which the screen shows who faces whom
FOR_A_DECIDED_DUEL = 5.0  # before it turns to the next closest


@dataclass(frozen=True)
class OwnView:
    code: Code | None
    game: GameView | None  # against their rival's code
    points: int  # so far
    outcome: Outcome | None  # of this round, once it is settled
    has_next_round: bool


@dataclass(frozen=True)
class Side:
    """One guest's guesses, as others see them."""

    person: Person | None  # None for the solver
    answers: tuple[Answer, ...]
    is_broken: bool
    is_done: bool
    has_left: bool
    rows: History = ()  # the same with their colours, for those who may see them
    secret: Code | None = None
    points: int | None = None  # once their duel is decided

    @property
    def nearest(self) -> int:
        """How warm their best miss was."""
        misses = (one for one in self.answers if one.black < one.holes)
        return max((2 * one.black + one.white for one in misses), default=0)


class RivalsView(NamedTuple):
    rival: Person | None
    chaser: Side


@dataclass(frozen=True)
class Match:
    sides: tuple[Side, ...]  # each of whom breaks the next one's code
    shown_until: float | None  # None while it is undecided

    @property
    def closeness(self) -> list[int]:
        """It is close when even the one behind is near. A winning guess changes nothing."""
        return sorted(side.nearest for side in self.sides)


class Toughest(NamedTuple):
    owner: Person | None
    code: Code
    guesses: int
    is_broken: bool


@dataclass(frozen=True)
class DuelView:
    rules: Rules
    matches: tuple[Match, ...]  # in the order in which their guests came
    pairs_until: float
    fills_screen: bool
    toughest: Toughest | None  # once the event is over

    @property
    def closest_first(self) -> list[Match]:
        return sorted(self.matches, key=lambda match: match.closeness, reverse=True)

    def to_follow(self, now: float) -> list[Match]:
        """The closest duel that is still on, after any closer one has had its moment of victory."""
        closest = self.closest_first
        watched = [one for one in closest if one.shown_until is None or now < one.shown_until]
        undecided = [one for one in watched if one.shown_until is None]
        first = (watched or closest)[0]
        return [first] if first.shown_until is None else [first, *undecided[:1]]


class RowView(NamedTuple):
    guesses: int
    earlier: Earlier | None


def view_own(night: Night[Duel], duellist: Duellist) -> OwnView:
    duel, attack, game = night.state, duellist.attack, None
    if attack:
        # Running out of rows does not uncover the code, while the round is on.
        is_open = attack.is_broken or duel.has_verdicts
        game = replace(view_game(attack.game), revealed=attack.game.secret if is_open else None)
    outcome = next((one for one in duellist.outcomes if one.round == duel.round), None)
    points = tally(duel, duellist, duel.settled).points
    return OwnView(duellist.code, game, points, outcome, duel.round < duel.rounds)


def view_rivals(night: Night[Duel], guest: Guest[Duellist], others: Guests) -> RivalsView | None:
    if (own := guest.part.attack) is None:
        return None
    guests = (guest, *others)
    by_id = {one.id: one for one in guests}
    chasing = _attacks_so_far(night, guests).get(own.chaser)
    # The others' rows are read a moment later, and so may be of the next round.
    if chasing is None or (chasing.rival, chasing.game.secret) != (guest.id, guest.part.code):
        chasing = Attack(guest.id, guest.id, replace(own.game, rows=()))
    chaser = _side(own.chaser, chasing, by_id)
    if own.is_done or night.state.has_verdicts:
        chaser = replace(chaser, rows=chasing.game.rows, secret=guest.part.code)
    return RivalsView(_person(own.rival, by_id), chaser)


def view_stage(night: Night[Duel], guests: Guests[Duellist]) -> DuelView:
    duel, by_id, toughest = night.state, {guest.id: guest for guest in guests}, None
    if night.window is None and (attack := duel.toughest):
        owner, game = _person(attack.rival, by_id), attack.game
        toughest = Toughest(owner, game.secret, len(game.rows), attack.is_broken)
    matches = tuple(_match(duel, ring, by_id) for ring in _rings(_attacks_so_far(night, guests)))
    pairs_until = duel.paired_at + FOR_THE_PAIRS
    return DuelView(duel.rules, matches, pairs_until, night.is_open_for(GUESSES), toughest)


def view_rows(night: Night[Duel], guests: Guests[Duellist]) -> dict[int, RowView]:
    duel, earlier = night.state, {}
    if duel.has_verdicts:
        running = (guest for guest in guests if guest.is_in_the_running)
        before = {guest.id: tally(duel, guest.part, duel.settled - 1) for guest in running}
        placed = places({guest: (-one.points, one.guesses) for guest, one in before.items()})
        for row, (guest_id, place) in enumerate(placed.items()):
            earlier[guest_id] = Earlier(row, place, before[guest_id].points)
    return {
        guest.id: RowView(tally(duel, guest.part, duel.settled).guesses, earlier.get(guest.id))
        for guest in guests
    }


def _attacks_so_far(night: Night[Duel], guests: Guests[Duellist]) -> dict[int, Attack]:
    """The solver shows a row for each of its rival's, and the rest when they are done."""
    attacks, solver = attacks_of(night.state, guests), night.state.solver
    own = attacks.get(solver.rival) if solver else None
    if solver and own and not own.is_done and not night.state.has_verdicts:
        game = replace(solver.game, rows=solver.game.rows[: len(own.game.rows)])
        attacks[SOLVER] = replace(solver, game=game)
    return attacks


def _rings(attacks: dict[int, Attack]) -> Iterator[dict[int, Attack]]:
    left = dict(attacks)
    while left:
        ring, guest = {}, next(iter(left))
        while guest in left:
            ring[guest] = left.pop(guest)
            guest = ring[guest].rival
        yield ring


def _match(duel: Duel, ring: dict[int, Attack], by_id: dict[int, Guest]) -> Match:
    decided_at, sides = _decided_at(list(ring.values())), []
    for guest, attack in ring.items():
        side = _side(guest, attack, by_id)
        if attack.is_broken or duel.has_verdicts:
            side = replace(side, rows=attack.game.rows, secret=attack.game.secret)
        if decided_at is not None or duel.has_verdicts:
            side = replace(side, points=points_for(attack, ring))
        sides.append(side)
    return Match(tuple(sides), None if decided_at is None else decided_at + FOR_A_DECIDED_DUEL)


def _decided_at(attacks: list[Attack]) -> float | None:
    """That is when all but one are done, and that one has had as many guesses as any of them."""
    *others, last = sorted(attacks, key=lambda one: (not one.is_done, len(one.game.rows)))
    needed = max((len(one.game.rows) for one in others), default=0)
    if not all(one.is_done for one in others) or len(last.game.rows) < needed:
        return None
    return max((time for one in attacks for time in one.times[:needed]), default=0)


def _side(guest: int, attack: Attack, by_id: dict[int, Guest]) -> Side:
    answers = tuple(row.answer for row in attack.game.rows)
    has_left = guest in by_id and not by_id[guest].is_seated
    return Side(_person(guest, by_id), answers, attack.is_broken, attack.is_done, has_left)


def _person(guest: int, by_id: dict[int, Guest]) -> Person | None:
    if guest == SOLVER:
        return None
    return person_of(by_id[guest]) if guest in by_id else Person(guest, None)
