"""Read a typed grid, or a janko-style one, from a run of lines that look like rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mode
from typing import NamedTuple

from pencilworks.formats.entry import Entry, agreed_genre, fitting_genre, warned
from pencilworks.formats.headings import Heading
from pencilworks.formats.lines import Line, fault
from pencilworks.formats.rows import Row, characters, split_row, without_padding
from pencilworks.formats.rulers import without_rulers
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre, find_genre
from pencilworks.values.grid import Grid, cell_name, checked_grid
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import BLACK, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import SHADED, WHITE, State, as_state


class TypedGrid(NamedTuple):
    """The rows of one puzzle."""

    rows: list[Row]
    size: Grid | None = None
    warnings: Sequence[str] = ()
    solution: State | None = None
    layered: bool = False
    """It came under a layer of empty cells, as regions do in janko's files."""


def tables(lines: Sequence[Line], heading: Heading, asked: str | None) -> Iterator[TypedGrid]:
    """A run holds several puzzles if size lines or blank lines clearly divide it."""
    size, named, genre = heading.size, bool(heading.genre), heading.genre or asked
    kind = find_genre(genre) if genre else None
    rows = [split_row(line) for line in lines if line.text.strip(" ")]
    spelled_out = any(x in EMPTY_SIGNS or ".." in x for row in rows for x in row.tokens)
    if spelled_out or (kind and clue_kind(kind).has_regions):
        rows = without_padding(rows)
    if not (rows := [row for row in rows if row.tokens]):
        raise InputError("the grid has no cells")
    at = 0
    while not size and at < len(rows) and (given := _size_line(rows, at, named)):
        table, at = _sized_table(rows, at, given, kind)
        yield table
    if at == 0:
        yield from [_table(rows, size)] if size else _paragraphs(rows, lines)
    elif at < len(rows):
        raise fault(rows[at].line, "this row is past the size given above the grid")


def _size_line(rows: list[Row], at: int, named: bool) -> Grid | None:
    """`H W` above the rows, unless it is as wide as they are, and may be the first of them."""
    tokens = rows[at].tokens
    if not re.fullmatch("[0-9]{1,9} [0-9]{1,9} *", " ".join(tokens)):
        return None
    height, width = map(int, tokens[:2])
    if at == 0 and len(rows[min(1, len(rows) - 1)].tokens) == len(tokens):
        signs, exact = {x for row in rows[1:] for x in row.tokens}, len(rows) == height + 1
        fits = width == len(tokens) and 0 < height < len(rows) and (exact or "-" in signs)
        if not fits or (named and width == 2):
            return None
        if signs & {".", ""}:
            raise fault(
                rows[0].line, f"is this the size or a row? Write a size as {height}x{width}"
            )
    try:
        return checked_grid(height, width)
    except InputError as error:
        raise fault(rows[at].line, f"this reads as the size, but {error}") from None


def _sized_table(rows: list[Row], at: int, size: Grid, kind: Genre | None) -> tuple[TypedGrid, int]:
    height = size.height
    first, second = rows[at + 1 : at + 1 + height], rows[at + 1 + height : at + 1 + 2 * height]
    if len(first) < height or size.width not in (len(first[0].tokens), len(first[0].tokens[0])):
        found = f"{len(first)} rows of {len(first[0].tokens) if first else 0} cells follow"
        raise fault(rows[at].line, f"this reads as the size, {size} (rows first), but {found}")
    layered = (
        (kind is None or clue_kind(kind).has_regions)
        and len(second) == height
        and all(EMPTY_SIGNS.issuperset(row.tokens) for row in first)
    )
    end = at + 1 + height * (1 + layered)
    table = _table(second if layered else first, size)._replace(layered=layered)
    solution = rows[end + 1 : end + 1 + height]
    signs = {token.lower() for row in solution for token in row.tokens}
    repeated = end < len(rows) and rows[end].tokens == rows[at].tokens
    x_is_clue = kind and clue_kind(kind).holds(BLACK)
    if repeated and "x" in signs and signs <= {"x", "-"} and not x_is_clue:
        return table._replace(solution=_solution(solution, size)), end + 1 + height
    return table, end


