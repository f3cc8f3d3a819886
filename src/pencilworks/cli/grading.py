"""`pencilworks grade`."""

from functools import partial

from pencilworks.cli import options, terminal
from pencilworks.cli.reports import Task, of_puzzle, report_each
from pencilworks.formats.entry import Entry
from pencilworks.reasoning import grade as grading
from pencilworks.reasoning import records
from pencilworks.reasoning.grade import Grade


def grade(
    sources: options.Inputs,
    genre: options.Genre = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
) -> None:
    """Rate a puzzle easy, medium, hard or expert, with a score and the hardest rung it needs.

    Only a puzzle with exactly one answer has a grade.

    Examples:
      pencilworks grade 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks grade links.txt --json --jobs 4
    """
    grader = partial(of_puzzle, partial(grading.grade, timeout=timeout))
    task = Task(
        grader, records.grade_fields, _describe_grade, replaces=("difficulty", "score", "rung")
    )
    report_each(task, sources, genre, as_json, jobs, scheduler)


def _describe_grade(_: Entry, found: Grade) -> str:
    return f"{terminal.paint(found.difficulty, 'bold')} (score {found.score:g}, rung {found.rung})"
