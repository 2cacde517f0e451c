"""The stake is lost: to a better hand, to a bust, or by surrender."""

import math

from .colours import (
    FELT_LINE,
    FELT_LIT,
    GOLD,
    GOLD_DEEP,
    GOLD_PALE,
    INK,
    IVORY,
    IVORY_SHADE,
    LEAF,
    PINK,
    RED,
    SEA,
    SEA_PALE,
    SLATE,
    STEEL_DEEP,
    STEEL_PALE,
    WOOD,
    WOOD_PALE,
)
from .geometry import Point, arc, curve, mirrored, polar
from .motion import brake, glide, mix, progress, wobble
from .pen import Pen
from .props import (
    CHIP_HEIGHT,
    RED_CHIP,
    burst,
    chip,
    face,
    stack,
    top_hat,
    twenty_one,
    walking_chip,
)

EMPTY, LIMIT, FULL = 150, 270, 390  # angles on the gauge's dial
CRACKS: list[list[Point]] = [
    [(0, 0), (-16, -20), (-12, -36), (-28, -58), (-26, -76)],
    [(0, 0), (-24, 6), (-38, 20), (-62, 18), (-84, 32), (-104, 26)],
    [(0, 0), (-10, 18), (-22, 26), (-24, 40)],
    [(0, 0), (6, -16), (3, -30), (12, -42)],
    [(0, 0), (10, 4), (16, 2)],
]
SHARDS = [(120, -28, 30), (126, 34, 150), (106, 74, 260)]


def rake(pen: Pen, time: float) -> None:
    spot = pen.moved(-44, 52)
    spot.line(arc(0, 0, 68, 31, 0, 360), 4, GOLD)
    spot.line(arc(0, 0, 56, 23, 0, 360), 2, FELT_LINE)
    pulled = glide(progress(time, 0.8, 1.6))
    stake = spot.at(108 * pulled, -76 * pulled, scale=mix(1.15, 0.85, pulled))
    lowered = glide(progress(time, 0.15, 0.65))
    handle = stake.moved(mix(46, 2, lowered), mix(-92, 21, lowered**2))
    stack(stake.moved(0, 2), RED_CHIP, 4)
    handle.line([(0, -8), (230, -150)], 9, WOOD)
    handle.line([(0, -10), (230, -152)], 4.5, WOOD_PALE)
    blade = handle.with_axes(complex(1, 0.22), 1j)
    blade.box(2, -2, 96, 22, 4, GOLD_PALE)
    blade.box(0, 0, 96, 22, 4, GOLD_DEEP)
    blade.box(0, 0, 78, 22, 0, WOOD_PALE)
    blade.box(0, 8, 78, 6, 0, WOOD)
    blade.disc(0, -2, 4, GOLD_PALE)


def suitcase(pen: Pen, time: float) -> None:
    pen.line(arc(-84, 74, 44, 17, 0, 360), 4, GOLD)
    gone = progress(time, 0.4, 1.36)
    bounce = 4 * abs(math.sin(5 * math.pi * gone))
    leaver = pen.at(mix(-84, 42, gone), 2 - bounce, scale=0.88)
    hand = (-78 + 12 * math.sin(6 * math.pi * gone), -44)
    leaver.line([(-50, 0), (-72, -10), hand], 8, GOLD_PALE)
    leaver.disc(*hand, 9, GOLD_PALE)
    leaver.line([(50, 6), (76, 30)], 8, GOLD_PALE)
    leaver.box(78, 54, 54, 40, 6, WOOD_PALE)
    for x in (64, 92):
        leaver.box(x, 54, 6, 40, 0, WOOD)
    walking_chip(leaver, RED_CHIP, -0.6, 6 * gone)
    top_hat(leaver.at(6, -52, 10, 0.75))


