"""The quiz: everyone votes on the same hand, and the screen plays the room's choice out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import NamedTuple

from casino.blackjack import coach
from casino.blackjack import round as rounds
from casino.blackjack.cards import (
    BEST_TOTAL,
    TEN,
    VALUE,
    Card,
    Total,
    is_blackjack,
    total,
    total_of_values,
)
from casino.blackjack.coach import Grade
from casino.blackjack.hand import Hand
from casino.blackjack.odds import opening, position_in
from casino.blackjack.rationale import Rationale, rationale_for
from casino.blackjack.round import Action, Wager
from casino.blackjack.rules import Move, Rules
from casino.blackjack.shoe import Shoe
from casino.blackjack.training.deck import Flashcard, Question, ask, deck_for
from casino.blackjack.training.reasons import NotNow
from casino.blackjack.view import view_round
from casino.money import DOLLAR
from casino.night.events import register, series
from casino.night.events.series import Marks, Series, SeriesKind, Sheet, marks_of, replies_to
from casino.night.kind import Chance, Phase
from casino.night.state import Change, Guest, Guests, Night
from casino.refusal import IllegalMove

NEAR_TIE = 0.01  # of a bet, between the two best moves
_WAGER = Wager(100 * DOLLAR, DOLLAR)  # The engine needs a bet, and chips for every split.
# In seconds. A card that could take a hand over 21 keeps the room waiting longer.
FOR_THE_VOTES, BEFORE_A_CARD, BEFORE_A_RISK, BEFORE_THE_OUTCOME, FOR_THE_OUTCOME = 2, 1.8, 3, 1, 2
# A hand is as hard as the idea behind its answer. Any idea that is not listed is hardest.
_EASIER_IDEAS = (
    {Rationale.HIT_CANNOT_BUST, Rationale.STAND_STRONG_HAND},
    {
        *(Rationale.STAND_TOO_RISKY, Rationale.HIT_DEALER_IS_AHEAD),
        *(Rationale.DOUBLE_GOOD_START, Rationale.SPLIT_ACES),
    },
    {
        *(Rationale.STAND_DEALER_MAY_BUST, Rationale.HIT_ACE_MAKES_IT_SAFE),
        *(Rationale.SPLIT_EIGHTS, Rationale.SPLIT_DEALER_MAY_BUST, Rationale.STAND_TENS_TOO_GOOD),
    },
)
LEVELS = len(_EASIER_IDEAS) + 1


class Played(NamedTuple):
    """How the room's choice turned out."""

    move: Move
    is_tie: bool  # in the vote, so that the right move was played
    hands: tuple[Hand, ...]
    dealer: tuple[Card, ...]

    @property
    def net(self) -> int:
        return sum(hand.net for hand in self.hands)


@dataclass(frozen=True)
class Solved:
    """A question with the coach's answer. Every other move is a mistake."""

    question: Question
    right: Move
    played: Played | None = None  # once the votes are in, unless the host ended the quiz on it


def choose_questions(
    rules: Rules, how_many: int, seed: int, asked: Collection[str] = ()
) -> tuple[Solved, ...]:
    """No hand comes twice while the night has another left, nor an idea while its level has."""
    chance, deck = Random(seed), deck_for(rules)
    ideas = {card: idea_of(rules, card) for card in chance.sample(deck, len(deck))}
    levels = {card: level_of(idea) for card, idea in ideas.items()}
    totals = {card: total_of_values(card.hands[0]) for card in deck}
    names = {card: name_of(totals[card], card.upcard) for card in deck}
    unused, used = list(ideas), set(asked)
    chosen: dict[Flashcard, Solved] = {}
    margins: dict[Flashcard, float] = {}
    times_shown: Counter[Rationale] = Counter()
    chosen_alike: Counter[Flashcard] = Counter()  # in their total or their upcard

    def unfitness(card: Flashcard) -> tuple[int, ...]:
        is_last = len(chosen) == how_many - 1
        wanted_level = round((LEVELS - 1) * len(chosen) / max(1, how_many - 1))
        return (
            names[card] in used,
            is_last and {one.move for one in chosen} == {card.move},
            abs(levels[card] - wanted_level),
            times_shown[ideas[card]],
            chosen_alike[card],
        )

    while len(chosen) < how_many:
        card = min(unused, key=unfitness)
        unused.remove(card)
        question = ask(rules, card, chance)
        advice = coach.advise(question.position)
        margins[card] = min(advice.cost(move) for move in question.moves if move != advice.chart)
        if margins[card] > NEAR_TIE:  # Nobody should lose a point on one.
            chosen[card] = Solved(question, advice.chart)
            used.add(names[card])
            times_shown[ideas[card]] += 1
            chosen_alike.update(
                one for one in unused if totals[one] == totals[card] or one.upcard == card.upcard
            )
    in_order = sorted(chosen, key=lambda card: (levels[card], -margins[card]))
    return tuple(chosen[card] for card in in_order)


