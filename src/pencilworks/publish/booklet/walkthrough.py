"""Explanations as panels: a picture of the board, with the sentences of its steps."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from pencilworks.publish import blocks
from pencilworks.publish.board import board
from pencilworks.publish.booklet.boards import HEADING, heading
from pencilworks.publish.booklet.lineup import Listing
from pencilworks.publish.booklet.paper import Page, Paper, flowed
from pencilworks.publish.captions import Captions
from pencilworks.publish.cells import CELL
from pencilworks.publish.deduction import after, run_emphasis, step_emphasis
from pencilworks.publish.drawing import GREY, PALE, Drawing, Placed
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.steps import Step
from pencilworks.values import budget
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, untouched, with_marks

_BODY = Style(8.5)
_GAP = 12
_DROP = 0.45
"""Sentences start this many cells down, level with the top of the board."""
_RIM = 0.72
"""What the frame and the row or column numbers add to a picture, in cells."""
_SHORT_TRIAL = 3
"""A refutation of so few lines is easy to follow without a picture of its own."""
_KEY = (
    "Each picture adds its steps in black to the earlier ones in grey, and r3c5 is row 3, "
    "column 5. A dot or a ring marks a white cell, and a short bar joins two cells. Small "
    "numbers name the steps; with only one step, a pale tint shows what it rests on. Each "
    "sentence opens with the name of its technique."
)
_LONE_KEY = (
    "A picture shows its step in black and earlier marks in grey, and a pale tint shows what the "
    "step rests on. r3c5 is row 3, column 5. A dot or a ring marks a white cell, and a short bar "
    "joins two cells."
)
_CASE_KEY = (
    " Where a step goes through cases, each has a small picture of its marks, and a cross if it "
    "is ruled out."
)
_TRIAL_KEY = (
    " Where a step makes an assumption, its lettered lines are drawn hatched, hollow or dashed, "
    "and crosses show where it fails."
)


@dataclass(frozen=True)
class Panels:
    """The measures of one puzzle's panels."""

    puzzle: Puzzle
    typesetter: Typesetter
    width: float
    cell: float
    height: float
    """Steps share a picture while their sentences fit in this."""
    most_steps: int
    cases: bool = True
    """Whether cases are drawn."""

    @property
    def picture_size(self) -> tuple[float, float]:
        """With the row and column numbers."""
        return self.cell * (self.puzzle.width + _RIM), self.cell * (self.puzzle.height + _RIM)

    @property
    def sideways(self) -> bool:
        """Whether the sentences go beside the picture. Otherwise they go below it."""
        return self.picture_size[0] < self.width * 0.58

    @property
    def indent(self) -> float:
        return self.picture_size[0] + 6 if self.sideways else 0

    def of(self, steps: Sequence[Step]) -> Iterator[Drawing]:
        """Blocks to stack. A page may end between any two."""
        state, done = untouched(self.puzzle), 0
        hang = _BODY.size * (1 + 0.65 * len(str(len(steps))))
        shared, before = [], state
        for number, step in enumerate(steps, 1):
            budget.check()
            shared.append(self._sentences(number, before, step, hang, False))
            before = with_marks(before, step.sets, step.walls, step.joins)
        while done < len(steps):
            budget.check()
            ahead = slice(done, done + self.most_steps)
            end = done + self._run_length(steps[ahead], shared[ahead])
            before = state
            picture, state = self._picture(before, steps[done:end], done + 1)
            if end == done + 1:
                yield from self._panel(
                    picture, self._sentences(end, before, steps[done], hang, True)
                )
            else:
                yield from self._panel(picture, [x for each in shared[done:end] for x in each])
            yield blocks.space(_GAP)
            done = end

    def alone(self, before: State, step: Step, above: list[Drawing]) -> list[Drawing]:
        """One step with no number or name, other words `above` its own, and its cases below."""
        picture, _ = self._picture(before, [step], 1)
        unnamed = replace(step, technique="")
        sentences = replace(self, cases=False)._sentences("", before, unnamed, 0, True)
        captions = Captions(self.puzzle, self.typesetter, _BODY)
        cases = captions.cases(before, step, self.width) if self.cases else []
        words = blocks.stacked([*above, sentences[0]])
        below = [blocks.space(4), *cases] if cases else []
        return [*self._panel(picture, [words, *sentences[1:]]), *below]

    def _sentences(
        self, number: int | str, before: State, step: Step, hang: float, pictured: bool
    ) -> list[Drawing]:
        captions, width = Captions(self.puzzle, self.typesetter, _BODY), self.width - self.indent
        details = captions.cases(before, step, width - hang) if self.cases else []
        # With no forced move between assumption and contradiction, the sentence has said it all.
        if pictured or 2 < len(step.substeps) <= _SHORT_TRIAL:
            details += captions.trial(before, step, width - hang, letters=pictured)
        sentence = captions.sentence(str(number), step, width, hang)
        return [sentence, *(blocks.indented(each, hang) for each in details)]

    def _run_length(self, steps: Sequence[Step], sentences: list[list[Drawing]]) -> int:
        """How many of these steps share the next picture: as many as their words have room."""
        room = self.height - self.cell * _DROP
        for count, (step, lines) in enumerate(zip(steps, sentences, strict=True)):
            room -= sum(line.height for line in lines)
            has_cases = any(line.cases for line in step.substeps)
            if room < 0 or has_cases or len(step.substeps) > _SHORT_TRIAL:
                return max(1, count)
        return len(steps)

    def _picture(self, before: State, steps: Sequence[Step], first: int) -> tuple[Drawing, State]:
        state = after(self.puzzle, before, steps)
        if len(steps) == 1:
            emphasis = step_emphasis(self.puzzle, before, steps[0], PALE)
        else:
            emphasis = run_emphasis(before, steps, first)
        picture = board(self.puzzle, state, emphasis, coordinates=True, heavy=4)
        return blocks.scaled(picture, self.cell / CELL), state

    def _panel(self, picture: Drawing, sentences: list[Drawing]) -> Iterator[Drawing]:
        if not self.sideways:
            yield blocks.stacked([picture, blocks.space(6), sentences[0]])
            yield from sentences[1:]
            return
        # The sentences level with the picture stay with it, and the rest run on under them.
        tops = accumulate((line.height for line in sentences), initial=self.cell * _DROP)
        level = sum(top < picture.height for top in tops)
        words = blocks.stacked([blocks.space(self.cell * _DROP), *sentences[:level]])
        yield blocks.beside(picture, 6, words)
        yield from (blocks.indented(line, self.indent) for line in sentences[level:])


