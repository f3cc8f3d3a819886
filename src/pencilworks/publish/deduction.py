"""Pictures of the steps of an explanation."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pencilworks.grid import Cell
from pencilworks.jobs.steps import Step
from pencilworks.publish.board import Emphasis
from pencilworks.publish.cells import square
from pencilworks.publish.drawing import INK, PAPER, Boxes, Shape, centred
from pencilworks.state import State

FOCUS = "#ffe28a"
"""The tint of the cells to look at. It prints as a light grey."""


def step_emphasis(before: State, step: Step, focus: str = FOCUS) -> Emphasis:
    return Emphasis(dict.fromkeys(step.because, focus), before)


def corner_labels(labels: Mapping[Cell, str]) -> Iterator[Shape]:
    """A small tag in the top left corner of each cell."""
    tags = {
        cell: (*square(cell, 1.5)[:2], min(29, 3 + 5.4 * len(text)), 10.5)
        for cell, text in labels.items()
    }
    yield Boxes(list(tags.values()), PAPER)
    for cell, (x, y, width, height) in tags.items():
        squeeze = min(0.85, 4.3 / max(1, len(labels[cell])))
        yield centred(x + width / 2, y + height / 2, labels[cell], 9, "bold", INK, squeeze)
