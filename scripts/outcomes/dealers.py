"""The dealer busts, or has a blackjack."""

import math

from .colours import (
    BURGUNDY,
    INK,
    IVORY,
    PINK,
    PINK_DEEP,
    SEA,
    SEA_PALE,
    STEEL,
    STEEL_PALE,
    WOOD_PALE,
)
from .geometry import Point, arc, curve, mirrored, polar
from .motion import brake, drop, glide, mix, overshoot, progress, wobble
from .pen import Pen
from .props import (
    GOLD_CHIP,
    card_back,
    dealer,
    face,
    medal,
    sparkles,
    top_hat,
    upright_chip,
)

CARD_WIDTH, CARD_LENGTH = 90, 126
STANDING_LENGTH = 64
DEPTH = complex(30, -9)  # the edge of a standing card that runs away from the viewer

# Back to front: a card's x, y and angle when standing, the same once fallen, and when it falls.
CARDS = [
    ((-48, 56, -68), (-88, 62, -160), 0.42),
    ((-24, 56, -112), (-36, 56, -60), 0.46),
    ((4, 56, -68), (34, 56, -125), 0.4),
    ((28, 56, -112), (88, 64, -25), 0.38),
    ((-10, 24, 0), (-56, 80, 14), 0.46),
    ((-22, -7, -68), (52, 80, -12), 0.5),
    ((2, -7, -112), (-2, 72, -165), 0.52),
]


def house_of_cards(pen: Pen, time: float) -> None:
    risen = overshoot(progress(time, 0.95, 1.35))
    winner = pen.at(14, mix(50, -26, risen), 50 * (risen - 1), risen)
    upright_chip(winner, GOLD_CHIP)
    face(winner, 1)
    tremble = wobble(progress(time, 0.15, 0.6), 1)
    for standing, fallen, start in CARDS:
        fall = drop(progress(time, start, start + 0.4))
        x, y, angle = (mix(a, b, fall) for a, b in zip(standing, fallen, strict=True))
        _card(pen.moved(x * mix(1.15, 1, fall) + 4, y), angle, fall)
    fall = drop(progress(time, 0.6, 1.1))
    top_hat(pen.at(mix(-7, -62, fall), mix(-42, 58, fall), 8 * tremble - 24 * fall, 0.95))
    sparkles(pen, time - 1.18, [(-72, -62, 19), (98, -66, 15), (106, -4, 11)])


def _card(pen: Pen, angle: float, fall: float) -> None:
    """A card that tips from standing on its edge to lying on the table."""
    along = complex(*polar(STANDING_LENGTH, angle))
    lying_along = complex(along.real * 1.15, along.imag * 0.65)
    lying_across = complex(-along.imag * 0.82, along.real * 0.46)
    standing_across = DEPTH if angle < -45 else complex(14, 12)
    across = standing_across + (lying_across - standing_across) * fall
    along += (lying_along - along) * fall
    card_back(pen.with_axes(across / CARD_WIDTH, along / CARD_LENGTH))


def blown_top(pen: Pen, time: float) -> None:
    blown = brake(progress(time, 0.6, 1.3))
    head = pen.at(4 * wobble(progress(time, 0, 0.6), 4), 6, scale=0.95)
    for side in (-1, 1):
        for puff in range(3):
            x, y = side * (38 + 24 * puff) * blown, -5 * puff**2 * blown
            head.disc(x, y, (8 + 5 * puff) * blown, STEEL_PALE)
    dealer(head, shock=progress(time, 0.45, 0.7))
    spring = [(9 * (-1) ** coil * blown, -32 - 4.5 * coil * blown) for coil in range(7)]
    head.line(spring, 3.5, STEEL)
    top_hat(head.at(0, -23 - 38 * blown, 16 * blown + 14 * wobble(progress(time, 1, 1.7), 2)))


def sinking_hat(pen: Pen, time: float) -> None:
    sunk = glide(progress(time, 0.1, 1.4))
    top_hat(pen.at(-24, mix(30, 54, sunk), -30 * sunk, 1.6))
    bobbing = overshoot(progress(time, 0.9, 1.5))
    swimmer = pen.at(74, mix(80, 6, bobbing), 10 * bobbing, 0.75 * bobbing)
    upright_chip(swimmer, GOLD_CHIP)
    face(swimmer, 1)
    _sea(pen, 2 * glide(progress(time, 0, 1.7)))
    for index, (x, y) in enumerate(((-10, -20), (6, -48), (-12, -72))):
        risen = brake(progress(time - 0.15 * index, 0.8, 1.3))
        pen.line(arc(x, mix(30, y, risen), 8 * risen, 8 * risen, 0, 360), 3 * risen, SEA_PALE)


def _sea(pen: Pen, drift: float) -> None:
    surface: list[Point] = [(x, 40 + 5 * math.sin(x / 11 + 3 * drift)) for x in range(-124, 125, 4)]
    pen.shape(surface + arc(0, 44, 124, 52, 0, 180), SEA)
    pen.line(surface, 4, SEA_PALE)


def tipped_hat(pen: Pen, time: float) -> None:
    tip = glide(progress(time, 1.0, 1.6))
    raised = overshoot(progress(time, 0.1, 0.8))
    sign = pen.at(80, mix(150, -20, raised), 8 * raised)
    sign.line([(0, 0), (0, 120)], 8, WOOD_PALE)
    medal(sign)
    head = pen.moved(-26, -14)
    dealer(head, wink=glide(progress(tip, 0.3, 0.8)))
    top_hat(head.at(-3 * tip, -23 - 5 * tip, -13 * tip, 1.08))


def rabbit(pen: Pen, time: float) -> None:
    risen = overshoot(progress(time, 0.3, 1.0))
    bunny = pen.at(-24, mix(60, 0, risen), scale=mix(0.4, 1, risen))
    for side in (-1, 1):
        ear = bunny.at(side * 12, -32, side * 12 + 14 * wobble(progress(time, 1, 1.7), 2))
        ear.oval(0, -28, 11, 32, IVORY)
        ear.oval(0, -26, 5, 22, PINK)
    bunny.oval(0, 30, 26, 30, IVORY)
    bunny.oval(0, -12, 33, 29, IVORY)
    face(bunny.at(0, -12, scale=0.8), 0.9)
    bunny.disc(0, -10, 4, PINK_DEEP)
    top_hat(pen.at(-24, 30, 180, 1.4))
    shown = overshoot(progress(time, 0.9, 1.4))
    medal(pen.at(mix(10, 72, shown), mix(10, -24, shown), 10, shown))
    sparkles(pen, time - 1.2, [(-98, -40, 15), (92, 56, 12)])


def card_shark(pen: Pen, time: float) -> None:
    risen = brake(progress(time, 0.1, 0.9))
    shark = pen.at(-30, 60, -6 * risen, mix(0.2, 1, risen))
    shark.shape(mirrored(curve((0, -112), (44, -100), (58, -30), (58, 0))), STEEL)
    grin = arc(0, -58, 38, 30 * risen, 0, 180)
    shark.shape(grin, BURGUNDY)
    for x in range(-28, 29, 14):
        shark.shape([(x - 7, -59), (x + 7, -59), (x, -45)], IVORY)
    for x in (-20, 20):
        shark.disc(x, -78, 5, INK)
    top_hat(shark.at(4, -106, 10, 0.85))
    shown = overshoot(progress(time, 0.9, 1.4))
    shark.shape([(48, -46), (48 + 46 * shown, -62), (52, -14)], STEEL)
    _sea(pen, 2 * glide(progress(time, 0, 1.7)))
    medal(pen.at(78, -34, 8, 0.95 * shown))
