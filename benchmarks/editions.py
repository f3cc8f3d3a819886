"""The shipped book from its plan, and the search for twins: `python -m benchmarks.editions`.

The book's times are by the clock, with two workers, so run it on a quiet machine.
"""

from __future__ import annotations

import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import Figure, machine, print_figures
from pencilworks.batch.twins import Twins
from pencilworks.values.puzzle import Puzzle

PLAN = Path(__file__).parents[1] / "examples" / "plans" / "book.toml"


def edition_seconds(out: str) -> float:
    command = [sys.executable, "-m", "pencilworks", "edition", PLAN, "--out", out, "--jobs", "2"]
    started = time.monotonic()
    subprocess.run(command, check=True)
    return time.monotonic() - started


def twins_seconds(count: int, side: int) -> float:
    """CPU time to look up and file random shadings, a third shaded."""
    rng, blank, twins = random.Random(0), Puzzle.blank("tasquare", side, side), Twins[int]()
    answers = [blank.size.rows("".join(rng.choices("#..", k=side**2))) for _ in range(count)]
    started = time.process_time()
    for number, answer in enumerate(answers):
        twins.first(blank, answer)
        twins.add(blank, answer, number)
    return time.process_time() - started


def main() -> bool:
    print(machine())
    with TemporaryDirectory() as out:
        figures = [
            Figure("a book of 200 puzzles from its plan", edition_seconds(out), "s", at_most=180),
            Figure("the same plan again", edition_seconds(out), "s"),
        ]
    for count in (10_000, 100_000):
        figures.append(Figure(f"twins among {count:,} at 10x10", twins_seconds(count, 10), "s"))
    return print_figures("Editions", figures)


if __name__ == "__main__":
    sys.exit(not main())