def name_of(hand: Total, upcard: int) -> str:
    """To a guest, the same total against the same card is the same hand, at any table."""
    return f"{'soft ' * hand.soft}{hand.points} v {upcard}"


def idea_of(rules: Rules, card: Flashcard) -> Rationale:
    hand = card.hands[0]
    moves = opening(rules, hand, card.upcard).moves
    return rationale_for(rules, hand, card.upcard, card.move, moves)


def level_of(idea: Rationale) -> int:
    return next((level for level, ideas in enumerate(_EASIER_IDEAS) if idea in ideas), LEVELS - 1)


def play_out(solved: Solved, votes: dict[Move, int], chance: Chance) -> Played:
    """Make the move with most votes, and then the chart's moves."""
    question = solved.question
    favourites = [move for move in votes if votes[move] == max(votes.values())]
    is_tie = len(favourites) > 1
    choice = solved.right if is_tie else favourites[0]
    round_ = rounds.deal(question.rules, _shoe_for(question, chance), [_WAGER])
    if round_.phase is rounds.Phase.INSURANCE:
        round_ = rounds.play(round_, Action(0, Move.DECLINE))
    round_ = rounds.play(round_, Action(0, choice))
    while round_.is_live:
        round_ = rounds.play(round_, Action(0, coach.chart_move(position_in(view_round(round_)))))
    # After a second split, the hands that began with the question's cards still stand first.
    hands = sorted(round_.seats[0].hands, key=lambda hand: hand.cards[0] not in question.cards)
    return Played(choice, is_tie, tuple(hands), round_.dealer)


def _shoe_for(question: Question, chance: Chance) -> Shoe:
    """The question's cards on top of fresh ones. A dealer who has checked has no blackjack."""
    rules, (first, second), upcard = question.rules, question.cards, question.upcard
    while True:
        shoe = chance.shoe(rules, (), 1)
        fresh = list(shoe.cards)
        for card in (first, second, upcard) if rules.decks else ():
            fresh.remove(card)
        if not (rules.peek and is_blackjack((upcard, fresh[0]))):
            return replace(shoe, cards=(first, upcard, second, *fresh))


class Dealt(NamedTuple):
    """A card of a hand that has been played out."""

    card: Card
    total: Total  # of the hand, up to this card
    step: int | None  # of the reveal, or None for a card that was face up already
    busts_from: int | None  # the lowest card in its place that would have gone over 21


class Playback(NamedTuple):
    """The reveal's steps are the votes, the room's choice, each card in turn, and the outcome."""

    played: Played
    hands: tuple[tuple[Dealt, ...], ...]
    dealer: tuple[Dealt, ...]
    drawn: tuple[Dealt, ...]  # the cards that have a step of their own


def playback_of(played: Played) -> Playback:
    steps = count(2)

    def in_turn(cards: tuple[Card, ...], face_up: int) -> tuple[Dealt, ...]:
        return tuple(
            Dealt(
                card,
                total(cards[: place + 1]),
                next(steps) if place >= face_up else None,
                _busts_from(total(cards[:place])),
            )
            for place, card in enumerate(cards)
        )

    face_up = (2,) if len(played.hands) == 1 else (1, 1, *(0 for _ in played.hands[2:]))
    hands = tuple(map(in_turn, (hand.cards for hand in played.hands), face_up))
    dealer = in_turn(played.dealer, 1)
    # Where the dealer has nothing to play for, the hidden card is turned with the outcome.
    matter = (*hands, dealer) if any(hand.awaits_dealer for hand in played.hands) else hands
    return Playback(played, hands, dealer, tuple(one for row in matter for one in row if one.step))


def _busts_from(hand: Total) -> int | None:
    lowest = BEST_TOTAL + 1 - hand.points
    return lowest if lowest <= TEN and not hand.soft else None


class Tally(NamedTuple):
    """The hands that each side has won."""

    room: int
    dealer: int