def flying_saucer(pen: Pen, time: float) -> None:
    saucer = pen.at(mix(-200, 0, brake(progress(time, 0, 0.5))), -62)
    lifted = glide(progress(time, 0.65, 1.7))
    saucer.stretched(progress(time, 0.45, 0.7), 1).shape(mirrored([(22, 8), (62, 146)]), FELT_LINE)
    pen.line(arc(0, 82, 62, 16, 0, 360), 4, GOLD)
    for level in range(3):
        y = mix(84 - CHIP_HEIGHT * level, 36 - 28 * level, lifted)
        tilt = lifted * (16 if level % 2 else -14)
        chip(pen.at(0, y, tilt, mix(1, 0.9 - 0.14 * level, lifted)), RED_CHIP, 27 * level)
    saucer.oval(0, -12, 32, 26, SEA_PALE)
    saucer.disc(0, -16, 12, LEAF)
    for x in (-5, 5):
        saucer.oval(x, -18, 2.5, 4, INK)
    saucer.oval(0, 7, 72, 17, STEEL_DEEP)
    saucer.oval(0, 3, 72, 13, STEEL_PALE)
    for x in (-44, -15, 15, 44):
        saucer.disc(x, 6, 4.5, RED)


def pressure_gauge(pen: Pen, time: float) -> None:
    shock = progress(time, 1.05, 1.7)
    gauge = pen.moved(5 * wobble(progress(time, 1.05, 1.35), 2), 0)
    _dial(gauge)
    climb = progress(time, 0, 1.05)
    angle = mix(EMPTY + 25, FULL - 8, 0.4 * climb + 0.6 * climb**3) - 14 * abs(wobble(shock, 1.5))
    needle = gauge.at(0, 0, angle)
    needle.shape([(-18, -7), (70, -1.5), (70, 1.5), (-18, 7)], INK)
    needle.disc(0, 0, 12, INK)
    needle.disc(0, 0, 5, GOLD)
    if shock:
        _cracks(gauge.at(62, 26, scale=brake(progress(time, 1.05, 1.3))))
        flown = brake(shock)
        for x, y, turn in SHARDS:
            shard = pen.at(mix(66, x, flown), mix(26, y, flown), turn * flown, flown)
            shard.shape([(-9, -6), (12, -2), (-3, 9)], IVORY)


def _dial(pen: Pen) -> None:
    for radius, colour in ((96, GOLD_DEEP), (93, GOLD), (86, IVORY_SHADE), (83, IVORY)):
        pen.disc(0, 0, radius, colour)
    zones = ((EMPTY, LIMIT - 40, FELT_LIT), (LIMIT - 40, LIMIT, GOLD), (LIMIT, FULL, RED))
    for start, end, colour in zones:
        pen.shape(arc(0, 0, 78, 78, start, end) + arc(0, 0, 60, 60, end, start), colour)
    for angle in range(EMPTY + 20, FULL, 20):
        pen.at(0, 0, angle).line([(70, 0), (79, 0)], 2.5, IVORY)
    pen.line([(0, -79), (0, -57)], 5, INK)
    twenty_one(pen.moved(0, -33), INK)


def _cracks(pen: Pen) -> None:
    for crack in CRACKS:
        for joint in range(len(crack) - 1):
            pen.line(crack[joint : joint + 2], 4 - 0.6 * joint, SLATE)


def balloon(pen: Pen, time: float) -> None:
    popped = brake(progress(time, 1.0, 1.6))
    pen.line(curve((0, 48 + 22 * popped), (-16, 70), (18, 80), (-6, 100)), 3, IVORY)
    if not popped:
        puffs = sum(glide(progress(time - 0.3 * puff, 0, 0.25)) for puff in range(3))
        skin = pen.at(0, 48, scale=0.55 + 0.18 * puffs).moved(0, -66)
        skin.oval(0, 0, 56, 62, RED)
        skin.shape(mirrored([(0, 56), (8, 69)]), RED)
        twenty_one(skin.at(0, 0, scale=1.4), IVORY)
        return
    bang = pen.at(0, -16, scale=mix(0.3, 0.55, popped))
    burst(bang, RED)
    bang.line([(0, -46), (0, 14)], 20, IVORY)
    bang.disc(0, 46, 12, IVORY)
    for index in range(8):
        x, y = polar(mix(50, 106, popped), 45 * index + 20)
        shred = pen.at(x, 0.75 * y - 16, 45 * index + 120 * popped)
        shred.shape([(-14, -7), (2, -2), (14, -9), (6, 9), (-8, 6)], RED)


