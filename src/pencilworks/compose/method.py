"""A way of making drafts, as `Steering` uses it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from pencilworks.compose.order import Draft, Order
from pencilworks.values.grid import Cell
from pencilworks.values.rng import Rng


class Method(Protocol):
    order: Order

    @property
    def uniform_draw(self) -> tuple[str, ...] | None: ...
    @property
    def objection(self) -> Callable[[], str | None]: ...
    @property
    def sketch(self) -> Callable[[Rng], Draft | None]: ...
    @property
    def settle(self) -> Callable[[Draft, Rng], Draft | None]: ...
    def sparse(self, sketch: Draft, rng: Rng, /) -> Draft: ...
    def harder(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None: ...
    def easier(self, draft: Draft, cell: Cell, rng: Rng) -> Draft | None: ...
    def tidied(self, draft: Draft, suits: Callable[[Draft], bool], rng: Rng) -> Draft: ...
