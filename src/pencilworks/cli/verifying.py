"""`pencilworks verify`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from pencilworks.batch import verification
from pencilworks.batch.verification import Finding
from pencilworks.cli import exits, inputs, options, reports, terminal
from pencilworks.cli.reports import ParallelBatch, Report
from pencilworks.formats import results
from pencilworks.values.phrases import counted


@dataclass
class _Tally:
    statuses: Counter[int] = field(default_factory=Counter)
    twins: int = 0


def verify(batch: ParallelBatch, variants: options.Variants = None) -> None:
    """Prove a set of puzzles again with the SAT engine.

    Each must have one answer, which is the recorded one if it has any, and none may repeat another
    up to rotation and reflection. Otherwise the line is named and the exit status is 1. A
    puzzle whose answer is nearly an earlier one's gets a warning. A record's `variants` are its
    rules.

    Examples:
      pencilworks verify puzzles.jsonl
      pencilworks verify train.jsonl test.jsonl --jobs 4
    """
    tally = _Tally()
    with batch.workers() as workers:
        findings = verification.verify(batch.entries(), workers, batch.timeout, variants or ())
        reported = _reports(findings, batch.as_json, tally)
        status = reports.print_all(reported, batch.as_json, batch.estimate)
    if not batch.as_json and (summary := _summary(tally)):
        terminal.show(summary)
    raise SystemExit(status)


def _reports(findings: Iterable[Finding], as_json: bool, tally: _Tally) -> Iterator[Report]:
    for number, finding in enumerate(findings, 1):
        report = _report(finding, number, as_json)
        tally.statuses[report.status] += 1
        tally.twins += bool(finding.twin)
        yield report


def _report(finding: Finding, number: int, as_json: bool) -> Report:
    entry, problems = finding.entry, finding.problems
    if entry is None or (finding.error and not problems):
        assert finding.error
        return reports.failure(as_json, entry, finding.error)
    place, twin = entry.place or f"puzzle {number}", finding.twin
    named = f"{place}: {'; '.join(problems)}" if problems else ""
    status, warnings = exits.REJECTED if problems else exits.DONE, inputs.warnings_of(entry)
    if twin:
        warnings.append(f"{place}: it has {twin.likeness()}, up to rotation and reflection")
    if not as_json:
        return Report(terminal.one_line(named), status, warnings=warnings)
    fields = {"verified": not problems, "problems": list(problems), "twin": twin and twin.name}
    line = results.line(results.record(entry.puzzle, fields, reports.carried(entry)))
    return Report(line, status, named, warnings)


def _summary(counts: _Tally) -> str:
    tally = counts.statuses
    passed, failed = tally[exits.DONE], tally[exits.REJECTED]
    puzzles = counted(tally.total(), "puzzle")
    if passed == tally.total() and counts.twins:
        twins = counted(counts.twins, "twin")
        return terminal.paint(f"Verified {puzzles}: unique and right, but with {twins}.", "yellow")
    if passed == tally.total():
        return terminal.paint(f"Verified {puzzles}: unique, right and distinct.", "green")
    if not passed and not failed:
        return ""
    unjudged = tally.total() - passed - failed
    rest = f", {unjudged:,} not judged" if unjudged else ""
    return terminal.paint(f"Not verified: of {puzzles}, {failed:,} failed{rest}.", "red")
