"""The same rules as constraints, one rung after another."""

from pencilworks.kit import Model, Rows

SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def build(model: Model) -> None:
    shading = model.shading
    places = [cell for cell, number in model.clues.items() if number >= 0]
    numbers = [model.clues[cell] for cell in places]
    clues, in_force = Rows.column(places), Rows.column(model.guards(places))

    apart = model.rung("apart")
    apart.forbid("touch", "##")
    apart.some("blank", Rows([shading.cells]))

    count = model.rung("count")
    own = shading.shaded(clues)
    sides = shading.shaded(model.at_offsets(places, SIDES))
    corners = shading.shaded(model.at_offsets(places, CORNERS))
    count.count("sides", sides, numbers, when=in_force + ~own, about=clues)
    count.count("corners", corners, numbers, when=in_force + own, about=clues)

    model.rung("connect").connected("cut", shading.whites)
