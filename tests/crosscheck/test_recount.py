"""The standalone counters in tools/recount, which confirm the largest counts."""

import shutil
import subprocess
from pathlib import Path

import pytest

from pencilworks.crosscheck import brute
from pencilworks.values.puzzle import Puzzle

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("genre", "sizes", "side"),
    [
        ("choco-banana", [(1, 1), (1, 6), (5, 1), (2, 5), (3, 3), (3, 4), (4, 3)], 7),
        ("heteromino", [(3, 1), (1, 6), (2, 9), (3, 3), (4, 4), (3, 5), (6, 3), (4, 6)], 6),
    ],
)
def test_it_agrees_with_brute_force_and_with_the_published_terms(genre, sizes, side, tmp_path):
    if not (compiler := shutil.which("c++")):
        pytest.skip("there is no C++ compiler")
    source, program = ROOT / "tools" / "recount" / f"{genre.replace('-', '_')}.cpp", tmp_path / "a"
    subprocess.run([compiler, "-std=c++20", source, "-o", program], check=True)

    def counted(height, width):
        return int(subprocess.check_output([program, str(height), str(width)]))

    for size in sizes:
        assert counted(*size) == len(brute.answers(Puzzle.blank(genre, *size), frozenset())), size
    terms = (ROOT / "docs" / "sequences" / f"{genre}.txt").read_text().splitlines()
    assert f"{side} {counted(side, side)}" in terms
