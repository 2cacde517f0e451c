"""The blackjack event. Each guest plays a round of their own, against one dealer's hand.

Cards are independent draws, so a guest's next card is drawn only when they ask for it.
"""

from collections.abc import Sequence
from dataclasses import replace

from casino.blackjack import round as rounds
from casino.blackjack.cards import Card
from casino.blackjack.round import Action, Round, Wager
from casino.blackjack.rules import Move, amend_rules
from casino.blackjack.shoe import MOST_CARDS_IN_A_HAND, NextShoe
from casino.blackjack.transcript import RoundResult, result_for
from casino.money import DOLLAR
from casino.night.reasons import BadBet, Illegal
from casino.night.standings import placed, places_by_most
from casino.night.state import (
    LARGEST_BET,
    SMALLEST_BET,
    STARTING_STACK,
    BlackjackEvent,
    Change,
    Guest,
    Guests,
    Night,
    Stack,
    WindowKind,
    check_not_paused,
    waiting_for_more,
    with_window,
    without_window,
)
from casino.refusal import BadInput, IllegalMove

ONLY_SEAT = 0


def start(night: Night, guests: Guests, event: BlackjackEvent, now: float) -> Change:
    rules = amend_rules(event.rules, decks=None, insurance=False)
    night = replace(night, blackjack=replace(event, rules=rules))
    seated = tuple(replace(guest, stack=Stack(STARTING_STACK)) for guest in guests)
    return Change(_open(night, seated, WindowKind.BETS, now), seated)


def enter(night: Night, guest: Guest) -> Change:
    """A late guest bets at once if bets are open, and otherwise waits for the next round."""
    seated = replace(guest, stack=Stack(_event(night).smallest_stack))
    return Change(waiting_for_more(night, is_awaited(night, seated)), (seated,))


def check_may_bet(night: Night, guest: Guest) -> Stack:
    if guest.stack is None or not night.is_open_for(WindowKind.BETS):
        raise IllegalMove(Illegal.NOT_TIME_TO_BET)
    check_not_paused(night)
    if guest.stack.bet:
        raise IllegalMove(Illegal.ALREADY_BET)
    if not guest.stack.can_bet:
        raise IllegalMove(Illegal.OUT_OF_CHIPS)
    return guest.stack


def bet(night: Night, guest: Guest, amount: int) -> Change:
    stack = check_may_bet(night, guest)
    if not SMALLEST_BET <= amount <= LARGEST_BET:
        raise BadInput(BadBet.OUTSIDE_LIMITS)
    if amount % DOLLAR:
        raise BadInput(BadBet.NOT_WHOLE_DOLLARS)
    if amount > stack.chips:
        raise BadInput(BadBet.OVER_STACK, amount=stack.chips)
    return _acted(night, guest, replace(stack, bet=amount))


def play(night: Night, guest: Guest, move: Move, next_shoe: NextShoe) -> Change:
    stack = guest.stack
    if not (stack and stack.round and stack.round.active):
        raise IllegalMove(Illegal.NO_HAND_TO_PLAY)
    check_not_paused(night)
    fresh_cards = next_shoe(stack.round.rules, (), 1).cards
    played = rounds.play(_drawing_from(stack.round, fresh_cards), Action(ONLY_SEAT, move))
    return _acted(night, guest, replace(stack, round=_drawing_from(played, ())))


def leave(night: Night, gone: Guest, others: Guests) -> Change:
    """The others close up behind a removed guest. No stack changes."""
    night = waiting_for_more(night, -is_awaited(night, gone))
    stacks = {player: stack for player, stack in stacks_of(others).items() if stack.place}
    places = places_by_most({player: stack.chips for player, stack in stacks.items()})
    stacks = {player: replace(stack, place=places[player]) for player, stack in stacks.items()}
    event = replace(_event(night), smallest_stack=_smallest_in_play(stacks), ranked=len(stacks))
    return Change(replace(night, blackjack=event), _with_stacks(others, stacks))


def has_to_act(night: Night, guest: Guest) -> bool:
    stack = guest.stack
    if stack is None:
        return False
    if night.is_open_for(WindowKind.BETS):
        return stack.can_bet and not stack.bet
    return stack.round is not None and stack.round.active is not None


def is_awaited(night: Night, guest: Guest) -> bool:
    return guest.stack is not None and not guest.stack.is_away and has_to_act(night, guest)


