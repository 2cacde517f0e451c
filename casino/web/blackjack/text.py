"""Blackjack in words. Templates know this module as `blackjack_text`."""

from casino.blackjack.cards import ACE, BEST_TOTAL, DECK, TEN, VALUE, Card, Total, is_blackjack
from casino.blackjack.hand import Hand, Outcome, Seat
from casino.blackjack.legal import insurance_cost
from casino.blackjack.round import Phase
from casino.blackjack.rules import Move, Pays
from casino.blackjack.solo import SoloView
from casino.blackjack.view import RoundView
from casino.web.core.formats import all_of, each_of, money
from casino.web.core.words import (
    LazyText,
    _,
    lazy_gettext,
    lazy_pgettext,
    ngettext,
    pgettext,
    sentences,
)

MOVE_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "U",
    Move.INSURE: "Y",
    Move.DECLINE: "N",
}
MOVE_NAMES = {
    Move.HIT: lazy_pgettext("blackjack move", "Hit"),
    Move.STAND: lazy_pgettext("blackjack move", "Stand"),
    Move.DOUBLE: lazy_pgettext("blackjack move", "Double"),
    Move.SPLIT: lazy_pgettext("blackjack move", "Split"),
    Move.SURRENDER: lazy_pgettext("blackjack move", "Surrender"),
    Move.INSURE: lazy_pgettext("blackjack move", "Take insurance"),
    Move.DECLINE: lazy_pgettext("blackjack move", "Decline insurance"),
}
MOVE_LETTERS = {
    Move.HIT: lazy_pgettext("a chart's letter for Hit", "H"),
    Move.STAND: lazy_pgettext("a chart's letter for Stand", "S"),
    Move.DOUBLE: lazy_pgettext("a chart's letter for Double", "D"),
    Move.SPLIT: lazy_pgettext("a chart's letter for Split", "P"),
    Move.SURRENDER: lazy_pgettext("a chart's letter for Surrender", "R"),
}
CHART_SAYS = {
    Move.HIT: lazy_gettext("The chart says to hit."),
    Move.STAND: lazy_gettext("The chart says to stand."),
    Move.DOUBLE: lazy_gettext("The chart says to double."),
    Move.SPLIT: lazy_gettext("The chart says to split."),
    Move.SURRENDER: lazy_gettext("The chart says to surrender."),
    Move.DECLINE: lazy_gettext("The chart says to decline insurance."),
}
OUTCOME_NAMES = {
    Outcome.BLACKJACK: lazy_pgettext("outcome of a hand", "Blackjack"),
    Outcome.WIN: lazy_pgettext("outcome of a hand", "Win"),
    Outcome.DEALER_BUST: lazy_pgettext("outcome of a hand", "Dealer bust"),
    Outcome.PUSH: lazy_pgettext("outcome of a hand", "Push"),
    Outcome.LOSE: lazy_pgettext("outcome of a hand", "Lose"),
    Outcome.BUST: lazy_pgettext("outcome of a hand", "Over 21"),
    Outcome.DEALER_BLACKJACK: lazy_pgettext("outcome of a hand", "Dealer blackjack"),
    Outcome.SURRENDER: lazy_pgettext("outcome of a hand", "Surrendered"),
}
_TOO_FEW_CHIPS = {
    Move.INSURE: lazy_gettext("Too few chips to insure."),
    Move.DOUBLE: lazy_gettext("Too few chips to double."),
    Move.SPLIT: lazy_gettext("Too few chips to split."),
}
RANK_NAMES = {
    "A": lazy_pgettext("card", "ace"),
    "J": lazy_pgettext("card", "jack"),
    "Q": lazy_pgettext("card", "queen"),
    "K": lazy_pgettext("card", "king"),
}
_OF_A_SUIT = {
    "S": lazy_gettext("%(rank)s of spades"),
    "H": lazy_gettext("%(rank)s of hearts"),
    "D": lazy_gettext("%(rank)s of diamonds"),
    "C": lazy_gettext("%(rank)s of clubs"),
}
_LONE_ACE = Total(11, soft=True)


