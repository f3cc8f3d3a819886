"""How long a puzzle takes to generate, and how crafted ones compare with the corpus.

`python -m benchmarks.generating [plain] [chosen] [direct] [large] [looks]` runs some parts, or all.
Times are CPU time on one thread. They include proving uniqueness and grading.
"""

from __future__ import annotations

import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import mean, median

from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.compose.bank import bank
from pencilworks.compose.generate import make
from pencilworks.compose.looks import has_symmetry, knobs_of, measures
from pencilworks.compose.recipe import STYLES, Recipe
from pencilworks.formats.reading import load
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.values.errors import BudgetError
from pencilworks.values.grid import HALF_TURN, MIRROR
from pencilworks.values.puzzle import QUESTION, Puzzle

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "puzzles.jsonl"
TARGETS_MS = {
    "tasquare": {8: 30, 10: 100},
    "norinori": {8: 50, 10: 200},
    "choco-banana": {8: 100, 10: 500},
    "heteromino": {8: 100, 12: 1000},
}
LARGE_TARGETS_S = {25: 5, 50: 60}

Solved = tuple[Puzzle, tuple[str, ...]]


def median_ms(recipe: Recipe, count: int) -> float:
    """A draw that is given up adds its time to the next puzzle's."""
    times, index, started = [], 0, time.process_time()
    while len(times) < count:
        if index > 2 * count + 2:
            raise BudgetError(f"most draws were given up: {recipe}")
        with suppress(BudgetError):
            make(recipe, 0, index)
            times.append(1000 * (time.process_time() - started))
            started = time.process_time()
        index += 1
    return median(times)


def plain() -> bool:
    figures = [
        Figure(f"{genre} {size}", median_ms(Recipe(genre, size), 21), "ms", at_most=target)
        for genre, targets in TARGETS_MS.items()
        for size, target in targets.items()
    ]
    return print_figures("Plain style, median of 21", figures)


def chosen() -> bool:
    figures = [
        Figure(
            f"{genre} {tier}",
            median_ms(Recipe(genre, 10, style="crafted", difficulty=tier), 21),
            "ms",
            at_most=1000,
        )
        for genre in TARGETS_MS
        for tier in DIFFICULTIES
    ]
    return print_figures("Crafted 10x10, median of 21", figures)


def direct() -> bool:
    recipes = [
        Recipe(genre, 10, style=style, difficulty="expert", direct=True)
        for genre in TARGETS_MS
        for style in STYLES
    ]
    figures = [Figure(f"{x.genre} {x.style}", median_ms(x, 7) / 1000, "s") for x in recipes]
    return print_figures("Direct and expert 10x10, median of 7", figures)


def large() -> bool:
    figures = [
        Figure(
            f"{genre} {size} {style}",
            median_ms(Recipe(genre, size, style=style), 3 if size < 50 else 1) / 1000,
            "s",
            at_most=target,
        )
        for size, target in LARGE_TARGETS_S.items()
        for genre in TARGETS_MS
        for style in STYLES
    ]
    return print_figures("Large boards: the median of three 25x25, and one 50x50", figures)


def looks() -> bool:
    lines = CORPUS.read_text().splitlines() if CORPUS.exists() else []
    corpus = [(load(x["link"]), x["answer"]) for x in map(json.loads, lines) if x.get("answer")]
    rows = []
    for genre in TARGETS_MS:
        columns = [_look([each for each in corpus if each[0].genre == genre])]
        for style in ("crafted", "plain"):
            columns.append(_look([(x.puzzle, x.answer.rows) for x in bank(genre, style=style)]))
        rows += [(f"{genre} {name}", *(x.get(name) for x in columns)) for name in columns[1]]
    print_table("Means over puzzles", ("measure", "corpus", "crafted bank", "plain bank"), rows)
    return True


def _look(solved: list[Solved]) -> dict[str, float]:
    if not solved:
        return {}
    puzzles, measured = [puzzle for puzzle, _ in solved], [measures(*each) for each in solved]
    knobs = knobs_of(puzzles[0].kind)
    look = {name: mean(each[name] for each in measured) for name in knobs}
    if "questions" in knobs:
        look["% with a ?"] = 100 * mean(QUESTION in each.cells for each in puzzles)
    if "max_number" in knobs:
        numbers = [x for each in puzzles for x in each.cells if x >= 0]
        look["% one-digit"] = 100 * mean(x < 10 for x in numbers)
    symmetric = (has_symmetry(x, HALF_TURN) or has_symmetry(x, MIRROR) for x in puzzles)
    return look | {"% symmetric": 100 * mean(symmetric)}


def main(names: list[str]) -> None:
    parts = {part.__name__: part for part in (plain, chosen, direct, large, looks)}
    if unknown := set(names) - set(parts):
        sys.exit(f"unknown part {min(unknown)!r}; the parts are: {', '.join(parts)}")
    print(machine())
    met = [parts[name]() for name in names or parts]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main(sys.argv[1:])
