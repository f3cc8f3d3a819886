"""How every benchmark prints: aligned tables, and each figure beside its target."""

from __future__ import annotations

import os
import platform
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    """A measurement, with the bound that it should keep if it has one."""

    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        low_enough = self.at_most is None or self.value <= self.at_most
        return low_enough and (self.at_least is None or self.value >= self.at_least)

    @property
    def target(self) -> str:
        bounds = (("at least", self.at_least), ("at most", self.at_most))
        return ", ".join(
            f"{word} {bound:,.10g} {self.unit}".strip()
            for word, bound in bounds
            if bound is not None
        )


def number(value: float) -> str:
    """Three significant digits, and whole numbers in full."""
    return f"{value:,.0f}" if isinstance(value, int) or abs(value) >= 100 else f"{value:.3g}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table that also lines up in a terminal. None is shown as a dash."""
    lines = [list(header), *([_text(value) for value in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    print(f"\n{title}\n")
    for first, *rest in lines:
        cells = [first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        print(f"| {' | '.join(cells)} |", flush=True)


def print_figures(title: str, figures: Sequence[Figure]) -> bool:
    """Print figures beside their targets, and say whether all of those are met."""
    rows = [
        (
            each.name,
            f"{number(each.value)} {each.unit}".strip(),
            each.target,
            ("met" if each.met else "MISSED") if each.target else "",
        )
        for each in figures
    ]
    print_table(title, ("figure", "measured", "target", ""), rows)
    return all(each.met for each in figures)


def machine() -> str:
    """The hardware and the Python that the figures came from."""
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = names[0] if names else platform.processor() or platform.machine()
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def _text(value: object) -> str:
    if value is None:
        return "-"
    return number(value) if isinstance(value, int | float) else str(value)
