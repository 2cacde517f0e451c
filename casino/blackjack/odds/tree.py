"""Every hand that one hand can grow into, and the gain of standing, hitting or doubling on each.

Where the dealer checks, gains leave out the rounds in which there is a blackjack. That lets the
hole card be treated as if it were dealt after the player's cards, and one division at the end
accounts for the check. Where the dealer does not, those rounds count as a loss like any other.
"""

from dataclasses import dataclass

import numpy as np

from casino.blackjack.cards import ACE, BEST_TOTAL, SOFT_BONUS, VALUES
from casino.blackjack.odds.dealer import SHOWDOWN, Start, ending_chances
from casino.blackjack.odds.draws import Draws, draws_within
from casino.blackjack.odds.position import BLACKJACK_HOLE, Flags, Floats, Integers, Position


@dataclass(frozen=True)
class Tree:
    """One row for each draw. A tree grown from several shoes has an axis for them in front."""

    draws: Draws
    totals: Integers  # [row]
    next_card: Floats  # [row, value]: the chance of drawing it
    bust: Floats  # [row]: the part of a hit's gain that comes from busting
    stand: Floats  # [row]: the gain

    def double(self) -> Floats:
        return 2 * self._one_more_card(slice(None), self._stand_or_bust())

    def hit(self, strategy: Flags | None = None) -> Floats:
        """Later decisions are the best ones, unless `strategy` says on which rows to hit."""
        hit = np.empty_like(self.stand)
        played = self._stand_or_bust()
        for rows in reversed(self.draws.levels):
            hit[..., rows] = self._one_more_card(rows, played)
            hits = self.prefers(hit, rows) if strategy is None else strategy[rows]
            np.copyto(played[..., rows], hit[..., rows], where=hits)
        return hit

    def prefers(self, gain: Floats, rows: slice = slice(None)) -> Flags:
        """Where a move with this gain beats standing. At 21 there is no choice."""
        return (gain[..., rows] > self.stand[..., rows]) & (self.totals[rows] < BEST_TOTAL)

    def _stand_or_bust(self) -> Floats:
        """The gains of standing, then a zero for a bust, which is counted apart."""
        return np.concatenate([self.stand, np.zeros_like(self.stand[..., :1])], axis=-1)

    def _one_more_card(self, rows: slice, then: Floats) -> Floats:
        outcomes = then.take(self.draws.after[rows], axis=-1)
        unbusted: Floats = np.vecdot(self.next_card[..., rows, :], outcomes)
        return unbusted + self.bust[..., rows]


def grow(position: Position) -> Tree:
    """The tree of every draw that the hand has room for."""
    draws = draws_within(BEST_TOTAL - sum(position.hand))
    return grow_along(position, draws, np.array(position.unseen), np.ones(len(draws), dtype=bool))


def grow_along(position: Position, draws: Draws, unseen: Integers, may_stand: Flags) -> Tree:
    """The tree of these draws out of `unseen`, which may be several shoes.

    Playing out the dealer is most of the cost, so it is done only for the rows that `may_stand`.
    """
    hard = sum(position.hand) + draws.points
    has_ace = (draws.counts[:, ACE - 1] > 0) | (ACE in position.hand)
    totals = np.where(has_ace & (hard + SOFT_BONUS <= BEST_TOTAL), hard + SOFT_BONUS, hard)

    shoes = unseen[..., None, :] - position.depletes * draws.counts
    played_out = (shoes >= 0).all(axis=-1) & may_stand
    shoes = np.maximum(shoes, 0)
    showdowns = SHOWDOWN[np.broadcast_to(totals, played_out.shape)[played_out]]
    stand = np.zeros(played_out.shape)
    endings = ending_chances(position.rules, Start.from_upcard(position.upcard), shoes[played_out])
    stand[played_out] = np.vecdot(endings, showdowns)

    next_card = _next_card(shoes)
    if not position.rules.peek and (hole := BLACKJACK_HOLE.get(position.upcard)):
        stand -= next_card[..., hole - 1]
    return Tree(draws, totals, next_card, bust_gains(position, shoes, hard), stand)


def bust_gains(position: Position, shoes: Integers, hard_totals: Integers) -> Floats:
    """For each shoe and total, minus the chance that play has begun and the next card busts."""
    values = np.array(VALUES)
    chances = _next_card(shoes) * (hard_totals[:, None] + values > BEST_TOTAL)
    if position.rules.peek and (hole := BLACKJACK_HOLE.get(position.upcard)):
        blackjacks = shoes[..., [hole - 1]] - position.depletes * (values == hole)
        cards = shoes.sum(axis=-1, keepdims=True) - position.depletes
        chances *= 1 - blackjacks / np.maximum(cards, 1)
    gains: Floats = -chances.sum(axis=-1)
    return gains


def _next_card(shoes: Integers) -> Floats:
    chances: Floats = shoes / np.maximum(shoes.sum(axis=-1, keepdims=True), 1)
    return chances
