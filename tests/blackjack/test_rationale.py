"""Each reason is given only with its own move, and only where what it claims is true."""

from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from casino.blackjack import coach, odds
from casino.blackjack.cards import ACE, TEN, VALUES, total_of_values
from casino.blackjack.rationale import Rationale, rationale_for
from casino.blackjack.rules import EUROPEAN, PRESETS, VEGAS, Move, parse_rules

R = Rationale
OTHER_TABLES = [
    {"table": "vegas", "decks": "1", "soft17": "hit"},
    {"table": "vegas", "decks": "1", "das": "no", "double": "10-11"},
    {"table": "vegas", "decks": "2", "resplit_aces": "yes", "pays": "1:1"},
    {"table": "vegas", "decks": "8", "double": "none", "das": "no", "split_hands": "2"},
    {"table": "strip", "decks": "endless", "dealt": "0", "split_hands": "1", "das": "no"},
    {"table": "european", "decks": "1", "double": "any", "soft17": "hit"},
    {"table": "european", "decks": "4", "split_hands": "4", "resplit_aces": "yes"},
    {"table": "classic", "peek": "no", "soft17": "hit"},
]


def points(advice):
    return total_of_values(advice.position.hand).points


def dealer_bust_chance(advice):
    """Standing on 16 wins only when the dealer busts."""
    position = advice.position
    sixteen = replace(position, hand=(10, 6), moves=(Move.STAND,))
    return (1 + odds.move_values(sixteen)[Move.STAND]) / 2


def is_safe(advice):
    return advice.bust_chance == 0


def is_behind(advice):
    return advice.values[Move.STAND] < 0


def dealer_often_busts(advice):
    return dealer_bust_chance(advice) > 0.33


def split_loses(advice):
    return advice.values[Move.SPLIT] < 0


def double_pays(advice):
    return is_safe(advice) and advice.values[Move.DOUBLE] > 0


def offers(move):
    return lambda advice: move in advice.values


CLAIMS = {
    R.HIT_CANNOT_BUST: is_safe,
    R.HIT_NOT_WORTH_DOUBLING: offers(Move.DOUBLE),
    R.HIT_NOT_WORTH_SPLITTING: offers(Move.SPLIT),
    R.HIT_SPLIT_LOSES_TWICE: lambda advice: is_behind(advice) and split_loses(advice),
    R.HIT_BLACKJACK_MAY_COME: lambda advice: (
        not advice.position.rules.peek and advice.position.upcard in (ACE, TEN)
    ),
    R.HIT_ACE_MAKES_IT_SAFE: lambda advice: is_safe(advice) and ACE in advice.position.hand,
    R.HIT_SOFT_HAND_IS_BEHIND: lambda advice: is_safe(advice) and is_behind(advice),
    R.HIT_SMALL_RISK: lambda advice: advice.bust_chance < 0.45 and is_behind(advice),
    R.HIT_DEALER_IS_AHEAD: is_behind,
    R.STAND_ON_21: lambda advice: points(advice) == 21,
    R.STAND_STRONG_HAND: lambda advice: points(advice) >= 19,
    R.STAND_TENS_TOO_GOOD: lambda advice: advice.position.hand == (TEN, TEN),
    R.STAND_NINES_BEAT_17: lambda advice: (points(advice), advice.position.upcard) == (18, 7),
    R.STAND_NINES_START_BEHIND: lambda advice: points(advice) == 18 and split_loses(advice),
    R.STAND_SOFT_HAND_WILL_DO: lambda advice: points(advice) == 18,
    R.STAND_DEALER_MAY_BUST: dealer_often_busts,
    R.STAND_TOO_RISKY: lambda advice: advice.bust_chance > 0.45,
    R.DOUBLE_GOOD_START: lambda advice: double_pays(advice) and 9 <= points(advice) <= 11,
    R.DOUBLE_DEALER_MAY_BUST: lambda advice: double_pays(advice) and dealer_often_busts(advice),
    R.SPLIT_ACES: lambda advice: advice.position.hand == (ACE, ACE),
    R.SPLIT_EIGHTS: lambda advice: points(advice) == 16,
    R.SPLIT_DEALER_MAY_BUST: dealer_often_busts,
    R.SPLIT_NINES: lambda advice: points(advice) == 18 and advice.values[Move.STAND] < 0.15,
    R.SPLIT_FOR_ROOM: lambda advice: 12 <= points(advice) + TEN <= 16,
    R.SPLIT_TO_DRAW_SAFELY: lambda advice: is_behind(advice) and not is_safe(advice),
    R.SURRENDER_MOSTLY_LOST: lambda advice: advice.values[Move.STAND] < -0.45,
}


def positions(rules):
    """Every first decision, and each again with no move but hit and stand."""
    for hand, upcard in product(combinations_with_replacement(VALUES, 2), VALUES):
        position = odds.opening(rules, hand, upcard)
        yield position
        if len(position.moves) > 2:
            yield replace(position, moves=(Move.HIT, Move.STAND))


@pytest.mark.parametrize(
    "fields",
    [
        pytest.param(fields, marks=() if fields == {"table": "classic"} else pytest.mark.slow)
        for fields in [*({"table": name} for name in PRESETS), *OTHER_TABLES]
    ],
    ids=lambda fields: ",".join(fields.values()),
)
def test_every_cell_has_a_true_reason_for_its_computed_move(fields):
    rules = parse_rules(fields)
    for position in positions(rules):
        advice = coach.advise(position)
        idea = rationale_for(rules, position.hand, position.upcard, advice.chart, position.moves)
        assert idea.name.startswith(advice.chart.name), position
        assert CLAIMS[idea](advice), (idea, position)


def test_a_missing_check_is_named_only_where_there_is_none():
    moves = (Move.HIT, Move.STAND, Move.DOUBLE)
    assert rationale_for(EUROPEAN, (5, 6), TEN, Move.HIT, moves) is R.HIT_BLACKJACK_MAY_COME
    assert rationale_for(VEGAS, (5, 6), ACE, Move.HIT, moves) is R.HIT_NOT_WORTH_DOUBLING


def test_split_aces_that_stand_are_not_told_about_a_card_they_cannot_take():
    idea = rationale_for(EUROPEAN, (ACE, ACE), ACE, Move.STAND, (Move.STAND, Move.SPLIT))
    assert idea is R.STAND_NOT_WORTH_SPLITTING
