"""The self-contained page, opened from a file."""

import subprocess
import sys
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pencilworks.service.standalone import standalone_page
from pencilworks.values.errors import InputError
from pencilworks.values.puzzle import Puzzle
from pencilworks.values.state import state_of
from tests.web.player import answer_of, corners, example


@pytest.fixture
def publish(player, tmp_path):
    def opened(puzzle):
        path = tmp_path / "puzzle.html"
        # All files share one storage, which an earlier test has left its game in.
        wipe = "<script>localStorage.clear()</script>"
        path.write_text(standalone_page(puzzle) + wipe, encoding="utf-8")
        player.visit(path.as_uri())
        assert player.page.evaluate("performance.getEntriesByType('resource')") == []

    return opened


@pytest.mark.parametrize("genre", ["heteromino", "tasquare"])
def test_its_hints_lead_to_the_answer(player, publish, genre):
    puzzle = example(genre)
    answer = state_of(puzzle, answer_of(puzzle))
    publish(puzzle)
    player.follow_hints()
    if puzzle.kind.marks == "shading":
        assert player.cells("shaded") == set(answer.cells("#"))
    else:
        assert player.walls() | player.walls("implied-walls") == answer.walls


def test_it_finds_mistakes_checks_the_answer_and_keeps_a_title_as_text(player, publish):
    title = "</script></title><script>throw 1</script><!-- a & b {x}"
    puzzle = replace(example("heteromino"), title=title, author="Zoë <b>")
    publish(puzzle)
    expect(player.page.locator("h1")).to_have_text(title)
    expect(player.page).to_have_title(title)
    player.sees("by Zoë <b>")
    player.drag(*corners(((0, 0), (0, 1))))
    player.press("Have I gone wrong?")
    player.sees("1 mark is wrong")
    for wall in state_of(puzzle, answer_of(puzzle)).walls:
        player.drag(*corners(wall))
    expect(player.page.locator(".solved")).to_be_empty()
    player.drag(*corners(((0, 0), (0, 1))))
    player.sees_solved()


def test_any_of_several_answers_is_accepted(player, publish):
    publish(Puzzle.blank("norinori", 1, 3))
    player.drag((0, 0), (0, 1))
    player.sees_solved()
    player.click((0, 0))
    player.sees("The board has changed since", ".solved")
    player.click((0, 2))
    player.sees_solved()


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [(Puzzle.blank("norinori", 1, 1), "no answer"), (Puzzle.blank("tasquare", 5, 5), "over 100")],
)
def test_a_puzzle_that_it_could_not_check_is_refused(puzzle, words):
    with pytest.raises(InputError, match=words):
        standalone_page(puzzle)


def test_it_needs_no_server_library():
    code = "import sys, pencilworks.service.standalone; sys.exit('starlette' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
