"""Time the kernel beside the SAT engine, the recorded peers, and any outside solver.

    python -m benchmarks.solving [--outside 'COMMAND {link}']

Times are CPU time from the parsed puzzle to its verdict, uniqueness proved, on one thread.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.formats.reading import load
from pencilworks.solving.solve import solve
from pencilworks.values.puzzle import Puzzle

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "puzzles.jsonl"

MEDIAN_TARGETS = {"choco-banana": 30, "heteromino": 10, "tasquare": 10, "norinori": 5}
TOTAL_TARGET = 20
BANK_GENRE = "heteromino"
"""The corpus has too few of these, so the bank's are timed as well."""

_COMMAND = (sys.executable, "-c", "from pencilworks.cli import main; main()")
# A child's peak memory starts at its parent's, so a small process launches the one measured.
_PEAK_MEMORY = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


@dataclass(frozen=True)
class Timing:
    """One puzzle's times in ms. `peer` is the faster of its recorded times."""

    name: str
    puzzle: Puzzle
    kernel: float
    sat: float
    peer: float | None = None
    outside: float | None = None


def engine_ms(puzzle: Puzzle, engine: str, repeats: int, expected: dict) -> float:
    """The best of several runs. A time counts only if the verdict is the recorded one."""
    times = []
    for _ in range(repeats):
        started = time.process_time()
        solution = solve(puzzle, engine=engine, conflict=False)
        times.append((time.process_time() - started) * 1000)
    answer = list(solution.answers[0]) if solution.status == "unique" else None
    if (solution.status, answer) != (expected["status"], expected.get("answer")):
        raise SystemExit(f"the {engine} engine is wrong on {puzzle.link}")
    return min(times)


