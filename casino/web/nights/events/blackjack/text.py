"""The blackjack event in words."""

from collections.abc import Sequence

from casino.blackjack import cards
from casino.blackjack.cards import ACE, BEST_TOTAL, TEN, VALUE, Card
from casino.blackjack.hand import Seat
from casino.blackjack.rules import Move
from casino.money import DOLLAR
from casino.night.events.blackjack.showdown import BLACKJACK, BUST, Contender
from casino.night.events.blackjack.state import (
    LARGEST_BET,
    ONLY_SEAT,
    SMALLEST_BET,
    STARTING_STACK,
    BadBet,
    Illegal,
)
from casino.night.events.blackjack.view import News, SeatView, TableView
from casino.night.kind import Phase
from casino.night.people import GivenAward
from casino.night.view import NightView
from casino.web.blackjack import text as blackjack_text
from casino.web.core.formats import left_to_right, money, one_of
from casino.web.core.problems import Sentences
from casino.web.core.words import _, lazy_gettext, pgettext, sentences
from casino.web.nights import event_pages
from casino.web.nights.event_pages import AwardWords

SENTENCES: Sentences = {
    BadBet.OUTSIDE_LIMITS: lambda: _(
        "Bet from %(least)s to %(most)s.", least=money(SMALLEST_BET), most=money(LARGEST_BET)
    ),
    BadBet.UNDER_MINIMUM: lazy_gettext("Bet at least %(amount)s."),
    BadBet.NOT_WHOLE_DOLLARS: lazy_gettext("Bets are whole dollars, such as 10 or 75."),
    BadBet.OVER_STACK: lazy_gettext("That is more than you have. You can bet up to %(amount)s."),
    Illegal.NOT_TIME_TO_BET: lazy_gettext("Bets are not open now."),
    Illegal.ALREADY_BET: lazy_gettext("Your bet for this round is already placed."),
    Illegal.NO_HAND_TO_PLAY: lazy_gettext("You have no hand to play now."),
}
NEWS = {
    News.BLACKJACK: lazy_gettext("Blackjack!"),
    News.BIGGEST_WIN: lazy_gettext("Biggest win"),
    News.NEW_LEADER: lazy_gettext("New leader"),
}
# Each amount with the chip whose colour it wears. The largest bet allowed always comes last.
_ONE_TAP_BETS = {10 * DOLLAR: 5, 50 * DOLLAR: 25, 100 * DOLLAR: 100, 250 * DOLLAR: 1}
_CHIP_FOR_THE_LARGEST = 500
_ON_THE_TABLE = 2.5  # seconds
_DEEDS = {
    Move.HIT: lazy_gettext("Hitting %(hand)s against the dealer's %(up)s"),
    Move.STAND: lazy_gettext("Standing on %(hand)s against the dealer's %(up)s"),
    Move.DOUBLE: lazy_gettext("Doubling %(hand)s against the dealer's %(up)s"),
    Move.SPLIT: lazy_gettext("Splitting %(hand)s against the dealer's %(up)s"),
    Move.SURRENDER: lazy_gettext("Surrendering %(hand)s against the dealer's %(up)s"),
}


def stakes() -> str:
    return _(
        "Everyone starts with %(stack)s, and bets %(least)s to %(most)s. Most chips wins.",
        stack=money(STARTING_STACK),
        least=money(SMALLEST_BET),
        most=money(LARGEST_BET),
    )


def one_tap_bets(largest: int) -> dict[int, int]:
    smaller = {amount: chip for amount, chip in _ONE_TAP_BETS.items() if amount < largest}
    return smaller | {largest: _CHIP_FOR_THE_LARGEST}


def dealer_totals(dealer: Sequence[Card]) -> list[int]:
    """The total as each card is shown."""
    return [cards.total(dealer[: shown + 1]).points for shown in range(len(dealer))]


def dealer_verdict(table: TableView) -> str:
    if table.is_live:
        has_checked = table.rules.peek and VALUE[table.dealer[0]] in (ACE, TEN)
        return _("Checked: no blackjack") if has_checked else ""
    if cards.is_blackjack(table.dealer):
        return _("The dealer has blackjack!")
    points = cards.total(table.dealer).points
    if points > BEST_TOTAL:
        return _("The dealer busts!")
    return _("The dealer has %(total)s", total=points)


def cleared_at(night: NightView) -> float | None:
    """When the screen takes a settled round off the table, for the next bets or for the podium."""
    if night.reveal is None:
        return None
    return night.reveal.standings + _ON_THE_TABLE if night.window else night.reveal.podium


def holding(seat: Seat) -> str:
    """A seat's hands in a few letters, for a row of the standings."""
    hand, *others = seat.hands
    if others:
        return pgettext("a hand that was split", "Split")
    if hand.is_blackjack:
        return left_to_right("21!")
    if hand.surrendered:
        return pgettext("a hand that was surrendered", "Out")
    return _("Bust") if hand.is_bust else str(hand.total.points)


def needs(contender: Contender) -> str:
    """What the dealer must end with, for this guest to win the event."""
    if contender.is_sure_to_win:
        return _("Wins whatever comes")
    if not contender.wins_if:
        return _("Cannot win now")
    words = {
        BUST: pgettext("what the dealer ends with", "bust"),
        BLACKJACK: pgettext("what the dealer ends with", "blackjack"),
    }
    endings = one_of(words.get(str(ending), ending) for ending in contender.wins_if)
    return _("Needs from the dealer: %(endings)s", endings=endings)


def award(given: GivenAward) -> AwardWords:
    facts = given.facts
    if given.key == "best":
        return event_pages.best(given)
    if given.key == "luckiest":
        return event_pages.luckiest(
            _(
                "The cards gave them %(amount)s more than usual.",
                amount=money(_rounded(facts["luck"])),
            )
        )
    hand = _("soft %(total)s", total=facts["total"]) if facts["soft"] else facts["total"]
    up = "A" if facts["upcard"] == ACE else facts["upcard"]
    deed = _DEEDS[Move(str(facts["move"]))] % {"hand": hand, "up": up}
    return event_pages.mistake(
        deed,
        _("On average, that move gives away %(amount)s.", amount=money(_rounded(facts["cost"]))),
    )


def announcement(seat: SeatView) -> str:
    waiting = _("Waiting for the others…")
    if seat.round and seat.round.is_live:
        hand = blackjack_text.announcement(seat.round, ONLY_SEAT)
        return sentences(hand, waiting if seat.phase is Phase.WAIT else None)
    if seat.bet:
        return bet_placed(seat.bet)
    return _("Place your bet.") if seat.phase is Phase.BET else ""


def bet_placed(cents: int) -> str:
    return sentences(_("You bet %(amount)s.", amount=money(cents)), _("Waiting for the others…"))


def _rounded(cents: float | str) -> int:
    """To whole dollars, unless that would leave nothing."""
    return round(float(cents) / DOLLAR) * DOLLAR or round(float(cents))
