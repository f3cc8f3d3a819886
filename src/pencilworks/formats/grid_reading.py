"""Read a typed grid, or a janko-style one, from a run of lines that look like rows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pencilworks.formats.entry import Entry, agreed_genre, credited, fitting_genre, warned
from pencilworks.formats.lines import Line, fault
from pencilworks.formats.rows import Row, check_even, split_row, without_padding
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Grid, cell_name, checked_grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import BLACK, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import SHADED, WHITE, State, as_state


@dataclass(frozen=True)
class Heading:
    """What the lines above a grid said."""

    genre: str | None = None
    size: Grid | None = None
    title: str = ""
    author: str = ""


@dataclass(frozen=True)
class TypedGrid:
    """The rows of one puzzle."""

    rows: list[Row]
    size: Grid | None = None
    solution: Sequence[Row] = ()
    layered: bool = False
    """It came under a layer of empty cells, as regions do in janko's files."""
    warnings: tuple[str, ...] = ()


def tables(lines: Sequence[Line], heading: Heading, kind: Genre | None) -> Iterator[TypedGrid]:
    """A run holds several puzzles if size lines or blank lines clearly divide it."""
    rows = [split_row(line) for line in lines if line.text.strip(" ")]
    spelled_out = any(x in EMPTY_SIGNS or ".." in x for row in rows for x in row.tokens)
    if spelled_out or (kind and clue_kind(kind).has_regions):
        rows = without_padding(rows)
    rows = [row for row in rows if row.tokens]
    if heading.size or not rows:
        yield TypedGrid(rows, heading.size)
        return
    at = 0
    while at < len(rows) and (size := _size_line(rows, at, heading, sure=at > 0)):
        table, at = _sized_table(rows, at, size, kind)
        yield table
    if at == 0:
        yield from _paragraphs(rows)
    elif at < len(rows):
        raise fault(rows[at].line, "this row is past the size given above the grid")


def _size_line(rows: list[Row], at: int, heading: Heading, sure: bool) -> Grid | None:
    """`H W` above the rows, unless it is the first row of a grid that is two cells wide."""
    tokens = list(filter(None, rows[at].tokens))
    if len(tokens) != 2 or not all(re.fullmatch("[0-9]{1,9}", x) for x in tokens):
        return None
    height, width = map(int, tokens)
    below = rows[at + 1 : at + 2 + 2 * min(height, 1000)]
    if not sure and not below:
        return None
    if not sure and len(below[0].tokens) == 2:
        if heading.genre or width != 2 or not 0 < height <= len(below):
            return None
        if any("." in row.tokens for row in below):
            if len(below) != height:
                return None
            raise fault(rows[at].line, f"is this the size or a row? Write a size as {height}x2")
        if not any("-" in row.tokens for row in below) and len(below) != height:
            return None
    try:
        return checked_grid(height, width)
    except InputError as error:
        raise fault(rows[at].line, f"this reads as the size, but {error}") from None


def _sized_table(rows: list[Row], at: int, size: Grid, kind: Genre | None) -> tuple[TypedGrid, int]:
    height = size.height
    first, second = rows[at + 1 : at + 1 + height], rows[at + 1 + height : at + 1 + 2 * height]
    if len(first) < height or not _fits(first[0], size):
        found = f"{len(first)} rows" + (f" of {len(first[0].tokens)} cells" if first else "")
        raise fault(
            rows[at].line, f"this reads as the size, {size} (rows first), but {found} follow"
        )
    layered = (
        (kind is None or clue_kind(kind).has_regions)
        and len(second) == height
        and all(EMPTY_SIGNS.issuperset(row.tokens) for row in first)
    )
    end = at + 1 + height * (1 + layered)
    table = TypedGrid(second if layered else first, size, layered=layered)
    solution = rows[end + 1 : end + 1 + height]
    signs = {token.lower() for row in solution for token in row.tokens}
    repeated = end < len(rows) and rows[end].tokens == rows[at].tokens
    x_is_clue = kind and clue_kind(kind).holds(BLACK)
    if repeated and "x" in signs and signs <= {"x", "-"} and not x_is_clue:
        return replace(table, solution=solution), end + 1 + height
    return table, end


