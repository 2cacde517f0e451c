"""Nobody wins, and the stake comes back."""

import math

from .colours import (
    GOLD,
    GOLD_DEEP,
    GOLD_PALE,
    IVORY,
    SEA_PALE,
    WOOD,
    WOOD_PALE,
)
from .geometry import Point, arc, curve, mirrored, polar
from .motion import glide, mix, overshoot, progress, wobble
from .pen import Pen
from .props import (
    BLUE_CHIP,
    RED_CHIP,
    Chip,
    face,
    stack,
    upright_chip,
    walking_chip,
)


def scales(pen: Pen, time: float) -> None:
    swing = progress(time, 0.15, 1.15)
    tilt = 16 * math.cos(swing * math.tau) * (1 - glide(swing)) * (1 - 0.5 * swing)
    pen.box(0, 14, 11, 136, 3, GOLD_DEEP)
    pen.box(-2, 14, 4, 136, 2, GOLD)
    pen.shape(mirrored(curve((5, 58), (7, 78), (36, 82))), GOLD_DEEP)
    pen.box(0, 85, 88, 11, 5, GOLD)
    pivot = pen.moved(0, -58)
    for reach, colours in ((-84, RED_CHIP), (84, BLUE_CHIP)):
        _pan(pivot.moved(*polar(reach, tilt)), colours)
    pivot.at(0, 0, tilt).shape(mirrored([(0, -8), (84, -3), (84, 3), (0, 8)]), GOLD)
    pivot.disc(0, 0, 11, GOLD_DEEP)
    pivot.disc(0, 0, 5, GOLD_PALE)
    equals = pivot.at(0, 0, scale=overshoot(progress(time, 1.15, 1.6)))
    equals.disc(0, 0, 29, GOLD_DEEP)
    equals.disc(0, 0, 25, IVORY)
    for y in (-7, 7):
        equals.box(0, y, 29, 7.5, 3, WOOD)


def _pan(pen: Pen, colours: Chip) -> None:
    pen.line([(-39, 88), (0, 0), (39, 88)], 2.5, GOLD)
    stack(pen.at(0, 82, scale=0.72), colours, 3)
    pen.shape(arc(0, 89, 41, 18, 0, 180), GOLD_DEEP)
    pen.box(0, 89, 88, 6, 3, GOLD)
    pen.disc(0, 0, 6, GOLD)


def tug_of_war(pen: Pen, time: float) -> None:
    pen.line([(0, 56), (0, 84)], 5, GOLD)
    rope = pen.moved(22 * wobble(progress(time, 0.15, 0.95), 1.5), 14)
    tired = glide(progress(time, 1.3, 1.55))
    rope.line(curve((-70, 6), (0, 6 + 26 * tired), (70, 6)), 6, WOOD_PALE)
    rope.moved(0, 6 + 13 * tired).shape(mirrored([(12, 0), (0, 28)]), IVORY)
    for side, colours in ((-1, RED_CHIP), (1, BLUE_CHIP)):
        team = rope.stretched(-side, 1).at(-82, -4, mix(-18, -4, tired), 0.7)
        team.line([(40, 14), (66, 24)], 9, GOLD_PALE)
        walking_chip(team, colours, mix(-0.8, 0, tired))
        rope.disc(side * 116, mix(-52, -40, tired), 5 * tired, SEA_PALE)


def boomerang(pen: Pen, time: float) -> None:
    def on_the_loop(share: float) -> Point:
        x, y = polar(1, 150 + 360 * share)
        return 12 + 92 * x, -14 + 62 * y

    flown = glide(progress(time, 0.1, 1.45))
    for dot in range(round(26 * flown)):
        pen.disc(*on_the_loop(dot / 26), 4, GOLD_PALE)
    pen.line(arc(-68, 66, 52, 18, 0, 360), 4, GOLD)
    size = 0.85 - 0.5 * math.sin(math.pi * flown)
    flier = pen.at(*on_the_loop(flown), 720 * flown, size)
    upright_chip(flier, RED_CHIP)
    face(flier, progress(time, 1.4, 1.7))
