"""A step's cases in print."""

import pytest

from pencilworks import Puzzle, explain, techniques
from pencilworks.publish.captions import Captions
from pencilworks.publish.drawing import Boxes, Discs, Placed, Text
from pencilworks.publish.render import picture
from pencilworks.publish.typesetter import Style, Typesetter
from pencilworks.reasoning.steps import Case, Step
from pencilworks.values.genre import all_genres
from pencilworks.values.state import untouched
from tests.publish import readback

NEW_SHADE, OLD_SHADE = "#505050", "#a8a8a8"


def pictures(drawings):
    """Each case's picture, as its own shapes and the shapes of its piece of board."""
    for drawing in drawings:
        inner = [each.drawing for each in drawing.shapes if isinstance(each, Placed)]
        if inner and any(isinstance(x, Text) and x.text.isdigit() for x in inner[0].shapes):
            yield drawing.shapes, inner[0].shapes
        else:
            yield from pictures(inner)


def filled(shapes, colour):
    return {
        (r, c)
        for each in shapes
        if isinstance(each, Boxes) and each.fill == colour
        for x, y, width, height in each.boxes
        for r in range(round(y / 32), round((y + height) / 32))
        for c in range(round(x / 32), round((x + width) / 32))
    }


def captions(puzzle):
    return Captions(puzzle, Typesetter(), Style(10))


@pytest.mark.parametrize("genre", all_genres(), ids=lambda genre: genre.name)
def test_each_case_has_its_own_shading_and_a_cross_if_it_is_ruled_out(genre):
    lessons = [each for each in techniques(genre.name) if each.step.cases]
    assert lessons
    for lesson in lessons:
        cases = [each for each in lesson.step.cases if each.sets or each.joins or each.walls]
        drawn = pictures(captions(lesson.puzzle).cases(lesson.state, lesson.step, 400))
        for case, (own, board) in zip(cases, drawn, strict=True):
            shaded = {(r, c) for r, c, x in case.sets if x == "#"}
            assert filled(board, NEW_SHADE) == shaded - set(lesson.state.cells("#"))
            assert any(isinstance(each, Discs) for each in own) != case.possible


def test_a_case_is_cut_down_to_what_it_marks_and_names():
    puzzle = Puzzle.blank("norinori", 30, 30)
    step = Step("", "", ((0, 0),), (), cases=(Case("Beside r13c22.", ((11, 20, "#"),)),))
    ((_, board),) = pictures(captions(puzzle).cases(untouched(puzzle), step, 400))
    assert [each.text for each in board if isinstance(each, Text)] == ["12", "13", "21", "22"]


def test_a_line_of_an_assumption_draws_its_cases_on_the_marks_that_still_stand():
    puzzle, case = Puzzle.blank("norinori", 2, 3), Case("From r1c1.", ((1, 2, "#"),))
    lines = (
        Step("", "a", (), ((0, 0, "#"),), kind="assume"),
        Step("", "b", (), ((0, 1, "#"),), kind="assume", depth=1),
        Step("", "c", (), (), kind="contradiction", depth=1, cases=(case,)),
        Step("", "d", (), (), kind="contradiction", cases=(case,)),
    )
    drawn = captions(puzzle).trial(untouched(puzzle), Step("", "", (), (), substeps=lines), 400)
    assert [filled(board, OLD_SHADE) for _, board in pictures(drawn)] == [
        {(0, 0), (0, 1)},
        {(0, 0)},
    ]


def test_a_rendered_step_names_its_technique_and_tells_its_cases():
    puzzle = next(each.puzzle for each in techniques("tasquare") if each.technique == "overlap")
    steps = explain(puzzle).steps
    number, step = next(x for x in enumerate(steps, 1) if x[1].technique == "overlap")
    (text,) = readback.texts(picture(puzzle, "pdf", step=number))
    assert f"Step {number} of {len(steps)}: Overlap" in text
    assert f"Case A {step.cases[0].text}" in text and f"Case B {step.cases[1].text}" in text
