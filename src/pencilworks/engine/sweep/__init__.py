"""The frontier sweep: exact counts and uniform answers, from a genre's `Plan`.

A genre's `sweep` part has a function `plan(puzzle, variants) -> Plan`, and may name the
`BLANK_VARIANTS` that hold on a board given only by its size.
"""

from pencilworks.engine.sweep.moves import ABSENT, Field, Move, columns, move, tabulate
from pencilworks.engine.sweep.plan import Plan, TooWideError, Watcher

__all__ = [
    "ABSENT",
    "Field",
    "Move",
    "Plan",
    "TooWideError",
    "Watcher",
    "columns",
    "move",
    "tabulate",
]
