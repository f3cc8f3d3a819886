"""A picture of one puzzle, its answer, or a step of its explanation."""

from __future__ import annotations

from collections.abc import Sequence

from pencilworks.formats import files
from pencilworks.publish.cells import CELL
from pencilworks.publish.figure import board_figure, step_figure
from pencilworks.publish.svg import svg
from pencilworks.publish.typesetter import Typesetter
from pencilworks.reasoning.steps import Step
from pencilworks.solving.check import check
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError, warn
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State

Marks = State | Sequence[str]

_USUAL_CELL = {"svg": 32, "png": 64, "pdf": 28}
_USUAL_PNG_SIDE = 6400
_CELL_RANGE = (4, 400)


def picture(
    puzzle: Puzzle,
    format: str,
    answer: bool | Marks = False,
    state: Marks | None = None,
    step: int | None = None,
    cell: float | None = None,
    font: files.PathName | None = None,
    variants: frozenset[str] = frozenset(),
) -> bytes:
    """As `svg`, `png` or `pdf`. The other arguments are those of `pencilworks.render`."""
    if (answer is not False) + (state is not None) + (step is not None) > 1:
        raise InputError("a picture shows the answer, a state or one step, not several of them")
    if cell is not None and not _CELL_RANGE[0] <= cell <= _CELL_RANGE[1]:
        raise InputError("a cell's side is from {} to {}, not {:g}".format(*_CELL_RANGE, cell))
    if font is not None and format == "svg":
        raise InputError("an SVG uses its viewer's fonts; --font is for PNG and PDF")
    typesetter = Typesetter(font, embed=format != "svg")
    if step is not None:
        drawing = step_figure(puzzle, _steps_reaching(puzzle, variants, step), step, typesetter)
    else:
        marks = state if answer is False else _answer(puzzle, variants, answer)
        drawing = board_figure(puzzle, marks, typesetter)
    if cell is None:
        cell = _USUAL_CELL[format]
        if format == "png" and cell * max(puzzle.size) > _USUAL_PNG_SIDE:
            cell = CELL
    if format == "svg":
        return svg(drawing, cell / CELL).encode()
    if format == "png":
        from pencilworks.publish.png import png

        return png(drawing, typesetter, cell / CELL)
    from pencilworks.publish.pdf import pdf

    return pdf([drawing], typesetter, title=drawing.label, author=puzzle.author, scale=cell / CELL)


def _answer(puzzle: Puzzle, variants: frozenset[str], given: bool | Marks) -> Marks:
    if not isinstance(given, bool):
        for violation in check(puzzle, given, variants=variants).violations[:1]:
            message = f"the answer drawn breaks a rule: {violation.message}"
            warn(message)
        return given
    from pencilworks.solving.solve import solve

    solution = solve(puzzle, variants=variants)
    if solution.status == "timeout":
        budget.check()
        raise BudgetError("the time ran out before the puzzle was solved")
    if not solution.answers:
        raise InputError("this puzzle has no answer to draw; `pencilworks solve` shows why")
    if solution.status != "unique":
        message = "this puzzle has several answers, and the picture shows one of them"
        warn(message)
    return solution.answers[0].rows


def _steps_reaching(puzzle: Puzzle, variants: frozenset[str], number: int) -> Sequence[Step]:
    from pencilworks.reasoning.explain import explain

    if number < 1:
        raise InputError(f"steps are counted from 1, so there is no step {number}")
    explanation = explain(puzzle, variants=variants)
    if number > len(explanation.steps):
        note = f" ({explanation.note})" if explanation.note else ""
        last = len(explanation.steps)
        raise InputError(f"there is no step {number}: the explanation has {last}{note}")
    return explanation.steps
