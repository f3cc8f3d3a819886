"""Finishing a setter's draft, one result a request, so that the page can show each as it comes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pencilworks.compose.generate import make
from pencilworks.compose.recipe import Recipe
from pencilworks.compose.shortfall import Unfinished
from pencilworks.formats import results
from pencilworks.formats.record import puzzle_record
from pencilworks.formats.results import Fields
from pencilworks.service import limits
from pencilworks.service.bodies import Position, about, check_side
from pencilworks.service.limits import Lane
from pencilworks.service.requests import serves
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Edge, edge
from pencilworks.values.phrases import edge_names


@dataclass(kw_only=True)
class Finishing(Position):
    """The clues and marks to keep, and the settings of `generate`."""

    inner_walls: list[Edge] | None = about(None, description="Walls to keep that close no region.")
    pattern: list[str] | None = about(None, description="Rows with `#` where a clue must be.")
    usable: list[str] | None = about(None, description="Rows with `#` where one may be added.")
    numbers: list[int] | None = None
    difficulty: str | None = None
    symmetry: str | None = None
    direct: bool = False
    needs: str | None = None
    style: str = "plain"
    seed: int = about(0, ge=0, lt=2**63)

    def recipe(self) -> Recipe:
        entry = self.entry()
        puzzle = entry.puzzle
        walls = {edge((a[0], a[1]), (b[0], b[1])) for a, b in self.inner_walls or ()}
        check_side(puzzle.size, limits.MAX_GENERATED_SIDE, "the server’s limit for generating")
        if strange := sorted(walls.difference(puzzle.size.edges if puzzle.regions else ())):
            raise InputError(f"there can be no wall {edge_names(strange[:1])}")
        draft = replace(entry, inner_walls=entry.inner_walls | walls - puzzle.walls)
        names = "pattern", "usable", "numbers", "difficulty", "symmetry", "direct", "needs", "style"
        return Recipe.of(puzzle.genre, draft=draft, **{x: getattr(self, x) for x in names})


@serves("POST", "finish", Lane.GENERATING)
def finished(asked: Finishing) -> Fields:
    """`puzzle`: a record as `pencilworks generate --from-draft` prints it, or null.

    If it is null, `reason` says how near the search came. Any `nearest` draft is a record too, and
    `cells` are where it falls short.
    """
    try:
        return {"puzzle": make(asked.recipe(), asked.seed).record()}
    except Unfinished as error:
        nearest = None if error.nearest is None else puzzle_record(error.nearest)
        cells = results.cells(error.cells)
        return {"puzzle": None, "reason": error.reason, "nearest": nearest, "cells": cells}
