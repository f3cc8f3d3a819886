"""What a setter asks of a draft: its verdict, its grade, a clue to add and the clues to drop."""

from __future__ import annotations

from dataclasses import dataclass

from pencilworks.compose.minimise import minimise, spare_clues
from pencilworks.compose.suggest import Suggestion, suggest
from pencilworks.formats import results
from pencilworks.formats.record import puzzle_record
from pencilworks.formats.results import Fields
from pencilworks.reasoning import records
from pencilworks.reasoning.grade import grade
from pencilworks.service import limits
from pencilworks.service.bodies import PuzzleBody, about
from pencilworks.service.limits import Lane
from pencilworks.service.requests import serves
from pencilworks.solving.records import solution_fields
from pencilworks.solving.solve import solve


@dataclass(kw_only=True)
class Solving(PuzzleBody):
    limit: int = about(2, ge=1, le=limits.MAX_ANSWERS)
    forced: bool = False
    conflict: bool = True


@dataclass(kw_only=True)
class Suggesting(PuzzleBody):
    answer: list[str] | None = about(None, description="The intended answer, to be kept.")


@serves("POST", "solve", Lane.ASKED)
def solved(asked: Solving) -> Fields:
    """`status`, `answers`, `forced` and `conflict`, as `pencilworks solve --json` adds them."""
    found = solve(asked.puzzle(), limit=asked.limit, forced=asked.forced, conflict=asked.conflict)
    return solution_fields(found)


@serves("POST", "grade", Lane.SLOW)
def graded(board: PuzzleBody) -> Fields:
    """`difficulty`, `score` and `rung` of a unique puzzle."""
    return records.grade_fields(grade(board.puzzle()))


@serves("POST", "spare", Lane.SLOW)
def spare(board: PuzzleBody) -> Fields:
    """`spare`: the cells of the clues that a unique puzzle could lose, each on its own."""
    return {"spare": results.cells(spare_clues(board.puzzle()))}


@serves("POST", "minimise", Lane.SLOW)
def minimised(board: PuzzleBody) -> Fields:
    """The record of the same puzzle with no spare clue left."""
    return puzzle_record(minimise(board.puzzle()))


@serves("POST", "suggest", Lane.SLOW)
def suggested(draft: Suggesting) -> Fields:
    """`suggestions`, best first: edited records, each with `text`, `cells` and `unique`.

    Each also has `intended`: the answer that was to be kept, as it stands after the edit; and
    `conflicts`: how many are left at least. `complete` is false if time ran out first.
    """

    def offered(x: Suggestion) -> Fields:
        edit = {"text": x.text, "cells": results.cells(x.cells), "unique": x.unique}
        left = {"conflicts": x.conflicts, "intended": x.answer or draft.answer}
        return results.record(x.puzzle, {**edit, **left})

    found = suggest(draft.puzzle(), draft.answer)
    return {"suggestions": list(map(offered, found)), "complete": all(x.complete for x in found)}
