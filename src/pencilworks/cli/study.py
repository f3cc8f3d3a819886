"""`pencilworks study`."""

import json
import re
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

from pencilworks.batch.workers import Workers
from pencilworks.cli import exits, inputs, options, terminal
from pencilworks.cli.parsing import Argument, Option
from pencilworks.cli.progress import Progress
from pencilworks.studies import catalogue, running
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.grid import parse_size


def study(
    names: Annotated[
        list[str] | None, Argument("GENRE/STUDY, a genre, a study's own name, or all.", "[NAME...]")
    ] = None,
    out: Annotated[Path | None, Option("Where results and index.html go.", "DIR")] = None,
    quick: Annotated[bool, Option("Use small sizes and samples.")] = False,
    seed: options.Seed = 0,
    sizes: Annotated[
        list[str] | None,
        Option("Use this size, not the study's own. May be repeated.", "S", flag="--size"),
    ] = None,
    settings: Annotated[
        list[str] | None,
        Option(
            "Set boards, samples, cap, lifted or work. May be repeated.", "NAME=N", flag="--set"
        ),
    ] = None,
    bank: Annotated[
        str | None, Option("Measure these puzzles too, beside a fair sample.", "FILE")
    ] = None,
    force: Annotated[
        bool, Option("Run again what is done, and replace files that no study wrote.")
    ] = False,
    timeout: options.RunTimeout = None,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Run experiments on the genres. With no arguments, list them.

    Each study writes DIR/GENRE/STUDY.json, its tables as CSV and its pictures as SVG, and
    DIR/index.html reports on them all. A study that DIR already holds with the same parameters,
    seed and puzzles is skipped; with others, it is replaced. A file that no study wrote is
    replaced only with --force.

    Examples:
      pencilworks study
      pencilworks study all --quick --out results
      pencilworks study tasquare/yield --size 7 --set samples=500 --out results
    """
    chosen = catalogue.select(names or ["all"])
    if out is None:
        if names or sizes or settings or bank is not None:
            raise InputError("give --out DIR to run studies, or no arguments to list them")
        _list(chosen, quick, as_json)
        return
    request = running.Request(
        quick=quick,
        seed=seed,
        sizes=[parse_size(size) for size in sizes or ()],
        settings=dict(map(_setting, settings or ())),
        own=[] if bank is None else [each.puzzle for each in inputs.sound_entries([bank], None)],
        own_file=bank or "",
        force=force,
    )
    with budget.limit(timeout), Workers(jobs, scheduler) as workers:
        outcomes = running.run(chosen, out, request, workers, _watched)
        status = _follow(outcomes, len(chosen), as_json)
    terminal.note(f"The report is {terminal.one_line(str(out / running.REPORT))}")
    raise SystemExit(status)


def _setting(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"([a-z]+)=([0-9]{1,18})", text.strip())
    if not found:
        raise InputError(
            f"--set takes a name and a whole number, as samples=500, not {text[:40]!r}"
        )
    return found[1], int(found[2])


def _list(chosen: Sequence[catalogue.Listed], quick: bool, as_json: bool) -> None:
    width = max(len(each.name) for each in chosen) + 2
    for each in chosen:
        if as_json:
            fields = {"study": each.name, "question": each.study.question}
            terminal.emit(json.dumps(fields | {"parameters": each.parameters(quick)}))
        else:
            lead = each.name + "*" * each.study.on_bank
            terminal.show(terminal.wrapped(each.study.question, lead.ljust(width)))
    if not as_json:
        terminal.show("\n* Takes --bank FILE. Run some with `pencilworks study NAME... --out DIR`.")


def _watched(name: str, outcomes: Iterator[Any], total: int) -> Iterable[Any]:
    with Progress(lambda: total, f"in this part of {name}") as bar:
        for outcome in outcomes:
            yield outcome
            bar.advance()


def _follow(outcomes: Generator[running.Outcome, None, None], total: int, as_json: bool) -> int:
    status, started = exits.DONE, time.monotonic()
    with closing(outcomes):
        for number, (name, state, record, error) in enumerate(outcomes, 1):
            seconds, started = time.monotonic() - started, time.monotonic()
            if error:
                status = exits.gravest(status, exits.diagnose(error)[0])
                terminal.complain(f"{name}: {error}")
            else:
                how = "already done" if state == "skipped" else f"{seconds:.1f} s"
                terminal.note(f"[{number}/{total}] {name}: {how}")
            if as_json:
                fields = record.json() if record else {"error": str(error)}
                terminal.emit(json.dumps({"study": name, "status": state} | fields))
            elif record:
                terminal.show(terminal.wrapped(f"{name}: {record.results.summary}"))
    return status
