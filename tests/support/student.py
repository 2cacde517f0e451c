"""A player who answers the Learn pages from what they show."""

from casino.blackjack import odds
from casino.blackjack.cards import VALUE, values_of
from casino.blackjack.rules import PRESETS, Move
from casino.blackjack.training import hi_lo
from tests.support.player import Player


def question_on(page):
    """The hand's values, lowest first, and the upcard's."""
    hand = page.all("data-card", page.soup.select_one("[data-hand]"))
    upcard, _ = page.all("data-card", page.soup.select_one("[data-dealer]"))
    return tuple(sorted(values_of(hand))), VALUE[upcard]


def moves_on(page):
    return [Move(field["value"]) for field in page.soup.select("[name=move]")]


def chart_move_on(page, rules):
    return odds.chart_move(rules, *question_on(page), moves_on(page))


def worst_move_on(page, rules):
    hand, upcard = question_on(page)
    unseen = rules.left_in(rules.full_counts, (*hand, upcard))
    values = odds.move_values(odds.Position(rules, hand, upcard, unseen, tuple(moves_on(page))))
    return min(values, key=values.get)


def count_on(page):
    ranks = [card.b.get_text(strip=True) for card in page.soup.select(".question .card")]
    return hi_lo.running_count(rank + "S" for rank in ranks)


class Student(Player):
    rules = PRESETS["vegas"]

    def answer(self, page, rightly=True):
        """Answer the flashcard, or the test's question, that `page` asks."""
        move = (chart_move_on if rightly else worst_move_on)(page, self.rules)
        action = page.soup.select_one("#main-moves form")["action"]
        return self.move(action, move=move, turn=page.turn)

    def finish_sitting(self, page):
        """Answer all of today's cards rightly."""
        while page.all("data-hand"):
            page = self.answer(page)
        return page

    def sit_test(self, misses):
        page = self.move("/learn/test/start", table=self.rules.name)
        for number in range(100):
            page = self.answer(page, rightly=number >= misses)
        return page
