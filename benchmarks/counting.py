"""Counting and sampling against their targets: `python -m benchmarks.counting`.

Targets are for wall time on two idle cores, set-up included. CPU time is shown too, as it holds up
better on a busy machine. The records take minutes, and have their own script, `benchmarks.records`.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from benchmarks.report import Figure, machine, print_figures
from pencilworks.counting.count import count
from pencilworks.counting.sample import sample, sampler
from pencilworks.values.puzzle import BLACK, Puzzle

DRAWS = 20_000


def timed(job: Callable[[], object]) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    job()
    return time.perf_counter() - wall, time.process_time() - cpu


def figures(name: str, job: Callable[[], object], at_most: float | None = None) -> list[Figure]:
    wall, cpu = timed(job)
    return [Figure(name, wall, "s", at_most=at_most), Figure("  its CPU time", cpu, "s")]


def main() -> bool:
    print(machine())
    numbered = Puzzle.blank("tasquare", 12, 12).with_cells({(2, 2): 5, (6, 7): 10})
    blocked = Puzzle.blank("heteromino", 10, 10).with_cells({(2, 2): BLACK})
    grouped = Puzzle.blank("choco-banana", 8, 8).with_cells({(2, 2): 5, (6, 6): 10})
    counting = [
        *figures("Tasquare 12x12", partial(count, "tasquare", 12), at_most=1),
        *figures("Tasquare 12x12, --stats", partial(count, "tasquare", 12, stats=True)),
        *figures("Norinori 16x16", partial(count, "norinori", 16)),
        *figures("Choco Banana 10x10", partial(count, "choco-banana", 10), at_most=5),
        *figures("Choco Banana 14x14", partial(count, "choco-banana", 14)),
        *figures("Heteromino 12x12", partial(count, "heteromino", 12), at_most=60),
        *figures("Tasquare 12x12, two numbers", partial(count, numbered)),
        *figures("Heteromino 10x10, one black cell", partial(count, blocked)),
        *figures("Choco Banana 8x8, two numbers", partial(count, grouped)),
    ]
    sampling = figures("Tasquare 10x10 set-up", partial(sampler, "tasquare", 10), at_most=2)
    wall, cpu = timed(lambda: list(sample("tasquare", 10, count=DRAWS)))
    sampling += [
        Figure("Tasquare 10x10 draws", DRAWS / wall, "a second", at_least=5000),
        Figure("  by CPU time", DRAWS / cpu, "a second"),
        *figures("Tasquare 12x12 set-up", partial(sampler, "tasquare", 12)),
    ]
    return all([print_figures("count", counting), print_figures("sample", sampling)])


if __name__ == "__main__":
    raise SystemExit(0 if main() else 1)
