import pickle
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import pencilworks as pw
from pencilworks.publish import notebook
from pencilworks.publish.board import board
from pencilworks.publish.deduction import step_emphasis
from pencilworks.publish.svg import svg
from pencilworks.values.state import untouched
from tests.cli.running import GENRES, IMPOSSIBLE, answer_of, example

HOSTILE = '<script>alert("x")</script> & <img src=x onerror=y>'


def text_of(result):
    page = ElementTree.fromstring(result._repr_html_())
    assert not [x for x in page.iter() if x.tag.endswith(("script", "img"))]
    return " ".join(page.itertext())


@pytest.mark.parametrize("genre", GENRES)
def test_each_step_is_drawn_on_the_board_that_the_steps_before_it_left(genre):
    puzzle = example(genre)
    explanation, state = pw.explain(puzzle), untouched(puzzle)
    whole = explanation._repr_html_()
    for step in explanation.steps:
        emphasis, state = step_emphasis(puzzle, state, step), step.applied(puzzle, state)
        picture = svg(board(puzzle, state, emphasis, coordinates=True))
        assert picture in whole
        assert picture in pickle.loads(pickle.dumps(step))._repr_html_()
        assert step.text in text_of(step)
    assert list(state.rows) == answer_of(genre)


def test_users_text_stays_text():
    puzzle = replace(example("tasquare"), title=HOSTILE, author=HOSTILE)
    results = pw.explain(puzzle), pw.hint(puzzle), pw.hint(puzzle).step
    assert [text_of(each).count(HOSTILE) for each in results] == [2, 2, 2]
    assert HOSTILE in text_of(pw.Step("rung", HOSTILE, (), ()))


def test_a_hint_with_no_step_shows_its_mistakes_or_its_note():
    wrong = pw.hint(example("heteromino"), ["FF?#", "F???", "#??#"])
    assert "r1c1, r1c2 and r2c1" in text_of(wrong)
    assert notebook._MISTAKE in wrong._repr_html_()
    assert "no answer" in text_of(pw.hint(IMPOSSIBLE))
    assert "no answer" in text_of(pw.explain(IMPOSSIBLE))


def test_a_lesson_shows_its_example():
    lesson = pw.techniques("norinori")[0]
    assert lesson.lesson in text_of(lesson) and lesson.step.text in text_of(lesson)


def test_a_long_explanation_goes_on_in_words(monkeypatch):
    monkeypatch.setattr(notebook, "MOST_DRAWN_CELLS", 16)
    explanation = pw.explain(example("tasquare"))
    assert all(step.text in text_of(explanation) for step in explanation.steps)
    assert "`.steps[1]`" in text_of(explanation)
    assert explanation._repr_html_().count("<title>Tasquare") == 2
