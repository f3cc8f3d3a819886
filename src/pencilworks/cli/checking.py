"""`pencilworks check`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from pencilworks.cli import board, exits, options, reports, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import Batch, Report, Task, adding_marks
from pencilworks.formats import results
from pencilworks.formats.entry import Entry, MarksError
from pencilworks.solving import check as job
from pencilworks.solving.check import Verdict
from pencilworks.solving.records import verdict_fields
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.phrases import counted
from pencilworks.values.violation import Violation

_MALFORMED = "malformed"
_ALL, _UNGRADED = "all", "ungraded"
_MOST_LISTED = 20


def check(
    batch: Batch,
    answer: Annotated[
        str | None, Option("The answer, where INPUT does not hold it.", "FILE")
    ] = None,
    score_only: Annotated[
        bool, Option("Print only the score, by genre and difficulty.", flag="--score")
    ] = False,
    variants: options.Variants = None,
) -> None:
    """Check answers against the rules, naming each broken rule and its cells.

    The answer comes from a record's `answer`, a file with an answer in it, or --answer. Several
    answers end with their score by genre and difficulty. A record whose `answer` does not fit its
    board counts as wrong. The exit status is 1 if any answer is wrong.

    Examples:
      pencilworks check puzzle.txt --answer answer.txt
      pencilworks check attempts.jsonl --score
    """
    task = Task(
        partial(_judge, batch.timeout),
        verdict_fields,
        _describe,
        _status,
        replaces=("valid", "violations"),
        amend=adding_marks("answer", answer),
        variants=variants or (),
    )
    score = _Score()
    judged: Iterable[Report] = _judged(task, batch.as_json, batch.entries(), score)
    if score_only:
        judged = (each._replace(text="") for each in judged)
    status = reports.print_all(judged, batch.as_json, batch.estimate)
    if score_only and batch.as_json:
        for row in score.rows():
            terminal.emit(results.line(row))
    elif score_only:
        terminal.show(score.table())
    elif score.attempts[_ALL, _ALL] > 1:
        (terminal.note if batch.as_json else terminal.show)(f"\n{score.table()}")
    raise SystemExit(status)


class _Score:
    """Attempts and right answers, by genre and difficulty and in total."""

    def __init__(self) -> None:
        self.attempts: Counter[tuple[str, str]] = Counter()
        self.right: Counter[tuple[str, str]] = Counter()

    def add(self, entry: Entry, right: bool) -> None:
        genre, given = entry.puzzle.genre, entry.fields.get("difficulty")
        difficulty = given if isinstance(given, str) and given not in ("", _ALL) else _UNGRADED
        for key in ((genre, difficulty), (genre, _ALL), (_ALL, _ALL)):
            self.attempts[key] += 1
            self.right[key] += right

    def rows(self) -> Iterator[results.Fields]:
        from pencilworks.reasoning.grade import DIFFICULTIES

        ranks = {name: rank for rank, name in enumerate(DIFFICULTIES)} | {_ALL: 99}
        for key in sorted(self.attempts, key=lambda k: (k[0] == _ALL, k[0], ranks.get(k[1], 9), k)):
            right, attempts = self.right[key], self.attempts[key]
            counts = {"right": right, "attempts": attempts, "share": right / attempts}
            yield {"genre": key[0], "difficulty": key[1], **counts}

    def table(self) -> str:
        body = [
            [
                row["genre"],
                terminal.one_line(row["difficulty"])[:20],
                f"{row['right']:,}",
                f"{row['attempts']:,}",
                f"{row['share']:.1%}",
            ]
            for row in self.rows()
        ]
        return terminal.table([["genre", "difficulty", "right", "of", "score"], *body], left=2)


def _judged(
    task: Task[Verdict], as_json: bool, entries: Iterable[Entry | InputError], score: _Score
) -> Iterator[Report]:
    for entry in entries:
        judge = task
        if isinstance(entry, MarksError):
            if not task.amend:
                judge = task._replace(job=partial(_malformed, entry.cause))
            entry = entry.entry
        report = reports.report(judge, as_json, entry)
        if isinstance(entry, Entry):
            # A record with no answer at all is an error, but leaving it out would lift the score.
            score.add(entry, right=report.status == exits.DONE)
        yield report


def _judge(timeout: float | None, entry: Entry) -> Verdict:
    if entry.marks is None:
        raise InputError("there is no answer to check; add one, or pass --answer FILE")
    with budget.limit(timeout):
        return job.check(entry.puzzle, entry.marks, variants=entry.variants)


def _malformed(cause: str, _: Entry) -> Verdict:
    return Verdict(False, (Violation(_MALFORMED, (), f"The answer cannot be read: {cause}."),))


def _status(verdict: Verdict) -> int:
    return exits.DONE if verdict.valid else exits.REJECTED


def _describe(entry: Entry, verdict: Verdict) -> str:
    if verdict.valid:
        return terminal.paint("the answer is right", "bold", "green")
    violations = verdict.violations
    lines = [terminal.paint(f"wrong, with {counted(len(violations), 'violation')}", "bold", "red")]
    if entry.marks is not None:
        flagged = [cell for each in violations for cell in each.cells]
        lines.append(board.draw(entry.puzzle, entry.marks, flagged=flagged))
    for each in violations[:_MOST_LISTED]:
        lead = terminal.paint(each.code, "red") + "  "
        lines.append(terminal.wrapped(terminal.one_line(each.message), lead))
    if len(violations) > _MOST_LISTED:
        lines.append(f"and {len(violations) - _MOST_LISTED:,} more, which --json lists")
    return "\n".join(lines)
