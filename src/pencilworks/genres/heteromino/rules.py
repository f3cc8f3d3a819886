"""The rules of Heteromino, in puzz.link's order.

An answer is its walls. Letters draw walls round the pieces that they spell, and must name every
piece rightly.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from pencilworks.kit import (
    BLACK,
    Cell,
    Edge,
    Group,
    Puzzle,
    State,
    Violation,
    areas,
    around,
    cell_name,
    counted,
    edge,
    trominoes,
)

_BARS = "-|"


def check(
    puzzle: Puzzle, state: State, variants: frozenset[str], final: bool = True
) -> Iterator[Violation]:
    white = {cell for cell in puzzle.size.cells if puzzle[cell] != BLACK}
    spelled = [cells for _, cells in trominoes.read_pieces(state.rows)]
    walls = state.walls.union(
        edge(a, b) for x in spelled for a in x for b in around(a) if b in white and b not in x
    )
    parts = areas(white, lambda a, b: edge(a, b) not in walls)
    owner = {cell: part for part in parts for cell in part}
    pieces = [part for part in parts if len(part) == 3]

    if final:
        yield from _misspelled(state, spelled, pieces)
        yield from (_missized(part, "not 3") for part in parts if len(part) < 3)
    else:
        yield from (_missized(x, "which cannot be cut into threes") for x in parts if len(x) % 3)
        yield from _overjoined(white, state.joins)
    yield from _twins(pieces, variants)
    if final:
        yield from (_missized(part, "not 3") for part in parts if len(part) > 3)
        # A wall between two areas always meets another at each end.
        if any(owner.get(a) is owner.get(b) for a, b in walls):
            yield from _dead_ends(puzzle, white, walls)


def _overjoined(white: set[Cell], joins: frozenset[Edge]) -> Iterator[Violation]:
    for part in areas(white, lambda a, b: edge(a, b) in joins):
        if len(part) > 3:
            text = f"The {len(part)} cells joined to {cell_name(part[0])} are more than a piece."
            yield Violation("bkSizeGt3", tuple(part), text)


def _may_touch(letter: str, other: str, variants: frozenset[str]) -> bool:
    if "twins" in variants:
        return True
    if "lits" in variants:
        return (letter in _BARS) != (other in _BARS)
    return letter != other


def _misspelled(state: State, spelled: list[Group], pieces: list[Group]) -> Iterator[Violation]:
    """puzz.link has no letters, so it has no code for these."""
    to_spell = set(state.cells("".join(trominoes.SHAPES))).union(*pieces)
    for cells in areas(to_spell.difference(*spelled)):
        shown = "".join(state[cell] for cell in cells[:6]) + "…" * (len(cells) > 6)
        text = f"The marks {shown} starting at {cell_name(cells[0])} spell no whole piece."
        yield Violation("bkLetterNe", tuple(cells), text)


def _missized(part: Group, why: str) -> Violation:
    text = f"The area at {cell_name(part[0])} has {counted(len(part), 'cell')}, {why}."
    return Violation("bkSizeLt3" if len(part) < 3 else "bkSizeGt3", tuple(part), text)


def _twins(pieces: list[Group], variants: frozenset[str]) -> Iterator[Violation]:
    owner = {cell: number for number, piece in enumerate(pieces) for cell in piece}
    letters = [trominoes.letter_of(piece) or "" for piece in pieces]
    for number, piece in enumerate(pieces):
        touching = {owner.get(other, number) for cell in piece for other in around(cell)}
        for other in sorted(touching):
            if other > number and not _may_touch(letters[number], letters[other], variants):
                yield Violation(
                    "bkSameTouch",
                    (*piece, *pieces[other]),
                    f"The pieces at {cell_name(piece[0])} and {cell_name(pieces[other][0])} "
                    "have the same shape and share an edge.",
                )


def _dead_ends(puzzle: Puzzle, white: set[Cell], walls: frozenset[Edge]) -> Iterator[Violation]:
    outline = {edge(cell, other) for cell in white for other in around(cell) if other not in white}
    # A corner is named by the cell below it and to its right.
    meeting: Counter[Cell] = Counter()
    for first, (r, c) in walls | outline:
        meeting.update([(r, c), (r + 1, c) if first[0] == r else (r, c + 1)])
    for r, c in sorted(corner for corner, count in meeting.items() if count == 1):
        cells = list(filter(puzzle.size.holds, [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)]))
        text = f"A wall stops short at the corner of {', '.join(map(cell_name, cells))}."
        yield Violation("bdDeadEnd", tuple(cells), text)
