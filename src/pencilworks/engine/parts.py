"""The parts of a genre that the kernel works from. See docs/new-genre.md and docs/counting.md."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Protocol

from pencilworks.values.parts import Part
from pencilworks.values.puzzle import Puzzle

if TYPE_CHECKING:
    from pencilworks.engine.deduction import Deduction
    from pencilworks.engine.model import Model
    from pencilworks.engine.sweep.plan import Plan


class Modelling(Protocol):
    build: Callable[["Model"], None]
    SHORTCUT: str | None = None
    """In a built-in genre, the name that `engine/shortcuts.py` has for its plain rules."""


class Wording(Protocol):
    sentence: Callable[["Deduction"], str]


class Sweep(Protocol):
    plan: Callable[[Puzzle, frozenset[str]], "Plan"]
    BLANK_VARIANTS: Collection[str] = ()
    """Those that hold on a board given only by its size."""


MODEL = Part[Modelling]("model", Modelling)
WORDING = Part[Wording]("wording", Wording)
SWEEP = Part[Sweep]("sweep", Sweep)
