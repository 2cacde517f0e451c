"""Printing figures."""

from collections.abc import Iterable, Sequence
from math import ceil


def percentile(values: Iterable[float], percent: int) -> float:
    """The least value that this share of them does not exceed."""
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * percent / 100) - 1] if ordered else float("nan")


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.0f}"


def row(*cells: object) -> None:
    first, *others = map(str, cells)
    print(f"  {first:<22}" + "".join(f"{cell:>13}" for cell in others), flush=True)


def ratio(what: str, figure: float, baseline: float, target: str) -> None:
    print(f"  {what}: {figure / baseline:.2f} times (target: {target})", flush=True)


def first_error(errors: Sequence[object]) -> None:
    if errors:
        print(f"  The first error: {errors[0]}")
