import pytest

from casino.names import BadName, Player, likeness, parse_name, tell_apart
from casino.refusal import BadInput


@pytest.mark.parametrize("name", ["A", "x" * 24, "李小龙", "ليلى", "अनुष्का", "👩\u200d🚀", "<b>&"])
def test_any_script_is_kept_as_typed(name):
    assert parse_name(name) == name


def test_spaces_are_tidied_and_accents_composed():
    assert parse_name("  Zoe\u0308 \n Ann ") == "Zoë Ann"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", BadName.EMPTY),
        (" \u200b\u200d ", BadName.EMPTY),
        ("\N{HANGUL FILLER}", BadName.EMPTY),
        ("\N{BRAILLE PATTERN BLANK}", BadName.EMPTY),
        ("a" + "\u0301\u0316" * 20_000, BadName.TOO_LONG),
        ("a" + "\u0316" * 9, BadName.TOO_MANY_ACCENTS),
        ("A\u202ann", BadName.CONTROL_CHARACTER),
        ("x" * 25, BadName.TOO_LONG),
        ("a\0b", BadName.CONTROL_CHARACTER),
        ("\u202eAnn", BadName.CONTROL_CHARACTER),
    ],
)
def test_refusals(typed, reason):
    with pytest.raises(BadInput) as refusal:
        parse_name(typed)
    assert refusal.value.reason is reason


def test_characters_are_counted_as_people_see_them():
    family = "👨\u200d👩\u200d👧\u200d👦"
    assert parse_name(family * 24) == family * 24
    with pytest.raises(BadInput):
        parse_name(family * 25)


def test_the_marks_that_phones_wrap_a_copied_name_in_are_dropped():
    assert parse_name("\u202aSam\u202c") == "Sam"


def test_only_namesakes_get_a_tag():
    shown = [Player(1, "Ann"), Player(2, "ann"), Player(3, "Bob"), Player(3, "Bob")]
    assert [player.tag for player in tell_apart(shown).values()] == ["#1", "#2", ""]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sam", "sAM"),
        ("Sam", "S\u200bam\u2060"),
        ("Sam", "Sa\u00adm\ufe0f"),
        ("Sam", "Sam \u3164\u2800"),
        ("Sam", "\uff33\uff41\uff4d"),
        ("Sam", "\U0001d412\U0001d41a\U0001d426"),
        ("Sam", "S\u0430m"),
        ("TOM", "\u03a4\u039f\u039c"),
        ("Zoë", "Zoe\u200d\u0308"),
        ("Strauß", "STRAUSS"),
        ("O'Neil", "O\u2019Neil"),
        ("Mary Ann", "Mary \u200b Ann"),
    ],
)
def test_names_that_look_alike_are_namesakes(one, other):
    shown = [Player(1, parse_name(one)), Player(2, parse_name(other))]
    assert [player.tag for player in tell_apart(shown).values()] == ["#1", "#2"]


def test_names_that_look_different_are_not():
    names = ["Sam", "Sam 2", "Sám", "Pam", "Ian", "Lan", "小明", "小朋", "🙂", "🙃", "Даша", "Саша"]
    assert len({likeness(name) for name in names}) == len(names)


def test_a_turkish_capital_i_is_one_with_its_small_letter():
    assert likeness("İpek") == likeness("ipek") == likeness("IPEK")
