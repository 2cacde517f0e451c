"""The end of a night: a title for every guest, and the places called from last to first."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from casino.night.people import PODIUM_PLACES, Person, person_of
from casino.night.standings import overall_points, places_by_most
from casino.night.state import Guest, Guests, Night, Placing, Title

ON_A_PAGE = 18  # of the roll call, which has all who get no title on the podium
TITLED_ON_A_STEP = 2
# In seconds. The roll call speeds up to fit its time, and the podium never does.
BEFORE_THE_FIRST_CALL = 2.5
FOR_A_CALL = 2.5
FOR_THE_ROLL = 20.0
AFTER_A_PAGE = 3.0
FOR_A_STEP = {3: 3.0, 2: 4.0, 1: 5.0}


class Called(NamedTuple):
    person: Person
    place: int | None  # None for a guest who played no event
    score: int
    title: Title | None  # None in a night that was finished before there were titles
    at: float


class Page(NamedTuple):
    rows: tuple[Called, ...]  # last place first
    until: float


def arranged(night: Night, guests: Guests) -> tuple[Night, Guests]:
    """Each guest keeps their own title and moment, so their phone never has to read the others."""
    listed = last_to_first(guests)
    roll = _on_the_roll(listed)
    pace = min(FOR_A_CALL, FOR_THE_ROLL / max(1, len(roll)))
    moments, moment = {}, night.finished_at + BEFORE_THE_FIRST_CALL - pace
    for page in _in_pages(roll):
        for row in page:
            moments[row.person.id] = moment = moment + pace
        moment += AFTER_A_PAGE
    moment = max(moment, night.finished_at)
    for place, seconds in FOR_A_STEP.items():
        if step := [row.person.id for row in listed if row.place == place and row not in roll]:
            moment += seconds
            moments |= dict.fromkeys(step, moment)
    titles = _titles(night, guests)
    return replace(night, crowned_at=moment), tuple(
        replace(guest, title=titles.get(guest.id), called_at=moments.get(guest.id, 0))
        for guest in guests
    )


def last_to_first(guests: Guests) -> list[Called]:
    rows = (
        Called(person_of(guest), guest.final_place, guest.points, guest.title, guest.called_at)
        for guest in guests
        if guest.holds_name
    )
    return sorted(rows, key=lambda row: row.place or inf)[::-1]


def roll_call(listed: Sequence[Called]) -> list[Page]:
    return [Page(rows, rows[-1].at + AFTER_A_PAGE) for rows in _in_pages(_on_the_roll(listed))]


def _on_the_roll(listed: Sequence[Called]) -> list[Called]:
    sharing = Counter(row.place for row in listed)
    return [
        row
        for row in listed
        if (row.place or inf) > PODIUM_PLACES or sharing[row.place] > TITLED_ON_A_STEP
    ]


def _in_pages(roll: Sequence[Called]) -> list[tuple[Called, ...]]:
    """The first page is the short one, so that the best of the roll are seen together."""
    ends = range(len(roll), 0, -ON_A_PAGE)
    return [tuple(roll[max(0, end - ON_A_PAGE) : end]) for end in reversed(ends)]


def _titles(night: Night, guests: Guests) -> dict[int, Title]:
    """From the winner down, each takes the least used of their own, so that few are alike."""
    story, used = _Story(night, guests), Counter[tuple[str, str]]()
    titles = {}
    for guest in sorted(story.guests, key=lambda guest: guest.final_place or inf):
        earned = list(story.feats_of(guest)) or list(story.thanks_to(guest))
        titles[guest.id] = title = min(earned, key=lambda one: used[one.key, one.kind])
        used[title.key, title.kind] += 1
    return titles


class _Story:
    """How the night went, as far as the titles need it."""

    def __init__(self, night: Night, guests: Guests) -> None:
        self.night, self.guests = night, [guest for guest in guests if guest.holds_name]
        self.winners = [guest for guest in guests if guest.final_place == 1]
        self.places_in: dict[int, list[int]] = defaultdict(list)  # by event
        for row in (row for guest in guests for row in guest.placings):
            self.places_in[row.event].append(row.place)
        # After each event but the last.
        self.standings = {
            event: places_by_most(overall_points(guests, before_event=event + 1))
            for event in range(1, night.played)
        }

    def feats_of(self, guest: Guest) -> Iterator[Title]:
        """Finest first. A place counts only if the guest scored, and came ahead of someone."""
        kinds, last = self.night.kinds_played, self.night.played
        rows = [row for row in guest.placings if row.has_scored and self._beaten(row)]
        wins = [row for row in rows if row.place == 1]
        good = [row for row in rows if 2 * self._beaten(row) >= len(self.places_in[row.event])]
        stood = [self.standings[row.event][guest.id] for row in guest.placings if row.event < last]
        climb = max(stood) - guest.final_place if stood and guest.final_place else 0
        podiums = sum(row.place <= PODIUM_PLACES for row in rows)

        if len(wins) == last > 1:
            yield Title("unbeaten")
        yield from (Title("champion", kinds[row.event]) for row in wins if row.event in kinds)
        if climb > 1:
            yield Title("comeback", times=climb)
        if any(self.standings[row.event][guest.id] == 1 for row in rows if row.event < last):
            yield Title("pacesetter")
        if guest.final_place != 1 and any(map(self._is_ahead_of_a_winner, rows)):
            yield Title("giant-slayer")
        if podiums > 1:
            yield Title("podium-regular", times=podiums)
        if good and good[-1].event == last > 1:
            yield Title("strong-finish")
        if good and good[0].event == 1 < last:
            yield Title("flying-start")
        yield from (Title("star", kinds[row.event]) for row in good if row.event in kinds)

    def thanks_to(self, guest: Guest) -> Iterator[Title]:
        """For a guest with no feat to their name."""
        if sum(not row.missed_most for row in guest.placings) == self.night.played > 1:
            yield Title("ever-present")
        yield Title("good-sport" if guest.placings else "good-company")

    def _beaten(self, row: Placing) -> int:
        return sum(place > row.place for place in self.places_in[row.event])

    def _is_ahead_of_a_winner(self, row: Placing) -> bool:
        theirs = (winner.placing_in(row.event) for winner in self.winners)
        return any(other and row.place < other.place for other in theirs)
