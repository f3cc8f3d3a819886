"""Norinori: dominoes that do not touch, two shaded cells to a region."""

from pencilworks.kit import Genre

GENRE = Genre(
    package=__name__,
    name="norinori",
    title="Norinori",
    link_id="norinori",
    aliases=("のりのり",),
    rules=(
        "Shade exactly two cells in every region.",
        "Every shaded cell has exactly one shaded neighbour, so shading comes in dominoes.",
        "A domino may cross a wall.",
    ),
    clues="regions",
    marks="shading",
    rungs={
        "local": "Count each region; look at each cell's four neighbours.",
        "pairs": "A region's two cells must suit some pair in every neighbouring region.",
    },
    variants={
        "no-regions": "Regions are ignored.",
        "no-dominoes": "Shaded cells need not form dominoes.",
    },
    tiers=(3.2, 4.8, 6.5),
    drag_limit=2,
    example=("0 0 1 1 1", "2 1 1 3 3", "2 1 1 3 3", "2 2 3 3 4", "2 5 5 5 4"),
)
