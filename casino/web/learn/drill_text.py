"""The counting drills and the index cards in words."""

from typing import NamedTuple

from casino.blackjack.training.counting import (
    GOALS,
    Answered,
    Drill,
    Ladder,
    Prompt,
    RunView,
    Score,
)
from casino.blackjack.training.index_cards import IndexAnswer, IndexQuestion
from casino.web.blackjack.count_text import play_name, signed
from casino.web.blackjack.text import CARD_NAMES, MOVE_NAMES
from casino.web.core.formats import left_to_right, number
from casino.web.core.words import Text, _, lazy_gettext, ngettext, sentences


class DrillWords(NamedTuple):
    title: Text
    summary: Text
    explanation: Text
    question: Text


LESSONS = {
    Drill.VALUES: DrillWords(
        lazy_gettext("Card values"),
        lazy_gettext("Plus one, nothing or minus one"),
        lazy_gettext(
            "Tens and aces help you, and low cards help the dealer. So each low card that leaves "
            "the shoe is good news. Give every card its value until you no longer have to think."
        ),
        lazy_gettext("What does this card count?"),
    ),
    Drill.COUNTDOWN: DrillWords(
        lazy_gettext("Count down a deck"),
        lazy_gettext("Keep a running count against the clock"),
        lazy_gettext(
            "Start at zero, and add each card's value as it goes by. That is the running count. A "
            "whole deck adds up to zero, so a few cards are held back."
        ),
        lazy_gettext("What is the running count?"),
    ),
    Drill.DECKS_LEFT: DrillWords(
        lazy_gettext("Decks left"),
        lazy_gettext("Read the discard tray"),
        lazy_gettext(
            "Played cards pile up in a tray. This one holds a shoe of six decks, with a mark for "
            "each. The empty part is what is still to be dealt. Judge it to the nearest half deck."
        ),
        lazy_gettext("How many decks are left to deal?"),
    ),
    Drill.TRUE_COUNT: DrillWords(
        lazy_gettext("The true count"),
        lazy_gettext("Divide by the decks left"),
        lazy_gettext(
            "A running count means more when few cards are left. Divide it by the decks left, and "
            "drop any fraction: +7 with 2 decks left is a true count of +3. Each point is worth "
            "about half a percent to you."
        ),
        lazy_gettext("What is the true count?"),
    ),
    Drill.BET_SIZE: DrillWords(
        lazy_gettext("The size of the bet"),
        lazy_gettext("Bet little until the edge is yours"),
        lazy_gettext(
            "Most of what counting wins comes from the bet. Call your smallest bet one unit, and "
            "bet that while the house has the edge. Once the edge is yours, bet two units, and two "
            "more for each further point of the true count. Stop at eight, to survive a bad run."
        ),
        lazy_gettext("How many units do you bet?"),
    ),
}


def ladder_note(ladder: Ladder) -> str:
    if passed := sum(map(ladder.has_passed, Drill)):
        return _("Drills passed: %(passed)s of %(all)s", passed=passed, all=len(Drill))
    return _("Short drills, then a real table")


def halves(decks: float) -> str:
    """`½`, `2`, `2½`."""
    whole = str(int(decks)) if decks >= 1 else ""
    return left_to_right(whole + ("\N{VULGAR FRACTION ONE HALF}" if decks % 1 else ""))


def choice(drill: Drill, answer: float) -> str:
    match drill:
        case Drill.DECKS_LEFT:
            return halves(answer)
        case Drill.BET_SIZE:
            return number(answer)
        case _:
            return signed(answer)


def solution(drill: Drill, answered: Answered) -> str:
    prompt, wanted = answered.prompt, choice(drill, answered.wanted)
    match drill:
        case Drill.VALUES:
            card = CARD_NAMES[prompt.cards[0]]
            return _("The %(card)s counts %(value)s.", card=card, value=wanted)
        case Drill.COUNTDOWN:
            return _("The running count was %(count)s.", count=wanted)
        case Drill.DECKS_LEFT:
            return _("Decks left: %(decks)s.", decks=wanted)
        case Drill.TRUE_COUNT:
            return _division(prompt)
        case Drill.BET_SIZE:
            bet = ngettext("Bet %(num)s unit.", "Bet %(num)s units.", int(answered.wanted))
            return sentences(_division(prompt), bet)


def _division(prompt: Prompt) -> str:
    return _(
        "%(running)s divided by %(decks)s is a true count of %(count)s.",
        running=signed(prompt.running_count),
        decks=halves(prompt.decks_left),
        count=signed(prompt.true_count),
    )


def headline(drill: Drill, answered: Answered) -> str:
    if answered.is_right:
        return _("Right.")
    return _("Not %(answer)s.", answer=choice(drill, answered.given))


def score(drill: Drill, result: Score) -> str:
    right, questions, seconds = result.right, GOALS[drill].questions, number(result.seconds, 1)
    if questions > 1:
        return _(
            "%(right)s of %(all)s in %(seconds)s s", right=right, all=questions, seconds=seconds
        )
    if right:
        return _("Right in %(seconds)s s", seconds=seconds)
    return _("Wrong in %(seconds)s s", seconds=seconds)


def best(drill: Drill, result: Score) -> str:
    return _("Your best: %(score)s", score=score(drill, result))


def goal(drill: Drill) -> str:
    questions, right, seconds = GOALS[drill]
    if questions == 1:
        return _("To pass, get the count right within %(seconds)s s.", seconds=seconds)
    return _(
        "To pass, get %(right)s of %(all)s right within %(seconds)s s.",
        right=right,
        all=questions,
        seconds=seconds,
    )


def announcement(run: RunView) -> str:
    """For a screen reader: how the last answer went, and what is asked now."""
    said: list[Text] = []
    if run.answered:
        last = run.answered[-1]
        said.append(headline(run.drill, last))
        if not last.is_right:
            said.append(solution(run.drill, last))
    if run.score:
        said.append(score(run.drill, run.score))
    if run.prompt:
        said.append(_read_out(run.drill, run.prompt))
    return sentences(*said)


def _read_out(drill: Drill, prompt: Prompt) -> Text:
    match drill:
        case Drill.VALUES:
            return _("Next: %(hand)s.", hand=CARD_NAMES[prompt.cards[0]])
        case Drill.TRUE_COUNT | Drill.BET_SIZE:
            return sentences(
                _("Running count %(count)s.", count=signed(prompt.running_count)),
                _("Decks left: %(decks)s.", decks=halves(prompt.decks_left)),
            )
        case _:
            return LESSONS[drill].question


def card_headline(answer: IndexAnswer) -> str:
    move = MOVE_NAMES[answer.asked.card.move]
    if answer.is_right:
        return _("Right: %(move)s.", move=move)
    return _("The right move: %(move)s.", move=move)


def card_situation(asked: IndexQuestion) -> str:
    hand, count = play_name(asked.card.play), signed(asked.true_count)
    return _("%(hand)s, at a true count of %(count)s", hand=hand, count=count)
