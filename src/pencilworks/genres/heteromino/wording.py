"""Heteromino's deductions in words."""

from collections.abc import Mapping

from pencilworks.kit import (
    OPEN,
    Cell,
    Deduction,
    areas,
    around,
    cell_name,
    counted,
    edge_names,
    listed,
    names,
    piece_name,
    trominoes,
)


def sentence(step: Deduction) -> str:
    return _SENTENCES[step.rule](step) if step.rule in _SENTENCES else ""


def _named(cells: list[Cell]) -> str:
    return piece_name(trominoes.letter_of(cells) or "", cells)


def _twins(step: Deduction) -> list[str]:
    """The placed pieces whose twins had to be ruled out first."""
    board, found = step.board, set()
    for clash in step.through("twin"):
        letter = trominoes.letter_of(clash) or ""
        alike = ("-|" if letter in "-|" else "F7LJ") if "lits" in step.variants else letter
        placed = all(board.get(cell) == letter for cell in clash)
        beside = {each for cell in clash for each in around(cell)}.difference(clash)
        for cell in clash[:1] if placed else beside:
            if board.get(cell, OPEN) in alike:
                found.add(_named(_piece_at(board, cell)))
    return sorted(found)


def _piece_at(board: Mapping[Cell, str], start: Cell) -> list[Cell]:
    near = {each for cell in around(start) for each in (cell, *around(cell))}
    alike = [cell for cell in near if board.get(cell) == board[start]]
    return next(area for area in areas(alike) if start in area)


def _barring(step: Deduction) -> str:
    twins = _twins(step)
    if len(twins) == 1:
        return f" ({twins[0]} allows no twin beside it)"
    return f" ({listed(twins)} allow no twins beside them)" if twins else ""


def _only_piece(step: Deduction, piece: list[Cell]) -> str:
    """Why a piece is the only choice."""
    if covered := [cells[0] for cells in step.through("cover") if cells[0] in piece]:
        return f"only {_named(piece)} can cover {cell_name(covered[0])}{_barring(step)}"
    if spanned := [cells for cells in step.through("span") if set(cells) <= set(piece)]:
        return f"only {_named(piece)} can hold both {names(spanned[0])}{_barring(step)}"
    return f"the joins make {_named(piece)}"


def _piece(step: Deduction) -> str:
    piece = step.about[0]
    if step.fails:
        return f"{_named(piece)} clashes with the marks round it"
    if piece in step.through("joined") or piece in (list(cells) for _, cells in step.cites.placed):
        return f"{_named(piece)} is whole, so it has a wall {edge_names(step.sets.walls)}"
    return _only_piece(step, piece)


def _joined(step: Deduction) -> str:
    pieces = listed([_named(cells) for cells in step.about], last="or")
    if step.sets.placed:
        return f"the joins make {pieces}"
    if twins := _twins(step):
        fault = f"{pieces} touch a twin, {listed(twins, last='or')}"
    elif step.cites.struck:
        fault = f"{pieces}, which is ruled out"
    else:
        fault = "a piece of more than three cells"
    if step.fails:
        return f"the joins make {fault}"
    return f"one more join would make {fault}, so there is a wall {edge_names(step.sets.walls)}"


def _cover(step: Deduction) -> str:
    cell = cell_name(step.cell)
    if step.fails:
        return f"no piece can cover {cell}{_barring(step)}"
    return f"only {piece_name(*step.sets.placed[0])} can cover {cell}{_barring(step)}"


def _span(step: Deduction) -> str:
    both = listed([f"both {names(cells)}" for cells in step.about], last="or")
    if step.sets.placed:
        return f"only {piece_name(*step.sets.placed[0])} can hold {both}{_barring(step)}"
    none = f"no piece can hold {both}{_barring(step)}"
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
    pieces = [list(cells) for _, cells in step.cites.placed] + step.through("joined")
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
