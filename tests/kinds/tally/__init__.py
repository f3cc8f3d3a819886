"""A genre for the tests, with a kind of clue that no built-in genre has."""

from pencilworks.kit import Genre

GENRE = Genre(
    package=__name__,
    name="tally",
    title="Tally",
    link_id="tally",
    rules=("A number counts the shaded cells of its region.",),
    clues="numbered_regions",
    marks="shading",
    rungs={},
    example=("3000 0 1", "0 1001 1"),
)