def one_scoop_too_many(pen: Pen, time: float) -> None:
    tower = pen.at(-26, 96, 9 * wobble(progress(time, 0.45, 1.5), 2))
    tower.shape(mirrored([(0, 0), (27, -66)]), WOOD_PALE)
    for x in (-10, 10):
        tower.line([(x * 1.8, -60), (-x * 0.8, -26)], 2.5, WOOD)
    for y, flavour in ((-78, GOLD_PALE), (-110, WOOD), (-140, IVORY)):
        _scoop(tower.moved(0, y), flavour)
    landed, slid = progress(time, 0, 0.45) ** 2, progress(time, 0.75, 1.3)
    squashed = brake(progress(time, 1.3, 1.55))
    last = pen.moved(mix(-26, 72, slid), mix(mix(-140, -74, landed), 80, slid**2))
    _scoop(last.stretched(1 + 0.6 * squashed, 1 - 0.35 * squashed), PINK)
    face(last.at(0, -2, scale=0.6), 1 - 2 * slid)
    for x, y in ((-60, -14), (56, -22), (34, -38)):
        last.disc(x * squashed, y * squashed, 5 * squashed, PINK)


def _scoop(pen: Pen, flavour: str) -> None:
    pen.oval(0, 0, 28, 24, flavour)
    for x in (-21, -7, 7, 21):
        pen.disc(x, 14, 10, flavour)


def white_flag(pen: Pen, time: float) -> None:
    stack(pen.at(-52, 80, scale=1.1), RED_CHIP, 2)
    pole = pen.at(-52, 55, 3)
    raised = glide(progress(time, 0.05, 1.15))
    # The wind eases to a halt, so the last frame does not look frozen in mid-wave.
    wind = 9 * math.sin(math.pi / 2 * progress(time, 0, 1.75))
    _flag(pole.moved(2, mix(-78, -132, raised)), wind)
    pole.line([(0, 0), (0, -138)], 8, WOOD_PALE)
    pole.line([(2.5, 0), (2.5, -138)], 3, WOOD)
    pole.disc(0, -142, 8, GOLD)


def _flag(pen: Pen, wind: float) -> None:
    def hem(top: float) -> list[Point]:
        return [(x, top + math.sin(x / 17 - wind) * math.sqrt(x) * 0.9) for x in range(0, 131, 2)]

    upper, lower = hem(0), hem(76)
    pen.shape(upper + lower[::-1], IVORY)
    # Shade the cloth wherever it climbs, which reads as a fold.
    for left in range(len(upper) - 1):
        if upper[left + 1][1] - upper[left][1] < -0.4:
            pen.shape([upper[left], upper[left + 1], lower[left + 1], lower[left]], IVORY_SHADE)


def thrown_towel(pen: Pen, time: float) -> None:
    thrown = progress(time, 0.2, 1.3)
    boxer = pen.at(-70, 6, scale=0.85)
    boxer.line([(50, 0), polar(86, mix(-70, 10, brake(thrown)))], 8, GOLD_PALE)
    walking_chip(boxer, RED_CHIP, -0.3)
    height = mix(-64, 62, thrown) - 80 * math.sin(math.pi * thrown)
    towel = pen.at(mix(-44, 66, thrown), height, 352 * thrown).stretched(1, 1 - 0.3 * thrown)
    towel.box(0, 0, 96, 58, 7, IVORY)
    for x in (-34, 34):
        towel.box(x, 0, 8, 58, 0, SEA)