def key(
    typesetter: Typesetter, width: float, *, cases: bool, trials: bool, numbered: bool = True
) -> Drawing:
    """How to read the panels."""
    text = (_KEY if numbered else _LONE_KEY) + _CASE_KEY * cases + _TRIAL_KEY * trials
    return blocks.paragraph(typesetter, text, Style(8, fill=GREY), width)


def walkthrough_pages(
    listings: list[Listing], paper: Paper, typesetter: Typesetter
) -> Iterator[Page]:
    stream = [(0, key(typesetter, paper.width, cases=True, trials=True)), (0, blocks.space(_GAP))]
    for listing in listings:
        stream += [(listing.number, x) for x in _walkthrough(listing, paper, typesetter)]
    owners = {id(block): number for number, block in stream}
    for column in flowed((block for _, block in stream), paper.height):
        shown = sorted({owners[id(block)] for block in column if block.shapes} - {0})
        aside = (
            "Puzzle" + "s" * (len(shown) > 1) + " " + ", ".join(map(str, shown)) if shown else ""
        )
        yield Page("Walkthroughs", [Placed(blocks.stacked(column), 0, 0)], aside, shown)


def _panels(puzzle: Puzzle, paper: Paper, typesetter: Typesetter) -> Panels:
    """Cells are large enough for their labels to be read, and whole panels fill the page."""
    across, down = puzzle.width + _RIM, puzzle.height + _RIM
    height, smallest = paper.height - HEADING, paper.mm(5.4)
    pitch = height / max(1, height // (smallest * down + _GAP)) - _GAP
    cell = min(pitch / down, max(smallest, paper.width * 0.42 / across))
    cell = min(cell, paper.mm(7), paper.width / across, (height - 110) / down)
    return Panels(puzzle, typesetter, paper.width, cell, pitch, 2 * math.isqrt(puzzle.size.area))


def _walkthrough(listing: Listing, paper: Paper, typesetter: Typesetter) -> list[Drawing]:
    puzzle = listing.puzzle
    explanation = listing.explanation
    parts = list(_panels(puzzle, paper, typesetter).of(explanation.steps))
    if not explanation.solved or not parts:
        note = explanation.note or "There is nothing to deduce."
        parts += [blocks.paragraph(typesetter, note, _BODY, paper.width), blocks.space(_GAP)]
    top = blocks.stacked([heading(listing, paper.width, typesetter), parts[0]])
    return [top, *parts[1:], blocks.space(_GAP)]
