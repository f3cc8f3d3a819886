"""The numbers or letters that name a grid's rows and columns, along any of its sides."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from string import ascii_lowercase

from pencilworks.formats.lines import fault
from pencilworks.formats.rows import Row
from pencilworks.values.grid import Grid


def without_rulers(rows: list[Row], size: Grid | None) -> tuple[list[Row], list[str]]:
    """The rows, and a warning for each ruler taken off. A size that is given settles all doubt."""
    warnings, width, rows = [], size.width if size else None, rows if size else _from_corner(rows)
    for end, inner in ((0, 1), (-1, -2)):
        spare = len(rows) > (size.height if size else 1)
        if spare and _is_ruler(rows[end], rows[inner].tokens, bool(size), "line"):
            warnings.append(f"line {rows[end].line.number} names the columns, and was skipped")
            if (named := sum(map(bool, rows[end].tokens))) < len(rows[inner].tokens):
                width = width or named
            rows = rows[1:] if end == 0 else rows[:-1]
    for end, inner, side in ((0, 1, "first column"), (-1, -2, "last column")):
        if rows and all(len(row.tokens) > (width or 1) for row in rows):
            column, beside = ([row.tokens[at] for row in rows] for at in (end, inner))
            if _is_ruler(Row(rows[0].line, column), beside, bool(width), side):
                warnings.append(f"the {side} names the rows, and was skipped")
                rows = [Row(line, x[1:] if end == 0 else x[:-1]) for line, x in rows]
    return rows, warnings


def _from_corner(rows: list[Row]) -> list[Row]:
    """Where rulers meet at the top left, the cell between them and all before it mean nothing."""
    indent = min((i for row in rows for i, x in enumerate(row.tokens) if x), default=0)
    body = [Row(line, x[indent:]) for line, x in dropwhile(lambda row: not any(row.tokens), rows)]
    if len(body) < 3 or not all(row.tokens[2:] for row in body):
        return rows
    corner, *across = body[0].tokens
    meet = counts(across) and counts([row.tokens[0] for row in body[1:]]) and corner not in across
    return [Row(body[0].line, ["", *across]), *body[1:]] if meet and across[2:] else rows


def counts(tokens: Sequence[str]) -> bool:
    """From 0, from 1, down to 1 or from A; perhaps in last digits only, or like `r1` and `1:`."""
    names = [re.sub(r"^([a-z_]+0*|0+)(?=\d)|(?<=\w)[:.)]$", "", x.lower()) for x in tokens]
    count = len(names)
    numbers = [range(count), range(1, count + 1), range(count, 0, -1)]
    rulers = [[str(n % base) for n in each] for each in numbers for base in (1000, 10)]
    return count > 1 and names in (*rulers, list(ascii_lowercase[:count]))


def _is_ruler(side: Row, beside: list[str], spare: bool, what: str) -> bool:
    """No puzzle with an answer counts along a whole side, unless regions repeat that inside it."""
    names = " ".join(side.tokens).strip().split(" ")
    # A line of column numbers has nothing above a column of row numbers.
    count, shortest = len(names), len(beside) - 2 * (what == "line")
    if count < max(2 if spare else 3, shortest) or not counts(names):
        return False
    if spare or len(beside) != count:
        return spare or len(beside) > count
    repeated = sum(a == b for a, b in zip(side.tokens, beside, strict=False))
    if count <= 2 * repeated < 2 * count:
        raise fault(side.line, f"is the {what} a ruler, or cells? Delete it, or give a size")
    return repeated < count
