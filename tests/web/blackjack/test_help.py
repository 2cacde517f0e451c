"""Hints, the coach, the quiet coach and the guide, at the table."""

import pytest

from casino.blackjack.rationale import Rationale
from casino.web.blackjack.reason_text import REASONS
from casino.web.core.visit import visit
from casino.web.core.work_queue import QueueFull, WorkQueue

REASON = "The dealer's 10 will probably beat 16, so a draw is the smaller risk."


@pytest.fixture
def deciding(seated, chance):
    chance.stack("10 6", dealer="K 9", draws="2")
    seated.blackjack("bet", amount="10")
    return seated


def test_a_hint_is_the_charts_move_and_a_plain_reason_with_the_figures_a_tap_away(deciding):
    assert not deciding.get("/blackjack").soup.select(".advice")
    page = deciding.get("/blackjack", hint=1)
    assert page.words(".advice:not([open]) summary") == f"Hit. {REASON} Exact values"
    assert page.all("data-move") == ["hit", "stand"]
    assert page.words(".advice .fine").endswith("Here 59% of hits go over 21.")


def test_a_hint_leads_with_the_chart_where_the_values_prefer_another_move(seated, chance):
    chance.stack("7 7", dealer="10 9")
    seated.blackjack("bet", amount="10")
    page = seated.get("/blackjack", hint=1)
    assert page.words(".advice strong") == "Hit."
    assert page.words(".advice-note") == ("Better than the chart with these very cards: Stand.")


def test_every_idea_has_its_words():
    assert set(REASONS) == set(Rationale)


def test_the_switch_keeps_the_coach_on_without_staling_the_hand(deciding):
    turn = deciding.get("/blackjack").turn
    deciding.blackjack("help", level="before")
    assert deciding.blackjack("hit", turn=turn).words(".advice").startswith("Stand.")
    assert not deciding.blackjack("help", level="none").soup.select(".advice")


def test_the_quiet_coach_speaks_only_after_a_move(deciding):
    assert not deciding.blackjack("help", level="after").soup.select(".advice")
    page = deciding.blackjack("hit")
    assert page.one("data-grade") == "chart"
    assert page.words(".advice summary").startswith(f"Right That was the chart's move. {REASON}")
    page = deciding.blackjack("hit")
    assert page.one("data-grade") == "mistake"
    assert "The chart says to stand. Too many cards would take 18 over 21." in page.words("#status")


def test_the_coach_never_runs_while_a_move_holds_its_lock(deciding, monkeypatch):
    in_a_move, run = [], WorkQueue.run

    def watched(*args, **options):
        in_a_move.append(bool(visit().transaction))
        return run(*args, **options)

    monkeypatch.setattr(WorkQueue, "run", watched)
    deciding.blackjack("help", level="before")
    assert deciding.post("/blackjack/split").status == 409
    deciding.client.post("/blackjack/hit", headers={"Casino-Script": "1"})
    assert in_a_move == [False] * 3


def test_a_busy_coach_spares_the_game(deciding, monkeypatch):
    def refuse(*args, **options):
        raise QueueFull

    monkeypatch.setattr(WorkQueue, "run", refuse)
    page = deciding.get("/blackjack", hint=1)
    assert (page.status, page.words(".call")) == (200, "The coach is busy. Try Hint again.")
    assert deciding.blackjack("stand").phase == "settled"


def test_a_newcomer_is_guided_through_one_hand(player, chance):
    assert "Tap Deal" in player.blackjack("buy-in", amount="100").words("#guide")
    chance.stack("10 6", dealer="K 9", draws="8")
    page = player.blackjack("bet", amount="5")
    assert page.words("#guide b") == f"{REASON} Tap Hit."
    assert "J, Q and K count 10." in page.words("#guide")
    assert "Going over 21 loses" in player.blackjack("hit").words("#guide")
    assert not player.blackjack("bet", amount="5").soup.select("#guide")


def test_a_guided_rounds_result_stands_alone_with_its_lesson_a_tap_away(player, chance):
    player.blackjack("buy-in", amount="100")
    chance.stack("10 10", dealer="K 9")
    player.blackjack("bet", amount="5")
    page = player.blackjack("stand")
    assert "stop on 17" in page.soup.select_one("details#guide:not([open])").extract().text
    assert page.words("#centre") == "Your 20 beats the dealer's 19. You win $5. Leave"


def test_one_choice_says_how_much_help_there_is(deciding):
    def help_after(move, **fields):
        page = deciding.blackjack(move, **fields)
        (chosen,) = page.soup.select("#help-level [aria-current]")
        return chosen["value"], [box["id"] for box in page.soup.select("#guide, .advice")]

    assert help_after("help", level="before") == ("before", ["advice"])
    assert help_after("help", level="guide") == ("guide", ["guide"])
    assert help_after("help", level="after") == ("after", [])
    assert help_after("hit") == ("after", ["verdict"])
    assert help_after("help", level="none") == ("none", [])
    assert deciding.post("/blackjack/help", level="lots").status == 422


def test_the_guide_can_be_skipped_and_asked_for_again(deciding):
    assert not deciding.get("/blackjack").soup.select("#guide")
    assert "Tap Hit." in deciding.blackjack("help", level="guide").words("#guide")


def test_the_guide_follows_the_chart_of_house_rules(player, chance):
    player.blackjack("buy-in", amount="100", table="vegas", decks="4")
    chance.stack("10 6", dealer="K 9")
    assert player.blackjack("bet", amount="5").words("#guide b").endswith("Tap Surrender.")


def test_asking_for_the_guide_brings_it_up_even_with_the_coach_on(deciding):
    deciding.blackjack("help", level="before")
    assert REASON in deciding.blackjack("help", level="guide").words("#guide")
    assert REASON in deciding.blackjack("help", level="before").words("#advice")


def test_a_newcomer_meets_no_word_that_is_not_explained(player, chance):
    player.blackjack("buy-in", amount="100")
    chance.stack("A 6", dealer="A 5")
    page = player.blackjack("bet", amount="5")
    assert (page.words("#dealer-total"), page.words(".hand .total")) == ("ace", "soft 17")
    assert "Soft means your ace can count 11 or 1." in page.words("#guide")


@pytest.mark.parametrize("switch", ["help", "count"])
def test_a_switch_keeps_the_bet_that_is_sent_with_it_and_stakes_nothing(seated, switch):
    page = seated.blackjack(switch, on="yes", level="after", amount="12,50")
    assert (page.field("amount"), page.phase, page.bankroll) == ("12.50", "bet", 10000)
    assert seated.blackjack(switch, on="no", level="none", amount="lots").field("amount") == "12.50"
