import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pencilworks.publish.board import board
from pencilworks.publish.deduction import step_emphasis
from pencilworks.publish.render import picture
from pencilworks.publish.svg import board_svg, svg
from pencilworks.reasoning.steps import Step
from pencilworks.values.genre import all_genres
from pencilworks.values.puzzle import Answer, Puzzle
from pencilworks.values.state import state_of

CHOCO = Puzzle.from_grid("choco-banana", ["12 . ?", ". . 3"])


def found(source, tag):
    return list(ElementTree.fromstring(source).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def words(source):
    return [text.text for text in found(source, "text")]


def paths(source, fill):
    return "".join(path.get("d") for path in found(source, "path") if path.get("fill") == fill)


@pytest.mark.parametrize("genre", all_genres(), ids=lambda genre: genre.name)
@pytest.mark.parametrize("size", [(1, 1), (2, 7), (7, 2)])
def test_the_picture_has_the_proportions_of_the_board(genre, size):
    root = ElementTree.fromstring(board_svg(Puzzle.blank(genre.name, *size), cell=64))
    assert (root.get("height"), root.get("width")) == tuple(str(64 * x + 10) for x in size)


def test_a_question_clue_is_a_sign_unless_clues_are_boxed():
    assert words(board_svg(CHOCO)) == ["12", "?", "3"]
    boxed = board_svg(Puzzle.from_grid("tasquare", CHOCO.grid))
    assert words(boxed) == ["12", "3"]
    assert paths(boxed, "none").count("h24v24") == 3


def test_white_marks_show_only_while_the_board_is_unfinished():
    assert [x.get("cx") for x in found(board_svg(CHOCO, ["?.?", "???"]), "circle")] == ["48"]
    assert not found(board_svg(CHOCO, ["..#", "..."]), "circle")


def test_tints_land_on_their_cells():
    source = board_svg(CHOCO, tints={(1, 1): "teal", (1, 2): "teal"})
    assert paths(source, "teal") == "M32 32h64v32h-64z"


def test_a_tint_cannot_break_out_of_its_attribute():
    tint = '"/><script>x</script>'
    assert paths(board_svg(CHOCO, tints={(0, 0): tint}), tint) == "M0 0h32v32h-32z"


def step_svg(marks, step):
    before = state_of(CHOCO, marks)
    return svg(board(CHOCO, step.applied(CHOCO, before), step_emphasis(CHOCO, before, step)))


def test_a_step_sets_its_marks_apart_from_earlier_ones():
    step = Step("size", "", because=((1, 2),), sets=((1, 1, "#"),))
    source = step_svg(["?#?", "???"], step)
    drawn = {path.get("d"): path.get("fill") for path in found(source, "path")}
    earlier, new, cited = (drawn[f"M{at}h32v32h-32z"] for at in ("32 0", "32 32", "64 32"))
    assert new < earlier < cited


def test_a_refutation_letters_what_its_assumption_forces():
    trial = (
        Step("probe", "", (), ((1, 0, "#"),), kind="assume"),
        Step("rect", "", (), ((1, 1, "#"),)),
        Step("size", "", ((1, 2),), (), kind="contradiction"),
    )
    step = Step("probe", "", (), ((1, 0, "."),), substeps=trial)
    assert words(step_svg(None, step))[3:] == ["a", "b"]


def test_puzzles_and_answers_draw_themselves_in_a_notebook():
    assert CHOCO._repr_svg_() == board_svg(CHOCO)
    assert Answer(CHOCO, ("..#", "..."))._repr_svg_() == board_svg(CHOCO, ["..#", "..."])


@pytest.mark.parametrize("title", ["<script>", "a & b", "]]>&amp;", "日本語", "שלום"])
def test_a_title_stays_text(title):
    source = picture(Puzzle.from_grid("choco-banana", ["."], title, title), "svg")
    assert words(source) == [title, title]
    assert found(source, "title")[0].text == title


@settings(max_examples=40)
@given(st.text(st.characters(), max_size=60))
def test_any_title_gives_well_formed_xml(title):
    source = picture(Puzzle.from_grid("choco-banana", ["7"], title, title), "svg")
    assert words(source)[-1] == "7"
    assert not found(source, "script")


def test_a_board_is_drawn_without_loading_any_heavy_library():
    code = (
        "import sys, pencilworks; pencilworks.Puzzle.blank('norinori', 2, 2)._repr_svg_();"
        "print(*{'reportlab', 'fontTools', 'matplotlib', 'resvg_py'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
