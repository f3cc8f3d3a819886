"""`pencilworks grade`."""

from functools import partial

from pencilworks.cli import options, terminal
from pencilworks.cli.reports import ParallelBatch, Task, of_puzzle, report_each
from pencilworks.formats.entry import Entry
from pencilworks.reasoning import grade as grading
from pencilworks.reasoning import records
from pencilworks.reasoning.grade import Grade
from pencilworks.values.phrases import counted


def grade(batch: ParallelBatch, variants: options.Variants = None) -> None:
    """Rate a puzzle easy, medium, hard or expert, with a score and the techniques it needs.

    Only a puzzle with exactly one answer has a grade. Under a variant, only the techniques that
    hold there are used.

    Examples:
      pencilworks grade 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
      pencilworks grade links.txt --json --jobs 4
    """
    grader = partial(of_puzzle, partial(grading.grade, timeout=batch.timeout))
    task = Task(
        grader,
        records.grade_fields,
        _describe_grade,
        replaces=records.GRADE_FIELDS,
        variants=variants or (),
    )
    report_each(task, batch)


def _describe_grade(_: Entry, found: Grade) -> str:
    name = terminal.paint(found.difficulty, "bold")
    verdict = f"{name} (score {found.score:g}, rung {found.rung})"
    if found.hardest is None:
        return verdict
    manner = "with no assumption" if found.direct else "not all of them direct"
    used = ", ".join(f"{name} {count}" for name, count in found.techniques.items())
    told = sum(found.techniques.values())
    steps = f"{counted(told, 'step')}, {manner}; the hardest is step {found.hardest + 1}"
    return "\n".join([verdict, terminal.wrapped(steps, "  "), terminal.wrapped(used, "  ")])
