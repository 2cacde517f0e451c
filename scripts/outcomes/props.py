"""Things that appear in more than one scene, each drawn around the pen's origin."""

import math
from collections.abc import Sequence

from .colours import (
    BURGUNDY,
    FELT_LIT,
    GOLD,
    GOLD_DEEP,
    GOLD_PALE,
    INK,
    IVORY,
    IVORY_SHADE,
    NAVY,
    RED,
    SKIN,
    SLATE,
    WOOD,
    WOOD_PALE,
)
from .geometry import Point, arc, curve, mirrored, polar
from .motion import mix, overshoot, progress
from .pen import Pen

# A chip's face, edge and stripes.
Chip = tuple[str, str, str]
RED_CHIP = (RED, "#8f1723", IVORY)
GOLD_CHIP = (GOLD, GOLD_DEEP, IVORY)
BLUE_CHIP = ("#3557a8", NAVY, IVORY)
CHIP_HEIGHT = 11

SPADE = mirrored(
    curve((0, -50), (12, -29), (45, -13), (45, 11))
    + curve((45, 11), (45, 36), (14, 39), (3, 20))
    + curve((3, 20), (4, 42), (18, 50))
)


def chip(pen: Pen, colours: Chip, spin: float = 0) -> None:
    """A chip lying flat, seen from the side of the table."""
    face, edge, stripe = colours

    def side(start: float, end: float) -> list[Point]:
        return arc(0, -CHIP_HEIGHT, 34, 14, start, end) + arc(0, 0, 34, 14, end, start)

    pen.shape(side(0, 180), edge)
    pen.oval(0, -CHIP_HEIGHT, 34, 14, face)
    for sixth in range(6):
        start = (spin + 60 * sixth) % 360
        end = start + 17
        rim = arc(0, -CHIP_HEIGHT, 34, 14, start, end) + arc(0, -CHIP_HEIGHT, 26, 10.5, end, start)
        pen.shape(rim, stripe)
        if start < 180:
            pen.shape(side(start, min(end, 180)), stripe)
    pen.oval(0, -CHIP_HEIGHT, 20, 8, edge)
    pen.oval(0, -CHIP_HEIGHT, 17, 6.3, face)
    pen.line(arc(0, 0, 33.5, 14, 5, 175), 1, edge)


def stack(pen: Pen, colours: Chip, count: int) -> None:
    for level in range(count):
        chip(pen.moved(0, -CHIP_HEIGHT * level), colours, spin=level * 27)


def card_blank(pen: Pen) -> None:
    pen.box(0, 0, 93, 129, 10, IVORY_SHADE)
    pen.box(0, 0, 90, 126, 9, IVORY)


def card_back(pen: Pen) -> None:
    card_blank(pen)
    pen.box(0, 0, 78, 114, 5, BURGUNDY)
    for size, colour in ((1, GOLD), (0.78, BURGUNDY), (0.4, GOLD)):
        pen.at(0, 0, scale=size).shape([(0, -44), (28, 0), (0, 44), (-28, 0)], colour)


def top_hat(pen: Pen) -> None:
    """The dealer's hat, standing on its brim."""
    pen.shape(mirrored([(23, 0), (28, -44)]), INK)
    pen.shape([(-18, 0), (-22, -44), (-12, -44), (-10, 0)], SLATE)
    pen.oval(0, -44, 28, 5, SLATE)
    pen.shape(mirrored([(23, -2), (24.7, -15)]), RED)
    pen.line(curve((-39, -5), (-28, 3), (28, 3), (39, -5)), 8, INK)


def burst(pen: Pen, colour: str) -> None:
    for index in range(16):
        reach = 120 if index % 2 else 132
        ray = pen.stretched(1.02, 0.78).at(0, 0, index * 22.5, reach)
        ray.shape([(0, 0), polar(0.72, -9), (1, 0), polar(0.72, 9)], colour)


