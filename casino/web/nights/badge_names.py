"""What a screen reader calls each picture that a badge may have."""

from casino.web.words import lazy_pgettext

BADGE_NAMES = {
    "star": lazy_pgettext("badge", "Star"),
    "heart": lazy_pgettext("badge", "Heart"),
    "moon": lazy_pgettext("badge", "Moon"),
    "bolt": lazy_pgettext("badge", "Lightning"),
    "cat": lazy_pgettext("badge", "Cat"),
    "fish": lazy_pgettext("badge", "Fish"),
    "rocket": lazy_pgettext("badge", "Rocket"),
    "crown": lazy_pgettext("badge", "Crown"),
    "flower": lazy_pgettext("badge", "Flower"),
    "ghost": lazy_pgettext("badge", "Ghost"),
    "sun": lazy_pgettext("badge", "Sun"),
    "tree": lazy_pgettext("badge", "Tree"),
    "anchor": lazy_pgettext("badge", "Anchor"),
    "note": lazy_pgettext("badge", "Music"),
    "key": lazy_pgettext("badge", "Key"),
    "gem": lazy_pgettext("badge", "Gem"),
    "boat": lazy_pgettext("badge", "Boat"),
    "apple": lazy_pgettext("badge", "Apple"),
    "rabbit": lazy_pgettext("badge", "Rabbit"),
    "umbrella": lazy_pgettext("badge", "Umbrella"),
}
