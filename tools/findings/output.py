"""A genre's stored studies, and the headlines that are filled in from them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pencilworks.studies.figures import Value, kind_of, magnitude, text
from pencilworks.studies.records import Record
from pencilworks.studies.results import Drawn, Plot, Row, Table
from pencilworks.values.phrases import listed


class Output:
    def __init__(self, records: Sequence[Record]) -> None:
        self.records = {each.setup.study.partition("/")[2]: each for each in records}

    def table(self, name: str) -> Table:
        """By a name like `ladder/settled`."""
        study, table = name.split("/")
        [found] = (each for each in self.records[study].results.tables if each.name == table)
        return found

    def rows(self, name: str, **where: Value) -> list[Row]:
        """Those with these values, of which there must be some. `_` stands for a space."""
        wanted = {column.replace("_", " "): value for column, value in where.items()}
        found = [row for row in self.table(name).rows if wanted.items() <= row.items()]
        expect(bool(found), f"{name} has a row with {wanted}")
        return found

    def row(self, name: str, **where: Value) -> Row:
        [found] = self.rows(name, **where)
        return found

    def boards(self, study: str) -> list[Drawn]:
        return self.records[study].results.boards


class Headline(NamedTuple):
    title: str
    text: str
    study: str
    picture: Table | Sequence[Drawn]
    """A table's plot, or boards side by side."""


def expect(holds: bool, words: str) -> None:
    """No page is written while the output contradicts its words."""
    if not holds:
        raise SystemExit(f"the output does not show that {words}; reword tools/findings")


def chart(title: str, rows: list[Row], plot: Plot) -> Table:
    return Table("chart", title, "sampled", rows, plot)


def split_sets(rows: list[Row]) -> list[Row]:
    """With a set's name, such as `bank 8x8`, as the two columns `puzzles` and `size`."""
    return [row | dict(zip(("puzzles", "size"), row["set"].split(), strict=True)) for row in rows]


def say(value: Value) -> str:
    """A figure without its interval."""
    if isinstance(value, dict):
        return text({key: value[key] for key in (kind_of(value), "unit") if key in value})
    return text(value)


def each_of(rows: Iterable[Row], column: str, where: str) -> str:
    """With `on {size}`: `12% on 6x6 and 9% on 8x8`."""
    items = [f"{say(row[column])} {where.format_map(row)}" for row in rows]
    return listed(items, most=len(items))


def span(values: Iterable[Value]) -> str:
    """From the least to the greatest."""
    ranked = sorted(values, key=magnitude)
    return " to ".join(dict.fromkeys([say(ranked[0]), say(ranked[-1])]))


def number(value: Value) -> float:
    """Of a figure that is no bound."""
    expect(not isinstance(value, dict) or kind_of(value) in ("value", "count"), "it is no bound")
    return magnitude(value)
