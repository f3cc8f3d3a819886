"""A genre's `generator` part. docs/generating.md describes each hook."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Literal, Protocol

from pencilworks.compose.order import Draft, Edit, Knob, Order
from pencilworks.compose.taste import Taste
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.parts import Part
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.rng import Rng


class Generator(Protocol):
    """What either sort may declare."""

    KNOBS: Collection[str | Knob] = ()
    CRAFTED: Mapping[str, float] = {}
    CRAFTED_SYMMETRY: float = 0
    THEMED_CONFLICTS: Mapping[str, float] = {}
    CRAFTED_HEADWAY: float = 0
    LOWEST_RUNG: str | None = None
    SLOW_WHEN_LARGE: bool = False
    STAMINA: float = 1
    leaning: Callable[[Order, str | None], Mapping[str, float]] | None = None
    whim: Callable[[Order, Rng], Mapping[str, float]] | None = None
    measures: Callable[[Puzzle, Sequence[str]], Mapping[str, float]] | None = None


class NumberGenerator(Generator, Protocol):
    """It draws answers, and `Numbering` chooses their clues."""

    draw: Callable[[Order, Rng], Sequence[str] | None]
    clues: Callable[[Sequence[str]], dict[Cell, int]]
    redraw: Callable[[Order, Sequence[str], Cell, Rng], tuple[str, ...] | None] | None = None
    draws_uniformly: Callable[[Order], bool] | None = None
    NUMBERS_ALL_FIRST: bool = False
    CRAFTED_KEEPS: Literal["large", "small"] | None = None
    TASTE: Taste | None = None


class LayoutGenerator(Generator, Protocol):
    """Regions and black cells cannot be erased one by one, so it moves them itself."""

    objection: Callable[[Order], str | None]
    sketch: Callable[[Order, Rng], Draft | None]
    settle: Callable[[Order, Draft, Rng], Draft | None]
    vary: Callable[[Order, Draft, Cell, bool, Rng], Draft | None]
    edits: Callable[[Puzzle, Sequence[str] | None, list[Cell]], Iterable[Edit]]
    sparings: Callable[[Draft], Iterable[Edit]] | None = None


NUMBERS = Part[NumberGenerator]("generator", NumberGenerator)
LAYOUT = Part[LayoutGenerator]("generator", LayoutGenerator)


def generator_of(kind: Genre) -> Generator:
    return NUMBERS.of(kind) if clue_kind(kind).numbered else LAYOUT.of(kind)
