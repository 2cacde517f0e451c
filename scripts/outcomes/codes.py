"""A code is cracked or missed. No scene shows a row of pegs, whose size could be wrong."""

import math

from .colours import (
    FELT_LINE,
    FELT_LIT,
    GOLD,
    GOLD_DEEP,
    GOLD_PALE,
    INK,
    IVORY,
    PEGS,
    RED,
    SEA_PALE,
    SLATE,
    STEEL,
    STEEL_DEEP,
    STEEL_PALE,
    WOOD,
    WOOD_PALE,
)
from .geometry import arc, curve, mirrored, polar
from .motion import brake, glide, mix, overshoot, progress, wobble
from .pen import Pen
from .props import (
    face,
)

# A lock's face, edge and highlight.
Metal = tuple[str, str, str]
BRASS = (GOLD, GOLD_DEEP, GOLD_PALE)
IRON = (STEEL, STEEL_DEEP, STEEL_PALE)


def open_padlock(pen: Pen, time: float) -> None:
    lock = pen.moved(0, 44)
    _confetti(pen.moved(0, 14), brake(progress(time, 1.0, 1.75)))
    opened = overshoot(progress(time, 1.0, 1.45))
    _shackle(lock.at(-40, -44 - 12 * opened, -16 * opened))
    _body(lock, BRASS)
    turned = glide(progress(time, 0.1, 0.9))
    dial = _tick_peg if turned > 0.5 else _hidden_peg
    dial(lock.at(0, 0, 360 * turned, 1.9))


def egg(pen: Pen, time: float) -> None:
    hatched = overshoot(progress(time, 0.8, 1.3))
    _confetti(pen.moved(0, 14), brake(progress(time, 0.85, 1.7)))
    shell = pen.at(0, 90, 12 * wobble(progress(time, 0, 0.8), 3)).moved(0, -56)
    chick = shell.at(0, 4 - 42 * hatched, scale=0.95)
    chick.oval(0, 6, 40, 44, GOLD)
    for x in (-14, 14):
        chick.oval(x, -6, 4, 5.5, INK)
    chick.shape([(-10, 5), (10, 5), (0, 19)], PEGS[1])
    crack = [(x, -9 if step % 2 else 5) for step, x in enumerate(range(-54, 55, 18))]
    shell.shape(crack + arc(0, 5, 54, 51, 0, 180), IVORY)
    lid = shell.at(4 * hatched, -72 * hatched, 12 * hatched, mix(1, 0.72, hatched))
    lid.shape(crack + arc(0, 5, 54, 74, 360, 180), IVORY)
    _hidden_peg(lid.at(0, -34, scale=1.3 * (1 - progress(time, 0.8, 1.0))))


def light_bulb(pen: Pen, time: float) -> None:
    lit = overshoot(progress(time, 0.8, 1.3))
    bulb = pen.at(0, -10, 10 * wobble(progress(time, 0, 0.8), 2))
    for index in range(7):
        ray = bulb.at(0, -4, 165 + 35 * index)
        ray.line([(62 * lit, 0), (86 * lit, 0)], 9 * lit, PEGS[index % len(PEGS)])
    bulb.box(0, 70, 42, 36, 10, STEEL_DEEP)
    for y in (64, 76):
        bulb.box(0, y, 46, 6, 3, STEEL_PALE)
    bulb.shape([*arc(0, -4, 50, 50, 135, 405), (22, 56), (-22, 56)], STEEL)
    glow = bulb.at(0, 0, scale=progress(time, 0.75, 1.0))
    glow.shape([*arc(0, -4, 50, 50, 135, 405), (22, 56), (-22, 56)], GOLD)
    face(bulb.at(0, 0, scale=1.2), mix(-0.4, 1, progress(time, 0.8, 1.1)), 6 * (1 - lit))


def shut_padlock(pen: Pen, time: float) -> None:
    rattle = wobble(progress(time, 0.15, 0.51), 1.5) - wobble(progress(time, 0.75, 1.11), 1.5)
    lock = pen.at(0, -60, 8 * rattle).moved(0, 92)
    _shackle(lock.moved(-40, -44 - 5 * abs(rattle)))
    _body(lock, IRON)
    _hidden_peg(lock.at(0, 0, scale=1.9))
    badge = pen.at(76, -26, scale=overshoot(progress(time, 1.25, 1.7)))
    badge.disc(0, 0, 31, IVORY)
    badge.disc(0, 0, 27, RED)
    for x in (-10, 10):
        badge.line([(x, -10), (-x, 10)], 8, IVORY)


