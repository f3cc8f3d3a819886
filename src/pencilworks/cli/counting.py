"""`pencilworks count`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from pencilworks.cli import exits, options, terminal
from pencilworks.cli.parsing import Option
from pencilworks.cli.reports import Batch, Task, heading, of_puzzle, report_each
from pencilworks.cli.sweeping import Boards, check_boards, sweep_progress
from pencilworks.counting import count as counting
from pencilworks.counting.count import DEFAULT_LIMIT, Count, digits
from pencilworks.engine.sweep.resources import parse_memory
from pencilworks.engine.sweep.upright import Upright
from pencilworks.formats import results
from pencilworks.formats.entry import Entry, unmarked
from pencilworks.formats.variants import honouring
from pencilworks.values.puzzle import Puzzle

_OCCASIONAL_FIELDS = ("count", "at_least", "note", "totals", "means", "shares")


def count(
    sources: Boards,
    size: options.OptionalSize = None,
    variants: options.Variants = None,
    stats: Annotated[bool, Option("Add exact means: shaded cells, shapes of each kind.")] = False,
    memory: Annotated[str | None, Option("Such as 4G. Default: 3/4 of what is free.", "M")] = None,
    limit: Annotated[
        int, Option("List at most N answers of a too-wide puzzle.", "N", min=1)
    ] = DEFAULT_LIMIT,
    genre: options.Genre = None,
    timeout: options.Timeout = None,
    as_json: options.Json = False,
) -> None:
    """Count exactly the answers of a blank board, or of a puzzle.

    A puzzle too wide to sweep has its answers listed instead. If the limit or the time runs out
    first, the result is "at least" so many, and the exit status is 3.

    Examples:
      pencilworks count tasquare --size 10 --stats
      pencilworks count heteromino --size 6x9 --variant twins
      pencilworks count 'https://puzz.link/p?tasquare/4/4/h5j.j1g2g'
    """
    check_boards(sources, size)
    cap = None if memory is None else parse_memory(memory)
    chosen = variants or []

    # From the second puzzle on, the batch may have a bar of its own.
    bars = iter([True])

    def count_of(board: str | Puzzle, variants: Iterable[str]) -> Count:
        with sweep_progress(next(bars, False)) as progress:
            return counting.count(
                board,
                size,
                variants=variants,
                stats=stats,
                limit=limit,
                memory=cap,
                timeout=timeout,
                progress=progress,
            )

    if size is None:
        job = partial(of_puzzle, count_of)
        task = Task(job, _count_fields, _describe, _status, _OCCASIONAL_FIELDS, unmarked, chosen)
        report_each(task, Batch(sources, genre, timeout, as_json))
        return
    board, found = Upright.blank(sources[0], size, chosen), count_of(sources[0], chosen)
    if as_json:
        kept = honouring(Entry(board.puzzle), board.variants).fields
        terminal.emit(results.line(results.record(board.puzzle, _count_fields(found), kept)))
    else:
        entry = Entry(board.puzzle)
        terminal.show(f"{', '.join([heading(entry), *chosen])}: {_describe(entry, found)}")


def _status(found: Count) -> int:
    return exits.DONE if found.exact else exits.OVER_BUDGET


def _count_fields(found: Count) -> results.Fields:
    """A bound is never called `count`, so that no script can take it for one."""
    fields: results.Fields = {}
    if found.exact:
        fields["count"] = digits(found.count)
    else:
        fields |= {"at_least": digits(found.count), "note": f"{found}: {found.note}"}
    fields |= {"exact": found.exact, "states": found.states, "ms": round(found.seconds * 1000, 3)}
    if found.totals:
        fields["totals"] = {name: digits(total) for name, total in found.totals.items()}
        fields["means"] = {name: float(x) for name, x in found.means.items()}
    if found.shares:
        fields["shares"] = {name: float(x) for name, x in found.shares.items()}
    return fields


def _describe(_: Entry, found: Count) -> str:
    text = f"{terminal.paint(str(found), 'bold')} answer{'' if found.count == 1 else 's'}"
    if not found.exact:
        return f"{text} ({found.note})"
    if not found.means:
        return text
    rows = [["", "mean", "share", "total"]]
    for name, mean in found.means.items():
        share = f"{float(found.shares[name]):.2%}" if name in found.shares else ""
        rows.append([name, f"{float(mean):.6g}", share, digits(found.totals[name])])
    if not found.shares:
        rows = [[name, mean, total] for name, mean, _share, total in rows]
    return f"{text}\n{terminal.table(rows)}"
