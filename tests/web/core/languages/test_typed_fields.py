"""Each field reads what people type in their own language and region."""
# ruff: noqa: RUF001

import pytest

from casino.blackjack.rules import VEGAS
from casino.blackjack.training.trip import ROUNDS_AN_HOUR
from casino.web.core.language import CATALOGUES, COOKIE
from casino.web.learn.forms import trip, usual_trip
from casino.web.nights.opening import parse_code

LANGUAGES = sorted(folder.parent.name for folder in CATALOGUES.glob("*/LC_MESSAGES"))


def speaking(player, accepted):
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    return player


@pytest.mark.parametrize(
    ("accepted", "typed", "cents"),
    [
        ("en-US", "2,500", 250_000),
        ("de", "2.500", 250_000),
        ("de", "12.5", 1250),
        ("es-ES", "1.500", 150_000),
        ("es-MX,es;q=0.9", "1,500", 150_000),
        ("es-419", "1,500", 150_000),
        ("de-CH", "1’500.50", 150_050),
        ("fr", "12€50", 1250),
        ("de", "100,– €", 10_000),
        ("es", "10 Dólares", 1000),
        ("ar-EG", "١٢٫٥ دولار", 1250),
    ],
)
def test_an_amount_is_read_by_the_whole_locale(player, accepted, typed, cents):
    assert speaking(player, accepted).blackjack("buy-in", amount=typed).bankroll == cents


@pytest.mark.parametrize(
    ("accepted", "typed", "smaller"),
    [
        *((accepted, "2,500", "2,50") for accepted in ("fr", "de", "es", "en-ZA")),
        *((accepted, "2.500", "2.50") for accepted in ("en", "es-MX", "es-419", "de-CH", "zh")),
        ("de-CH", "2,500", "2.50"),
        ("fr", "2.500", "2,50"),
        ("pt-BR,en;q=0.5", "2,500", "2.50"),
        ("ar-MA", "٢٫٥٠٠", "2,50"),
    ],
)
def test_an_amount_with_two_readings_is_refused_with_both(player, accepted, typed, smaller):
    refused = speaking(player, accepted).post("/blackjack/buy-in", amount=typed)
    assert refused.status == 422
    assert {"2500", smaller} <= {word.rstrip(",،。") for word in refused.alert.split()}


@pytest.mark.parametrize(
    ("accepted", "chosen", "shown", "field"),
    [
        ("es", "", "1.000.000 $", "_$"),
        ("es-MX", "", "$1,000,000", "$_"),
        ("fr,es-MX;q=0.5", "es", "$1,000,000", "$_"),
        ("es-MX", "de", "1.000.000 $", "_$"),
        ("de-CH", "", "$ 1'000'000", "$_"),
        ("de-ZZ", "", "1.000.000 $", "_$"),
        ("en-IN", "", "$10,00,000", "$_"),
    ],
)
def test_money_is_shown_by_the_whole_locale(player, accepted, chosen, shown, field):
    player.client.set_cookie(COOKIE, chosen)
    page = speaking(player, accepted).blackjack("buy-in", amount="1000000").soup
    assert shown in " ".join(page.select_one("[data-bankroll]").text.split())
    assert "".join(part.text or "_" for part in page.select("#bet .sum > *")) == field


@pytest.mark.parametrize(
    ("accepted", "typed", "cents"),
    [("de", "Alles", 700), ("fr", "tout", 700), ("en", "10 EUR", 1000), ("fr", "2,500", 0)],
)
def test_the_chips_are_told_what_a_typed_bet_comes_to(player, accepted, typed, cents):
    answer = speaking(player, accepted).get("/amount", amount=typed, largest=700)
    assert answer.response.json == {"cents": cents}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_colours_name_and_mark_is_typed_back(player, language):
    player.client.set_cookie(COOKIE, language)
    palette = player.move("/mastermind/new", variant="super").soup.select("#palette button")
    for buttons in (palette[:5], palette[3:]):
        names = ", ".join(button["aria-label"] for button in buttons)
        marks = "".join(button.text.strip() for button in buttons)
        letters = "".join(button["data-colour"] for button in buttons)
        assert player.guess(names, marks).all("data-guess")[-2:] == [letters, letters]