def deal(night: Night, guests: Guests, next_shoe: NextShoe, now: float) -> Change:
    """Close the window for bets. Whoever has not bet, bets the minimum."""
    event = _event(night)
    stacks = {player: stack for player, stack in stacks_of(guests).items() if stack.can_bet}
    if not stacks:
        return end(night, guests)

    # The cards come as at a real table: one for each guest and the dealer, twice, then the draws.
    shoe, lap = next_shoe(event.rules, (), len(stacks)), len(stacks) + 1
    upcard, hole_card = shoe.cards[lap - 1], shoe.cards[2 * lap - 1]
    draws = shoe.cards[2 * lap : 2 * lap + MOST_CARDS_IN_A_HAND]
    event = replace(event, dealt=event.dealt + 1, dealer=(upcard, hole_card, *draws))
    for place, (player, stack) in enumerate(stacks.items()):
        own = replace(shoe, cards=(shoe.cards[place], upcard, shoe.cards[lap + place], hole_card))
        wager = Wager(stack.chips, stack.bet or SMALLEST_BET)
        stacks[player] = replace(
            stack,
            bet=0,
            round=rounds.deal(event.rules, own, [wager], dealer_waits=True),
            round_number=event.dealt,
            misses=stack.misses + (not stack.bet),
        )
    guests = _with_stacks(guests, stacks)
    night = _open(replace(night, blackjack=event), guests, WindowKind.MOVES, now)

    # With everyone away the clock still runs, or an empty room would play out in an instant.
    everyone_is_away = all(stack.is_away for stack in stacks.values())
    holds_it_open = has_to_act if everyone_is_away else is_awaited
    if any(holds_it_open(night, guest) for guest in guests):
        return Change(night, guests)
    return settle(night, guests, next_shoe, now)


def settle(
    night: Night, guests: Guests, next_shoe: NextShoe, now: float, is_last: bool = False
) -> Change:
    """Close the window for moves. Whoever has not finished stands, and the dealer plays."""
    event, stacks = _event(night), stacks_of(guests)
    results: list[RoundResult] = []
    dealer = event.dealer[:2]
    for player, stack in stacks.items():
        if stack.round and stack.round.is_live:
            missed = stack.round.active is not None and not stack.round.actions
            settled = _settled(stack.round, event.dealer[2:], next_shoe)
            chips = settled.seats[ONLY_SEAT].bankroll
            stacks[player] = replace(
                stack, chips=chips, round=settled, misses=stack.misses + missed
            )
            results.append(result_for(player, settled, ONLY_SEAT))
            dealer = max(dealer, settled.dealer, key=len)  # no draw unless some hand needs one

    night = replace(night, blackjack=replace(event, dealer=dealer), revealed_at=now)
    guests = _with_stacks(guests, stacks)
    anyone_can_bet = any(stack.round and stack.can_bet for stack in stacks.values())
    if is_last or event.dealt == event.rounds or not anyone_can_bet:
        return end(night, guests)._replace(rounds=tuple(results))
    night, guests = _ranked(night, guests)
    return Change(_open(night, guests, WindowKind.BETS, now), guests, tuple(results))


def end(night: Night, guests: Guests) -> Change:
    """No round is live. A bet that was not dealt has never left its stack."""
    stacks = {
        player: replace(stack, bet=0) for player, stack in stacks_of(guests).items() if stack.round
    }
    guests = tuple(replace(guest, stack=stacks.get(guest.player)) for guest in guests)
    night, guests = _ranked(night, guests)
    scores = {player: stack.chips for player, stack in stacks.items()}
    return Change(without_window(night), placed(night, guests, places_by_most(scores), scores))


def _ranked(night: Night, guests: Guests) -> tuple[Night, Guests]:
    """Give late guests the smallest stack in play, and then everyone their place.

    Each guest keeps their own place, so that their page never has to read the others.
    """
    stacks = stacks_of(guests)
    smallest = _smallest_in_play(stacks)
    chips = {player: stack.chips if stack.round else smallest for player, stack in stacks.items()}
    places = places_by_most(chips)
    for player, stack in stacks.items():
        stacks[player] = replace(
            stack, chips=chips[player], place=places[player], earlier_place=stack.place
        )
    event = replace(_event(night), smallest_stack=smallest, ranked=len(stacks))
    return replace(night, blackjack=event), _with_stacks(guests, stacks)


def stacks_of(guests: Guests) -> dict[int, Stack]:
    return {guest.player: guest.stack for guest in guests if guest.stack}


def _event(night: Night) -> BlackjackEvent:
    if night.blackjack is None:
        raise IllegalMove(Illegal.NO_EVENT)
    return night.blackjack


def _smallest_in_play(stacks: dict[int, Stack]) -> int:
    in_play = [stack.chips for stack in stacks.values() if stack.round and stack.can_bet]
    return min([STARTING_STACK, *in_play])


def _open(night: Night, guests: Guests, kind: WindowKind, now: float) -> Night:
    night = with_window(night, kind, _event(night).seconds, now)
    return waiting_for_more(night, sum(is_awaited(night, guest) for guest in guests))


def _acted(night: Night, guest: Guest, stack: Stack) -> Change:
    after = replace(guest, turn=guest.turn + 1, stack=replace(stack, misses=0))
    more = is_awaited(night, after) - is_awaited(night, guest)
    return Change(waiting_for_more(night, more), (after,))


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


def _with_stacks(guests: Guests, stacks: dict[int, Stack]) -> Guests:
    return tuple(replace(guest, stack=stacks.get(guest.player, guest.stack)) for guest in guests)