def _fits(row: Row, size: Grid) -> bool:
    return size.width in (len(row.tokens), len(row.tokens[0]))


def _paragraphs(rows: list[Row]) -> Iterator[TypedGrid]:
    runs = groupby(enumerate(rows), lambda each: each[1].line.number - each[0])
    parts = [[row for _, row in run] for _, run in runs]
    if len(parts) == 1 or any(len(part) == 1 for part in parts):
        yield TypedGrid(rows)
        return
    widths = [len(_characters(part)[0].tokens) for part in parts]
    if len(set(widths)) > 1 or all(len(part) == widths[0] for part in parts):
        yield from map(TypedGrid, parts)
    else:
        warning = (
            f"the gap before line {parts[1][0].line.number} was ignored; "
            "if it divides two puzzles, start each with its genre's name"
        )
        yield TypedGrid(rows, warnings=(warning,))


def _characters(rows: list[Row]) -> list[Row]:
    """Rows typed without separators have one character a cell."""
    if any(len(row.tokens) > 1 for row in rows):
        return rows
    return [Row(row.line, list(row.tokens[0]) or [""]) for row in rows]


def read_table(table: TypedGrid, heading: Heading, asked: str | None) -> Entry:
    rows = table.rows if table.size and table.size.width == 1 else _characters(table.rows)
    if not rows:
        raise InputError("the grid has no cells")
    checked_grid(len(rows), len(rows[0].tokens))
    check_even(rows)
    size = Grid(len(rows), len(rows[0].tokens))
    if table.size not in (None, size):
        raise InputError(f"the size is given as {table.size} (rows first), but the grid is {size}")
    kind, warnings = _genre(table, rows, heading, asked)
    run_together = rows != table.rows and size.width > 1 and table.size is None
    if (
        run_together
        and clue_kind(kind).numbered
        and all(x.tokens[0].isdecimal() for x in table.rows)
    ):
        raise InputError("is each digit a cell? Put spaces between cells, or give a size like 3x1")

    labels: dict[str, int] = {}
    cells = []
    for r, row in enumerate(rows):
        for c, token in enumerate(row.tokens):
            if (value := clue_kind(kind).read_token(token, labels)) is None:
                raise fault(
                    row.line,
                    f"{cell_name((r, c))} holds {token[:20]!r}, "
                    f"but a {kind.title} cell is {clue_kind(kind).typed}",
                )
            cells.append(value)
    puzzle = Puzzle(kind.name, *size, tuple(cells))
    if len(puzzle.regions) > len(labels):
        warnings.append("one label marks separate areas, which are read as separate regions")
    sides = (rows[0].tokens, rows[-1].tokens, [row.tokens[-1] for row in rows])
    if table.size is None and not all(map(any, sides)):
        warnings.append(
            f"blank fields round the grid are read as cells, making it {size}; "
            "write '.' in empty cells if that is wrong"
        )
    entry = Entry(puzzle, answer=_solution(table.solution, size))
    return warned(credited(entry, heading.title, heading.author), *table.warnings, *warnings)


def _genre(
    table: TypedGrid, rows: list[Row], heading: Heading, asked: str | None
) -> tuple[Genre, list[str]]:
    if heading.genre:
        return agreed_genre(heading.genre, asked), []
    if asked:
        return find_genre(asked), []
    tokens = {token for row in rows for token in row.tokens}

    def fits(kind: Genre) -> bool:
        if len(rows) == 1 and not table.layered:
            return True  # Almost any short text is one row of something.
        readable = all(clue_kind(kind).read_token(token, {}) is not None for token in tokens)
        return readable and (clue_kind(kind).has_regions or not table.layered)

    kind, warning = fitting_genre(fits, "grid")
    return kind, [] if table.layered else [warning]


def _solution(rows: Sequence[Row], size: Grid) -> State | None:
    if not rows:
        return None
    if len(rows) != size.height or any(len(row.tokens) != size.width for row in rows):
        raise fault(rows[0].line, f"the solution that starts here is not {size}")
    return as_state(["".join(WHITE if x == "-" else SHADED for x in row.tokens) for row in rows])
