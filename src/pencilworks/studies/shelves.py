"""The puzzles that studies on the bank look at: a fair sample, and any of the user's own."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pencilworks.compose.bank import bank
from pencilworks.compose.generate import make
from pencilworks.compose.order import Draft
from pencilworks.compose.recipe import Recipe
from pencilworks.engine.solver import Solver
from pencilworks.values.grid import Grid
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng

_MOST_OWN_SIZES = 3
_FEWEST_OF_A_SIZE = 6


class Shelf(NamedTuple):
    """Unique puzzles that are measured together."""

    name: str
    boards: Sequence[Draft]

    @property
    def size(self) -> Grid | None:
        """The size that they share, if they do."""
        first, *others = {board.puzzle.size for board in self.boards}
        return None if others else first


class Maker(NamedTuple):
    """Another way to make puzzles, which shows whether a result depends on the bank's way."""

    name: str
    about: str
    """A sentence for a study's method."""
    make: Callable[[Grid, Rng], Draft]
    largest: int
    """The area past which it makes no shelf."""


def made_by(maker: Maker, size: Grid, seed: int, index: int) -> Draft:
    """Makers share a stream, so those that begin alike give pairs of boards."""
    return maker.make(size, Rng(seed, "shelf", str(size), index))


def shipped(genre: str) -> list[Draft]:
    """The plain puzzles of the bank, which were not picked for difficulty or looks."""
    return [Draft(each.puzzle, each.answer.rows) for each in bank(genre, style="plain")]


def whole_bank(genre: str) -> list[Draft]:
    return [Draft(each.puzzle, each.answer.rows) for each in bank(genre)]


def fresh(genre: str, size: Grid, seed: int, index: int) -> Draft:
    """A puzzle made as those were."""
    made = make(Recipe(genre, size), seed, index)
    return Draft(made.puzzle, made.answer.rows)


def proved(puzzle: Puzzle) -> Draft | None:
    answers = Solver(puzzle).answers(2)
    return Draft(puzzle, answers[0]) if len(answers) == 1 else None


def own_shelves(boards: Sequence[Draft]) -> list[Shelf]:
    """The commonest sizes each alone, and the rest together."""
    sizes = Counter(board.puzzle.size for board in boards).most_common()
    alone = [size for size, n in sizes[:_MOST_OWN_SIZES] if n >= _FEWEST_OF_A_SIZE]
    if len(sizes) == len(alone) + 1:
        alone.append(sizes[-1][0])
    shelves = [
        Shelf(f"own {size}", [board for board in boards if board.puzzle.size == size])
        for size in sorted(alone)
    ]
    rest = [board for board in boards if board.puzzle.size not in alone]
    return [*shelves, Shelf("own, mixed sizes", rest)] if rest else shelves


def digest(boards: Iterable[Draft]) -> str:
    """The SHA-256 of their links, one a line."""
    lines = "".join(f"{board.puzzle.link}\n" for board in boards)
    return hashlib.sha256(lines.encode()).hexdigest()
