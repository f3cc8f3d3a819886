import itertools

import pytest

import pencilworks
from pencilworks.compose.distinct import Distinct
from pencilworks.values.errors import BudgetError, InputError
from pencilworks.values.puzzle import BLACK, EMPTY, Puzzle, fingerprint
from tests.cli.running import run


@pytest.mark.parametrize(("height", "width", "classes"), [(3, 3, 102), (2, 3, 24)])
def test_fingerprints_count_the_classes_that_burnside_gives(height, width, classes):
    boards = itertools.product((EMPTY, BLACK), repeat=height * width)
    marks = {fingerprint(Puzzle("heteromino", height, width, cells)) for cells in boards}
    assert len(marks) == classes


def test_a_turned_board_with_renumbered_regions_is_the_same_puzzle():
    wide = Puzzle.from_grid("norinori", ["0 0 1", "0 1 1"], title="A title plays no part")
    tall = Puzzle.from_grid("norinori", ["7 7", "7 3", "3 3"])
    assert fingerprint(wide) == fingerprint(tall)


def test_genre_and_shape_tell_puzzles_apart():
    blanks = [("tasquare", 2, 2), ("tasquare", 1, 4), ("choco-banana", 2, 2)]
    assert len({fingerprint(Puzzle.blank(*each)) for each in blanks}) == 3


def test_only_an_unbroken_run_of_repeats_ends_the_search():
    seen = Distinct()
    for mark in (b"a", b"b", b"c"):
        assert seen.admit(mark)
        assert not any(seen.admit(b"a") for _ in range(250))
    with pytest.raises(BudgetError, match="ran out of distinct puzzles after 3"):
        for _ in range(100):
            seen.admit(b"b")


def test_an_answer_that_is_excluded_is_refused_before_any_search():
    old = pencilworks.bank("tasquare", size=6)[0]
    with pytest.raises(InputError, match="any puzzle with this answer is excluded"):
        pencilworks.generate("tasquare", answer=old.answer.rows[::-1], exclude=[old])
    command = "generate", "tasquare", "--from-answer", "\n".join(old.answer.rows)
    assert run(*command, "--exclude", old.puzzle.link).refused("this answer is excluded")