def process_ms(command: Sequence[str], timeout: float) -> tuple[float, float] | None:
    """The CPU and wall time of a whole process; None if it fails or runs out of time."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    try:
        subprocess.run(command, capture_output=True, timeout=timeout, check=True)
    except subprocess.SubprocessError:
        return None
    except OSError as error:
        raise SystemExit(f"cannot run {command[0]}: {error.strerror}") from None
    wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return cpu * 1000, wall * 1000


def time_puzzle(row: dict, puzzle: Puzzle, options: argparse.Namespace) -> Timing:
    kernel, sat = (engine_ms(puzzle, x, options.repeats, row) for x in ("kernel", "sat"))
    peer = min(filter(None, (row.get("cspuz_ms"), row.get("cadical_ms"))), default=None)
    outside = None
    if options.outside:
        command = [word.replace("{link}", puzzle.link) for word in shlex.split(options.outside)]
        outside = (process_ms(command, options.timeout) or [None])[0]
    return Timing(row.get("id", puzzle.link), puzzle, kernel, sat, peer, outside)


def ratios(timings: Sequence[Timing], rival: str) -> tuple[float | None, float | None]:
    """How many times faster the kernel is, in the median and in total, where the rival finished."""
    pairs = [(getattr(each, rival), each.kernel) for each in timings if getattr(each, rival)]
    if not pairs:
        return None, None
    theirs, ours = map(sum, zip(*pairs, strict=True))
    return median(other / kernel for other, kernel in pairs), theirs / ours


def by_genre(timings: Sequence[Timing]) -> dict[str, list[Timing]]:
    genres = dict.fromkeys(each.puzzle.genre for each in timings)
    return {genre: [each for each in timings if each.puzzle.genre == genre] for genre in genres}


def print_times(title: str, timings: Sequence[Timing], rivals: Sequence[str]) -> None:
    header = ["genre", "puzzles", "kernel median ms", "kernel total ms"]
    for rival in rivals:
        header += [f"{rival} median ms", f"× {rival}, median", f"× {rival}, total"]
    groups = by_genre(timings)
    rows = []
    for name, group in (groups | {"all": timings} if len(groups) > 1 else groups).items():
        ours = [each.kernel for each in group]
        row = [name, len(group), median(ours), sum(ours)]
        for rival in rivals:
            theirs = [getattr(each, rival) for each in group if getattr(each, rival)]
            row += [median(theirs) if theirs else None, *ratios(group, rival)]
        rows.append(row)
    print_table(title, header, rows)


def print_worst(timings: Sequence[Timing]) -> None:
    header = ("puzzle", "size", "kernel ms", "sat ms", "peer ms")
    orders = {
        "Slowest puzzles": lambda each: -each.kernel,
        "Least ahead of the peers": lambda each: (each.peer or float("inf")) / each.kernel,
    }
    for title, order in orders.items():
        worst = sorted(timings, key=order)[:5]
        print_table(
            title, header, [(x.name, x.puzzle.size, x.kernel, x.sat, x.peer) for x in worst]
        )


def corpus_figures(timings: Sequence[Timing], corpus: Path) -> list[Figure]:
    figures = [
        Figure(f"{genre}: median lead on the peer", lead, "×", at_least=MEDIAN_TARGETS.get(genre))
        for genre, group in by_genre(timings).items()
        if (lead := ratios(group, "peer")[0])
    ]
    if total := ratios(timings, "peer")[1]:
        slower = sum(each.kernel > each.peer for each in timings if each.peer)
        figures.append(Figure("corpus total: lead on the peers", total, "×", at_least=TOTAL_TARGET))
        figures.append(Figure("puzzles slower than their peer", slower, at_most=0))
    figures.append(Figure("slowest puzzle", max(x.kernel for x in timings), "ms", at_most=1000))
    command = [sys.executable, "-c", _PEAK_MEMORY, *_COMMAND, "solve", "--json", str(corpus)]
    peak = int(subprocess.run(command, capture_output=True, check=True).stdout)
    megabytes = peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    figures.append(Figure("peak memory, solving the corpus", megabytes, "MB", at_most=200))
    return figures + process_figures(timings)


def process_figures(timings: Sequence[Timing]) -> list[Figure]:
    """One 10x10 of each genre, five times over."""
    boards = {x.puzzle.genre: x.puzzle for x in timings if x.puzzle.size == (10, 10)}
    runs = [process_ms([*_COMMAND, "solve", x.link], 60) for x in [*boards.values()] * 5]
    if None in runs:
        raise SystemExit("`pencilworks solve` failed")
    return [
        Figure(f"whole process on a 10x10, {clock}", median(times), "ms", at_most=200)
        for clock, times in zip(("CPU", "wall"), zip(*runs, strict=True), strict=False)
    ]


def bank_figures(options: argparse.Namespace, rivals: Sequence[str]) -> list[Figure]:
    from pencilworks.compose.bank import bank

    timings = [
        time_puzzle({"status": "unique", "answer": list(each.answer)}, each.puzzle, options)
        for each in bank(BANK_GENRE)
    ]
    if not timings:
        print("\nThe bank is empty.")
        return []
    print_times("The bank", timings, rivals)
    lead = ratios(timings, "sat")[0] or 0
    name = f"{BANK_GENRE} bank: median lead on the SAT engine"
    return [Figure(name, lead, "×", at_least=MEDIAN_TARGETS[BANK_GENRE])]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--corpus", type=Path, default=CORPUS, help="JSON Lines, with verdicts")
    parser.add_argument("--repeats", type=int, default=3, help="runs of each of our engines")
    parser.add_argument("--outside", metavar="'COMMAND {link}'", help="timed as a whole process")
    parser.add_argument("--timeout", type=float, default=30, help="seconds, for --outside")
    parser.add_argument("--no-bank", action="store_true", help="time the corpus alone")
    options = parser.parse_args(arguments)
    if options.outside and "{link}" not in options.outside:
        parser.error("the outside command needs {link} where the puzzle goes")
    if options.repeats < 1:
        parser.error("--repeats is at least 1")

    print(f"{machine()}; load {os.getloadavg()[0]:.1f}; best of {options.repeats}")
    rivals = ["sat", *["outside"] * bool(options.outside)]
    figures = []
    if options.corpus.exists():
        rows = [json.loads(line) for line in options.corpus.read_text().splitlines() if line]
        timings = [time_puzzle(row, load(row["link"]), options) for row in rows]
        print_times("The corpus", timings, ["peer", *rivals])
        if options.outside and (lost := sum(each.outside is None for each in timings)):
            print(f"\nThe outside solver failed or timed out on {lost}, which its figures omit.")
        print_worst(timings)
        figures += corpus_figures(timings, options.corpus)
    else:
        print(f"There is no corpus at {options.corpus}.")
    if not options.no_bank:
        figures += bank_figures(options, rivals)
    print_figures("Targets", figures)


if __name__ == "__main__":
    main()
