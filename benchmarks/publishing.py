"""Whole `book` and `render` processes, on puzzles from the bank: `python -m benchmarks.publishing`.

Times are the CPU time of the best of three runs, start-up and the proof of each puzzle included.
"""

from __future__ import annotations

import os
import subprocess
import sys
from itertools import islice, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Figure, machine, print_figures
from pencilworks.compose.bank import bank
from pencilworks.values.puzzle import Puzzle


def mixed(count: int) -> list[Puzzle]:
    """An even spread over the bank's genres, sizes and difficulties."""
    shelves: dict[object, list[Puzzle]] = {}
    for each in bank():
        kind = each.puzzle.genre, each.puzzle.size, each.difficulty
        shelves.setdefault(kind, []).append(each.puzzle)
    dealt = (puzzle for row in zip_longest(*shelves.values()) for puzzle in row if puzzle)
    return list(islice(dealt, count))


def seconds(*arguments: object, runs: int = 3) -> float:
    command, times = [sys.executable, "-m", "pencilworks", *map(str, arguments)], []
    for _ in range(runs):
        before = os.times()
        subprocess.run(command, check=True, capture_output=True)
        after = os.times()
        user = after.children_user - before.children_user
        times.append(user + after.children_system - before.children_system)
    return min(times)


def main() -> bool:
    puzzles = mixed(100)
    largest = max(puzzles, key=lambda puzzle: puzzle.size.area)
    print(machine())
    with TemporaryDirectory() as name:
        folder = Path(name)
        links, out = folder / "links.txt", folder / "book.pdf"
        links.write_text("\n".join(puzzle.link for puzzle in puzzles))
        title = f"book of {len(puzzles)} puzzles"
        figures = [
            Figure(title, seconds("book", links, "--out", out), "s", at_most=5),
            Figure("its size", out.stat().st_size // 1000, "kB"),
            Figure(
                "with --walkthrough",
                seconds("book", links, "--walkthrough", "--out", out, runs=1),
                "s",
            ),
        ]
        for suffix in ("svg", "png", "pdf", "html"):
            taken = seconds("render", largest.link, "--out", folder / f"one.{suffix}")
            figures.append(Figure(f"render {largest.size} as {suffix}", taken * 1000, "ms"))
    return print_figures("Pictures and print", figures)


if __name__ == "__main__":
    sys.exit(not main())
