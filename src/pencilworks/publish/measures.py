"""Lengths and paper sizes as people write them, and the figures of print on demand, in points.

The figures are those that guides give for Amazon's paperbacks; docs/paperback.md cites them.
"""

import re

from pencilworks.values.errors import InputError

INCH = 72
MM = INCH / 25.4

NAMED_PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612, 792), "a5": (148 * MM, 210 * MM)}
STOCKS = {"white": 0.002252 * INCH, "cream": 0.0025 * INCH}
"""What a page adds to the spine."""

FEWEST_PAGES, MOST_PAGES = 24, 828
INSIDE_MARGINS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, MOST_PAGES: 0.875}
"""The least, in inches, for a book of up to so many pages."""

_UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM, "pt": 1}
_NUMBER = r"\s*([0-9]{1,4}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})\s*"
_UNIT = f"({'|'.join(_UNITS)})"
_SIDES = (3, 20)
"""In inches."""


def trim_size(text: str) -> tuple[float, float]:
    """The width and height of `a5`, `6x9in` or `148x210mm`."""
    if named := NAMED_PAPERS.get(text.lower()):
        return named
    if not (found := re.fullmatch(f"{_NUMBER}[x×]{_NUMBER}{_UNIT}", text.lower())):
        raise InputError(
            "the paper is a4, letter or a5, or a width and height such as 6x9in or 148x210mm, "
            f"not {text[:20]!r}"
        )
    width, height = (float(side) * _UNITS[found[3]] for side in found.groups()[:2])
    if not all(_SIDES[0] * INCH <= side <= _SIDES[1] * INCH for side in (width, height)):
        raise InputError("a side of the paper is from {} to {} in, unlike {}".format(*_SIDES, text))
    return width, height


def length(text: str, what: str, most: float) -> float:
    if not (found := re.fullmatch(_NUMBER + _UNIT, text.lower())):
        raise InputError(f"{what} is a length with its unit, in, mm, cm or pt, not {text[:20]!r}")
    if not 0 < (points := float(found[1]) * _UNITS[found[2]]) <= most:
        raise InputError(f"{what} is above 0 and at most {most / INCH:.3g} in, not {text}")
    return points


def least_inside_margin(pages: int) -> float:
    fitting = (inches for most, inches in INSIDE_MARGINS.items() if pages <= most)
    return next(fitting, INSIDE_MARGINS[MOST_PAGES]) * INCH
