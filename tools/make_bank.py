"""Make the shipped bank again: `python -m tools.make_bank [GENRE...]`.

Every puzzle is one that `pencilworks generate` gives for its recipe, seed and index. The plain ones
come first, as they were drawn. The crafted ones follow by size, and then by rising score.
"""

import itertools
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pencilworks
from pencilworks.batch.workers import Workers
from pencilworks.compose.aims import aims_of
from pencilworks.compose.bank import FILE_NAME, stored_line
from pencilworks.compose.generate import Generated, make, stream_of
from pencilworks.compose.order import OutOfWork, Work
from pencilworks.compose.published import Published
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.target import is_needed
from pencilworks.reasoning.grade import DIFFICULTIES, scored_efforts
from pencilworks.reasoning.techniques.declaring import techniques_of
from pencilworks.values.genre import find_genre

WORKERS = 2
PLAIN_COUNT = 40
PLAIN_SIZES = {
    "choco-banana": (6, 8),
    "heteromino": (8, 12),
    "tasquare": (6, 8, 10),
    "norinori": (5, 8, 10),
}
# For each size, how many of each difficulty.
CRAFTED_COUNTS = {6: (6, 8, 4, 0), 8: (8, 12, 12, 6), 10: (8, 12, 12, 8), 12: (2, 2, 2, 2)}
# For each size, how many easy ones go no further than each of the cheaper costs.
RAMP_COUNTS = {6: 4, 8: 3, 10: 2}
# For each of those costs, the largest size. With only the cheapest, a board is a wall of clues.
RAMP_COSTS = {1: 6, 1.5: 8, 2: 10}
NOT_FOUND = {("tasquare", 6, "hard")}
LESSON_SIZE = 7
SPARE_DRAWS = 4
HOPELESS = 3
UNTHEMED_EVERY = 3


class Shelf(NamedTuple):
    recipe: Recipe
    seed: int
    wanted: int
    spare: int = SPARE_DRAWS
    """How many more draws may be made, for those that fail or repeat."""


def shelves(genre: str) -> list[Shelf]:
    """Plain shelves ask for no difficulty, so that the studies have an unfiltered sample."""
    wanted = [(Recipe(genre, size), PLAIN_COUNT) for size in PLAIN_SIZES[genre]]
    wanted += [
        (Recipe(genre, size, style="crafted", difficulty=difficulty), count)
        for size, counts in CRAFTED_COUNTS.items()
        for difficulty, count in zip(DIFFICULTIES, counts, strict=True)
        if (genre, size, difficulty) not in NOT_FOUND
    ]
    return [Shelf(recipe, seed, count) for seed, (recipe, count) in enumerate(wanted, 1001)]


def lessons(genre: str, techniques: Iterable[str]) -> list[Shelf]:
    """One draw for each. Some cannot be needed, since others of their cost see as much."""
    recipes = (Recipe(genre, LESSON_SIZE, style="crafted", needs=each) for each in techniques)
    return [Shelf(recipe, 2001, 1, spare=0) for recipe in recipes]


def ramp(genre: str, learnt: Iterable[Generated]) -> list[Shelf]:
    """A puzzle that needs a technique has nothing dearer, so cheap ones make the first steps."""
    costs = {each.name: each.cost for each in techniques_of(find_genre(genre))}
    easy = [x.recipe.needs for x in learnt if x.recipe.needs and x.difficulty == DIFFICULTIES[0]]
    found = []
    for cost, largest in RAMP_COSTS.items():
        names = [name for name in easy if costs[name] == cost]
        for turn, (size, count) in enumerate(RAMP_COUNTS.items() if names else ()):
            recipe = Recipe(genre, size, style="crafted", needs=names[turn % len(names)])
            found += [Shelf(recipe, 3001, count, spare=0)] if size <= largest else []
    return found


def indices(shelf: Shelf) -> Iterator[int]:
    """Up to medium, where a theme costs little, most draws that would have none are skipped."""
    recipe = shelf.recipe
    for index in itertools.count():
        first = aims_of(recipe, stream_of(recipe, shelf.seed, index))[0]
        if recipe.difficulty not in DIFFICULTIES[:2] or first.theme or index % UNTHEMED_EVERY == 0:
            yield index


def filled(shelf: Shelf) -> list[Generated]:
    found: list[Generated] = []
    for turn, index in enumerate(itertools.islice(indices(shelf), shelf.wanted + shelf.spare)):
        if len(found) == shelf.wanted or (turn == HOPELESS and not found):
            break
        try:
            made = make(shelf.recipe, shelf.seed, index)
        except OutOfWork:
            continue
        found = without_twins([*found, made])
    return found


def stock(workers: Workers, wanted: list[Shelf]) -> list[Generated]:
    found = []
    for shelf, made in zip(wanted, workers.map(filled, wanted), strict=True):
        print(f"{len(made)} of {shelf.wanted}:", *shelf.recipe.settings().values(), file=sys.stderr)
        found += made
    return found


def unneeded(genre: str, puzzles: Iterable[Generated]) -> list[str]:
    """The techniques that none of the crafted puzzles needs."""
    names = [each.name for each in techniques_of(find_genre(genre))]
    for puzzle in (each.puzzle for each in puzzles if each.style == "crafted"):
        efforts = scored_efforts(puzzle)
        names = [name for name in names if not is_needed(name, puzzle, efforts, Work())]
    return names


def without_twins(made: Iterable[Generated]) -> list[Generated]:
    """Of two with the same answer, or nearly, the first is kept."""
    seen, kept = Published(), []
    for each in made:
        if not seen.objection(each.puzzle, each.answer):
            seen.add(each.puzzle, each.answer, "the bank")
            kept.append(each)
    return kept


def bank_of(genre: str, workers: Workers) -> list[Generated]:
    cheap = [x.name for x in techniques_of(find_genre(genre)) if x.cost in RAMP_COSTS]
    made = stock(workers, shelves(genre) + lessons(genre, cheap))
    rare = [name for name in unneeded(genre, made) if name not in cheap]
    made += stock(workers, lessons(genre, rare) + ramp(genre, made))
    distinct = without_twins(made)
    crafted = [each for each in distinct if each.style == "crafted"]
    crafted.sort(key=lambda each: (each.puzzle.size.area, each.score))
    return [each for each in distinct if each.style == "plain"] + crafted


def main(genres: list[str]) -> None:
    source = Path(pencilworks.__file__).parents[1]
    with Workers(WORKERS) as workers:
        for genre in genres or PLAIN_SIZES:
            made = bank_of(genre, workers)
            file = source / find_genre(genre).package.replace(".", "/") / FILE_NAME
            file.write_text("".join(f"{stored_line(each)}\n" for each in made), "utf-8")
            missing = ", ".join(unneeded(genre, made)) or "none"
            print(f"{genre}: {len(made)} puzzles. Techniques that no puzzle needs: {missing}")


if __name__ == "__main__":
    # A worker finds its job by the name of the module, which must not be `__main__`.
    import_module("tools.make_bank").main(sys.argv[1:])
