"""Time `generate` on ideas taken from published puzzles: their clues' places, or half their clues.

    python -m benchmarks.finishing [GENRE ...] [--most N] [--corpus FILE]

Every corpus board up to 10×10 gives each kind of idea. Times are CPU time for one puzzle, with its
grade. A Norinori's places are every other region, as a pattern; its clues are its walls.
"""

from __future__ import annotations

import argparse
import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.compose.generate import make
from pencilworks.compose.recipe import Recipe
from pencilworks.formats.entry import Entry
from pencilworks.formats.reading import load
from pencilworks.kinds.regions import Regions
from pencilworks.values.errors import BudgetError
from pencilworks.values.genre import built_in_genres, find_genre
from pencilworks.values.grid import Cell, around
from pencilworks.values.puzzle import EMPTY, Puzzle
from pencilworks.values.rng import Rng

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "puzzles.jsonl"
LONGEST_SIDE = 10
SECONDS, SHARE, MEDIAN = 10, 95, 1


class Outcome(NamedTuple):
    seconds: float
    clues: float | None
    """As a percentage of the published puzzle's; None if it was not finished."""

    @property
    def succeeded(self) -> bool:
        return self.clues is not None and self.seconds <= SECONDS


def places(puzzle: Puzzle, rng: Rng) -> dict[str, Any]:
    """Shapes that touched would run together, so as many regions are taken as stay apart."""
    if not puzzle.regions:
        return {"pattern": puzzle}
    marked: set[Cell] = set()
    for region in rng.shuffled(puzzle.regions):
        if all(marked.isdisjoint(around(cell)) for cell in region):
            marked.update(region)
    return {"pattern": puzzle.size.rows("".join(".#"[x in marked] for x in puzzle.size.cells))}


def half(puzzle: Puzzle, rng: Rng) -> dict[str, Any]:
    if puzzle.regions:
        walls = rng.shuffled(sorted(puzzle.walls))[::2]
        return {"draft": Regions(puzzle.kind).entry(puzzle.size, set(walls))}
    erased = rng.shuffled(puzzle.clues)[1::2]
    return {"draft": Entry(puzzle.with_cells(dict.fromkeys(erased, EMPTY)))}


IDEAS: dict[str, Callable[[Puzzle, Rng], dict[str, Any]]] = {"places": places, "half": half}


def finished(puzzle: Puzzle, idea: str) -> Outcome:
    recipe = Recipe.of(puzzle.genre, **IDEAS[idea](puzzle, Rng(0, puzzle.link)))
    started = time.process_time()
    try:
        made = make(recipe, 0).puzzle
    except BudgetError:
        return Outcome(time.process_time() - started, None)
    ours, theirs = (len(x.walls if x.regions else x.clues) for x in (made, puzzle))
    return Outcome(time.process_time() - started, 100 * ours / theirs)


def boards(corpus: Path, genre: str) -> list[Puzzle]:
    records = map(json.loads, corpus.read_text(encoding="utf-8").splitlines())
    puzzles = [load(x["link"]) for x in records if x["status"] == "unique"]
    return [x for x in puzzles if x.genre == genre and max(x.size) <= LONGEST_SIDE]


def main(arguments: Sequence[str] | None = None) -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=[x.name for x in built_in_genres()])
    parser.add_argument("--most", type=int, help="boards of each genre, evenly spread")
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    asked = parser.parse_args(arguments)
    if not asked.corpus.exists():
        parser.error(f"there is no corpus at {asked.corpus}")
    rows, figures = [], []
    for genre in (find_genre(name).name for name in asked.genres):
        every = boards(asked.corpus, genre)
        puzzles = every[:: max(len(every) // (asked.most or len(every)), 1)][: asked.most]
        for idea in IDEAS:
            outcomes = [finished(puzzle, idea) for puzzle in puzzles]
            name, times = f"{genre}, {idea}", [each.seconds for each in outcomes]
            clues = [each.clues for each in outcomes if each.clues is not None]
            done = sum(each.succeeded for each in outcomes)
            middle = median(clues) if clues else None
            rows.append((name, len(puzzles), done, median(times), max(times), middle))
            figures += [
                Figure(f"{name}, within {SECONDS} s", 100 * done / len(times), "%", at_least=SHARE),
                Figure(f"{name}, median", median(times), "s", at_most=MEDIAN),
            ]
    header = ("idea", "boards", "finished", "median s", "slowest s", "clues, % of published")
    print_table(f"Finishing ideas, on {machine()}", header, rows)
    return print_figures("Targets", figures)


if __name__ == "__main__":
    raise SystemExit(not main())
