"""Tasquare: shaded squares, summed by the numbers beside them."""

from pencilworks.kit import Genre

GENRE = Genre(
    package=__name__,
    name="tasquare",
    title="Tasquare",
    link_id="tasquare",
    aliases=("たすくえあ", "Tasukuea"),
    rules=(
        "Shade some cells so that every shaded group is a square.",
        "A boxed cell stays white and touches at least one square.",
        "A number is the total area of the squares that share an edge with it.",
        "All white cells are connected.",
    ),
    clues="numbers",
    marks="shading",
    rungs={
        "shape": "A shaded cell lies in a square whose rim is white.",
        "clue": "A number is an exact sum of the areas on its four sides.",
        "prune": "The same sums rule out squares that a number cannot afford.",
        "white": "A cell whose shading would cut the white area is white.",
    },
    variants={
        "split-white": "White cells may be disconnected.",
        "count-cells": "A number counts its shaded neighbours.",
        "rectangles": "Any rectangle may be shaded.",
        "any-shape": "Any shape may be shaded (only without numbers).",
        "singles": "Only single cells may be shaded.",
    },
    tiers=(3.5, 4.5, 6.0),
    clues_unshaded=True,
    example=(". . . 4 .", ". . . . 1", ". ? . ? .", ". . 5 . .", ". . . . ."),
)
