"""Time the kernel on published puzzles, beside the SAT engine and any other solver.

    python -m benchmarks.solving [--peer COMMAND]

Times are CPU time from the parsed puzzle to its verdict, uniqueness proved, on one thread. Each
solver meets each puzzle once.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks import peers
from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.formats.reading import load
from pencilworks.solving.solve import solve
from pencilworks.values.puzzle import Puzzle

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "puzzles.jsonl"

MEDIAN_TARGETS = {"choco-banana": 30, "heteromino": 10, "tasquare": 30, "norinori": 15}
TOTAL_TARGET = 20
BANK_TARGET = 12
PROCESS_TARGET = 3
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
    """One puzzle's times in ms. `peer` is that of the fastest peer, if any finished."""

    name: str
    puzzle: Puzzle
    kernel: float
    sat: float
    peer: float | None = None


def engine_ms(puzzle: Puzzle, engine: str, expected: dict) -> float:
    """A time counts only if the verdict is the recorded one."""
    started = time.process_time()
    solution = solve(puzzle, engine=engine, conflict=False)
    ms = (time.process_time() - started) * 1000
    answer = list(solution.answers[0]) if solution.status == "unique" else None
    if (solution.status, answer) != (expected["status"], expected.get("answer")):
        raise SystemExit(f"the {engine} engine is wrong on {puzzle.link}")
    return ms


def process_ms(command: Sequence[str]) -> float:
    """The CPU time of a whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def time_all(rows: Sequence[dict], options: argparse.Namespace) -> list[Timing]:
    """Each solver goes through all the puzzles in turn, after loading its code on blank boards."""
    puzzles = [load(row["link"]) for row in rows]
    pairs, times = list(zip(puzzles, rows, strict=True)), []
    for engine in "kernel", "sat":
        for genre in {puzzle.genre for puzzle in puzzles}:
            solve(Puzzle.blank(genre, 3, 3), engine=engine)
        times.append([engine_ms(puzzle, engine, row) for puzzle, row in pairs])
    theirs = [peers.fastest(options.peers, x, row["status"], options.timeout) for x, row in pairs]
    names = [row.get("id", row["link"]) for row in rows]
    return list(map(Timing, names, puzzles, *times, theirs))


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
    orders = {"Slowest puzzles": lambda each: -each.kernel}
    if any(each.peer for each in timings):
        orders["Least ahead of the peers"] = lambda each: (each.peer or float("inf")) / each.kernel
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
    """One 10x10 of each genre, five times over, in turn with a Python that does nothing."""
    boards = {x.puzzle.genre: x.puzzle for x in timings if x.puzzle.size == (10, 10)}
    floor = [sys.executable, "-c", "import argparse, dataclasses, typing"]
    runs = [
        [
            process_ms(x)
            for x in ([*_COMMAND, "solve", each.link], floor, [sys.executable, "-c", ""])
        ]
        for each in [*boards.values()] * 5
    ]
    ours, least, bare = map(median, zip(*runs, strict=True))
    return [
        Figure("whole process on a 10x10", ours, "ms", at_most=200),
        Figure("the same, over a bare Python", ours / bare, "×", at_most=PROCESS_TARGET),
        Figure("importing argparse, dataclasses and typing, over a bare Python", least / bare, "×"),
    ]


def bank_figures(options: argparse.Namespace, rivals: Sequence[str]) -> list[Figure]:
    from pencilworks.compose.bank import bank

    rows = [
        {"link": each.puzzle.link, "status": "unique", "answer": list(each.answer)}
        for each in bank(BANK_GENRE)
    ]
    if not rows:
        print("\nThe bank is empty.")
        return []
    timings = time_all(rows, options)
    print_times("The bank", timings, rivals)
    name = f"{BANK_GENRE} bank: median lead on the SAT engine"
    return [Figure(name, ratios(timings, "sat")[0] or 0, "×", at_least=BANK_TARGET)]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--corpus", type=Path, default=CORPUS, help="JSON Lines, with verdicts")
    parser.add_argument("--no-bank", action="store_true", help="time the corpus alone")
    peers.add_options(parser, timeout=10)
    options = parser.parse_args(arguments)

    print(f"{machine()}; load {os.getloadavg()[0]:.1f}")
    rivals = ["peer", "sat"] if options.peers else ["sat"]
    figures = []
    if options.corpus.exists():
        rows = [json.loads(line) for line in options.corpus.read_text().splitlines() if line]
        timings = time_all(rows, options)
        print_times("The corpus", timings, rivals)
        if options.peers and (lost := sum(each.peer is None for each in timings)):
            print(f"\nNo peer finished {lost} of them, which the leads on a peer leave out.")
        print_worst(timings)
        figures += corpus_figures(timings, options.corpus)
    else:
        print(f"There is no corpus at {options.corpus}.")
    if not options.no_bank:
        figures += bank_figures(options, rivals)
    print_figures("Targets", figures)


if __name__ == "__main__":
    main()
