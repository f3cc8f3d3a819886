"""Finding and removing the clues that a puzzle does not need."""

from __future__ import annotations

from collections.abc import Iterator

from pencilworks.compose.generator import LAYOUT
from pencilworks.compose.looks import SYMMETRIES, has_symmetry
from pencilworks.compose.order import Draft, Edit, Order
from pencilworks.compose.recipe import check_choice
from pencilworks.engine.solver import Solver
from pencilworks.values import budget
from pencilworks.values.errors import InputError
from pencilworks.values.grid import Cell
from pencilworks.values.kinds import clue_kind
from pencilworks.values.puzzle import EMPTY, Puzzle


def spare_clues(puzzle: Puzzle, *, timeout: float | None = None) -> tuple[Cell, ...]:
    """The clues that a unique puzzle could lose and keep its answer, though not all at once."""
    with budget.limit(timeout):
        draft = _draft(puzzle)
        spare = [edit for edit in _sparings(draft) if _kept(draft, edit)]
    return tuple(sorted({cell for edit in spare for cell in edit.cells}))


def minimise(puzzle: Puzzle, *, symmetry: str = "none", timeout: float | None = None) -> Puzzle:
    """A unique puzzle with no spare clue left. With a `symmetry`, clues go only with their images.

    Clues are tried in reading order. Another order may leave fewer.
    """
    check_choice("symmetry", symmetry, SYMMETRIES)
    order = Order(puzzle.size, symmetry=SYMMETRIES[symmetry])
    if order.symmetry and not has_symmetry(puzzle, order.symmetry):
        raise InputError(f"the clues have no {symmetry} symmetry to keep")
    with budget.limit(timeout):
        draft, needed = _draft(puzzle), set[tuple[Cell, ...]]()
        while edit := next(_sparings(draft, needed), None):
            fewer = _with_image(draft, edit, order)
            if fewer and (kept := _kept(draft, fewer)):
                draft = kept
                # Fewer numbers only add answers, but other clues can free each other.
                needed = needed if clue_kind(puzzle.kind).numbered else set()
            else:
                needed.add(edit.cells)
    return draft.puzzle


def _draft(puzzle: Puzzle) -> Draft:
    answers = Solver(puzzle).answers(2)
    if len(answers) != 1:
        has = "several answers" if answers else "no answer"
        raise InputError(
            f"only a puzzle with one answer has spare clues, and this has {has}; try `suggest`"
        )
    return Draft(puzzle, answers[0])


def _sparings(draft: Draft, but: set[tuple[Cell, ...]] | None = None) -> Iterator[Edit]:
    """The least removals that the genre allows. A wall is never one: it parts shaded cells."""
    puzzle, skipped = draft.puzzle, but or set()
    if clue_kind(puzzle.kind).numbered:
        for cell in puzzle.clues:
            if (cell,) not in skipped:
                yield Edit(puzzle.with_cells({cell: EMPTY}), (cell,), "")
    elif (part := LAYOUT.find(puzzle.kind)) and part.sparings:
        yield from (edit for edit in part.sparings(draft) if edit.cells not in skipped)


def _with_image(draft: Draft, edit: Edit, order: Order) -> Edit | None:
    image = set(map(order.image, edit.cells))
    if image == set(edit.cells):
        return edit
    halfway = Draft(edit.puzzle, edit.answer or draft.answer)
    return next((each for each in _sparings(halfway) if set(each.cells) == image), None)


def _kept(draft: Draft, edit: Edit) -> Draft | None:
    """The edited draft, if its only answer is still the intended one."""
    budget.check()
    answer = edit.answer or draft.answer
    return Draft(edit.puzzle, answer) if Solver(edit.puzzle).answers(2) == [answer] else None
