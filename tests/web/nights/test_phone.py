"""What a guest's phone says while they have nothing to play."""

from flask_babel import force_locale

from casino.night.reveal import Reveal
from casino.web.nights.pages import Timing


def test_a_late_guest_waits_for_the_next_round(party, chance):
    (bo,) = party.join("Bo")
    party.start(rounds=4)
    chance.stack("10 7", dealer="10 9")
    bo.move("bet", amount="10")
    (cy,) = party.join("Cy")
    assert cy.page.words("#late") == "You join at the next round."


def test_a_paused_race_takes_no_guess(party):
    (ada,) = party.join("Ada")
    party.start("mastermind")
    party.host.move("pause")
    assert ada.page.words("#paused") == "The host has paused the game."
    assert "guess" not in ada.page.actions


def test_a_host_who_plays_goes_on_from_their_own_phone(party):
    party.host.move("join", name="Host")
    party.start("mastermind")
    party.host.guess("RRRR")
    party.host.move("end")
    assert party.host.page.words(".placing .hosting") == "Choose the next game"
    party.host.move("add-event", game="quiz")
    assert party.host.page.words(".placing .hosting") == "Next: Quiz"


def test_a_guest_who_is_ready_waits_for_the_others(party):
    ada, _ = party.join("Ada", "Bo")
    party.start(briefing="yes")
    ada.move("ready")
    assert ada.page.words("#waiting") == "Waiting for the others…"


def test_a_closed_door_says_so_before_a_name_is_typed(party):
    party.host.move("door", open="no")
    assert "The host has closed the door." in party.television.page.words()


def test_a_part_that_all_phones_share_is_drawn_once_for_each_step_and_language(app):
    reveal, drawn = Reveal(steps=(10, 20), result=30, standings=40, podium=50), []

    def part(shown, reveal, timing):
        drawn.append(shown)
        return timing.shown_from(reveal.steps[1])

    def draw(now, shown="a", language="en"):
        with app.test_request_context(), force_locale(language):
            return Timing(now).drawn_once(part, shown, reveal)

    assert [draw(now) for now in (11, 19.9, 20)] == [
        Timing(now).shown_from(20) for now in (11, 19.9, 20)
    ]
    draw(11, shown="b")
    draw(11, language="fr")
    assert drawn == ["a", "a", "b", "a"]
