"""`pencilworks count` and `pencilworks sample`."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from pencilworks.cli import exits, options, terminal
from pencilworks.cli.board import draw
from pencilworks.cli.parsing import Argument, Option
from pencilworks.cli.progress import Progress
from pencilworks.cli.reports import Batch, Task, heading, of_puzzle, report_each
from pencilworks.counting import count as counting
from pencilworks.counting import sample as sampling
from pencilworks.counting.count import DEFAULT_LIMIT, Count, digits
from pencilworks.engine.sweep.resources import parse_memory
from pencilworks.engine.sweep.upright import Upright
from pencilworks.formats.entry import Entry
from pencilworks.reasoning import records
from pencilworks.values.errors import InputError
from pencilworks.values.genre import find_genre
from pencilworks.values.puzzle import Puzzle

_SECONDS_A_LINE = 20
_OCCASIONAL_FIELDS = ("count", "at_least", "note", "variants", "totals", "means", "shares")


def count(
    sources: Annotated[
        list[str],
        Argument(
            "A genre's name, with --size; or links, files, or - for standard input.",
            "GENRE | INPUT...",
        ),
    ],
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
    cap = None if memory is None else parse_memory(memory)
    chosen = variants or []

    # From the second puzzle on, the batch may have a bar of its own.
    bars = iter([True])

    def count_of(board: str | Puzzle) -> Count:
        with _progress(next(bars, False)) as progress:
            return counting.count(
                board,
                size,
                variants=chosen,
                stats=stats,
                limit=limit,
                memory=cap,
                timeout=timeout,
                progress=progress,
            )

    if size is None:
        _refuse_bare_genre(sources[0])
        fields = partial(_count_fields, variants=chosen)
        task = Task(partial(of_puzzle, count_of), fields, _describe, _status, _OCCASIONAL_FIELDS)
        report_each(task, Batch(sources, genre, timeout, as_json))
        return
    if len(sources) > 1 or any(sign in sources[0] for sign in "/.") or sources[0] == "-":
        raise InputError("--size goes with one genre's name; a puzzle has its own size")
    board, found = Upright.blank(sources[0], size, chosen), count_of(sources[0])
    if as_json:
        fields_of_blank = _count_fields(found, sorted(board.variants))
        terminal.emit(records.line(records.record(board.puzzle, fields_of_blank)))
    else:
        entry = Entry(board.puzzle)
        terminal.show(f"{', '.join([heading(entry), *chosen])}: {_describe(entry, found)}")


def _refuse_bare_genre(source: str) -> None:
    kind = None
    with suppress(InputError, OSError):
        if source.replace("-", "").replace(" ", "").isalpha() and not Path(source).exists():
            kind = find_genre(source)
    if kind:
        raise InputError(f"a blank {kind.title} board needs a size, such as --size 8")


def _status(found: Count) -> int:
    return exits.DONE if found.exact else exits.OVER_BUDGET


def _count_fields(found: Count, variants: Sequence[str]) -> records.Fields:
    """A bound is never called `count`, so that no script can take it for one."""
    fields: records.Fields = {"variants": sorted(set(variants))} if variants else {}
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


def sample(
    genre: options.GenreArgument,
    size: options.Size,
    count: options.Count = 1,
    seed: options.Seed = 0,
    variants: options.Variants = None,
    memory: Annotated[str | None, Option("For the tables, such as 8G. Default: 2G.", "M")] = None,
    timeout: Annotated[float | None, Option("Give up on the tables after S seconds.", "S")] = None,
    as_json: options.Json = False,
) -> None:
    """Draw answers of a blank board, each with exactly equal chance.

    Examples:
      pencilworks sample tasquare --size 8 --seed 1
      pencilworks sample heteromino --size 6x9 --count 1000 --json
    """
    board = Upright.blank(genre, size, variants or ())
    with _progress() as progress:
        answers = sampling.sample(
            genre,
            size,
            count=count,
            seed=seed,
            variants=board.variants,
            memory=memory,
            timeout=timeout,
            progress=progress,
        )
    blank = records.record(
        board.puzzle, {"variants": sorted(board.variants)} if board.variants else {}
    )
    with Progress(lambda: count, "answers") as bar:
        for index, answer in enumerate(answers):
            if as_json:
                drawn = {"answer": list(answer), "seed": seed, "index": index}
                terminal.emit(records.line(blank | drawn))
            else:
                terminal.show(("\n" if index else "") + draw(board.puzzle, answer.rows))
            bar.advance()


@contextmanager
def _progress(with_bar: bool = True) -> Iterator[Callable[[float], None]]:
    """A bar if the sweep goes on for a while. Where there can be none, a line now and then."""
    done, last_line = 0, time.monotonic()
    with Progress(lambda: 100, "swept") as bar:

        def show(share: float) -> None:
            nonlocal done, last_line
            if with_bar and sys.stderr.isatty():
                steps = max(0, int(100 * share) - done)
                done += steps
                bar.advance(steps)
            elif time.monotonic() - last_line > _SECONDS_A_LINE:
                last_line = time.monotonic()
                terminal.note(f"swept {share:.0%}")

        yield show
