"""Make the shipped bank again: `python -m tools.make_bank [GENRE...]`.

Each shelf is what `pencilworks generate` gives for its settings, seed and count.
"""

import sys
from pathlib import Path

import pencilworks
from pencilworks.compose.bank import FILE_NAME, stored_line
from pencilworks.compose.generate import generate
from pencilworks.reasoning.grade import DIFFICULTIES
from pencilworks.values.genre import find_genre

PLAIN_COUNT = 40
PLAIN_SIZES = {
    "choco-banana": (6, 8),
    "heteromino": (8, 12),
    "tasquare": (6, 8, 10),
    "norinori": (5, 8, 10),
}
# For each size, how many of each difficulty.
CRAFTED_COUNTS = {6: (8, 8, 8, 4), 8: (12, 12, 12, 12), 10: (12, 12, 12, 12), 12: (2, 2, 2, 2)}


def shelves(genre: str) -> list[dict[str, object]]:
    """Plain shelves ask for no difficulty, so that the studies have an unfiltered sample."""
    plain = [{"size": size, "count": PLAIN_COUNT} for size in PLAIN_SIZES[genre]]
    crafted = [
        {"size": size, "count": count, "style": "crafted", "difficulty": difficulty}
        for size, counts in CRAFTED_COUNTS.items()
        for difficulty, count in zip(DIFFICULTIES, counts, strict=True)
    ]
    return [shelf | {"seed": seed} for seed, shelf in enumerate(plain + crafted, 1001)]


def main(genres: list[str]) -> None:
    for genre in genres or PLAIN_SIZES:
        lines = []
        for shelf in shelves(genre):
            print(genre, shelf, file=sys.stderr)
            lines += [stored_line(made) + "\n" for made in generate(genre, **shelf)]
        package = Path(pencilworks.__file__).parents[1] / find_genre(genre).package.replace(
            ".", "/"
        )
        (package / FILE_NAME).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
