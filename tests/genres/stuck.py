from pencilworks.compose.numbering import fully_numbered
from pencilworks.engine.solver import Solver


def is_stuck(rows):
    """Whether another legal Choco Banana has the same size in every cell."""
    return Solver(fully_numbered("choco-banana", rows)).rival(rows) is not None
