from random import Random

import pytest

from casino.blackjack.cards import VALUE, values_of
from casino.blackjack.count_chart import count_chart
from casino.blackjack.rules import PRESETS, VEGAS
from casino.blackjack.training import index_cards
from casino.blackjack.training.index_cards import IndexPractice
from casino.blackjack.training.memory import Memory


@pytest.mark.parametrize("table", ["vegas", "strip", "double-deck", "six-five", "european"])
def test_every_card_comes_once_with_a_hand_and_a_count_that_call_for_its_move(table):
    chart, chance, memory = count_chart(PRESETS[table]), Random(1), Memory()
    practice = index_cards.start(IndexPractice(), chart, memory, 0, chance)
    for _ in range(2 * len(chart.plays)):
        card, hand = practice.asked.card, practice.asked.hand
        play = chart.play_for(values_of(hand.cards), VALUE[hand.upcard], hand.moves)
        assert play.move_at(practice.asked.true_count) is card.move
        assert (play, hand.chart_move) == (card.play, card.play.chart)
        assert len({*hand.cards, hand.upcard}) == len(hand.cards) + 1
        practice, memory = index_cards.answer(practice, chart, memory, card.move, 0, chance)
        assert practice.answer.is_right
    assert memory.facts.keys() == {card.fact for card in index_cards.cards_for(chart)}


def test_a_missed_card_comes_back_soon():
    chart, chance, memory = count_chart(VEGAS), Random(1), Memory()
    practice = index_cards.start(IndexPractice(), chart, memory, 0, chance)
    missed, asked = practice.asked.card, []
    move = next(move for move in practice.asked.hand.moves if move is not missed.move)
    for _ in range(4):
        practice, memory = index_cards.answer(practice, chart, memory, move, 0, chance)
        move = practice.asked.card.move
        asked.append(practice.asked.card)
    assert missed in asked
