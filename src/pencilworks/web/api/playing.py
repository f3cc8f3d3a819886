"""What a player asks: how the board stands, a hint, a rung's reach, the whole explanation."""

from __future__ import annotations

from fastapi import APIRouter, Request
from pydantic import Field

from pencilworks.formats.record import state_record
from pencilworks.reasoning import records
from pencilworks.reasoning.explain import explain, hint
from pencilworks.reasoning.ladder import climb
from pencilworks.reasoning.records import Fields
from pencilworks.solving.review import can_be_finished, review
from pencilworks.values.state import state_of
from pencilworks.web import lanes
from pencilworks.web.api.bodies import Position, PuzzleBody

router = APIRouter(tags=["playing"])


class Question(Position):
    mistakes_only: bool = Field(False, description="Do not look for the next step.")


class Ascent(Position):
    up_to: str | None = None


@router.post("/review")
async def reviewed(request: Request, position: Position) -> Fields:
    """`solved`; `errors`, which no further marks can mend; the cells of `satisfied` clues."""

    def job() -> Fields:
        entry = position.entry()
        found = review(entry.puzzle, entry.marks)
        return {
            "solved": found.solved,
            "errors": list(map(records.violation_fields, found.errors)),
            "satisfied": records.cells(found.satisfied),
        }

    return await lanes.QUICK.run(request, job)


@router.post("/hint")
async def hinted(request: Request, question: Question) -> Fields:
    """`step`, or `mistakes` and `wrong_edges`, as `pencilworks hint --json` adds them.

    `unsolvable` says that the puzzle itself has no answer.
    """

    def job() -> Fields:
        entry = question.entry()
        puzzle, state = entry.puzzle, state_of(entry.puzzle, entry.marks)
        if question.mistakes_only and can_be_finished(puzzle, state):
            return {"mistakes": [], "unsolvable": False}
        found = hint(puzzle, state)
        unsolvable = not (found.step or found.mistakes or can_be_finished(puzzle))
        return {**records.hint_fields(found), "unsolvable": unsolvable}

    return await lanes.ASKED.run(request, job)


@router.post("/climb")
async def climbed(request: Request, ascent: Ascent) -> Fields:
    """The `state` that the rungs `up_to` one reach from the marks given.

    Also `written` (row, column and rung of each cell), `share`, `solved` and `contradiction`.
    """

    def job() -> Fields:
        entry = ascent.entry()
        found = climb(entry.puzzle, up_to=ascent.up_to, state=entry.marks)
        return {
            **state_record(found.state),
            "written": [[*cell, rung] for cell, rung in sorted(found.written.items())],
            "share": found.share,
            "solved": found.solved,
            "contradiction": found.contradiction,
        }

    return await lanes.ASKED.run(request, job)


@router.post("/explain")
async def explained(request: Request, board: PuzzleBody) -> Fields:
    """`steps`, `state` and `solved`, as `pencilworks explain --json` adds them."""
    return await lanes.SLOW.run(
        request, lambda: records.explanation_fields(explain(board.puzzle()))
    )
