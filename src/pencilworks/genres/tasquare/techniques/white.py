"""All white cells are connected, so shaded cells that touch at corners never make a fence."""

from __future__ import annotations

from typing import NamedTuple

from pencilworks.genres.tasquare.techniques.squares import Grounds
from pencilworks.kit import Example, Finding, Layout, Position, per_puzzle, say, technique


class Cut(NamedTuple):
    """Two white cells on different sides of a fence, or 0 for both."""

    inside: int
    outside: int
    grounds: Grounds


@per_puzzle
def _by_the_frame(board: Layout) -> int:
    every, stride = board.all, board.stride
    return every & ~(every << 1 & every >> 1 & every << stride & every >> stride)


def _chain(board: Layout, seed: int, shaded: int) -> tuple[int, int]:
    """The shaded cells that are linked to a seed by edges and corners, and the same framed."""
    while (more := (framed := board.framed(seed)) & shaded) != seed:
        seed = more
    return seed, framed


def _areas(board: Layout, chain: int) -> list[int]:
    """The areas into which a chain parts the board, the smallest first, if there are several."""
    # Rows that the chain does not come near change nothing, so they are left out of the count.
    stride = board.stride
    skipped = max((chain ^ chain - 1).bit_length() - 2 * stride, 0)
    rows = (board.all & (1 << chain.bit_length() + 2 * stride) - 1) >> skipped
    rest = rows ^ chain >> skipped
    across, down = rest & rest >> 1, rest & rest >> stride
    # Euler's formula counts them without a flood: cells - edges + blocks = areas - holes.
    areas = rest.bit_count() - across.bit_count() - down.bit_count()
    if areas + (down & down >> 1).bit_count() + (not chain & _by_the_frame(board)) < 2:
        return []
    return sorted(board.parts(board.all ^ chain), key=int.bit_count)


def _nearest(board: Layout, cells: int, start: int) -> int:
    while not (found := cells & start):
        start = board.grown(start)
    return found & -found


def cut_by(now: Position, shaded: int, white: int) -> Cut:
    """Whether these marks would part the white cells with a fence through the shaded ones."""
    board, left, seen = now.board, shaded, 0
    white |= now.white
    while left:
        chain, framed = _chain(board, left & -left, now.shaded | shaded)
        areas = _areas(board, chain)
        left, seen = left ^ left & chain, seen | (board.all if areas else framed)
        if areas and len(held := [area for area in areas if area & white]) > 1:
            inside, outside = (_nearest(board, area & white, shaded) for area in held[:2])
            return Cut(inside, outside, Grounds(board.rim(held[0]) | inside | outside))
    return Cut(0, 0, Grounds(seen=seen))


def _narrows(now: Position) -> int:
    """The open cells whose unshaded neighbours are not linked round them."""
    free, stride = now.board.all & ~now.shaded, now.board.stride
    up, down, left, right = free << stride, free >> stride, free << 1, free >> 1
    first, second = up & ~(right & up >> 1), right & ~(down & down >> 1)
    third, fourth = down & ~(left & down << 1), left & ~(up & up << 1)
    return now.open & (first & second | third & fourth | (first | second) & (third | fourth))


@technique(
    "way-out",
    cost=2,
    at=_narrows,
    lesson=(
        "Shaded cells that touch at their corners make a fence, and so does the edge of the board. "
        "A cell that would close a fence between two white cells is white."
    ),
    example=Example("? . 4 . / . . . . / . . . .", marks=".?.? / ??#? / ??#?"),
    unless=("split-white",),
)
def way_out(now: Position, cell: int) -> Finding | int:
    inside, outside, grounds = cut_by(now, cell, 0)
    if not inside:
        return grounds.seen
    words = say(
        "shading {it:first} would cut the white {inside:first} off from {outside:first}, so {so}",
        it=cell,
        inside=inside,
        outside=outside,
    )
    return Finding(words, white=cell, cites=grounds.cites)


def _chain_tops(now: Position) -> int:
    shaded, stride = now.shaded, now.board.stride
    return shaded & ~(shaded << 1 | shaded << stride - 1 | shaded << stride | shaded << stride + 1)


@technique(
    "walled-in",
    cost=2,
    at=_chain_tops,
    lesson="Cells that shading has already cut off from the white cells cannot be white.",
    example=Example(". . ? . / . . . . / 9 . . . / . . . .", marks="??.? / ???? / .??# / ??#?"),
    unless=("split-white",),
)
def walled_in(now: Position, cell: int) -> Finding | int:
    board = now.board
    inside, outside, grounds = cut_by(now, cell, 0)
    if inside:
        template = "the white {inside:first} is cut off from {outside:first}"
        words = say(template, inside=inside, outside=outside)
        return Finding(words, cites=grounds.cites, fails=True)
    if now.white and grounds.seen == board.all:
        for area in _areas(board, _chain(board, cell, now.shaded)[0]):
            if area & now.open and not area & now.white:
                outside = _nearest(board, now.white, area)
                template = "{it:cells} {it:is|are} cut off from the white {outside:first}, so {so}"
                words = say(template, it=area & now.open, outside=outside)
                return Finding(words, shaded=area, cites=board.rim(area) | outside)
    return grounds.seen
