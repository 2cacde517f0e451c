"""Each guest plays a round of their own, against one dealer's hand.

Cards are independent draws, so a guest's next card is drawn only when they ask for it.
"""

from collections.abc import Sequence
from dataclasses import replace

from casino.blackjack import round as rounds
from casino.blackjack.cards import Card
from casino.blackjack.round import Action, Round, Wager
from casino.blackjack.rules import Move, Rules, amend_rules
from casino.blackjack.shoe import MOST_CARDS_IN_A_HAND, NextShoe
from casino.blackjack.transcript import result_for
from casino.money import DOLLAR
from casino.night.events.blackjack import showdown
from casino.night.events.blackjack.state import (
    BETS,
    LARGEST_BET,
    MOVES,
    ONLY_SEAT,
    SMALLEST_BET,
    STARTING_STACK,
    BadBet,
    BlackjackEvent,
    Illegal,
    Stack,
)
from casino.night.kind import Score
from casino.night.standings import places_in_event
from casino.night.state import Change, Guests, Night, Play, with_parts, without_part
from casino.night.windows import with_window, without_window
from casino.refusal import BadInput, IllegalMove

AtTable = Night[BlackjackEvent]


def set_up(rules: Rules, rounds: int, seconds: int) -> BlackjackEvent:
    endless = amend_rules(rules, decks=None, insurance=False)
    return BlackjackEvent(endless, rounds, seconds)


def open_bets(night: AtTable, now: float) -> AtTable:
    return with_window(night, BETS, night.state.seconds, now)


def check_may_bet(night: AtTable, stack: Stack) -> None:
    if not night.is_open_for(BETS):
        raise IllegalMove(Illegal.NOT_TIME_TO_BET)
    if stack.bet:
        raise IllegalMove(Illegal.ALREADY_BET)


def bet(night: AtTable, stack: Stack, amount: int) -> Stack:
    check_may_bet(night, stack)
    if night.state.is_betting_on_the_finale:
        if amount < SMALLEST_BET:
            raise BadInput(BadBet.UNDER_MINIMUM, amount=SMALLEST_BET)
    elif not SMALLEST_BET <= amount <= LARGEST_BET:
        raise BadInput(BadBet.OUTSIDE_LIMITS)
    if amount % DOLLAR:
        raise BadInput(BadBet.NOT_WHOLE_DOLLARS)
    if amount > stack.chips:
        raise BadInput(BadBet.OVER_STACK, amount=stack.chips)
    return replace(stack, bet=amount)


def play(stack: Stack, move: Move, next_shoe: NextShoe) -> Stack:
    if not (stack.round and stack.round.active):
        raise IllegalMove(Illegal.NO_HAND_TO_PLAY)
    fresh_cards = next_shoe(stack.round.rules, (), 1).cards
    played = rounds.play(_drawing_from(stack.round, fresh_cards), Action(ONLY_SEAT, move))
    return replace(stack, round=_drawing_from(played, ()), played_round=True)


def has_to_act(night: AtTable, stack: Stack) -> bool:
    if night.is_open_for(BETS):
        return not stack.bet
    return stack.round is not None and stack.round.active is not None


def deal(night: AtTable, guests: Guests[Stack], next_shoe: NextShoe, now: float) -> Change:
    """Close the window for bets. Whoever is here and has not bet, bets the minimum."""
    event = night.state
    stacks = {guest.id: guest.part for guest in guests if guest.is_here or guest.part.bet}
    if not stacks:
        return end(night, guests)

    # The cards come as at a real table: one for each guest and the dealer, twice, then the draws.
    shoe, lap = next_shoe(event.rules, (), len(stacks)), len(stacks) + 1
    upcard, hole_card = shoe.cards[lap - 1], shoe.cards[2 * lap - 1]
    draws = shoe.cards[2 * lap : 2 * lap + MOST_CARDS_IN_A_HAND]
    event = replace(event, dealt=event.dealt + 1, dealer=(upcard, hole_card, *draws))
    for place, (guest, stack) in enumerate(stacks.items()):
        own = replace(shoe, cards=(shoe.cards[place], upcard, shoe.cards[lap + place], hole_card))
        wager = Wager(stack.chips, stack.bet or SMALLEST_BET)
        stacks[guest] = replace(
            stack,
            bet=0,
            round=rounds.deal(event.rules, own, [wager], dealer_waits=True),
            round_number=event.dealt,
            played_round=bool(stack.bet),
        )
    guests = with_parts(guests, stacks)
    night = with_window(replace(night, state=event), MOVES, event.seconds, now, crowd=len(stacks))
    if any(guest.is_here and has_to_act(night, guest.part) for guest in guests):
        # Missing a bet can cost a place.
        return Change(*ranked(night, guests)) if night.revealed_at else Change(night, guests)
    return settle(night, guests, next_shoe, now)