def card_name(card: Card) -> str:
    rank, suit = card[:-1], card[-1]
    return str(_OF_A_SUIT[suit]) % {"rank": RANK_NAMES.get(rank, rank)}


CARD_NAMES = {card: LazyText(card_name, card) for card in DECK}


def total(of: Total) -> str:
    if of == _LONE_ACE:
        return pgettext("card", "ace")
    if of.soft and of.points < BEST_TOTAL:
        # Translators: a total in which an ace counts 11.
        return _("soft %(total)s", total=of.points)
    return str(of.points)


def whose_hand(seat: int | None, place: int | None) -> str:
    """With no `seat` it is the viewer's own. Only a split hand has a `place`."""
    if seat is None:
        return _("Your hand %(number)s", number=place) if place else _("Your hand")
    if place:
        return _("Seat %(seat)s's hand %(number)s", seat=seat, number=place)
    return _("Seat %(seat)s's hand", seat=seat)


def check(view: RoundView) -> str:
    if view.dealer_checked and is_blackjack(view.dealer):
        return _("Dealer checked: blackjack.")
    if view.dealer_checked:
        return _("Dealer checked: no blackjack.")
    if view.is_live and not view.rules.peek and VALUE[view.dealer[0]] in (ACE, TEN):
        return _("No check here: the dealer may have blackjack.")
    return ""


def shoe_note(view: RoundView) -> str:
    if not view.rules.dealt:
        return ""
    if view.shuffle_is_next:
        return _("The shoe is reshuffled next.")
    if view.shuffled:
        return _("Freshly shuffled shoe.")
    return ngettext("%(num)s card in the shoe.", "%(num)s cards in the shoe.", view.cards_in_shoe)


def too_few_chips(view: RoundView, number: int) -> str:
    """Why a move that the table allows is not offered to seat `number`."""
    return sentences(*(_TOO_FEW_CHIPS[move] for move in view.out_of_reach(number)))


def is_even_money(view: RoundView, seat: Seat) -> bool:
    """Only at 3 to 2 does an insured blackjack win its bet whatever the dealer has."""
    return seat.hands[0].is_blackjack and view.rules.pays is Pays.THREE_TO_TWO


def took_even_money(view: RoundView, seat: Seat) -> bool:
    return bool(seat.insurance) and is_even_money(view, seat)


def insurance_offer(view: RoundView, seat: Seat) -> str:
    if is_even_money(view, seat):
        return _("Even money? Take %(bet)s now, whatever the dealer has.", bet=money(seat.bet))
    return _("Insurance? It costs %(cost)s and pays 2 to 1.", cost=money(insurance_cost(seat)))


def insurance_note(view: RoundView, seat: Seat) -> str:
    """What has become of a seat's insurance while the hands are being played."""
    if view.phase is not Phase.PLAY or not seat.insurance or took_even_money(view, seat):
        return ""
    if view.dealer_checked:
        return _insurance_is_lost(seat.insurance)
    return _("You are insured for %(amount)s.", amount=money(seat.insurance))


def result(view: RoundView, seat: Seat) -> tuple[str, str]:
    """What happened, and what it came to."""
    if took_even_money(view, seat):
        return _("Blackjack! You took even money."), _net_result(seat)
    cause = _cause(view, seat.hands[0]) if len(seat.hands) == 1 else _split_cause(view, seat)
    if seat.insurance_paid:
        cause = sentences(cause, _("Insurance pays %(amount)s.", amount=money(seat.insurance_net)))
    elif seat.insurance:
        cause = sentences(cause, _insurance_is_lost(seat.insurance))
    return cause, _net_result(seat)


def dealer_result(view: RoundView) -> str:
    points = view.dealer_total.points
    if is_blackjack(view.dealer):
        return _("Dealer has blackjack.")
    if points > BEST_TOTAL:
        return _("Over 21! Dealer busts with %(total)s.", total=points)
    return _("Dealer has %(total)s.", total=points)


