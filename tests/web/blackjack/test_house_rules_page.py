"""The table chooser, the house-rules form and the wording of rules."""

from random import Random

import pytest

from casino.blackjack.rules import CHOICES, CLASSIC, EUROPEAN, PRESETS, VEGAS, all_fields
from casino.web.blackjack import rules_text
from casino.web.blackjack.chooser import table_options
from tests.blackjack.house_rules import random_rules, table


def offered(page, where):
    return [radio["value"] for radio in page.soup.select(f"{where} input[name=table]")]


def checked(page):
    return {
        radio["name"]: radio["value"] for radio in page.soup.select("main input[name][checked]")
    }


def effect(page, answer):
    return page.words(f"#{answer} ~ small").replace("\N{MINUS SIGN}", "-")


def test_a_newcomer_sees_classic_and_the_rest_one_tap_further(player):
    page = player.get("/blackjack/odds")
    assert offered(page, "#table-chooser > label") == ["classic"]
    assert offered(page, "#other-tables") == list(PRESETS)[1:]
    edges = [edge.text for edge in page.soup.select("#other-tables .edge")]
    assert edges == [
        f"House edge {edge}%" for edge in ("4.68", "0.33", "0.53", "0.38", "2.00", "0.66", "4.25")
    ]


def test_no_house_edge_greets_a_newcomer(player):
    page = player.get("/blackjack")
    page.soup.select_one("#other-tables").decompose()
    assert "%" not in page.words()


def test_a_link_carries_its_rules_into_the_chooser(player):
    page = player.get("/blackjack/odds?table=vegas&decks=2")
    assert offered(page, "#table-chooser > label") == ["vegas,decks=2"]
    assert checked(page) == {"table": "vegas,decks=2"}


def test_the_form_shows_what_each_rule_adds_or_takes_away(player):
    page = player.get("/blackjack/rules", table="vegas")
    assert checked(page) == all_fields(VEGAS)
    assert page.words("#edge") == "House edge 0.33%"
    assert effect(page, "soft17-hit") == "+0.20%"  # the strip table's 0.527% less 0.330%
    assert effect(page, "resplit_aces-yes") == "-0.07%"
    assert effect(page, "soft17-stand") == effect(page, "insurance-no") == ""


def test_the_form_does_not_offer_what_would_make_no_sense(player):
    page = player.get("/blackjack/rules", table="european")
    closed = [radio["id"] for radio in page.soup.select("input[disabled]")]
    assert closed == ["resplit_aces-yes", "surrender-yes"]


def test_the_form_leads_back_with_the_rules_and_remembers_them(player):
    mine = all_fields(VEGAS) | {"decks": "3", "das": "no"}
    sent = player.post("/blackjack/rules", back="/blackjack/odds?player=A7&table=strip", **mine)
    assert sent.response.location == "/blackjack/odds?table=vegas&decks=3&das=no&player=A7"
    assert checked(player.get("/blackjack/rules")) == mine
    chooser = player.get("/blackjack/odds", table="strip")
    assert offered(chooser, "#other-tables")[-1] == "vegas,decks=3,das=no"


def send(player, page, button, /, **changes):
    """Press a button as a browser without script does, which sends every field of its form."""
    pressed = page.soup.select_one(button)
    form = pressed.find_parent("form")
    inputs = form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]")
    fields = {field["name"]: field["value"] for field in inputs} | changes
    if pressed.has_attr("name"):
        fields[pressed["name"]] = pressed["value"]
    action = pressed.get("formaction", form.get("action"))
    if pressed.get("formmethod", form.get("method")) == "post":
        return player.move(action, **fields)
    return player.get(action, **fields)


UPDATE, USE = "#house-rules [formmethod=get]", "#house-rules .primary"


def entries(page):
    form = page.soup.select_one("#own-rules").find_parent("form")
    inputs = form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]")
    return {field["name"]: field["value"] for field in inputs}


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("/blackjack", {"amount": "1,250"}),
        ("/blackjack/odds", {"player": "A 7", "dealer": "9", "seen": "5 & K"}),
        ("/learn/trip", {"bankroll": "700", "bet": "15", "hours": "2.5"}),
        ("{night}/host", {"rounds": "7", "seconds": "45"}),
    ],
)
def test_a_form_keeps_its_entries_on_the_way_to_house_rules_and_back(player, path, typed):
    start = player.get(path.format(night=player.post("/nights").response.location))
    form = send(player, start, "#own-rules", table="european", **typed)
    assert checked(form).items() <= all_fields(EUROPEAN).items()

    form = send(player, form, UPDATE, pays="6:5")
    changed = entries(send(player, form, USE))
    assert typed.items() <= changed.items()
    assert "pays=6:5" in changed["table"]
    unchanged = entries(player.get(form.soup.select_one("#way-back")["href"]))
    assert (typed | {"table": "european"}).items() <= unchanged.items()


