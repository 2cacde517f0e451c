"""Places and points."""

from collections.abc import Mapping
from math import inf

from casino.night.kind import Score
from casino.night.state import Guests, Night, Placing
from casino.standings import places


def places_by_most(scores: Mapping[int, float]) -> dict[int, int]:
    return places({key: -score for key, score in scores.items()})


def places_by_merit(merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    return places({key: tuple(-part for part in merit) for key, merit in merits.items()})


def places_in_event(guests: Guests, merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Whoever has missed over half of it comes after all who have not."""
    kept_up = {guest.id for guest in guests if guest.attendance.has_kept_up}
    return places_by_merit({guest: (guest in kept_up, *merit) for guest, merit in merits.items()})


def points_for(placed: Mapping[int, int], weight: int) -> dict[int, int]:
    """One point for taking part and one for each guest beaten, which is a place from the bottom."""
    return {guest: weight * points for guest, points in places_by_most(placed).items()}


def placings_of(night: Night, guests: Guests, scores: Mapping[int, Score]) -> tuple[Placing, ...]:
    """Best first, and only for those who made a move."""
    played = {guest.id: guest for guest in guests if guest.took_part and guest.is_in_the_running}
    scores = {guest: score for guest, score in scores.items() if guest in played}
    placed = places_in_event(guests, {guest: score.merit for guest, score in scores.items()})
    missed_most = {guest for guest in scores if not played[guest].attendance.has_kept_up}
    # Someone has to stand above an absent guest who scored, or the podium would make them first.
    has_absent_scorer = any(scores[guest].has_scored for guest in missed_most)
    points = points_for(placed, night.weight)
    rows = (
        Placing(
            event=night.event,
            guest=guest,
            place=placed[guest],
            points=points[guest],
            score=score.value,
            has_scored=score.has_scored or (has_absent_scorer and guest not in missed_most),
            team=played[guest].team,
            seconds=score.seconds,
            missed_most=guest in missed_most,
            guesses=score.guesses,
        )
        for guest, score in scores.items()
    )
    return tuple(sorted(rows, key=lambda row: row.place))


def overall_places(guests: Guests) -> dict[int, int]:
    return places_by_most(overall_points(guests))


def overall_points(guests: Guests, before_event: float = inf) -> dict[int, int]:
    """Of those who have taken part in any event, and have not been removed."""
    return {
        guest.id: sum(one.points for one in guest.placings if one.event < before_event)
        for guest in guests
        if guest.placings and guest.holds_name
    }
