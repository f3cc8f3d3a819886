"""Setting puzzles."""

import pytest
from playwright.sync_api import expect

from pencilworks.crosscheck import sat
from pencilworks.formats.reading import load
from pencilworks.values.grid import MIRROR, QUARTER_TURN
from pencilworks.values.puzzle import EMPTY, Puzzle
from tests.web.player import answer_of, corners, example, shaded_in

TASQUARE = example("tasquare")


def sees_verdict(player, headline):
    expect(player.page.locator(".verdict:not([aria-busy]) h2")).to_have_text(headline)


def test_numbers_are_typed_judged_graded_copied_and_played(player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open(Puzzle.blank("tasquare", 4, 4), "set")
    sees_verdict(player, "Several answers")
    for cell, keys in (((0, 2), "5"), ((1, 3), "?"), ((3, 0), "1"), ((3, 2), "1 2")):
        player.click(cell)
        player.keys(keys)
    sees_verdict(player, "No answer")
    player.sees("12 at r4c3", ".verdict")
    assert (3, 2) in player.cells("broken")
    player.press("Erase the clue")
    player.press("2")
    sees_verdict(player, "Unique")
    player.sees("score", ".verdict")
    assert player.cells("shaded") == shaded_in(answer_of(TASQUARE))
    player.press("Copy link")
    player.sees("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == TASQUARE.link
    player.press("Play")
    player.sees_address(TASQUARE, "play")


def test_a_blank_board_has_nothing_that_its_answers_share(player):
    player.open(Puzzle.blank("choco-banana", 4, 4), "set")
    player.sees("They leave every cell in doubt.", ".verdict")


def test_forced_cells_rivals_and_a_suggested_clue(player):
    draft = example("choco-banana").with_cells({(3, 2): EMPTY})
    answers = [shaded_in(rows) for rows in sat.answers(draft, frozenset(), None)]
    player.open(draft, "set")
    sees_verdict(player, "Several answers")
    doubtful = set.union(*answers) - set.intersection(*answers)
    player.sees(f"They leave {len(doubtful)} cells in doubt")
    assert player.cells("shaded") == set.intersection(*answers)
    player.keys("f")
    first = player.cells("shaded")
    player.keys("f")
    second = player.cells("shaded")
    assert first != second and first in answers and second in answers
    assert player.cells("because") == first ^ second
    player.press("Suggest a clue")
    player.page.locator(".offers button").first.click()
    sees_verdict(player, "Unique")
    assert player.cells("shaded") == second


@pytest.mark.parametrize("genre", ["tasquare", "heteromino"])
def test_the_chosen_answer_is_kept_through_a_suggestion(player, genre):
    draft = Puzzle.blank(genre, 3, 4) if genre == "tasquare" else Puzzle.blank(genre, 6, 6)
    player.open(draft, "set")
    sees_verdict(player, "Several answers")
    player.keys("f f f")
    with player.page.expect_response("**/api/suggest") as first:
        player.keys("h")
    taken = first.value.json()["suggestions"][-1]
    player.page.locator(".offers button").last.click()
    expect(player.page.get_by_label("A", exact=True)).to_be_checked()
    with player.page.expect_request("**/api/suggest") as second:
        player.keys("h")
    kept = second.value.post_data_json["answer"]
    assert kept == taken["intended"]
    assert tuple(kept) in map(tuple, sat.answers(load(taken["link"]), frozenset(), None))


def test_a_first_click_chooses_a_large_number_is_said_and_zoom_comes_with_size(player):
    player.open(TASQUARE, "set")
    player.click((0, 0))
    expect(player.button("Undo")).to_be_disabled()
    player.keys("1 7")
    player.sees("17 is too large for a board of 16 cells, so the clue is 7")
    expect(player.button("Zoom in")).to_be_hidden()
    player.page.get_by_label("Columns").fill("11")
    player.keys("Enter")
    expect(player.button("Zoom in")).to_be_visible()


def test_spare_clues_are_marked_and_removed(player):
    crowded = TASQUARE.with_cells({(2, 0): 4, (2, 1): 5})
    player.open(crowded, "set")
    player.sees("could go", ".verdict")
    assert (2, 0) in player.cells("spare")
    player.press("Remove spare clues")
    player.sees("Every clue is needed", ".verdict")
    assert player.cells("shaded") == shaded_in(answer_of(crowded))
    assert len(load(player.link()).clues) < len(crowded.clues)


def test_black_cells_are_painted_on_a_new_board(player):
    player.open(TASQUARE, "set")
    player.press("New")
    form = player.page.locator("dialog")
    form.get_by_label("Heteromino").check()
    form.get_by_label("Rows").fill("3")
    form.get_by_label("Columns").fill("4")
    player.press("Start setting")
    player.sees_address(Puzzle.blank("heteromino", 3, 4), "set")
    player.click((0, 3), (2, 0), (2, 3))
    player.sees_address(example("heteromino"), "set")
    sees_verdict(player, "Unique")


def test_regions_are_drawn_turned_resized_and_undone(player):
    puzzle = example("norinori")
    first, *rest = sorted(puzzle.walls, key=lambda wall: wall != ((1, 2), (1, 3)))
    player.open(Puzzle.blank("norinori", 4, 4), "set")
    player.drag(*corners(first))
    player.reload()
    assert player.walls("regions") == {first}  # It parts no regions, so no link could hold it.
    for wall in rest:
        player.drag(*corners(wall))
    sees_verdict(player, "Unique")
    player.press("Rotate")
    player.sees_address(puzzle.moved(QUARTER_TURN), "set")
    player.keys("z m")
    player.sees_address(puzzle.moved(MIRROR), "set")
    player.keys("z")
    player.page.get_by_label("Rows").fill("2")
    player.keys("Enter")
    player.sees_address(Puzzle.from_grid("norinori", puzzle.grid[:2]), "set")
    player.press("Undo")
    player.sees_address(puzzle, "set")


def test_a_newer_edit_cancels_the_older_request(player):
    player.open(TASQUARE.with_cells({(3, 2): EMPTY}), "set")
    sees_verdict(player, "Several answers")
    player.page.route("**/api/solve", lambda route: None, times=1)  # Never answered.
    player.click((3, 2))
    player.keys("?")
    player.sees("Solving…", ".verdict")
    with player.page.expect_event("requestfailed", lambda request: "solve" in request.url):
        player.keys("2")
    sees_verdict(player, "Unique")


def test_one_of_two_mistakes_is_offered_as_a_step(player):
    player.open(load("tasquare/6/6/k3zj3k"), "set")
    sees_verdict(player, "No answer")
    player.press("Suggest a clue")
    player.sees("one step towards an answer")
    player.page.locator(".offers button").first.click()
    expect(player.page.locator(".offers")).to_have_count(0)
    sees_verdict(player, "No answer")