def sparkles(pen: Pen, time: float, places: Sequence[tuple[float, float, float]]) -> None:
    """Stars that pop up one after another from time zero; a place is x, y and radius."""
    star = mirrored(curve((0, -1), (0.12, -0.12), (1, 0)) + curve((1, 0), (0.12, 0.12), (0, 1)))
    for index, (x, y, radius) in enumerate(places):
        grown = overshoot(progress(time - 0.11 * index, 0, 0.35))
        pen.at(x, y, 60 * (grown - 1), radius * grown).shape(star, GOLD_PALE)


def dealer(pen: Pen, wink: float = 0, shock: float = 0) -> None:
    """Without his hat, behind the edge of the table."""
    pen.shape(mirrored([(0, 30), *curve((14, 32), (70, 40), (68, 70), (72, 130))]), INK)
    pen.shape(mirrored([(0, 30), (30, 36), (44, 60), (36, 130)]), BURGUNDY)
    pen.shape(mirrored([(0, 28), (22, 33), (0, 88)]), IVORY)
    pen.shape(mirrored([(0, 42), (19, 34), (19, 55), (0, 47)]), RED)
    pen.disc(0, 44.5, 5, BURGUNDY)
    pen.oval(0, -2, 32, 7, SKIN)
    pen.oval(0, -2, 27, 34, SKIN)
    for x in (-11, 11):
        pen.disc(x, -8, 9 * shock, IVORY)
    pen.disc(-11, -7, 3.2, INK)
    pen.oval(11, -7, mix(3.2, 6, wink), mix(3.2, 1.4, wink), INK)
    pen.line(curve((-7, 20), (1, 22 + 3 * wink), (9, 20 - 2 * wink)), 2.5, BURGUNDY)
    pen.oval(0, 22, 9 * shock, 9 * shock, BURGUNDY)
    whisker = curve((0, 6), (10, 0), (14, 14), (25, 4)) + curve((25, 4), (22, 18), (6, 17), (0, 11))
    pen.shape(mirrored(whisker), INK)
    for y, colour in ((168, WOOD_PALE), (172, WOOD), (186, FELT_LIT)):
        pen.oval(0, y, 260, 74, colour)


def upright_chip(pen: Pen, colours: Chip) -> None:
    """A chip on its edge, with an empty middle."""
    front, edge, stripe = colours
    pen.disc(0, 0, 56, front)
    for start in range(-10, 350, 45):
        rim = arc(0, 0, 56, 56, start, start + 20) + arc(0, 0, 44, 44, start + 20, start)
        pen.shape(rim, stripe)
    pen.disc(0, 0, 39, edge)
    pen.disc(0, 0, 35, IVORY)


def face(pen: Pen, smile: float, glance: float = 0) -> None:
    """A smile of 1 is a grin, and one of -1 is glum."""
    for x in (-11, 11):
        pen.oval(x + glance, -8, 4, 5.5, INK)
    corners = 13 - 4 * smile
    mouth = curve((glance - 13, corners), (glance, 13 + 12 * smile), (glance + 13, corners))
    pen.line(mouth, 4, INK)


def walking_chip(pen: Pen, colours: Chip, smile: float, stride: float = 0) -> None:
    """`stride` counts its steps."""
    for side in (-1, 1):
        foot = side * (10 + 14 * math.cos(stride * math.pi))
        pen.line([(side * 10, 50), (foot, 82), (foot + 10, 82)], 8, GOLD_PALE)
    upright_chip(pen, colours)
    face(pen, smile)


def twenty_one(pen: Pen, colour: str) -> None:
    pen.line([*curve((-20, -7), (-18, -19), (6, -15), (-8, 0)), (-20, 12), (-3, 12)], 6, colour)
    pen.line([(7, -8), (15, -14), (15, 12)], 6, colour)


def medal(pen: Pen) -> None:
    """A blackjack is pictured by its total, because any cards would differ from the table's."""
    for radius, colour in ((44, GOLD_DEEP), (40, GOLD), (34, IVORY)):
        pen.disc(0, 0, radius, colour)
    twenty_one(pen.moved(1, 1), BURGUNDY)
