"""A step as text: its board, its sentence, and its cases or the lines of its assumption."""

from string import ascii_lowercase

from pencilworks.cli import board, terminal
from pencilworks.reasoning.steps import Case, Step
from pencilworks.values.grid import Cell
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, with_marks

STEP_KEY = "[ ] what the step rests on   ( ) what it decides"

_DEEPEST_INDENT = 10
_BULLETS = {"assume": "? ", "deduce": "- ", "contradiction": "! "}
_LARGEST_DRAWN_TWICE = 15  # On a board with a longer side, cases are only listed.


def step_lines(step: Step, lead: str = "") -> list[str]:
    lines = [terminal.wrapped(step.text, lead), *_case_lines(step, terminal.width(lead))]
    # An assumption that fails at once is told in full by the step's own sentence.
    immediate = [line.kind for line in step.substeps] == ["assume", "contradiction"]
    for line in step.substeps:
        indent = terminal.width(lead) + 2 * min(line.depth, _DEEPEST_INDENT)
        if not immediate:
            bullet = terminal.paint(_BULLETS[line.kind], "dim")
            lines.append(terminal.wrapped(line.text, " " * indent + bullet))
        lines += _case_lines(line, indent + 2 * (not immediate))
    return lines


def step_board(puzzle: Puzzle, before: State, step: Step, *, cases: bool = True) -> str:
    """The board after the step and, below it, under each of the step's cases."""
    after = step.applied(puzzle, before)
    drawn = board.draw(puzzle, after, flagged=_marked(step), cited=step.because)
    if not (cases and step.cases) or max(puzzle.size) > _LARGEST_DRAWN_TWICE:
        return drawn
    boards = [
        f"{_label(index, case)}\n"
        + board.draw(
            puzzle, with_marks(before, case.sets, case.walls, case.joins), flagged=_marked(case)
        )
        for index, case in enumerate(step.cases)
    ]
    return f"{drawn}\n{board.beside(boards)}"


def _case_lines(step: Step, indent: int) -> list[str]:
    return [
        terminal.wrapped(case.text, f"{' ' * indent}{terminal.paint(_label(index, case), 'dim')} ")
        for index, case in enumerate(step.cases)
    ]


def _label(index: int, case: Case) -> str:
    return f"({ascii_lowercase[index % 26]}){'' if case.possible else ' no:'}"


def _marked(step: Step | Case) -> list[Cell]:
    cells = [(r, c) for r, c, _ in step.sets]
    return cells or [cell for edge in step.joins or step.walls for cell in edge]
