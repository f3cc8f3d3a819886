"""Heteromino as constraints.

Pieces that overlap differ on some edge, so tying each piece to its edges is all that it takes to
keep them apart.
"""

from pencilworks.kit import Model, Rows, trominoes

SHORTCUT: str | None = "unlike pieces"

_IS_BAR = [int(letter in "-|") for letter in trominoes.SHAPES]


def build(model: Model) -> None:
    tiling = model.tiling
    pieces, joins = tiling.pieces, tiling.joined(tiling.within)
    covering = tiling.on_cell.look_up(pieces.chosen)

    fit = model.rung("fit")
    if model.switchable:
        blacks = Rows.column(tiling.blacks)
        ruled_out = ~covering.pick(tiling.blacks)
        fit.implies("black", model.guards(tiling.blacks), ruled_out, about=blacks)
    fit.some("joined", Rows.column(pieces.chosen), when=joins, about=pieces.cells)
    # "span" puts a wall wherever no piece can lie, so no piece need say it again.
    walls = ~tiling.around.look_up(tiling.possible_joins)
    fit.implies("piece", pieces.chosen, joins + walls, about=pieces.cells)
    fit.some("cover", covering, when=Rows.column(tiling.needed))
    spanning = tiling.within.inverted(len(tiling.joins)).look_up(pieces.chosen)
    fit.some("span", spanning, when=Rows.column(tiling.joins), about=tiling.ends)
    fit.branch_on(covering)

    model.rung("region").area_multiples("area", 3)

    if "twins" not in model.variants:
        lits = "lits" in model.variants
        shapes = [_IS_BAR[shape] for shape in pieces.shapes] if lits else pieces.shapes
        twins = model.touching(pieces.cells, shapes).look_up(pieces.chosen)
        model.rung("hetero").implies("twin", pieces.chosen, ~twins, about=pieces.cells)
