"""The words of a step: its technique and sentence, its cases, and the lines of its assumption."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase

from pencilworks.publish import blocks
from pencilworks.publish.board import Emphasis, layers
from pencilworks.publish.cells import CELL
from pencilworks.publish.cropping import cropped
from pencilworks.publish.deduction import lettered
from pencilworks.publish.drawing import DARK, INK, PALE, PAPER, Discs, Drawing, Lines, Placed
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.steps import ASSUMPTION, Case, Step, technique_title
from pencilworks.values.grid import Cell, extent
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of, with_marks

_MOST_TRIAL_LINES = 26
"""One for each letter."""
_WIDEST_CROP = 6
"""Cited cells that would make a case's picture larger than this are left out of it."""
# The measures of a case, in type sizes.
_CASE_CELL = 1.3
_NARROWEST_WORDS = 9
_CASE_GAP = 0.7


@dataclass(frozen=True)
class Captions:
    puzzle: Puzzle
    typesetter: Typesetter
    style: Style

    def sentence(self, label: str, step: Step, width: float, hang: float) -> Drawing:
        lead = _lead(step.technique)
        return blocks.list_item(self.typesetter, label, step.text, self.style, width, hang, lead)

    def cases(self, before: State, step: Step, width: float) -> list[Drawing]:
        """Rows of small pictures, each with its sentence. A case that marks nothing has none."""
        drawn = {n: case for n, case in enumerate(step.cases) if _marked(case)}
        told = [self._words(n, case, width) for n, case in enumerate(step.cases) if n not in drawn]
        gap = [blocks.space(self.style.size * _CASE_GAP)] if told else []
        return [*(self._tiles(before, drawn, _crop(step), width) if drawn else ()), *told, *gap]

    def _tiles(
        self, before: State, cases: dict[int, Case], crop: tuple[range, range], width: float
    ) -> list[Drawing]:
        size = self.style.size
        pictures = [self._picture(before, case, *crop) for case in cases.values()]
        scale = min(size * _CASE_CELL / CELL, width * 0.55 / pictures[0].width)
        gap, wide = size * _CASE_GAP, pictures[0].width * scale
        across = max(1, int(width // (wide + gap + size * _NARROWEST_WORDS)))
        pitch = width / min(across, len(pictures))
        tiles = [
            blocks.beside(
                blocks.scaled(picture, scale), gap, self._words(n, case, pitch - wide - 1.5 * gap)
            )
            for picture, (n, case) in zip(pictures, cases.items(), strict=True)
        ]
        return [
            Drawing(
                width,
                max(tile.height for tile in row) + gap,
                [Placed(tile, n * pitch, 0) for n, tile in enumerate(row)],
            )
            for row in (tiles[n : n + across] for n in range(0, len(tiles), across))
        ]

    def trial(
        self, before: State, step: Step, width: float, *, letters: bool = True
    ) -> Iterator[Drawing]:
        """The lines of an assumption. A very long one loses its middle, and says so."""
        small = replace(self, style=replace(self.style, size=self.style.size * 0.93, fill=DARK))
        lines = lettered(step)
        left_out = len(lines) - 1 - _MOST_TRIAL_LINES
        for n, ((letter, line), state) in enumerate(zip(lines, _states(before, step), strict=True)):
            hang = small.style.size * (1.5 + min(line.depth - step.substeps[0].depth, 4))
            if left_out <= 1 or not _MOST_TRIAL_LINES <= n < len(lines) - 1:
                label = "×" if line.kind == "contradiction" else letter if letters else "–"
                named = replace(line, technique="") if line.technique == ASSUMPTION else line
                yield small.sentence(label, named, width, hang)
                yield from (blocks.indented(x, hang) for x in self.cases(state, line, width - hang))
            elif n == _MOST_TRIAL_LINES:
                note = f"({left_out} more lines are left out here.)"
                yield blocks.list_item(self.typesetter, "", note, small.style, width, hang)

    def _picture(self, before: State, case: Case, rows: range, columns: range) -> Drawing:
        puzzle, before = self.puzzle, state_of(self.puzzle, before)
        marks = with_marks(before, case.sets, case.walls, case.joins)
        joined = {cell: PALE for edge in case.joins for cell in edge}
        picture = cropped(layers(puzzle, marks, Emphasis(joined, before), heavy=4), rows, columns)
        return replace(picture, shapes=[*picture.shapes, *(() if case.possible else _CROSS)])

    def _words(self, index: int, case: Case, width: float) -> Drawing:
        style = replace(self.style, size=self.style.size * 0.88, fill=DARK)
        name = f"Case {ascii_uppercase[index % 26]}{'' if case.possible else ', ruled out'}"
        head = blocks.paragraph(self.typesetter, name, replace(style, face="bold"), width)
        text = blocks.paragraph(self.typesetter, case.text, style, width)
        return blocks.stacked([blocks.space(style.size * 0.6), head, text])


_CROSS = Discs([(13, 13)], 13, INK), Lines([(8, 8, 18, 18), (8, 18, 18, 8)], PAPER, 3)
"""In the corner between the row and column numbers, where it hides no cell."""


def _lead(technique: str) -> str:
    return f"{technique_title(technique)}." if technique else ""


def _states(before: State, step: Step) -> Iterator[State]:
    """The marks that hold before each line. Those of a deeper assumption end with it."""
    held = [(-1, before)]
    for line in step.substeps:
        held = [each for each in held if each[0] <= line.depth - (line.kind == "assume")] or held[
            :1
        ]
        yield (state := held[-1][1])
        held.append((line.depth, with_marks(state, line.sets, line.walls, line.joins)))


def _crop(step: Step) -> tuple[range, range]:
    """One for all the cases, so that they can be compared: what they mark or name."""
    named = re.findall(r"\br(\d+)c(\d+)\b", " ".join(case.text for case in step.cases))
    cells = [(int(r) - 1, int(c) - 1) for r, c in named]
    cells += [cell for case in step.cases for cell in _marked(case)]
    if max(extent([*cells, *step.because])) <= _WIDEST_CROP:
        cells += step.because
    rows, columns = zip(*cells, strict=True)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def _marked(case: Case) -> list[Cell]:
    cells = [(r, c) for r, c, _ in case.sets]
    return cells + [cell for edge in case.joins or case.walls for cell in edge]
