"""What a rule checker reports."""

from __future__ import annotations

from dataclasses import dataclass

from pencilworks.values.grid import Cell


@dataclass(frozen=True)
class Violation:
    """One broken rule: a stable code (puzz.link's, where it has one), its cells, a sentence."""

    code: str
    cells: tuple[Cell, ...]
    message: str
