"""`pencilworks explain` and `pencilworks hint`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from pencilworks.cli import board, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import Batch, ParallelBatch, Task, adding_marks, of_puzzle, report_each
from pencilworks.formats.entry import Entry
from pencilworks.reasoning import explain as job
from pencilworks.reasoning import records
from pencilworks.reasoning.explain import Explanation, Hint
from pencilworks.reasoning.steps import Step
from pencilworks.values.genre import SEARCH
from pencilworks.values.grid import Cell, cell_name
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, state_of

_STEP_KEY = "[ ] what the step rests on   ( ) what it decides"
_DEEPEST_INDENT = 10


def explain(
    batch: ParallelBatch,
    up_to: options.UpTo = None,
    without: options.Without = None,
    boards: Annotated[bool, Option("Draw the board after every step.")] = False,
    variants: options.Variants = None,
) -> None:
    """Solve step by step, always taking the easiest step, with the reason for each.

    Each step names its rung; `pencilworks ladder` describes a genre's rungs. A refutation is
    followed by its sub-steps, indented.

    Examples:
      pencilworks explain 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g' --boards
      pencilworks explain puzzles.jsonl --without probe --json
    """
    explainer = partial(
        job.explain,
        up_to=up_to,
        without=without or (),
        variants=variants or (),
        timeout=batch.timeout,
    )
    task = Task(
        partial(of_puzzle, explainer),
        records.explanation_fields,
        partial(_describe_explanation, boards),
        replaces=("steps", "solved", "state", "walls", "joins", "note"),
    )
    report_each(task, batch)


def hint(
    batch: Batch,
    state: Annotated[
        str | None, Option("The progress so far, where INPUT does not hold it.", "FILE")
    ] = None,
    variants: options.Variants = None,
) -> None:
    """Show the mistakes on a half-done board, or else the easiest next step.

    The progress comes from a record's `state`, a saved pzprv3 file, or --state: rows of # for
    shaded, . for white and ? for undecided. With none, the hint is the first step.

    Examples:
      pencilworks hint 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks hint puzzle.txt --state progress.txt
    """
    task = Task(
        partial(_hint, variants or (), batch.timeout),
        records.hint_fields,
        _describe_hint,
        replaces=("step", "mistakes", "wrong_edges", "note"),
        amend=adding_marks("state", state),
    )
    report_each(task, batch)


def _hint(variants: Sequence[str], timeout: float | None, entry: Entry) -> Hint:
    return job.hint(entry.puzzle, entry.state, variants=variants, timeout=timeout)


def _describe_explanation(boards: bool, entry: Entry, explanation: Explanation) -> str:
    puzzle, steps = entry.puzzle, explanation.steps
    outcome = ("solved in", "green") if explanation.solved else ("stopped after", "yellow")
    verdict = f"{outcome[0]} {counted(len(steps), 'step')}"
    lines = [terminal.paint(verdict, "bold", outcome[1]), board.draw(puzzle)]
    lines += [_STEP_KEY, ""] if boards and steps else [""]
    state = state_of(puzzle, None)
    for number, step in enumerate(steps, 1):
        lines += _step_lines(puzzle, step, f"{number:>{len(str(len(steps)))}}. ")
        if boards:
            state = step.applied(puzzle, state)
            lines += [_step_board(puzzle, state, step), ""]
    if steps:
        lines += [*([] if boards else [""]), board.draw(puzzle, explanation.state)]
    if steps and not explanation.solved:
        lines.append(board.undecided_key(puzzle))
    if explanation.note:
        lines.append(terminal.wrapped(explanation.note))
    return "\n".join(lines).rstrip()


def _describe_hint(entry: Entry, found: Hint) -> str:
    puzzle = entry.puzzle
    state = state_of(puzzle, entry.state)
    if found.mistakes or found.wrong_edges:
        count = len(found.mistakes) + len(found.wrong_edges)
        lines = [terminal.paint(counted(count, "mistake"), "bold", "red")]
        beside_edges = [cell for edge in found.wrong_edges for cell in edge]
        flagged = [*found.mistakes, *beside_edges]
        lines.append(board.draw(puzzle, state, flagged=flagged))
        lines.append(terminal.wrapped(", ".join(_mistake_names(state, found)), "Wrong: "))
    elif found.step:
        lines = [terminal.paint("the next step", "bold", "green")]
        lines.append(_step_board(puzzle, found.step.applied(puzzle, state), found.step))
        lines += [f"{_STEP_KEY}   {board.undecided_key(puzzle)}", ""]
        lines += _step_lines(puzzle, found.step, "")
    else:
        lines = [terminal.paint("no step to take", "bold"), board.draw(puzzle, state)]
    return "\n".join([*lines, terminal.wrapped(found.note)] if found.note else lines)


def _mistake_names(state: State, found: Hint) -> Iterator[str]:
    yield from map(cell_name, found.mistakes)
    for a, b in found.wrong_edges:
        mark = "wall" if (a, b) in state.walls else "join"
        yield f"the {mark} between {cell_name(a)} and {cell_name(b)}"


def _step_lines(puzzle: Puzzle, step: Step, number: str) -> list[str]:
    rung_width = max(map(len, (*puzzle.kind.ladder, SEARCH))) + 2
    lead = number + terminal.paint(step.rung.ljust(rung_width), "cyan")
    lines = [terminal.wrapped(step.text, lead)]
    # An assumption that fails at once is told in full by the step's own sentence.
    immediate = [link.kind for link in step.substeps] == ["assume", "contradiction"]
    for link in () if immediate else step.substeps:
        indent = " " * (terminal.width(lead) + 2 * min(link.depth, _DEEPEST_INDENT))
        bullet = {"assume": "? ", "deduce": "- ", "contradiction": "! "}[link.kind]
        lines.append(terminal.wrapped(link.text, indent + terminal.paint(bullet, "dim")))
    return lines


def _step_board(puzzle: Puzzle, after: State, step: Step) -> str:
    decided: list[Cell] = [(r, c) for r, c, _ in step.sets]
    beside_edges = [cell for edge in (*step.walls, *step.joins) for cell in edge]
    return board.draw(puzzle, after, flagged=decided or beside_edges, cited=step.because)
