"""Locking clues, marking cells, and having the draft finished."""

from functools import partial

import pytest
from playwright.sync_api import expect

from pencilworks.formats.reading import load
from pencilworks.values.puzzle import QUESTION, Puzzle
from tests.web.player import answer_of, corners

FINISH = "Finish this for me"


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr("pencilworks.compose.finishing.search._THRIFT_A_CELL", 100)


def choose(player, tool):
    player.page.get_by_role("radio", name=tool, exact=True).check()


def finishes(player):
    expect(player.button(FINISH)).to_be_visible()
    return player.page.locator(".finishes button")


def taken(player, offer):
    before = player.page.url
    offer.click()
    expect(player.page).not_to_have_url(before)
    return load(player.link())


def test_locks_and_usable_cells_bind_the_finishes_and_all_is_undone(player):
    draft = Puzzle.blank("choco-banana", 5, 5).with_cells({(0, 0): 4, (2, 2): 25, (4, 4): 3})
    player.open(draft, "set")
    choose(player, "Lock")
    player.click((0, 0), (1, 1), (4, 4))
    choose(player, "Mark usable")
    player.drag((0, 4), (1, 4))
    player.press("Invert")
    assert player.cells("locks") == {(0, 0), (4, 4)}
    assert player.cells("usable") == set(draft.size.cells) - {(0, 4), (1, 4)}
    player.sees("keep 2 locked clues, renumber the other, and add as few clues", ".finishing")
    player.press(FINISH)
    player.sees("4 finishes, each with one answer", ".finishing")
    first, second = (taken(player, finishes(player).nth(n)) for n in (0, 1))
    for puzzle in (first, second):
        answer_of(puzzle)
        assert (puzzle[0, 0], puzzle[4, 4]) == (4, 3)
        assert 0 < puzzle[2, 2] < 25
        assert puzzle.clues.keys().isdisjoint({(0, 4), (1, 4)})
    player.press("Undo")
    player.sees_address(first, "set")
    player.press("Undo")
    player.sees_address(draft, "set")
    player.reload()
    for _ in range(3):
        player.press("Undo")
    assert (player.cells("usable"), player.cells("locks")) == (set(), {(0, 0)})


def test_the_offers_stay_in_place_when_one_is_taken(player, request):
    request.addfinalizer(partial(player.page.set_viewport_size, player.page.viewport_size))
    player.page.set_viewport_size({"width": 1280, "height": 800})  # The verdict is in sight too.
    player.open(Puzzle.blank("choco-banana", 4, 4).with_cells({(0, 0): 4}), "set")
    player.press(FINISH)
    player.sees("with one answer", ".finishing")
    offer = finishes(player).first
    offer.hover()
    before = offer.bounding_box()["y"]
    taken(player, offer)
    expect(player.page.get_by_role("radio", name="Answer", exact=True)).to_be_attached()
    assert offer.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_question_marks_are_numbered_on_a_phone(phone):
    places = [(0, 0), (0, 3), (1, 1), (2, 3), (3, 0), (3, 2)]
    phone.open(Puzzle.blank("tasquare", 4, 4).with_cells(dict.fromkeys(places, QUESTION)), "set")
    phone.press(FINISH)
    phone.sees("with one answer", ".finishing")
    puzzle = taken(phone, finishes(phone).first)
    answer_of(puzzle)
    assert puzzle.clues.keys() >= set(places)
    assert QUESTION not in puzzle.cells


def test_a_wall_that_closes_no_region_is_locked_and_kept(player):
    wall, loose = ((1, 1), (1, 2)), ((2, 3), (3, 3))
    player.open(Puzzle.blank("norinori", 4, 5), "set")
    player.drag(*corners(wall))
    player.drag(*corners(loose))
    choose(player, "Lock")
    player.drag(*corners(wall))
    assert player.walls("locked-walls") == {wall}
    player.keys("g")
    player.sees("with one answer", ".finishing")
    puzzle = taken(player, finishes(player).first)
    answer_of(puzzle)
    assert wall in puzzle.walls


def test_a_search_is_cancelled_and_a_failure_offers_the_nearest(player, monkeypatch):
    """It changes the work allowed, so it needs the server that is serving from this process."""
    player.open(Puzzle.blank("tasquare", 4, 4).with_cells({(0, 0): QUESTION}), "set")
    choose(player, "Mark usable")
    player.click((0, 0))
    player.page.get_by_text("Difficulty and more").click()
    player.page.get_by_label("Numbers for new clues").fill("1")
    with monkeypatch.context() as endless:
        endless.setattr("pencilworks.compose.steering._BAD_STARTS", 10**9)
        endless.setattr("pencilworks.compose.aims._allowance", lambda recipe: 10**15)
        player.press(FINISH)
        player.sees("Looking for finish 1 of 4", ".finishing")
        player.press("Cancel")
        player.sees("Cancelled", ".finishing")
    monkeypatch.setattr("pencilworks.compose.aims._allowance", lambda recipe: 5000)
    player.press(FINISH)
    player.sees("No finish was found: the nearest leaves", ".finishing")
    assert taken(player, finishes(player).first).clues == {(0, 0): 1}


def test_the_api_takes_no_file_and_no_wall_off_the_board(api):
    blank = {"link": Puzzle.blank("norinori", 4, 4).link}
    for more, words in (
        ({"pattern": "README.md"}, "pattern"),
        ({"inner_walls": [[[0, 0], [2, 2]]]}, "there can be no wall"),
        ({"link": Puzzle.blank("norinori", 21, 4).link}, "limit for generating"),
    ):
        reply = api.post("finish", json=blank | more)
        assert (reply.status_code, words in reply.json()["error"]) == (400, True)
