"""A puzzle in any format that Pencilworks writes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import quote

from pencilworks.formats.writing import write
from pencilworks.publish.render import picture
from pencilworks.publish.typesetter import Typesetter
from pencilworks.service.bodies import Position, about
from pencilworks.service.limits import Lane
from pencilworks.service.requests import File, serves
from pencilworks.service.standalone import standalone_page
from pencilworks.solving.solve import solve
from pencilworks.values import budget
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State, as_state

Format = Literal["link", "pzprv3", "penpa", "text", "json", "svg", "png", "pdf", "html"]

_PICTURES = {"svg": "image/svg+xml", "png": "image/png", "pdf": "application/pdf"}
_MEDIA_TYPES = {**_PICTURES, "json": "application/json", "html": "text/html"}


@dataclass(kw_only=True)
class Export(Position):
    with_answer: bool = about(False, description="Solve the puzzle, and include its one answer.")


def _lane(format: Format, export: Export) -> Lane:
    return Lane.QUICK if format == "link" and not export.with_answer else Lane.SLOW


@serves("POST", "export/{format}", _lane)
def exported(format: Format, export: Export) -> File:
    """The file itself. It holds the marks or the answer where the format has a place for them.

    The header `Left-Out` has, percent-encoded, what a PNG or PDF lacks of the title and author.
    """
    headers = {"Content-Disposition": "attachment"}
    if format in ("png", "pdf") and (lost := _unprintable(export.title + export.author)):
        headers["Left-Out"] = quote(lost, errors="replace")
        cut = str.maketrans("", "", lost)
        title, author = export.title.translate(cut), export.author.translate(cut)
        export = replace(export, title=title, author=author)
    return File(_content(format, export), _MEDIA_TYPES.get(format, "text/plain"), headers)


def _unprintable(text: str) -> str:
    """The characters that no font here can set. The page has no way to supply another font."""
    typesetter, lost = Typesetter(), ""
    for character in dict.fromkeys(text):
        budget.check()
        try:
            typesetter.require(character, "title")
        except InputError:
            lost += character
    return lost


def _content(format: Format, export: Export) -> str | bytes:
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
