"""Answers and states typed as bare rows."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pencilworks.formats.lines import Line, fault
from pencilworks.formats.rows import Row, plain, split_row, without_padding
from pencilworks.values.grid import Edge, cell_name
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE

_EDGE = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})-r([0-9]{1,3})c([0-9]{1,3})", re.I)


def _spellings(puzzle: Puzzle) -> dict[str, str]:
    spellings = dict.fromkeys([*EMPTY_SIGNS, "", "+"], WHITE) | dict.fromkeys(BLACK_SIGNS, SHADED)
    return {**spellings, OPEN: OPEN, **mark_kind(puzzle.kind).spellings}


def looks_like_marks(puzzle: Puzzle, text: str) -> bool:
    signs = re.sub(r'[\s,;"]', "", plain(text[:20_000]))
    known = _spellings(puzzle)
    return 2 * sum(sign in known for sign in signs) > len(signs) or (
        not signs and bool(text.strip(" "))
    )


def read_rows(puzzle: Puzzle, lines: Sequence[Line]) -> tuple[str, ...]:
    """One row of marks for each row of the board."""
    spellings = _spellings(puzzle)
    rows = [split_row(line, pipes="|" not in spellings) for line in lines]
    if len(rows) != puzzle.height or any(len(row.tokens) != puzzle.width for row in rows):
        rows = [Row(row.line, _cells(row)) for row in without_padding(rows)]
    if len(rows) != puzzle.height:
        raise fault(lines[0], f"the marks have {len(rows)} rows, but the board has {puzzle.height}")
    if any("+" in row.tokens for row in rows):
        spellings["."] = OPEN  # As in a pzprv3 file, where `+` is what says white.
    for r, (line, tokens) in enumerate(rows):
        if len(tokens) != puzzle.width:
            raise fault(
                line, f"this row has {len(tokens)} marks, but the board is {puzzle.width} wide"
            )
        for c, token in enumerate(tokens):
            if token not in spellings:
                raise fault(line, f"{cell_name((r, c))} is marked {token[:20]!r}, which is no mark")
    return tuple("".join(spellings[token] for token in row.tokens) for row in rows)


def _cells(row: Row) -> list[str]:
    return row.tokens if len(row.tokens) > 1 else list(row.tokens[0])


def read_edges(line: Line) -> list[Edge]:
    """Edges written like `r1c1-r1c2`."""
    edges = []
    for word in plain(line.text).replace(",", " ").split():
        if not (found := _EDGE.fullmatch(word)):
            raise fault(line, f"cannot read the edge {word[:20]!r}; write it like r1c1-r1c2")
        r, c, other_r, other_c = (int(number) - 1 for number in found.groups())
        edges.append(((r, c), (other_r, other_c)))
    return edges
