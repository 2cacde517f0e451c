import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino.mastermind.codes import (
    BadCode,
    BadHistory,
    Vocabulary,
    format_history,
    letter_or_blank,
    parse_guess,
    parse_history,
    parse_holes,
)
from casino.mastermind.feedback import score
from casino.mastermind.rules import CLASSIC, SUPER
from casino.refusal import BadInput

codes = st.text("ROYGBPCM", min_size=5, max_size=5)


def pegs_by_crossing_off(secret, guess):
    unmatched = [pair for pair in zip(secret, guess, strict=True) if pair[0] != pair[1]]
    spare, white = [colour for colour, _ in unmatched], 0
    for _, colour in unmatched:
        if colour in spare:
            spare.remove(colour)
            white += 1
    return len(secret) - len(unmatched), white


@given(codes, codes)
def test_pegs_equal_an_independent_scorers(secret, guess):
    assert score(secret, guess)[1:] == pegs_by_crossing_off(secret, guess)


@pytest.mark.parametrize(
    "typed",
    [
        *("royg", "ROYG", " r o y g ", "r,o,y,g", "R; O; Y; G;", "ro yg", "ｒｏｙｇ"),  # noqa: RUF001
        *("red orange yellow green", "Red, o, YELLOW;g", "redorangeyellowgreen", "r\to\ny g"),
        *("R-O-Y-G", "r/o/y/g", "Red, orange, yellow and green", "royg.", "red oyg"),
        *("1234", "1 2 3 4", "١٢٣٤", "🔴🟠🟡🟢", "🟥 🟧 🟨 🟩", "red ora yell gree"),
    ],
)
def test_reads_a_guess_as_people_type_it(typed):
    assert parse_guess(CLASSIC, typed) == "ROYG"


def test_super_has_two_more_colours():
    assert parse_guess(SUPER, "cyan magenta c m blue") == "CMCMB"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, BadCode.WRONG_LENGTH) for typed in ("", "roy", "roygb", "red red red")),
        *(
            (typed, BadCode.NOT_A_COLOUR)
            for typed in ("royc", "r o y pink", "1237", "roy\0", "gray", "red ye blue")
        ),
        *(
            (typed, BadCode.AMBIGUOUS)
            for typed in ("red gr blue", "red or blue", "redgrblue", "2 red 2 blue")
        ),
        ("r" + "\N{COMBINING ACUTE ACCENT}" * 40_000, BadCode.TOO_LONG),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refuses_a_guess_with_the_cause(typed, reason):
    with pytest.raises(BadInput) as refusal:
        parse_guess(CLASSIC, typed)
    assert refusal.value.reason is reason


def test_each_hole_takes_one_colour():
    assert parse_holes(CLASSIC, ["red", "o", " Y ", "GREEN"]) == "ROYG"
    with pytest.raises(BadInput):
        parse_holes(CLASSIC, ["RO", "Y", "G", ""])


def test_a_name_may_be_cut_short_and_violet_is_purple():
    assert parse_guess(CLASSIC, "red yel blu violet") == "RYBP"


def test_a_hole_that_holds_no_one_colour_is_blank():
    typed = ["blue", "", "pink", "RO"]
    assert [letter_or_blank(CLASSIC, hole) for hole in typed] == ["B", "", "", ""]


@pytest.mark.parametrize(
    "row",
    [
        *("ROYG:1:2", "ROYG 1 2", "ROYG12", "ROYG: 1,2", "ROYG 1b2w", "ROYG 2W 1B", "ROYG ⚫⚪⚪"),
        *("1234:1:2", "1234 1 2", "123412", "1 2 3 4: 1, 2", "red orange yellow green:1:2"),
        *("r o y g (1 black and 2 white)", "🔴🟠🟡🟢 ⚫️⚪️⚪️\N{HEAVY MINUS SIGN}"),
    ],
)
@pytest.mark.parametrize("between", [" ", "\n", "; "])
def test_reads_a_history_as_people_type_it(row, between):
    history = parse_history(CLASSIC, between.join([row, "b b b b 0 0", row, row]))
    assert format_history(history) == "ROYG:1:2 BBBB:0:0 ROYG:1:2 ROYG:1:2"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, BadHistory.MALFORMED_ROW) for typed in ("ROYG", "ROYG:1", "ROYG 1 1122 0 1")),
        ("ROYG:1:-2", BadHistory.MALFORMED_ROW),
        *((typed, BadCode.WRONG_LENGTH) for typed in ("ROY:1:2", "123:1:2", "ROYG RRBB 0 1")),
        ("ROYG 3 2", BadHistory.TOO_MANY_PEGS),
        ("ROYG 4 0 RRBB 0 1", BadHistory.ROW_AFTER_WIN),
        ("ROYG 1 2 " * 11, BadHistory.TOO_LONG),
        ("\N{COMBINING ACUTE ACCENT}" * 40_000, BadHistory.TOO_MUCH_TEXT),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refuses_a_history_with_the_cause(typed, reason):
    with pytest.raises(BadInput) as refusal:
        parse_history(CLASSIC, typed)
    assert refusal.value.reason is reason


def vocabulary(names, *fillers):
    return Vocabulary(dict(zip(names.split(), "ROYGBPCM", strict=False)), fillers)


SPANISH = vocabulary("rojo naranja amarillo verde azul morado cian magenta", "y")
GERMAN = vocabulary("rot orange gelb grün blau lila", "und")
CHINESE = vocabulary("红 橙 黄 绿 蓝 紫", "色", "和")
ARABIC = vocabulary("أحمر برتقالي أصفر أخضر أزرق بنفسجي", "و", "ال")


@pytest.mark.parametrize(
    ("words", "typed", "code"),
    [
        (SPANISH, "Rojo, naranja, amarillo y verde", "ROYG"),
        (SPANISH, "roj mor azu ver", "RPBG"),
        (SPANISH, "rojo orange 🟡 g", "ROYG"),
        (SPANISH, "r o y g", "ROYG"),
        (GERMAN, "ROT orange gelb und grun", "ROYG"),
        (GERMAN, "rotrotblaulila", "RRBP"),
        (GERMAN, "r o g g", "ROGG"),
        (CHINESE, "红色、橙色、黄色和绿色", "ROYG"),
        (CHINESE, "红橙黄绿", "ROYG"),
        (ARABIC, "احمر، برتقالي والأصفر وأخضر", "ROYG"),
    ],
)
def test_another_language_is_read_beside_english(words, typed, code):
    assert parse_guess(CLASSIC, typed, words) == code
    assert parse_history(CLASSIC, f"{typed}:1:2", words)[0].guess == code


@pytest.mark.parametrize("word", ["cian", "rosa", "az"])
def test_a_refusal_quotes_the_word_in_the_language_that_it_was_typed_in(word):
    with pytest.raises(BadInput) as refusal:
        parse_guess(CLASSIC, f"rojo rojo rojo {word}", SPANISH)
    assert refusal.value.details["typed"] == word
