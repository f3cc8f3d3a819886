"""Dealing boards onto pages that are ruled into equal slots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pencilworks.publish.drawing import Box
from pencilworks.values.grid import Grid


@dataclass(frozen=True)
class Ruling:
    """A body of `width` by `height`, cut into `slots` with a `gap` between them."""

    width: float
    height: float
    slots: Grid
    gap: float
    heading: float
    """The height that each slot keeps for words."""
    smallest_cell: float
    """A board whose cells would be smaller takes more slots, up to the whole page."""

    def box(self, row: int, column: int, span: Grid) -> Box:
        across = (self.width + self.gap) / self.slots.width
        down = (self.height + self.gap) / self.slots.height
        return (
            column * across,
            row * down,
            span.width * across - self.gap,
            span.height * down - self.gap,
        )

    def cell(self, size: Grid, box: Box) -> float:
        """The largest cell at which a board, with its frame, fits the box."""
        return min(box[2] / (size.width + 0.16), (box[3] - self.heading) / (size.height + 0.16))

    def span(self, size: Grid) -> Grid:
        """The fewest slots that are enough; if none are, the fewest that give the largest cell."""
        spans = [Grid(r + 1, c + 1) for r, c in self.slots.cells]
        cells = {span: self.cell(size, self.box(0, 0, span)) for span in spans}
        needed = min(self.smallest_cell, max(cells.values()))
        return min((x for x in spans if cells[x] >= needed), key=lambda x: (x.area, -cells[x]))

    def dealt(self, sizes: Sequence[Grid]) -> Iterator[list[tuple[int, Box]]]:
        """For each page, its boards by index, with their boxes. Reading order is never broken."""
        page: list[tuple[int, Box]] = []
        row = column = depth = 0
        for index, size in enumerate(sizes):
            span = self.span(size)
            if column + span.width > self.slots.width:
                row, column, depth = row + depth, 0, 0
            if row + span.height > self.slots.height:
                yield page
                page, row, column, depth = [], 0, 0, 0
            page.append((index, self.box(row, column, span)))
            column, depth = column + span.width, max(depth, span.height)
        if page:
            yield page
