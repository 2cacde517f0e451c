"""A code's size and rules, as a value that each game carries with it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from random import Random

from casino.refusal import BadInput

Code = str

COLOURS = "ROYGBPCM"  # A size has the first so many.
SIZES = {"pegs": range(3, 7), "colours": range(4, 9), "rows": range(6, 16)}


class BadRules(Enum):
    NO_SUCH_VARIANT = auto()
    OUT_OF_RANGE = auto()
    NOT_YES_OR_NO = auto()
    TOO_FEW_COLOURS = auto()


@dataclass(frozen=True)
class Rules:
    """Stored games hold every field, so editing a preset never changes an old game."""

    pegs: int
    colours: int
    repeats: bool  # in the secret; a guess may always repeat a colour
    rows: int
    hard: bool = False  # a guess that could not be the secret is refused

    @property
    def name(self) -> str | None:
        """The name of the preset that has these very rules, if there is one."""
        return next((name for name, preset in PRESETS.items() if preset == self), None)

    @property
    def letters(self) -> str:
        """The initials of the colours in play."""
        return COLOURS[: self.colours]


CLASSIC = Rules(pegs=4, colours=6, repeats=False, rows=10)
STANDARD = Rules(pegs=4, colours=6, repeats=True, rows=10)
SUPER = Rules(pegs=5, colours=8, repeats=True, rows=12)
EASY = Rules(pegs=3, colours=5, repeats=False, rows=10)
PRESETS = {"classic": CLASSIC, "easy": EASY, "standard": STANDARD, "super": SUPER}


def parse_rules(fields: Mapping[str, str]) -> Rules:
    """The preset named in `variant`, changed by each of its fields that is sent and not blank.

    The variant `custom` takes its size from fields such as `own_pegs`. No preset reads those, so a
    form can hold them without their changing a preset that is chosen beside them.
    """
    name = _word(fields, "variant") or "classic"
    if name == "custom":
        own = {field: _word(fields, f"own_{field}") for field in (*SIZES, "repeats")}
        name, fields = "classic", own | {"hard": _word(fields, "hard")}
    if name not in PRESETS:
        raise BadInput(BadRules.NO_SUCH_VARIANT)
    preset = PRESETS[name]
    rules = replace(
        preset,
        pegs=_size(fields, "pegs", preset.pegs),
        colours=_size(fields, "colours", preset.colours),
        repeats=_yes_or_no(fields, "repeats", preset.repeats),
        rows=_size(fields, "rows", preset.rows),
        hard=_yes_or_no(fields, "hard", preset.hard),
    )
    if not rules.repeats and rules.colours < rules.pegs:
        raise BadInput(BadRules.TOO_FEW_COLOURS, field="colours", pegs=rules.pegs)
    return rules


def rules_as_fields(rules: Rules) -> dict[str, str]:
    """The fewest fields that `parse_rules` reads back as these rules."""
    if rules.name:
        return {"variant": rules.name}
    spellings = ({"variant": name} | _changes(preset, rules) for name, preset in PRESETS.items())
    return min(spellings, key=len)


def choose_secret(rules: Rules, chance: Random) -> Code:
    """Every secret that the rules allow is equally likely."""
    if rules.repeats:
        return "".join(chance.choice(rules.letters) for _ in range(rules.pegs))
    return "".join(chance.sample(rules.letters, rules.pegs))


def _word(fields: Mapping[str, str], name: str) -> str:
    return fields.get(name, "").strip().lower()


def _size(fields: Mapping[str, str], name: str, default: int) -> int:
    typed, allowed = _word(fields, name) or str(default), SIZES[name]
    if typed not in map(str, allowed):
        raise BadInput(BadRules.OUT_OF_RANGE, field=name, least=allowed[0], most=allowed[-1])
    return int(typed)


def _yes_or_no(fields: Mapping[str, str], name: str, default: bool) -> bool:
    typed = _word(fields, name)
    if typed not in ("", "yes", "no"):
        raise BadInput(BadRules.NOT_YES_OR_NO, field=name)
    return typed == "yes" if typed else default


def _changes(preset: Rules, rules: Rules) -> dict[str, str]:
    return {
        field: str(value) if field in SIZES else "yes" if value else "no"
        for field, value in asdict(rules).items()
        if value != getattr(preset, field)
    }
