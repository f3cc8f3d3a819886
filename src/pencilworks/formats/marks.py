"""Answers and states typed as bare rows."""

import re
from collections.abc import Sequence

from pencilworks.formats.lines import Line, fault
from pencilworks.formats.rows import (
    characters,
    is_ruling,
    plain,
    split_row,
    tokens_of,
    without_padding,
)
from pencilworks.formats.rulers import without_rulers
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Edge, cell_name
from pencilworks.values.kinds import mark_kind
from pencilworks.values.puzzle import BLACK_SIGNS, EMPTY_SIGNS, Puzzle
from pencilworks.values.state import OPEN, SHADED, WHITE, State, as_state, state_of

_EDGE = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})-r([0-9]{1,3})c([0-9]{1,3})", re.I)


def _spellings(puzzle: Puzzle) -> dict[str, str]:
    spellings = dict.fromkeys([*EMPTY_SIGNS, "", "+"], WHITE) | dict.fromkeys(BLACK_SIGNS, SHADED)
    return {**spellings, OPEN: OPEN, **mark_kind(puzzle.kind).spellings}


def looks_like_marks(puzzle: Puzzle, text: str) -> bool:
    signs, known = re.sub(r'[\s,;"]', "", plain(text[:20_000])), _spellings(puzzle)
    return 2 * sum(x in known for x in signs) > len(signs) if signs else bool(text.strip(" "))


def _is_title(puzzle: Puzzle, text: str) -> bool:
    if text.split() == [str(side) for side in puzzle.size]:
        return True
    # Where pieces may be labelled, any row of the right width could be marks.
    fits = puzzle.width in (len(text.strip()), len(tokens_of(text)))
    return not looks_like_marks(puzzle, text) and not (fits and mark_kind(puzzle.kind).letters)


def read_rows(puzzle: Puzzle, lines: Sequence[Line]) -> State:
    """One row of marks for each row of the board, under any title or size."""
    spellings, (height, width) = _spellings(puzzle), puzzle.size
    pipes = "|" not in spellings
    filled = [x for x in lines if x.text.strip(" `") and not (pipes and is_ruling(x.text))]
    while len(filled) > height and _is_title(puzzle, filled[0].text):
        del filled[0]
    rows = [split_row(line, pipes) for line in filled]
    if len(rows) != height or any(len(row.tokens) != width for row in rows):
        rows, _ = without_rulers(without_padding(rows), puzzle.size)
        rows = characters(rows)
    if len(rows) != height:
        cause = f"the marks have {len(rows)} rows, but the board has {height}"
        raise fault(lines[0], cause) if lines else InputError(cause)
    for line, tokens in rows:
        if len(tokens) != width:
            raise fault(line, f"this row has {len(tokens)} marks, but the board is {width} wide")
    tokens = [token for row in rows for token in row.tokens]
    if labelled := mark_kind(puzzle.kind).read_labels(puzzle, tokens):
        return labelled
    if "+" in tokens:
        spellings["."] = OPEN  # As in a pzprv3 file, where `+` is what says white.
    for cell, token in zip(puzzle.size.cells, tokens, strict=True):
        if token not in spellings:
            cause = f"{cell_name(cell)} is marked {token[:20]!r}, which is no mark"
            raise fault(rows[cell[0]].line, cause)
    marks = as_state(puzzle.size.rows("".join(map(spellings.__getitem__, tokens))))
    state_of(puzzle, marks)  # It refuses marks that the board cannot hold.
    return marks


def read_edges(line: Line) -> list[Edge]:
    """Edges written like `r1c1-r1c2`."""
    edges = []
    for word in plain(line.text).replace(",", " ").split():
        if not (found := _EDGE.fullmatch(word)):
            raise fault(line, f"cannot read the edge {word[:20]!r}; write it like r1c1-r1c2")
        r, c, other_r, other_c = (int(number) - 1 for number in found.groups())
        edges.append(((r, c), (other_r, other_c)))
    return edges
