"""`pencilworks ladder`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pencilworks.cli import board, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import ParallelBatch, Task, of_puzzle, report_each
from pencilworks.formats import results
from pencilworks.formats.entry import Entry
from pencilworks.formats.record import state_record
from pencilworks.reasoning.ladder import Fixpoint, Search, climb, search
from pencilworks.values import budget
from pencilworks.values.genre import PROBE_TEXT
from pencilworks.values.puzzle import Puzzle


@dataclass(frozen=True)
class _Rung:
    name: str
    fixpoint: Fixpoint
    search: Search | None


@dataclass(frozen=True)
class _Climb:
    rungs: Sequence[_Rung]
    top: Fixpoint


def ladder(
    batch: ParallelBatch,
    up_to: options.UpTo = None,
    without: options.Without = None,
    branch_points: Annotated[
        bool, Option("Count the branch points of a plain search at each rung.", flag="--search")
    ] = False,
    cap: Annotated[int, Option("Stop a search after N branch points.", "N", min=1)] = 200_000,
    variants: options.Variants = None,
) -> None:
    """Show how much each rung of inference settles, and which rung wrote each cell.

    Examples:
      pencilworks ladder 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g' --search
      pencilworks ladder puzzle.txt --without probe --json
    """
    job = partial(_climb, up_to, without or (), cap if branch_points else None, batch.timeout)
    added = ("rungs", "written", "state", "walls", "joins", "solved", "contradiction")
    task = Task(
        partial(of_puzzle, job), _fields, _describe, replaces=added, variants=variants or ()
    )
    report_each(task, batch)


def _climb(
    up_to: str | None,
    without: Sequence[str],
    cap: int | None,
    timeout: float | None,
    puzzle: Puzzle,
    variants: frozenset[str],
) -> _Climb:
    names = puzzle.kind.ladder
    climbed = partial(climb, puzzle, without=without, variants=variants)
    searched = partial(search, puzzle, without=without, variants=variants)
    with budget.limit(timeout):
        top = climbed(up_to=up_to)
        rungs = [
            _Rung(name, climbed(up_to=name), searched(up_to=name, cap=cap) if cap else None)
            for name in names[: names.index(up_to or names[-1]) + 1]
            if name not in without
        ]
    return _Climb(rungs, top)


def _fields(found: _Climb) -> results.Fields:
    top = found.top
    wrote = Counter(top.written.values())
    rungs = []
    for rung in found.rungs:
        fields = {"rung": rung.name, "share": rung.fixpoint.share, "wrote": wrote[rung.name]}
        if rung.search:
            fields |= {"branch_points": rung.search.branch_points, "capped": rung.search.capped}
        rungs.append(fields)
    return {
        "rungs": rungs,
        "written": [[*cell, rung] for cell, rung in sorted(top.written.items())],
        **state_record(top.state),
        "solved": top.solved,
        "contradiction": top.contradiction,
    }


def _describe(entry: Entry, found: _Climb) -> str:
    puzzle, top = entry.puzzle, found.top
    numbers = {name: str(number) for number, name in enumerate(puzzle.kind.ladder, 1)}
    writers = {cell: numbers[rung] for cell, rung in top.written.items()}
    boards = [
        f"Where it ends\n{board.draw(puzzle, top.state)}",
        f"The rung that wrote each cell\n{board.draw(puzzle, labels=writers)}",
    ]
    key = [
        terminal.wrapped(puzzle.kind.rungs.get(name, PROBE_TEXT), f"{number} {name:8}")
        for name, number in numbers.items()
    ]
    return "\n".join([_verdict(found), _table(found, numbers), "", board.beside(boards), *key])


def _verdict(found: _Climb) -> str:
    if found.top.contradiction:
        return terminal.paint("a contradiction, so no answer", "bold", "red")
    if not found.top.solved:
        return terminal.paint(f"stalls with {found.top.share:.1%} settled", "bold", "yellow")
    first = next((rung.name for rung in found.rungs if rung.fixpoint.solved), "the rules alone")
    return terminal.paint(f"finished by {first}", "bold", "green")


def _table(found: _Climb, numbers: dict[str, str]) -> str:
    wrote = Counter(found.top.written.values())
    searched = any(rung.search for rung in found.rungs)
    rows = [["rung", "settled up to it", "wrote in the whole climb", *["branch points"] * searched]]
    for rung in found.rungs:
        row = [f"{numbers[rung.name]} {rung.name}", f"{rung.fixpoint.share:.1%}"]
        row.append(str(wrote[rung.name]))
        if rung.search:
            row.append(f"{'at least ' * rung.search.capped}{rung.search.branch_points:,}")
        rows.append(row)
    return terminal.table(rows)
