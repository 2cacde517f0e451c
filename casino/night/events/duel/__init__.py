"""The duel: everyone sets a code, and wins by breaking a rival's in fewer guesses than it takes."""

from dataclasses import replace

from casino.mastermind.rules import Rules
from casino.night.events import register
from casino.night.events.duel import rounds, view
from casino.night.events.duel.rounds import CODES, GUESSES, SOLVER, VERDICTS, Duel, Duellist
from casino.night.kind import Chance, EventKind, Phase, Progress, Score
from casino.night.reveal import Reveal, step_by_step
from casino.night.state import Change, Guest, Guests, Night, Play, with_parts
from casino.night.windows import with_window, without_window

# In seconds.
FOR_A_CODE = 30
FOR_THE_VERDICTS = 9
FOR_A_PEG = 0.6
FOR_THE_TOUGHEST_CODE = 4.0

Duellists = Guests[Duellist]


class CodeDuel(EventKind[Duel, Duellist]):
    name = "duel"
    state_type = Duel
    part_type = Duellist

    def enter(self, state: Duel) -> Duellist:
        return Duellist()

    def begin(self, night: Night[Duel], guests: Duellists, chance: Chance, now: float) -> Change:
        night, guests = _cleared(night, guests)
        night = replace(night, state=replace(night.state, round=night.state.round + 1))
        return Change(with_window(replace(night, revealed_at=None), CODES, FOR_A_CODE, now), guests)

    def close_window(
        self, night: Night[Duel], guests: Duellists, chance: Chance, now: float
    ) -> Change:
        duel = night.state
        present = tuple(guest for guest in guests if guest.is_here and not guest.is_away)
        if night.is_open_for(CODES) and present:
            duel, parts = rounds.pair(duel, present, chance)
            night = replace(night, state=replace(duel, paired_at=now))
            night = with_window(night, GUESSES, duel.seconds, now, crowd=len(present))
            return Change(night, with_parts(guests, parts))
        if duel.round == duel.rounds:
            return self.end(night, guests, chance, now)
        if not night.is_open_for(GUESSES):
            return self.begin(night, guests, chance, now)
        change = _settled(night, guests, now)
        night = with_window(change.night, VERDICTS, FOR_THE_VERDICTS, now, closes_early=False)
        return change._replace(night=night)

    def end(self, night: Night[Duel], guests: Duellists, chance: Chance, now: float) -> Change:
        is_under_way = night.is_open_for(GUESSES)
        change = _settled(night, guests, now) if is_under_way else Change(*_cleared(night, guests))
        return change._replace(night=replace(without_window(change.night), revealed_at=now))

    def has_to_act(self, night: Night[Duel], part: Duellist) -> bool:
        return _phase(night, part) in (Phase.SET, Phase.PLAY)

    def scores(self, night: Night[Duel], guests: Duellists) -> dict[int, Score]:
        duel = night.state
        with_none_broken = rounds.tally(duel, Duellist(), duel.settled)
        tallies = {guest.id: rounds.tally(duel, guest.part, duel.settled) for guest in guests}
        return {
            guest: Score(
                one.points, one.merit, has_scored=one != with_none_broken, guesses=one.guesses
            )
            for guest, one in tallies.items()
        }

    def progress(self, night: Night[Duel]) -> Progress:
        return Progress(night.state.round, night.state.rounds)

    def reveal(self, night: Night[Duel], revealed_at: float) -> Reveal:
        """The verdicts come first. The steps follow at the end, and uncover the toughest code."""
        duel = night.state
        verdicts = step_by_step(revealed_at, 0, 0, 0)
        if night.window or duel.toughest is None:
            return verdicts
        after_them = revealed_at + FOR_THE_VERDICTS * duel.has_verdicts
        code = step_by_step(after_them, duel.rules.pegs, FOR_A_PEG, FOR_THE_TOUGHEST_CODE)
        return verdicts._replace(steps=code.steps, podium=code.podium)

    def follows(self, night: Night[Duel], part: Duellist) -> set[int]:
        return {part.attack.rival, part.attack.chaser} - {SOLVER} if part.attack else set()

    def view_rules(self, state: Duel) -> Rules:
        return state.rules

    def view_own(self, night: Night[Duel], guest: Guest[Duellist]) -> tuple[Phase, view.OwnView]:
        return _phase(night, guest.part), view.view_own(night, guest.part)

    def view_followed(
        self, night: Night[Duel], guest: Guest[Duellist], followed: Duellists
    ) -> view.RivalsView | None:
        return view.view_rivals(night, guest, followed)

    def view_stage(self, night: Night[Duel], guests: Duellists) -> view.DuelView:
        return view.view_stage(night, guests)

    def view_rows(self, night: Night[Duel], guests: Duellists) -> dict[int, view.RowView]:
        return view.view_rows(night, guests)


def _phase(night: Night[Duel], duellist: Duellist) -> Phase:
    if night.is_open_for(CODES):
        return Phase.WAIT if duellist.code else Phase.SET
    if night.is_open_for(GUESSES):
        return Phase(duellist.attack.game.phase) if duellist.attack else Phase.WAIT
    return Phase.SETTLED


def _cleared(night: Night[Duel], guests: Duellists) -> tuple[Night[Duel], Duellists]:
    """Without the last round's codes and boards."""
    parts = {guest.id: Duellist(outcomes=guest.part.outcomes) for guest in guests}
    duel = replace(night.state, has_verdicts=False, solver=None)
    return replace(night, state=duel), with_parts(guests, parts)


def _settled(night: Night[Duel], guests: Duellists, now: float) -> Change:
    """Games reach the record only now, because a review shows the secret."""
    duel, parts = rounds.settle(night.state, guests)
    plays = []
    for guest in guests:
        if (attack := guest.part.attack) and attack.game.rows:
            game = replace(attack.game, was_stopped=not attack.is_done)
            plays.append(Play(guest.id, None, for_record=(guest.player, game)))
    night = replace(night, state=duel, revealed_at=now)
    return Change(night, with_parts(guests, parts), tuple(plays))


register(CodeDuel())