def solo_status(view: SoloView) -> str:
    """What a screen reader says about the solo table."""
    if view.round:
        return announcement(view.round, 0)
    if view.farewell:
        return _("Goodbye. You take away %(amount)s.", amount=money(view.farewell.taken))
    if view.can_bet:
        return _("You have %(amount)s. Your bet?", amount=money(view.bankroll))
    return _("How much money do you bring?")


def announcement(view: RoundView, number: int) -> str:
    """What a screen reader says about seat `number` after a move."""
    seat = view.seats[number]
    if view.active is None:
        ours, theirs = all_of(map(_holding, seat.hands)), _names(view.dealer)
        return sentences(
            *result(view, seat),
            _("You had %(hands)s; the dealer had %(cards)s.", hands=ours, cards=theirs),
            _("Bankroll %(amount)s.", amount=money(seat.bankroll)),
        )
    is_mine = view.active.seat == number
    place = view.active.hand if is_mine else len(seat.hands) - 1
    hand, last, opening = seat.hands[place], view.last_action, None
    if len(seat.hands) > 1:
        opening = _("Hand %(number)s of %(hands)s:", number=place + 1, hands=len(seat.hands))
    if last and last.seat == number and last.move is Move.HIT and len(hand.cards) > 2:
        card, points = card_name(hand.cards[-1]), total(hand.total)
        drawn = _("You draw the %(card)s and have %(total)s.", card=card, total=points)
        return sentences(opening, drawn)
    upcard = card_name(view.dealer[0])
    return sentences(
        opening,
        _("You have %(hand)s, against the dealer's %(card)s.", hand=_holding(hand), card=upcard),
        check(view),
        too_few_chips(view, number),
        insurance_offer(view, seat) if is_mine and view.phase is Phase.INSURANCE else None,
    )


def _insurance_is_lost(cost: int) -> str:
    return _("Your %(amount)s insurance is lost.", amount=money(cost))


def _cause(view: RoundView, hand: Hand) -> str:
    ours, theirs = hand.total.points, view.dealer_total.points
    match hand.outcome:
        case Outcome.BLACKJACK:
            return _("Blackjack!")
        case Outcome.WIN:
            return _("Your %(ours)s beats the dealer's %(theirs)s.", ours=ours, theirs=theirs)
        case Outcome.LOSE:
            return _("Dealer's %(theirs)s beats your %(ours)s.", ours=ours, theirs=theirs)
        case Outcome.PUSH if hand.is_blackjack:
            return _("You both have blackjack.")
        case Outcome.PUSH:
            return _("You both have %(total)s.", total=ours)
        case Outcome.BUST:
            return _("Over 21! You bust with %(total)s.", total=ours)
        case Outcome.SURRENDER:
            return _("You surrender, and get half your bet back.")
    return dealer_result(view)


def _split_cause(view: RoundView, seat: Seat) -> str:
    if all(hand.is_bust for hand in seat.hands):
        return _("Every hand went over 21.")
    hands = len(seat.hands)
    won = sum(hand.net > 0 for hand in seat.hands)
    pushed = sum(hand.outcome is Outcome.PUSH for hand in seat.hands)
    return sentences(
        dealer_result(view),
        ngettext(
            "You won %(won)s of %(num)s hand.", "You won %(won)s of %(num)s hands.", hands, won=won
        ),
        ngettext("%(num)s was a push.", "%(num)s were pushes.", pushed) if pushed else None,
    )


def _net_result(seat: Seat) -> str:
    if seat.net > 0:
        return _("You win %(amount)s.", amount=money(seat.net))
    if seat.net < 0:
        return _("You lose %(amount)s.", amount=money(-seat.net))
    if len(seat.hands) == 1 and not seat.insurance:
        return _("Push. You keep your %(amount)s.", amount=money(seat.hands[0].stake))
    return _("You break even.")


def _holding(hand: Hand) -> str:
    return f"{total(hand.total)} ({_names(hand.cards)})"


def _names(cards: tuple[Card, ...]) -> str:
    return each_of(map(card_name, cards))
