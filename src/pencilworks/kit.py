"""What the author of a genre builds with. See docs/new-genre.md.

Names load on first use, so a genre's rules bring in no engine, and its model no generator.
`kit.pyi` shows them to type checkers.
"""

from pencilworks import _lazily
from pencilworks.values.budget import check as check_budget

_HOMES = {
    "values.bitboard": ("Bitboard", "any_bit", "bitboard", "bits"),
    "values.errors": ("InputError",),
    "values.genre": ("Genre",),
    "values.grid": (
        "Cell", "Edge", "Grid", "HALF_TURN", "MIRROR", "Symmetry", "areas", "around", "cell_name",
        "edge", "extent",
    ),
    "values.groups": (
        "Group", "box_round", "groups_holding", "groups_of", "is_rectangle", "is_sealed",
    ),
    "values.phrases": (
        "are", "clue_name", "counted", "edge_names", "listed", "names", "piece_name", "verdict",
    ),
    "values.puzzle": ("BLACK", "EMPTY", "Puzzle", "QUESTION"),
    "values.rng": ("Rng",),
    "values.state": ("OPEN", "SHADED", "State", "WHITE", "state_of"),
    "values.violation": ("Violation",),
    "kinds.pieces": ("trominoes",),
    "engine.deduction": ("Deduction",),
    "engine.marks": ("Candidates",),
    "engine.model": ("Model",),
    "engine._solver": ("Rows",),
    "engine.sweep.moves": ("ABSENT", "Field", "Move", "columns", "move", "tabulate"),
    "engine.sweep.plan": ("Plan", "Watcher"),
    "crosscheck.encoding": ("Encoding", "Premises", "ShadingEncoding"),
    "crosscheck.formula": ("Assignment", "FALSE", "Formula", "TRUE"),
    "reasoning.techniques.declaring": (
        "Example", "Finding", "MOST_CASES", "Option", "Technique", "assumption", "declared_in",
        "technique",
    ),
    "reasoning.techniques.patterns": ("Pattern", "pattern"),
    "reasoning.techniques.position": ("Layout", "Position", "per_position", "per_puzzle"),
    "reasoning.techniques.words": ("Words", "say"),
    "compose.finishing.idea": ("Commission", "Idea"),
    "compose.motif": ("Motif",),
    "compose.order": ("Draft", "Edit", "Knob", "Order", "Work", "differences"),
    "compose.taste": ("Taste",),
    "compose.themes.figures": ("figure",),
    "compose.themes.numbers": ("big_numbers", "few_numbers", "runs", "stairs"),
    "compose.themes.theme": ("Theme",),
}  # fmt: skip
__all__, __getattr__ = _lazily(globals(), _HOMES)
__all__ += ["check_budget"]


def __dir__() -> list[str]:
    return __all__
