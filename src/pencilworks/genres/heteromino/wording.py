"""Heteromino's deductions in words."""

from pencilworks.engine.deduction import Deduction
from pencilworks.grid import Cell, cell_name
from pencilworks.phrases import counted, edge_names, listed, names, piece_name
from pencilworks.pieces import letter_of


def sentence(step: Deduction) -> str:
    return _SENTENCES[step.rule](step)


def _named(cells: list[Cell]) -> str:
    return piece_name(letter_of(cells) or "", cells)


def _twins(step: Deduction) -> str:
    """The placed pieces whose twins had to be ruled out first."""
    placed = [cells for _, cells in step.cites.placed] + step.through("joined")
    if not step.through("twin") or not placed:
        return ""
    placed = [cells for cells in placed if _has_twin(step, cells)] or placed
    return f" without touching its twin, {listed(sorted(set(map(_named, placed))), last='or')}"


def _has_twin(step: Deduction, piece: list[Cell]) -> bool:
    """Whether one of the clashes used could have been with this piece."""
    bars = "lits" in step.variants

    def shape(cells: list[Cell]) -> object:
        return letter_of(cells) in ("-", "|") if bars else letter_of(cells)

    return any(shape(cells) == shape(piece) for cells in step.through("twin"))


def _only_piece(step: Deduction, piece: list[Cell]) -> str:
    """Why a piece is the only choice."""
    if covered := [cells[0] for cells in step.through("cover") if cells[0] in piece]:
        return f"only {_named(piece)} can cover {cell_name(covered[0])}{_twins(step)}"
    if spanned := [cells for cells in step.through("span") if set(cells) <= set(piece)]:
        return f"only {_named(piece)} can hold both {names(spanned[0])}{_twins(step)}"
    return f"the joins make {_named(piece)}"


def _piece(step: Deduction) -> str:
    piece = step.about[0]
    if step.fails:
        return f"{_named(piece)} clashes with the marks round it"
    if piece in step.through("joined") or piece in (cells for _, cells in step.cites.placed):
        return f"{_named(piece)} is whole, so it has a wall {edge_names(step.sets.walls)}"
    return _only_piece(step, piece)


def _joined(step: Deduction) -> str:
    piece = step.about[0]
    fault = f"cannot lie there{_twins(step)}"
    if step.sets.placed:
        return f"the joins make {_named(piece)}"
    if step.fails:
        return f"the joins make {_named(piece)}, which {fault}"
    wall = edge_names(step.sets.walls)
    return f"one more join would make {_named(piece)}, which {fault}, so there is a wall {wall}"


def _cover(step: Deduction) -> str:
    cell = cell_name(step.cell)
    if step.fails:
        return f"no piece can cover {cell}{_twins(step)}"
    return f"only {piece_name(*step.sets.placed[0])} can cover {cell}{_twins(step)}"


def _span(step: Deduction) -> str:
    both = listed([f"both {names(cells)}" for cells in step.about], last="or")
    if step.sets.placed:
        return f"only {piece_name(*step.sets.placed[0])} can hold {both}{_twins(step)}"
    none = f"no piece can hold {both}{_twins(step)}"
    if step.fails:
        return none
    return f"{none}, so {'a wall parts' if len(step.about) == 1 else 'walls part'} them"


def _area(step: Deduction) -> str:
    cells = step.cites.covers
    area = f"the area of {counted(len(cells), 'cell')} from {cell_name(step.cell)}"
    if len(cells) == 1:
        area = cell_name(step.cell)
    if step.fails and len(cells) % 3 == 0:
        return f"{area} divides by three, yet a piece crosses its one gap"
    if step.fails:
        return f"{area} cannot be cut into threes"
    if not step.sets.joins:
        gap = edge_names(step.sets.walls)
        return f"{area} divides by three and has one gap, {gap}, so no piece crosses it"
    left = "" if len(cells) == 1 else "does not divide by three and "
    return f"{area} {left}has one way out, so {names(step.sets.joins[0])} are in one piece"


def _twin(step: Deduction) -> str:
    pieces = [cells for _, cells in step.cites.placed] + step.through("joined")
    return f"{listed([_named(cells) for cells in pieces[:2]])} are twins that touch"


def _mark(step: Deduction) -> str:
    return f"the piece needed at {cell_name(step.cell)} cannot lie there"


_SENTENCES = {
    "piece": _piece,
    "joined": _joined,
    "cover": _cover,
    "span": _span,
    "area": _area,
    "twin": _twin,
    "black": _mark,
    "letter": _mark,
}
