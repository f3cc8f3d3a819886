"""The examples in the manual's page on counting."""

import doctest
import re
import shlex
from itertools import product
from pathlib import Path

import pytest

from pencilworks.engine.sweep.packing import packed
from pencilworks.engine.sweep.running import Ranking
from pencilworks.values.grid import areas
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State
from tests.cli.running import run

PAGE = Path(__file__).parents[3] / "docs" / "counting.md"
TEXT = PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "shown"), re.findall(r"^\$ pencilworks (.*)\n((?:[^$`].*\n)+)", TEXT, re.MULTILINE)
)
def test_commands_print_what_is_shown(command, shown):
    done = run(*shlex.split(command))
    if shown.startswith("error:"):
        # The cap that it names depends on the machine's free memory.
        assert done.refused(shown.partition(", past")[0])
    else:
        assert done.out == shown


def test_the_python_session():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_records_are_in_the_b_files():
    squares = re.findall(r"^\| ([A-Z][\w ]+) \| (\d+)×\2 \| (\d+) \|", TEXT, re.MULTILINE)
    assert len({title for title, _, _ in squares}) == 4
    for title, side, count in squares:
        terms = PAGE.parent / "sequences" / f"{title.lower().replace(' ', '-')}.txt"
        assert f"{side} {count}" in terms.read_text().splitlines()


def test_the_new_genres_plan_has_just_the_answers_that_its_rules_give():
    module = {}
    exec(re.search(r"```python\n(.*?)```", TEXT, re.DOTALL)[1], module)
    puzzle = Puzzle.from_grid("choco-banana", [". . . 2", ". 1 . .", ". . . ."])
    size = puzzle.size

    def legal(state):
        shaded = state.cells("#")
        seen = {(r, c): sum(y == r or x == c for y, x in shaded) for r, c in puzzle.clues}
        apart = len(areas(shaded)) == len(shaded)
        return apart and len(areas(state.cells("."))) == 1 and seen == puzzle.clues

    boards = (State(size.rows("".join(marks))) for marks in product(".#", repeat=size.area))
    wanted = [state.rows for state in boards if legal(state)]
    ranking = Ranking(packed(module["plan"](puzzle, frozenset())), 1 << 24)
    assert [ranking.answer(rank) for rank in range(ranking.total)] == wanted and len(wanted) > 5
