"""Running one job on every puzzle of the input, and printing a report of each in order."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pencilworks.batch.workers import Workers
from pencilworks.cli import exits, inputs, options, terminal
from pencilworks.cli.progress import Progress
from pencilworks.formats import results
from pencilworks.formats.entry import Entry
from pencilworks.formats.reading import load_marks
from pencilworks.formats.record import state_record
from pencilworks.formats.sources import ENCODING, encoded_as
from pencilworks.formats.variants import honouring, setting_aside
from pencilworks.values.errors import BudgetError, InputError, InputWarning

Result = TypeVar("Result")
Amend = Callable[[Entry], Entry]

_FAILURE_FIELDS = ("status", "error")


@dataclass
class Batch:
    """The arguments of a command that reports on each puzzle of its input."""

    sources: options.Inputs
    genre: options.Genre = None
    timeout: options.Timeout = None
    as_json: options.Json = False

    def entries(self) -> Iterable[Entry | InputError]:
        return inputs.entries(self.sources, self.genre)

    def estimate(self) -> int | None:
        return inputs.estimate(self.sources)

    def workers(self) -> Workers:
        return Workers()


@dataclass
class ParallelBatch(Batch):
    jobs: options.Jobs = 1
    scheduler: options.Scheduler = None

    def workers(self) -> Workers:
        return Workers(self.jobs, self.scheduler)


class Task(NamedTuple, Generic[Result]):
    """What a command does with one puzzle. To run on workers, its functions must pickle."""

    job: Callable[[Entry], Result]
    fields: Callable[[Result], results.Fields]
    """What the result adds to the puzzle's record."""
    describe: Callable[[Entry, Result], str]
    """The result for a person. Its first line follows the puzzle's heading."""
    status: Callable[[Result], int] | None = None
    replaces: Sequence[str] = ()
    """Fields that this job can add. Old values of them are dropped, even if it adds none."""
    amend: Amend | None = None
    """Adds to each entry what the command line gave apart from INPUT."""
    variants: Sequence[str] | None = None
    """Those that join each entry's own. None if the job knows only the standard rules."""


class Report(NamedTuple):
    text: str
    status: int = exits.DONE
    error: str = ""
    warnings: Sequence[str] = ()


def of_puzzle(job: Callable[..., Result], entry: Entry) -> Result:
    """With `partial`, makes a task's job of one that needs only the puzzle and its variants."""
    return job(entry.puzzle, variants=entry.variants)


def adding_marks(kind: Literal["answer", "state"], source: str | None) -> Amend | None:
    """For `--answer FILE` and `--state FILE`."""
    return None if source is None else partial(_with_marks, kind, source, ENCODING.get())


def _with_marks(
    kind: Literal["answer", "state"], source: str, encoding: str | None, entry: Entry
) -> Entry:
    with encoded_as(encoding):  # This may run in a worker.
        marks: dict[str, Any] = {kind: load_marks(source, entry.puzzle, kind, entry.variants)}
    return replace(entry, **marks, attempt=False)


def report_each(task: Task[Any], batch: Batch) -> None:
    """The whole of a command that takes INPUT..., ending with its exit status."""
    job, lost = partial(report, task, batch.as_json), partial(_lost, batch.as_json)
    with batch.workers() as workers:
        status = print_all(workers.map(job, batch.entries(), lost), batch.as_json, batch.estimate)
    raise SystemExit(status)


def print_all(reports: Iterable[Report], as_data: bool, total: Callable[[], int | None]) -> int:
    """Print reports as they come, and return the status of the batch."""
    status, gap = exits.DONE, ""
    with Progress(total) as progress:
        for each in reports:
            for message in each.warnings:
                terminal.warn(message)
            if each.error:
                terminal.complain(each.error)
            if each.text:
                (terminal.emit if as_data else terminal.show)(gap + each.text)
                gap = "\n" if "\n" in each.text else ""
            status = exits.gravest(status, each.status)
            progress.advance()
    return status


def report(task: Task[Any], as_json: bool, entry: Entry | InputError) -> Report:
    """Run the job on one entry. A failure is a report too, so that the batch goes on."""
    if isinstance(entry, InputError):
        return failure(as_json, None, entry)
    try:
        with warnings.catch_warnings(record=True, action="always", category=InputWarning) as caught:
            added = task.variants
            entry = setting_aside(entry) if added is None else honouring(entry, added)
            entry = task.amend(entry) if task.amend else entry
            result = task.job(entry)
        if as_json:
            kept = carried(entry, task.replaces)
            text = results.line(results.record(entry.puzzle, task.fields(result), kept))
        else:
            text = f"{heading(entry)}: {task.describe(entry, result)}"
    except Exception as error:
        return failure(as_json, entry, error, task.replaces)
    raised = [str(warning.message) for warning in caught or ()]
    status = task.status(result) if task.status else exits.DONE
    return Report(text, status, warnings=inputs.warnings_of(entry, raised))


def failure(
    as_json: bool, entry: Entry | None, error: Exception, replaced: Sequence[str] = ()
) -> Report:
    status, message = exits.diagnose(error)
    fields = {"status": "timeout" if status == exits.OVER_BUDGET else "error", "error": message}
    if entry is None:
        return Report(results.line(fields) if as_json else "", status, message)
    kept = carried(entry, replaced)
    text = results.line(results.record(entry.puzzle, fields, kept)) if as_json else ""
    return Report(text, status, entry.placed(message), inputs.warnings_of(entry))


def heading(entry: Entry) -> str:
    """The genre, size and variants, then whatever names the puzzle."""
    puzzle = entry.puzzle
    author = puzzle.author and f"by {puzzle.author}"
    name = " ".join(filter(None, (puzzle.title, author))) or str(entry.fields.get("id", ""))
    kind = terminal.paint(f"{puzzle.kind.title} {puzzle.height}×{puzzle.width}", "bold")
    return ", ".join(filter(None, (kind, *sorted(entry.variants), terminal.one_line(name)[:200])))


def _lost(as_json: bool, entry: Entry | InputError, cause: str) -> Report:
    return failure(as_json, entry if isinstance(entry, Entry) else None, BudgetError(cause))


def carried(entry: Entry, replaced: Sequence[str] = ()) -> results.Fields:
    """The input's own fields, but for those that would contradict the new result."""
    fields = {**entry.fields}
    if (answer := entry.answer) is not None:
        fields["answer"] = list(entry.rows_of(answer))
    if entry.state is not None:
        fields |= state_record(entry.state)
    if "error" in fields and fields.get("status") in ("error", "timeout"):
        replaced = (*replaced, *_FAILURE_FIELDS)
    return {key: value for key, value in fields.items() if key not in replaced}
