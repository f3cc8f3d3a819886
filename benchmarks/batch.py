"""Scaling of the batch layer: `python -m benchmarks.batch`, on an otherwise idle machine.

Each figure comes from whole `pencilworks generate` processes, start-up and file included.
"""

from __future__ import annotations

import argparse
import filecmp
import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.compose.distinct import Distinct

MEGABYTE = 1e6
_SLACK_MEGABYTES = 5  # What the allocator keeps, and the window of chunks in flight.


@dataclass(frozen=True)
class Run:
    count: int
    draws: int
    """Puzzles made, counting those dropped as duplicates."""
    jobs: int
    seconds: float
    own_seconds: float
    """CPU time of the main process alone, which no number of workers can share."""
    megabytes: float
    """The peak of the largest process."""
    path: Path

    @property
    def each(self) -> float:
        return self.seconds / self.count


_TIMED = """
import sys, time
from pencilworks import cli
status = cli.run(sys.argv[1:])
print(time.process_time())
sys.exit(status)
"""


def generate(request: list[str], count: int, jobs: int, folder: Path) -> Run:
    path = folder / f"{count}-{jobs}.jsonl"
    flags = ["--count", str(count), "--jobs", str(jobs), "--seed", "1", "--out", str(path)]
    command = [sys.executable, "-c", _TIMED, "generate", *request, *flags]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            raise SystemExit(f"generate {' '.join(request + flags)} failed")
        assert process.stdout
        own_seconds = float(process.stdout.read().split()[-1])
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    with path.open() as file:
        draws = json.loads(deque(file, maxlen=1)[0])["index"] + 1
    return Run(count, draws, jobs, seconds, own_seconds, peak / MEGABYTE, path)


def index_megabytes(count: int) -> float:
    """The peak size of the duplicate index alone."""
    tracemalloc.start()
    index = Distinct()
    for number in range(count):
        index.admit(number.to_bytes(16))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MEGABYTE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genre", default="norinori")
    parser.add_argument("--size", default="5x6", help="small, but with enough distinct puzzles")
    parser.add_argument("--count", type=int, default=10_000, help="the long run is ten times this")
    chosen = parser.parse_args()
    request = [chosen.genre, "--size", chosen.size]
    print(machine())
    with tempfile.TemporaryDirectory() as name:
        alone, short, long = runs = [
            generate(request, count, jobs, Path(name))
            for count, jobs in ((chosen.count, 1), (chosen.count, 2), (10 * chosen.count, 2))
        ]
        if not filecmp.cmp(alone.path, short.path, shallow=False):
            raise SystemExit("one worker and two wrote different bytes")
    print_table(
        f"generate {' '.join(request)}",
        ("puzzles", "draws", "workers", "seconds", "puzzles/s", "peak MB"),
        [
            (run.count, run.draws, run.jobs, run.seconds, 1 / run.each, run.megabytes)
            for run in runs
        ],
    )
    index = index_megabytes(long.count) - index_megabytes(short.count)
    growth = long.megabytes - short.megabytes - index
    speed_up = alone.seconds / short.seconds
    each_draw = (long.seconds / long.draws) / (short.seconds / short.draws)
    floor = long.own_seconds / long.count
    # 64 workers at the measured rate of one, unless the main process is the bottleneck.
    million = 1e6 * max(long.jobs * long.each / 64, floor)
    print_figures(
        "Scaling",
        [
            Figure("two workers against one", speed_up, "times", at_least=1.8),
            Figure("time a puzzle, long run against short", long.each / short.each, "times", 1),
            Figure("time a draw, long run against short", each_draw, "times", at_most=1),
            Figure("growth of the duplicate index", index, "MB"),
            Figure("other growth in memory", growth, "MB", at_most=_SLACK_MEGABYTES),
            Figure("main process's CPU time a puzzle", floor * 1e6, "µs"),
            Figure("a million on 64 cores (an estimate)", million, "s"),
        ],
    )


if __name__ == "__main__":
    main()
