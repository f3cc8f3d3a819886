"""Heteromino: trominoes that never touch their twins."""

from pencilworks.kit import Genre

GENRE = Genre(
    package=__name__,
    name="heteromino",
    title="Heteromino",
    link_id="heteromino",
    aliases=("ヘテロミノ",),
    rules=(
        "Cut the white cells into pieces of three cells each.",
        "Two pieces that share an edge may not have the same shape and orientation.",
    ),
    clues="blocks",
    marks="pieces",
    rungs={
        "fit": "Pieces do not overlap, and a cell with one piece left to cover it takes that.",
        "region": "Each connected open area has a multiple of three cells.",
        "hetero": "A placed piece rules out its touching twins.",
    },
    variants={
        "twins": "Equal pieces may touch.",
        "lits": "Rotations count as the same shape, leaving two.",
    },
    tiers=(3.8, 5.2, 7.0),
    example=(". . . .", "# . . #", ". . . .", "# # . ."),
)
