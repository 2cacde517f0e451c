"""Redraw every outcome animation and its still, or those of the outcomes named."""

import sys
from pathlib import Path

from . import codes, dealers, losses, pushes, wins
from .film import Scene, save, shoot

FOLDER = Path(__file__).resolve().parents[2] / "static" / "outcomes"
# templates/core/scene.html describes them, in the same order.
SCENES: dict[str, list[Scene]] = {
    "blackjack": [wins.crowned, wins.champagne, wins.sunglasses],
    "win": [wins.rain_of_chips, wins.piggy_bank, wins.chip_flower],
    "dealer-bust": [dealers.house_of_cards, dealers.blown_top, dealers.sinking_hat],
    "push": [pushes.scales, pushes.tug_of_war, pushes.boomerang],
    "lose": [losses.rake, losses.suitcase, losses.flying_saucer],
    "bust": [losses.pressure_gauge, losses.balloon, losses.one_scoop_too_many],
    "dealer-blackjack": [dealers.tipped_hat, dealers.rabbit, dealers.card_shark],
    "surrender": [losses.white_flag, losses.thrown_towel],
    "code-cracked": [codes.open_padlock, codes.egg, codes.light_bulb],
    "code-missed": [codes.shut_padlock, codes.drooping_key, codes.hide_and_seek],
}


def main() -> None:
    for outcome in sys.argv[1:] or SCENES:
        for number, scene in enumerate(SCENES[outcome], 1):
            gif = FOLDER / (f"{outcome}.gif" if number == 1 else f"{outcome}-{number}.gif")
            save(shoot(scene), gif)
            print(f"{gif.name}: {gif.stat().st_size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
