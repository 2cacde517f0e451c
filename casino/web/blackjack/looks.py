"""How a round is pictured. Templates know this module as `blackjack_looks`."""

from casino.blackjack.hand import Outcome, Seat
from casino.money import DOLLAR

CHIPS = (1, 5, 25, 100, 500)  # dollars
_CHIPS_IN_A_PILE = 5


def largest_chip(bankroll: int) -> int:
    """That the bankroll covers. The smallest is always to hand, for the last few cents."""
    return max((chip for chip in CHIPS if chip * DOLLAR <= bankroll), default=CHIPS[0])


def pile(stake: int) -> list[int]:
    """The chips, in dollars, that picture a stake: largest first, and only so many."""
    chips: list[int] = []
    dollars = max(1, stake // DOLLAR)
    for chip in reversed(CHIPS):
        count, dollars = divmod(dollars, chip)
        chips += [chip] * min(count, _CHIPS_IN_A_PILE - len(chips))
    return chips


def felt_classes(seat: Seat | None, has_more_to_say: bool = False) -> str:
    """The felt makes its cards smaller to find room for split hands, or for more words."""
    hands = len(seat.hands) if seat else 0
    classes = {
        "is-split": hands > 1,
        "crowded": hands > 1 or has_more_to_say,
        "many-hands": hands > 2,
    }
    return " ".join(name for name, applies in classes.items() if applies)


def scene(seat: Seat) -> Outcome | None:
    """Which GIF to show. With a split or paid insurance, it follows the net result."""
    if len(seat.hands) == 1 and not seat.insurance_paid:
        return seat.hands[0].outcome
    return Outcome.WIN if seat.net > 0 else Outcome.LOSE if seat.net < 0 else Outcome.PUSH
