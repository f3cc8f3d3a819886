"""Proving a set of puzzles again, with the SAT engine and none of the kernel."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pencilworks.batch.twins import Twin, Twins
from pencilworks.batch.workers import Workers
from pencilworks.crosscheck import sat
from pencilworks.formats.entry import Entry, MarksError
from pencilworks.formats.variants import honouring
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.grid import cell_name
from pencilworks.values.puzzle import fingerprint


@dataclass(frozen=True)
class Finding:
    entry: Entry | None
    """None where the input could not be read."""
    problems: tuple[str, ...] = ()
    error: Exception | None = None
    """What kept it from being judged."""
    mark: bytes = b""
    answer: tuple[str, ...] = ()
    """The second engine's, if it found just one."""
    twin: Twin[str] | None = None
    """An earlier puzzle with nearly this answer. That is worth a warning, but is no fault."""


def verify(
    entries: Iterable[Entry | InputError],
    workers: Workers,
    timeout: float | None = None,
    variants: Iterable[str] = (),
) -> Iterator[Finding]:
    """A finding for each entry: is it unique, is its answer that one, and is it new?

    Each is judged under its own variants and these.
    """
    first_seen: dict[bytes, str] = {}
    twins = Twins[str]()
    findings = workers.map(partial(_examine, timeout, tuple(variants)), entries, _lost)
    for number, finding in enumerate(findings, 1):
        if finding.mark in first_seen:
            repeat = f"it repeats {first_seen[finding.mark]}, up to rotation and reflection"
            finding = replace(finding, problems=(*finding.problems, repeat))
        elif finding.entry and finding.mark:
            place = first_seen[finding.mark] = finding.entry.place or f"puzzle {number}"
            if finding.answer:
                puzzle = finding.entry.puzzle
                finding = replace(finding, twin=twins.first(puzzle, finding.answer))
                twins.add(puzzle, finding.answer, place)
        yield finding


def _examine(
    timeout: float | None, variants: tuple[str, ...], entry: Entry | InputError
) -> Finding:
    problems = []
    if isinstance(entry, MarksError):
        problems.append(f"its answer cannot be read: {entry.cause}")
        entry = entry.entry
    if isinstance(entry, InputError):
        return Finding(None, error=entry)
    mark = fingerprint(entry.puzzle)
    try:
        entry = honouring(entry, variants)
        # One board under two sets of rules is two puzzles.
        mark += ",".join(sorted(entry.variants)).encode()
        with budget.limit(timeout):
            answers = sat.answers(entry.puzzle, entry.variants, 2)
    except (BudgetError, InputError) as error:
        return Finding(entry, tuple(problems), error, mark)
    if len(answers) != 1:
        problems.append("it has more than one answer" if answers else "it has no answer")
    elif entry.answer and (given := entry.rows_of(entry.answer)) != answers[0]:
        cells = entry.puzzle.size.cells
        first = next((r, c) for r, c in cells if given[r][c] != answers[0][r][c])
        problems.append(f"its answer is wrong, first at {cell_name(first)}")
    return Finding(entry, tuple(problems), None, mark, answers[0] if len(answers) == 1 else ())


def _lost(entry: Entry | InputError, cause: str) -> Finding:
    return Finding(entry if isinstance(entry, Entry) else None, error=BudgetError(cause))
