"""A puzzle in any format that Pencilworks writes."""

from __future__ import annotations

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pencilworks.formats.writing import write
from pencilworks.publish.render import picture
from pencilworks.solving.solve import solve
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, as_state
from pencilworks.web import lanes
from pencilworks.web.api.bodies import Position
from pencilworks.web.standalone import standalone_page

router = APIRouter(tags=["exports"])

Format = Literal["link", "pzprv3", "penpa", "text", "json", "svg", "png", "pdf", "html"]

_PICTURES = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf"}
_MEDIA_TYPES = {**_PICTURES, "json": "application/json", "html": "text/html"}


class Export(Position):
    with_answer: bool = Field(False, description="Solve the puzzle, and include its one answer.")


@router.post("/export/{format}", response_class=Response)
async def exported(request: Request, format: Format, export: Export) -> Response:
    """The file itself. It holds the marks or the answer where the format has a place for them."""

    def job() -> str | bytes:
        entry = export.entry()
        puzzle = entry.puzzle
        if format == "html":
            return standalone_page(puzzle)
        answer = _only_answer(puzzle) if export.with_answer else None
        state = None if answer else entry.progress
        if format == "penpa":
            return _penpa(puzzle, answer, state)
        if format in _PICTURES:
            return picture(puzzle, format, answer=answer or False, state=state)
        return write(puzzle, format, answer=answer, state=state) + "\n"

    quick = format == "link" and not export.with_answer
    return Response(
        await (lanes.QUICK if quick else lanes.SLOW).run(request, job),
        media_type=_MEDIA_TYPES.get(format, "text/plain"),
        headers={"Content-Disposition": "attachment"},
    )


def _penpa(puzzle: Puzzle, answer: State | None, state: State | None) -> str:
    """Marks show only in edit mode. A bare puzzle opens in solve mode, and checks its answer."""
    if answer or state:
        return write(puzzle, "penpa-edit", answer=answer, state=state) + "\n"
    solution = solve(puzzle, conflict=False)
    only = solution.answers[0] if solution.status == "unique" else None
    return write(puzzle, "penpa", answer=only) + "\n"


def _only_answer(puzzle: Puzzle) -> State:
    solution = solve(puzzle, conflict=False)
    if solution.status == "timeout":
        raise BudgetError("the time limit ran out before the puzzle was solved")
    if solution.status != "unique":
        found = "several answers" if solution.answers else "no answer"
        raise InputError(f"the puzzle has {found}, so export it without one")
    return as_state(solution.answers[0])