def settle(
    night: AtTable, guests: Guests[Stack], next_shoe: NextShoe, now: float, is_last: bool = False
) -> Change:
    """Close the window for moves. Whoever has not finished stands, and the dealer plays."""
    event, stacks, plays = night.state, {}, []
    dealer = event.dealer[:2]
    for guest in guests:
        stack = guest.part
        if stack.round and stack.round.is_live:
            settled = _settled(stack.round, event.dealer[2:], next_shoe)
            chips = settled.seats[ONLY_SEAT].bankroll
            stacks[guest.id] = replace(stack, chips=chips, round=settled)
            dealer = max(dealer, settled.dealer, key=len)  # no draw unless some hand needs one
            if stack.played_round:
                result = result_for(guest.player, settled, ONLY_SEAT)
                plays.append(Play(guest.id, result.transcript, result.seat.net, result))

    event, guests = replace(event, dealer=dealer), with_parts(guests, stacks)
    if event.has_dealt_the_finale:
        event = replace(event, contenders=len(showdown.contenders(event, guests)))
    night = replace(night, state=event, revealed_at=now)
    if is_last or event.has_dealt_the_finale:
        return end(night, guests)._replace(plays=tuple(plays))
    night, guests = _after_a_round(night, _topped_up(guests))
    return Change(open_bets(night, now), guests, tuple(plays))


def end(night: AtTable, guests: Guests[Stack]) -> Change:
    """No round is live. A bet that was not dealt has never left its stack."""
    dealt_in = tuple(guest for guest in guests if guest.part.round)
    never_dealt_in = tuple(without_part(guest) for guest in guests if not guest.part.round)
    stacks = {guest.id: replace(guest.part, bet=0) for guest in dealt_in}
    night, dealt_in = _after_a_round(night, with_parts(dealt_in, stacks))
    return Change(without_window(night), dealt_in + never_dealt_in)


def scores(guests: Guests[Stack]) -> dict[int, Score]:
    """A stack that has a place has been played, and comes before any that has only sat there."""
    return {
        guest.id: Score(guest.part.chips, (guest.part.place is not None, guest.part.chips))
        for guest in guests
    }


def ranked(night: AtTable, guests: Guests[Stack]) -> tuple[AtTable, Guests[Stack]]:
    """Each guest keeps their own place, so that their page never has to read the others."""
    chips = {
        guest.id: (guest.part.chips,)
        for guest in guests
        if guest.took_part and guest.is_in_the_running and guest.part.round
    }
    places = places_in_event(guests, chips)
    stacks = {guest.id: replace(guest.part, place=places.get(guest.id)) for guest in guests}
    event = replace(night.state, smallest_stack=_smallest_in_play(guests), ranked=len(places))
    return replace(night, state=event), with_parts(guests, stacks)


def _after_a_round(night: AtTable, guests: Guests[Stack]) -> tuple[AtTable, Guests[Stack]]:
    """Give late guests the smallest stack in play, and then everyone their place."""
    smallest = _smallest_in_play(guests)
    stacks = {
        guest.id: replace(
            guest.part,
            chips=guest.part.chips if guest.part.round else smallest,
            earlier_place=guest.part.place,
        )
        for guest in guests
    }
    return ranked(night, with_parts(guests, stacks))


def _topped_up(guests: Guests[Stack]) -> Guests[Stack]:
    short = (guest for guest in guests if guest.part.chips < SMALLEST_BET)
    return with_parts(guests, {one.id: replace(one.part, chips=SMALLEST_BET) for one in short})


def _smallest_in_play(guests: Guests[Stack]) -> int:
    stacks = (guest.part for guest in guests if guest.is_here)
    return min([STARTING_STACK, *(one.chips for one in stacks if one.round)])


def _settled(round_: Round, dealer_draws: Sequence[Card], next_shoe: NextShoe) -> Round:
    if round_.active:
        if len(round_.seats[ONLY_SEAT].hands) > 1:  # a split hand may still lack its second card
            round_ = _drawing_from(round_, next_shoe(round_.rules, (), 1).cards)
        round_ = rounds.play_for_absent(round_, ONLY_SEAT)
    return _drawing_from(rounds.finish(_drawing_from(round_, dealer_draws)), ())


def _drawing_from(round_: Round, cards: Sequence[Card]) -> Round:
    """The round with `cards` next in its shoe, in the place of any that it has not drawn."""
    shoe = replace(round_.shoe, cards=(*round_.shoe.cards[: round_.drawn], *cards))
    return replace(round_, shoe=shoe)
