"""How quick and how short explanations are, on the corpus."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable

import pencilworks as pw
from benchmarks.report import Figure, print_figures
from pencilworks.values.genre import all_genres
from pencilworks.values.grid import Cell, areas, edge
from pencilworks.values.puzzle import BLACK
from pencilworks.values.state import OPEN, SHADED, WHITE, State, untouched, with_marks
from tests.shared import corpus


def things(puzzle: pw.Puzzle, state: State, step: pw.Step) -> int:
    """How many things a step cites.

    A number is one, and so is a region with the marks in it. So is a group on the board: cells of
    one colour, a piece, a block of black cells, or the adjoining open cells that the step is about,
    with the walls and joins on them.
    """
    grounds, regions = step.grounds, puzzle.regions
    cited = {puzzle[cell] for cell in grounds.clues} if regions else set()
    marked = {(r, c) for r, c, _ in grounds.marks if not regions or puzzle[r, c] not in cited}
    if puzzle.kind.marks == "shading":
        groups = [*areas(state.cells(SHADED)), *areas(state.cells(WHITE))]
        numbered = set() if regions else set(grounds.clues)
        loose = [g for g in groups if not marked.isdisjoint(g) and numbered.isdisjoint(g)]
        return len(grounds.clues) + len(loose)

    def together(a: Cell, b: Cell) -> bool:
        alike = (puzzle[a] == BLACK) == (puzzle[b] == BLACK)
        return alike and edge(a, b) not in state.walls and (state[a] == OPEN) == (state[b] == OPEN)

    near = marked.union(grounds.clues, grounds.covers, *grounds.walls, *grounds.joins)
    whole = {cell for cell in puzzle.size.cells if state[cell] != OPEN} | near
    return sum(not near.isdisjoint(group) for group in areas(whole, together))


def _ms(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return (time.process_time() - started) * 1000


def _figures(puzzles: list[pw.Puzzle]) -> list[Figure]:
    hints, explanations, grades, slowest, cited, lines = [], [], [], 0.0, [], []
    for puzzle in puzzles:
        states, steps = [untouched(puzzle)], pw.explain(puzzle).steps
        for step in steps:
            cited.append(things(puzzle, states[-1], step))
            states.append(with_marks(states[-1], step.sets, step.walls, step.joins))
            if step.substeps:
                lines.append(sum(each.kind != "assume" for each in step.substeps))
        explained = _ms(lambda puzzle=puzzle: pw.explain(puzzle))
        slowest = max(slowest, explained)
        if max(puzzle.size) <= 10:
            explanations.append(explained)
            grades.append(_ms(lambda puzzle=puzzle: pw.grade(puzzle)))
            for state in states[0], states[len(steps) // 2]:
                hints.append(_ms(lambda puzzle=puzzle, state=state: pw.hint(puzzle, state)))
    median = statistics.median
    return [
        Figure("hint, median up to 10x10", median(hints), "ms", at_most=10),
        Figure("explanation, median up to 10x10", median(explanations), "ms", at_most=50),
        Figure("grade, median up to 10x10", median(grades), "ms", at_most=50),
        Figure("slowest explanation", slowest / 1000, "s", at_most=10),
        Figure("steps that cite at most six things", _percent(cited, 6), "%", at_least=95),
        Figure("refutations of at most ten lines", _percent(lines, 10), "%", at_least=95),
    ]


def _percent(counts: list[int], most: int) -> float:
    return 100 * sum(count <= most for count in counts) / len(counts)


def main() -> None:
    for kind in all_genres():
        if rows := [row for row in corpus(kind.name) if row["status"] == "unique"]:
            print_figures(kind.title, _figures([pw.load(row["link"]) for row in rows]))


if __name__ == "__main__":
    main()
