"""What the author of a genre builds with. See docs/new-genre.md."""

from pencilworks.compose.order import Order
from pencilworks.engine.deduction import Deduction
from pencilworks.engine.model import Model
from pencilworks.engine.native import Rows
from pencilworks.engine.sweep import ABSENT, Field, Move, Plan, Watcher, columns, move, tabulate
from pencilworks.values.genre import Genre
from pencilworks.values.grid import Cell, Grid, areas, cell_name
from pencilworks.values.phrases import clue_name, names, verdict
from pencilworks.values.rng import Rng

__all__ = [
    "ABSENT",
    "Cell",
    "Deduction",
    "Field",
    "Genre",
    "Grid",
    "Model",
    "Move",
    "Order",
    "Plan",
    "Rng",
    "Rows",
    "Watcher",
    "areas",
    "cell_name",
    "clue_name",
    "columns",
    "move",
    "names",
    "tabulate",
    "verdict",
]
