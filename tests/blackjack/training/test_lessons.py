"""The lessons give the whole chart for any rules, and are priced as published figures are."""

from collections import Counter
from random import Random

import pytest

from casino.blackjack import odds
from casino.blackjack.odds import CHART_ORDER, RowName, Section
from casino.blackjack.odds.openings import all_openings
from casino.blackjack.rules import CHOICES, CLASSIC, PRESETS, VEGAS, Move, amend_rules, rules_code
from casino.blackjack.training import gaps
from casino.blackjack.training.deck import deck_for
from casino.blackjack.training.lessons import Line, path_for
from casino.blackjack.training.syllabus import Subject
from casino.refusal import BadInput
from casino.web.learn import lesson_text

MOVE_RULES = ("double", "das", "split_hands", "resplit_aces", "surrender", "insurance")


def house_rules(decks, soft17, peek):
    """Tables that share their slow sums, and differ in the moves that they allow."""
    chance = Random(f"{decks} {soft17} {peek}")
    shoe = amend_rules(VEGAS, decks=decks, soft17=CHOICES["soft17"][soft17])
    shoe = amend_rules(shoe, peek=peek)
    tables = set()
    while len(tables) < 6:
        changes = {field: chance.choice([*CHOICES[field].values()]) for field in MOVE_RULES}
        try:
            tables.add(amend_rules(shoe, **changes))
        except BadInput:
            continue
    return sorted(tables, key=rules_code)


def assert_lessons_give_the_chart(rules):
    path, chart = path_for(rules), odds.strategy_chart(rules)
    taught = Counter(card for card in path.cards if card.move is not Move.DECLINE)
    assert taught == Counter(deck_for(rules))
    for card in deck_for(rules):
        place = card.row, card.upcard
        cell = chart.cell(*place)
        assert {lesson.move_for(*place) for lesson in path.lessons} - {None} == {cell.best}, card
        (lesson,) = (lesson for lesson in path.lessons if card in lesson.cards)
        if cell.otherwise:
            instead = [line.move for line in lesson.if_not_allowed if line.covers(*place)]
            assert instead == [cell.otherwise], card

    savings = [lesson.saves for lesson in path.lessons]
    assert savings == sorted(savings, reverse=True)
    assert 7 <= len(path.lessons) <= 13
    for lesson in path.lessons:
        assert len(lesson.lines) <= 8
        assert {card.move for card in lesson.key_cards} == {card.move for card in lesson.cards}
        assert all(lesson_text.rule(lesson))
        assert lesson_text.reasons(lesson)
        said = " ".join(rule for rule, _reason in lesson_text.exceptions(path, lesson))
        assert all(lesson_text.sentence(line) in said for line in lesson.exceptions)
        # Two lessons say "never split" of these.
        kept = [card for card in lesson.cards if card.row.label in ("5,5", "10,10")]
        assert Move.SPLIT not in {card.move for card in kept}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=() if n == "vegas" else pytest.mark.slow) for n in PRESETS]
)
def test_a_presets_lessons_give_every_cell(name):
    assert_lessons_give_the_chart(PRESETS[name])


@pytest.mark.slow
@pytest.mark.parametrize("peek", [True, False])
@pytest.mark.parametrize("soft17", ["stand", "hit"])
@pytest.mark.parametrize("decks", [1, 2, 6, None])
def test_the_lessons_of_any_house_rules_give_every_cell(decks, soft17, peek):
    for rules in house_rules(decks, soft17, peek):
        assert_lessons_give_the_chart(rules)


def test_the_first_lesson_is_to_stand_against_a_low_card():
    first = path_for(VEGAS).lessons[0]
    rows = tuple(RowName(Section.HARD, str(total)) for total in range(13, 17))
    assert first.lines == (Line(Move.STAND, rows, CHART_ORDER[:5]),)


@pytest.mark.parametrize(
    ("subject", "sentences"),
    [
        (Subject.WEAK_DEALER, ["Stand on 13 to 16 against 2 to 6."]),
        (Subject.STRONG_DEALER, ["Hit 13 to 16 against 7 to 10 and ace."]),
        (Subject.TWELVE, ["Stand on 12 against 4 to 6.", "Otherwise, hit."]),
        (Subject.LOW_HANDS, ["Double 9 against 3 to 6.", "Otherwise, hit 9 or less."]),
        (Subject.HIGH_HANDS, ["Stand on hard 17 or more, soft 19 or more and 10+10."]),
        (Subject.ACES_AND_EIGHTS, ["Split A+A and 8+8."]),
        (Subject.INSURANCE, ["Never take insurance."]),
    ],
)
def test_a_rule_reads_as_a_player_would_say_it(subject, sentences):
    assert lesson_text.rule(path_for(VEGAS).lesson_on(subject)) == sentences


def test_a_gap_in_a_rule_is_an_exception_with_its_own_reason():
    path = path_for(VEGAS)
    ((sentence, reason),) = lesson_text.exceptions(path, path.lesson_on(Subject.NINES))
    assert sentence == "Stand on 9+9 against 7."
    assert "ends on 17" in reason


@pytest.mark.slow
def test_a_table_has_no_lesson_on_a_move_that_it_lacks():
    moves = {line.move for lesson in path_for(CLASSIC).lessons for line in lesson.lines}
    assert moves == {Move.HIT, Move.STAND}


def test_copying_the_dealer_costs_about_five_and_a_half_percent():
    """This is the usual figure for that habit, where a blackjack pays 3 to 2."""
    costs = gaps.habit_costs(VEGAS, all_openings(VEGAS), gaps.COPIES_THE_DEALER)
    assert sum(costs.values()) - odds.table_value(VEGAS) == pytest.approx(0.056, abs=0.002)
