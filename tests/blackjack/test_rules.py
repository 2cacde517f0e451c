"""Reading a table's rules from a form or a link, and writing them back."""

from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl

import pytest

from casino.blackjack.rules import (
    CLASSIC,
    PRESETS,
    STRIP,
    VEGAS,
    BadRules,
    all_fields,
    parse_rules,
    rules_as_fields,
    rules_code,
)
from casino.refusal import BadInput
from tests.blackjack.house_rules import random_rules, table


def parsed(query):
    return parse_rules(dict(parse_qsl(query, keep_blank_values=True)))


def test_the_presets():
    assert {name: " ".join(all_fields(rules).values()) for name, rules in PRESETS.items()} == {
        "classic": "1 0 stand 1:1 none no 1 no no no yes",
        "endless": "endless 0 stand 1:1 none no 1 no no no yes",
        "vegas": "6 75 stand 3:2 any yes 4 no yes yes yes",
        "strip": "6 75 hit 3:2 any yes 4 no yes yes yes",
        "double-deck": "2 60 hit 3:2 any yes 4 no no yes yes",
        "six-five": "8 75 hit 6:5 any yes 4 no no yes yes",
        "european": "6 75 stand 3:2 9-11 yes 2 no no yes no",
    }


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("", CLASSIC),
        ("table=+Vegas+&decks=&amount=5", VEGAS),
        ("table=vegas&soft17=HIT", STRIP),
        ("decks=3&dealt=50", replace(CLASSIC, decks=3, dealt=50)),
        ("table=vegas,decks=2,das=no&decks=4", replace(VEGAS, decks=4, das=False)),
        # A preset's rule that has lost its meaning falls away.
        ("table=vegas&decks=endless", replace(VEGAS, decks=None, dealt=0)),
        ("table=vegas&peek=no", replace(VEGAS, peek=False, surrender=False)),
        ("table=vegas&split_hands=1", replace(VEGAS, split_hands=1, das=False)),
    ],
)
def test_any_field_overrides_the_preset(query, rules):
    assert parsed(query) == rules


@pytest.mark.parametrize(
    ("query", "reason", "field"),
    [
        ("table=moon", BadRules.NO_SUCH_TABLE, "table"),
        ("table=vegas,jokers=2", BadRules.NO_SUCH_TABLE, "table"),
        ("table=vegas,decks", BadRules.NO_SUCH_VALUE, "decks"),
        ("decks=0", BadRules.NO_SUCH_VALUE, "decks"),
        ("decks=9", BadRules.NO_SUCH_VALUE, "decks"),
        ("dealt=86", BadRules.NO_SUCH_VALUE, "dealt"),
        ("pays=2:1", BadRules.NO_SUCH_VALUE, "pays"),
        ("split_hands=5", BadRules.NO_SUCH_VALUE, "split_hands"),
        ("peek=maybe", BadRules.NO_SUCH_VALUE, "peek"),
        ("table=endless&dealt=50", BadRules.DEALT_WITHOUT_A_SHOE, "dealt"),
        ("split_hands=2&das=yes", BadRules.DAS_WITHOUT_DOUBLING, "das"),
        ("double=any&das=yes", BadRules.DAS_WITHOUT_SPLITTING, "das"),
        ("table=european&resplit_aces=yes", BadRules.RESPLIT_WITHOUT_A_THIRD_HAND, "resplit_aces"),
        ("table=european&surrender=yes", BadRules.SURRENDER_WITHOUT_PEEK, "surrender"),
    ],
)
def test_nonsense_is_refused_by_its_field(query, reason, field):
    with pytest.raises(BadInput) as refused:
        parsed(query)
    assert (refused.value.reason, refused.value.details["field"]) == (reason, field)


def test_any_rules_come_back_from_a_link_a_code_and_a_whole_form():
    for rules in (random_rules(Random(seed)) for seed in range(200)):
        assert parse_rules(rules_as_fields(rules)) == rules
        assert parse_rules(all_fields(rules)) == table(rules_code(rules)) == rules


def test_a_link_names_only_what_differs_from_the_nearest_preset():
    assert rules_as_fields(STRIP) == {"table": "strip"}
    assert rules_code(replace(STRIP, decks=4)) == "strip,decks=4"


@pytest.mark.parametrize(
    ("rule", "step"),
    [("decks=4", 1), ("double=any", 1), ("pays=6:5", 100), ("surrender=yes", 100)],
)
def test_bets_are_whole_dollars_where_a_payment_could_be_part_of_a_cent(rule, step):
    assert parsed(rule).bet_step == step
