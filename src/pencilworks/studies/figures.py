"""The values in a study's tables, as they are stored, and how they read.

A figure is a plain dict, so a table read back from JSON is the table that was written. A bound is
never kept under `value`, where a script could take it for a result.
"""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from typing import Any

from pencilworks.counting.count import digits

Figure = dict[str, Any]
"""One of `value`, `count`, `at_least` or `at_most`; perhaps a `unit`; and if it is an estimate,
the sample size `n` and the ends `low` and `high` of its interval, None where that is open."""

Value = str | int | float | Figure | None

PERCENT = "%"
_SIGNS = {"value": "", "count": "", "at_least": "≥ ", "at_most": "≤ "}


def whole(number: int) -> Figure:
    """An exact number of answers, which may be too long for a JSON number."""
    return {"count": digits(number)}


def percent(part: int | Fraction, total: int = 1) -> Figure | None:
    """An exact share."""
    return {"value": float(100 * Fraction(part, total)), "unit": PERCENT} if total else None


def kind_of(figure: Figure) -> str:
    [kind] = (each for each in _SIGNS if each in figure)
    return kind


def magnitude(value: Value) -> float | None:
    """Where a value lies on an axis."""
    if isinstance(value, dict):
        return float(value[kind_of(value)])
    return None if value is None or isinstance(value, str) else value


def text(value: Value, *, with_size: bool = False) -> str:
    """For people: `12.5% (9.1–16.0)`, or `≥ 200,000`."""
    if not isinstance(value, dict):
        return "–" if value is None else value if isinstance(value, str) else _number(value)
    kind, unit = kind_of(value), value.get("unit", "")
    if kind == "count":
        return f"{Decimal(value[kind]):,f}"
    details = [_interval(value)] if "n" in value else []
    if with_size and "n" in value:
        details.append(f"n = {value['n']:,}")
    aside = "; ".join(filter(None, details))
    return f"{_SIGNS[kind]}{_number(value[kind], unit)}{unit}" + (f" ({aside})" if aside else "")


def _interval(figure: Figure) -> str:
    low, high, unit = figure["low"], figure["high"], figure.get("unit", "")
    if low is None:
        return "" if "at_least" in figure else "too few for an interval"
    if high is None:
        return "" if low == figure.get("at_least") else f"{_number(low, unit)} or more"
    return f"{_number(low, unit)}{' to ' if low < 0 else '–'}{_number(high, unit)}"


def _number(number: float, unit: str = "") -> str:
    if isinstance(number, float) and abs(number) >= 1e12:
        return f"{number:.3e}"
    if number == int(number) or abs(number) >= 1000:
        return f"{round(number):,}"
    if abs(number) < 1:
        return f"{number:.2g}" if unit or abs(number) < 0.1 else f"{number:.2f}"
    if number * 2 == int(number * 2):
        return f"{number:.1f}"
    # A share just short of everything must not read as 100.
    return (
        f"{number:.1f}" if (unit and abs(number) < 99.95) or abs(number) > 100 else f"{number:.2f}"
    )
