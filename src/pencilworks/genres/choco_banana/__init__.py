"""Choco Banana: shaded rectangles among unshaded groups that are not."""

from pencilworks.kit import Genre

GENRE = Genre(
    package=__name__,
    name="choco-banana",
    title="Choco Banana",
    link_id="cbanana",
    aliases=("チョコバナナ", "Chocolate Banana"),
    rules=(
        "Shade some cells. Numbered cells may be shaded too.",
        "Every shaded group (chocolate) is a rectangle.",
        "No unshaded group (banana) is a rectangle.",
        "A number is the size of its cell's group, whichever colour that is.",
    ),
    clues="numbers",
    marks="shading",
    rungs={
        "value": "1 and 2 are chocolate; an area that no rectangle on the board has is banana.",
        "rect": "Joined chocolate cells fill their bounding box.",
        "size": "A group is at least what it holds and at most what it can reach.",
        "anti": "A banana that is still a rectangle must take its only way out.",
    },
    variants={
        "any-banana": "Bananas may be rectangles.",
        "any-chocolate": "Chocolate may be any shape.",
    },
    obvious_rung="rect",
    tiers=(4.2, 5.0, 6.5),
    example=("1 4 . .", ". . . 6", ". 1 . .", ". . . ."),
)
