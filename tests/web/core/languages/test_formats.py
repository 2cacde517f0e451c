"""Figures follow the language, and whatever a page shows can be typed back."""

from random import Random

import pytest
from babel.numbers import get_group_symbol
from flask import render_template_string
from flask_babel import force_locale

from casino.blackjack.cards import Total
from casino.money import parse_money
from casino.names import Player
from casino.web.blackjack import text as blackjack_text
from casino.web.core import formats, words
from casino.web.core.people import shown_name

LANGUAGES = ("en_GB", "es", "fr", "de", "zh_Hans", "ar")


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en_GB", ("$1,234.50", "−$7", "+$7", "$0", "42.5%", "a, b and c")),  # noqa: RUF001
        ("de", ("1.234,50 $", "−7 $", "+7 $", "0 $", "42,5 %", "a, b und c")),  # noqa: RUF001
    ],
)
def test_figures_and_lists(app, language, written):
    with app.app_context(), force_locale(language):
        shown = (
            *(formats.money(123450), formats.money(-700), formats.gain(700), formats.gain(0)),
            *(formats.percent(0.425, 1), formats.all_of("abc")),
        )
    assert tuple(text.replace("\N{NO-BREAK SPACE}", " ") for text in shown) == written


@pytest.mark.parametrize("language", [*LANGUAGES, "es_MX", "de_CH", "fr_CH", "en_IN", "ar_MA"])
def test_any_amount_that_is_shown_can_be_typed_back(app, language):
    random = Random(1)
    amounts = [random.randint(1, 10**digits) * unit for digits in range(8) for unit in (1, 100)]
    with app.app_context(), force_locale(language):
        for cents in (*amounts, 100_000):
            for write in (formats.money, formats.gain, formats.typed_money):
                assert parse_money(write(cents), get_group_symbol(language)) == cents


class Mischievous:
    def gettext(self, message):
        return f"<i>{message}"

    def ngettext(self, singular, plural, count):
        return f"<i>{plural}"


def test_a_translation_is_escaped_like_any_other_text(app):
    template = (
        '{{ _("Hit") }} {{ _("%(a)s%(b)s", a="<", b="<b>"|safe) }} {{ constant }} '
        '{% trans %}Stand{% endtrans %} {{ ngettext("one", "%(num)s", 1200) }}'
    )
    with app.test_request_context():
        words.request_catalogue.set(Mischievous())
        html = render_template_string(template, constant=words.lazy_gettext("Split"))
    assert html.replace("&lt;i&gt;", "*") == "*Hit *&lt;<b> *Split *Stand *1,200"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_calculator_reads_a_hand_as_the_page_names_it(app, player, language):
    with app.app_context(), force_locale(language):
        hand, dealer = blackjack_text.total(Total(18, soft=True)), blackjack_text.card_name("KH")
    english = player.get("/blackjack/odds", player="soft 18", dealer="K").all("data-value")
    player.post("/language", language=language)
    for typed in (hand, hand.replace(" ", "")):
        page = player.get("/blackjack/odds", player=typed, dealer=dealer)
        assert page.all("data-value") == english
    assert len(english) == 2


def test_a_player_with_no_name_is_a_guest_in_the_pages_language(app):
    with app.app_context(), force_locale("de"):
        assert [shown_name(Player(1, name)) for name in (None, "Guest")] == ["Gast", "Guest"]


def test_a_chart_is_lettered_in_the_pages_language(player):
    player.post("/language", language="de")
    legend = player.get("/blackjack/chart").soup.select(".legend li")
    assert [" ".join(item.text.split()) for item in legend] == ["Z Ziehen", "H Halten"]


def test_an_arabic_list_has_commas(app):
    with app.test_request_context(), force_locale("ar"):
        assert formats.each_of("abc") == "a\N{ARABIC COMMA} b\N{ARABIC COMMA} c"


@pytest.mark.parametrize(
    ("language", "value", "is_singular"),
    [("en_GB", 1.0, False), ("fr", 1.5, True), ("fr", 2.25, False), ("es", 0.5, False)],
)
def test_a_fraction_takes_its_languages_plural(app, language, value, is_singular):
    with app.test_request_context(), force_locale(language):
        assert (formats.count_like(value, 2) == 1) is is_singular


def test_chinese_has_no_space_between_sentences_but_a_name_keeps_its_own(player):
    stop = "\N{IDEOGRAPHIC FULL STOP}"
    player.move("/room/name", name=f"a{stop} b")
    player.post("/language", language="zh")
    words = "|".join(line.text.strip() for line in player.get("/blackjack").soup.select("li, p"))
    assert stop in words
    assert f"{stop} " not in words
    assert player.get("/room").field("name") == f"a{stop} b"
