"""Running studies into a directory, and skipping those that it already holds."""

from __future__ import annotations

import shlex
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pencilworks.batch.workers import Workers
from pencilworks.compose.order import Draft
from pencilworks.formats import files
from pencilworks.studies import records, report, shelves
from pencilworks.studies.catalogue import Listed, every_study
from pencilworks.studies.lab import Lab, Watch
from pencilworks.studies.ownership import refuse_foreign
from pencilworks.studies.records import Record, Setup
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError, warn
from pencilworks.values.grid import Grid
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.version import VERSION

REPORT = "index.html"
MOST = {"boards": 100_000, "samples": 1_000_000}
"""Every outcome of a sample is held in memory."""
_MOST_OF_ANY = 10**12


@dataclass(frozen=True, kw_only=True)
class Request:
    """What the user changes in every study of a run."""

    quick: bool = False
    seed: int = 0
    sizes: Sequence[Grid] = ()
    settings: Mapping[str, int] = field(default_factory=dict)
    own: Sequence[Puzzle] = ()
    own_file: str = ""
    force: bool = False


class Outcome(NamedTuple):
    name: str
    status: Literal["done", "skipped", "error"]
    record: Record | None = None
    error: InputError | BudgetError | None = None


def run(
    chosen: Sequence[Listed],
    directory: Path,
    request: Request,
    workers: Workers,
    watch: Watch,
) -> Generator[Outcome, None, None]:
    """Each study in turn. One that fails stops no other, and the report is written at any end."""
    _check_settings(chosen, request.settings)
    for each in () if request.force else chosen:
        records.check_place(directory, each.name)
    with files.naming_failures(directory):
        directory.mkdir(parents=True, exist_ok=True)
    # This finds a newer format, another's page or a read-only directory before any work.
    _write_report(directory, request.force)
    own, made = _own_boards(chosen, request, workers), dict[Any, list[Draft]]()
    try:
        for each in chosen:
            parameters = each.parameters(request.quick, request.sizes, request.settings)
            mine = [x for x in own if each.study.on_bank and x.puzzle.genre == each.kind.name]
            lab = Lab(each.kind, each.name, parameters, request.seed, mine, workers, watch, made)
            try:
                yield _run_one(each, lab, directory, request)
            except (InputError, BudgetError) as error:
                budget.check()
                yield Outcome(each.name, "error", error=error)
    finally:
        _write_report(directory, request.force)


def _run_one(listed: Listed, lab: Lab, directory: Path, request: Request) -> Outcome:
    study, bank = listed.study, None
    if study.on_bank:
        own = {"puzzles": len(lab.own), "sha256": shelves.digest(lab.own)} if lab.own else None
        bank = {**listed.digests(), "own": own}
    setup = Setup(listed.name, VERSION, lab.seed, dict(lab.parameters), bank)
    stored = records.read(directory, listed.name)
    same = stored and (stored.setup, stored.method) == (setup, study.method)
    if stored and same and stored.is_whole(directory) and not request.force:
        return Outcome(listed.name, "skipped", stored)
    command = shlex.join(map(str, _command(lab, request)))
    record = Record(setup, study.question, study.method, command, study.run(lab))
    records.write(directory, record, force=request.force)
    return Outcome(listed.name, "done", record)


def _command(lab: Lab, request: Request) -> Iterator[object]:
    """The words that run this study again."""
    yield from ["pencilworks", "study", lab.name]
    yield from ["--quick"] if request.quick else []
    yield from ["--seed", request.seed] if request.seed else []
    for size in request.sizes:
        yield from ["--size", size]
    for name, value in request.settings.items():
        yield from ["--set", f"{name}={value}"] if name in lab.parameters else []
    yield from ["--bank", request.own_file] if lab.own else []
    yield from ["--out", "results"]


def _check_settings(chosen: Sequence[Listed], settings: Mapping[str, int]) -> None:
    known = sorted({name for each in chosen for name in each.study.choices} - {"sizes"})
    for name, value in settings.items():
        if name not in known:
            have = f"they have: {', '.join(known)}" if known else "they have only sizes"
            raise InputError(f"none of these studies has a number {name[:40]!r} to set; {have}")
        most = MOST.get(name, _MOST_OF_ANY)
        if not 1 <= value <= most:
            raise InputError(f"{name} is from 1 to {most:,}, not {value}")


def _own_boards(chosen: Sequence[Listed], request: Request, workers: Workers) -> list[Draft]:
    """The user's puzzles that these studies can use, each with its one answer."""
    if not request.own:
        return []
    genres = {each.kind.name for each in chosen if each.study.on_bank}
    if not genres:
        raise InputError("none of these studies looks at puzzles, so they take no bank")
    fitting = [
        puzzle
        for puzzle in request.own
        if puzzle.genre in genres and (not request.sizes or puzzle.size in request.sizes)
    ]
    boards = [board for board in workers.map(shelves.proved, fitting) if board]
    if not boards:
        sized = f" at {' or '.join(map(str, request.sizes))}" if request.sizes else ""
        wanted = " or ".join(sorted(genres))
        raise InputError(f"{request.own_file} holds no {wanted} puzzle{sized} with one answer")
    for left_out, why in (
        (len(request.own) - len(fitting), "of another genre or size"),
        (len(fitting) - len(boards), "with no answer or several"),
    ):
        if left_out:
            message = (
                f"{request.own_file}: left out {left_out} of {len(request.own)} puzzles, {why}"
            )
            warn(message)
    return boards


def stored_studies(directory: Path) -> list[Record]:
    """Every whole study in a directory, whichever run wrote it."""
    stored = (records.read(directory, each.name) for each in every_study())
    return [record for record in stored if record and record.is_whole(directory)]


def _write_report(directory: Path, force: bool) -> None:
    if not force:
        refuse_foreign([directory / REPORT])
    files.write(directory / REPORT, report.page(directory, stored_studies(directory)))