def tally_of(hands: tuple[Solved, ...]) -> Tally:
    nets = [solved.played.net for solved in hands if solved.played]
    return Tally(sum(net > 0 for net in nets), sum(net < 0 for net in nets))


class Poll(NamedTuple):
    """A question that has closed, and how many chose each of its moves."""

    solved: Solved
    votes: dict[Move, int]


def poll_of(quiz: Series[Solved], number: int, guests: Guests[Sheet]) -> Poll:
    solved = quiz.items[number - 1]
    votes = Counter(reply.choice for _, reply in replies_to(number, guests))
    return Poll(solved, {move: votes[move] for move in solved.question.moves})


@dataclass(frozen=True)
class TableView:
    """What the screen and the phones both show."""

    question: Question
    tallies: tuple[Tally, Tally]  # before this hand, and with it
    solved: Solved | None  # once the votes are in
    playback: Playback | None


def view_table(quiz: Series[Solved]) -> TableView:
    solved = None if quiz.is_open else quiz.latest
    tallies = tally_of(quiz.items[: quiz.asked - 1]), tally_of(quiz.items[: quiz.closed])
    playback = playback_of(solved.played) if solved and solved.played else None
    return TableView(quiz.latest.question, tallies, solved, playback)


@dataclass(frozen=True)
class StageView:
    table: TableView
    poll: Poll | None


@dataclass(frozen=True)
class OwnView:
    table: TableView
    choice: Move | None
    marks: Marks

    @property
    def grade(self) -> Grade | None:
        if self.marks.was_right is None:
            return None
        return Grade.CHART if self.marks.was_right else Grade.MISTAKE


InQuiz = Night[Series[Solved]]


class Quiz(SeriesKind[Solved]):
    name = "quiz"
    state_type = Series[Solved]
    summary_type = tuple[Poll, ...]
    seconds_to_read = 9

    def begin(self, night: InQuiz, guests: Guests[Sheet], chance: Chance, now: float) -> Change:
        question = night.state.items[night.state.asked].question
        asked = dict.fromkeys((*night.asked, name_of(question.total, VALUE[question.upcard])))
        return super().begin(replace(night, asked=tuple(asked)), guests, chance, now)

    def close_window(
        self, night: InQuiz, guests: Guests[Sheet], chance: Chance, now: float
    ) -> Change:
        quiz = night.state
        if quiz.is_open:
            solved, votes = poll_of(quiz, quiz.asked, guests)
            items = list(quiz.items)
            items[quiz.asked - 1] = replace(solved, played=play_out(solved, votes, chance))
            night = replace(night, state=replace(quiz, items=tuple(items)))
        return super().close_window(night, guests, chance, now)

    def pauses(self, item: Solved) -> tuple[float, ...]:
        if item.played is None:
            return (FOR_THE_VOTES,)
        drawn = playback_of(item.played).drawn
        waits = (BEFORE_A_RISK if card.busts_from else BEFORE_A_CARD for card in drawn)
        return (FOR_THE_VOTES, *waits, BEFORE_THE_OUTCOME, FOR_THE_OUTCOME)

    def written(self, item: Solved) -> tuple[str, str]:
        return f"{' '.join(item.question.cards)} v {item.question.upcard}", item.right

    def summary(self, night: InQuiz, guests: Guests[Sheet]) -> tuple[Poll, ...]:
        numbers = range(1, night.state.closed + 1)
        return tuple(poll_of(night.state, number, guests) for number in numbers)

    def view_rules(self, state: Series[Solved]) -> Rules:
        return state.items[0].question.rules

    def view_own(self, night: InQuiz, guest: Guest[Sheet]) -> tuple[Phase, OwnView]:
        quiz, reply = night.state, guest.part.reply_to(night.state.asked)
        choice = Move(reply.choice) if reply else None
        own = OwnView(view_table(quiz), choice, marks_of(quiz, guest.part))
        return series.phase_of(quiz, guest.part), own

    def view_stage(self, night: InQuiz, guests: Guests[Sheet]) -> StageView:
        quiz = night.state
        poll = None if quiz.is_open else poll_of(quiz, quiz.asked, guests)
        return StageView(view_table(quiz), poll)


def answer(night: InQuiz, sheet: Sheet, move: Move, now: float) -> Sheet:
    series.check_may_reply(night.state, sheet)
    solved = night.state.latest
    if move not in solved.question.moves:
        raise IllegalMove(NotNow.MOVE_NOT_OPEN)
    return series.with_reply(night, sheet, move, move is solved.right, now)


register(Quiz())
