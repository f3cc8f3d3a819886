"""Counts blank boards and confirms each count, as was done for the records in the manual.

    python -m benchmarks.records tasquare 13 14 15
    python -m benchmarks.records heteromino 14x15 --memory 12G

Two checks follow each count. The first sweeps again modulo a prime, with the rows cut into other
spans, so that arithmetic, buckets and merges all differ. The second tries the transitions at the
full width: a thin board is swept both across and along. Prints one JSON line a board.
"""

from __future__ import annotations

import argparse
import json
import time

from pencilworks.engine.sweep.packing import packed
from pencilworks.engine.sweep.resources import memory_cap
from pencilworks.engine.sweep.running import COUNTING_SPAN, summed
from pencilworks.engine.sweep.upright import Upright
from pencilworks.values.puzzle import Puzzle

PRIME = (1 << 61) - 1


def agrees_by_residue(board: Upright, count: int, memory: int) -> bool:
    spans = -(-board.width // COUNTING_SPAN)
    # One span more to a row, or as near as the width allows.
    span = max(1, min(-(-board.width // (spans + 1)), -(-board.width // spans) - 1))
    return summed(board.packed, memory, modulus=PRIME, span=span).count == count % PRIME


def agrees_across(board: Upright, memory: int) -> bool:
    def swept(height: int, width: int) -> int:
        puzzle = Puzzle.blank(board.kind.name, height, width)
        return summed(packed(board.kind.part("sweep").plan(puzzle, board.variants)), memory).count

    thin = 4 if swept(board.width, 4) else 6
    return swept(thin, board.width) == swept(board.width, thin)


def record(board: Upright, memory: int) -> dict[str, object]:
    wall, cpu = time.perf_counter(), time.process_time()
    sums = summed(board.packed, memory)
    wall, cpu, counted = time.perf_counter() - wall, time.process_time() - cpu, time.process_time()
    return {
        "genre": board.kind.name,
        "size": str(board.puzzle.size),
        "variants": sorted(board.variants),
        "count": str(sums.count),
        "states": sums.row_states,
        "megabytes": sums.peak_bytes >> 20,
        "seconds": round(wall, 2),
        "cpu_seconds": round(cpu, 2),
        "residue_agrees": agrees_by_residue(board, sums.count, memory),
        "across_agrees": agrees_across(board, memory),
        "checks_cpu_seconds": round(time.process_time() - counted, 2),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("genre")
    parser.add_argument("sizes", nargs="+", metavar="size")
    parser.add_argument("--variant", action="append", default=[])
    parser.add_argument("--memory")
    given = parser.parse_args()
    for size in given.sizes:
        found = record(Upright.blank(given.genre, size, given.variant), memory_cap(given.memory))
        print(json.dumps(found), flush=True)
        if not (found["residue_agrees"] and found["across_agrees"]):
            return 1
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
