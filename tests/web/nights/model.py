"""A roomful of people who do what people do, and a plain account of what each should have.

The model acts through the routes and reads only pages. A new kind of event is an entry in `EVENTS`.
"""

import csv
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup

from tests.support.answers import right_code, wrong_code
from tests.support.party import Party
from tests.support.player import Page, Player

SECRET = "ROYG"
# For each game: the host's fields, and by each form that a phone offers, what may be sent with it.
EVENTS = {
    "blackjack": (
        {"rounds": 2, "party": "yes"},
        {
            "bet": lambda page: [{"amount": min(n, page.bankroll // 100)} for n in (10, 70, 500)],
            "stand": lambda page: [{}],
        },
    ),
    "mastermind": ({}, {"guess": lambda page: [{"guess": SECRET}, {"guess": "BBPP"}]}),
    "duel": (
        {"rounds": 2},
        {
            "code": lambda page: [{"code": SECRET}, {"code": "PBGY"}],
            "guess": lambda page: [{"guess": SECRET}, {"guess": "PBGY"}],
        },
    ),
    "quiz": ({"rounds": 2}, {"answer": lambda page: [{"move": "hit"}, {"move": "stand"}]}),
    "puzzles": (
        {"rounds": 1, "variant": "easy"},
        {"guess": lambda page: [{"guess": right_code(page)}, {"guess": wrong_code(page)}]},
    ),
}
FORMS = {"ready", *(form for _, forms in EVENTS.values() for form in forms)}
MISHAPS = (
    *("arrive", "leave", "come_back", "come_back", "wander", "rename", "remove", "borrow"),
    *("switch_back", "claim", "claim", "undo", "pause", "restart"),
)
NAMES = ("Ada", "Bo", "Cy")
MOST_PEOPLE = 7
LONGEST_REVEAL = 40  # seconds


class Glance(Page):
    """Parsing every page after every step would take most of the time, so this searches first."""

    @cached_property
    def text(self):
        return self.response.text

    def found(self, pattern):
        return re.findall(pattern, self.text, re.DOTALL)

    def part(self, pattern):
        return BeautifulSoup("".join(self.found(pattern)), "html.parser")

    @cached_property
    def actions(self):
        return set(self.found(r'\saction="[^"]*/([\w-]+)"'))

    @cached_property
    def name(self):
        return self.part(r'<header id="night-bar".*?</header>').bdi.text

    @property
    def phase(self):
        return self.found(r'data-phase="(\w+)"')[0]

    @property
    def bankroll(self):
        return int(self.found(r'data-bankroll="(\d+)"')[0])

    @cached_property
    def guests(self):
        """The host's list: by name, the guest's team and the word beside them."""
        rows = self.part(r'<li id="guest-.*?</summary>')("summary")
        teams = (getattr(row.find(class_="team-name"), "text", None) for row in rows)
        found = {row.bdi.text: (next(teams), row.small.text.strip()) for row in rows}
        assert len(found) == len(rows), "seats"
        return found


class Row(NamedTuple):
    points: int
    place: str
    score: str


class Tab:
    """A page that is kept open, and so changes only when its version does."""

    def __init__(self, player, path):
        self.player, self.path, self.page = player, path, None

    def look(self):
        known = {"If-None-Match": self.page.response.headers["ETag"]} if self.page else {}
        answer = self.player.client.get(self.path, headers=known)
        if answer.status_code != 304:
            assert answer.status_code == 200
            self.page = Glance(answer)
        return self.page


@dataclass(eq=False)
class Person:
    """One player."""

    seat: Tab  # in a browser that only watches, and never becomes anyone else
    name: str | None = None
    presence: str = "left"
    rows: dict[int, Row] = field(default_factory=dict)  # by event
    is_wandering: bool = False
    has_tapped: bool = False
    misses: int = 0

    @property
    def label(self):
        return "Removed guest" if self.presence == "removed" else self.name

    @property
    def points(self):
        return sum(row.points for row in self.rows.values())

    @property
    def moves(self):
        return sorted(self.seat.look().actions & FORMS)


@dataclass(eq=False)
class Phone:
    player: Player
    person: Person
    was: Person | None = None
    owner: str | None = None  # the number to switch back to


class Handover(NamedTuple):
    people: tuple[Person, Person]
    undo: dict[str, str]  # the fields of its form
    rows: tuple[dict[int, Row], ...]  # that each had
    names: tuple[str, ...]
    presence: str  # of the holder
    played: int


class Evening:
    def __init__(self, start_app, chance, clock, random):
        self.start_app, self.chance, self.clock, self.random = start_app, chance, clock, random
        self.app = start_app()
        self.party = Party(lambda: Player(self.app))
        self.host, self.screen, self.results = (
            Tab(self.party.host.player, f"{self.party.path}/{page}")
            for page in ("host", "screen", "results")
        )
        self.people, self.phones, self.handovers = [], [], []
        self.game, self.played = None, 0
        self.queue, self.done = random.sample(MISHAPS, len(MISHAPS)), Counter()

    def run(self):
        """One event of each kind, in any order, with something else before nearly every move."""
        for _ in range(4):
            self.take(self.arrive)
        for number, game in enumerate(self.random.sample(list(EVENTS), len(EVENTS)), 1):
            self.game = game
            self.run_event()
            while self.played < number:  # Nobody took part, so everyone is called back for it.
                for person in self.people:
                    person.is_wandering = False
                self.run_event()
        for step in (self.deal_teams, self.finish, self.borrow):
            self.take(step)

    def run_event(self):
        for step in (self.deal_teams, self.meddle, self.meddle, self.start):
            self.take(step)
        while self.is_on:
            steps = (self.one_plays, self.meddle, self.everyone_plays, self.meddle, self.resume)
            for step in (*steps, self.wait_or_end):
                self.take(step)

    def meddle(self):
        """The first mishap that there is an occasion for happens, and goes well down the queue."""
        name = next(name for name in self.queue if self.take(getattr(self, name)))
        self.queue.remove(name)
        self.queue.insert(len(self.queue) - self.random.randrange(3), name)

    def take(self, step):
        """A step says whether there was any occasion for it. The log shows if a check fails."""
        if not step():
            return False
        print(step.__name__, [(one.name, one.presence) for one in self.people])
        self.done[step.__name__] += 1
        self.check()
        return True

    # What the pages say.

    @property
    def is_on(self):
        return bool(self.host.look().found('<section id="event"'))

    @property
    def is_running(self):
        return self.is_on and "resume" not in self.host.look().actions

    @property
    def listed(self):
        return self.host.look().guests

    @property
    def seconds_left(self):
        return Glance(self.party.screen.response).found(r'data-countdown="([\d.]+)"')[0]

    def exported(self):
        text = self.party.page("results.csv").response.text.removeprefix("\ufeff")
        return [
            (int(row["event"]), row["name"], Row(int(row["points"]), row["place"], row["score"]))
            for row in csv.DictReader(text.splitlines())
        ]

    def read_name(self, person, wanted):
        person.name = person.seat.look().name
        assert re.fullmatch(rf"{wanted}( \d)?", person.name)

    # What people do.

    def pick(self, things):
        things = list(things)
        return self.random.choice(things) if things else None

    def phone_of(self, *presences):
        return self.pick(phone for phone in self.phones if phone.person.presence in presences)

    def phone_to_spare(self):
        return sum(one.presence == "seated" for one in self.people) > 2 and self.phone_of("seated")

    def tap(self, phone, action, **fields):
        answer = phone.player.post(f"{self.party.path}/{action}", **fields)
        is_barred = "The host removed that name" in answer.response.text
        assert answer.status == 303 or is_barred, answer.alert
        phone.person.has_tapped, phone.person.misses = True, 0
        return not is_barred

    def sit(self, phone, name):
        if self.tap(phone, "join", name=name):
            phone.person.presence = "seated"
            self.read_name(phone.person, name)

    def become(self, player, person):
        code = person.seat.player.move("/devices/code").one("data-code")
        assert player.post("/devices/join", code=code, confirm="yes").status == 303

    def arrive(self, name=None):
        if len(self.people) >= MOST_PEOPLE:
            return None
        player, watcher = Player(self.app), Player(self.app)
        code = watcher.move("/devices/code").one("data-code")
        player.post("/devices/join", code=code)
        self.people.append(Person(Tab(watcher, self.party.path)))
        self.phones.append(Phone(player, self.people[-1]))
        self.sit(self.phones[-1], name or self.pick(NAMES))
        return self.phones[-1]

    def leave(self):
        if phone := self.phone_to_spare():
            self.tap(phone, "leave")
            phone.person.presence = "left"
        return phone

    def come_back(self):
        if phone := self.phone_of("left", "removed", "given away"):
            self.sit(phone, self.pick(NAMES))
        return phone

    def wander(self):
        if phone := self.phone_of("seated"):
            phone.person.is_wandering = not phone.person.is_wandering
        return phone

    def rename(self):
        if phone := self.phone_of("seated"):
            name = self.pick(NAMES)
            if self.pick((True, False)):
                self.party.host.move("rename", guest=phone.person.name, name=name)
            elif not self.tap(phone, "name", name=name):
                return phone
            self.read_name(phone.person, name)
        return phone

    def remove(self):
        if phone := self.phone_to_spare():
            self.party.host.move("remove", guest=phone.person.name)
            phone.person.presence = "removed"
        return phone

    def borrow(self):
        phone = self.pick(phone for phone in self.phones if not phone.was)
        if other := phone and self.pick(one for one in self.people if one is not phone.person):
            self.become(phone.player, other)
            phone.was, phone.person = phone.person, other
            phone.owner = phone.owner or phone.player.get("/devices").field("player")
        return other

    def switch_back(self):
        if phone := self.pick(phone for phone in self.phones if phone.was):
            assert phone.player.post("/devices/switch-back", player=phone.owner).status == 303
            phone.was, phone.person = None, phone.was
        return phone

    def claim(self):
        asked = [phone for phone in self.phones if "claim" in phone.person.seat.look().actions]
        phone = self.pick(asked) or self.arrive(self.pick(self.listed))
        if not (phone and "claim" in phone.person.seat.look().actions):
            return phone
        wanted = phone.person.seat.look().words("#is-that-you bdi")
        self.tap(phone, "claim", mine="yes")
        if wanted in self.listed:
            (holder,) = (one for one in self.holders if one.name == wanted)
            self.agree(phone.person, holder)
        return phone

    def agree(self, new, old):
        page, pair = self.screen.look(), (new, old)
        undo = {"player": page.soup.select_one(".claim [name=player]")["value"]}
        had = (dict(new.rows), dict(old.rows)), (new.name, old.name), old.presence
        self.handovers.append(Handover(pair, undo, *had, self.played))
        self.party.host.move("give-seat", guest=page.field("guest"), seat=page.field("seat"))
        for event, row in dict(old.rows).items():
            if event not in new.rows or row.points >= new.rows[event].points:
                trade(pair, event)
        new.name, old.name, old.presence = old.name, new.name, "given away"
        old.has_tapped, old.misses = True, 0

    def undo(self):
        if not self.handovers:
            return False
        pair, fields, rows, names, presence, played = self.handovers.pop()
        self.party.host.move("undo-claim", **fields)
        if pair[1].presence == "given away":
            pair[1].presence = presence
        for person, had, name in zip(pair, rows, names, strict=True):
            person.rows = had | {e: row for e, row in person.rows.items() if e > played}
            person.name, person.has_tapped, person.misses = name, True, 0
            if person.presence == "seated":
                self.read_name(person, name)
        # The event that was under way stays with the seat on which it was played.
        if Counter(self.expected()) - Counter(self.exported()):
            trade(pair, played + 1)
        return True

    def play(self, phone):
        person = phone.person
        if person.presence != "seated" or person.is_wandering or not self.is_running:
            return False
        if not person.moves:
            return "join" in person.seat.look().actions and self.tap(phone, "join")
        move = person.moves[0]
        choices = [{}] if move == "ready" else EVENTS[self.game][1][move](person.seat.look())
        return self.tap(phone, move, **self.pick(choices))

    def one_plays(self):
        return self.play(self.pick(self.phones))

    def everyone_plays(self):
        return sum(self.play(phone) for phone in self.phones)

    def time_runs_out(self):
        if not self.is_running:
            return False
        for person in self.people:
            person.misses += bool(person.moves) and not person.has_tapped
            person.has_tapped = False
        self.clock.advance(float(self.seconds_left) + 2)
        self.party.television.move("tick")
        return True

    # What the host does.

    def start(self):
        if not any(one.presence == "seated" for one in self.people):
            self.come_back()
        self.chance.secrets.clear()
        self.chance.secrets.extend([SECRET] * (self.game == "mastermind"))
        self.party.start(self.game, briefing=self.pick(("yes", "no")), **EVENTS[self.game][0])
        return True

    def press(self, control, **fields):
        is_offered = control in self.host.look().actions
        if is_offered:
            self.party.host.move(control, **fields)
        return is_offered

    def deal_teams(self):
        return self.press("teams", count=self.pick((2, 3)))

    def pause(self):
        return self.press("pause")

    def resume(self):
        return self.press("resume")

    def wait_or_end(self):
        return self.press("end") if self.random.random() < 0.1 else self.time_runs_out()

    def finish(self):
        return self.press("finish")

    def restart(self):
        if self.done["restart"]:  # Each takes an app of its own, which is slow to build.
            return False
        self.app = self.start_app()
        watching = (self.host, self.screen, self.results, *(one.seat for one in self.people))
        for holder in (self.party.host, *watching, *self.phones):
            holder.player = holder.player.second_tab(self.app)
        self.party.television.player = Player(self.app)
        return True

    # What must hold after every step.

    @property
    def holders(self):
        return [one for one in self.people if one.name and one.presence in ("seated", "left")]

    def expected(self):
        return [(event, one.label, row) for one in self.people for event, row in one.rows.items()]

    def check(self):
        if not self.is_on:
            self.clock.advance(LONGEST_REVEAL)
        self.check_seats()
        self.check_results()
        self.check_teams()
        self.check_waiting()

    def check_seats(self):
        """Nobody has two seats, and no seat has two people."""
        listed = self.listed
        for person in self.people:
            has_left_no_trace = person.presence == "left" and not person.rows
            if has_left_no_trace and listed.get(person.name, ("", ""))[1] != "Left":
                person.name = None
        seats = sorted((one.name, one.presence == "left") for one in self.holders)
        assert sorted((name, word == "Left") for name, (_, word) in listed.items()) == seats, (
            "seats"
        )
        for person in self.people:
            if person.presence == "seated":
                assert person.seat.look().name == person.name, "seats"
        for phone in self.phones:
            same = {"If-None-Match": phone.person.seat.look().response.headers["ETag"]}
            assert phone.player.client.get(self.party.path, headers=same).status_code == 304, (
                "seats"
            )

    def check_results(self):
        """No result changes, no point is lost, and every page says the same."""
        exported, by_name = self.exported(), {one.name: one for one in self.holders}
        for event, name, row in exported:
            if event > self.played:
                by_name[name].rows[event] = row
        self.played = max((event for event, *_ in exported), default=0)
        assert sorted(exported) == sorted(self.expected()), "results"

        rows = (
            self.results.look()
            .part('<section id="overall".*?</section>')
            .select(".night-ranking li")
        )
        totals = {row.bdi.text: int(row.select_one("[data-points]")["data-points"]) for row in rows}
        assert totals == {one.name: one.points for one in self.holders if one.rows}, "results"
        for person in self.holders:
            said = person.seat.look().found(r"(\d+) points? tonight")
            assert set(said) <= {str(person.points)}, "results"

        standings = self.screen.look().part(r"<li[^>]*data-standing[^>]*>")("li")
        if standings and not self.is_on:
            shown = [(row["data-standing"], row["data-place"]) for row in standings]
            latest = [(name, row.place or "1") for e, name, row in exported if e == self.played]
            assert sorted(shown) == sorted(latest), "results"
        for row in standings if self.is_running else ():
            page = by_name[row["data-standing"]].seat.look()
            if "bet" in page.actions:
                assert page.bankroll == int(row["data-score"]), "chips"

    def check_teams(self):
        """A team has the mean of its present members' points in each event."""
        listed, expected = self.listed, {}
        for team in {team for team, _ in listed.values()} - {None}:
            members = [one for one in self.holders if listed[one.name][0] == team]
            events = {event for one in members for event in one.rows}
            means = (mean(one.rows[e].points for one in members if e in one.rows) for e in events)
            expected[team] = sum(means)
        rows = self.results.look().part(r"<li data-team=[^>]*>")("li")
        shown = {row["data-team"]: float(row["data-team-points"]) for row in rows}
        assert shown == pytest.approx(expected, abs=0.006), "teams"

    def check_waiting(self):
        """Two misses make a guest absent, and a window is open only for someone who is not."""
        listed = self.listed
        seated = [one for one in self.holders if one.presence == "seated"]
        present = [one for one in seated if listed[one.name][1] != "Absent"]
        assert all(one.misses < 2 for one in present), "waiting"
        is_for_watching = any(
            one.seat.look().phase == "settled" and not one.moves for one in seated
        )
        if present and self.is_running and not is_for_watching:
            assert any(one.moves for one in present), "waiting"


def trade(pair, event):
    rows = [person.rows.pop(event, None) for person in pair]
    for person, row in zip(pair, reversed(rows), strict=True):
        if row:
            person.rows[event] = row
