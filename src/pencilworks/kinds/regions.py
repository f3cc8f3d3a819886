"""Regions. A cell holds the number of its region, and files hold the walls between them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pencilworks.formats.entry import Entry
from pencilworks.kinds import ClueKind
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Edge, Grid, areas
from pencilworks.values.puzzle import EMPTY, MAX_NUMBER, Puzzle

if TYPE_CHECKING:
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas
    from pencilworks.formats.pzprv3 import Block, Blocks

_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_WALL_STYLES = (2, 21)


class Regions(ClueKind):
    expected = "a region number"
    typed = "a region's number or letter"
    blank = 0
    has_regions = True
    pzprv3_header = "pzprv3.1"
    pzprv3_notes = r"[-012\s]*"
    penpa_tool = "lineE"

    def holds(self, value: int) -> bool:
        return 0 <= value <= MAX_NUMBER

    def normal(self, size: Grid, cells: tuple[int, ...]) -> tuple[int, ...]:
        """Equal adjacent numbers are one region, and are renumbered from 0 in reading order."""
        width, area = size.width, size.area
        regions, count = [EMPTY] * area, 0
        for start, label in enumerate(cells):
            if regions[start] != EMPTY:
                continue
            regions[start], found = count, [start]
            for i in found:
                left, right = i - 1 if i % width else -1, i + 1 if (i + 1) % width else -1
                for j in (i - width, left, right, i + width):
                    if 0 <= j < area and regions[j] == EMPTY and cells[j] == label:
                        regions[j] = count
                        found.append(j)
            count += 1
        return tuple(regions)

    def region_numbers(self, puzzle: Puzzle) -> Sequence[int]:
        return puzzle.cells

    def noun(self, value: int) -> str:
        return "region"

    def entry(self, size: Grid, walls: set[Edge]) -> Entry:
        """The puzzle whose regions these walls enclose."""
        parts = areas(size.cells, lambda a, b: (a, b) not in walls and (b, a) not in walls)
        region = {cell: number for number, part in enumerate(parts) for cell in part}
        puzzle = Puzzle(self.genre.name, *size, tuple(map(region.__getitem__, size.cells)))
        inner = frozenset((a, b) for a, b in walls if region[a] == region[b])
        return Entry(puzzle, inner_walls=inner)

    def read_token(self, token: str, seen: dict[str, int]) -> int | None:
        is_label = re.fullmatch("[0-9]{1,9}|[A-Za-z]{1,2}", token)
        return seen.setdefault(token.lstrip("0"), len(seen)) if is_label else None

    def read_link(self, size: Grid, body: str) -> tuple[Entry, bool]:
        walls: set[Edge] = set()
        fives = _fives(size)
        for digit, five in zip(body, fives, strict=False):
            if digit not in _BASE_32:
                raise InputError(f"the link has {digit!r} among its walls, which are 0-9 and a-v")
            bits = int(digit, 32)
            walls.update(edge for place, edge in enumerate(five) if bits & 16 >> place)
        return self.entry(size, walls), len(body) < len(fives)

    def write_link(self, entry: Entry) -> str:
        walls = entry.walls
        return "".join(
            _BASE_32[sum([16 >> place for place, edge in enumerate(five) if edge in walls])]
            for five in _fives(entry.puzzle.size)
        )

    def read_pzprv3(self, size: Grid, blocks: Blocks) -> Entry:
        if not blocks.header.endswith(".1"):
            blocks.block(1, 1, "[0-9]{1,7}", "the count of regions")
            names = blocks.block(*size, r"\w+|\.", "the regions")
            return self.entry(size, {(a, b) for a, b in size.edges if names.get(a) != names.get(b)})
        across = blocks.block(size.height, size.width - 1, "[01]", "the upright walls")
        down = blocks.block(size.height - 1, size.width, "[01]", "the level walls")
        walls = {((r, c), (r, c + 1)) for (r, c), token in across.items() if token == "1"}
        walls |= {((r, c), (r + 1, c)) for (r, c), token in down.items() if token == "1"}
        return self.entry(size, walls)

    def write_pzprv3(self, entry: Entry) -> list[Block]:
        (height, width), walls = entry.puzzle.size, entry.walls
        return [
            (height, width - 1, lambda x: str(int((x, (x[0], x[1] + 1)) in walls))),
            (height - 1, width, lambda x: str(int((x, (x[0] + 1, x[1])) in walls))),
        ]

    def read_penpa(self, canvas: Canvas, problem: Layer) -> Entry:
        lines, size, key = problem["lineE"], canvas.size, canvas.points.wall
        walls = {edge for edge in size.edges if lines.get(key(edge)) in _WALL_STYLES}
        rim = [((r, c - 1), (r, c)) for r in range(size.height) for c in (0, size.width)]
        rim += [((r - 1, c), (r, c)) for r in (0, size.height) for c in range(size.width)]
        for edge in (*walls, *rim):
            lines.pop(key(edge), None)
        return self.entry(size, walls)

    def write_penpa(self, entry: Entry, points: Points) -> Layer:
        return {"lineE": dict.fromkeys(map(points.wall, sorted(entry.walls)), _WALL_STYLES[0])}


def _fives(size: Grid) -> list[tuple[Edge, ...]]:
    """The edges of each digit of a link. Those within rows are padded apart from the rest."""
    across = size.height * (size.width - 1)
    blocks = size.edges[:across], size.edges[across:]
    return [block[start : start + 5] for block in blocks for start in range(0, len(block), 5)]


KIND = Regions
