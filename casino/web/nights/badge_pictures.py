"""Each picture that a badge may have. They are drawn here, since a TV may have no emoji."""

from typing import NamedTuple

from casino.web.core.words import Text, lazy_pgettext


class Picture(NamedTuple):
    name: Text  # for a screen reader
    outline: str  # an SVG path in a square of 24


BADGE_PICTURES = {
    "star": Picture(
        lazy_pgettext("badge", "Star"),
        "m12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.8z",
    ),
    "heart": Picture(
        lazy_pgettext("badge", "Heart"),
        "M12 21C1 13.5 1.5 4 7.5 4 10 4 11.3 5.8 12 7c.7-1.2 2-3 4.5-3 6 0 6.5 9.5-4.5 17z",
    ),
    "moon": Picture(
        lazy_pgettext("badge", "Moon"), "M12 2.5a9.5 9.5 0 1 0 9.5 11A7.7 7.7 0 0 1 12 2.5z"
    ),
    "bolt": Picture(lazy_pgettext("badge", "Lightning"), "M14.5 1 4.5 14h6L9 23 19.5 9.5H13z"),
    "cat": Picture(
        lazy_pgettext("badge", "Cat"),
        "m3 3 6 4h6l6-4v11a9 7.5 0 0 1-18 0zm3.5 10a1.7 1.7 0 1 0 0-.1zm7.6 0a1.7 1.7 0 1 0 "
        "0-.1zM10 16.5l2 2 2-2z",
    ),
    "fish": Picture(
        lazy_pgettext("badge", "Fish"),
        "M1.5 12C6 4 14 5 17.5 10.5L22.5 6.5v11l-5-4C14 19 6 20 1.5 12zM6 11a1.3 1.3 0 1 0 0-.1z",
    ),
    "rocket": Picture(
        lazy_pgettext("badge", "Rocket"),
        "M12 1c4 3 5 8 4.5 12l3.5 4v3l-5-2-3 5-3-5-5 2v-3l3.5-4C7 9 8 4 12 1zm-2 8a2 2 0 1 0 0-.1z",
    ),
    "crown": Picture(lazy_pgettext("badge", "Crown"), "m2 6 5.5 5L12 3.5l4.5 7.5L22 6l-2 13H4z"),
    "flower": Picture(
        lazy_pgettext("badge", "Flower"),
        "M8.5 7.2a3.9 3.9 0 1 1 7 0 3.9 3.9 0 1 1 2.2 6.7A3.9 3.9 0 1 1 12 18a3.9 3.9 0 1 "
        "1-5.7-4.1 3.9 3.9 0 1 1 2.2-6.7zm1 4.8a2.5 2.5 0 1 0 0-.1z",
    ),
    "ghost": Picture(
        lazy_pgettext("badge", "Ghost"),
        "M4 22V10a8 8 0 0 1 16 0v12l-4-3-4 3-4-3zm3.2-12a1.8 1.8 0 1 0 0-.1zm6 0a1.8 1.8 0 1 0 "
        "0-.1z",
    ),
    "sun": Picture(
        lazy_pgettext("badge", "Sun"),
        "m12 1 2.3 5.5 5.5-2.3-2.3 5.5L23 12l-5.5 2.3 2.3 5.5-5.5-2.3L12 23l-2.3-5.5-5.5 2.3 "
        "2.3-5.5L1 12l5.5-2.3-2.3-5.5 5.5 2.3z",
    ),
    "tree": Picture(lazy_pgettext("badge", "Tree"), "m12 1 6 9h-3l6 8h-7v4h-4v-4H3l6-8H6z"),
    "anchor": Picture(
        lazy_pgettext("badge", "Anchor"),
        "M10.5 7a3 3 0 1 1 3 0v1.5H17V11h-3.5v8c3 0 5-2.5 5.5-5.5h3C21.5 19 17 22 12 "
        "22s-9.5-3-10-8.5h3c.5 3 2.5 5.5 5.5 5.5v-8H7V8.5h3.5z",
    ),
    "note": Picture(
        lazy_pgettext("badge", "Music"),
        "m7.5 4.5 13-2.5v14.5A3.3 3.3 0 1 1 18 13.3V7l-8 1.5V18.5a3.3 3.3 0 1 1-2.5-3.2z",
    ),
    "key": Picture(
        lazy_pgettext("badge", "Key"),
        "M12 10.5h10.5V17h-2.5v-3.5h-1.5V16H16v-2.5h-4a5.5 5.5 0 1 1 0-3zM4.5 12a2 2 0 1 0 0-.1z",
    ),
    "gem": Picture(lazy_pgettext("badge", "Gem"), "M6.5 4h11L22 9.5 12 22 2 9.5zM6 9v1h12V9z"),
    "boat": Picture(
        lazy_pgettext("badge", "Boat"), "M13 1.5 21 15h-8zm-2 4V15H4zM2 16.5h20L18 21H6z"
    ),
    "apple": Picture(
        lazy_pgettext("badge", "Apple"),
        "M12 8c9-4 11 7 4 13.5q-2 1-4 0-2 1-4 0C1 15 3 4 12 8zm0-1.5Q12 2 16.5 1.5 16.5 6 12 6.5z",
    ),
    "rabbit": Picture(
        lazy_pgettext("badge", "Rabbit"),
        "M7.5 11C3 0 11-2 11 10h2c0-12 8-10 3.5 1a7.5 6.3 0 1 1-9 0zM8 15.5a1.2 1.2 0 1 0 "
        "0-.1zm5.6 0a1.2 1.2 0 1 0 0-.1z",
    ),
    "umbrella": Picture(
        lazy_pgettext("badge", "Umbrella"),
        "M1.5 13a10.5 10.5 0 0 1 21 0H13v6a3.3 3.3 0 0 1-6.6 0h2a1.3 1.3 0 0 0 2.6 0v-6z",
    ),
}
