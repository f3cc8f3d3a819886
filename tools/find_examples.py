"""Find small examples for techniques: `python -m tools.find_examples GENRE [TECHNIQUE...]`.

It follows the solves of small generated puzzles, and prints for each technique the position with
the fewest cells and marks from which a hint uses it, even if it is given the rows alone.
"""

import sys
from contextlib import suppress
from itertools import product

import pencilworks as pw
from pencilworks.reasoning.techniques.declaring import Example
from pencilworks.values.genre import find_genre
from pencilworks.values.grid import Edge, cell_name
from pencilworks.values.state import OPEN, state_of

SIZES = ("4x4", "4x5", "5x5", "5x6", "6x6", "7x7")
SEEDS = 40


def example_of(puzzle: pw.Puzzle, state: pw.State) -> Example:
    def spelled(edges: frozenset[Edge]) -> str:
        return " ".join(f"{cell_name(a)}|{cell_name(b)}" for a, b in sorted(edges))

    implied = state_of(puzzle, state.rows, close=False)
    loose = spelled(state.walls - implied.walls), spelled(state.joins - implied.joins)
    return Example(" / ".join(puzzle.grid), " / ".join(state.rows), *loose)


def main(genre: str, *names: str) -> None:
    wanted = set(names) or {x.name for x in find_genre(genre).part("techniques").TECHNIQUES}
    best: dict[str, tuple[tuple[int, ...], Example, str]] = {}
    for size, seed in product(SIZES, range(SEEDS)):
        if seed == 0 and wanted <= best.keys():
            break
        with suppress(pw.BudgetError, pw.InputError):
            puzzle = pw.generate(genre, size, seed=seed, timeout=5)[0].puzzle
            state = state_of(puzzle, None)
            for step in pw.explain(puzzle, timeout=5).steps:
                example = example_of(puzzle, state)
                marked = puzzle.size.area - len(state.cells(OPEN))
                key = (
                    puzzle.size.area,
                    len(example.walls + example.joins),
                    len(step.substeps),
                    marked,
                )
                name = step.technique
                if name in wanted and (name not in best or key < best[name][0]):
                    marks = example.state(genre)
                    first, bare = (pw.hint(puzzle, each).step for each in (marks, marks.rows))
                    if first and bare and first.technique == bare.technique == name:
                        best[name] = key, example, first.text
                state = step.applied(puzzle, state)
    for name in sorted(wanted):
        print(
            f"{name}: {best[name][2]}\n    {best[name][1]!r}" if name in best else f"{name}: none"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
