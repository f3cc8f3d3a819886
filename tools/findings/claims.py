"""Conclusions that are tried under several conditions. The output alone gives the verdict."""

import math
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from pencilworks.studies.figures import Value, kind_of, magnitude
from pencilworks.studies.results import Row

Test = Callable[[Value], bool | None]
"""None if a figure's interval, or its being a bound, leaves the matter open."""

EVERYWHERE, NOWHERE, DEPENDS, OPEN = (
    "Holds everywhere",
    "Holds nowhere",
    "Depends on the boards or the definition",
    "Not settled",
)
VERDICTS = (EVERYWHERE, DEPENDS, NOWHERE, OPEN)


class Case(NamedTuple):
    boards: str
    definition: str
    figure: Value
    holds: bool | None


class Claim(NamedTuple):
    words: str
    measure: str
    """What its figures are."""
    study: str
    cases: list[Case]
    rows_are_boards: bool = False
    """Whether its cases' `definition` is only a second trait of their boards."""
    note: str = ""
    """A caution that follows its table."""

    @property
    def verdict(self) -> str:
        found = {case.holds for case in self.cases}
        if {True, False} <= found:
            return DEPENDS
        return EVERYWHERE if found == {True} else NOWHERE if found == {False} else OPEN

    @property
    def depends_on(self) -> list[str]:
        """What can turn it over when nothing else is changed."""
        if self.rows_are_boards:
            return ["the boards"] if self.verdict == DEPENDS else []
        pairs = [(a, b) for a, b in product(self.cases, repeat=2) if a.holds and b.holds is False]
        causes = {
            "the boards": any(a.definition == b.definition for a, b in pairs),
            "the definition": any(a.boards == b.boards for a, b in pairs),
        }
        return [name for name, is_one in causes.items() if is_one]


def cases(
    rows: Iterable[Row], column: str, test: Test, boards: str = "{set}", definition: str = ""
) -> list[Case]:
    """One for each row, whose columns fill in the names of its boards and its definition."""
    return [
        Case(boards.format_map(row), definition.format_map(row), row[column], test(row[column]))
        for row in rows
    ]


def between(least: float, most: float) -> Test:
    def test(value: Value) -> bool | None:
        low, high = _ends(value)
        if least <= low and high <= most:
            return True
        return False if high < least or low > most else None

    return test


def over(limit: float) -> Test:
    return between(math.nextafter(limit, math.inf), math.inf)


def under(limit: float) -> Test:
    return between(-math.inf, math.nextafter(limit, -math.inf))


def _ends(value: Value) -> tuple[float, float]:
    """Where the true figure may lie."""
    if (middle := magnitude(value)) is None:
        return -math.inf, math.inf
    figure = value if isinstance(value, dict) else {"value": value}
    kind = kind_of(figure)
    low = None if kind == "at_most" else figure.get("low", middle)
    high = None if kind == "at_least" else figure.get("high", middle)
    return -math.inf if low is None else low, math.inf if high is None else high
