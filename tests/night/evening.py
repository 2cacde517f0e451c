"""A night held in memory, which applies each change as the store and the routes do."""

from collections import defaultdict

from casino.blackjack.rules import CLASSIC, Move
from casino.mastermind.rules import CLASSIC as CLASSIC_CODE
from casino.money import DOLLAR
from casino.night import flow, seats, windows
from casino.night.events import KINDS, kind_of, mastermind
from casino.night.events.blackjack import table
from casino.night.screen import view_screen
from casino.night.state import Night, updated
from casino.night.view import view_guest
from tests.support.stacked import StackedChance


class Evening:
    def __init__(self, *names, seed=0):
        self.night = Night((0,), None)
        self.guests = ()
        self.players = {}
        self.chance = StackedChance(seed)
        self.now = 1000.0
        self.plays, self.results = [], {}
        for name in names:
            self.join(name)

    @property
    def screen(self):
        result = self.results[self.night.event] if self.night.has_result else None
        return view_screen(self.night, self.guests, result)

    @property
    def window(self):
        return self.night.window and self.night.window.kind

    @property
    def finished(self):
        """The rounds or games that went on the record."""
        return [play.for_record for play in self.plays]

    def guest(self, name):
        return next((one for one in self.guests if one.player == self.players[name]), None)

    def view(self, name):
        return view_guest(self.night, self.guest(name))

    def dollars(self):
        return {row.person.name: row.score / DOLLAR for row in self.screen.standings}

    def places(self):
        return [(row.person.name, row.place, row.points) for row in self.screen.standings]

    def totals(self):
        return [(row.person.name, row.place, row.score) for row in self.screen.overall]

    def awards(self):
        kind, plays = kind_of(self.night), defaultdict(list)
        for play in self.plays:
            plays[play.guest].append(play)
        reports = {guest: kind.report_on(own) for guest, own in plays.items()}
        return {award.key: award for award in kind.awards(reports)}

    def apply(self, change):
        self.night, self.guests = change.night, updated(self.guests, change.guests)
        self.plays += change.plays
        if change.result:
            self.results[change.result.event] = change.result
        if windows.is_due_to_close(self.night):
            self.close()

    def join(self, name, was=None):
        self.players.setdefault(name, self.players[was] if was else len(self.players) + 1)
        self.apply(seats.join(self.night, self.guests, self.players[name], name, self.guest(name)))

    def leave(self, name):
        self.apply(seats.leave(self.night, self.guests, self.guest(name)))

    def remove(self, name):
        self.apply(seats.remove(self.night, self.guests, self.guest(name)))

    def start(self, game, state, briefing=False):
        night, kind = self.night, KINDS[game]
        self.apply(
            flow.start(night, self.guests, kind, state, self.chance, self.now, briefing=briefing)
        )

    def start_blackjack(self, rules=CLASSIC, rounds=10, seconds=20):
        self.start("blackjack", table.set_up(rules, rounds, seconds))

    def start_race(self, secret="ROYG", rules=CLASSIC_CODE):
        self.start("mastermind", mastermind.Race(rules, secret, 180))

    def close(self):
        self.apply(flow.close_window(self.night, self.guests, self.chance, self.now))

    def end(self):
        self.apply(flow.end_event(self.night, self.guests, self.chance, self.now))

    def finish(self):
        self.apply(flow.finish(self.night, self.guests, self.chance, self.now))

    def move(self, name, play):
        """`play` takes the guest, and gives the event's state and their part."""
        guest = self.guest(name)
        flow.check_may_move(self.night, guest, (self.night.kind,))
        self.apply(flow.moved(self.night, guest, *play(guest)))

    def bet(self, **dollars):
        for name, amount in dollars.items():
            stack = table.bet(self.night, self.guest(name).part, round(amount * DOLLAR))
            self.move(name, lambda guest, stack=stack: (self.night.state, stack))

    def play(self, name, move, draws=""):
        if draws:
            self.chance.rounds.append(draws.split())
        stack = table.play(self.guest(name).part, Move(move), self.chance.shoe)
        self.move(name, lambda guest: (self.night.state, stack))

    def guess(self, name, *codes):
        for code in codes:
            self.move(
                name, lambda guest, code=code: mastermind.guess(self.night, guest, code, self.now)
            )
