"""How direct, how short and how quick explanations are: `explaining [GENRE|FILE.jsonl...]`.

On the unique corpus puzzles of up to 330 cells, on a unique hard 100x100, and on the largest
corpus puzzle tiled to 100x100. A hard one takes minutes to make, so `large.jsonl` keeps what
`generate GENRE --size 100 --style crafted --difficulty hard` gave. A file holds others to be timed.
"""

from __future__ import annotations

import json
import math
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pencilworks as pw
from benchmarks.hard import tiled
from benchmarks.report import Figure, print_figures
from pencilworks.values.genre import find_genre
from pencilworks.values.state import untouched, with_marks
from tests.shared import corpus

MOST_CELLS = 330
MOST_WORDS = 35
TIMEOUT = 120
GENERATED = Path(__file__).with_name("large.jsonl")
LARGE_SECONDS = 10  # To explain or grade a hard 100x100.
# For each genre: the share to be solved directly, the puzzles that may need an assumption inside
# another, and the median steps of version 0.1, of which a third are to be saved.
TARGETS = {
    "choco-banana": (65, 2, 71),
    "heteromino": (60, 0, 32.5),
    "tasquare": (85, 0, 47),
    "norinori": (90, 0, 59.5),
}


def _ms(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def _figures(genre: str, puzzles: list[pw.Puzzle]) -> list[Figure]:
    hints, explanations, grades, slowest, solves = [], [], [], 0.0, []
    for puzzle in puzzles:
        started = time.process_time()
        solves.append(steps := pw.explain(puzzle).steps)
        slowest = max(slowest, time.process_time() - started)
        if max(puzzle.size) <= 10:
            explanations.append(_ms(partial(pw.explain, puzzle)))
            grades.append(_ms(partial(pw.grade, puzzle)))
            halfway = untouched(puzzle)
            for step in steps[: len(steps) // 2]:
                halfway = with_marks(halfway, step.sets, step.walls, step.joins)
            hints += [_ms(partial(pw.hint, puzzle, each)) for each in (None, halfway)]
    direct = [not any(step.substeps for step in steps) for steps in solves]
    nested = [any(x.depth for step in steps for x in step.substeps) for steps in solves]
    short = [len(step.text.split()) <= MOST_WORDS for steps in solves for step in steps]
    (share, most_nested, former), median = TARGETS[genre], statistics.median
    return [
        Figure("solved by direct steps alone", 100 * statistics.mean(direct), "%", at_least=share),
        Figure("puzzles with nested assumptions", sum(nested), "", at_most=most_nested),
        Figure("steps, median", median(map(len, solves)), "", at_most=former * 2 / 3),
        Figure("steps told within 35 words", 100 * statistics.mean(short), "%", at_least=95),
        Figure("hint, median up to 10x10", median(hints), "ms", at_most=10),
        Figure("explanation, median up to 10x10", median(explanations), "ms", at_most=50),
        Figure("grade, median up to 10x10", median(grades), "ms", at_most=20),
        Figure("slowest explanation", slowest, "s", at_most=10),
    ]


def _seconds(job: Callable[..., object], board: pw.Puzzle) -> float:
    try:
        return _ms(partial(job, board, timeout=TIMEOUT)) / 1000
    except pw.BudgetError:
        return math.inf


def _large(board: pw.Puzzle, origin: str) -> list[Figure]:
    is_unique = pw.solve(board).status == "unique"
    name = f"{origin} {board.size}, {'unique' if is_unique else 'ambiguous'}"
    figures = [
        Figure(f"hint, {name}", _seconds(pw.hint, board), "s", at_most=1),
        Figure(f"explanation, {name}", _seconds(pw.explain, board), "s", at_most=LARGE_SECONDS),
        Figure(
            "  up to its first assumption", _seconds(partial(pw.explain, direct=True), board), "s"
        ),
    ]
    if is_unique:
        seconds = _seconds(pw.grade, board)
        figures.append(Figure(f"grade, {name}", seconds, "s", at_most=LARGE_SECONDS))
    return figures


def _largest_tiled(puzzles: list[pw.Puzzle]) -> pw.Puzzle:
    """The largest puzzle whose tiling has an answer. Where tiles meet, it may have several."""
    boards = map(tiled, sorted(puzzles, key=lambda puzzle: -puzzle.size.area))
    return next(each for each in boards if pw.solve(each, conflict=False).answers)


def _boards_in(path: Path) -> list[pw.Puzzle]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [pw.load(json.loads(line)["link"]) for line in lines]


def main(names: list[str]) -> None:
    for name in names or TARGETS:
        if name.endswith(".jsonl"):
            for board in _boards_in(Path(name)):
                print_figures(board.kind.title, _large(board, "given"))
            continue
        puzzles = [pw.load(row["link"]) for row in corpus(name) if row["status"] == "unique"]
        small = [each for each in puzzles if each.size.area <= MOST_CELLS]
        figures = _figures(name, small) if small else []
        for board in _boards_in(GENERATED):
            figures += _large(board, "generated hard") if board.genre == name else []
        figures += _large(_largest_tiled(puzzles), "tiled") if puzzles else []
        print_figures(find_genre(name).title, figures)


if __name__ == "__main__":
    main(sys.argv[1:])
