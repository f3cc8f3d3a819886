"""Time `suggest`, follow its first suggestion to a unique puzzle, and have it mend misprints.

    python -m benchmarks.suggesting [GENRE ...] [--count N] [--side N]

The drafts are those of `benchmarks.drafts`. Times are CPU time for one call, at every step.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.drafts import draft
from benchmarks.report import Figure, machine, print_figures, print_table
from pencilworks.compose.bank import bank
from pencilworks.compose.suggest import Suggestion, suggest
from pencilworks.formats.reading import load
from pencilworks.solving.solve import solve
from pencilworks.values.genre import built_in_genres, find_genre
from pencilworks.values.puzzle import EMPTY, Puzzle
from pencilworks.values.rng import Rng

OPEN_DRAFT = "cbanana/10/10/t7zt5ehazn-12w"


class Call(NamedTuple):
    ms: float
    puzzle: Puzzle
    found: list[Suggestion]


def timed(puzzle: Puzzle) -> Call:
    started = time.process_time()
    found = suggest(puzzle)
    return Call((time.process_time() - started) * 1000, puzzle, found)


def followed(puzzle: Puzzle) -> Iterator[Call]:
    """Each call on the way. The last finds nothing, or an edit that leaves one answer."""
    while True:
        yield (call := timed(puzzle))
        if not call.found or call.found[0].unique:
            return
        puzzle = call.found[0].puzzle


def is_stuck(last: Call) -> bool:
    return not last.found and solve(last.puzzle, conflict=False).status != "unique"


def places_of_misprints(genre: str, count: int) -> list[int | None]:
    """Where the way back is listed, for bank puzzles that one moved clue has spoilt."""
    rng, places = Rng(0, "misprint", genre), list[int | None]()
    for made in rng.shuffled(bank(genre, size=10))[:count]:
        puzzle = made.puzzle
        pairs = [(a, b) for a in puzzle.clues for b in puzzle.size.neighbours(a)]
        old, new = rng.choice([(a, b) for a, b in pairs if puzzle[b] == EMPTY])
        if found := [x.puzzle for x in suggest(puzzle.with_cells({old: EMPTY, new: puzzle[old]}))]:
            places.append(found.index(puzzle) + 1 if puzzle in found else None)
    return places


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("genres", nargs="*", default=[each.name for each in built_in_genres()])
    parser.add_argument("--count", type=int, default=20, help="drafts of each genre to follow")
    parser.add_argument("--side", type=int, default=10, help="of the drafts")
    parser.add_argument("--misprints", type=int, default=40, help="for each genre with numbers")
    options = parser.parse_args(arguments)
    if min(options.count, options.side - 3, options.misprints) < 1:
        parser.error("--count and --misprints are at least 1, and --side at least 4")

    print(machine())
    rows, figures, everything, stuck = [], [], [], []
    for genre in options.genres:
        suggest(Puzzle.blank(genre, 3, 3))  # Loads the genre's code.
        starts = [draft(genre, options.side, index) for index in range(options.count - 1)]
        walks = [
            list(followed(x)) for x in (Puzzle.blank(genre, options.side, options.side), *starts)
        ]
        calls, steps = [call for walk in walks for call in walk], list(map(len, walks))
        times = [call.ms for call in calls]
        rows.append([genre, len(walks), median(steps), max(steps), median(times), max(times)])
        everything += calls
        stuck += [walk[-1].puzzle.link for walk in walks if is_stuck(walk[-1])]
        if find_genre(genre).clues == "numbers" and (
            places := places_of_misprints(genre, options.misprints)
        ):
            first = 100 * places.count(1) / len(places)
            listed = 100 - 100 * places.count(None) / len(places)
            figures += [
                Figure(f"{genre}: misprints whose way back is first", first, "%", at_least=60),
                Figure(f"{genre}: misprints whose way back is listed", listed, "%", at_least=95),
            ]
    header = ("", "drafts", "median edits", "most edits", "median ms", "most ms")
    print_table("Following the first suggestion", header, rows)
    slowest = sorted(everything, key=lambda call: -call.ms)[:5]
    print_table("Slowest", ("draft", "ms"), [(call.puzzle.link, call.ms) for call in slowest])
    if stuck:
        print_table("Stuck", ("draft", ""), [(link, "") for link in stuck])
    targets = [
        Figure("slowest call", slowest[0].ms, "ms", 1000 if options.side <= 10 else None),
        Figure(OPEN_DRAFT, timed(load(OPEN_DRAFT)).ms, "ms", 1000),
        Figure("drafts that did not end unique", len(stuck), at_most=0),
    ]
    print_figures("Targets", targets + figures)


if __name__ == "__main__":
    main()