@pytest.mark.parametrize(
    ("accepted", "typed"),
    [("es", "1, 2, 3 y 5"), ("fr", "1 2 3 et 5"), ("zh", "１、２、３和５"), ("ar", "١، ٢، ٣ و٥")],
)
def test_a_guess_in_numbers_may_have_an_and(player, accepted, typed):
    assert speaking(player, accepted).guess(typed).all("data-guess") == ["ROYB"]


@pytest.mark.parametrize(
    ("accepted", "typed", "english"),
    [
        ("es", "1234 2b", "ROYG:0:2"),
        ("es", "1234 2n YYRR 1b", "ROYG:2:0 YYRR:0:1"),
        ("es", "1, 2, 3 y 4: 1 negra y 2 blancas", "ROYG:1:2"),
        ("es", "ROYG 1b2w", "ROYG:1:2"),
        ("fr", "1234 2b 1n", "ROYG:1:2"),
        ("de", "1234 1 schwarz, 2 Weiß", "ROYG:1:2"),
        ("de", "1234 2b", "ROYG:2:0"),
        ("zh", "红橙黄绿 1黑2白", "ROYG:1:2"),
        ("ar", "١٢٣٤ ١ أسود و٢ ابيض", "ROYG:1:2"),
        ("ar", "1234 2 ا\N{ARABIC HAMZA ABOVE}سود", "ROYG:2:0"),
    ],
)
def test_the_solver_reads_pegs_in_the_pages_language(player, accepted, typed, english):
    speaking(player, accepted)
    read, meant = (player.get("/mastermind/solver", history=one) for one in (typed, english))
    assert read.status == 200, read.alert
    assert read.soup.select_one("[name=history][type=hidden]")["value"] == english
    assert read.all("data-guess") == meant.all("data-guess")


@pytest.mark.parametrize(
    ("accepted", "typed", "english"),
    [
        ("ar", "10،6 أمام ملك", "10 6 v K"),
        ("ar", "١٨ (مرنة) ضد ٩", "soft 18 v 9"),
        ("es", "Rey y 6 contra as", "K 6 v A"),
        ("es", "mano dura de 9 contra 3", "hard 9 v 3"),
        ("es", "pareja de ases contra 6", "A A v 6"),
        ("fr", "une paire d’as contre dame", "A A v Q"),
        ("fr", "valet de cœur et 5 contre 10", "J 5 v 10"),
        ("de", "Konig und Pik Ass gegen Bube", "K A v J"),
        ("de", "Paar 8 gegen 10", "8 8 v 10"),
        ("zh", "一对9对7", "9 9 v 7"),
        ("zh", "黑桃K和6 对 A", "K 6 v A"),
    ],
)
def test_the_calculator_reads_a_hand_in_the_pages_language(player, accepted, typed, english):
    speaking(player, accepted)
    read, meant = (player.get("/blackjack/odds", player=one) for one in (typed, english))
    assert read.status == 200, read.alert
    assert read.all("data-value") == meant.all("data-value")


@pytest.mark.parametrize(
    ("accepted", "typed"),
    [
        *(("ar", typed) for typed in ("٢٫٥", "٢٫٥ ساعة")),
        *(("zh", typed) for typed in ("２．５", "2.5小时")),
        *(("de", typed) for typed in ("2,5 Std.", "2,500 Stunden")),
        ("es", "2,5 horas"),
        ("fr", "2h30"),
    ],
)
def test_hours_are_read_in_the_pages_language(app, accepted, typed):
    with app.test_request_context(
        query_string={"hours": typed}, headers={"Accept-Language": accepted}
    ):
        assert trip(usual_trip(VEGAS, 1000)).rounds == 2.5 * ROUNDS_AN_HOUR


def test_a_code_may_be_in_full_width_letters():
    assert parse_code("ｂｃ－ＤＧ\u200f") == "BCDG"


def test_no_field_is_of_the_type_that_swallows_arabic_digits(app):
    sources = (
        app.jinja_loader.get_source(app.jinja_env, name)[0]
        for name in app.jinja_loader.list_templates()
    )
    assert not any('type="number"' in source for source in sources)
