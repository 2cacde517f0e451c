"""The blackjack event's settings and moves."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial

from casino.blackjack.rules import Move, Rules, parse_rules
from casino.blackjack.transcript import RoundResult
from casino.money import DOLLAR
from casino.night.events.blackjack import Blackjack, table
from casino.night.events.blackjack.state import BETS, MOVES, BadBet, BlackjackEvent, Stack
from casino.night.events.blackjack.table import AtTable
from casino.night.events.blackjack.view import SeatView
from casino.night.people import GivenAward
from casino.night.state import Guest, Placing
from casino.night.view import GuestView
from casino.refusal import BadInput
from casino.store.connection import Connection
from casino.web.blackjack.forms import PLAIN_MOVES, remember
from casino.web.core import formats, forms
from casino.web.core.record import record_rounds
from casino.web.core.services import services
from casino.web.core.words import lazy_gettext
from casino.web.nights.event_pages import AwardWords, EventPages, Settings, register
from casino.web.nights.events.blackjack import text


def bet(night: AtTable, guest: Guest[Stack]) -> tuple[BlackjackEvent, Stack]:
    table.check_may_bet(night, guest.part)  # first, as no amount would help
    return night.state, table.bet(night, guest.part, forms.bet(guest.part.largest_bet(night.state)))


def play(move: Move, night: AtTable, guest: Guest[Stack]) -> tuple[BlackjackEvent, Stack]:
    return night.state, table.play(guest.part, move, services().chance.shoe)


class Pages(EventPages):
    kind = Blackjack
    title = lazy_gettext("Blackjack")
    blurb = lazy_gettext("Everyone against one dealer. Most chips wins.")
    usual_seconds = 20
    seconds_label = lazy_gettext("Seconds to act")
    usual_rounds = 10
    rounds_label = lazy_gettext("Rounds")
    closers = {BETS: lazy_gettext("Deal now"), MOVES: lazy_gettext("Dealer plays now")}
    moves = {"bet": bet} | {move.value: partial(play, move) for move in PLAIN_MOVES}
    sentences = text.SENTENCES
    refused_fields = {BadBet: "amount"}
    text = text

    def set_up(self, settings: Settings) -> BlackjackEvent:
        return table.set_up(parse_rules(settings.fields), settings.rounds, settings.seconds)

    def on_start(self, settings: Settings) -> None:
        if (rules := parse_rules(settings.fields)).name is None:
            remember(rules)

    def table_in(self, entries: Mapping[str, str] | None) -> Rules | None:
        """The table that the host's form last named, if it was a sound one."""
        with suppress(BadInput):
            return parse_rules(entries or {})
        return None

    def score(self, placing: Placing) -> str:
        return formats.money(placing.score)

    def exported_score(self, placing: Placing) -> Decimal:
        return Decimal(placing.score) / DOLLAR

    def award(self, award: GivenAward) -> AwardWords:
        return text.award(award)

    def announcement(self, view: GuestView) -> str:
        return text.announcement(view.own) if isinstance(view.own, SeatView) else ""

    def is_choosing(self, view: GuestView) -> bool:
        return super().is_choosing(view) or (isinstance(view.own, SeatView) and view.own.may_bet)

    def record(self, db: Connection, finished: Sequence[RoundResult], now: float) -> None:
        record_rounds(db, finished, now)


register(Pages())
