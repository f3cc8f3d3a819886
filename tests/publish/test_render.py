import pytest

from pencilworks.crosscheck import sat
from pencilworks.publish.render import picture
from pencilworks.reasoning.explain import explain
from pencilworks.service.rendering import render
from pencilworks.solving.check import check
from pencilworks.values.errors import BudgetError, InputError, InputWarning
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import State
from tests.publish import readback

EXAMPLES = [Puzzle.from_grid(genre.name, genre.example) for genre in all_genres()]
examples = pytest.mark.parametrize("puzzle", EXAMPLES, ids=lambda puzzle: puzzle.genre)


@examples
def test_the_answer_read_from_the_png_keeps_the_rules(puzzle):
    raster = readback.Raster(picture(puzzle, "png", answer=True), *puzzle.size)
    if puzzle.kind.marks == "pieces":
        assert check(puzzle, State(raster.shading(), frozenset(raster.walls()))).valid
    else:
        assert [raster.shading()] == sat.answers(puzzle, frozenset(), 2)
        assert raster.walls() == puzzle.walls


@examples
def test_png_and_pdf_show_the_same_board(puzzle):
    raster = readback.Raster(picture(puzzle, "png", answer=True), *puzzle.size)
    (page,) = readback.pages(picture(puzzle, "pdf", answer=True))
    (printed,) = readback.boards(page)
    assert (printed.height, printed.width) == puzzle.size
    assert printed.shaded == set(State(raster.shading()).cells("#"))
    assert printed.walls == raster.walls()
    assert not page.images


@examples
def test_a_bare_puzzle_gives_nothing_away(puzzle):
    (printed,) = readback.boards(readback.pages(picture(puzzle, "pdf"))[0])
    tokens = {(r, c): x for r, row in enumerate(puzzle.grid) for c, x in enumerate(row.split())}
    assert printed.shaded == {cell for cell, x in tokens.items() if x == "#"}
    assert printed.walls == puzzle.walls
    if puzzle.kind.clues == "numbers":
        assert printed.numbers == {cell: int(x) for cell, x in tokens.items() if x.isdigit()}


def test_numbers_of_every_length_are_centred_and_clear_of_the_grid():
    puzzle = Puzzle.from_grid("choco-banana", ["8 88 888 8888"])
    raster = readback.Raster(picture(puzzle, "png", cell=128), 1, 4)
    for column in range(4):
        left, top, right, bottom = raster.ink_box(0, column)
        assert left + right == pytest.approx(1, abs=0.03)
        assert top + bottom == pytest.approx(1, abs=0.03)
        assert left > 0.09


@examples
def test_each_step_shows_its_sentence_and_the_shading_so_far(puzzle):
    steps, shaded = explain(puzzle).steps, set()
    for number, step in enumerate(steps, 1):
        shaded |= {(r, c) for r, c, x in step.sets if x == "#"}
        if number in (1, len(steps) // 2, len(steps)):
            content = picture(puzzle, "pdf", step=number)
            assert f"Step {number} of {len(steps)}" in readback.texts(content)[0]
            assert step.text in readback.texts(content)[0]
            (printed,) = readback.boards(readback.pages(content)[0])
            if puzzle.kind.marks == "shading":
                assert printed.shaded == shaded
    with pytest.raises(InputError, match=f"the explanation has {len(steps)}"):
        picture(puzzle, "svg", step=len(steps) + 1)


def test_doubtful_answers_are_drawn_with_a_warning():
    blank = Puzzle.blank("choco-banana", 3, 3)
    with pytest.warns(InputWarning, match="several answers"):
        picture(blank, "svg", answer=True)
    with pytest.warns(InputWarning, match="breaks a rule"):
        picture(blank, "svg", answer=["##.", "#..", "..."])


def test_a_warning_about_one_of_several_puzzles_names_it_and_the_line_of_the_caller(tmp_path):
    with pytest.warns(InputWarning, match="puzzle 2 of the input: .* several answers") as caught:
        render([EXAMPLES[0], Puzzle.blank("choco-banana", 3, 3)], tmp_path, answer=True)
    assert [each.filename for each in caught] == [__file__]


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("x.gif", {}, "end it in .svg"),
        ("x.svg", {"answer": True}, "has no answer"),
        ("x.svg", {"answer": True, "step": 1}, "not several"),
        ("x.svg", {"step": 0}, "counted from 1"),
        ("x.png", {"cell": float("nan")}, "from 4 to 400"),
        ("x.svg", {"font": "a.ttf"}, "for PNG and PDF"),
    ],
)
def test_a_refusal_leaves_the_old_file_alone(name, settings, cause, tmp_path):
    (tmp_path / name).write_text("old")
    with pytest.raises(InputError, match=cause):
        render(Puzzle.blank("norinori", 1, 1), tmp_path / name, **settings)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_huge_png_is_refused():
    with pytest.raises(InputError, match="64,000,000 pixels"):
        picture(Puzzle.blank("tasquare", 30, 30), "png", cell=400)


def test_running_out_of_time_is_not_taken_for_no_answer():
    with pytest.raises(BudgetError):
        render(Puzzle.blank("tasquare", 12, 12), "unwritten.svg", answer=True, timeout=1e-9)