def drooping_key(pen: Pen, time: float) -> None:
    plate = pen.moved(78, 0)
    plate.box(0, 0, 76, 150, 16, STEEL_DEEP)
    plate.box(0, -2, 68, 140, 13, STEEL)
    face(plate.moved(0, -38), progress(time, 1.0, 1.5), -4)
    plate.disc(0, 14, 11, INK)
    plate.shape(mirrored([(0, 10), (9, 48)]), INK)
    pushed = glide(progress(time, 0, 0.5)) - glide(progress(time, 0.6, 0.9))
    wilted = overshoot(progress(time, 0.8, 1.5))
    key = pen.moved(-88 + 26 * pushed, -14)
    tip = (mix(104, 80, wilted), 66 * wilted)
    key.line(curve((20, 0), (84, 0), tip), 12, GOLD)
    teeth = key.at(*tip, 92 * wilted)
    for x in (-2, -20):
        teeth.line([(x, 0), (x, 17)], 9, GOLD)
    key.line(arc(0, 0, 24, 24, 0, 360), 12, GOLD)


def hide_and_seek(pen: Pen, time: float) -> None:
    peeking = overshoot(progress(time, 0.8, 1.4))
    hider = pen.at(74, mix(56, -6, peeking), -10 * peeking)
    hider.disc(0, 0, 32, STEEL_PALE)
    hider.box(0, -7, 62, 18, 8, INK)
    for x in (-12, 12):
        hider.disc(x, -7, 6.5, IVORY)
        hider.disc(x - 3, -7, 3, INK)
    hider.line(curve((-10, 12), (0, 22), (12, 10)), 3.5, INK)
    pen.box(74, 58, 92, 70, 6, WOOD)
    pen.box(74, 58, 76, 54, 3, WOOD_PALE)
    _hidden_peg(pen.at(74, 58, scale=1.3))
    for index in range(4):
        pen.oval(-92 + 30 * index, 76 + 9 * (-1) ** index, 9, 5, FELT_LINE)
    searched = glide(progress(time, 0, 1.5))
    glass = pen.moved(mix(-10, -62, searched), -22 + 22 * math.sin(math.tau * searched))
    glass.line([(-28, 28), (-56, 58)], 13, WOOD_PALE)
    glass.disc(0, 0, 44, GOLD)
    glass.disc(0, 0, 36, SEA_PALE)
    glass.line(arc(0, 0, 26, 26, 190, 250), 5, IVORY)


def _shackle(pen: Pen) -> None:
    """Drawn from the long leg, which it pivots on."""
    bend = [(0, 36), *arc(40, -26, 40, 40, 180, 360), (80, 2)]
    pen.line(bend, 19, STEEL_DEEP)
    pen.moved(-1, -1).line(bend, 13, STEEL)
    pen.line(arc(39, -27, 41, 41, 195, 265), 4, STEEL_PALE)


def _body(pen: Pen, metal: Metal) -> None:
    front, edge, highlight = metal
    pen.box(0, 2, 160, 98, 18, edge)
    pen.box(0, -2, 160, 92, 18, highlight)
    pen.box(0, 0, 160, 88, 18, front)
    pen.disc(0, 0, 36, edge)


def _hidden_peg(pen: Pen) -> None:
    pen.disc(0, 0, 15.5, SLATE)
    pen.line([*curve((-6, -5), (-5, -13), (14, -9), (0, -1), (0, 2))], 4, IVORY)
    pen.disc(0, 9, 2.5, IVORY)


def _tick_peg(pen: Pen) -> None:
    pen.disc(0, 0, 15.5, IVORY)
    pen.line([(-7, 1), (-2, 6), (7, -6)], 5, FELT_LIT)


def _confetti(pen: Pen, flown: float) -> None:
    """Pegs of every colour fly out from behind the lock, to either side."""
    if not flown:
        return
    for index in range(12):
        row, side = divmod(index, 2)
        x, y = polar((128 if (row + side) % 2 else 108) * flown, -52 + 16 * row)
        peg = pen.at(x if side else -x, y + 20 * (1 - flown), scale=min(1, 2 * flown))
        peg.disc(0, 0, 10, PEGS[(row + 3 * side) % len(PEGS)])
        peg.disc(-3, -3.5, 2.6, IVORY)
