"""`pencilworks grade`."""

from functools import partial

from pencilworks.cli import terminal
from pencilworks.cli.reports import ParallelBatch, Task, of_puzzle, report_each
from pencilworks.formats.entry import Entry
from pencilworks.reasoning import grade as grading
from pencilworks.reasoning import records
from pencilworks.reasoning.grade import Grade


def grade(batch: ParallelBatch) -> None:
    """Rate a puzzle easy, medium, hard or expert, with a score and the hardest rung it needs.

    Only a puzzle with exactly one answer has a grade.

    Examples:
      pencilworks grade 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks grade links.txt --json --jobs 4
    """
    grader = partial(of_puzzle, partial(grading.grade, timeout=batch.timeout))
    task = Task(
        grader, records.grade_fields, _describe_grade, replaces=("difficulty", "score", "rung")
    )
    report_each(task, batch)


def _describe_grade(_: Entry, found: Grade) -> str:
    return f"{terminal.paint(found.difficulty, 'bold')} (score {found.score:g}, rung {found.rung})"
