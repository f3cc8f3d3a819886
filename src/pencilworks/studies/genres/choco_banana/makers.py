"""Puzzles whose answers are drawn uniformly, which the bank's are not."""

from pencilworks.compose.cluing import Cluing
from pencilworks.compose.generator import NUMBERS
from pencilworks.compose.numbering import Numbering, fully_numbered
from pencilworks.compose.order import Draft, Order
from pencilworks.counting.sample import sampler
from pencilworks.genres.choco_banana import GENRE
from pencilworks.reasoning.ladder import climb
from pencilworks.studies.shelves import Maker
from pencilworks.values import budget
from pencilworks.values.grid import Grid
from pencilworks.values.rng import Rng
from pencilworks.values.state import OPEN

_LARGEST = 100


def _uniform(size: Grid, rng: Rng) -> Draft:
    while True:
        budget.check()
        answer = sampler(GENRE.name, size).draw(rng)
        full = Draft(fully_numbered(GENRE.name, answer), answer)
        if _is_finished(full) and (board := Numbering(GENRE, Order(size)).settle(full, rng)):
            return board


def _probed(size: Grid, rng: Rng) -> Draft:
    puzzle, answer = _uniform(size, rng)
    numbers = fully_numbered(GENRE.name, answer).clues
    while not (end := climb(puzzle)).solved:
        bare = [cell for cell in numbers if cell not in puzzle.clues]
        cell = rng.choice([cell for cell in bare if end.state[cell] == OPEN] or bare)
        puzzle = puzzle.with_cells({cell: numbers[cell]})
    cluing = Cluing(GENRE, NUMBERS.of(GENRE), Order(size))
    return cluing.thinned(Draft(puzzle, answer), rng, _is_finished)


def _is_finished(board: Draft) -> bool:
    return climb(board.puzzle).solved


MAKERS = (
    Maker(
        "uniform",
        "Up to 100 cells, a `uniform` board has an answer drawn uniformly from those that `probe` "
        "finishes when fully numbered, and no number that uniqueness can spare.",
        _uniform,
        _LARGEST,
    ),
    Maker(
        "probed",
        "A `probed` board is the same one with numbers added until `probe` finishes it, and then "
        "erased while it still does.",
        _probed,
        _LARGEST,
    ),
)
