import pytest
from hypothesis import given
from hypothesis import strategies as st

from casino.money import BadAmount, parse_money
from casino.refusal import BadInput
from casino.web.core.formats import gain, money, typed_money

READ_AS = {
    10000: ["100", " $100 ", "100$", "$ 100", "100.", "100.00", "１００", "＄１００", "١٠٠"],  # noqa: RUF001
    1250: ["12.5", "12,50", "12,5", "012.50", "12.5000"],
    100000: ["1,000", "1 000", "1\u00a0000", "1\u202f000", "1'000", "1.000,00"],
    100050: ["1,000.50", "1.000,50", "1 000,5"],
    100000000: ["1,000,000", "1.000.000"],
    50: [".5", ",5", "0.5", "$.50", "0.500"],
    10001: ["€100.01", "US$100.01", "100.01 dollars", "100€01", "+100.01", "+$100.01", "100,01 €"],
    20000: ["200,-", "200.-", "200,\N{EN DASH} €", "200元", "200 USD", "0.2k"],
    200000: ["2\N{RIGHT SINGLE QUOTATION MARK}000", "2k", "2 K", "$2k", "٢٬٠٠٠"],  # noqa: RUF001
    150000: ["1.5k", "1,5k"],
    1350: ["１３。５", "١٣٫٥"],  # noqa: RUF001
    10000000: ["1,00,000", "10万"],
    29: ["0.29"],
    1999: ["19.99"],
}
REFUSED_AS = {
    BadAmount.EMPTY: ["", "   "],
    BadAmount.NOT_A_NUMBER: [
        *("ten", "nan", "inf", "1e3", "0x10", "1_000", "$", ".", "$$5", "5\0", "10²", "½"),
        *("1,00,0", "1,000,50", "1.2.3", "10 5", "5-", "12€5", "k", "1kk", "€5$", "++5", "dollars"),
    ],
    BadAmount.ZERO: ["0", "0.00", "$0"],
    BadAmount.NEGATIVE: ["-5", "-$5", "$-5", "\N{MINUS SIGN}5"],
    BadAmount.PART_OF_A_CENT: ["0.001", "1.2345", "0,125", "1,000.505", "1234.567"],
    BadAmount.AMBIGUOUS: ["1.000", "12.500", "$999.999", "١.٠٠٠"],  # noqa: RUF001
    BadAmount.STRAY_COMMA: ["1000,000", "10,0000", "1,0000"],
    BadAmount.TOO_LONG: ["9" * 5000],
}


@pytest.mark.parametrize(("typed", "cents"), [(t, c) for c, ts in READ_AS.items() for t in ts])
def test_reads_what_people_type(typed, cents):
    assert parse_money(typed) == cents


@pytest.mark.parametrize(("typed", "reason"), [(t, r) for r, ts in REFUSED_AS.items() for t in ts])
def test_refuses_with_the_cause(typed, reason):
    with pytest.raises(BadInput) as refusal:
        parse_money(typed)
    assert refusal.value.reason is reason


@given(st.integers(1, 10**14))
def test_reads_back_what_it_writes(cents):
    assert parse_money(money(cents)) == parse_money(typed_money(cents)) == cents


def test_writes_cents_only_where_there_are_some():
    assert [gain(cents) for cents in (750, 100000, 0, -5)] == [
        "+$7.50",
        "+$1,000",
        "$0",
        "\N{MINUS SIGN}$0.05",
    ]
