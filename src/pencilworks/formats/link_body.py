"""The body of a puzz.link link: one coding for each kind of clue."""

from __future__ import annotations

import re
from itertools import groupby
from string import ascii_lowercase

from pencilworks.formats.entry import Entry, walled_entry, warned
from pencilworks.values.errors import InputError
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Edge, Grid, cell_name
from pencilworks.values.puzzle import BLACK, EMPTY, QUESTION, Puzzle

SHORT_BODY = "the link ends before its board does, and may be cut short; the rest is left empty"

# Prefix: its count of hex digits, and the first and last number written with it.
_PREFIXES = {
    "": (1, 0, 15),
    "-": (2, 0, 255),
    "+": (3, 0, 4095),
    "=": (3, 4096, 8191),
    "@": (3, 8192, 12239),
    "*": (4, 12240, 77775),
    "$": (5, 77776, 1126351),
}
_NUMBER_TOKEN = re.compile(
    r"[0-9a-z.]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}", re.ASCII
)
_NUMBER_RUNS = ascii_lowercase[6:]
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"


def read_body(kind: Genre, size: Grid, body: str) -> Entry:
    """A short body leaves the rest of the board empty, and a surplus is ignored."""
    if kind.clues == "regions":
        entry = walled_entry(kind, size, _read_walls(size, body))
        short = len(body) < sum(len(block[::5]) for block in _wall_blocks(size))
    else:
        cells = _read_numbers(size, body) if kind.clues == "numbers" else _read_blocks(size, body)
        short = len(cells) < size.area
        cells = cells[: size.area] + [EMPTY] * (size.area - len(cells))
        entry = Entry(Puzzle(kind.name, *size, tuple(cells)))
    return warned(entry, SHORT_BODY) if short and body else entry


def write_body(puzzle: Puzzle, inner_walls: frozenset[Edge]) -> str:
    if puzzle.kind.clues == "regions":
        return _write_walls(puzzle.size, puzzle.walls | inner_walls)
    numbers = puzzle.kind.clues == "numbers"
    runs = _NUMBER_RUNS if numbers else ascii_lowercase
    tokens = []
    for value, same in groupby(puzzle.cells):
        count = len(list(same))
        if value == EMPTY:
            whole, rest = divmod(count, len(runs))
            tokens.append("z" * whole + (runs[rest - 1] if rest else ""))
        else:
            tokens.append((_number_token(value) if numbers else "7") * count)
    return "".join(tokens)


def _number_token(number: int) -> str:
    if number == QUESTION:
        return "."
    prefix = next(prefix for prefix, (_, _, last) in _PREFIXES.items() if number <= last)
    digits, first, _ = _PREFIXES[prefix]
    return f"{prefix}{number - first:0{digits}x}"


def _read_numbers(size: Grid, body: str) -> list[int]:
    cells: list[int] = []
    at = 0
    while at < len(body) and len(cells) < size.area:
        found = _NUMBER_TOKEN.match(body, at)
        if not found:
            place = cell_name(size.cell(len(cells)))
            if re.fullmatch(r"[-+=@%*$][0-9a-f]{0,4}", body[at : at + 6]):
                raise InputError(f"the link is cut short inside the number at {place}")
            raise InputError(f"the link has {body[at : at + 6]!r} at {place}, which is no clue")
        token, at = found[0], found.end()
        if token == ".":
            cells.append(QUESTION)
        elif token in _NUMBER_RUNS and len(token) == 1:
            cells += [EMPTY] * (_NUMBER_RUNS.index(token) + 1)
        elif len(token) == 1:
            cells.append(int(token, 16))
        else:
            cells.append(_PREFIXES[token[0].replace("%", "@")][1] + int(token[1:], 16))
    return cells


def _read_blocks(size: Grid, body: str) -> list[int]:
    cells: list[int] = []
    for token in body:
        if len(cells) >= size.area:
            break
        if token == "7":
            cells.append(BLACK)
        elif token in ascii_lowercase:
            cells += [EMPTY] * (ascii_lowercase.index(token) + 1)
        else:
            place = cell_name(size.cell(len(cells)))
            raise InputError(f"the link has {token!r} at {place}, where only 7 or a-z can stand")
    return cells


def _wall_blocks(size: Grid) -> tuple[range, range]:
    """The places in `size.edges` of the two blocks of bits, which are padded separately."""
    across = size.height * (size.width - 1)
    return range(across), range(across, len(size.edges))


def _read_walls(size: Grid, body: str) -> set[Edge]:
    walls: set[Edge] = set()
    edges, at = size.edges, 0
    for block in _wall_blocks(size):
        digits = body[at : at + -(-len(block) // 5)]
        at += len(digits)
        for digit in digits:
            if digit not in _BASE_32:
                raise InputError(f"the link has {digit!r} among its walls, which are 0-9 and a-v")
        bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
        walls.update(edges[i] for i, bit in zip(block, bits, strict=False) if bit == "1")
    return walls


def _write_walls(size: Grid, walls: frozenset[Edge]) -> str:
    bits = "".join(["1" if each in walls else "0" for each in size.edges])
    return "".join(
        _BASE_32[int(bits[start : min(start + 5, block.stop)].ljust(5, "0"), 2)]
        for block in _wall_blocks(size)
        for start in block[::5]
    )