def _paragraphs(rows: list[Row], lines: Sequence[Line]) -> list[TypedGrid]:
    row_of = {row.line: row for row in rows}
    runs = groupby(lines, row_of.__contains__)
    parts = [[row_of[line] for line in run] for filled, run in runs if filled]
    if len(parts) in (1, len(rows)):
        return [_table(rows, None)]
    if all(part[1:] for part in parts):
        apart = [_table(part, None) for part in parts]
        widths = {len(each.rows[0].tokens) for each in apart}
        if len(widths) > 1 or all({len(x.rows)} == widths or x.warnings for x in apart):
            return apart
    gaps = ", ".join(str(part[0].line.number) for part in parts[1:])
    warning = (
        f"the gap before line {gaps} was ignored; "
        "if it divides two puzzles, start each with its genre's name"
    )
    return [_table(rows, None, warning)]


def _table(rows: list[Row], size: Grid | None, *warnings: str) -> TypedGrid:
    rows, ruled = without_rulers(rows, size)
    if (not size or size.width > 1) and mode(len(row.tokens) for row in rows) == 1:
        rows, more = without_rulers(characters(rows), size)
        ruled += more
    return TypedGrid(rows, size, (*warnings, *ruled))


def read_table(table: TypedGrid, named: str | None, asked: str | None) -> Entry:
    """`named` is the genre that the input gives."""
    rows = table.rows
    usual = mode(len(row.tokens) for row in rows)
    size = checked_grid(len(rows), usual)
    for line, tokens in rows:
        if len(tokens) != usual:
            other = next(row.line.number for row in rows if len(row.tokens) == usual)
            raise fault(line, f"this row has {len(tokens)} cells, but line {other} has {usual}")
    if table.size not in (None, size):
        raise InputError(f"the size is given as {table.size} (rows first), but the grid is {size}")
    tokens = [token for row in rows for token in row.tokens]
    kind, warnings = _genre(table, set(tokens), named, asked)
    clues = clue_kind(kind)
    run_together = size.width > 1 and len(split_row(rows[0].line).tokens) == 1
    if run_together and not table.size and clues.numbered and "".join(tokens).isdecimal():
        raise InputError("is each digit a cell? Put spaces between cells, or give a size like 3x1")

    tokens, doubts = clues.respelled(tokens, sized=table.size is not None)
    labels: dict[str, int] = {}
    cells = []
    for cell, token in zip(size.cells, tokens, strict=True):
        if (value := clues.read_token(token, labels)) is None:
            cause = f"holds {token[:20]!r}, but a {kind.title} cell is {clues.typed}"
            raise fault(rows[cell[0]].line, f"{cell_name(cell)} {cause}")
        cells.append(value)
    puzzle = Puzzle(kind.name, *size, tuple(cells))
    if len(regions := puzzle.regions) > len(labels):
        doubts.append("one label marks separate areas, which are read as separate regions")
    if not table.size and (lone := [region[0] for region in regions if len(region) == 1]):
        doubts.append(f"{cell_name(lone[0])} is read as a region of one cell")
    if not table.size and clues.numbered and max(cells) > size.area:
        doubts.append(f"{max(cells)} is read as a clue, though the board has {size.area} cells")
    sides = (rows[0].tokens, rows[-1].tokens, [row.tokens[-1] for row in rows])
    if table.size is None and not all(map(any, sides)):
        warnings.append(
            f"blank fields round the grid are read as cells, making it {size}; "
            "write '.' in empty cells if that is wrong"
        )
    return warned(Entry(puzzle, table.solution), *table.warnings, *warnings, *doubts)


def _genre(
    table: TypedGrid, tokens: set[str], named: str | None, asked: str | None
) -> tuple[Genre, list[str]]:
    if genre := named or asked:
        return agreed_genre(genre, asked), []

    def fits(kind: Genre) -> bool:
        if len(table.rows) == 1 and not table.layered:
            return True  # Almost any short text is one row of something.
        readable = all(clue_kind(kind).read_token(token, {}) is not None for token in tokens)
        return readable and (clue_kind(kind).has_regions or not table.layered)

    kind, warning = fitting_genre(fits, "grid")
    return kind, [] if table.layered else [warning]


def _solution(rows: Sequence[Row], size: Grid) -> State:
    if [len(row.tokens) for row in rows] != [size.width] * size.height:
        raise fault(rows[0].line, f"the solution that starts here is not {size}")
    return as_state(["".join(WHITE if x == "-" else SHADED for x in row.tokens) for row in rows])
