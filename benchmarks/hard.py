"""Hard and large inputs: blank boards, damaged real puzzles, big numbers and big regions."""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable, Iterator

import pencilworks as pw
from benchmarks.report import print_table
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle
from pencilworks.values.rng import Rng
from tests.shared import corpus

TIMEOUT = 5.0

Family = tuple[str, list[Puzzle]]


def blank() -> Iterator[Family]:
    for kind in all_genres():
        for side in 12, 30, 99, 200:
            yield f"{kind.name}, blank {side}x{side}", [Puzzle.blank(kind.name, side, side)]


def nearly_blank() -> Iterator[Family]:
    for genre, values in ("choco-banana", range(1, 13)), ("tasquare", (1, 2, 4, 5, 9, 10, 16, 36)):
        for side in 20, 100:
            yield f"{genre}, 3 numbers on {side}x{side}", _scattered(genre, side, 3, values)
    for side in 21, 99:
        yield f"heteromino, 3 black on {side}x{side}", _scattered("heteromino", side, 3, [BLACK])
    for side, count, most in (12, 2, 60), (12, 3, 60), (17, 5, 60), (30, 3, 300), (100, 10, 1200):
        boards = _scattered("choco-banana", side, count, range(31, most + 1))
        yield f"choco-banana, {count} numbers of 31 to {most} on {side}x{side}", boards
    for side, block in (60, 20), (100, 25):
        cells = [r // block * side + c // block for r in range(side) for c in range(side)]
        board = Puzzle("norinori", side, side, tuple(cells))
        yield f"norinori, regions of {block * block} on {side}x{side}", [board]


def _scattered(genre: str, side: int, count: int, values: range | tuple | list) -> list[Puzzle]:
    boards = []
    for index in range(5):
        rng, board = Rng(0, genre, side, index), Puzzle.blank(genre, side, side)
        cells = rng.shuffled(board.size.cells)[:count]
        boards.append(board.with_cells({cell: rng.choice(values) for cell in cells}))
    return boards


def real() -> Iterator[Family]:
    for kind in all_genres():
        puzzles = [pw.load(row["link"]) for row in corpus(kind.name)]
        if not puzzles:
            continue
        largest = sorted(puzzles, key=lambda puzzle: -puzzle.size.area)[:30]
        for name, damage in ("removed", _removed), ("changed", _changed):
            boards = [damage(each, Rng(n, each.link)) for each in largest for n in range(1, 5)]
            yield f"{kind.name}, real with clues {name}", boards
        yield f"{kind.name}, real ones tiled to 100x100", [tiled(each) for each in largest[:3]]


def _removed(puzzle: Puzzle, rng: Rng) -> Puzzle:
    if puzzle.kind.clues == "regions":
        a, b = rng.choice(sorted(puzzle.walls))
        return puzzle.with_cells(dict.fromkeys(puzzle.regions[puzzle[a]], puzzle[b]))
    clues = rng.shuffled(puzzle.clues)
    return puzzle.with_cells(
        dict.fromkeys(clues[: 3 * (1 + rng.below(len(clues) // 6 + 1))], EMPTY)
    )


def _changed(puzzle: Puzzle, rng: Rng) -> Puzzle:
    if puzzle.kind.clues == "regions":
        a, b = rng.choice(sorted(puzzle.walls))
        return puzzle.with_cells({a: puzzle[b]})
    cell = rng.choice(list(puzzle.clues))
    if puzzle.kind.clues == "blocks":
        return puzzle.with_cells({cell: EMPTY, rng.choice(puzzle.size.cells): BLACK})
    return puzzle.with_cells({cell: max(puzzle[cell], 0) + 1 + rng.below(4)})


def tiled(puzzle: Puzzle) -> Puzzle:
    """Whole copies side by side, with a margin where the clues allow one."""
    gap = {"regions": 0, "blocks": 1, "numbers": 2}[puzzle.kind.clues]
    margin = BLACK if puzzle.kind.clues == "blocks" else EMPTY
    high, wide = puzzle.height + gap, puzzle.width + gap
    height, width = -(-100 // high) * high, -(-100 // wide) * wide

    def value(r: int, c: int) -> int:
        if not puzzle.size.holds((r % high, c % wide)):
            return margin
        copy = (r // high + c // wide) % 2 * puzzle.size.area if not gap else 0
        return puzzle[r % high, c % wide] + copy

    cells = tuple(value(r, c) for r in range(height) for c in range(width))
    return Puzzle(puzzle.genre, height, width, cells)


def _row(name: str, boards: list[Puzzle]) -> list[str]:
    times, timeouts = [], 0
    for board in boards:
        started = time.process_time()
        timeouts += pw.solve(board, timeout=TIMEOUT, conflict=False).status == "timeout"
        times.append((time.process_time() - started) * 1000)
    figures = statistics.median(times), max(times)
    return [name, str(len(boards)), *(f"{each:.1f}" for each in figures), str(timeouts)]


def main() -> None:
    """Arguments, if any, keep only the families whose names hold them all."""
    sources: tuple[Callable[[], Iterator[Family]], ...] = blank, nearly_blank, real
    families = (family for source in sources for family in source())
    rows = [_row(*each) for each in families if all(word in each[0] for word in sys.argv[1:])]
    header = ["boards", "count", "median ms", "slowest ms", f"past {TIMEOUT:g} s"]
    print_table("Hard and large inputs (CPU time to a verdict)", header, rows)


if __name__ == "__main__":
    main()
