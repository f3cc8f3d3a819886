"""What a genre tells the sweep about one board."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pencilworks.engine.sweep.moves import Field, Move
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell, Grid


class TooWideError(InputError):
    """The board cannot be swept, whatever the memory."""


@dataclass(frozen=True)
class Watcher:
    """A rule as a plain Python state machine, which reads the marks of some cells.

    It is tabulated and minimised once, then run natively beside the moves and other watchers.
    """

    cells: Sequence[Cell]
    """The cells that it reads. It meets them in reading order."""
    start: Hashable
    step: Callable[[Any, Cell, int], Hashable | None]
    """From a state, a cell and its mark to the next state, or None if the rule is broken."""
    accepts: Callable[[Any], bool] = lambda _: True
    """Whether the rule holds, given the state after its last cell."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Cells are marked in reading order. Each answer must come from exactly one run of moves."""

    size: Grid
    letters: Sequence[str]
    """For each mark, the character that its cell shows in an answer."""
    bits: int = 0
    """The length of the state that the moves use."""
    moves: Callable[[Cell], Sequence[Move]] | None = None
    """The moves at a cell. By default, every mark is open."""
    end: Mapping[Field, int] = field(default_factory=dict)
    """What some fields must hold after the last cell."""
    skip_first: bool = False
    """The first run of moves, in their order, is accepted but is no answer. It tallies nothing."""
    watchers: Sequence[Watcher] = ()
    connected: str | None = None
    """A letter whose cells must form at most one group."""
    group_sizes: Mapping[Cell, int] = field(default_factory=dict)
    """For some cells, the size of the shaded or unshaded group that holds them."""
    tallies: Mapping[str, Mapping[int, int]] = field(default_factory=dict)
    """The statistics: for each, what some marks add to it."""
    parts: Sequence[str] = ()
    """The tallies that divide a whole between them, and so have shares."""
    draw: Callable[[Sequence[int]], str] | None = None
    """Every cell's character from every cell's mark, where `letters` is not enough."""

    @property
    def stateless(self) -> bool:
        """Whether it can be swept at any width."""
        return not (self.bits or self.watchers or self.connected or self.group_sizes)

    def rows(self, marks: Sequence[int]) -> tuple[str, ...]:
        if self.draw:
            return self.size.rows(self.draw(marks))
        letters = self.letters
        return self.size.rows("".join([letters[mark] for mark in marks]))
