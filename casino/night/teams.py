"""Teams. A team is a number from 0, and its points are the mean of its members'.

Each of a guest's own rows names the team that it counts for, which is the guest's present one
until the night is finished. From then on the rows stay as they are, and so do the totals.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from random import Random

from casino.night.reasons import BadField, Illegal
from casino.night.state import Change, Guest, Guests, Night, Placing
from casino.night.windows import check_not_finished
from casino.refusal import BadInput, IllegalMove

# These name the teams in markup and exports, whatever the language.
KEYS = (
    *("Red Foxes", "Blue Whales", "Green Frogs", "Yellow Bees"),
    *("Purple Owls", "Orange Tigers", "Pink Flamingos", "White Wolves"),
)
COUNTS = range(2, len(KEYS) + 1)


def deal(night: Night, guests: Guests, count: int, source: Random) -> Change:
    """A count of 0 does away with teams. Those who are playing are spread first, and so evenly."""
    check_not_finished(night)
    if night.window:
        raise IllegalMove(Illegal.EVENT_UNDER_WAY)
    if count and count not in COUNTS:
        raise BadInput(BadField.TEAMS, field="count", least=COUNTS[0], most=COUNTS[-1])
    seated = [guest for guest in guests if guest.is_seated and count]
    order = sorted(source.sample(seated, len(seated)), key=lambda guest: not guest.is_here)
    teams = {guest.id: turn % count for turn, guest in enumerate(order)}
    dealt = tuple(with_their_points(replace(guest, team=teams.get(guest.id))) for guest in guests)
    return Change(replace(night, teams=count), dealt)


def move(night: Night, guest: Guest, team: int) -> Change:
    check_not_finished(night)
    if team not in range(night.teams):
        raise BadInput(BadField.TEAM, field="team")
    night = replace(night, regroupings=night.regroupings + 1)
    return Change(night, (with_their_points(replace(guest, team=team)),))


def with_their_points(guest: Guest) -> Guest:
    """Points follow a guest into their team, and leave it with one who is removed."""
    team = guest.team if guest.holds_name else None
    return replace(guest, placings=tuple(row._replace(team=team) for row in guest.placings))


def ranked(night: Night, guests: Guests) -> list[int]:
    """The teams that have members, or had them when the night was finished."""
    teams = {guest.team for guest in guests if guest.holds_name}
    teams |= {row.team for guest in guests for row in guest.placings}
    return [team for team in range(night.teams) if team in teams]


def smallest(night: Night, guests: Guests) -> int | None:
    sizes = Counter(guest.team for guest in guests if guest.is_seated)
    return min(range(night.teams), key=sizes.__getitem__, default=None)


def points_from(placings: Iterable[Placing]) -> dict[int, Fraction]:
    """By team: for each event the mean of the members who took part, added up."""
    earned: dict[tuple[int, int], list[int]] = defaultdict(list)
    for placing in placings:
        if placing.team is not None:
            earned[placing.team, placing.event].append(placing.points)
    points: dict[int, Fraction] = defaultdict(Fraction)
    for (team, _), each in earned.items():
        points[team] += Fraction(sum(each), len(each))
    return dict(points)


def shown_points(teams: Iterable[int], placings: Iterable[Placing]) -> dict[int, float]:
    """Points are compared as they are shown, so teams that look equal share a place."""
    points = points_from(placings)
    return {team: round(float(points.get(team, 0)), 2) for team in teams}
