"""`pencilworks soak`."""

import json
from functools import partial
from typing import Annotated

from pencilworks.batch.workers import Workers
from pencilworks.cli import exits, options, terminal
from pencilworks.cli.parsing import Argument, Option
from pencilworks.cli.progress import Progress
from pencilworks.formats.record import puzzle_record
from pencilworks.studies import soak as job
from pencilworks.values.genre import all_genres, find_genre

_BOARDS_AT_ONCE = 50
_MOST_DISAGREEMENTS = 20


def soak(
    genres: Annotated[
        list[str] | None, Argument("Every genre if none is named.", "[GENRE]...")
    ] = None,
    count: Annotated[int, Option("How many boards in all.", "N", min=1)] = 1000,
    seed: options.Seed = 0,
    cells: Annotated[int | None, Option("The most cells on a board.", "N", min=1, max=400)] = None,
    timeout: options.Timeout = job.Series.timeout,
    jobs: options.Jobs = 1,
    scheduler: options.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Compare the kernel's answers with those of the SAT engine and brute force.

    Boards are random, under every variant. One in eight is from 7x7 to 12x12, if --cells allows.
    A disagreement is shrunk to a small board and printed, and the exit status is 1.

    Examples:
      pencilworks soak --count 200
      pencilworks soak tasquare --count 100000 --seed 7 --jobs 0
    """
    kinds = dict.fromkeys(map(find_genre, genres) if genres else all_genres())
    series = job.Series(
        tuple(kind.name for kind in kinds), seed, cells, timeout or job.Series.timeout
    )
    starts = range(0, count, _BOARDS_AT_ONCE)
    shares = (range(start, min(start + _BOARDS_AT_ONCE, count)) for start in starts)
    total = job.Tally()
    with Workers(jobs, scheduler) as workers, Progress(count, "boards") as bar:
        for tally in workers.map(partial(job.soak, series), shares):
            total.counts += tally.counts
            total.disagreements += tally.disagreements
            bar.advance(sum(tally.counts[genre, "boards"] for genre in series.genres))
            for each in tally.disagreements:
                _print_disagreement(each, as_json)
            if len(total.disagreements) >= _MOST_DISAGREEMENTS:
                terminal.warn(f"stopped after {len(total.disagreements)} disagreements")
                break
    _print_totals(series, total, as_json)
    if total.disagreements:
        raise SystemExit(exits.REJECTED)
    if any(total.counts[genre, "timeout"] for genre in series.genres):
        raise SystemExit(exits.OVER_BUDGET)


def _print_disagreement(disagreement: job.Disagreement, as_json: bool) -> None:
    puzzle, variants = disagreement.shrunk
    if as_json:
        added = {
            "variants": sorted(variants),
            "disagreement": disagreement.text,
            "index": disagreement.index,
            "shrunk_from": disagreement.found[0].link,
        }
        terminal.emit(json.dumps(puzzle_record(puzzle) | added))
        return
    flags = "".join(f" --variant {name}" for name in sorted(variants))
    terminal.show(f"Board {disagreement.index}, shrunk: {disagreement.text}")
    terminal.show(f"  pencilworks solve '{puzzle.link}'{flags}")


def _print_totals(series: job.Series, total: job.Tally, as_json: bool) -> None:
    columns = ("genre", "boards", *job.OUTCOMES, "brute", "sat", "large")
    rows = [(genre, *(total.counts[genre, x] for x in columns[1:])) for genre in series.genres]
    if not as_json:
        terminal.show(terminal.table([columns, *rows]))
        return
    for row in rows:
        terminal.emit(json.dumps(dict(zip(columns, row, strict=True))))
