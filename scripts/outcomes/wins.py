"""The player wins, with a blackjack or without."""

import math

from .colours import (
    BURGUNDY,
    GOLD,
    GOLD_PALE,
    INK,
    IVORY,
    LEAF,
    PINK,
    PINK_DEEP,
    RED,
    SEA_PALE,
    STEEL,
    STEEL_DEEP,
    STEEL_PALE,
    WOOD,
    WOOD_PALE,
)
from .geometry import arc, curve, mirrored, polar
from .motion import brake, drop, glide, mix, overshoot, progress, wobble
from .pen import Pen
from .props import (
    BLUE_CHIP,
    CHIP_HEIGHT,
    GOLD_CHIP,
    RED_CHIP,
    SPADE,
    Chip,
    burst,
    chip,
    medal,
    sparkles,
    stack,
    upright_chip,
    walking_chip,
)


def crowned(pen: Pen, time: float) -> None:
    burst(pen.at(0, 6, scale=mix(0.72, 1, brake(progress(time, 0.1, 0.9)))), GOLD)
    medal(pen.at(0, 22, scale=1.4))
    fallen = drop(progress(time, 0.3, 1.0))
    crown = pen.at(8, mix(-150, -34, fallen), 10 * fallen)
    crown.shape(mirrored([(0, -52), (17, -24), (42, -42), (33, 0)]), BURGUNDY)
    crown.box(0, -2, 72, 12, 5, RED)
    for x, y in ((-42, -42), (0, -52), (42, -42)):
        crown.disc(x, y, 6, IVORY)
    sparkles(pen, time - 0.95, [(-118, -82, 18), (118, 82, 17), (118, -84, 13), (-120, 84, 12)])


def champagne(pen: Pen, time: float) -> None:
    popped = brake(progress(time, 0.7, 1.4))
    bottle = pen.at(-66, 44, 38 + 7 * wobble(progress(time, 0, 0.7), 4))
    bottle.shape(mirrored([(10, -78), *curve((10, -44), (27, -30), (27, -8)), (27, 54)]), INK)
    bottle.shape(mirrored([(11, -78), (11, -46), (0, -34)]), GOLD)
    bottle.box(0, 16, 54, 38, 0, IVORY)
    bottle.at(0, 16, scale=0.26).shape(SPADE, BURGUNDY)
    bottle.at(-70 * popped, -84 - 16 * popped, -200 * popped).box(0, 0, 17, 19, 5, WOOD_PALE)
    for index in range(9):
        x, y = polar((34 + 11 * index) * popped, -62 + 47 * (index % 3))
        pen.disc(x - 16, y - 20, (7 - index % 4) * popped, GOLD_PALE)
    medal(pen.at(mix(-16, 62, popped), mix(-20, -36, popped), 90 * (popped - 1), 1.15 * popped))


def sunglasses(pen: Pen, time: float) -> None:
    hero = pen.at(-34, -4, scale=1.1)
    raised = overshoot(progress(time, 0.9, 1.4))
    hero.line([(50, 10), (74, 14), (88, mix(40, -10, raised))], 8, GOLD_PALE)
    hero.line([(-50, 6), (-72, 24), (-48, 38)], 8, GOLD_PALE)
    walking_chip(hero, GOLD_CHIP, mix(0.2, 1, progress(time, 0.7, 1.0)))
    glasses = hero.moved(0, mix(-130, -9, glide(progress(time, 0, 0.85))))
    glasses.line([(-38, -7), (38, -7)], 4, INK)
    for x in (-16, 16):
        glasses.box(x, 1, 28, 20, 8, INK)
        glasses.line([(x - 6, 3), (x, -4)], 2.5, STEEL_PALE)
    medal(pen.at(78, -44, scale=0.95 * raised))
    sparkles(pen, time - 1.2, [(-104, -66, 17), (108, 44, 13)])


def rain_of_chips(pen: Pen, time: float) -> None:
    _rain(pen.at(-76, 62, scale=1.12), RED_CHIP, time - 0.1, count=2)
    _rain(pen.at(76, 62, scale=1.12), BLUE_CHIP, time - 0.2, count=3)
    _rain(pen.at(0, 76, scale=1.2), GOLD_CHIP, time, count=6)
    sparkles(pen, time - 1.05, [(-72, -58, 23), (70, -68, 18), (-114, -28, 12), (114, -44, 12)])


def _rain(pen: Pen, colours: Chip, time: float, count: int) -> None:
    """Drop chips one by one on a stack of three."""
    stack(pen, colours, 3)
    for index in range(count):
        level = 3 + index
        fallen = drop(progress(time - 0.16 * index, 0, 0.42))
        tilt = (1 - fallen) * (24 if index % 2 else -24)
        chip(pen.at(0, mix(-190, -CHIP_HEIGHT * level, fallen), tilt), colours, spin=level * 27)


def piggy_bank(pen: Pen, time: float) -> None:
    for index in range(3):
        fallen = progress(time - 0.36 * index, 0, 0.4) ** 2
        upright_chip(pen.at(0, mix(-140, 20, fallen), 90 * fallen, 0.4), GOLD_CHIP)
    full = sum(overshoot(progress(time - 0.36 * index, 0.36, 0.6)) for index in range(3)) / 3
    pig = pen.at(0, 88, scale=mix(0.8, 1.16, full)).moved(0, -62)
    for x in (-34, 30):
        pig.box(x, 46, 22, 32, 7, PINK_DEEP)
    pig.line(curve((-62, -4), (-94, 4), (-88, -34), (-66, -10), (-84, -4)), 5, PINK_DEEP)
    pig.oval(0, 0, 66, 50, PINK)
    pig.shape([(22, -40), (44, -64), (52, -26)], PINK_DEEP)
    pig.box(68, 4, 24, 30, 9, PINK_DEEP)
    pig.box(-4, -41, 34, 6, 3, INK)
    pig.disc(40, -12, 4.5, INK)
    pig.line(curve((30, 16), (38, 16 + 16 * full), (52, 22)), 3.5, INK)
    sparkles(pen, time - 1.2, [(-92, -62, 20), (104, -58, 15)])


def chip_flower(pen: Pen, time: float) -> None:
    grown = glide(progress(time, 0.4, 1.2))
    plant = pen.moved(36, 50)
    plant.line(curve((0, 0), (-12 * grown, -40 * grown), (0, -84 * grown)), 7, LEAF)
    for side in (-1, 1):
        plant.at(-4, -24 * grown, 90 - 120 * side, grown).oval(20, 0, 20, 9, LEAF)
    bloom = plant.at(0, -90 * grown, 60 * grown, overshoot(progress(time, 0.9, 1.5)))
    for petal in range(6):
        upright_chip(bloom.at(*polar(33, 60 * petal), scale=0.32), RED_CHIP)
    upright_chip(bloom.at(0, 0, scale=0.44), GOLD_CHIP)
    plant.shape(mirrored([(30, 4), (22, 46)]), WOOD)
    plant.box(0, 4, 70, 14, 4, WOOD_PALE)
    can = pen.at(-78, -18, 28 * math.sin(math.pi * progress(time, 0, 1.5)))
    can.line(arc(-24, 0, 20, 17, 90, 270), 6, STEEL_DEEP)
    can.line([(18, 12), (52, -12)], 9, STEEL_DEEP)
    can.box(0, 0, 52, 50, 8, STEEL)
    for index in range(6):
        if 0 < (fallen := progress(time - 0.13 * index, 0.15, 0.55)) < 1:
            pen.disc(mix(-22, 26, fallen), mix(-10, 44, fallen**2), 4, SEA_PALE)