@pytest.mark.parametrize(
    "tried",
    [
        {"decks": "endless"},
        {"double": "none"},
        {"split_hands": "1"},
        {"peek": "no"},
        {"double": "none", "split_hands": "2", "decks": "endless", "peek": "no"},
    ],
)
def test_undoing_an_answer_brings_back_the_rules_that_fell_away_with_it(player, tried):
    page = player.get("/blackjack/rules", table="vegas", dealt="50", resplit_aces="yes")
    before = checked(page)
    page = send(player, page, UPDATE, **tried)
    assert page.status == 200
    assert checked(page) != before | tried
    for field in tried:
        page = send(player, page, UPDATE, **{field: before[field]})
    assert checked(page) == before


def test_an_answer_that_is_undone_and_used_at_once_loses_nothing_either(player):
    page = send(player, player.get("/blackjack/rules", table="vegas"), UPDATE, peek="no")
    assert checked(send(player, page, USE, peek="yes")) == {"table": "vegas"}


def test_looking_at_rules_remembers_nothing(player):
    player.get("/blackjack/rules?table=vegas&decks=3")
    assert checked(player.get("/blackjack/rules")) == all_fields(CLASSIC)


@pytest.mark.parametrize("back", ["", "//example.com", "https://example.com/", "/\\example.com"])
def test_the_way_back_never_leaves_the_site(player, back):
    sent = player.post("/blackjack/rules", back=back, table="strip")
    assert sent.response.location == "/blackjack?table=strip"


def test_a_refused_form_keeps_every_other_answer_and_names_the_field(player):
    sent = all_fields(EUROPEAN) | {"decks": "2", "surrender": "yes"}
    page = player.post("/blackjack/rules", table="european", **sent)
    assert (page.status, checked(page)) == (422, sent | {"surrender": "no"})
    assert "no surrender unless" in page.alert


@pytest.mark.parametrize("field", CHOICES)
def test_a_value_that_a_field_cannot_have_is_refused_by_name(player, field):
    page = player.get("/blackjack/rules", **{field: "<i>"})
    assert page.status == 422
    assert f"“<i>” is not a choice for {field}." in page.alert


def test_a_night_is_not_asked_about_what_it_fixes(player):
    page = player.get("/blackjack/rules", table="vegas", night="yes")
    assert set(CHOICES) - set(checked(page)) == {"decks", "dealt", "insurance"}
    assert page.words("#edge") == rules_text.edge(table("vegas,decks=endless"))


def test_a_night_offers_each_table_once_with_the_edge_of_its_endless_deck(app):
    with app.test_request_context():
        options = table_options(table("strip,decks=endless,insurance=no"), at_a_night=True)
    assert options.chosen.code == "strip"
    assert [option.code for option in options.others] == [
        "classic",
        "vegas",
        "six-five",
        "european",
    ]
    assert options.others[0].edge == "House edge 4.68%"


@pytest.mark.slow
def test_any_rules_can_be_played_advised_and_reviewed(player):
    chance = Random(13)
    player.blackjack("buy-in", amount=10_000)
    for rules in (random_rules(chance) for _ in range(8)):
        page = player.blackjack("table", **all_fields(rules))
        assert rules_text.felt_print(rules).headline in page.words()
        for _ in range(4):
            page = player.blackjack("bet", amount=10)
            while page.phase != "settled":
                move = chance.choice(player.get("/blackjack", hint=1).all("data-move"))
                answer = {"insure": "yes", "decline": "no"}.get(move)
                page = player.blackjack("insurance" if answer else move, take=answer)
            assert player.get("/record/blackjack/last").status == 200


def test_the_words_follow_the_rules():
    assert rules_text.blurb(CLASSIC) == "1 deck, blackjack pays 1:1, no doubling or splitting"
    assert rules_text.short_name(table("vegas,decks=endless")) == "Vegas (endless deck)"
    assert rules_text.edge(table("vegas,decks=1,das=no,surrender=no")) == "Your edge 0.04%"
    assert rules_text.felt_print(table("six-five,decks=4,insurance=no")) == (
        "Blackjack pays 6 to 5",
        "4 decks · Dealer hits soft 17",
    )


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("classic", "Classic (no doubling or splitting)"),
        ("endless", "Endless (no doubling or splitting)"),
        (
            "classic,decks=6,pays=3:2",
            "Classic (6 decks, blackjack pays 3:2, no doubling or splitting)",
        ),
        ("classic,double=any", "Classic (double any two cards, no splitting)"),
        ("vegas,double=none", "Vegas (no doubling, no double after a split)"),
    ],
)
def test_a_name_never_hides_that_a_table_has_no_doubling_or_splitting(code, name):
    assert rules_text.short_name(table(code)) == name


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("six-five,pays=3:2", "Strip (8 decks, no surrender)"),
        ("double-deck,decks=4", "Strip (4 decks, 60% dealt, no surrender)"),
        ("six-five,decks=6", "Six-five (6 decks)"),
    ],
)
def test_a_table_is_never_named_for_a_rule_that_it_lacks(code, name):
    assert rules_text.short_name(table(code)) == name


def test_no_two_tables_share_a_name_or_a_rules_sheet(app):
    tables = {random_rules(Random(seed)) for seed in range(150)} | set(PRESETS.values())
    sheet = app.jinja_env.get_template("blackjack/tools/rules.html").module.rules_sheet
    assert (
        len(set(map(rules_text.short_name, tables))) == len(set(map(sheet, tables))) == len(tables)
    )
