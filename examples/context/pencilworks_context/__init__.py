"""Context: what a number counts depends on the colour of its own cell."""

from pencilworks.kit import Genre

GENRE = Genre(
    package=__name__,
    name="context",
    title="Context",
    link_id="context",
    rules=(
        "Shade at least one cell. Numbered cells may be shaded too.",
        "Shaded cells never share an edge, and all white cells are connected.",
        "A white number counts the shaded cells that share an edge with it.",
        "A shaded number counts the shaded cells that touch its corners.",
    ),
    clues="numbers",
    marks="shading",
    rungs={
        "apart": "The neighbours of a shaded cell are white.",
        "count": "A number's count fills or empties its cells, or decides its own colour.",
        "connect": "A cell whose shading would cut the white area is white.",
    },
    tiers=(6.0, 7.5, 10.0),  # Nearly every board starts with a short refutation.
    example=(". 2 . . .", ". . . . .", ". 1 . . 2", ". . 2 . .", ". . . 2 ."),
)
