"""`pencilworks solve`."""

from functools import partial
from typing import Annotated, Literal

from pencilworks.cli import board, exits, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import ParallelBatch, Task, of_puzzle, report_each
from pencilworks.formats.entry import Entry
from pencilworks.solving import solve as job
from pencilworks.solving.records import solution_fields
from pencilworks.solving.solve import Solution
from pencilworks.values.grid import Cell
from pencilworks.values.phrases import counted
from pencilworks.values.puzzle import Puzzle

_VERDICTS = {
    "unique": ("exactly one answer", "green"),
    "multiple": ("more than one answer", "yellow"),
    "none": ("no answer", "red"),
    "timeout": ("timeout, with no verdict", "red"),
}


def solve(
    batch: ParallelBatch,
    engine: Annotated[Literal["kernel", "sat", "brute"], Option("Which solver to use.")] = "kernel",
    limit: Annotated[int, Option("Show up to N answers.", "N", min=1)] = 2,
    forced: Annotated[bool, Option("Show what all answers share.")] = False,
    expect_unique: Annotated[bool, Option("Exit with 1 unless every puzzle is unique.")] = False,
    variants: options.Variants = None,
) -> None:
    """Find a puzzle's answer, and prove whether it is the only one.

    With several answers it marks where they differ. With none it names clues that conflict.

    Examples:
      pencilworks solve 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks solve draft.txt --forced
      pencilworks solve puzzles.jsonl --expect-unique --json --jobs 4
    """
    solver = partial(
        job.solve,
        limit=limit,
        timeout=batch.timeout,
        engine=engine,
        forced=forced,
    )
    task = Task(
        partial(of_puzzle, solver),
        solution_fields,
        _describe,
        partial(_status, expect_unique),
        replaces=("answers", "ms", "forced", "forced_walls", "forced_joins", "conflict"),
        variants=variants or (),
    )
    report_each(task, batch)


def _status(expect_unique: bool, solution: Solution) -> int:
    if solution.status == "timeout":
        return exits.OVER_BUDGET
    return exits.REJECTED if expect_unique and solution.status != "unique" else exits.DONE


def _describe(entry: Entry, solution: Solution) -> str:
    puzzle = entry.puzzle
    words, colour = _VERDICTS[solution.status]
    parts = [f"{terminal.paint(words, 'bold', colour)} ({solution.ms:,.1f} ms)"]
    if solution.status == "unique":
        parts.append(board.draw(puzzle, solution.answers[0]))
    elif solution.answers:
        parts.append(_rivals(puzzle, solution))
    elif conflict := solution.conflict:
        parts += [board.draw(puzzle, flagged=conflict.cells), terminal.wrapped(conflict.text)]
    if solution.forced and solution.status == "multiple":
        parts += ["", f"What all answers share ({board.undecided_key(puzzle)})"]
        parts.append(board.draw(puzzle, solution.forced))
    return "\n".join(parts)


def _rivals(puzzle: Puzzle, solution: Solution) -> str:
    answers = solution.answers
    differing: list[Cell] = [
        (r, c) for r, c in puzzle.size.cells if len({answer[r][c] for answer in answers}) > 1
    ]
    boards = [
        f"Answer {number}\n{board.draw(puzzle, answer, flagged=differing)}"
        for number, answer in enumerate(answers, 1)
    ]
    key = f"\n( ) They differ in {counted(len(differing), 'cell')}." if differing else ""
    return board.beside(boards) + key
