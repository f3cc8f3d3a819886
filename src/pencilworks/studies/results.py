"""What a study hands back: a few sentences, tables, and pictures of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pencilworks.studies.figures import Value, text
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import listed
from pencilworks.values.puzzle import Puzzle

Row = dict[str, Value]


@dataclass(frozen=True)
class Plot:
    """The columns `y` against the column `x`, with a series for each value in the column `by`."""

    x: str
    y: Sequence[str]
    label: str
    """For the vertical axis. A unit is added."""
    by: str | None = None
    style: Literal["lines", "bars", "dots", "grid"] = "lines"
    """A grid has a line for each `x`, a shaded cell for each `y`, and a panel for each series."""
    log: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    basis: Literal["exhaustive", "sampled"]
    rows: list[Row]
    plot: Plot | None = None

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for row in self.rows for name in row))

    def texts(self) -> list[list[str]]:
        """The rows for people. An estimate names its sample size unless its row does."""
        columns = self.columns
        return [[_text_in(row, name) for name in columns] for row in self.rows]

    def last(self, column: str) -> str:
        """A value of the last row, for a sentence."""
        return text(self.rows[-1].get(column))


@dataclass(frozen=True)
class Drawn:
    """A board to show, with some cells picked out."""

    caption: str
    link: str
    marks: list[str] | None
    picked: list[list[int]]


def drawn(
    caption: str, puzzle: Puzzle, marks: Sequence[str] | None = None, picked: Iterable[Cell] = ()
) -> Drawn:
    rows = None if marks is None else list(marks)
    return Drawn(caption, puzzle.link, rows, [list(cell) for cell in sorted(set(picked))])


@dataclass(frozen=True)
class Result:
    summary: str
    tables: list[Table]
    boards: list[Drawn] = field(default_factory=list)

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Result:
        tables = [
            Table(**each | {"plot": each["plot"] and Plot(**each["plot"])})
            for each in record["tables"]
        ]
        return cls(record["summary"], tables, [Drawn(**each) for each in record["boards"]])

    def plus(self, other: Result) -> Result:
        return Result(
            f"{self.summary} {other.summary}",
            self.tables + other.tables,
            self.boards + other.boards,
        )


def recite(rows: Iterable[Row], column: str, where: str) -> str:
    """One column in a sentence. With `on {size}`: `12% on 6x6 and 9% on 8x8`."""
    items = [f"{text(row.get(column))} {where.format_map(row)}" for row in rows]
    return listed(items, most=len(items))


def _text_in(row: Row, column: str) -> str:
    value = row.get(column)
    stated = isinstance(value, dict) and value.get("n") in (row.get("boards"), row.get("draws"))
    return text(value, with_size=not stated)
