"""Numbers whose cells are never shaded. Each is drawn in a box, and `?` as an empty one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pencilworks.formats.entry import Entry
from pencilworks.kinds.numbers import Numbers
from pencilworks.values.puzzle import QUESTION, Puzzle

if TYPE_CHECKING:
    from pencilworks.formats.penpa_coding import Layer, Points
    from pencilworks.formats.penpa_reading import Canvas
    from pencilworks.publish.board import Pen


class BoxedNumbers(Numbers):
    def noun(self, value: int) -> str:
        return "empty box" if value == QUESTION else str(value)

    def draw(self, puzzle: Puzzle, pen: Pen) -> None:
        pen.frame(puzzle.clues, inset=4)
        pen.write({cell: x for cell, x in self.labels(puzzle).items() if x != "?"}, scale=0.84)

    def read_penpa(self, canvas: Canvas, problem: Layer) -> Entry:
        boxes = dict.fromkeys(canvas.take_boxes(problem), QUESTION)
        return self.entry(canvas.size, boxes | super().read_penpa(canvas, problem).puzzle.clues)

    def write_penpa(self, entry: Entry, points: Points) -> Layer:
        marks = super().write_penpa(entry, points)["number"]
        return {
            "number": {key: [x.replace("?", " "), *style] for key, (x, *style) in marks.items()},
            "symbol": {key: [1, "square_L", 1] for key in marks},
        }


KIND = BoxedNumbers
